"""Plays today's mission: a street of Zombies who each bring a question, and then their boss."""

from collections.abc import Sequence
from typing import Literal

import msgspec

from tsq_widgets.activities.core import feedback
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.core.feedback import Feedback
from tsq_widgets.activities.core.protocol import AskForHint, Request, Who
from tsq_widgets.activities.core.question_help import QuestionHelp, with_whole_sums
from tsq_widgets.activities.core.typed_answers import as_meant
from tsq_widgets.activities.pupil import journey_views
from tsq_widgets.activities.pupil.journey_views import GainsView
from tsq_widgets.activities.pupil.practice import GiveTimed, NextQuestion, PracticeActivity, PracticeView
from tsq_widgets.games.core.chance import Chance
from tsq_widgets.games.core.levels import LEVELS
from tsq_widgets.language.sentences import say
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.progress.analysis.counting import first_tries
from tsq_widgets.progress.journey import boss, mission_score
from tsq_widgets.progress.journey import mission as missions
from tsq_widgets.progress.journey.journey import Journey
from tsq_widgets.progress.journey.mission_score import Meeting, Outcome
from tsq_widgets.progress.journey.rounds import Round, skill_of
from tsq_widgets.progress.journey.streets import STREETS
from tsq_widgets.progress.journey.tutor import Tutor
from tsq_widgets.progress.record.entries import Answer, Mark
from tsq_widgets.progress.record.files import Line
from tsq_widgets.questions.generators import question_on
from tsq_widgets.questions.question import Question
from tsq_widgets.questions.skills import Skill

_SLIPS = (None, "table-slip", "counting-slip", "wrong-sign")  # A hint is help enough for these.
_STARS = missions.LENGTH + boss.SHIELDS
_LINES_LOOKED_AT = 200  # The open question's lines are among the last of the record.


class LetGo(Request, tag="let_go"):
    """The pupil passes, and is shown the answer."""


class MoveOn(Request, tag="move_on"):
    """Leaves a question that is over. It comes from a timer, so it must never skip one that is open."""


class FaceTheBoss(Request, tag="boss"):
    effort = "slow"


class PlayAgain(Request, tag="again"):
    effort = "slow"
    race: bool = False  # Only a pupil who asks for a clock is shown one.


class Race(msgspec.Struct):
    seconds: float  # These were spent on the questions that are over.
    best: float | None  # This is the best time before this race.


class MissionState(msgspec.Struct, kw_only=True):
    stage: Literal["round", "boss", "done"]
    seed: int  # This picks the faces of the Zombies.
    street: int
    street_name: str
    zombies: int
    shields: int
    outcomes: list[Outcome]  # The Zombies come first, and then the shields.
    misses: int  # These are at the question that is showing.
    worked: str | None  # This is the question with its answer, once it is over.
    operations: str
    powers: bool
    goal: int
    run: int
    best: int
    best_before: int
    finished_before: int
    cups_before: int
    race: Race | None
    may_race: bool
    gains: GainsView | None


class MissionView(PracticeView, kw_only=True):
    mission: MissionState | None


class MissionRound(PracticeActivity):
    """The record holds the whole of a mission, so a reload or a second tab finds it as it was left."""

    bundle = "mission"
    requests = PracticeActivity.requests | LetGo | MoveOn | FaceTheBoss | PlayAgain
    # Translators: A mission is the day's short round of questions.
    title = say("Today's mission")

    def __init__(self, desk: Desk, seed: int | None = None) -> None:
        """Without a `seed`, each mission has its own."""
        self._given_seed = seed
        self._busy = True  # While it is, new lines in the record are this mission's own.
        super().__init__(desk)
        self._busy = False

    def _begin(self, mode: str | None) -> None:
        """Takes up the pupil's latest mission where their record leaves it."""
        lines = self.desk.record.in_order()
        self._mission = mission = missions.latest(lines, self.desk.record.today)
        self._meetings: list[Meeting] = []
        self._gains: GainsView | None = None
        self.round = mission and Round("mission", missions.LENGTH)
        if not (mission and self.round):
            return
        self._seed = mission.seed if self._given_seed is None else self._given_seed
        self._stage, self._past = mission.stage, mission_score.past(lines[: mission.start])
        chance = Chance(self._seed, "mission")
        self._tutor = Tutor(self.desk.record, chance, self.desk.guidance)
        self._street = _street_of(lines, mission, self.desk)
        self._is_a_race = mission_score.is_a_race(lines[mission.start :])
        self._seconds = mission_score.seconds_taken(lines[mission.start :], mission.id)
        self._meetings = _meetings_in(lines, mission)
        self.round.asked = [question_on(each.skill, chance) for each in mission.asked]
        self.round.marks = [each.right for each in mission.asked]
        if not self._meetings or self._meetings[-1].outcome:
            self._next()
        elif self._stage == "round":
            tried = first_tries(lines[mission.start :])[mission.occasion(len(self._meetings))]
            assert isinstance(tried, Answer)
            self._show(_asked_again(skill_of(self.round.asked[-1]), tried) or self.round.asked[-1])
        else:
            self._show(self._shield(len(self._meetings) - 1))

    def _next(self) -> None:
        assert self.round
        question = None
        if self._stage == "round":
            self.round.ask(question := self._next_question(self.round))
            if not question:
                self._reach("game")
        elif self._stage == "game" and len(self._meetings) >= _STARS:
            self._reach("done")
        elif self._stage == "game" and len(self._meetings) > missions.LENGTH:
            question = self._shield(len(self._meetings))
        if self._stage == "done":
            self._gains = self._gained()
        self._meetings += [Meeting()] if question else []
        self._show(question)

    def _next_question(self, round_: Round) -> Question | None:
        round_.mark(False)
        asked = [
            missions.FirstTry(skill_of(each), right)
            for each, right in zip(round_.asked, round_.marks, strict=True)
        ]
        if len(asked) >= round_.length:
            return None
        return self._tutor.next_question(asked)

    def _shield(self, place: int) -> Question:
        assert self.round
        marked = zip(self.round.marks, map(skill_of, self.round.asked), strict=True)
        met = [skill for _, skill in sorted(marked, key=lambda each: (each[0], -each[1].a * each[1].b))]
        return boss.shield(place - missions.LENGTH, met, STREETS[self._street or 0], self._seed)

    def _reach(self, stage: missions.Stage) -> None:
        self._stage = stage
        self.desk.mark("mission", text=stage)
        if self._mission and stage == "game":
            self._street = _street_of(self.desk.record.in_order(), self._mission, self.desk)

    def _gained(self) -> GainsView:
        assert self._mission
        lines = self.desk.record.in_order()
        gained = Journey(lines).gains_since(Journey(lines[: self._mission.start]))
        return journey_views.gains(gained, missions.LENGTH)

    def _show(self, question: Question | None) -> None:
        assert self.round
        self.round.question, self._answered = question, False
        self._help = QuestionHelp(question, self.desk.record) if question else None
        self.feedback = None
        if self._help:
            for _ in range(max(self._hints_asked_for(), bool(self._meetings[-1].misses))):
                self._help.climb()
        self._question_id += 1
        self._new_clock()

    def _hints_asked_for(self) -> int:
        """Counts them in the record, so that a hint from before a reload or in another tab is still help."""
        assert self.round
        occasion, lately = self._occasion(self.round), self.desk.record.lines[-_LINES_LOOKED_AT:]
        return sum(
            isinstance(each, Mark) and (each.what, each.occasion) == ("hint", occasion) for each in lately
        )

    def _occasion(self, round_: Round) -> str | None:
        return self._mission.occasion(len(self._meetings)) if self._mission else None

    # These methods take the pupil's moves.

    def handle(self, who: Who, request: Request) -> object:
        self.desk.record.catch_up()
        self._busy = isinstance(request, GiveTimed | NextQuestion | LetGo | MoveOn | PlayAgain | AskForHint)
        try:
            return super().handle(who, request)
        finally:
            self._busy = False

    def _handle(self, who: Who, request: Request) -> object:
        question = self.round.question if self.round and not self._answered else None
        match request:
            case LetGo() | NextQuestion() if question:
                self._let_go(question)
                if isinstance(request, NextQuestion):
                    self._next()
            case AskForHint() if question and self.round and self._help:
                taken = self._help.taken
                super()._handle(who, request)
                if self._help.taken > taken:
                    self.desk.mark("hint", occasion=self._occasion(self.round))
            case MoveOn() if self.round and self._answered:
                self._next()
            case FaceTheBoss() if self.round and self._stage == "game" and not self.round.question:
                self._meetings.append(Meeting())
                self._show(self._shield(len(self._meetings) - 1))
            case PlayAgain(race) if self._gains:
                self.desk.mark("mission", text="round")
                if race:
                    self.desk.mark("mission", text="race")
                self._begin(None)
            case _:
                return super()._handle(who, request)
        return None

    def _give(self, round_: Round, question: Question, text: str) -> None:
        text = as_meant(text, question)
        verdict, misses, has_dice = question.check(text), self._meetings[-1].misses, question.settings.dice
        told = feedback.on_answer(verdict) if has_dice else feedback.on_question(verdict)
        if verdict.status not in ("hit", "miss"):  # It costs no step, and is no evidence.
            self.feedback = told
            return
        assert self._help
        round_.mark(bool(verdict))
        # A miss shows the picture, so a later try is a helped one.
        hints = max(self._help.taken, self._hints_asked_for(), misses)
        if verdict:
            self._end(Meeting(misses, "saved" if misses else "star"))
        elif misses + 1 == mission_score.STEPS:
            self._end(Meeting(misses + 1, "away"))
        else:
            self._meetings[-1] = Meeting(misses + 1)
        explained = self.answers.submit(
            verdict,
            told,
            occasion=self._occasion(round_),
            skill=str(question.skill) if self._stage == "round" else None,
            hints=hints,
            filled_in=bool(has_dice),
            # Counters that can be counted are as much help as a Wheel.
            wheels=(int(question.answer),) if question.picture else (),
        )
        self.feedback = explained if verdict else self._after_a_miss(question, verdict, explained)
        self._add_up_the_time()

    def _add_up_the_time(self) -> None:
        if self._mission and self._is_a_race and self._answered:
            self._seconds = mission_score.seconds_taken(self.desk.record.lines, self._mission.id)

    def _let_go(self, question: Question) -> None:
        assert self.round
        misses, skill = self._meetings[-1].misses, question.skill if self._stage == "round" else None
        fact = skill.fact if skill and skill.kind in ("fact", "square") and not misses else None
        self.round.mark(False)
        self._end(Meeting(misses, "away"))
        self.desk.mark("skip", text=str(skill or "boss"), fact=fact, occasion=self._occasion(self.round))
        self.feedback = _gone(question)
        if self._help:
            self._help.climb()
        self._add_up_the_time()

    def _end(self, meeting: Meeting) -> None:
        self._meetings[-1], self._answered = meeting, True

    def _after_a_miss(
        self, question: Question, verdict: Verdict, explained: Feedback | None
    ) -> Feedback | None:
        """The first miss shows a way to the answer, so that the next try is not mere copying."""
        assert self._help
        if question.settings.dice:
            return _gone(question) if self._answered else explained
        self._help.climb()
        is_first, hint = self._meetings[-1].misses == 1, self._help.reached
        if self._answered:
            return _gone(question)
        # A misunderstanding is put right at once, because the hint would not speak to it.
        if verdict.picture and not (is_first and verdict.mistake in _SLIPS):
            return explained
        if is_first and hint:
            # Translators: This follows a wrong answer. hint is a whole sentence.
            return Feedback("miss", with_whole_sums(say("Not yet. {hint}", hint=hint.text)))
        # Translators: worked is a sum with its answer.
        return Feedback("miss", say("Here it is: {worked}. Now you try!", worked=_worked(question)))

    def _record_changed(self) -> None:
        """Moves on to wherever another tab has played to."""
        was_busy, self._busy = self._busy, True
        try:
            super()._record_changed()
            if was_busy:
                return
            now = missions.latest(lines := self.desk.record.in_order(), self.desk.record.today)
            here = self._mission and (self._mission.id, self._tried())
            if now and here and (now.id, _meetings_in(lines, now)) != here:
                self._begin(None)
                self.changed()
        finally:
            self._busy = was_busy

    def _tried(self) -> list[Meeting]:
        return [each for each in self._meetings if each != Meeting()]

    def _view(self, who: Who) -> MissionView:
        return MissionView(
            desk=self.desk.view(), tables=self._tables, round=self._round_view(), mission=self._state()
        )

    def _state(self) -> MissionState | None:
        if not (self._mission and self.round):
            return None
        question, street = self.round.question, self._street or 0
        run = self._past.run.after(each.outcome == "star" for each in self._tried())
        rules = LEVELS[STREETS[street].level if self._stage == "game" else "rulebook"].rules
        return MissionState(
            stage="boss" if self._stage == "game" else self._stage,
            seed=self._seed,
            street=street,
            # Translators: This stands for a street's name, until a new pupil has one.
            street_name=say("Your street") if self._street is None else STREETS[street].name,
            zombies=missions.LENGTH,
            shields=boss.SHIELDS,
            outcomes=[each.outcome for each in self._meetings if each.outcome],
            misses=self._meetings[-1].misses if question else 0,
            worked=_worked(question) if question and self._answered else None,
            operations="".join(rules.operations),
            powers=rules.powers,
            goal=self._past.goal,
            run=run.length,
            best=run.best,
            best_before=self._past.run.best,
            finished_before=self._past.finished,
            cups_before=self._past.cups,
            may_race=self._time != "none",
            race=Race(self._seconds, self._past.best_time) if self._is_a_race else None,
            gains=self._gains,
        )


def _street_of(lines: Sequence[Line], mission: missions.Mission, desk: Desk) -> int | None:
    """Returns the street where the round began or, once the boss has come, where it ended.

    So a miss never moves the pupil while they watch. A newcomer has no street until their round is over.
    """
    ends = (
        at
        for at, line in enumerate(lines[mission.start :], mission.start)
        if isinstance(line, Mark) and (line.what, line.text) == ("mission", "game")
    )
    journey = Journey(lines[: (end := next(ends, mission.start))], chosen := desk.guidance.support.street)
    return journey.street if journey.answers or end > mission.start or chosen else None


def _meetings_in(lines: Sequence[Line], mission: missions.Mission) -> list[Meeting]:
    """Returns the questions that the pupil has tried. One that they moved on from is over."""
    own = lines[mission.start :]
    found = [mission_score.meeting(own, mission.occasion(number + 1)) for number in range(_STARS)]
    found = [each for each in found if each != Meeting()]
    over = max(len(found) - 1, {"round": 0, "game": missions.LENGTH, "done": _STARS}[mission.stage])
    return [*(Meeting(each.misses, each.outcome or "away") for each in found[:over]), *found[over:]]


def _asked_again(skill: Skill, tried: Answer) -> Question | None:
    """Returns the question that a miss was at, if its skill does not fix its numbers."""
    if tried.dice:
        question = Question(dice=tried.dice, target=tried.target, powers=True)
    elif skill.kind in ("steps", "trap"):
        question = Question(tried.text.partition(" = ")[0])
    else:
        return None
    question.skill = skill
    return question


def _worked(question: Question) -> str:
    return question.answer if question.settings.dice else question.kind.worked


def _gone(question: Question) -> Feedback:
    # Translators: worked is a sum with its answer.
    return Feedback("news", say("Here is one to remember: {worked}", worked=_worked(question)))
