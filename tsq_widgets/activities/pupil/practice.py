"""Asks short rounds of questions that bring back a pupil's missed and slow facts."""

import dataclasses
import time
from collections.abc import Iterable

import msgspec

from tsq_widgets.activities.core import feedback
from tsq_widgets.activities.core.answer_box import AnswerBox, Preview
from tsq_widgets.activities.core.desk import Desk, PupilsActivity, PupilsView
from tsq_widgets.activities.core.feedback import ShownPicture
from tsq_widgets.activities.core.picked_table import picked_table
from tsq_widgets.activities.core.protocol import AskForHint, Query, Request, Who
from tsq_widgets.activities.core.question_help import QuestionHelp, ShownHint, picture_of
from tsq_widgets.activities.core.typed_answers import as_meant
from tsq_widgets.art import split_arrays
from tsq_widgets.course.widget_calls import PICKED
from tsq_widgets.games.core.chance import Chance, seed_or_new
from tsq_widgets.games.core.levels import TABLES
from tsq_widgets.games.times_square import views
from tsq_widgets.games.times_square.view_types import DieView
from tsq_widgets.language.sentences import joined, say
from tsq_widgets.maths.checking.checker import judge
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.rules import DEFAULT_RULES
from tsq_widgets.progress.journey.guidance import EXTRA_TIME, Time
from tsq_widgets.progress.journey.rounds import MODES, Dealer, Round, name_of_round, skill_of
from tsq_widgets.progress.journey.schedule import Schedule
from tsq_widgets.progress.record.entries import Answer, Mark
from tsq_widgets.questions.kinds.kind import DiceTray, Keypad
from tsq_widgets.questions.pictures import pictures
from tsq_widgets.questions.pictures.rows import ShownRow
from tsq_widgets.questions.question import Question
from tsq_widgets.questions.skills import Skill
from tsq_widgets.storage import settings

CHECK_SECONDS = 6  # for each question, as in England's Year 4 check


class BeginRound(Request, tag="begin"):
    mode: str | None  # None goes back to the choice of modes
    tables: tuple[int, ...] = ()


class GiveTimed(Request, tag="give"):
    """An answer names its question, so it still counts if it was held up by a drop or crossed a pause."""

    on_any_view = True
    text: str  # This is whatever had been keyed, if the time ran out.
    seconds: float | None = None  # The browser measures this, and leaves out any pause.
    to: int | None = None  # This is the question's id. None is whichever question is showing.
    ran_out: int | None = None  # This is the id of the clock that ran out, if one did.

    def counts_in_a_pause(self) -> bool:
        return self.to is not None  # A paused page hides its question, so this one had not yet heard.


class ReadClock(Query, tag="clock"):
    """Asks for how many seconds a question's clock has run on any page. None says that it has not begun."""

    answer = float | None
    clock: int
    start: bool  # The page is showing the question, so a clock that has not begun begins now.


class NextQuestion(Request, tag="next"):
    pass


class QuestionView(msgspec.Struct):
    sum: str
    dice: list[DieView]  # Only a dice puzzle has dice.
    target: int | None
    picture: list[ShownRow]
    keys: str = ""  # The keypad has these beside its digits.
    hint: ShownHint | None = None  # This is the latest that was asked for, or one that comes unasked.


class RoundView(msgspec.Struct, kw_only=True):
    id: int  # No two questions of this activity have the same id.
    clock: int | None  # This is the id of the question's clock, or None during a pause.
    mode: str
    length: int
    number: int
    answered: bool
    question: QuestionView | None  # This is None at the end of the round.
    marks: list[bool]
    missed: list[str]


class PracticeView(PupilsView, kw_only=True):
    tables: tuple[int, ...]
    round: RoundView | None
    seconds: int | None = None  # The tables check allows this many. None is no limit.


class PracticeActivity(PupilsActivity):
    bundle = "practice"
    requests = (
        PupilsActivity.requests | BeginRound | GiveTimed | ReadClock | NextQuestion | Preview | AskForHint
    )
    title = say("Practice")

    def __init__(
        self,
        desk: Desk,
        mode: str | None = None,
        tables: Iterable[int] | str | None = None,
        seed: int | None = None,
    ) -> None:
        self._follows_the_pick = isinstance(tables, str) and tables == PICKED
        self._tables = _tables(TABLES[1:] if tables is None or self._follows_the_pick else tables)
        self._seed, self._rounds = seed_or_new(seed), 0
        self.round: Round | None = None
        self._question_id, self._clock, self._paused = 0, 0, False
        self._clock_began: float | None = None
        self._forget()
        super().__init__(desk)
        self.answers = AnswerBox(desk)
        self._first = (mode and settings.one_of("mode", mode, MODES), self._tables)
        self._begin_as_asked()

    def _forget(self) -> None:
        self._schedules = {"facts": Schedule(), "divisions": Schedule("divisions")}
        self._learnt = 0

    def _put_away(self) -> None:
        self._forget()
        self._begin_as_asked()

    def _begin_as_asked(self) -> None:
        mode, self._tables = self._first
        self._picked = picked_table(self.desk.record) if self._follows_the_pick else None
        if self._picked:
            self._tables = (self._picked,)
        # With no table picked yet, the menu offers them all.
        self._begin(None if self._follows_the_pick and not self._picked else mode)

    def _record_changed(self) -> None:
        super()._record_changed()
        if self._follows_the_pick and self._picked != picked_table(self.desk.record):
            self._begin_as_asked()
            self.changed()

    def pause(self) -> None:
        self._paused = True
        self._new_clock()
        self.changed()

    def resume(self) -> None:
        """The pupil has the whole time again, because they did not choose when to stop."""
        self._paused = False
        self._new_clock()
        super().resume()

    @property
    def _time(self) -> Time:
        return self.desk.guidance.support.time or "usual"

    def _new_clock(self) -> None:
        self._clock, self._clock_began = self._clock + 1, None
        self.answers.start_timing()

    def _read_clock(self, start: bool) -> float | None:
        now = time.monotonic()
        if start and self._clock_began is None:
            self._clock_began = now
        return None if self._clock_began is None else now - self._clock_began

    def _begin(self, mode: str | None) -> None:
        self._rounds += 1
        self._time_in_this_round = self._time
        self.round = None if mode is None else Round(settings.one_of("mode", mode, MODES), MODES[mode])
        if mode:
            self._dealer = Dealer(mode, self._tables, Chance(self._seed, "practice", self._rounds))
        self._next()

    def _next(self) -> None:
        self._answered, self.feedback = False, None
        self._help: QuestionHelp | None = None
        if self.round:
            self.round.ask(self._next_question(self.round))
            if self.round.question and self.round.mode != "check":
                self._help = QuestionHelp(self.round.question, self.desk.record)
            if not self.round.question and self.round.mode in MODES:
                score = (sum(self.round.marks), self.round.length)
                allowed = self._time_in_this_round if self.round.mode == "check" else "usual"
                self.desk.mark(
                    "round", text=name_of_round(self.round.mode, self._tables), score=score, time=allowed
                )
        self._question_id += 1
        self._new_clock()

    def _next_question(self, round_: Round) -> Question | None:
        lines = self.desk.record.lines
        for line in self.desk.record.lines_from(self._learnt):
            if isinstance(line, Answer):
                for schedule in self._schedules.values():
                    schedule.learn([line])
            elif isinstance(line, Mark) and line.fact:
                self._schedules["facts"].skipped(line.fact)
        self._learnt = len(lines)
        if len(round_.asked) == round_.length:
            return None
        return self._dealer.after(round_.asked, self._schedules[self._dealer.kind])

    def _occasion(self, round_: Round) -> str | None:
        return None

    def _view(self, who: Who) -> PracticeView:
        allowed = self._time_in_this_round if self.round else self._time
        seconds = {"usual": CHECK_SECONDS, "extra": EXTRA_TIME * CHECK_SECONDS}.get(allowed)
        return PracticeView(
            desk=self.desk.view(), tables=self._tables, round=self._round_view(), seconds=seconds
        )

    def _round_view(self) -> RoundView | None:
        if not (round_ := self.round):
            return None
        asked, hint = round_.question, self._help.shown() if self._help else None
        pictured = round_.mode != "check" and bool(self.desk.guidance.support.pictures)
        return RoundView(
            id=self._question_id,
            clock=None if self._paused else self._clock,
            mode=round_.mode,
            length=round_.length,
            number=len(round_.asked),
            answered=self._answered,
            question=_shown(asked, hint, pictured=pictured) if asked else None,
            marks=[]
            if round_.mode == "check" and asked
            else list(round_.marks),  # The tables check shows its marks only at the end.
            missed=[] if asked else round_.missed(),
        )

    def _handle(self, who: Who, request: Request) -> object:
        question = self.round and self.round.question
        match request:
            case BeginRound(mode, tables):
                self._tables = _tables(tables or self._tables)
                self._begin(mode)
            case GiveTimed(text, seconds) if self.round and question and self._counts(request):
                if seconds is not None and 0 <= seconds < 1e6:
                    self.answers.start_timing(seconds)
                self._give(self.round, question, text)
            case ReadClock(clock, start) if clock == self._clock:
                return self._read_clock(start)
            case NextQuestion() if self.round and question:
                if not self._answered:
                    fact = skill_of(question).fact if skill_of(question).kind in ("fact", "square") else None
                    self.desk.mark(
                        "skip", text=str(question.skill), fact=fact, occasion=self._occasion(self.round)
                    )
                self._next()
            case AskForHint() if self._help and not self._answered:
                self._help.climb()
                self.feedback = None
            case Preview(text) if question:
                return self.answers.preview(text, question.settings.dice or (), DEFAULT_RULES)
        return super()._handle(who, request)

    def _counts(self, given: GiveTimed) -> bool:
        """A page that has lost its connection may not know of a pause, so its clock can run out in one."""
        return (
            not self._answered
            and given.to in (None, self._question_id)
            and given.ran_out in (None, self._clock)
        )

    def _give(self, round_: Round, question: Question, text: str) -> None:
        text = as_meant(text, question)
        verdict, skill, has_dice = question.check(text), skill_of(question), bool(question.settings.dice)
        if verdict.status == "unreadable" and round_.mode == "check":
            verdict = _unanswered(question, skill)
        told = feedback.on_answer(verdict) if has_dice else feedback.on_question(verdict)
        if verdict.status in ("hit", "miss"):
            round_.mark(bool(verdict))
            self._answered = bool(verdict) or not has_dice
        elif not has_dice:
            self.feedback = told
            return
        if not (verdict or has_dice or verdict.picture):
            # The round moves on after one try, so the pupil is shown the answer and not asked for another.
            # Translators: This is said gently, after a wrong answer.
            told.message = say("Not this time.")
            told.aside = joined(filter(None, [verdict.more, question.kind.worked]))
            if skill.kind == "division":
                array = split_arrays.in_a_panel(skill.b, skill.a, skill.b)
                told.picture = ShownPicture(array.address, array.facts)
        # Counters that can be counted are as much help as a Wheel.
        wheels = (int(question.answer),) if question.picture else ()
        hints = self._help.taken if self._help else 0
        self.feedback = self.answers.submit(
            verdict, told, occasion=self._occasion(round_), skill=str(skill), wheels=wheels, hints=hints
        )
        if round_.mode == "check":
            self._next()


def _unanswered(question: Question, skill: Skill) -> Verdict:
    """Returns the verdict on a question of the tables check that was left with no number."""
    blank = judge(question.settings.text, None, [skill.a * skill.b], DEFAULT_RULES)
    return dataclasses.replace(blank, status="miss", reason="no-answer", missed_fact=skill.fact)


def _shown(question: Question, hint: ShownHint | None, *, pictured: bool) -> QuestionView:
    controls = question.kind.controls
    if isinstance(controls, DiceTray):
        return QuestionView("", views.loose_dice(controls.dice), controls.targets[0], [], hint=hint)
    assert isinstance(controls, Keypad)
    keys = "" if question.answer.isdigit() else controls.keys
    rows = [row.shown() for row in question.picture]
    if pictured and not (rows or (hint and hint.picture)):
        rows = _picture_for(question)
    return QuestionView(controls.label, [], None, rows, keys, hint)


def _picture_for(question: Question) -> list[ShownRow]:
    """Returns what a pupil who always has pictures is shown. None of these has the answer written on it."""
    if question.skill and question.skill.kind in ("fact", "square"):
        return [pictures.arrays(question.skill.fact).shown()]
    return [*filter(None, map(picture_of, question.hints()[:-1]))][:1]


def _tables(given: Iterable[int] | str) -> tuple[int, ...]:
    return tuple(sorted({*settings.wholes("tables", given, 1, TABLES[-1], count=(1, 100))}))
