"""One pupil's place in a live class. It outlasts their connection, so they rejoin where they were."""

import contextlib
import functools
import time
from pathlib import Path

from tsq_widgets.activities.boards.board import Board
from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.answer_box import AnswerBox
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.core.menu import Tab, TurnTo
from tsq_widgets.activities.core.protocol import Request
from tsq_widgets.activities.lessons.part import LessonPart
from tsq_widgets.activities.live import lesson_files
from tsq_widgets.activities.live.game_table import PlayersBoard
from tsq_widgets.activities.live.lesson_files import GameFile, PupilsPlace
from tsq_widgets.activities.live.monitoring import PupilMonitor
from tsq_widgets.activities.live.open_tabs import OpenTabs
from tsq_widgets.activities.pupil.home import PupilsHome, SentTo
from tsq_widgets.activities.registry import open_activity, open_tab
from tsq_widgets.language.sentences import say
from tsq_widgets.progress.progress import Progress
from tsq_widgets.storage.disk import flush_to_disk

LEAVING = "?leave"  # The device then forgets its pupil.
CHEER_SECONDS = 2.5  # A question from the teacher stays this long after it is solved.


class Seat:
    def __init__(self, record: Progress, name: str, lessons: Path, id_: str = "") -> None:
        self.record, self.name, self.id = record, name, id_
        self.desk = Desk(
            record, asks_name=False, backs_up=False, log_out=LEAVING, lessons=lessons, in_class=True
        )
        self.monitor = PupilMonitor()
        self._tabs = OpenTabs(self._open)
        self.home: PupilsHome = open_activity("PupilsPage", self.desk, display=self._tabs, lessons=lessons)
        self._pages, self._left_at = 0, time.monotonic()
        self.table: PlayersBoard | None = None
        self.sent_to: list[Request] = []  # The teacher has asked this of their home, and it is not yet done.
        self._aside: LessonPart | None = None  # This is a question from the teacher, for them alone.
        self._solved_at: float | None = None
        self.exercise_part: Activity | None = None  # their part in what the whole class is doing
        self._paused = False
        self._waiting: list[Activity] = []  # These have been told to pause.
        self._file: GameFile | None = None
        self._at_home = False
        self._kept: object = (None, None)  # what the file was last written from
        self._flushed = len(record.lines)
        record.knowledge  # noqa: B018 - Reading a year's work now saves the class a wait at their first miss.

    @property
    def pages(self) -> int:
        """The number of connected pages that are showing it."""
        return self._pages

    @pages.setter
    def pages(self, count: int) -> None:
        self._left_at = time.monotonic() if self._pages else self._left_at
        self._pages = count

    @property
    def seconds_away(self) -> float:
        return 0 if self._pages else time.monotonic() - self._left_at

    @property
    def in_a_game(self) -> bool:
        boards = filter(None, (self._board, self.table.table.board if self.table else None))
        return any(each.game.history and not each.game.outcome for each in boards)

    def step_aside(self, part: LessonPart | None) -> None:
        """Puts a question over the pupil's own screens until they have solved it, or takes it away."""
        if self._aside:
            self._aside.close()
        self._aside, self._solved_at = part, None
        if part:
            self.watched(part)

    def keep_in(self, folder: Path, *, at_home: bool = False) -> None:
        self._file, self._at_home = lesson_files.place_of(folder, self.id, at_home=at_home), at_home

    @property
    def _board(self) -> Board | None:
        return next((each for each in self._tabs.shown if isinstance(each, Board)), None)

    @property
    def _state(self) -> object:
        return self.home.way_back, self._board and (self._board.slot, self._board.revision)

    @property
    def has_more_to_keep(self) -> bool:
        at_a_table = self.table and self.table.table.has_more_to_keep
        return bool(at_a_table or len(self.record.lines) != self._flushed or self._state != self._kept)

    def keep(self) -> None:
        """Waits until the pupil's answers, their place and their game would outlast a killed server."""
        if (count := len(self.record.lines)) != self._flushed and (path := self.record.path):
            with contextlib.suppress(OSError):  # The record has said so already.
                flush_to_disk(path)
        self._flushed = count
        if self.table:
            self.table.table.keep()
        if (file := self._file) and (state := self._state) != self._kept:
            board, (tile, tab) = self._board, self.home.way_back or (None, 0)
            begun = board if board and board.game.history else None
            if self._at_home and not (begun and not begun.game.outcome):
                begun, tile = None, None  # On another evening they start from that day's tasks.
            self._kept = state if file.keep(begun, functools.partial(PupilsPlace, tile, tab)) else None

    def carry_on(self) -> None:
        """Goes back to where the pupil was when the server stopped, or to the game that they left at home."""
        if self._file and (place := self._file.read(PupilsPlace)) and place.tile:
            self.home.handle(None, SentTo(place.tile))
            if place.tab:
                self.home.handle(None, TurnTo(place.tab))
            if place.game and self._board:
                place.game.put_on(self._board)

    def _open(self, tab: Tab) -> Activity:
        return self.watched(open_tab(tab, self.desk))

    def watched(self, activity: Activity) -> Activity:
        box: AnswerBox | None = getattr(activity, "answers", None)
        if box:
            box.listen(self.monitor.heard)
        self.monitor.start_again()
        return activity

    @property
    def doing(self) -> str:
        if shared := self._aside or self.exercise_part or self.table:
            return shared.title
        # Translators: This is a pupil's home page.
        return self.home.inside or say("Home")

    @property
    def expected_to_move(self) -> bool:
        if self._paused or not self.pages:
            return False
        return (
            self.table.is_to_move
            if self.table and not self.exercise_part
            else bool(self._tabs.shown and not self.exercise_part)
        )

    def screens(self, *, paused: bool) -> list[Activity]:
        """It does here what the teacher has asked, since none of its requests is running now."""
        asked, self.sent_to = self.sent_to, []
        for request in asked:
            self.home.handle(None, request)
        if self._aside and self._aside.is_solved:
            self._solved_at = self._solved_at or time.monotonic()
            if time.monotonic() - self._solved_at >= CHEER_SECONDS:
                self.step_aside(None)
        shared = self._aside or self.exercise_part or self.table
        own: list[Activity] = [self.home, *self._tabs.shown]
        shown = [shared] if shared else own
        # The pupil's own screens wait behind a vote or a table, just as they do in a pause.
        waiting = [*(own if shared else ()), *(shown if paused else ())]
        for activity in waiting:
            if activity not in self._waiting:
                activity.pause()
        for activity in self._waiting:
            if activity not in waiting:
                activity.resume()
        if self._paused and not paused:
            self.monitor.moved()
        self._waiting, self._paused = waiting, paused
        return shown

    def close(self) -> None:
        self._file = None
        self.step_aside(None)
        self._tabs.close()
        self.home.close()
