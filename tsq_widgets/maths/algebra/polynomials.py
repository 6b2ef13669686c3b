"""Values an expression with SymPy's polynomials, which have one form for each value, and keeps them small."""

import functools
import itertools
from collections.abc import Mapping
from typing import TypeAlias

import sympy
from sympy.polys.fields import FracElement, FracField
from sympy.polys.rings import PolyElement

from tsq_widgets.maths.errors import Span, trouble
from tsq_widgets.maths.reading.notation import show
from tsq_widgets.maths.reading.sympy_objects import Symbols
from tsq_widgets.maths.reading.tree import Brackets, Chain, Letter, Negative, Node, Number, Power, Root
from tsq_widgets.maths.values.calculator import IN_SYMPY, LARGEST, Calculator, within_limit

MAX_DEGREE, MAX_TERMS = 20, 100
# Cancelling and factorising take far longer than multiplying, so they have lower limits.
MAX_HARD_DEGREE, MAX_HARD_TERMS, MAX_HARD_NUMBER = 8, 20, 10**9

# A value is a quotient only if a letter is left below its fraction line.
Polynomial: TypeAlias = PolyElement | FracElement
Numbers = dict[str, sympy.Rational]  # There is one for each letter.


@functools.lru_cache(maxsize=64)
def _field(letters: str) -> FracField:
    return FracField([sympy.Symbol(each) for each in letters], sympy.QQ)


class Algebra:
    """Does the algebra of one question's letters. Its methods raise ExpressionError past a limit."""

    def __init__(self, letters: str) -> None:
        self.letters = letters or "n"  # SymPy needs at least one.
        self._field = _field(self.letters)
        self.ring = self._field.ring
        self._known: dict[Node, Polynomial] = {}

    def value(self, node: Node, instead: Mapping[Node, Polynomial] | None = None) -> Polynomial:
        """Returns the node's value, or what it would be if some of its parts had the values in `instead`."""
        if instead:
            return instead[node] if node in instead else self._value(node, instead)
        if node not in self._known:
            self._known[node] = self._value(node, None)
        return self._known[node]

    def _value(self, node: Node, instead: Mapping[Node, Polynomial] | None) -> Polynomial:
        match node:
            case Letter():
                return self.ring.gens[self.letters.index(node.text)]
            case Number():
                return self.ring(within_limit(node.value, node.span))
            case Brackets():
                return self.value(node.inner, instead)
            case Negative():
                return -self.value(node.inner, instead)
            case Root():
                return self._of_numbers("√", [self.value(node.inner, instead)], node.span)
            case Power():
                return self._power(self.value(node.inner, instead), self.value(node.exponent), node.span)
            case Chain():
                made = self.value(node.links[0].node, instead)
                for link in node.links[1:]:
                    made = self.apply(link.sign, made, self.value(link.node, instead), node.span)
                return made

    def apply(self, sign: str, left: Polynomial, right: Polynomial, span: Span | None = None) -> Polynomial:
        if sign == "/" and not right:
            raise trouble("divide-by-zero", span)
        if sign == "/" and as_number(right) is not None:
            sign, right = "*", self.ring(1 / right.LC)
        if sign == "/" or isinstance(left, FracElement) or isinstance(right, FracElement):
            for part in (*top_and_bottom(left), *top_and_bottom(right)):
                refuse_if_hard(part, span)
            made = IN_SYMPY[sign](self._field(left), self._field(right))
            return made.numer.quo_ground(made.denom.LC) if made.denom.is_ground else made
        made = IN_SYMPY[sign](left, right)
        if len(made) > MAX_TERMS or degree(made) > MAX_DEGREE:
            raise trouble("too-big.algebra", span)
        if _largest_number(made) > LARGEST:
            raise trouble("too-big.number", span)
        return made

    def _power(self, base: Polynomial, exponent: Polynomial, span: Span) -> Polynomial:
        if (count := as_number(exponent)) is None:
            raise trouble("too-big.letter-power", span)
        if not count.is_Integer:
            raise trouble("only-squares.not-whole", span)
        if as_number(base) is not None:
            return self._of_numbers("^", [base, exponent], span)
        if abs(count) > MAX_DEGREE:
            raise trouble("too-big.algebra", span)
        made = self.ring.one
        for _ in range(abs(count)):
            made = self.apply("*" if count > 0 else "/", made, base, span)
        return made

    def _of_numbers(self, sign: str, operands: list[Polynomial], span: Span) -> Polynomial:
        numbers = [as_number(each) for each in operands]
        if None in numbers:
            raise trouble("too-big.letter-root", span)
        made = within_limit(Calculator().apply(sign, numbers, span), span)
        if made is None:
            raise trouble("negative-root" if sign == "√" else "divide-by-zero", span, number=show(numbers[0]))
        if not isinstance(made, sympy.Rational):
            raise trouble("too-big.letter-root", span)
        return self.ring(made)

    def at(self, value: Polynomial, numbers: Numbers) -> sympy.Rational | None:
        """Returns the value when each letter is its number, or None if that divides by zero."""
        given = [sympy.QQ.convert(numbers.get(each, 0)) for each in self.letters]
        top, bottom = (
            sum((_term_at(powers, times, given) for powers, times in part.items()), sympy.QQ.zero)
            for part in top_and_bottom(value)
        )
        return sympy.QQ.to_sympy(top / bottom) if bottom else None

    def where_unequal(self, first: Polynomial, second: Polynomial) -> Numbers:
        """Returns small numbers at which two unequal values differ. 3 comes first, since 2² is 2 × 2."""
        (a, b), (c, d) = top_and_bottom(first), top_and_bottom(second)
        not_zero, numbers = [a * d - c * b, b, d], Numbers()
        for letter, unknown in zip(self.letters, self.ring.gens, strict=True):
            unused = (
                each
                for each in itertools.chain((3, 4, 5, 2), itertools.count(6))
                if each not in numbers.values()
            )
            number = next(each for each in unused if all(part.subs(unknown, each) for part in not_zero))
            not_zero = [part.subs(unknown, number) for part in not_zero]
            numbers[letter] = sympy.Integer(number)
        return numbers

    def in_sympy(self, value: Polynomial, symbols: Symbols) -> sympy.Expr:
        return value.as_expr(*(symbols.get(each) or sympy.Symbol(each) for each in self.letters))


def _term_at(powers: tuple[int, ...], times: sympy.Rational, numbers: list[sympy.Rational]) -> sympy.Rational:
    for number, power in zip(numbers, powers, strict=True):
        times *= number**power
    return times


def top_and_bottom(value: Polynomial) -> tuple[PolyElement, PolyElement]:
    return (value.numer, value.denom) if isinstance(value, FracElement) else (value, value.ring.one)


def as_number(value: Polynomial) -> sympy.Rational | None:
    return sympy.QQ.to_sympy(value.LC) if isinstance(value, PolyElement) and value.is_ground else None


def degree(value: PolyElement) -> int:
    return int(max(map(sum, value), default=0))


def roots(value: PolyElement) -> list[sympy.Rational]:
    """Returns the whole numbers and fractions that make a polynomial in one letter 0, the largest first."""
    factors = [value] if degree(value) < 2 else [each for each, _ in factors_of(value)]
    found = (-each.coeff(1) / each.LC for each in factors if degree(each) == 1)
    return sorted(map(sympy.QQ.to_sympy, found), reverse=True)


@functools.lru_cache(maxsize=256)
def factors_of(value: PolyElement) -> list[tuple[PolyElement, int]]:
    """Returns each factor that has a letter, with its power."""
    refuse_if_hard(value, None)
    return list(value.factor_list()[1])


def refuse_if_hard(value: PolyElement, span: Span | None) -> None:
    if (
        len(value) > MAX_HARD_TERMS
        or degree(value) > MAX_HARD_DEGREE
        or _largest_number(value) > MAX_HARD_NUMBER
    ):
        raise trouble("too-big.algebra", span)


def _largest_number(value: PolyElement) -> int:
    return int(max((max(abs(each.numerator), each.denominator) for each in value.values()), default=0))
