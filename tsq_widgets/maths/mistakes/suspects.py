"""Works a sum out again under each kind of mistake, to see what value each would give."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import sympy

from tsq_widgets.maths.errors import ExpressionError
from tsq_widgets.maths.mistakes.false_rules import Rework
from tsq_widgets.maths.mistakes.kinds import MISTAKES, Mistake
from tsq_widgets.maths.reading.notation import write
from tsq_widgets.maths.reading.parser import parse
from tsq_widgets.maths.reading.steps import Side
from tsq_widgets.maths.reading.tokens import TokenKind, tokenize
from tsq_widgets.maths.reading.tree import Node, numbers
from tsq_widgets.maths.reading.working import value_of
from tsq_widgets.maths.values.surds import Value, rationals

# Beyond these limits, a sum can go wrong in too many ways to try, and a match could be chance.
MOST_TOKENS = 32
MOST_ROOTS = 3
LARGEST = 10**6


class Suspect(NamedTuple):
    mistake: Mistake
    rework: Rework
    made: sympy.Rational


def suspects(sum_: Side, wanted: Sequence[Value | None]) -> Iterator[Suspect]:
    """Yields the mistakes that would give one of these values, ordered by kind and then as in `wanted`."""
    node = _reparsed(sum_)
    for mistake in MISTAKES if node else ():
        found = [each for each in _results_under(mistake, node, sum_.value) if each.made in wanted]
        yield from sorted(found, key=lambda each: wanted.index(each.made))


def avoided(sum_: Side) -> list[str]:
    """Returns the codes of the mistakes that would have spoilt this sum, which the pupil got right."""
    node = _reparsed(sum_) if sum_.working else None
    return [each.code for each in MISTAKES if any(map(_tempting, _results_under(each, node, sum_.value)))]


def _tempting(suspect: Suspect) -> bool:
    """Returns whether a child might really have given this wrong result.

    Few children settle on a negative or a fraction. `swapped` is the exception, because a child who writes 12
    − 3 has avoided writing 3 − 12.
    """
    return suspect.mistake.code == "swapped" or bool(suspect.made.is_Integer and suspect.made >= 0)


def _results_under(mistake: Mistake, node: Node | None, value: Value | None) -> Iterator[Suspect]:
    for rework in mistake.rework(node) if node else ():
        if isinstance(made := value_of(rework.sum), sympy.Rational) and made != value:
            yield Suspect(mistake, rework, made)


def _reparsed(sum_: Side) -> Node | None:
    """Returns the sum parsed again from its own text, or None if it is beyond the limits.

    Parsing it again makes a number that was carried from the step before look like any other.
    """
    values = [*(each.value for each in numbers(sum_.node)), *(each.result for each in sum_.working)]
    if any(max(abs(part.p), part.q) > LARGEST for each in values if each for part in rationals(each)):
        return None
    try:
        tokens = tokenize(write(sum_.node))
        too_long = (
            len(tokens) > MOST_TOKENS or sum(token.kind is TokenKind.ROOT for token in tokens) > MOST_ROOTS
        )
        return None if too_long or any(" " in each.text for each in numbers(sum_.node)) else parse(tokens)
    except ExpressionError:
        return None
