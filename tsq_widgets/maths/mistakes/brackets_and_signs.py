"""Finds mistakes with brackets and signs, by changing the written sum and reading it again."""

import itertools
from collections.abc import Iterator

from tsq_widgets.maths.mistakes.false_rules import Change, Rework
from tsq_widgets.maths.reading.grammar import ENDS_OPERAND, STARTS_OPERAND
from tsq_widgets.maths.reading.notation import SIGNS, write
from tsq_widgets.maths.reading.parser import SIGN_KINDS, parse
from tsq_widgets.maths.reading.tokens import Token, TokenKind, tokenize
from tsq_widgets.maths.reading.tree import NOWHERE, Brackets, Node, Number

_OPEN, _CLOSE = Token(TokenKind.OPEN, "(", NOWHERE, False), Token(TokenKind.CLOSE, ")", NOWHERE, False)


def _depths(tokens: list[Token]) -> list[int]:
    """Returns how many brackets are open before each token, and at the end."""
    steps = ((token.kind is TokenKind.OPEN) - (token.kind is TokenKind.CLOSE) for token in tokens)
    return list(itertools.accumulate(steps, initial=0))


def brackets_ignored(node: Node) -> Iterator[Rework]:
    tokens = tokenize(write(node))
    depths = _depths(tokens)
    starts = (at for at, token in enumerate(tokens) if token.kind is TokenKind.OPEN)
    pairs = [(start, depths.index(depths[start], start + 1) - 1) for start in starts]
    for ignored in [*([pair] for pair in pairs), *([pairs] if len(pairs) > 1 else [])]:
        gone = set(itertools.chain(*ignored))
        meant = parse([token for at, token in enumerate(tokens) if at not in gone])
        yield Rework(meant, Change(parse(tokens[ignored[0][0] : ignored[0][1] + 1]), meant))


def missing_brackets(node: Node) -> Iterator[Rework]:
    tokens = tokenize(write(node))
    depths = _depths(tokens)
    for start, end in itertools.combinations(range(len(tokens) + 1), 2):
        inside = tokens[start:end]
        negative = inside[0].kind is TokenKind.MINUS and (
            not start or tokens[start - 1].kind not in ENDS_OPERAND
        )
        starts = negative or inside[0].kind in STARTS_OPERAND
        balanced = depths[start] == depths[end] == min(depths[start:end])
        if len(inside) > 1 and starts and inside[-1].kind in ENDS_OPERAND and balanced:
            meant = parse([*tokens[:start], _OPEN, *inside, _CLOSE, *tokens[end:]])
            yield Rework(meant, Change(node, Brackets(parse(inside))))


def wrong_sign(node: Node) -> Iterator[Rework]:
    tokens = tokenize(write(node))
    for at, token in enumerate(tokens):
        if at and token.kind in SIGN_KINDS and tokens[at - 1].kind in ENDS_OPERAND:
            for kind, sign in SIGN_KINDS.items():
                if kind is not token.kind:
                    meant = parse([*tokens[:at], token._replace(kind=kind), *tokens[at + 1 :]])
                    signs = (Number(None, SIGNS[each]) for each in (SIGN_KINDS[token.kind], sign))
                    yield Rework(meant, Change(*signs))
