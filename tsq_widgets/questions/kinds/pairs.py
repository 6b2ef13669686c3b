"""An equation with two unknowns, such as ? + ? = 10. Any pair of numbers that fits it is right."""

import dataclasses
import itertools
import re

import sympy

from tsq_widgets.games.times_square.advice.coaching import Hint
from tsq_widgets.language.sentences import joined, plural, say
from tsq_widgets.maths.algebra.patterns import matches
from tsq_widgets.maths.algebra.polynomials import Algebra, Numbers, as_number
from tsq_widgets.maths.algebra.rewriting import whole_numbers_for
from tsq_widgets.maths.algebra.working import Lines, Maths, filled_in, letters_in, readings, statement
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.checking.with_letters import plain_number
from tsq_widgets.maths.errors import ExpressionError
from tsq_widgets.maths.reading.notation import show, write
from tsq_widgets.maths.reading.tokens import MAX_CHARACTERS
from tsq_widgets.maths.reading.tree import Letter, Node
from tsq_widgets.questions.kinds.facts import unequal
from tsq_widgets.questions.kinds.kind import (
    Keypad,
    LettersKind,
    QuestionSettings,
    hit,
    label_for,
    miss,
    showing,
    unreadable,
)
from tsq_widgets.questions.reading.sums import BLANK


class PairsKind(LettersKind):
    picked_by = ("pairs",)
    takes = ("pairs", "how_many", "answer")

    def __init__(self, given: QuestionSettings) -> None:
        super().__init__(given)
        asked, blanks = given.pairs, 0
        if isinstance(asked, str):
            names = itertools.cycle("ab")
            asked, blanks = BLANK.subn(lambda _: f" {next(names)} ", asked)
        equation = statement(asked)
        if len(equation.sides) != 2 or len(equation.letters) != 2 or blanks not in (0, 2):
            raise ValueError(say("Pairs need one = and two unknowns, as in ? + ? = 10 or 2a + b = 10."))
        self._sides, self._letters, self._count = equation.sides, equation.letters, given.how_many or 1
        # Numbers that are given with no letters go in the order that the pupil sees.
        self._order = "".join(sorted(equation.letters, key=str(equation).index))
        self._names = "" if blanks else self._order
        shown = re.sub("[ab]", "?", str(equation)) if blanks else str(equation)
        usual = plural(
            "Find a pair of numbers that fits {equation}.",
            "Find {count} different pairs of numbers that fit {equation}.",
            self._count,
            equation=shown,
        )
        self.text = showing(given.text, shown) if given.text else usual
        self.maths = ["pairs", shown, self._count]
        self.controls = Keypad(
            label_for(shown), f"{self._names}{'=' * (not blanks)}−.,{';' * (self._count > 1)}"
        )
        if given.answer is not None:
            self._confirm(given.answer)
        self.answer = str(given.answer or self._some_pairs())

    def _some_pairs(self) -> str:
        algebra = Algebra(self._letters)
        gap = algebra.apply("-", *map(algebra.value, self._sides))
        found = [*itertools.islice(whole_numbers_for(gap, algebra), self._count)]
        if len(found) < self._count:
            raise ValueError(
                say("I found too few pairs of small whole numbers that fit it. Give its answer.")
            )
        return "; ".join(map(self._pair, found))

    def _pair(self, numbers: Numbers) -> str:
        return ", ".join(f"{each} = " * bool(self._names) + show(numbers[each]) for each in self._order)

    def check_sympy(self, answer: sympy.Basic) -> Verdict:
        if isinstance(answer, sympy.Tuple):
            return self.check(", ".join(str(each) for each in answer if each.is_Number))
        return self.check(answer)

    def check(self, text: Maths) -> Verdict:
        typed, algebra = text if isinstance(text, str) else "", Algebra(self._letters)
        try:
            ways = readings(_parted(text) if isinstance(text, str) else text, self._letters)
            found = [pairs for lines in ways if (pairs := self._pairs_in(lines, algebra))]
            verdicts = [self._on_pairs(typed, pairs, algebra) for pairs in found]
        except ExpressionError as error:
            return unreadable(typed, str(error) if error.reason == "too-big" else self._how(), error.reason)
        return max(verdicts, key=bool, default=unreadable(typed, self._how(), "missing-number"))

    def _how(self) -> str:
        return say(
            "Give two numbers for each pair, like this: {example}",
            example=self._pair(dict(zip(self._order, map(sympy.Integer, (1, 2)), strict=True))),
        )

    def _pairs_in(self, lines: Lines, algebra: Algebra) -> list[Numbers] | None:
        """Reads `3, 7`, `b = 7, a = 3`, or the equation with its numbers in. Returns None otherwise."""
        pairs: list[Numbers] = []
        for line in lines:
            if not pairs or len(pairs[-1]) == 2:
                pairs.append({})
            name = next((each.text for each in line if isinstance(each, Letter)), None)
            sums = [each for each in line if not isinstance(each, Letter)]
            if len(sums) == 1 and (number := plain_number(sums[0], algebra)) is not None:
                name = name or next(each for each in self._order if each not in pairs[-1])
                found = {} if name in pairs[-1] else {name: number}
            else:
                found = {} if pairs[-1] or letters_in(line) else self._filled_in(line, algebra)
            if not found:
                return None
            pairs[-1] |= found
        return pairs if len(pairs[-1]) == 2 else None

    def _filled_in(self, line: list[Node], algebra: Algebra) -> Numbers:
        """The pupil may write the whole equation, or only the side that has both unknowns."""
        ways = (
            both
            for left, right in itertools.permutations(line[:2], 2)
            for first in matches(self._sides[0], left, algebra, {})
            for both in matches(self._sides[1], right, algebra, first)
        )
        is_true = all(algebra.value(each) == algebra.value(line[0]) for each in line)
        pairings = itertools.product(self._sides, line if is_true else [])
        halves = (each for side, node in pairings for each in matches(side, node, algebra, {}))
        found = next((each for each in itertools.chain(ways, halves) if len(each) == 2), {})
        return {letter: as_number(each) for letter, each in found.items()}

    def _on_pairs(self, text: str, pairs: list[Numbers], algebra: Algebra) -> Verdict:
        reading = "; ".join(map(self._pair, pairs))
        text, fits = text or reading, dict[str, None]()
        for numbers in pairs:
            made = [algebra.at(algebra.value(side), numbers) for side in self._sides]
            sums = [write(filled_in(side, numbers)) for side in self._sides]
            if None in made or made[0] != made[1]:
                left, right = sorted(
                    zip(sums, map(show, made), strict=True), key=lambda side: side[0] == side[1]
                )
                values = [] if None in made else [left[1]] if right[0] == right[1] else [left[1], right[1]]
                why = unequal(left[0], right[0], *values)
                return dataclasses.replace(miss(text, why), reason="off-target", reading=reading)
            fits[" = ".join(sums)] = None
        if len(fits) < self._count:
            # Translators: A pair of numbers fits if it makes an equation true.
            so_far = plural("That pair fits!", "Those {count} pairs fit!", len(fits))
            wanted = plural(
                "Now give {count} different pairs together.",
                "Now give {count} different pairs together.",
                self._count,
            )
            message = joined([so_far, wanted])
            return dataclasses.replace(miss(text), reason="wrong-form", message=message, reading=reading)
        return dataclasses.replace(hit(text, ", ".join(fits)), reading=reading)

    def hints(self) -> list[Hint]:
        first = super().hints() or [Hint(say("Choose one number yourself. What must the other one be?"))]
        return [*first, Hint(say("One answer is {answer}.", answer=self.answer))]


def _parted(text: str) -> str:
    """Returns the text with a comma where only a space parts two numbers, and no brackets round a pair."""
    if len(text) > MAX_CHARACTERS:
        return text
    return re.sub(r"(?i)(?<=\d) +(?=\d|[a-z] ?=)", ", ", re.sub(r"\(([^(),]+,[^(),]+)\)", r";\1;", text))
