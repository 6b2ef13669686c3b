"""What a whole class does at once: one roll with many ways, a vote, and the fight against one horde."""

import abc
from collections import Counter
from pathlib import Path

import msgspec

from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.core.protocol import Request, Who
from tsq_widgets.activities.lessons.open_page import OpenGuess
from tsq_widgets.activities.lessons.part import LessonPart
from tsq_widgets.activities.live.game_table import GameTable
from tsq_widgets.activities.live.seat import Seat
from tsq_widgets.activities.live.words import say
from tsq_widgets.activities.pupil.challenge import ways_for
from tsq_widgets.activities.registry import open_activity
from tsq_widgets.course import catalogue
from tsq_widgets.course.page_sets import PageSet
from tsq_widgets.games.core.chance import Chance, seed_or_new
from tsq_widgets.games.times_square import views
from tsq_widgets.games.times_square.table.game_settings import DEFAULT_SIDES
from tsq_widgets.games.times_square.view_types import DieView
from tsq_widgets.language.prose import plain
from tsq_widgets.maths.checking.same_way import Way, way_of
from tsq_widgets.maths.rules import DEFAULT_RULES
from tsq_widgets.maths.solving import puzzles
from tsq_widgets.progress.record.attempt import Attempt
from tsq_widgets.questions.generators import votes_on_squaring
from tsq_widgets.questions.question import Guess

_RICH_TARGETS = (12, 18, 20, 24, 30, 36)
_DRAWS = 4


class FoundWay(msgspec.Struct):
    reading: str  # the checker's
    steps: tuple[str, ...]
    pupils: int


class WaysView(msgspec.Struct, tag_field="kind", tag="ways"):
    dice: list[DieView]
    target: int
    ways: list[FoundWay]  # in the order that they were found


class VoteView(msgspec.Struct, tag_field="kind", tag="vote"):
    question: str
    counts: list[tuple[str, int]]
    answer: str | None  # once it is shown


class HordeView(msgspec.Struct, tag_field="kind", tag="horde"):
    size: int
    hits: int


class ClassExercise(abc.ABC):
    @abc.abstractmethod
    def activity_for(self, seat: Seat) -> Activity: ...

    @abc.abstractmethod
    def view(self) -> WaysView | VoteView | HordeView: ...


class ManyWays(ClassExercise):
    def __init__(self, dice: tuple[int, ...] | None = None, target: int | None = None) -> None:
        if dice or target:
            self._puzzle = open_activity("Challenge", Desk.unrecorded(), dice=dice, target=target).puzzle
        else:
            below = Chance(seed_or_new(None), "ways").below
            drawn = (puzzles.draw(below, DEFAULT_SIDES, _RICH_TARGETS, DEFAULT_RULES) for _ in range(_DRAWS))
            self._puzzle = max(drawn, key=lambda puzzle: len(ways_for(puzzle, DEFAULT_RULES)))
        self._found: dict[Way, tuple[FoundWay, set[str]]] = {}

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

    def view(self) -> WaysView:
        dice, target = self._puzzle
        return WaysView(views.loose_dice(dice), target, [way for way, _ in [*self._found.values()]])


class Ballot(LessonPart):
    """It keeps the answer to itself until the teacher shows it, and then takes no more votes."""

    closed = False

    @property
    def choice(self) -> str | None:
        return page.chosen if isinstance(page := self._all[0], OpenGuess) else None

    def _about_the_guess(self) -> str | None:
        return say("vote.answer", answer=self._all[0].page.answer) if self.closed else None

    def _handle(self, who: Who, request: Request) -> object:
        return None if self.closed else super()._handle(who, request)


class Vote(ClassExercise):
    def __init__(self, guess: Guess) -> None:
        self._guess, self._shown = guess, False
        self._ballots: dict[str, Ballot] = {}

    def activity_for(self, seat: Seat) -> Activity:
        ballot = self._ballots[seat.id] = Ballot(seat.desk, PageSet(say("vote"), [self._guess]))
        ballot.closed = self._shown
        return ballot

    def show_the_answer(self) -> None:
        self._shown = True
        for ballot in self._ballots.values():
            ballot.closed = True
            ballot.changed()

    def view(self) -> VoteView:
        votes, guess = Counter(each.choice for each in self._ballots.values()), self._guess
        return VoteView(
            plain(guess.text),
            [(plain(each), votes[each]) for each in guess.settings.choices or ()],
            plain(guess.answer) if self._shown else None,
        )


def questions_to_vote_on(lessons: Path) -> list[tuple[str, Guess]]:
    """PowerUp's three kinds of question, and each lesson's guess. Each comes with where it is from."""
    found = [(say("vote.power-up"), guess) for side in range(3, 13) for guess in votes_on_squaring(side)]
    in_lessons = catalogue.with_those_in(lessons).lessons.values()
    return [
        (each.opening.title, page) for each in in_lessons for page in each.pages() if isinstance(page, Guess)
    ] + found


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

    def view(self) -> HordeView:
        return HordeView(self._size, self._hits)
