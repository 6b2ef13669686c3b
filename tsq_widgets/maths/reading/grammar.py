"""Finds everything that stops one side of a line from being a sum, so that the parser need not check."""

from collections.abc import Iterator

from tsq_widgets.maths.errors import ExpressionError, trouble
from tsq_widgets.maths.reading.tokens import Token, TokenKind

POWER_WORDS = (TokenKind.POWER_UP, TokenKind.POWER_DOWN)
STARTS_OPERAND = (TokenKind.NUMBER, TokenKind.OPEN, TokenKind.ROOT, *POWER_WORDS, TokenKind.LETTER)
ENDS_OPERAND = (TokenKind.NUMBER, TokenKind.CLOSE, TokenKind.RAISED, TokenKind.LETTER)
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


def follows_its_number(side: list[Token], at: int) -> bool:
    """Returns whether this Power word applies to the number before it, as in `7 power up`."""
    return side[at].kind in POWER_WORDS and (at + 1 == len(side) or side[at + 1].kind not in STARTS_OPERAND)


def side_troubles(side: list[Token], *, continues: bool) -> list[ExpressionError]:
    return [*_gaps(side, continues), *_unmatched_brackets(side)]


def _gaps(side: list[Token], has_operand: bool) -> Iterator[ExpressionError]:
    depth = 0
    last = side[0]
    for at, token in enumerate(side):
        kind = token.kind
        if kind is TokenKind.CLOSE and depth == 0 and not has_operand:
            continue  # The bracket is unmatched, but no number is missing.
        depth = max(0, depth + (kind is TokenKind.OPEN) - (kind is TokenKind.CLOSE))
        if kind is TokenKind.PAUSE:
            if not (
                has_operand and side[at + 1].kind is TokenKind.NUMBER and last.kind is not TokenKind.CLOSE
            ):
                yield _stray_pause(side, at, has_operand)
            continue
        trailing = has_operand and follows_its_number(side, at)
        if not has_operand and kind not in STARTS_OPERAND and kind is not TokenKind.MINUS:
            yield trouble("missing-number.before", token.span, symbol=token.text)
        elif has_operand and not trailing and _needs_sign(last, token):
            yield trouble("missing-sign", (last.span[0], token.span[1]), left=last.text, right=token.text)
        has_operand = trailing or kind in ENDS_OPERAND
        last = token
    if not has_operand:
        yield trouble("missing-number.after", last.span, symbol=last.text)


def _needs_sign(left: Token, right: Token) -> bool:
    return right.kind in POWER_WORDS or (right.kind is TokenKind.NUMBER and left.kind is not TokenKind.CLOSE)


def _stray_pause(side: list[Token], at: int, has_operand: bool) -> ExpressionError:
    pause, after = side[at], side[at + 1]
    if not has_operand:
        return trouble("missing-number.before", pause.span, symbol=pause.text)
    before = side[at - 1]
    return trouble("missing-sign", (before.span[0], after.span[1]), left=before.text, right=after.text)


def _unmatched_brackets(side: list[Token]) -> Iterator[ExpressionError]:
    opened: list[Token] = []
    for token in side:
        if token.kind is TokenKind.OPEN:
            opened.append(token)
        elif token.kind is TokenKind.CLOSE and not opened:
            yield trouble("unmatched-bracket.close", token.span)
        elif token.kind is TokenKind.CLOSE and token.text != _CLOSERS[opener := opened.pop().text]:
            yield trouble("unmatched-bracket.odd", token.span, opener=opener, closer=_CLOSERS[opener])
    for token in opened:
        yield trouble("unmatched-bracket.open", token.span)
