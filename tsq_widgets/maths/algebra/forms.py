"""Decides whether an answer is written in the form that was asked for. Its value is another question."""

import functools
import math
from typing import NamedTuple

import sympy

from tsq_widgets.language.sentences import say
from tsq_widgets.maths.algebra import patterns
from tsq_widgets.maths.algebra.members import Member, factors, is_sum, terms
from tsq_widgets.maths.algebra.polynomials import (
    Algebra,
    as_number,
    degree,
    factors_of,
    refuse_if_hard,
    top_and_bottom,
)
from tsq_widgets.maths.algebra.working import Maths, letters_in, shown, statement
from tsq_widgets.maths.errors import ExpressionError
from tsq_widgets.maths.reading.tree import Letter, Negative, Node, Number, Power, bare, every_node, numbers
from tsq_widgets.storage import settings

NAMES = ("any", "expanded", "factorised", "simplest")


class Form(NamedTuple):
    name: str  # This is one of NAMES, or the pattern as a textbook would write it.
    pattern: Node | None = None

    def advice(self, node: Node, algebra: Algebra) -> str | None:
        """Returns what is left to do, or None if the expression is in this form."""
        if self.pattern is not None:
            fits = next(patterns.matches(self.pattern, node, algebra, {}), None) is not None
            # Translators: The pattern is a form in algebra, such as a² − b².
            return None if fits else say("Write it like {pattern}.", pattern=self.name)
        if self.name == "factorised":
            return _to_factorise(node, algebra)
        if self.name == "simplest":
            return _to_simplify(node, algebra)
        return say("Multiply out the brackets.") if self.name == "expanded" and _has_brackets(node) else None


ANY = Form("any")


def form_called(given: object) -> Form:
    """Raises SettingError unless it is a form's name or a pattern."""
    if given is None or (isinstance(given, str) and given in NAMES):
        return Form(given or "any")
    if isinstance(given, str | sympy.Basic) and (found := _pattern(given)):
        return found
    allowed = f"{', '.join(map(repr, NAMES))}, or a short pattern such as 'a² - b²'"
    raise settings.refuse("form", allowed, given)


@functools.lru_cache(maxsize=64)
def _pattern(given: Maths) -> Form | None:
    try:
        (node, *others), letters, _ = statement(given)
    except ExpressionError:
        return None
    is_short = sum(isinstance(each, Number) for each in every_node(node)) <= patterns.MAX_PATTERN
    return Form(shown(node), node) if letters and is_short and not others else None


def _base(node: Node) -> Node:
    while isinstance(node := bare(node), Negative | Power):
        node = node.inner
    return node


def _all_factors(node: Node, divides: bool = False) -> list[Member]:
    """Returns the numbers, letters and sums that are multiplied, without their signs and powers."""
    found = []
    for undone, factor in factors(node, divides):
        base = _base(factor)
        found += _all_factors(base, undone) if len(factors(base)) > 1 else [Member(undone, base)]
    return found


def _has_brackets(node: Node) -> bool:
    """Returns whether there is anything to multiply out. A divisor cannot be."""
    above = [each.node for term in terms(node) for each in factors(term.node) if not each.undone]
    return any(not isinstance(_base(each), Number) and letters_in([each]) for each in above)


def _to_collect(node: Node, algebra: Algebra) -> str | None:
    """Returns what stops an expression from being a sum of unlike terms, each as short as it can be."""
    if _has_brackets(node):
        return say("Multiply out the brackets.")
    found = terms(node)
    values = [top_and_bottom(algebra.value(term.node)) for term in found]
    shapes = {(top.monic(), bottom.monic()) for top, bottom in values if top}
    if len(found) > max(len(shapes), 1):
        # Translators: It asks the pupil to finish a calculation.
        return say("Collect the like terms.") if letters_in([node]) else say("Work it out.")
    untidy = next((term.node for term in found if not _is_tidy(term.node, algebra)), None)
    return say("{term} can be written more simply.", term=shown(untidy)) if untidy else None


def _is_tidy(term: Node, algebra: Algebra) -> bool:
    """Returns whether a term has each letter once, and at most one number or one fraction in lowest terms."""
    found = factors(term)
    unknowns = [_base(each.node) for each in found if letters_in([each.node])]
    known = [each for each in found if not letters_in([each.node])]
    if any(isinstance(each, Letter) for each in unknowns) and not algebra.value(term):
        return False
    if len({shown(each) for each in unknowns}) < len(unknowns) or len({each.undone for each in known}) < len(
        known
    ):
        return False
    if any(
        len([*numbers(each.node)]) > 1 or not isinstance(terms(each.node)[0].node, Number) for each in known
    ):
        return False
    sizes = [as_number(algebra.value(each.node)) or sympy.S.Zero for each in known]
    if any(each.undone and abs(size) == 1 for each, size in zip(known, sizes, strict=True)):
        return False
    return len(sizes) < 2 or (all(each.is_Integer for each in sizes) and math.gcd(*map(int, sizes)) == 1)


def _to_simplify(node: Node, algebra: Algebra) -> str | None:
    found = factors(terms(node)[0].node) if not is_sum(node) else []
    sums = [each.node for each in _all_factors(node) if is_sum(each.node)]
    if not (sums and any(each.undone for each in found)):
        return _to_collect(node, algebra)
    # One fraction, such as (n + 1)/2, is as simple as its terms would be, if nothing cancels.
    top, bottom = (
        top_and_bottom(math.prod(algebra.value(each.node) for each in found if each.undone == below))[0]
        for below in (False, True)
    )
    for each in (top, bottom):
        refuse_if_hard(each, None)
    if degree(top.gcd(bottom)) or sympy.QQ.gcd(top.content(), bottom.content()) != 1:
        # Translators: These are the numerator and the denominator of a fraction.
        return say("The top and the bottom have a factor that cancels.")
    return next(filter(None, (_to_collect(each, algebra) for each in sums)), None)


def _to_factorise(node: Node, algebra: Algebra) -> str | None:
    found = [each.node for each in _all_factors(node)]
    if not letters_in([node]):
        is_done = all(isinstance(each, Number) and sympy.isprime(_whole(each, algebra)) for each in found)
        return None if is_done else say("Write it as prime numbers that are multiplied.")
    is_whole = all(each.denominator == 1 for each in top_and_bottom(algebra.value(node))[0].values())
    for factor in filter(is_sum, found):
        value, bottom = top_and_bottom(algebra.value(factor))
        has_a_number = value.content().numerator != 1 or (is_whole and value.content() != 1)
        if (
            has_a_number
            or not bottom.is_ground
            or (degree(value) > 1 and sum(n for _, n in factors_of(value)) > 1)
        ):
            return (
                say("Write it as factors that are multiplied, with brackets.")
                if factor is bare(node)
                else say("{factor} can be factorised too.", factor=shown(factor))
            )
        if advice := _to_collect(factor, algebra):
            return advice
    return None


def _whole(node: Node, algebra: Algebra) -> int:
    number = as_number(algebra.value(node))
    return int(number) if number is not None and number.is_Integer else 0
