"""Work a tree out exactly, one operation at a time, within limits that keep every answer quick."""

import functools
from typing import NamedTuple

import sympy

from tsq_widgets.maths import surds
from tsq_widgets.maths.surds import ZERO, Radical, Surd, Value
from tsq_widgets.maths.tree import Brackets, Chain, Negative, Node, Number, Power, Root
from tsq_widgets.maths.trouble import ExpressionError, Span, trouble

LARGEST = 10**100
MAX_IRRATIONAL_ROOTS = 6
MAX_IRRATIONAL_POWER = 4


class Operation(NamedTuple):
    sign: str  # + - * / ^, √, or "negative"
    operands: tuple[Value | None, ...]
    result: Value | None  # None where it has no value, such as after dividing by zero
    node: Node  # the part of the tree that it belongs to
    span: Span  # of the sign, or of the whole operation where it has one operand


class Calculator:
    """One for each answer: its readings share their radicals and the work already done."""

    def __init__(self) -> None:
        self._radicals: list[Radical] = []
        self._irrational_roots: set[int] = set()
        self._done: dict[tuple[object, ...], Value | None] = {}

    def work(self, node: Node, working: list[Operation]) -> Value | None:
        """The node's value. Each operation on the way is added to `working`."""
        match node:
            case Number():
                return _within_limit(node.value, node.span)
            case Brackets():
                return self.work(node.inner, working)
            case Chain():
                value = self.work(node.links[0].node, working)
                for sign, operand, span in node.links[1:]:
                    value = self._apply(sign, (value, self.work(operand, working)), node, span, working)
                return value
            case Power():
                operands = (self.work(node.inner, working), self.work(node.exponent, working))
                return self._apply("^", operands, node, node.span, working)
            case Negative() | Root():
                sign = "√" if isinstance(node, Root) else "negative"
                return self._apply(sign, (self.work(node.inner, working),), node, node.span, working)

    def _apply(
        self, sign: str, operands: tuple[Value | None, ...], node: Node, span: Span, working: list[Operation]
    ) -> Value | None:
        known = [operand for operand in operands if operand is not None]
        result = None
        if len(known) == len(operands):
            key = (sign, *known)
            if key not in self._done:
                self._done[key] = _within_limit(self._calculate(sign, known, span), node.span)
            result = self._done[key]
        if sign == "√" and isinstance(result, Surd):
            self._irrational_roots.add(span[0])
            if len(self._irrational_roots) > MAX_IRRATIONAL_ROOTS:
                raise trouble("too-big.roots", span)
        working.append(Operation(sign, operands, result, node, span))
        return result

    def _calculate(self, sign: str, operands: list[Value], span: Span) -> Value | None:
        first, last = operands[0], operands[-1]
        match sign:
            case "+":
                return surds.add(first, last)
            case "-":
                return surds.subtract(first, last)
            case "*":
                return surds.multiply(first, last)
            case "/":
                return None if last is ZERO else surds.multiply(first, surds.invert(last))
            case "^":
                return _power(first, last, span)
            case "√":
                return None if surds.is_negative(first) else self._root(first, span)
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


def value_of(node: Node) -> Value | None:
    """For a sum that stands alone. None if it has no value, or is past a limit."""
    try:
        return Calculator().work(node, [])
    except ExpressionError:
        return None


def whole_value(node: Node) -> int | None:
    value = value_of(node)
    return None if value is None or isinstance(value, Surd) or value.q != 1 else int(value.p)


def _power(base: Value, exponent: Value, span: Span) -> Value | None:
    if isinstance(exponent, Surd) or exponent.q != 1 or (base is ZERO and exponent.p < 0):
        return None
    count = abs(exponent.p)
    if isinstance(base, Surd):
        if count > MAX_IRRATIONAL_POWER:
            raise trouble("too-big.roots", span)
        result = functools.reduce(surds.multiply, [base] * count, sympy.Integer(1))
    elif (max(abs(base.p), base.q).bit_length() - 1) * count > LARGEST.bit_length():
        raise trouble("too-big.number", span)
    else:
        result = sympy.Rational(base.p**count, base.q**count)
    return surds.invert(result) if exponent.p < 0 else result


def _within_limit(value: Value | None, span: Span) -> Value | None:
    if value is not None and any(max(abs(part.p), part.q) > LARGEST for part in surds.rationals(value)):
        raise trouble("too-big.number", span)
    return value
