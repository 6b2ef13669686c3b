"""Turns a SymPy object into a tree, and a tree into SymPy. Neither is worked out, or goes through text."""

import itertools
from collections import Counter
from collections.abc import Mapping
from decimal import Decimal

import sympy

from tsq_widgets.maths.errors import trouble
from tsq_widgets.maths.reading.parser import MAX_NESTING
from tsq_widgets.maths.reading.tokens import MAX_CHARACTERS
from tsq_widgets.maths.reading.tree import (
    Brackets,
    Chain,
    Letter,
    Link,
    Negative,
    Node,
    Number,
    Power,
    Root,
    bracketed,
    chain,
    parts,
    plain_value,
)
from tsq_widgets.maths.values.calculator import LARGEST
from tsq_widgets.maths.values.surds import HALF, as_int, to_sympy

Symbols = Mapping[str, sympy.Symbol]  # These are a caller's own symbols, by their lower-case letters.


def from_sympy(given: sympy.Basic) -> tuple[list[Node], Symbols]:
    """Returns the one side of an expression or the two of an Eq. Raises ExpressionError for anything else."""
    inside = list(itertools.islice(_within_depth(given), MAX_CHARACTERS + 1))
    if len(inside) > MAX_CHARACTERS:
        raise trouble("too-big.nesting", None)
    symbols: dict[str, sympy.Symbol] = {}
    for each in inside:
        if isinstance(each, sympy.Symbol):
            letter = each.name.lower()
            if not (len(letter) == 1 and "a" <= letter <= "z") or symbols.setdefault(letter, each) != each:
                raise trouble("unknown-symbol.name", None, symbol=each.name[:20])
    return [_tree(side) for side in (given.args if isinstance(given, sympy.Eq) else [given])], symbols


def _within_depth(given: sympy.Basic, depth: int = 0) -> "itertools.chain[sympy.Basic]":
    if depth > MAX_NESTING:
        raise trouble("too-big.nesting", None)
    inner = (_within_depth(each, depth + 1) for each in given.args)
    return itertools.chain([given], itertools.chain.from_iterable(inner))


def _tree(given: sympy.Basic) -> Node:
    if isinstance(given, sympy.Symbol):
        return Letter(None, given.name.lower())
    if isinstance(given, sympy.UnevaluatedExpr):
        return _tree(given.args[0])
    if isinstance(given, sympy.Add):
        # SymPy keeps terms in an order of its own. A textbook starts with the highest power, but not a minus.
        terms = sorted(map(_signed, given.args), key=lambda term: [-each for each in _powers(term[1])])
        terms.insert(0, terms.pop(next((at for at, (minus, _) in enumerate(terms) if not minus), 0)))
        rest = (Link("-" if minus else "+", node) for minus, node in terms[1:])
        return Chain((Link("+", _with_its_sign(*terms[0])), *rest))
    return _with_its_sign(*_signed(given))


def _with_its_sign(minus: bool, node: Node) -> Node:
    if minus and isinstance(node, Chain):
        return Chain((Link("*", Negative(node.links[0].node)), *node.links[1:]))
    return Negative(node) if minus else node


def _signed(term: sympy.Basic) -> tuple[bool, Node]:
    """Returns whether a term has a minus sign, and the term without it."""
    minus, above, below = False, list[Node](), list[Node]()
    for factor in term.args if isinstance(term, sympy.Mul) else [term]:
        if isinstance(factor, sympy.Rational | sympy.Float):
            top, bottom = _numbers(abs(factor))
            above += [top] * (top.value != 1 or (factor == 1 and factor is not term))
            below += [bottom] * (bottom.value != 1)
            minus ^= bool(factor < 0)
        elif isinstance(factor, sympy.Pow):
            base, exponent = factor.args
            divides = exponent.is_Rational and exponent < 0
            (below if divides else above).append(_power(base, -exponent if divides else exponent))
        elif isinstance(factor, sympy.Symbol | sympy.Add | sympy.Mul | sympy.UnevaluatedExpr):
            above.append(bracketed(_tree(factor)))
        else:
            raise trouble("unknown-symbol", None, symbol=type(factor).__name__)
    links = [Link("*", each) for each in above or [Number(sympy.Integer(1), "1")]]
    divisor = [Link("/", bracketed(chain([Link("*", each) for each in below])))] if below else []
    return minus, chain(links + divisor)


def _numbers(size: sympy.Rational | sympy.Float) -> tuple[Number, Number]:
    """Returns the top and the bottom of a fraction. A Float is the decimal that it prints as."""
    if isinstance(size, sympy.Float):
        if size > LARGEST or 0 < size * LARGEST < 1:
            raise trouble("too-big.number", None)
        decimal = Decimal(f"{float(size):.15g}")
        return Number(sympy.Rational(*decimal.as_integer_ratio()), f"{decimal:f}"), Number(sympy.S.One, "1")
    if max(size.p, size.q) > LARGEST:
        raise trouble("too-big.number", None)
    return Number(sympy.Integer(size.p), str(size.p)), Number(sympy.Integer(size.q), str(size.q))


def _power(base: sympy.Basic, exponent: sympy.Basic) -> Node:
    inner = bracketed(_tree(base))
    if exponent.is_Rational and exponent.q == 2:
        inner, exponent = Root(inner), exponent * 2
    return inner if exponent == 1 else Power(inner, bracketed(_tree(exponent)))


def _powers(node: Node) -> list[int]:
    """Returns a term's degree, and then roughly the power of each letter in it, from a to z."""
    if isinstance(node, Letter):
        return [1, *(int(node.text == chr(code)) for code in range(ord("a"), ord("z") + 1))]
    times = as_int(plain_value(node.exponent)) or 1 if isinstance(node, Power) else 1
    return [times * sum(each) for each in zip([0] * 27, *map(_powers, parts(node)), strict=True)]


def as_written(node: Node, symbols: Symbols) -> sympy.Expr:
    """Returns the tree in SymPy, with nothing worked out or collected."""
    match node:
        case Letter():
            return symbols.get(node.text) or sympy.Symbol(node.text)
        case Number():
            return sympy.nan if node.value is None else to_sympy(node.value)
        case Brackets():
            return as_written(node.inner, symbols)
        case Negative():
            return _negated(as_written(node.inner, symbols))
        case Root():
            return sympy.Pow(as_written(node.inner, symbols), HALF, evaluate=False)
        case Power():
            return sympy.Pow(
                *(as_written(each, symbols) for each in (node.inner, node.exponent)), evaluate=False
            )
        case Chain():
            undone = {"-": _negated, "/": _inverted}
            found = [(link.sign, as_written(link.node, symbols)) for link in node.links]
            members = [undone[sign](each) if sign in undone else each for sign, each in found]
            return _joined(sympy.Mul if node.is_product else sympy.Add, members)


def _inverted(factor: sympy.Expr) -> sympy.Expr:
    return sympy.Pow(factor, -1, evaluate=False)


def _negated(term: sympy.Expr) -> sympy.Expr:
    if term.is_Rational and term > 0:
        return -term
    first, *rest = sympy.Mul.make_args(term)
    has_number = first.is_Rational and first > 0
    return _joined(sympy.Mul, [-first, *rest] if has_number else [sympy.S.NegativeOne, first, *rest])


def _joined(kind: type[sympy.Add | sympy.Mul], members: list[sympy.Expr]) -> sympy.Expr:
    """If SymPy would only put the members in another order, it may, so that `==` finds the usual object."""
    usual = kind(*members)
    is_the_same = isinstance(usual, kind) and Counter(usual.args) == Counter(members)
    return usual if is_the_same else kind(*members, evaluate=False)
