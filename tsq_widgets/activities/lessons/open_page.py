"""One page of a lesson, as a pupil works on it."""

from collections.abc import Sequence
from typing import Any

from tsq_widgets.activities.core import feedback
from tsq_widgets.activities.core.feedback import Feedback
from tsq_widgets.activities.core.hint_ladder import HintLadder
from tsq_widgets.activities.core.question_help import picture_of
from tsq_widgets.activities.lessons import page_views
from tsq_widgets.activities.lessons.page_views import PageView
from tsq_widgets.course.page_sets import AnyPage
from tsq_widgets.course.pages import Page
from tsq_widgets.course.trials import TrialRun
from tsq_widgets.games.core.chance import Chance
from tsq_widgets.games.times_square.advice.coaching import Hint
from tsq_widgets.games.times_square.table.pieces import places_of
from tsq_widgets.games.times_square.views import loose_dice
from tsq_widgets.games.zombies_jr.table.town import Square
from tsq_widgets.language.sentences import say
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.strategies import Knowledge
from tsq_widgets.questions.kinds.kind import Buttons, DiceTray, Keypad, TownSquares
from tsq_widgets.questions.kinds.square import coordinates
from tsq_widgets.questions.pictures.rows import AnyRow, ZombiesRow
from tsq_widgets.questions.question import Guess, Question
from tsq_widgets.storage.errors import SettingError


class OpenPage:
    """A page to look at. Each way of working on a page leaves what to say in `told`."""

    is_puzzle = False  # A puzzle wins a star.
    waiting = False  # The pupil must do something here before they go on.
    dice: tuple[int, ...] = ()  # that are left to use

    def __init__(self, page: AnyPage) -> None:
        self.page = page
        self.told: Feedback | None = None
        self.solved = False
        self.ladder = HintLadder()

    def view(self) -> PageView:
        return page_views.LookPage(**self._shared())

    def give(self, text: str) -> Verdict | None:
        """Returns the verdict to record, if there is one."""
        return None

    def hint(self, knowledge: Knowledge) -> None:
        self.told = self.ladder.climb(lambda: self._hints(knowledge)) or self.told

    def _hints(self, knowledge: Knowledge) -> list[Hint]:
        return []

    def _shared(self, *first: AnyRow, has_hint: bool = False) -> dict[str, Any]:
        picture = [row.shown() for row in (*first, *self.page.picture)]
        if not (picture or self.solved) and (hint := self.ladder.reached) and (drawn := picture_of(hint)):
            picture = [drawn]
        return {"text": self.page.text, "solved": self.solved, "has_hint": has_hint, "picture": picture}


class OpenTrial(OpenPage):
    def __init__(self, page: Page, chance: Chance) -> None:
        super().__init__(page)
        assert page.settings.trial
        self._tally, self._exact, self.waiting = (
            TrialRun(page.settings.trial, chance),
            page.settings.exact,
            True,
        )

    def run(self, times: int) -> None:
        self._tally.run(times)
        self.waiting = False

    def view(self) -> PageView:
        return page_views.TryPage(self._tally.view(exact=self._exact), **self._shared())


class OpenGuess(OpenPage):
    def __init__(self, guess: Guess) -> None:
        super().__init__(guess)
        self.choices, self.waiting = list(guess.settings.choices or ()), True
        self.chosen: str | None = None

    def give(self, text: str) -> None:
        if text in self.choices:
            self.chosen, self.waiting = _as_offered(text, self.choices), False
            self.told = feedback.news(say("Your guess: {guess}. Let's find out!", guess=self.chosen))

    def view(self) -> PageView:
        return page_views.GuessPage(self.choices, [self.chosen] if self.chosen else [], **self._shared())


class OpenPuzzle(OpenPage):
    """A question that is answered with a keypad, with buttons, or on the town's squares."""

    is_puzzle = True

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self.question = question
        self._given: list[str] = []
        self._square: Square | None = None

    def won_before(self) -> None:
        self.solved, self._given = True, [self.question.answer]
        self.told = Feedback(
            "hit", say("You won this star already. One answer is {answer}.", answer=self.question.answer)
        )
        if isinstance(controls := self.question.kind.controls, TownSquares):
            self._square = controls.right

    def give(self, text: str) -> Verdict | None:
        verdict = self.question.check(text)
        self.solved, self.told = bool(verdict), feedback.on_question(verdict)
        if verdict.status == "unreadable":
            return None
        self._given = [*dict.fromkeys([*self._given, verdict.text])]
        return verdict

    def tap(self, square: Square) -> Verdict | None:
        if not isinstance(self.question.kind.controls, TownSquares):
            return None
        self._square = square
        return self.give(coordinates(square))

    def _hints(self, knowledge: Knowledge) -> list[Hint]:
        return self.question.kind.hints_for(knowledge)

    def view(self) -> PageView:
        has_hint = bool(self.question.settings.hint)
        match self.question.kind.controls:
            case Buttons(choices):
                chosen = [_as_offered(each, choices) for each in self._given]
                return page_views.ChoosePage([*choices], chosen, **self._shared(has_hint=has_hint))
            case Keypad(label, keys):
                return page_views.NumberPage(label, keys, **self._shared(has_hint=True))
        return page_views.FindPage(self._square, **self._shared(has_hint=has_hint))


class OpenDicePuzzle(OpenPuzzle):
    """After each hit, the dice and the Zombies that are left make a smaller question."""

    def __init__(self, question: Question, tray: DiceTray) -> None:
        super().__init__(question)
        self._tray, self._hits = tray, 0
        self._start_again()

    def _start_again(self) -> None:
        self._left, self.dice = self.question, self._tray.dice
        self._used: tuple[int, ...] = ()  # places among the dice
        self._hit: tuple[int, ...] = ()

    def won_before(self) -> None:
        super().won_before()
        self._hit = self._tray.targets

    def give(self, text: str) -> Verdict:
        verdict = self._left.check(text)
        self.told = feedback.on_answer(verdict)
        if verdict and verdict.target is not None:
            self._hit, self._hits = (*self._hit, verdict.target), self._hits + 1
            self._used += places_of(verdict.dice_used, self._tray.dice, self._used)
            self.dice = tuple(self._tray.dice[at] for at in self._unused)
            self.ladder.start_again()
            self.told.message = self._after_a_hit() or self.told.message
        return verdict

    @property
    def _unused(self) -> list[int]:
        return [at for at in range(len(self._tray.dice)) if at not in self._used]

    def _after_a_hit(self) -> str | None:
        if not (targets := [each for each in self._tray.targets if each not in self._hit]):
            self.solved = True
            return say("Hit! You shared your dice, and hit them all.") if len(self._hit) > 1 else None
        try:
            self._left = Question(dice=self.dice, target=targets).numbered(1)
        except SettingError:
            self._start_again()
            return say("That hits! But then the dice left can't hit the rest. Try sharing them another way.")
        return say("Hit! Now use the dice that are left.")

    def _hints(self, knowledge: Knowledge) -> list[Hint]:
        # The author's hint is about the whole puzzle, so it leads the hints on what is left too.
        own = self.question.settings.hint
        first = [Hint(own)] if own and self._left is not self.question else []
        rungs = [*first, *self._left.hints()]
        return [each._replace(dice=tuple(self._unused[at] for at in each.dice)) for each in rungs]

    def view(self) -> PageView:
        dice, targets, powers = self._tray
        shared = self._shared(ZombiesRow(targets, self._hit), has_hint=True)
        return page_views.AttackPage(loose_dice(dice, self._used), targets, powers, self._hits, **shared)


def _as_offered(english: str, choices: Sequence[str]) -> str:
    """Returns the choice itself, which may be a sentence."""
    return next((each for each in choices if each == english), english)


def opened(page: AnyPage, chance: Chance) -> OpenPage:
    if isinstance(page, Page):
        return OpenTrial(page, chance) if page.settings.trial else OpenPage(page)
    if isinstance(page, Guess):
        return OpenGuess(page)
    controls = page.kind.controls
    return OpenDicePuzzle(page, controls) if isinstance(controls, DiceTray) else OpenPuzzle(page)
