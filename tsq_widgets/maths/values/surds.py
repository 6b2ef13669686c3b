"""A standard form for irrational numbers, whose parts are SymPy's rationals.

This is the only arithmetic of our own in a verdict. SymPy's `==` compares form, so it would not see that
(√3+1)(√3−1) is 2, or that a divisor is a hidden zero. Its simplifiers neither promise one form for equal
numbers nor bound their time, so they only tidy a finished value.
"""

from __future__ import annotations

import decimal
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property
from typing import TypeAlias

import msgspec
import sympy

ZERO, HALF = sympy.Integer(0), sympy.Rational(1, 2)
_ESTIMATING = decimal.Context(prec=50)


class Radical(msgspec.Struct, eq=False, dict=True):
    """A square root that cannot be made from the radicals of lower levels."""

    square: Value
    level: int

    @cached_property
    def estimate(self) -> Decimal:
        return _ESTIMATING.sqrt(estimate(self.square))

    @cached_property
    def expression(self) -> sympy.Expr:
        root = sympy.sqrt(to_sympy(self.square))
        return sympy.sqrtdenest(root) if isinstance(self.square, Surd) and is_short(self.square) else root


class Surd(msgspec.Struct, frozen=True):
    """The number `rest + times × radical`, where `times` is not 0 and both parts use only lower radicals."""

    rest: Value
    times: Value
    radical: Radical


Value: TypeAlias = sympy.Rational | Surd


def _surd(rest: Value, times: Value, radical: Radical) -> Value:
    return rest if times is ZERO else Surd(rest, times, radical)


def _level(value: Value) -> int:
    return value.radical.level if isinstance(value, Surd) else 0


def _norm(value: Surd) -> Value:
    """Returns the value times its conjugate, which does not contain the value's radical."""
    radical_part = multiply(multiply(value.times, value.times), value.radical.square)
    return subtract(multiply(value.rest, value.rest), radical_part)


def add(a: Value, b: Value) -> Value:
    if _level(a) < _level(b):
        a, b = b, a
    if b is ZERO:
        return a
    if not isinstance(a, Surd):
        return a + b
    if isinstance(b, Surd) and b.radical is a.radical:
        return _surd(add(a.rest, b.rest), add(a.times, b.times), a.radical)
    return Surd(add(a.rest, b), a.times, a.radical)


def negate(a: Value) -> Value:
    return Surd(negate(a.rest), negate(a.times), a.radical) if isinstance(a, Surd) else -a


def subtract(a: Value, b: Value) -> Value:
    return add(a, negate(b))


def multiply(a: Value, b: Value) -> Value:
    if a is ZERO or b is ZERO:
        return ZERO
    if _level(a) < _level(b):
        a, b = b, a
    if not isinstance(a, Surd):
        return a * b
    if isinstance(b, Surd) and b.radical is a.radical:
        rest = add(multiply(a.rest, b.rest), multiply(multiply(a.times, b.times), a.radical.square))
        return _surd(rest, add(multiply(a.rest, b.times), multiply(a.times, b.rest)), a.radical)
    return Surd(multiply(a.rest, b), multiply(a.times, b), a.radical)


def invert(a: Value) -> Value:
    if not isinstance(a, Surd):
        return 1 / a
    return multiply(Surd(a.rest, negate(a.times), a.radical), invert(_norm(a)))


def estimate(value: Value) -> Decimal:
    """Returns the value as a decimal that is accurate to many digits, even if its parts nearly cancel."""
    with decimal.localcontext(_ESTIMATING):
        if not isinstance(value, Surd):
            return Decimal(int(value.p)) / int(value.q)
        rest, part = estimate(value.rest), estimate(value.times) * value.radical.estimate
        if abs(rest + part) * 100_000 > abs(rest):
            return rest + part
        return estimate(_norm(value)) / (rest - part)


def is_negative(value: Value) -> bool:
    return estimate(value) < 0 if isinstance(value, Surd) else bool(value.p < 0)


def is_whole(value: Value) -> bool:
    return not isinstance(value, Surd) and value.q == 1


def as_int(value: Value | None) -> int | None:
    return None if value is None or isinstance(value, Surd) or value.q != 1 else int(value.p)


def rationals(value: Value) -> Iterator[sympy.Rational]:
    if isinstance(value, Surd):
        yield from rationals(value.rest)
        yield from rationals(value.times)
    elif value is not ZERO:
        yield value


def known_root(square: Value, radicals: list[Radical]) -> Value | None:
    """Returns the square root if it can be made from these radicals, or else None."""
    root = _either_root(square, radicals)
    return negate(root) if root is not None and is_negative(root) else root


def _either_root(square: Value, radicals: list[Radical]) -> Value | None:
    if not radicals:
        if isinstance(square, Surd) or square.p < 0:
            return None
        (top, exact), (bottom, also) = (sympy.integer_nthroot(part, 2) for part in (square.p, square.q))
        return sympy.Rational(top, bottom) if exact and also else None
    *lower, radical = radicals
    if not (isinstance(square, Surd) and square.radical is radical):
        if (root := _either_root(square, lower)) is not None:
            return root
        times = _either_root(multiply(square, radical.square), lower)
        return None if times is None else Surd(ZERO, multiply(times, invert(radical.square)), radical)
    # (u + v√r)² = a + b√r has u² = (a ± √(a² − b²r)) / 2 and v = b / 2u.
    if (norm_root := _either_root(_norm(square), lower)) is None:
        return None
    for half in (add(square.rest, norm_root), subtract(square.rest, norm_root)):
        if (rest := _either_root(multiply(half, HALF), lower)) is not None:
            return Surd(rest, multiply(multiply(square.times, HALF), invert(rest)), radical)
    return None


def _length(value: Value) -> int:
    if not isinstance(value, Surd):
        return 0 if value is ZERO else 1 + max(abs(value.p), value.q).bit_length() // 20
    return _length(value.rest) + _length(value.times) * _length(value.radical.square)


def is_short(value: Value) -> bool:
    """Returns whether the value's exact form is short enough to be worth showing."""
    return _length(value) <= 4


def to_sympy(value: Value) -> sympy.Expr:
    if not isinstance(value, Surd):
        return value
    parts = sympy.Add.make_args(value.radical.expression)
    times = sympy.Add.make_args(to_sympy(value.times))
    return sympy.Add(to_sympy(value.rest), *(each * part for each in times for part in parts))
