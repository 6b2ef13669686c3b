"""An equation in one letter: its answers, and why a line of working does not follow from it."""

import contextlib
import itertools
from collections.abc import Iterator

import sympy
from sympy.polys.rings import PolyElement

from tsq_widgets.art import areas
from tsq_widgets.language.sentences import listed, say, wording
from tsq_widgets.maths.algebra.explaining import Explanation, about, compared, in_letters, named, worked_at
from tsq_widgets.maths.algebra.false_rules import false_results
from tsq_widgets.maths.algebra.polynomials import (
    Algebra,
    Polynomial,
    as_number,
    degree,
    roots,
    top_and_bottom,
)
from tsq_widgets.maths.algebra.working import Statement, letters_in, shown
from tsq_widgets.maths.errors import ExpressionError
from tsq_widgets.maths.reading.notation import show
from tsq_widgets.maths.reading.tree import Letter, Node

_HOW_TO_UNDO = {
    "add": wording("Maybe you added {amount}. To undo adding it, take it away from both sides."),
    "take": wording("Maybe you took away {amount}. To undo taking it away, add it to both sides."),
    "times": wording("Maybe you multiplied by {amount}. To undo that, divide both sides by it."),
    "divide": wording("Maybe you divided by {amount}. To undo that, multiply both sides by it."),
}


class Equation:
    """Raises ExpressionError unless it has one answer, or a second that is negative, as x² = 49 has."""

    def __init__(self, given: Statement) -> None:
        if len(given.sides) != 2 or len(given.letters) != 1:
            raise ExpressionError(say("An equation to solve needs one = and one letter, as in 2x + 3 = 11."))
        self.statement, self.letter, self.algebra = given, given.letters, Algebra(given.letters)
        left, right = map(self.algebra.value, given.sides)
        if left == right:
            raise ExpressionError(say("Every number fits it."))
        self.answers = [each for each in self._roots(left, right) if self.holds(given.sides, each)]
        if not self.answers:
            raise ExpressionError(say("No whole number or fraction fits it."))
        if len(self.answers) > 1 and not self.answers[0] >= 0 > self.answers[1]:
            raise ExpressionError(
                say("It has several answers: {answers}.", answers=listed(map(show, self.answers)))
            )

    def sides_of(self, line: list[Node]) -> list[Node]:
        """A number on its own says what the letter is."""
        return [Letter(None, self.letter), *line] if len(line) == 1 else line

    def holds(self, sides: list[Node], number: sympy.Rational) -> bool:
        made = {self.value_at(side, number) for side in sides}
        return len(made) == 1 and None not in made

    def value_at(self, side: Node, number: sympy.Rational) -> sympy.Rational | None:
        return self.algebra.at(self.algebra.value(side), {self.letter: number})

    def tempting(self) -> tuple[str, ...]:
        """Returns the mistakes that it gives a pupil the chance to make."""
        return ("wrong-inverse",) if any(self._wrong_inverses(self.statement.sides)) else ()

    def explain(self, wrong: list[Node], before: list[Node]) -> Explanation:
        """Returns why a line is wrong. `before` is the last right line that has the letter."""
        left, right = next(
            pair for pair in itertools.pairwise(wrong) if not self.holds([*pair], self.answers[0])
        )
        if not letters_in([left, right]):
            return Explanation(
                [say("{left} is not the same as {right}.", left=shown(left), right=shown(right))]
            )
        found = self._roots(self.algebra.value(left), self.algebra.value(right))
        if not (found := [each for each in found if each not in self.answers]):
            return Explanation(
                [say("It does not have the same answer as {equation}.", equation=self.statement)]
            )
        tried = self._tried(found[0])
        for number, cause in self._causes(before, in_one_leap=isinstance(left, Letter)):
            if number == found[0]:
                return cause._replace(sentences=[*cause.sentences, *tried.sentences])
        return tried

    def _roots(self, left: Polynomial, right: Polynomial) -> list[sympy.Rational]:
        return roots(top_and_bottom(self.algebra.apply("-", left, right))[0])

    def _tried(self, number: sympy.Rational) -> Explanation:
        left, right = sorted(self.statement.sides, key=lambda side: not letters_in([side]))
        numbers, made = {self.letter: number}, [self.value_at(side, number) for side in (left, right)]
        if None in made:
            return Explanation([say("Try {numbers}. That would divide by 0.", numbers=named(numbers))])
        first, second = map(show, made)
        blanks = {"numbers": named(numbers), "left": shown(left), "right": shown(right), "made": first}
        sentence = (
            # Translators: `numbers` is such as x = 4. `left` and `right` are the sides of an equation.
            say("Try {numbers}. {left} makes {made}, but {right} makes {other}.", **blanks, other=second)
            if letters_in([right])
            else say("Try {numbers}. {left} makes {made}, not {right}.", **blanks)
        )
        other = worked_at(right, numbers, second) if letters_in([right]) else worked_at(left, numbers, first)
        true = worked_at(left, numbers, first) if letters_in([right]) else str(self.statement)
        return Explanation([sentence], compared(true, other))

    def _causes(
        self, before: list[Node], *, in_one_leap: bool
    ) -> Iterator[tuple[sympy.Rational, Explanation]]:
        """Yields the answer that each false rule leads to."""
        yield from self._wrong_inverses(before)
        # One number could come from so many slips in a bracket that it is evidence for none of them.
        for side, other in [] if in_one_leap else itertools.permutations(before[:2]):
            for cause in false_results(side, self.algebra):
                with contextlib.suppress(ExpressionError):
                    for number in self._roots(cause.value, self.algebra.value(other)):
                        sentence, picture = about(cause)
                        yield number, Explanation([sentence], picture, cause.mistake)

    def _wrong_inverses(self, sides: list[Node]) -> Iterator[tuple[sympy.Rational, Explanation]]:
        values = [self.algebra.value(side) for side in sides[:2]]
        if not all(isinstance(each, PolyElement) and degree(each) < 2 for each in values):
            return
        left, right = sorted(values, key=lambda each: as_number(each) is not None)
        unknown, ring = self.algebra.ring.gens[0], self.algebra.ring
        (a, b), (c, d) = ((each.coeff(unknown), each.coeff(1)) for each in (left, right))

        def cause(how: str, amount: PolyElement, *steps: str) -> Explanation:
            picture = areas.balance(
                in_letters(left), in_letters(right), (f"{in_letters(left)} = {in_letters(right)}", *steps)
            )
            return Explanation([_HOW_TO_UNDO[how](amount=in_letters(amount))], picture, "wrong-inverse")

        if b and a != c:
            step = f"{in_letters(left - b)} = {in_letters(right, ring(-b))}"
            yield sympy.QQ.to_sympy((d + b) / (a - c)), cause("add" if b > 0 else "take", ring(abs(b)), step)
        if a > 0 and a != 1 and not c and 1 in (a.numerator, a.denominator):
            how, amount, sign = ("times", a, "÷") if a > 1 else ("divide", 1 / a, "×")
            step = f"{self.letter} = {in_letters(ring(d - b))} {sign} {amount}"
            yield sympy.QQ.to_sympy((d - b) * a), cause(how, ring(amount), step)
