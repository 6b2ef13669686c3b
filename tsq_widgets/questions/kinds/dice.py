"""A dice puzzle: hit one Zombie, or share the dice between several."""

import dataclasses

import sympy

from tsq_widgets.games.times_square.advice.coaching import Hint
from tsq_widgets.games.times_square.table.pieces import places_of
from tsq_widgets.language.sentences import listed, say
from tsq_widgets.maths.algebra.working import Maths
from tsq_widgets.maths.checking.checker import judge
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.rules import DEFAULT_RULES, Rules
from tsq_widgets.maths.solving import hinting
from tsq_widgets.maths.solving.solver import Solution, most_hits, solve
from tsq_widgets.questions.kinds.kind import DiceTray, Kind, QuestionSettings, does_not_hit


class DiceKind(Kind):
    picked_by = ("dice", "target")
    takes = ("dice", "target", "use_all", "powers", "answer")

    def __init__(self, given: QuestionSettings) -> None:
        super().__init__(given)
        if given.dice is None or given.target is None:
            raise ValueError(say("A dice puzzle needs both dice and a target."))
        self.dice, self.targets, self._use_all = given.dice, given.target, bool(given.use_all)
        if len({*self.targets}) < len(self.targets) or (self._use_all and len(self.targets) > 1):
            # Translators: use_all is the name of a setting, and stays as it is.
            raise ValueError(say("Its targets must differ, and use_all takes only one."))
        self.ways = self._found_ways() if given.answer is None else [self._given_way(given.answer)]
        self.text = given.text or self._asking()
        self.answer = ", ".join(f"{way} = {way.target}" for way in self.ways)
        self.maths = ["dice", sorted(self.dice), sorted(self.targets), self._use_all]
        needs_powers = bool({*self.answer} & {*"²√"})
        self.controls = DiceTray(self.dice, self.targets, bool(given.powers) or needs_powers)

    def _asking(self) -> str:
        if len(self.targets) > 1:
            # Translators: The pupil uses some of the dice on each of several Zombies.
            return say("Share your dice to hit them all.")
        if self._use_all:
            return say("Make {target} with all of your dice.", target=self.targets[0])
        return say("Make {target} with your dice.", target=self.targets[0])

    @property
    def lines(self) -> list[str]:
        return [
            self.text,
            # Translators: Each blank is a list of numbers.
            say("Dice: {dice}. To hit: {targets}.", dice=listed(self.dice), targets=listed(self.targets)),
        ]

    def check_sympy(self, answer: sympy.Basic) -> Verdict:
        return self.check(answer)

    def check(self, text: Maths) -> Verdict:
        verdict = judge(text, self.dice, self.targets, DEFAULT_RULES)
        if verdict and self._use_all and len(verdict.dice_used) < len(self.dice):
            message = say("That makes {target}! Now can you make it with every die?", target=verdict.target)
            return dataclasses.replace(verdict, status="miss", reason="wrong-form", message=message)
        return verdict

    def hints(self) -> list[Hint]:
        """Each hint points at dice by their places among this question's own."""
        rungs = hinting.ladder(self.ways[0], self.dice)
        return [
            *super().hints(),
            *(Hint(each.text, dice=places_of(each.dice, self.dice, ())) for each in rungs),
        ]

    def _given_way(self, text: str) -> Solution:
        verdict = self.check(text)
        if not verdict or verdict.target is None or len(self.targets) > 1:
            raise does_not_hit(text, "" if verdict else verdict.message)
        return Solution(
            verdict.target, verdict.dice_used, verdict.reading.removesuffix(f" = {verdict.target}")
        )

    def _found_ways(self) -> list[Solution]:
        """Returns a way to each target, on separate dice, and with no powers if that can be done."""
        for rules in (Rules(powers=False), DEFAULT_RULES):
            if self._use_all:
                ways = [*filter(None, [solve(self.dice, self.targets[0], rules, use_all=True)])]
            else:
                ways = most_hits(self.dice, self.targets, rules)
            if len(ways) == len(self.targets):
                return ways
        blanks = {"targets": listed(self.targets), "dice": listed(self.dice)}
        raise ValueError(
            say("I found no way to make {targets} with all of {dice}.", **blanks)
            if self._use_all
            else say("I found no way to make {targets} with {dice}.", **blanks)
        )
