"""Works an expression out again under each false rule, the way a child who believes that rule would."""

import contextlib
import functools
import itertools
from collections.abc import Iterator
from typing import NamedTuple

from sympy.polys.rings import PolyElement

from tsq_widgets.maths.algebra.members import factors, is_sum, terms
from tsq_widgets.maths.algebra.polynomials import Algebra, Polynomial, as_number
from tsq_widgets.maths.errors import ExpressionError
from tsq_widgets.maths.reading.tree import Chain, Negative, Node, Power, bare, every_node, plain_value

_MOST_NODES, _MOST_TERMS = 60, 8  # No cause is sought in anything longer.


class FalseResult(NamedTuple):
    """What one false rule makes, with the rectangle that shows the truth."""

    mistake: str
    value: Polynomial
    part: Node  # This is the part that the rule is used on.
    down: list[Polynomial]
    across: list[Polynomial]
    spoilt: tuple[tuple[int, int], ...] = ()  # These areas, as (row, column), are left out or made wrongly.


def false_results(node: Node, algebra: Algebra) -> Iterator[FalseResult]:
    """Yields what the whole expression makes under each rule that changes it, likeliest first."""
    nodes = [*itertools.islice(every_node(node), _MOST_NODES + 1)]
    if len(nodes) > _MOST_NODES or any(_divides_by_a_letter(each, algebra) for each in nodes):
        return
    true = algebra.value(node)
    # A false rule can make something that is past a limit, or that divides by zero.
    with contextlib.suppress(ExpressionError):
        local = [found for part in nodes for found in _of_a_product(part, algebra)]
        for found in [*local, *(each for part in nodes for each in _of_a_sum(part, algebra))]:
            if (value := algebra.value(node, {found.part: found.value})) != true:
                yield found._replace(value=value)
        # A child who believes a rule uses it everywhere, as in (a + 1)² + (b + 1)².
        for mistake in dict.fromkeys(each.mistake for each in local):
            first = {each.part: each for each in reversed(local) if each.mistake == mistake}
            if (
                len(first) > 1
                and (value := algebra.value(node, {part: each.value for part, each in first.items()})) != true
            ):
                yield [*first.values()][-1]._replace(value=value)
    yield from (each for each in _joined(node, true) if each.value != true)


def _divides_by_a_letter(node: Node, algebra: Algebra) -> bool:
    divisors = [link.node for link in node.links if link.sign == "/"] if isinstance(node, Chain) else []
    is_a_quotient = not isinstance(algebra.value(node), PolyElement)
    return is_a_quotient or any(as_number(algebra.value(each)) is None for each in divisors)


def _signed_terms(node: Node, algebra: Algebra) -> list[Polynomial]:
    return [-algebra.value(each) if minus else algebra.value(each) for minus, each in terms(node)]


def _rectangle(node: Node, algebra: Algebra) -> tuple[list[Polynomial], list[Polynomial]] | None:
    """Returns the terms along two sides, if the node is a square or has a bracket to multiply out."""
    if isinstance(node, Power) and plain_value(node.exponent) == 2:
        side = _signed_terms(node.inner, algebra)
        return side, side
    if isinstance(node, Negative) and is_sum(node.inner):
        return [-algebra.ring.one], _signed_terms(node.inner, algebra)
    if not (isinstance(node, Chain) and node.is_product):
        return None
    sums = [link.node for link in node.links if link.sign == "*" and is_sum(link.node)]
    if len(sums) == 1:
        return [algebra.value(node, {sums[0]: algebra.ring.one})], _signed_terms(sums[0], algebra)
    if len(node.links) != 2 or node.links[1].sign != "*":
        return None
    down, across = (_signed_terms(link.node, algebra) for link in node.links)
    return (down, across) if sums or down == across else None


def _of_a_product(node: Node, algebra: Algebra) -> Iterator[FalseResult]:
    sides = _rectangle(node, algebra)
    if (
        not sides
        or len(sides[0]) * len(sides[1]) > _MOST_TERMS + 1
        or as_number(algebra.value(node)) is not None
    ):
        return
    down, across = sides
    found = functools.partial(FalseResult, part=node, down=down, across=across)
    cells = [*itertools.product(range(len(down)), range(len(across)))]
    if len(down) == len(across) > 1:
        mistake = "square-of-sum" if down == across else "half-multiplied"
        corners = tuple((row, column) for row, column in cells if row != column)
        yield found(mistake, sum(a * b for a, b in zip(down, across, strict=True)), spoilt=corners)
        if down == across:  # (n − 3)² also becomes n² − 9.
            yield found(mistake, sum(a * a if a.LC > 0 else -a * a for a in down), spoilt=corners)
    if down == across:
        yield found("square-as-double", 2 * sum(down))
    elif len(down) == 1:
        mistake = "sign-lost" if down[0] == -1 else "half-multiplied"
        yield found(mistake, down[0] * across[0] + sum(across[1:]), spoilt=tuple(cells[1:]))
    for row, column in cells:
        if down[row].LC < 0 or across[column].LC < 0:
            wrong = algebra.value(node) - 2 * down[row] * across[column]
            yield found("sign-lost", wrong, spoilt=((row, column),))


def _of_a_sum(node: Node, algebra: Algebra) -> Iterator[FalseResult]:
    """Yields the sum with one minus sign lost, or with one that reaches only the start of its bracket."""
    if node is not bare(node) or not is_sum(node) or len(terms(node)) > _MOST_TERMS:
        return
    whole, one = algebra.value(node), algebra.ring.one
    for minus, term in terms(node):
        if not minus:
            continue
        sides = (
            ([one], _signed_terms(term, algebra))
            if len(factors(term)) == 1
            else _rectangle(bare(term), algebra)
        )
        down, across = sides if sides and len(sides[0]) == 1 else ([one], [algebra.value(term)])
        lost = range(len(across) > 1, len(across))
        wrong = whole + 2 * down[0] * sum(across[at] for at in lost)
        yield FalseResult("sign-lost", wrong, node, [-down[0]], across, tuple((0, at) for at in lost))


def _joined(node: Node, true: PolyElement) -> Iterator[FalseResult]:
    """Yields the value with two unlike terms made into one, as 2a + 3b becomes 5ab and 3a + 2 becomes 5a."""
    ring = true.ring
    for pair in itertools.combinations(true.terms() if len(true) <= _MOST_TERMS else [], 2):
        (first, a), (second, b) = pair
        if a + b:
            both = [ring.term_new(*each) for each in pair]
            joined = ring.term_new(ring.monomial_mul(first, second), a + b)
            yield FalseResult("unlike-terms", true - sum(both) + joined, node, [], both)
