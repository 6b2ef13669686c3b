"""Rules out most of a search quickly, with floats. Whatever is left is then worked out exactly.

Dividing two integers rounds correctly, so equal fractions give the same float, and no true way is lost.
"""

import math
from collections.abc import Collection, Iterable

Ratio = tuple[int, int]  # These are the numerator and the denominator.
Sieve = set[float]


def of_values(values: Iterable[Ratio]) -> Sieve:
    return {top / bottom for top, bottom in values}


def of_joins(sides: Iterable[tuple[Collection[Ratio], Collection[Ratio]]], *, powers: bool) -> Sieve:
    """Returns every value that one sign makes from a value on each side, with or without a Power step."""
    made = {
        (top, bottom)
        for left, right in sides
        for p, q in left
        for r, s in right
        for a, b, below in [(p * s, r * q, q * s)]
        for top, bottom in ((a + b, below), (abs(a - b), below), (p * r, below), (a, b), (b, a))
        if bottom
    }
    found = of_values(made)
    if powers:
        found.update([top * top / (bottom * bottom) for top, bottom in made])
        found.update([root / q for p, q in made if (root := math.isqrt(p * q)) * root == p * q])
    return found


def passing(knowns: Iterable[Ratio], value: Ratio, sieve: Sieve) -> list[Ratio]:
    """Returns the known values that some sign might join to a value in the sieve to make `value`."""
    r, s = value
    if not r:
        return list(knowns)
    return [
        (p, q)
        for p, q in knowns
        if abs((a := r * q) - (b := p * s)) / (below := q * s) in sieve
        or (a + b) / below in sieve
        or (p and (a / b in sieve or b / a in sieve or r * p / below in sieve))
    ]
