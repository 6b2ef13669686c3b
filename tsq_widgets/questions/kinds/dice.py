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
from tsq_widgets.questions.kinds.kind import DiceTray, Kind, QuestionSettings
from tsq_widgets.questions.words import say as old_say


class DiceKind(Kind):
    picked_by = ("dice", "target")
    takes = ("dice", "target", "use_all", "powers", "answer")

    def __init__(self, given: QuestionSettings) -> None:
        super().__init__(given)
        if given.dice is None or given.target is None:
            raise ValueError(say("A dice puzzle needs both dice and a target."))
        self.dice, self.targets, self._use_all = given.dice, given.target, bool(given.use_all)
        if len({*self.targets}) < len(self.targets) or (self._use_all and len(self.targets) > 1):
            raise ValueError(say("Its targets must differ, and use_all takes only one."))
        self.ways = self._found_ways() if given.answer is None else [self._given_way(given.answer)]
        usual = "make.all" if len(self.targets) > 1 else "make.every-die" if self._use_all else "make"
        self.text = given.text or old_say(usual, target=self.targets[0])
        self.answer = ", ".join(f"{way} = {way.target}" for way in self.ways)
        self.maths = ["dice", sorted(self.dice), sorted(self.targets), self._use_all]
        needs_powers = bool({*self.answer} & {*"²√"})
        self.controls = DiceTray(self.dice, self.targets, bool(given.powers) or needs_powers)

    @property
    def lines(self) -> list[str]:
        return [
            self.text,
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
            raise ValueError(
                say(
                    "Its answer, {answer}, does not hit. {cause}",
                    answer=text,
                    cause="" if verdict else verdict.message,
                ).strip()
            )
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
        key = "bad.no-way.all" if self._use_all else "bad.no-way"
        raise ValueError(old_say(key, targets=listed(self.targets), dice=listed(self.dice)))
