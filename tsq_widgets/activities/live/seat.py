"""One pupil's place in a live class. It outlasts their connection, so they rejoin where they were."""

from pathlib import Path

from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.answer_box import AnswerBox
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.core.menu import GoTo, Tab
from tsq_widgets.activities.live.game_table import PlayersBoard
from tsq_widgets.activities.live.monitoring import PupilMonitor
from tsq_widgets.activities.live.open_tabs import OpenTabs
from tsq_widgets.activities.live.words import say
from tsq_widgets.activities.pupil.home import PupilsHome
from tsq_widgets.activities.registry import open_activity, open_tab
from tsq_widgets.progress.progress import Progress

LEAVING = "?leave"  # The page then forgets whose it was.


class Seat:
    def __init__(self, record: Progress, name: str, lessons: Path) -> None:
        self.record, self.name, self.id = record, name, record.pupil_id
        self.desk = Desk(
            record, asks_name=False, backs_up=False, log_out=LEAVING, lessons=lessons, in_class=True
        )
        self.monitor = PupilMonitor()
        self._tabs = OpenTabs(self._open)
        self.home: PupilsHome = open_activity("PupilsPage", self.desk, display=self._tabs, lessons=lessons)
        self.pages = 0  # that are showing it
        self.table: PlayersBoard | None = None
        self.sent_to: GoTo | None = None  # by the teacher, and not yet gone
        self.exercise_part: Activity | None = None  # their part in what the whole class is doing
        self._paused = False
        self._waiting: list[Activity] = []  # These have been told to pause.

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
        if shared := self.exercise_part or self.table:
            return shared.title
        return self.home.inside or say("home")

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
        if self.sent_to:
            self.home.handle(None, self.sent_to)
            self.sent_to = None
        shared = self.exercise_part or self.table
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
        self._tabs.close()
        self.home.close()
