"""One page of a lesson, as a pupil works on it."""

import dataclasses
from typing import Any

from tsq_widgets.activities.core import feedback
from tsq_widgets.activities.core.feedback import Feedback
from tsq_widgets.activities.core.hint_ladder import HintLadder, rungs_to
from tsq_widgets.activities.lessons import page_views
from tsq_widgets.course import marking, pages
from tsq_widgets.course.pages import Attack, Choose, Count, Find, Guess, Page, Puzzle, Try, Work
from tsq_widgets.course.trials import Tally
from tsq_widgets.course.words import say
from tsq_widgets.games.core.chance import Chance
from tsq_widgets.games.times_square.advice.coaching import Hint
from tsq_widgets.games.times_square.table.pieces import places_of
from tsq_widgets.games.times_square.views import loose_dice
from tsq_widgets.games.zombies_jr.table.town import Square
from tsq_widgets.maths.checking.checker import judge
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.rules import DEFAULT_RULES
from tsq_widgets.questions.pictures.rows import Zombies


class OpenPage:
    """Each way of answering leaves what to say in `told`. It gives no verdict on a page of another kind."""

    def __init__(self, page: Page, chance: Chance) -> None:
        self.page = page
        self.told: Feedback | None = None
        self.solved = False
        self.ladder = HintLadder()
        self.chosen: list[str] = []
        self._tally = Tally(page.trial, chance) if isinstance(page, Try) else None
        self._square: Square | None = None
        self._used: tuple[int, ...] = ()  # places among the dice
        self._hit: tuple[int, ...] = ()
        self._hits = 0

    @property
    def is_puzzle(self) -> bool:
        return isinstance(self.page, Puzzle)

    @property
    def waiting(self) -> bool:
        """A guess comes before finding out, and trying before counting. A puzzle may be skipped."""
        return (isinstance(self.page, Guess) and not self.chosen) or (
            self._tally is not None and not self._tally
        )

    @property
    def dice(self) -> tuple[int, ...]:
        faces = self.page.dice if isinstance(self.page, Attack) else ()
        return tuple(face for at, face in enumerate(faces) if at not in self._used)

    def view(self) -> page_views.PageView:
        page = self.page
        rows = [*([Zombies(page.targets, self._hit)] if isinstance(page, Attack) else []), *page.picture]
        shared: dict[str, Any] = {
            "text": page.text,
            "solved": self.solved,
            "has_hint": isinstance(page, Attack | Count | Work) or bool(getattr(page, "hint", "")),
            "picture": [row.shown() for row in rows],
        }
        match page:
            case Guess():
                return page_views.GuessPage(list(page.choices), self.chosen, **shared)
            case Choose():
                return page_views.ChoosePage(list(page.choices), self.chosen, **shared)
            case Count() | Work():
                return page_views.NumberPage(page.label or getattr(page, "sum", ""), _keys(page), **shared)
            case Find():
                return page_views.FindPage(self._square, **shared)
            case Try() if self._tally is not None:
                return page_views.TryPage(self._tally.view(exact=page.exact), **shared)
            case Attack():
                dice = loose_dice(page.dice, self._used)
                return page_views.AttackPage(dice, page.targets, page.powers, self._hits, **shared)
        return page_views.LookPage(**shared)

    def won_before(self) -> None:
        page, self.solved = self.page, True
        self.told = Feedback("hit", say("won-before", answer=page.answer))
        self.chosen = [page.right] if isinstance(page, Choose) else []
        self._square = page.square if isinstance(page, Find) else None
        self._hit = page.targets if isinstance(page, Attack) else ()

    def choose(self, choice: str) -> Verdict | None:
        page = self.page
        if isinstance(page, Guess) and choice in page.choices:
            self.chosen, self.told = [choice], feedback.news(say("guessed", guess=choice))
        elif isinstance(page, Choose) and choice in page.choices:
            self.chosen = [*dict.fromkeys([*self.chosen, choice])]
            reply = page.replies.get(choice, "")
            return self._mark(choice, choice == page.right, reply, reply or page.hint)
        return None

    def run(self, times: int) -> None:
        if self._tally is not None:
            self._tally.run(times)

    def find(self, square: Square) -> Verdict | None:
        if isinstance(page := self.page, Find):
            self._square, named = square, say("that-square", square=pages.written(square))
            return self._mark(pages.written(square), square == page.square, named, named, page.hint)
        return None

    def give(self, text: str) -> Verdict | None:
        page = self.page
        if isinstance(page, Attack):
            return self._attack(page, text)
        if not isinstance(page, Count | Work):
            return None
        if (given := marking.number_in(text)) is None:
            self.told = feedback.refusal(say("a-number"))
            return None
        slip = page.slips.get(int(given)) if given.is_Integer else None
        if isinstance(page, Count):
            return self._mark(text, given == page.right, page.why, slip or page.hint)
        verdict = marking.verdict_on(page.asked, given)
        said = verdict.message if page.asked.has_blank and not page.label else ""
        why = page.why or page.asked.filled(given)
        self._mark(text, verdict.status == "hit", why, said, slip or page.hint)
        if page.label and verdict.status == "miss":
            # The trouble may be in finding the sum in the words, so no fact or mistake is blamed.
            return dataclasses.replace(verdict, mistake=None, missed_fact=None, worked=(), picture=None)
        if verdict.picture and not slip:
            self.told = feedback.on_answer(verdict)
        return verdict

    def hint(self) -> None:
        self.told = self.ladder.climb(self._rungs) or self.told

    def _rungs(self) -> list[Hint]:
        page = self.page
        own = [Hint(page.hint)] if isinstance(page, Puzzle) and page.hint else []
        if isinstance(page, Attack):
            return own + rungs_to(page.ways(self.dice, self._left(page))[0], page.dice, self._used)
        if isinstance(page, Work) and not own:
            own = [Hint(say("hint.words", sum=page.sum) if page.label else marking.hint_for(page.asked))]
        if isinstance(page, Count | Work):
            return [*own, Hint(say("shown", answer=page.answer, why=page.why).strip())]
        return own

    def _mark(self, text: str, right: bool, why: str, *help_: str) -> Verdict:
        self.solved = right
        said = (
            say("right", why=why).strip()
            if right
            else say("not-yet", hint=" ".join(filter(None, help_)) or say("try-again"))
        )
        self.told = Feedback("hit" if right else "miss", said)
        return Verdict(text=text, dice=None, target=None, status="hit" if right else "miss", message=said)

    def _left(self, page: Attack) -> tuple[int, ...]:
        return tuple(target for target in page.targets if target not in self._hit)

    def _attack(self, page: Attack, text: str) -> Verdict:
        verdict = judge(text, self.dice, self._left(page), DEFAULT_RULES)
        self.told = feedback.on_answer(verdict)
        if verdict.status != "hit" or verdict.target is None:
            return verdict
        if page.use_all and len(verdict.dice_used) < len(page.dice):
            self.told.message = say("every-die", target=verdict.target)
            return verdict
        self._hit += (verdict.target,)
        self._used += places_of(verdict.dice_used, page.dice, self._used)
        self._hits += 1
        self.ladder.start_again()
        if not (left := self._left(page)):
            self.solved = True
            self.told.message = say("all-hit") if len(page.targets) > 1 else verdict.message
        elif self.dice and page.ways(self.dice, left):
            self.told.message = say("go-on")
        else:
            self._hit = self._used = ()
            self.told.message = say("out-of-reach")
        return verdict


def _keys(page: Count | Work) -> str:
    """Those that its sum might call for, so that a key does not give the answer away."""
    shown = f"{page.label or page.wording} {page.answer}"
    return (
        "−" * ("−" in shown)
        + "/" * ("/" in shown or "÷" in shown)
        + "." * ("/" in page.answer or "." in shown)
    )
