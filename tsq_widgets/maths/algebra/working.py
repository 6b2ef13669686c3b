"""Reads an answer or a question with letters as lines of working, with the one parser."""

import contextlib
import re
import string
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias

import sympy

from tsq_widgets.language.sentences import listed
from tsq_widgets.maths.errors import ExpressionError, first_of, trouble
from tsq_widgets.maths.reading.grammar import ENDS_OPERAND, STARTS_OPERAND, side_troubles
from tsq_widgets.maths.reading.notation import operand, write
from tsq_widgets.maths.reading.parser import parse
from tsq_widgets.maths.reading.sympy_objects import Symbols, from_sympy
from tsq_widgets.maths.reading.tokens import Token, TokenKind, tokenize
from tsq_widgets.maths.reading.tree import Chain, Letter, Node, Number, Power, every_node

MAX_LETTERS = 6
_LONGEST_PRODUCT = 3  # More letters than this in a row are a word, unless the question is known to have them.

Maths: TypeAlias = str | sympy.Basic
Lines = list[list[Node]]  # Each line is the sides of its equals signs.


class Statement(NamedTuple):
    """An expression or an equation, as the author of a question gave it."""

    sides: list[Node]
    letters: str  # They are in lower case, and in alphabetical order.
    symbols: Symbols

    def __str__(self) -> str:
        return written([self.sides])


def statement(given: Maths) -> Statement:
    """Every letter in it is a letter, except an x that plainly means times. Raises ExpressionError."""
    symbols: Symbols = {}
    if isinstance(given, str):
        tokens = _x_as_times(tokenize(given, string.ascii_lowercase), before_digits=True)
        _refuse_words(given, tokens)
        sides, *others = _lines(tokens)
        if others or len(sides) > 2:
            raise trouble("ambiguous.statement", None)
    else:
        sides, symbols = from_sympy(given)
    if len(letters := letters_in(sides)) > MAX_LETTERS:
        raise trouble("too-big.letters", None, limit=MAX_LETTERS)
    return Statement(sides, letters, symbols)


def readings(answer: Maths, letters: str) -> list[Lines]:
    """Returns each way to read an answer, likeliest first. Raises ExpressionError if there is none."""
    if not isinstance(answer, str):
        sides = from_sympy(answer)[0]
        if strange := [each for each in letters_in(sides) if each not in letters]:
            key = "unknown-symbol.letter" if letters else "unknown-symbol"
            raise trouble(key, None, symbol=strange[0], letters=listed(letters or "-"))
        return [[sides]]
    # The semicolon takes the place of the word, so that every span stays true.
    typed = tokenize(re.sub(r"(?i)(?<= )(?:or|so)(?= )", "; ", answer), letters)
    ways = [way for each in (_x_as_times(typed), typed) for way in (_commas_in_numbers(each), each)]
    found = []
    for at, way in enumerate(ways):
        with contextlib.suppress(ExpressionError):
            found += [_lines(way)] if way not in ways[:at] else []
    return found or [_lines(ways[0])]


def letters_in(nodes: Iterable[Node]) -> str:
    return "".join(
        sorted({each.text for node in nodes for each in every_node(node) if isinstance(each, Letter)})
    )


def shown(node: Node) -> str:
    return write(node, algebra=True)


def written(lines: Lines) -> str:
    return "; ".join(" = ".join(map(shown, sides)) for sides in lines)


def filled_in(node: Node, numbers: dict[str, sympy.Rational], spelt: Mapping[str, str] | None = None) -> Node:
    """Returns the tree with a number in the place of each letter. `spelt` has any that are decimals."""

    def filled(part: Node) -> Node:
        if isinstance(part, Letter):
            text = (spelt or {}).get(part.text) or operand(numbers[part.text])
            return Number(numbers[part.text], f"({text})" if text[0] == "−" else text)
        if isinstance(part, Chain):
            return Chain(tuple(link._replace(node=filled(link.node)) for link in part.links))
        if isinstance(part, Power):
            return Power(filled(part.inner), filled(part.exponent))
        return part if isinstance(part, Number) else type(part)(filled(part.inner))

    return filled(node)


def _lines(tokens: list[Token]) -> Lines:
    lines: list[list[list[Token]]] = []
    parting: set[TokenKind] = {TokenKind.BREAK}
    for token in tokens:
        if token.kind in (TokenKind.BREAK, TokenKind.PAUSE, TokenKind.EQUALS):
            parting.add(token.kind)
            continue
        # A chain may be written down the page, with = at the start of each line.
        if lines and TokenKind.EQUALS in parting:
            lines[-1].append([])
        elif parting:
            lines.append([[]])
        lines[-1][-1].append(token)
        parting = set()
    if not lines:
        raise trouble("empty.letters", None)
    if found := first_of(
        each for line in lines for side in line for each in side_troubles(side, continues=False)
    ):
        raise found
    return [[parse(side) for side in line] for line in lines]


def _x_as_times(tokens: list[Token], *, before_digits: bool = False) -> list[Token]:
    """Returns the tokens with × for each x that stands apart between two operands, as in `2 x n`."""
    found = [*tokens]
    for at in range(1, len(tokens) - 1):
        token, after = tokens[at : at + 2]
        if token.text == "x" and found[at - 1].kind in ENDS_OPERAND:
            is_negative = after.kind is TokenKind.MINUS and not all(
                each.spaced for each in tokens[at + 2 : at + 3]
            )
            stands_apart = token.spaced and after.spaced and (after.kind in STARTS_OPERAND or is_negative)
            is_in_a_sum = before_digits and after.kind is TokenKind.NUMBER
            found[at] = token._replace(kind=TokenKind.TIMES) if stands_apart or is_in_a_sum else token
    if before_digits and any(each.kind is TokenKind.LETTER and each.text == "x" for each in found):
        # In `3x2 + x`, the first x is the letter too, and the author is asked for the missing sign.
        return _x_as_times(tokens)
    return found


def _commas_in_numbers(tokens: list[Token]) -> list[Token]:
    """Returns the tokens with `1,000` and `0,5` each as one number."""
    found: list[Token] = []
    for token in tokens:
        first, comma = found[-2:] if len(found) > 1 else (token, token)
        is_tight = comma.text == "," and not (comma.spaced or token.spaced)
        if is_tight and first.text.isdecimal() and token.text.isdecimal():
            point = "" if len(token.text) == 3 and first.text != "0" else "."
            found[-2:] = [
                first._replace(text=first.text + point + token.text, span=(first.span[0], token.span[1]))
            ]
        else:
            found.append(token)
    return found


def _refuse_words(text: str, tokens: list[Token]) -> None:
    for word in re.finditer(r"[a-zA-Z]{3,}", text):
        inside = [
            each
            for each in tokens
            if each.kind is TokenKind.LETTER and word.start() <= each.span[0] < word.end()
        ]
        if len(inside) > _LONGEST_PRODUCT or len({each.text for each in inside}) < len(inside):
            raise trouble("unknown-symbol", word.span(), symbol=word[0][:20])
