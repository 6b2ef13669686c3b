"""Gives a pupil one roll and one Zombie, to hit in as many ways as they can find."""

import functools
from collections.abc import Iterable

import msgspec

from tsq_widgets.activities.core import feedback, hint_ladder
from tsq_widgets.activities.core.answer_box import AnswerBox, Preview
from tsq_widgets.activities.core.desk import Desk, PupilsActivity, PupilsView
from tsq_widgets.activities.core.hint_ladder import HintLadder
from tsq_widgets.activities.core.protocol import AskForHint, Effort, Request, Who
from tsq_widgets.activities.core.typed_answers import as_meant
from tsq_widgets.games.core.chance import Chance, seed_or_new
from tsq_widgets.games.core.levels import TABLES, strengths_in
from tsq_widgets.games.times_square import views
from tsq_widgets.games.times_square.advice import coaching
from tsq_widgets.games.times_square.table.game_settings import DEFAULT_SIDES
from tsq_widgets.games.times_square.table.pieces import MAX_DICE, MAX_FACE, MAX_STRENGTH
from tsq_widgets.games.times_square.view_types import DieView, ZombieCard
from tsq_widgets.language.sentences import say
from tsq_widgets.maths.checking.checker import judge
from tsq_widgets.maths.checking.same_way import Way, way_of
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.rules import Rules, rules_or_default
from tsq_widgets.maths.solving import puzzles
from tsq_widgets.maths.solving.solver import Solution, solve
from tsq_widgets.maths.solving.ways import different_ways
from tsq_widgets.progress.journey.journey import Journey
from tsq_widgets.questions.generators import RUNG_SIDES, TOP_RUNG, dice_puzzle
from tsq_widgets.questions.kinds.kind import DiceTray
from tsq_widgets.questions.skills import Skill
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import SettingError

MODES = ("any", "ladder", "daily")
_DAILY_RUNG, _DRAWS, _WAYS_LOOKED_AT = 3, 20, 150


class GiveWay(Request, tag="attack"):
    text: str


class Another(Request, tag="another"):
    pass


class ChooseChallenge(Request, tag="choose"):
    mode: str
    use_all: bool


class ChallengeOptions(msgspec.Struct):
    hints: bool = True
    wheels: bool = True
    fill_in: bool = False
    use_all: bool = False


class ChallengeView(PupilsView, kw_only=True):
    round: int
    hits: int
    dice: list[DieView]
    zombie: ZombieCard
    operations: str
    powers: bool
    options: ChallengeOptions
    ways: list[str]
    has_another: bool
    mode: str | None  # This is None if the cell has fixed the puzzle.
    rung: tuple[int, int] | None  # This is the pupil's rung, and the number of rungs.
    we_found: int | None  # This counts the solver's ways, once the pupil has found one.


class ChallengeActivity(PupilsActivity):
    bundle = "challenge"
    requests = PupilsActivity.requests | GiveWay | AskForHint | Another | ChooseChallenge | Preview
    title = say("Challenge")

    def __init__(
        self,
        desk: Desk,
        dice: Iterable[int] | None = None,
        target: int | None = None,
        rules: Rules | None = None,
        tables: Iterable[int] | None = None,
        seed: int | None = None,
        mode: str = "any",
        **options: bool,
    ) -> None:
        self._dice = None if dice is None else settings.wholes("dice", dice, 1, MAX_FACE, count=(1, MAX_DICE))
        self._targets = _targets(target, tables)
        self._rules, self._seed, self._round = rules_or_default(rules), seed_or_new(seed), 0
        self._options = ChallengeOptions(**{name: settings.flag(name, on) for name, on in options.items()})
        self.answers, self._ladder = AnswerBox(desk), HintLadder()
        self._fixed = not (dice is None and target is None and tables is None and rules is None)
        self._first = (
            settings.one_of("mode", mode, ["any"] if self._fixed else MODES),
            self._options.use_all,
        )
        self._mode, self._rung = mode, 1
        self.desk = desk
        self._draw()
        super().__init__(desk)

    def _draw(self) -> None:
        self._round += 1
        daily = self._mode == "daily"
        self._name = f"day-{self.desk.record.today}" if daily else f"{self._seed}/{self._round}"
        chance = (
            Chance(self.desk.record.today.toordinal(), "daily")
            if daily
            else Chance(self._seed, "challenge", self._round)
        )
        self._rung = Journey(self.desk.record.in_order()).rung if self._mode == "ladder" else _DAILY_RUNG
        self.puzzle = self._drawn(chance)
        self.ways: dict[Way, str] = {}  # Each way is kept as it was first written.
        self._we_found: int | None = None
        self._hits, self.feedback = 0, None
        self._ladder.start_again()
        self.answers.start_timing()

    def _drawn(self, chance: Chance) -> puzzles.DicePuzzle:
        # The day's puzzle always has a way with every die, so that it is the same for those who ask for one.
        use_all = self._options.use_all or self._mode == "daily"
        for _ in range(_DRAWS):
            if self._mode == "any":
                puzzle = puzzles.draw(chance.below, DEFAULT_SIDES, self._targets, self._rules, self._dice)
            else:
                tray = dice_puzzle(self._rung, chance).kind.controls
                assert isinstance(tray, DiceTray)
                puzzle = puzzles.DicePuzzle(tray.dice, tray.targets[0])
            if not use_all or solve(*puzzle, self._rules, use_all=True):
                return puzzle
        raise SettingError(say("I found no way to use every die with these settings."))

    def _our_ways(self) -> dict[Way, Solution]:
        return ways_for(self.puzzle, self._rules, self._options.use_all)

    def _uses_enough(self, dice: tuple[int, ...]) -> bool:
        return not self._options.use_all or len(dice) == len(self.puzzle.dice)

    def _put_away(self) -> None:
        self._round, (self._mode, self._options.use_all) = 0, self._first
        self._draw()

    def _view(self, who: Who) -> ChallengeView:
        return ChallengeView(
            desk=self.desk.view(),
            round=self._round,
            hits=self._hits,
            dice=views.loose_dice(
                self.puzzle.dice,
                sides=() if self._dice else DEFAULT_SIDES if self._mode == "any" else RUNG_SIDES,
            ),
            zombie=views.card(self.puzzle.target),
            operations=self._rules.operations,
            powers=self._rules.powers,
            options=self._options,
            ways=list(self.ways.values()),
            has_another=self._mode != "daily" and (self._dice is None or len(self._targets) > 1),
            mode=None if self._fixed else self._mode,
            rung=(self._rung, TOP_RUNG) if self._mode == "ladder" else None,
            we_found=self._we_found,
        )

    def effort(self, request: Request) -> Effort:
        """Returns how slow a request may be. The first hit searches for all the other ways."""
        return request.effort if self.ways else "slow"

    def _handle(self, who: Who, request: Request) -> object:
        match request:
            case Preview(text):
                return self.answers.preview(text, self.puzzle.dice, self._rules)
            case GiveWay(text):
                self._attack(as_meant(text))
            case AskForHint():
                hint_ladder.check_allowed(self._options.hints)
                self.feedback = self._ladder.climb(self._to_a_new_way) or feedback.news(
                    say("I have no new way to show you, but there may be more!")
                )
            case ChooseChallenge(mode, use_all) if not self._fixed:
                self._mode, self._options.use_all = settings.one_of("mode", mode, MODES), use_all
                self._draw()
            case Another():
                self._draw()
        return super()._handle(who, request)

    def _judged(self, text: str) -> Verdict:
        return judge(text, self.puzzle.dice, [self.puzzle.target], self._rules)

    def _attack(self, text: str) -> None:
        verdict, hints, occasion = self._judged(text), self._ladder.taken, None
        told = feedback.on_answer(verdict)
        if verdict.status == "hit" and not self._uses_enough(verdict.dice_used):
            # Translators: A sum hits when it makes the Zombie's number.
            told.message = say("That hits! Now can you do it with every die?")
        elif verdict.status == "hit":
            self._hits += 1
            way = way_of(verdict)
            occasion = f"challenge/{self._name}/{[*self.ways, way].index(way)}"
            if way in self.ways:
                # Translators: earlier is a sum that the pupil gave before.
                told.message = say(
                    "That hits too! It is the same way as {earlier}. Can you find a new one?",
                    earlier=self.ways[way],
                )
            else:
                self.ways[way], self._we_found = verdict.reading, len(self._our_ways())
                self._ladder.start_again()
                told.message = (
                    say("Hit! That is way number {number}. Can you find another?", number=len(self.ways))
                    if len(self.ways) > 1
                    else say("Hit! Can you find another way?")
                )
        # Trying things out is how a puzzle is solved, so only a hit counts on the ladder.
        skill = str(Skill("puzzle", self._rung, 0)) if self._mode == "ladder" and occasion else None
        wheels = (self.puzzle.target,) if self._options.wheels else ()
        self.feedback = self.answers.submit(
            verdict,
            told,
            hints=hints,
            filled_in=self._options.fill_in,
            wheels=wheels,
            occasion=occasion or (None if verdict else f"challenge/{self._name}"),
            skill=skill,
        )

    def _to_a_new_way(self) -> list[coaching.Hint]:
        new = next((solution for way, solution in self._our_ways().items() if way not in self.ways), None)
        return hint_ladder.rungs_to(new, self.puzzle.dice) if new else []


@functools.lru_cache(maxsize=32)
def ways_for(puzzle: puzzles.DicePuzzle, rules: Rules, use_all: bool = False) -> dict[Way, Solution]:
    """Returns the different ways that the solver finds, friendliest first.

    They are cached, since a whole class may have one puzzle.
    """
    return different_ways(*puzzle, rules, use_all, _WAYS_LOOKED_AT)


def _targets(target: int | None, tables: Iterable[int] | None) -> list[int]:
    if target is None:
        chosen = TABLES if tables is None else tables
        return strengths_in(settings.wholes("tables", chosen, 1, TABLES[-1], count=(1, 100)))
    if tables is not None:
        raise SettingError("target fixes the Zombie, so it cannot go with tables.")
    return [settings.whole("target", target, 1, MAX_STRENGTH)]
