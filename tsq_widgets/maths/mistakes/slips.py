"""The wrong results that children give for one sign between two whole numbers.

They are looked for only where that is the whole step, because in a longer sum they would fit by chance.
"""

import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from tsq_widgets.maths.mistakes.false_rules import Change, Rework, Reworker, number
from tsq_widgets.maths.reading.tree import Chain, Node, bare, plain_value
from tsq_widgets.maths.values.surds import as_int


class Pair(NamedTuple):
    a: int
    sign: str
    b: int

    @property
    def value(self) -> int | None:
        """The result, or None for a division that leaves a remainder."""
        a, sign, b = self
        if sign == "/":
            return a // b if b and a % b == 0 else None
        return {"+": a + b, "-": a - b, "*": a * b}[sign]


def pair_in(node: Node) -> Pair | None:
    if not isinstance(node := bare(node), Chain) or len(node.links) != 2:
        return None
    a, b = (as_int(plain_value(link.node)) for link in node.links)
    return None if a is None or b is None or min(a, b) < 0 else Pair(a, node.links[1].sign, b)


def in_one_step(slip: Callable[[Pair], Iterable[int]]) -> Reworker:
    def rework(node: Node) -> Iterator[Rework]:
        for wrong in slip(pair) if (pair := pair_in(node)) else ():
            yield Rework(number(wrong), Change(node, number(wrong)))

    return rework


def one_and_zero(pair: Pair) -> Iterator[int]:
    a, sign, b = pair
    if sign == "/" and b:
        yield from [1] * (b == 1) + [a, 0] * (a == b) + [b] * (a == 0)
    elif sign == "*" and min(a, b) < 2:
        yield 1 if min(a, b) else max(a, b)


def remainder(pair: Pair) -> Iterator[int]:
    if pair.sign == "/" and pair.a > pair.b > 0 and pair.value is None:
        yield from (pair.a // pair.b, pair.a // pair.b + 1)


def division_slip(pair: Pair) -> Iterator[int]:
    if pair.sign == "/" and 2 <= pair.b <= 12 and (value := pair.value) and 2 <= value <= 12:
        yield from (value - 1, value + 1)


def counting_slip(pair: Pair) -> Iterator[int]:
    if pair.sign in "+-" and min(pair.a, pair.b) > 0 and (value := pair.value or 0) > 0:
        yield from (value - 1, value + 1)


def smaller_from_larger(pair: Pair) -> Iterator[int]:
    if pair.sign == "-" and pair.a > pair.b and pair.a % 10 < pair.b % 10:
        yield int("".join(str(abs(top - bottom)) for top, bottom in _columns(pair)))


def tens_slip(pair: Pair) -> Iterator[int]:
    """Yields what a lost carry, a carry written in full, a forgotten exchange or a miscounted ten makes."""
    value = pair.value or 0
    if pair.sign in "+-" and value > 0 and max(pair.a, pair.b) > 12:
        yield from (wrong for wrong in (value - 10, value + 10) if wrong > 0)
        if pair.sign == "+" and pair.a % 10 + pair.b % 10 > 9:
            yield (pair.a // 10 + pair.b // 10) * 100 + pair.a % 10 + pair.b % 10


def part_multiplied(pair: Pair) -> Iterator[int]:
    """Yields the results of multiplying only part of a two-digit number above 12, or of losing its carry."""
    big, small = max(pair.a, pair.b), min(pair.a, pair.b)
    tens, ones = divmod(big, 10)
    if pair.sign == "*" and 12 < big < 100 and ones and small > 1:
        yield from (tens * 10 + ones * small, tens * 10 * small + ones)
        if small > 9:
            yield tens * (small // 10) * 100 + ones * (small % 10)
        else:
            yield from (tens * 10 * small + ones * small % 10, int(f"{tens * small}{ones * small}"))


def place_value(pair: Pair) -> Iterator[int]:
    if pair.sign in "*/" and (value := pair.value) and 0 in (pair.a % 10, pair.b % 10):
        yield from [value * 10] + [value // 10] * (value % 10 == 0)


def digits_reversed(pair: Pair) -> Iterator[int]:
    if (value := pair.value) and 10 < value < 100 and value % 10:
        yield int(str(value)[::-1])


def _columns(pair: Pair) -> list[tuple[int, int]]:
    digits = itertools.zip_longest(str(pair.a)[::-1], str(pair.b)[::-1], fillvalue="0")
    return [(int(top), int(bottom)) for top, bottom in digits][::-1]
