"""Works out one operation at a time, within limits that keep every answer quick."""

import functools
import operator
from collections.abc import Callable

import sympy

from tsq_widgets.maths.errors import Span, trouble
from tsq_widgets.maths.values import surds
from tsq_widgets.maths.values.surds import ZERO, Radical, Surd, Value

LARGEST = 10**100
MAX_IRRATIONAL_ROOTS = 6
MAX_IRRATIONAL_POWER = 4

IN_SYMPY: dict[str, Callable[..., sympy.Expr]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": operator.pow,
    "√": sympy.sqrt,
    "negative": operator.neg,
}


class Calculator:
    """Does the arithmetic of one answer, so that its readings share their roots and the work already done."""

    def __init__(self) -> None:
        self._radicals: list[Radical] = []
        self._irrational_roots: set[int] = set()  # Each is the place in the text where a root starts.
        self._done: dict[tuple[object, ...], Value | None] = {}

    def apply(self, sign: str, operands: list[Value], span: Span) -> Value | None:
        """Returns the result, or None if there is none, as for 1 ÷ 0. Raises ExpressionError past a limit."""
        key = (sign, *operands)
        if key not in self._done:
            self._done[key] = self._calculate(sign, operands, span) if _has_value(sign, operands) else None
        if sign == "√" and isinstance(self._done[key], Surd):
            self._irrational_roots.add(span[0])
            if len(self._irrational_roots) > MAX_IRRATIONAL_ROOTS:
                raise trouble("too-big.roots", span)
        return self._done[key]

    def _calculate(self, sign: str, operands: list[Value], span: Span) -> Value:
        if sign == "^":
            _refuse_a_huge_power(operands[0], operands[1], span)
        if not any(isinstance(operand, Surd) for operand in operands):
            result = IN_SYMPY[sign](*operands)
            if result.is_Rational:
                return result
        return self._in_standard_form(sign, operands[0], operands[-1], span)

    def _in_standard_form(self, sign: str, first: Value, last: Value, span: Span) -> Value:
        """Returns the result of an operation that takes or gives an irrational number. See surds.py."""
        match sign:
            case "+":
                return surds.add(first, last)
            case "-":
                return surds.subtract(first, last)
            case "*":
                return surds.multiply(first, last)
            case "/":
                return surds.multiply(first, surds.invert(last))
            case "^":
                count = int(surds.to_sympy(last))
                power = functools.reduce(surds.multiply, [first] * abs(count), sympy.Integer(1))
                return surds.invert(power) if count < 0 else power
            case "√":
                return self._root(first, span)
            case _:
                return surds.negate(first)

    def _root(self, square: Value, span: Span) -> Value:
        if len(self._radicals) == MAX_IRRATIONAL_ROOTS and isinstance(square, Surd):
            raise trouble("too-big.roots", span)
        root = surds.known_root(square, self._radicals)
        if root is None:
            if len(self._radicals) == MAX_IRRATIONAL_ROOTS:
                raise trouble("too-big.roots", span)
            self._radicals.append(Radical(square, len(self._radicals) + 1))
            root = Surd(ZERO, sympy.Integer(1), self._radicals[-1])
        return root


def within_limit(value: Value | None, span: Span) -> Value | None:
    if value is not None and any(max(abs(part.p), part.q) > LARGEST for part in surds.rationals(value)):
        raise trouble("too-big.number", span)
    return value


def _has_value(sign: str, operands: list[Value]) -> bool:
    first, last = operands[0], operands[-1]
    if sign == "^":
        return surds.is_whole(last) and not (first is ZERO and surds.is_negative(last))
    return not ((sign == "/" and last is ZERO) or (sign == "√" and surds.is_negative(first)))


def _refuse_a_huge_power(base: Value, exponent: sympy.Integer, span: Span) -> None:
    """Raises ExpressionError before a huge power is worked out, because 9^9^9 would never finish."""
    if isinstance(base, Surd):
        if abs(exponent.p) > MAX_IRRATIONAL_POWER:
            raise trouble("too-big.roots", span)
    elif (max(abs(base.p), base.q).bit_length() - 1) * abs(exponent.p) > LARGEST.bit_length():
        raise trouble("too-big.number", span)
