"""A class that is open: its seats, and what the teacher has told them all to do."""

import itertools
import secrets
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.menu import GoTo
from tsq_widgets.activities.live.class_exercises import ClassExercise
from tsq_widgets.activities.live.game_table import GameTable
from tsq_widgets.activities.live.roster import DoorList, RosterEntry
from tsq_widgets.activities.live.seat import Seat
from tsq_widgets.activities.live.words import WORDS, say
from tsq_widgets.games.core import codes
from tsq_widgets.games.core.levels import LEVELS
from tsq_widgets.games.core.players import MAX_PLAYERS
from tsq_widgets.storage.errors import FileError, SettingError

MAX_SEATS = 400
_SECRET_LETTERS = 20  # 96 bits


class RunningClass:
    def __init__(self, folder: Path, lessons: Path) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise FileError(say("not-kept", cause=error)) from error
        self.folder, self.lessons, self.roster = folder, lessons, DoorList(folder)
        self.secret = "".join(secrets.choice(codes.LETTERS) for _ in range(_SECRET_LETTERS)).lower()
        self.seats: dict[str, Seat] = {}  # by id
        self.paused = self.locked = self.ended = False
        self.exercise: ClassExercise | None = None
        self.wrong_tries = Counter[str | None]()  # at the secret pictures, by id
        self.sent_out: set[str] = set()  # ids and devices, which now need the teacher's word
        self.asking_to_join: dict[int, RosterEntry] = {}  # for the teacher's word, by the number of a door
        self.join_answers: dict[int, bool] = {}  # the teacher's word, until the door takes it
        self.door_numbers = itertools.count(1)
        self._behind: set[str] = set()  # the ids of seats whose records may have more in the class's files

    def check_room_for(self, entry: RosterEntry) -> None:
        if entry.pupil_id not in self.seats:
            if self.locked:
                raise SettingError(say("locked"))
            if len(self.seats) >= MAX_SEATS or (entry.is_free and len(self.roster.entries) >= 2 * MAX_SEATS):
                raise SettingError(say("full", limit=MAX_SEATS))

    def seat(self, entry: RosterEntry, device: str, pictures: Sequence[str] = ()) -> Seat:
        """For a pupil who has shown that the place is theirs."""
        self.check_room_for(entry)
        id_ = self.roster.admit(entry, device, tuple(pictures))
        self.sent_out -= {id_, device}
        del self.wrong_tries[id_]
        if id_ not in self.seats:
            record = self.roster.room.roster.pupil(id_).progress
            if not record.lines:
                record.rename(entry.name)  # So that the teacher's tools have them at once.
            self.seats[id_] = Seat(record, entry.name, self.lessons)
            self.seats[id_].id = id_
        return self.seats[id_]

    def keep_up(self) -> None:
        """With pupils who are renamed, merged or removed, and with a class file that is opened."""
        if not self.roster.keep_up():
            return
        for seat in [*self.seats.values()]:
            if pupil := self.roster.room.roster.find(seat.id):
                seat.name = pupil.label
                self._behind.add(seat.id)
            else:
                self.unseat(seat)

    def screens_of(self, seat: Seat) -> list[Activity]:
        """Never called while one of that seat's requests is running."""
        if seat.id in self._behind:
            self._behind.remove(seat.id)
            self.roster.room.files.catch_up(seat.record, self.roster.room.roster.pupil(seat.id))
        if self.exercise and not seat.exercise_part:
            seat.exercise_part = self.exercise.activity_for(seat)
        return seat.screens(paused=self.paused)

    # What the teacher does

    def unseat(self, seat: Seat) -> None:
        self.end_table_of(seat)
        self.seats.pop(seat.id).close()

    def begin(self, exercise: ClassExercise | None) -> None:
        self.exercise = exercise
        for seat in self.seats.values():
            if seat.exercise_part:
                seat.exercise_part.close()
            seat.exercise_part = None
            seat.monitor.start_again()

    def send_everyone(self, tile: str | None) -> None:
        self.begin(None)
        self.paused = False
        for seat in self.seats.values():
            self.end_table_of(seat)
            seat.sent_to = GoTo(tile)

    def begin_table(self, scenario: str, seats: Sequence[Seat]) -> None:
        """At the easiest of their levels."""
        if not 2 <= len(seats) <= MAX_PLAYERS:
            raise SettingError(WORDS.count("table-size", len(seats)))
        if taken := next((seat for seat in seats if seat.table), None):
            raise SettingError(say("at-a-table", name=taken.name))
        level = min((seat.home.level for seat in seats), key=[*LEVELS].index)
        table = GameTable(scenario, level, {seat.name: seat.desk for seat in seats})
        for seat in seats:
            seat.table = table.boards[seat.name]
            table.listen(seat.name, seat.monitor.heard)

    def end_table_of(self, seat: Seat) -> None:
        if entry := seat.table:
            entry.close()
            for each in self.seats.values():
                each.table = None if each.table and each.table.table is entry.table else each.table

    def end(self) -> None:
        self.ended = True
        self.begin(None)
        for seat in [*self.seats.values()]:
            self.unseat(seat)
