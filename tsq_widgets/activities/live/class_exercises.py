"""What a whole class does at once. One roll with many ways, and the fight against one horde, are here."""

import abc
from typing import Literal

import msgspec

from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.core.feedback import ShownPicture
from tsq_widgets.activities.live.game_table import GameTable
from tsq_widgets.activities.live.seat import Seat
from tsq_widgets.activities.pupil.challenge import ways_for
from tsq_widgets.activities.registry import open_activity
from tsq_widgets.games.core.chance import Chance, seed_or_new
from tsq_widgets.games.times_square import views
from tsq_widgets.games.times_square.table.game_settings import DEFAULT_SIDES
from tsq_widgets.games.times_square.view_types import DieView
from tsq_widgets.maths.checking.same_way import Way, way_of
from tsq_widgets.maths.rules import DEFAULT_RULES
from tsq_widgets.maths.solving import puzzles
from tsq_widgets.progress.record.attempt import Attempt
from tsq_widgets.questions.pictures.rows import ShownRow

_RICH_TARGETS = (12, 18, 20, 24, 30, 36)
_DRAWS = 4
SIDE_BY_SIDE = 4

Stage = Literal["asking", "votes", "answer"]  # This is how much of a question the projector shows.


class FoundWay(msgspec.Struct):
    reading: str  # the checker's
    steps: tuple[str, ...]
    pupils: int


class WaysView(msgspec.Struct, tag_field="kind", tag="ways"):
    dice: list[DieView]
    target: int
    ways: list[FoundWay]  # in the order that they were found
    picked: list[int]  # These are the places of the ways that are shown side by side.


class VoteView(msgspec.Struct, kw_only=True, tag_field="kind", tag="vote"):
    question: str
    picture: list[ShownRow]
    stage: Stage
    answered: int
    counts: list[tuple[str, int | None]]  # A count is None while it is kept from the class.
    others: int  # These answers were too rare to have a bar.
    answer: str | None  # once it is shown
    working: list[str] = []
    why: ShownPicture | None = None


class HordeView(msgspec.Struct, tag_field="kind", tag="horde"):
    size: int
    hits: int


ExerciseView = WaysView | VoteView | HordeView


class ClassExercise(abc.ABC):
    @abc.abstractmethod
    def activity_for(self, seat: Seat) -> Activity: ...

    @abc.abstractmethod
    def view(self, *, projected: bool) -> ExerciseView: ...

    def show(self, stage: Stage) -> None:  # noqa: B027
        """Shows more of a question on the projector."""


class ManyWays(ClassExercise):
    def __init__(self, dice: tuple[int, ...] | None = None, target: int | None = None) -> None:
        if dice or target:
            self._puzzle = open_activity("Challenge", Desk.unrecorded(), dice=dice, target=target).puzzle
        else:
            below = Chance(seed_or_new(None), "ways").below
            drawn = (puzzles.draw(below, DEFAULT_SIDES, _RICH_TARGETS, DEFAULT_RULES) for _ in range(_DRAWS))
            self._puzzle = max(drawn, key=lambda puzzle: len(ways_for(puzzle, DEFAULT_RULES)))
        self._found: dict[Way, tuple[FoundWay, set[str]]] = {}
        self._picked: list[int] = []

    def pick(self, at: int, *, picked: bool) -> None:
        others = [each for each in self._picked if each != at]
        self._picked = [*others, at][-SIDE_BY_SIDE:] if picked and 0 <= at < len(self._found) else others

    def activity_for(self, seat: Seat) -> Activity:
        dice, target = self._puzzle
        challenge = open_activity("Challenge", seat.desk, dice=dice, target=target)
        challenge.answers.listen(lambda attempt: self._heard(seat, attempt))
        return seat.watched(challenge)

    def _heard(self, seat: Seat, attempt: Attempt) -> None:
        if (verdict := attempt.verdict).status == "hit":
            way, finders = self._found.setdefault(
                way_of(verdict), (FoundWay(verdict.reading, verdict.steps, 0), set())
            )
            finders.add(seat.id)
            way.pupils = len(finders)

    def view(self, *, projected: bool) -> WaysView:
        dice, target = self._puzzle
        # They are copied, so that a view which was drawn earlier still shows its own counts.
        ways = [msgspec.structs.replace(way) for way, _ in [*self._found.values()]]
        return WaysView(views.loose_dice(dice), target, ways, self._picked)


class Horde(ClassExercise):
    """Each pupil plays Invasion at their own level, and every hit counts for the class."""

    def __init__(self, size: int) -> None:
        self._size, self._hits = size, 0

    def activity_for(self, seat: Seat) -> Activity:
        table = GameTable("invasion", seat.home.level_in_class, {seat.name: seat.desk}, gentle=True)
        table.listen(seat.name, seat.monitor.heard)
        table.listen(seat.name, self._heard)
        return table.boards[seat.name]

    def _heard(self, attempt: Attempt) -> None:
        self._hits = min(self._hits + (attempt.verdict.status == "hit"), self._size)

    def view(self, *, projected: bool) -> HordeView:
        return HordeView(self._size, self._hits)
