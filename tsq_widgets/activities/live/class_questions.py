"""One question for the whole class: a vote, the teacher's own question, or a pupil's miss with no name."""

import copy
import functools
import re
import secrets
from collections import Counter
from pathlib import Path

import msgspec

from tsq_widgets.activities.core import feedback
from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.protocol import Request, Who
from tsq_widgets.activities.lessons.open_page import OpenGuess
from tsq_widgets.activities.lessons.part import LessonPart
from tsq_widgets.activities.live.class_exercises import ClassExercise, ManyWays, Stage, VoteView
from tsq_widgets.activities.live.seat import Seat
from tsq_widgets.course import catalogue
from tsq_widgets.course.page_sets import PageSet
from tsq_widgets.language.prose import plain
from tsq_widgets.language.sentences import say
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.reading.notation import show, write
from tsq_widgets.progress.journey.guidance import Focus
from tsq_widgets.progress.record.attempt import Attempt
from tsq_widgets.questions.generators import vote_on_a_fact, votes_on_squaring
from tsq_widgets.questions.kinds.kind import Buttons
from tsq_widgets.questions.question import Guess, Question
from tsq_widgets.questions.typed_lines import read_questions
from tsq_widgets.storage.errors import SettingError

MOST_BARS = 6
_ONLY_A_NUMBER = re.compile(r"[-−]?[\d\s.,/r%]{1,16}")


class Ballot(LessonPart):
    """It keeps the answer to itself until the teacher shows it, and then takes no more votes."""

    closed = False

    @property
    def choice(self) -> str | None:
        return page.chosen if isinstance(page := self._all[0], OpenGuess) else None

    def _about_the_guess(self) -> str | None:
        return say("The answer is “{answer}”.", answer=self._all[0].page.answer) if self.closed else None

    def _handle(self, who: Who, request: Request) -> object:
        return None if self.closed else super()._handle(who, request)


class _Poll(ClassExercise):
    """The projector shows no answers until the teacher says, or late pupils would follow the crowd."""

    def __init__(self, question: Question) -> None:
        self._question = question
        self._picture = [row.shown() for row in question.picture]
        self._stage: Stage = "asking"

    def show(self, stage: Stage) -> None:
        self._stage = "answer" if self._stage == "answer" else stage

    def _view_of(self, given: Counter[str], *, projected: bool) -> VoteView:
        question, is_secret = self._question, projected and self._stage == "asking"
        controls, answer = question.kind.controls, plain(question.answer)
        choices = [*map(plain, controls.choices)] if isinstance(controls, Buttons) else []
        if not (choices or is_secret):
            choices = [each for each, _ in given.most_common(MOST_BARS)]
            if self._stage == "answer" and answer not in choices:
                choices[MOST_BARS - 1 :] = [answer]
        return VoteView(
            question=plain(question.text),
            picture=self._picture,
            stage=self._stage,
            answered=given.total(),
            counts=[(each, None if is_secret else given[each]) for each in choices],
            others=0 if is_secret else given.total() - sum(given[each] for each in choices),
            answer=answer if self._stage == "answer" else None,
        )


class Vote(_Poll):
    """A guess, which is not marked. A pupil may change their vote until the answer is shown."""

    def __init__(self, guess: Guess) -> None:
        super().__init__(guess)
        self._ballots: dict[str, Ballot] = {}

    def activity_for(self, seat: Seat) -> Activity:
        ballot = self._ballots[seat.id] = Ballot(seat.desk, PageSet(say("Class vote"), [self._question]))
        ballot.closed = self._stage == "answer"
        return ballot

    def show(self, stage: Stage) -> None:
        super().show(stage)
        if stage == "answer":
            for ballot in self._ballots.values():
                ballot.closed = True
                ballot.changed()

    def view(self, *, projected: bool) -> VoteView:
        votes = Counter(plain(each.choice) for each in self._ballots.values() if each.choice)
        return self._view_of(votes, projected=projected)


class ClassQuestion(_Poll):
    """Each pupil is marked and helped at once, and the bars count their first tries."""

    def __init__(self, question: Question, miss: Verdict | None = None) -> None:
        """`miss` is the answer that the question came from. Its working is shown with the right answer."""
        super().__init__(afresh(question))
        self._miss = miss
        self._first_tries: dict[str, str] = {}

    def activity_for(self, seat: Seat) -> Activity:
        part = LessonPart(seat.desk, PageSet(say("Class question"), [self._question]))
        part.answers.listen(lambda attempt: self._heard(seat, attempt))
        return seat.watched(part)

    def _heard(self, seat: Seat, attempt: Attempt) -> None:
        # An answer that is copied from the projector would hide how the class did.
        if attempt.verdict.status in ("hit", "miss") and self._stage != "answer":
            self._first_tries.setdefault(seat.id, self._as_shown(attempt))

    def _as_shown(self, attempt: Attempt) -> str:
        """Returns a choice, a number or the checker's reading, and never a word that a pupil typed."""
        verdict, typed = attempt.verdict, " ".join((attempt.typed or "").split())
        if verdict or self._question.settings.choices:
            return plain(self._question.answer if verdict else verdict.text)
        return typed if _ONLY_A_NUMBER.fullmatch(typed) else verdict.reading.rpartition(" = ")[2][:24] or "?"

    def view(self, *, projected: bool) -> VoteView:
        view = self._view_of(Counter(self._first_tries.values()), projected=projected)
        if self._miss is not None and self._stage == "answer":
            view.working, view.why = [*self._miss.steps], feedback.on_answer(self._miss).picture
        return view


def afresh(question: Question) -> Question:
    """Returns the question under a new id, so that a pupil who has solved it before is asked again."""
    again = copy.copy(question)  # One that was made from its settings would have only their English.
    again.settings, again.skill = msgspec.structs.replace(question.settings, id=secrets.token_hex(6)), None
    return again


def typed_by_the_teacher(line: str) -> ClassExercise:
    """Raises SettingError, which says what is wrong with the line."""
    if len(questions := read_questions(line)) != 1:
        # Translators: The examples must be lines that the teacher can type.
        raise SettingError(say("Type one question, such as 7 x 8, or Make 24 with 2, 3, 4, 6."))
    given = questions[0].settings
    if given.dice and given.target:
        return ManyWays(given.dice, given.target[0])
    return ClassQuestion(questions[0])


def sum_missed(verdict: Verdict) -> tuple[str, str] | None:
    """Returns a sum that a miss got wrong, with its wrong result, if the miss shows one."""
    if verdict.status != "miss":
        return None
    for step in verdict.worked:
        if step.wrong_claim and step.sum.working:
            return write(step.sum.node), show(step.wrong_claim.value)
    # With dice, a pupil may state no result. Only a named mistake says that they thought it was the target.
    if verdict.dice and verdict.mistake and verdict.target is not None and len(verdict.worked) == 1:
        return write(verdict.worked[0].sum.node), str(verdict.target)
    return None


def from_a_miss(verdict: Verdict) -> ClassQuestion:
    if not (missed := sum_missed(verdict)):
        raise SettingError(say("That is no longer their latest answer."))
    sum_, result = missed
    return ClassQuestion(
        # Translators: result is a wrong answer, and sum is the calculation.
        Question(say("Someone got {result} for {sum}. What do you get?", sum=sum_, result=result), sum_),
        verdict,
    )


@functools.lru_cache(maxsize=4)
def votes_on(focus: Focus) -> list[tuple[str, Guess]]:
    """Returns votes on the facts of a focus that pupils find hardest, and on its squares."""
    hardest = sorted(
        {(min(table, other), max(table, other)) for table in focus.tables for other in (6, 7, 8, 9, 12)}
    )
    found = [vote_on_a_fact(*fact) for fact in hardest]
    found += [guess for side in range(3, 13) for guess in votes_on_squaring(side)[:1] if focus.squares]
    # Translators: These are the times tables that the week is about.
    return [(say("The focus"), guess) for guess in found]


def questions_to_vote_on(lessons: Path) -> list[tuple[str, Guess]]:
    """PowerUp's three kinds of question, and each lesson's guess. Each comes with where it is from."""
    # Translators: This is the game's name for squaring a number.
    found = [(say("Power up"), guess) for side in range(3, 13) for guess in votes_on_squaring(side)]
    in_lessons = catalogue.with_those_in(lessons).lessons.values()
    return [
        (each.opening.title, page) for each in in_lessons for page in each.pages() if isinstance(page, Guess)
    ] + found
