"""Turns one well-formed side of a line into a tree. Text never reaches `sympify` or `eval`."""

import re
import unicodedata
from collections.abc import Callable

import sympy

from tsq_widgets.maths.errors import Span, trouble
from tsq_widgets.maths.reading.characters import SUPERSCRIPTS, VULGAR_FRACTIONS
from tsq_widgets.maths.reading.grammar import STARTS_OPERAND, follows_its_number
from tsq_widgets.maths.reading.notation import write
from tsq_widgets.maths.reading.tokens import Token, TokenKind
from tsq_widgets.maths.reading.tree import Brackets, Chain, Letter, Link, Negative, Node, Number, Power, Root

MAX_NESTING = 50
SIGN_KINDS = {TokenKind.PLUS: "+", TokenKind.MINUS: "-", TokenKind.TIMES: "*", TokenKind.DIVIDE: "/"}
_LOWERED = str.maketrans(SUPERSCRIPTS, "0123456789-")


def parse(side: list[Token], carried: Number | None = None) -> Node:
    """Returns the tree of one side.

    If the side starts with a sign, it continues from the number `carried`.
    """
    return _Parser(side, carried).sum()


def number(text: str, span: Span) -> Number:
    if "/" in text or text[-1] in VULGAR_FRACTIONS:
        # NFKC spells ½ as 1⁄2, and the space keeps it apart from a whole number before it.
        spelt = text if "/" in text else f"{text[:-1]} {unicodedata.normalize('NFKC', text[-1])}"
        *whole, top, bottom = map(int, re.findall(r"\d+", spelt))
        return Number(sum(whole) + sympy.Rational(top, bottom), text, span)
    units, _, decimals = text.partition(".")
    value = sympy.Rational(int(units + decimals), 10 ** len(decimals))
    return Number(value, str(int(units or 0)) + (f".{decimals}" if decimals else ""), span)


class _Parser:
    def __init__(self, side: list[Token], carried: Number | None) -> None:
        self.side = side
        self.carried = carried
        self.at = 0
        self.nesting = {"brackets": 0, "signs": 0}

    def peek(self) -> TokenKind | None:
        return self.side[self.at].kind if self.at < len(self.side) else None

    def take(self) -> Token:
        self.at += 1
        return self.side[self.at - 1]

    def since(self, start: Span) -> Span:
        return (start[0], self.side[self.at - 1].span[1])

    def inside(self, what: str, read: Callable[[], Node]) -> Node:
        self.nesting[what] += 1
        if self.nesting[what] > MAX_NESTING:
            raise trouble("too-big.nesting", self.side[self.at - 1].span)
        node = read()
        self.nesting[what] -= 1
        return node

    def chain(self, links: list[Link]) -> Node:
        return links[0].node if len(links) == 1 else Chain(tuple(links), self.since(links[0].node.span))

    def sum(self) -> Node:
        links = [Link("+", self.product())]
        while self.peek() in (TokenKind.PLUS, TokenKind.MINUS):
            sign = self.take()
            links.append(Link(SIGN_KINDS[sign.kind], self.product(), sign.span))
        return self.chain(links)

    def product(self) -> Node:
        links = [Link("*", self.signed())]
        while (kind := self.peek()) in (TokenKind.TIMES, TokenKind.DIVIDE, *STARTS_OPERAND):
            token = self.side[self.at]
            if kind in SIGN_KINDS:
                self.take()
            links.append(Link(SIGN_KINDS.get(token.kind, "*"), self.signed(), token.span))
            if kind not in SIGN_KINDS and links[-2].sign == "/":
                *before, divisor, factor = links
                top, bottom, last = write(self.chain(before)), write(divisor.node), write(factor.node)
                first, second = f"({top} ÷ {bottom}) × {last}", f"{top} ÷ ({bottom} × {last})"
                raise trouble("ambiguous", self.since(divisor.span), first=first, second=second)
        return self.chain(links)

    def signed(self) -> Node:
        if self.carried is not None:
            carried, self.carried = self.carried, None
            return self.powers(carried)
        token = self.take()
        if token.kind is TokenKind.NUMBER:
            return self.powers(number(token.text, token.span))
        if token.kind is TokenKind.OPEN:
            return self.powers(self.brackets(token))
        if token.kind is TokenKind.LETTER:
            return self.powers(Letter(None, token.text, token.span))
        if token.kind is TokenKind.ROOT and token.text != "√" and self.peek() is TokenKind.OPEN:
            # As on a calculator, sqrt(9)^2 squares the root, while √9² roots the square.
            return self.powers(Root(self.brackets(self.take()), self.since(token.span)))
        inner = self.inside("signs", self.signed)
        span = self.since(token.span)
        return Negative(inner, span) if token.kind is TokenKind.MINUS else _powered(token, inner, span)

    def brackets(self, opener: Token) -> Node:
        inner = self.inside("brackets", self.sum)
        self.take()
        return Brackets(inner, self.since(opener.span))

    def powers(self, node: Node) -> Node:
        while (kind := self.peek()) is not None:
            if kind is TokenKind.CARET:
                self.take()
                node = Power(node, self.inside("signs", self.signed), self.since(node.span))
            elif kind is TokenKind.RAISED or follows_its_number(self.side, self.at):
                node = _powered(self.take(), node, self.since(node.span))
            else:
                break
        return node


def _powered(token: Token, inner: Node, span: Span) -> Node:
    if token.kind in (TokenKind.ROOT, TokenKind.POWER_DOWN):
        return Root(inner, span)
    digits = (
        token.text.translate(_LOWERED)
        if token.text[0] in SUPERSCRIPTS
        else "3"
        if token.text == "cubed"
        else "2"
    )
    exponent = number(digits.lstrip("-"), token.span)
    return Power(inner, Negative(exponent, token.span) if digits[0] == "-" else exponent, span)
