"""A class that is open: its seats, and what the teacher has told them all to do."""

import itertools
import math
import re
import secrets
import time
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.protocol import Request
from tsq_widgets.activities.live import lesson_files
from tsq_widgets.activities.live.class_exercises import ClassExercise
from tsq_widgets.activities.live.game_table import GameTable
from tsq_widgets.activities.live.lesson_files import LESSON, LaidTable, OpenLesson
from tsq_widgets.activities.live.seat import Seat
from tsq_widgets.classroom import sealed_work
from tsq_widgets.classroom.class_house import ClassHouse
from tsq_widgets.classroom.classroom import Classroom
from tsq_widgets.classroom.roster.pupil import Pupil
from tsq_widgets.classroom.roster.roster import Roster
from tsq_widgets.classroom.sealed_work import SealedPiece
from tsq_widgets.games.core import codes
from tsq_widgets.games.core.levels import LEVELS
from tsq_widgets.games.core.players import MAX_PLAYERS
from tsq_widgets.language.sentences import plural, say
from tsq_widgets.progress.record import days
from tsq_widgets.pupils.door import Door, Enrolled
from tsq_widgets.pupils.door_book import DoorBook
from tsq_widgets.storage.errors import SettingError

MAX_SEATS = 400
CARRIES_ON_SECONDS = 3 * 3600  # A server that comes back later than this finds the lesson over.
HOLD_SECONDS = 20  # A robot takes the seat of a pupil who has been away from their table this long.
_SECRET_LETTERS = 20  # 96 bits
_CODE_LETTERS = 6
_LONGEST_LESSON_SECONDS = 12 * 3600
_LINK = "link"  # the class's setting that holds the secret in its link
_LOOK_SECONDS = 10  # The records are looked at, and a write that failed is tried again, this often.
_SEEN_SECONDS = 300


def _kept_in(folder: Path, *, between_lessons: bool) -> OpenLesson | None:
    found = lesson_files.read(folder / LESSON, OpenLesson)
    if not found or between_lessons != (found.code is None):
        return None
    return (
        found
        if between_lessons or abs(days.now().timestamp() - found.last_seen) < CARRIES_ON_SECONDS
        else None
    )


def has_a_lesson(folder: Path) -> bool:
    """Returns whether a lesson was going on here when the server stopped, and that was not long ago."""
    return _kept_in(folder, between_lessons=False) is not None


def _letters(count: int) -> str:
    return "".join(secrets.choice(codes.LETTERS) for _ in range(count))


class RunningClass(ClassHouse):
    _book_name = ".lesson-door.log"

    def __init__(self, folder: Path, lessons: Path, *, between_lessons: bool = False) -> None:
        super().__init__(Classroom(folder))
        self.is_between_lessons, self.has_teacher = between_lessons, not between_lessons
        self.folder, self.lessons, self.run = self.room.folder, lessons, secrets.token_hex(6)
        if not (lesson := _kept_in(self.folder, between_lessons=between_lessons)):
            self._forget_the_lesson()
            lesson = OpenLesson(
                days.now().timestamp(), 0, code=None if between_lessons else _letters(_CODE_LETTERS)
            )
        self.code, self._teacher_seen = lesson.code, days.now().timestamp()
        self.began, self.paused, self.locked, self.ended = lesson.began, lesson.paused, lesson.locked, False
        self.seats: dict[str, Seat] = {}  # by id
        self.exercise: ClassExercise | None = None
        self._excused: set[str] = set()  # These seats were sent somewhere else during the exercise.
        self.shows_link, self.shows_names = not lesson.seats, False  # on the projector
        self.waiting: dict[Door, int] = {}  # for the teacher's word, each with the number that it shows
        self._numbers = itertools.count(1)
        self._behind: set[str] = set()  # the ids of seats whose records may have more in the class's files
        self._kept: OpenLesson | None = None
        self._followed: Roster | None = None
        self._looked_at = -math.inf
        self.secret = str(self.room.roster.settings.get(_LINK))
        if not re.fullmatch(f"[0-9a-z]{{{_SECRET_LETTERS}}}", self.secret):
            self.change_the_link()
        sealed_work.make_a_key(self.room)
        if not between_lessons:
            self._carry_on(lesson)
        self.keep()

    def change_the_link(self) -> None:
        self.secret = _letters(_SECRET_LETTERS).lower()
        self.code = self.code and _letters(_CODE_LETTERS)
        self.room.choose(_LINK, self.secret)

    def note_the_teacher(self) -> None:
        self._teacher_seen = days.now().timestamp()

    @property
    def has_lapsed(self) -> bool:
        """Whether it is a lesson that the teacher has forgotten to end."""
        now = days.now().timestamp()
        is_over = now - self._teacher_seen > CARRIES_ON_SECONDS or now - self.began > _LONGEST_LESSON_SECONDS
        return is_over and not self.is_between_lessons

    # The door

    @property
    def book(self) -> DoorBook:
        return self._book

    def _has_come(self, pupil: Pupil) -> bool:
        return pupil.has_work or pupil.id in self.seats

    def check_room_for(self, member: Enrolled) -> None:
        if not self.seat_of(member.id):
            if self.locked:
                raise SettingError(say("This class is locked. Ask your teacher to unlock it."))
            if len(self.seats) >= MAX_SEATS or (
                not self.find(member.id) and len(self.members()) >= 5 * MAX_SEATS
            ):
                raise SettingError(
                    plural(
                        "This class is full: it has 1 place.",
                        "This class is full: it has {count} places.",
                        MAX_SEATS,
                    )
                )

    def note_waiting(self, door: Door, *, is_waiting: bool) -> None:
        """All the tabs of one device wait under one number."""
        if not is_waiting:
            self.waiting.pop(door, None)
        elif door not in self.waiting:
            tabs = (number for each, number in self.waiting.items() if each.device == door.device)
            self.waiting[door] = next(tabs, None) or next(self._numbers)

    def seat_of(self, pupil_id: str) -> Seat | None:
        pupil = self.room.roster.find(pupil_id)
        return next((self.seats[id_] for id_ in pupil.ids if id_ in self.seats), None) if pupil else None

    def seat_for(self, pupil_id: str) -> Seat:
        """Returns the seat of a pupil whom the door has let in. It is made if they have none."""
        if not (seat := self.seat_of(pupil_id)):
            pupil = self.room.roster.pupil(pupil_id)
            seat = self.seats[pupil.id] = Seat(pupil.progress, pupil.label, self.lessons, pupil.id)
            seat.keep_in(self.folder, at_home=self.is_between_lessons)
            if self.is_between_lessons:
                seat.carry_on()
            self._members = (None, {})
        return seat

    def take_back(self, pieces: Sequence[SealedPiece]) -> bool:
        """Takes in the work that a browser kept, and returns whether any of it was new."""
        gained = sealed_work.take_back(self.room, pieces)
        self.keep_up()
        self._behind |= {seat.id for seat in map(self.seat_of, gained) if seat}
        return bool(gained)

    # Keeping up, and being kept

    def keep_up(self) -> bool:
        """Follows pupils who are renamed, merged or erased, and a class file that is opened."""
        has_changed = super().keep_up()
        if has_changed:
            self.room.choose(_LINK, self.secret)  # A copy that is merged in may have another link.
            self._behind |= self.seats.keys()
        elif time.monotonic() - self._looked_at > _LOOK_SECONDS:
            self._looked_at = time.monotonic()
            self.room.refresh()
        if self._followed is not (roster := self.room.roster):
            self._followed = roster
            for seat in [*self.seats.values()]:
                if self.seat_of(seat.id) is seat:
                    seat.name = roster.pupil(seat.id).label
                else:
                    self._unseat(seat)
        return has_changed

    def _ask_again(self, pupil: Pupil) -> None:
        super()._ask_again(pupil)
        for id_ in self.seats.keys() & pupil.ids:
            self._unseat(self.seats[id_])

    def screens_of(self, seat: Seat) -> list[Activity]:
        """Never called while one of that seat's requests is running."""
        if seat.id in self._behind:
            self._behind.remove(seat.id)
            self.room.files.catch_up(seat.record, self.room.roster.pupil(seat.id))
            seat.record.catch_up()
        if self.exercise and not seat.exercise_part and seat.id not in self._excused:
            seat.exercise_part = self.exercise.activity_for(seat)
        if seat.table:
            at_it = self._at(table := seat.table.table)
            table.hold_seats([name for name, each in at_it.items() if each.seconds_away >= HOLD_SECONDS])
        return seat.screens(paused=self.paused)

    def keep(self) -> None:
        """Writes down the state of the lesson, if it has changed."""
        seen = days.now().timestamp() // _SEEN_SECONDS * _SEEN_SECONDS
        lesson = OpenLesson(self.began, seen, [*self.seats], self.paused, self.locked, self.code)
        if lesson != self._kept and not self.ended and lesson_files.write(self.folder / LESSON, lesson):
            self._kept = lesson

    def _carry_on(self, lesson: OpenLesson) -> None:
        for id_ in filter(self.room.roster.find, lesson.seats):
            self.seat_for(id_).carry_on()
        for id_ in lesson.seats:
            if kept := (file := lesson_files.table_of(self.folder, id_)).read(LaidTable):
                seats = {name: seat for name, each in kept.players.items() if (seat := self.seat_of(each))}
                if len(seats) == len(kept.players):
                    kept.game.put_on(self._lay(kept.scenario, kept.level, seats).board)
                else:
                    lesson_files.remove(file.path)

    def _forget_the_lesson(self) -> None:
        self.book.close()
        lesson_files.remove_the_lessons(self.folder)

    # What the teacher does

    def send_out(self, seat: Seat) -> None:
        """Keeps their work. They, and their device, come back only on the teacher's word."""
        pupil = self.room.roster.pupil(seat.id)
        self.book.bar(pupil.ids, devices=True)
        self.take_off_the_door(pupil)
        self._unseat(seat)

    def is_all_from_one_device(self, seat: Seat) -> bool:
        """Returns whether all that is under this name was done in this lesson, and on one device."""
        pupil, lines = self.room.roster.pupil(seat.id), seat.record.lines
        is_new = all(line.at.timestamp() >= self.began for line in lines) and not self.room.roster.totals_of(
            pupil
        )
        return is_new and len(pupil.ids) == 1 and self.book.devices_used_by(pupil.ids) == 1

    def remove_impostor(self, seat: Seat) -> None:
        """Frees a listed name. Its work is erased only if none of that can be the real pupil's."""
        pupil = self.room.roster.pupil(seat.id)
        self.book.bar(pupil.ids, devices=self.book.devices_used_by(pupil.ids) == 1)
        if self.is_all_from_one_device(seat):
            self.room.erase(pupil, keep_name=True)
        else:
            self.room.choose_secret(pupil.id, pupil.name, ())
        self._unseat(seat)

    def strangers(self) -> list[Pupil]:
        """Returns those who typed a name at the door. With no list, they are those who left with no work."""
        here = {seat.id for seat in self.seats.values() if seat.pages}
        return [
            each
            for each in self.room.roster.by_name
            if each.secret and not each.listed and (self.has_list or not (each.has_work or each.id in here))
        ]

    def erase(self, ids: Sequence[str]) -> None:
        """Erases these pupils, except any who is on the list."""
        self.room.refresh()
        if pupils := [each for each in map(self.room.roster.find, ids) if each and not each.listed]:
            self.room.erase(*pupils)
            self.keep_up()

    def _unseat(self, seat: Seat) -> None:
        self._leave_table(seat)
        self._leave_exercise(seat)
        self.seats.pop(seat.id).close()

    def begin(self, exercise: ClassExercise | None) -> None:
        self.exercise, self._excused = exercise, set()
        self.shows_link &= not exercise
        for seat in self.seats.values():
            self._leave_exercise(seat)

    def _leave_exercise(self, seat: Seat) -> None:
        if seat.exercise_part:
            seat.exercise_part.close()
        seat.exercise_part = None
        seat.step_aside(None)
        seat.monitor.start_again()

    def send(self, seats: Iterable[Seat] | None, *requests: Request) -> None:
        """Has each of these pupils' homes take the requests. None is everyone, and also ends a pause."""
        if seats is None:
            self.begin(None)
            self.paused = self.shows_link = False
        for seat in [*self.seats.values()] if seats is None else seats:
            self._leave_table(seat)
            self._leave_exercise(seat)
            self._excused.add(seat.id)
            seat.sent_to = [*requests]

    def begin_table(self, scenario: str, seats: Sequence[Seat]) -> None:
        """At the easiest of their levels."""
        if not 2 <= len(seats) <= MAX_PLAYERS:
            raise SettingError(
                # Translators: This table is a group of pupils who play one game together.
                plural(
                    "A table is for 2 to 6 pupils, and 1 is chosen.",
                    "A table is for 2 to 6 pupils, and {count} are chosen.",
                    len(seats),
                )
            )
        if taken := next((seat for seat in seats if seat.table), None):
            # Translators: This table is a group of pupils who play one game together.
            raise SettingError(say("{name} is at a table already.", name=taken.name))
        level = min((seat.home.level_in_class for seat in seats), key=[*LEVELS].index)
        self._lay(scenario, level, {seat.name: seat for seat in seats}).keep()

    def _lay(self, scenario: str, level: str, seats: Mapping[str, Seat]) -> GameTable:
        table = GameTable(scenario, level, {name: seat.desk for name, seat in seats.items()})
        table.keep_in(self.folder, {name: seat.id for name, seat in seats.items()})
        for name, seat in seats.items():
            seat.table = table.boards[name]
            table.listen(name, seat.monitor.heard)
        return table

    def _at(self, table: GameTable) -> dict[str, Seat]:
        """Returns the seats at a table, by their names in its game."""
        seats = (self.seats[id_] for id_ in table.ids.values() if id_ in self.seats)
        return {seat.table.name: seat for seat in seats if seat.table and seat.table.table is table}

    def _leave_table(self, seat: Seat) -> None:
        if place := seat.table:
            seat.table = None
            place.close()
            if others := self._at(place.table):
                place.table.keep_in(self.folder, {name: each.id for name, each in others.items()})
                place.table.keep()

    def end_table_of(self, seat: Seat) -> None:
        if place := seat.table:
            for each in self._at(place.table).values():
                each.table = None
            place.table.end()

    def end(self) -> None:
        self.ended = True
        self.begin(None)
        for seat in [*self.seats.values()]:
            self._unseat(seat)
        self._forget_the_lesson()
