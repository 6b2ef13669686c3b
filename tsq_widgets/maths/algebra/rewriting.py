"""Finds one right answer for a key: an expression in a form, a pair of numbers, or the rule of a sequence."""

import itertools
import math
from collections.abc import Iterator, Sequence

import sympy
from sympy.polys.rings import PolyElement

from tsq_widgets.maths.algebra.forms import Form
from tsq_widgets.maths.algebra.polynomials import (
    Algebra,
    Numbers,
    Polynomial,
    as_number,
    refuse_if_hard,
    top_and_bottom,
)
from tsq_widgets.maths.algebra.working import filled_in, letters_in, shown, statement
from tsq_widgets.maths.reading.notation import write
from tsq_widgets.maths.reading.tree import Node

_MOST_TRIES = 12_000
_LARGEST_FACTORISED = 10**12


def rewritten(node: Node, form: Form) -> str | None:
    """Returns the expression in the form, or None if no way is found. Raises ExpressionError past a limit."""
    algebra = Algebra(letters_in([node]))
    value = algebra.value(node)
    if form.advice(node, algebra) is None:
        return shown(node)
    number = as_number(value)
    if form.pattern:
        pattern = Algebra(letters_in([form.pattern]))
        found = [] if number is None else whole_numbers_for(pattern.value(form.pattern) - number, pattern)
        return next((write(filled_in(form.pattern, each)) for each in found), None)
    if form.name != "factorised":
        expression = algebra.in_sympy(value, {})
        return str(statement(sympy.expand(expression) if form.name == "expanded" else expression))
    if number is None:
        for part in top_and_bottom(value):
            refuse_if_hard(part, None)
        return str(statement(sympy.factor(algebra.in_sympy(value, {}))))
    if not (number.is_Integer and 1 < number <= _LARGEST_FACTORISED):
        return None
    return " × ".join(map(str, sympy.factorint(number, multiple=True)))


def whole_numbers_for(gap: Polynomial, algebra: Algebra) -> Iterator[Numbers]:
    """Yields whole numbers for the letters that make `gap` 0. Those with a 0 in them come last."""
    with_zero = []
    for found in _zeros(top_and_bottom(gap)[0]):
        numbers = dict(zip(algebra.letters, map(sympy.Integer, found), strict=True))
        if algebra.at(gap, numbers) is None:
            continue
        if all(found):
            yield numbers
        else:
            with_zero.append(numbers)
    yield from with_zero


def _zeros(gap: PolyElement) -> Iterator[tuple[int, ...]]:
    """Tries small numbers for the letters. One that has no power above 1 is worked out from the rest."""
    terms = [(powers, int(times)) for powers, times in gap.clear_denoms()[1].items()]

    def made(numbers: tuple[int, ...]) -> int:
        return sum(times * math.prod(map(pow, numbers, powers)) for powers, times in terms)

    solved = next((at for at, power in reversed([*enumerate(gap.degrees())]) if power == 1), None)
    count = gap.ring.ngens - (solved is not None)
    side = round(_MOST_TRIES ** (1 / max(count, 1)))
    for tried in sorted(itertools.product(range(side), repeat=count), key=lambda each: max(each, default=0)):
        if solved is None:
            yield from [tried] * (made(tried) == 0)
            continue
        start, after_one = (made((*tried[:solved], each, *tried[solved:])) for each in (0, 1))
        if (step := start - after_one) and start % step == 0 and start // step >= 0:
            yield (*tried[:solved], start // step, *tried[solved:])


def rule_of(terms: Sequence[sympy.Rational]) -> sympy.Expr | None:
    """Returns the polynomial in n that gives the terms from n = 1, if one term is left over to confirm it."""
    n, row, rule = sympy.Symbol("n"), [*terms], sympy.S.Zero
    for power in range(min(len(terms) - 1, 4)):
        rule += row[0] * sympy.prod(n - 1 - each for each in range(power)) / sympy.factorial(power)
        if not any(row := [b - a for a, b in itertools.pairwise(row)]):
            return sympy.expand(rule)
    return None
