"""Matches an answer to a pattern such as a² − b², whose letters stand for any numbers or expressions."""

import functools
import itertools
from collections.abc import Iterator

from tsq_widgets.maths.algebra.members import Member, factors, is_sum, terms
from tsq_widgets.maths.algebra.polynomials import Algebra, Polynomial
from tsq_widgets.maths.reading.tree import Chain, Letter, Negative, Node, Number, Power, Root, bare

MAX_PATTERN = 10  # This counts a pattern's letters and numbers.
_MOST_MEMBERS = 6  # A longer sum or product has too many orders to try.

Meanings = dict[str, Polynomial]


def matches(pattern: Node, node: Node, algebra: Algebra, known: Meanings) -> Iterator[Meanings]:
    """Yields what the pattern's letters could stand for. Terms and factors may come in any order."""
    pattern, node = bare(pattern), bare(node)
    match pattern:
        case Letter():
            yield from _meaning(pattern, algebra.value(node), known)
        case Number():
            yield from [known] if isinstance(node, Number) and node.value == pattern.value else []
        case Root() if isinstance(node, Root):
            yield from matches(pattern.inner, node.inner, algebra, known)
        case Power() if isinstance(node, Power):
            for each in matches(pattern.exponent, node.exponent, algebra, known):
                yield from matches(pattern.inner, node.inner, algebra, each)
        case Chain() | Negative():
            adds = is_sum(pattern) or terms(pattern)[0].undone
            wanted, given = (terms(each) if adds else factors(each) for each in (pattern, node))
            # Whatever is fixed is matched first, and the letters share out what is left.
            wanted.sort(key=lambda each: isinstance(bare(each.node), Letter))
            if len(wanted) <= len(given) <= _MOST_MEMBERS:
                yield from _shared_out(wanted, given, "+-" if adds else "*/", algebra, known)


def _meaning(letter: Letter, value: Polynomial, known: Meanings) -> Iterator[Meanings]:
    if known.get(letter.text, value) == value:
        yield known | {letter.text: value}


def _shared_out(
    wanted: list[Member], given: list[Member], signs: str, algebra: Algebra, known: Meanings
) -> Iterator[Meanings]:
    if not wanted:
        yield from [] if given else [known]
        return
    first, *rest = wanted
    for size in range(1 if rest else len(given), len(given) - len(rest) + 1):
        for places in itertools.combinations(range(len(given)), size):
            left = [each for at, each in enumerate(given) if at not in places]
            for found in _taken(first, [given[at] for at in places], signs, algebra, known):
                yield from _shared_out(rest, left, signs, algebra, found)


def _taken(
    wanted: Member, given: list[Member], signs: str, algebra: Algebra, known: Meanings
) -> Iterator[Meanings]:
    """Only a letter can stand for several members, or for a term with its minus sign."""
    letter, is_alike = bare(wanted.node), all(each.undone == wanted.undone for each in given)
    if len(given) == 1 and is_alike:
        yield from matches(wanted.node, given[0].node, algebra, known)
    elif isinstance(letter, Letter) and (is_alike or (signs == "+-" and not wanted.undone)):
        value = functools.reduce(
            lambda made, each: algebra.apply(
                signs[each.undone != wanted.undone], made, algebra.value(each.node)
            ),
            given,
            algebra.ring(int(signs == "*/")),
        )
        yield from _meaning(letter, value, known)
