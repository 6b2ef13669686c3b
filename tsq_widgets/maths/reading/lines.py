"""Splits an answer into lines of working, and each line into the sides of its equals signs."""

import msgspec

from tsq_widgets.maths.errors import ExpressionError, first_of, trouble
from tsq_widgets.maths.reading.choices import Doubts
from tsq_widgets.maths.reading.grammar import ENDS_OPERAND, STARTS_OPERAND, side_troubles
from tsq_widgets.maths.reading.tokens import MAX_CHARACTERS, Token, TokenKind

_PARTING = (TokenKind.BREAK, TokenKind.PAUSE)
_CONTINUING = (TokenKind.PLUS, TokenKind.TIMES, TokenKind.DIVIDE, TokenKind.CARET, TokenKind.RAISED)
_RESULT_SHAPES = (
    [TokenKind.NUMBER],
    [TokenKind.MINUS, TokenKind.NUMBER],
    [TokenKind.NUMBER, TokenKind.DIVIDE, TokenKind.NUMBER],
    [TokenKind.MINUS, TokenKind.NUMBER, TokenKind.DIVIDE, TokenKind.NUMBER],
)


class Line(msgspec.Struct):
    sides: list[list[Token]] = msgspec.field(default_factory=lambda: [[]])
    equals: list[Token] = []
    continues: bool = False  # The line starts with a sign, and carries on from the line before.
    barely_parted: bool = False  # Only a space, or a comma with no space, parts it from the line before.

    def states_result(self) -> bool:
        return len(self.sides) > 1 and bool(self.sides[0])

    def result(self) -> list[str]:
        """Returns the tokens of the result that the line ends with, or none if it states no result."""
        return _texts(self.sides[-1]) if self.states_result() and _is_result(self.sides[-1]) else []


def split(tokens: list[Token], choices: Doubts) -> list[Line]:
    """Returns the lines of an answer. Raises ExpressionError unless every side is a well-formed sum."""
    lines = _lines(_with_hidden_stops(tokens, choices), choices)
    if not lines:
        raise trouble("empty", None)
    troubles: list[ExpressionError] = []
    for before, line in zip([None, *lines], lines, strict=False):
        if before is not None:
            line.continues = _continues(before, line, choices)
            troubles += _stray_number(before, line)
        troubles += _tidy_sides(line)
    if found := first_of(troubles):
        raise found
    return lines


def _texts(tokens: list[Token]) -> list[str]:
    return ["-" if token.kind is TokenKind.MINUS else token.text.lstrip("0") for token in tokens]


def _is_result(side: list[Token]) -> bool:
    return [token.kind for token in side[:5]] in _RESULT_SHAPES


def _with_hidden_stops(tokens: list[Token], choices: Doubts) -> list[Token]:
    """Splits a decimal whose point may be a full stop between two steps, as in `2+2=4.4+6=10`."""
    parted = []
    for at, token in enumerate(tokens):
        units, _, rest = token.text.partition(".")
        inside = 0 < at < len(tokens) - 1 and tokens[at - 1].kind is TokenKind.EQUALS
        if units and rest and inside and tokens[at + 1].kind not in _PARTING and choices.choose(False):
            start, end = token.span
            stop = start + len(units)
            parted.append(Token(TokenKind.NUMBER, units, (start, stop), token.spaced))
            parted.append(Token(TokenKind.BREAK, ".", (stop, stop + 1), False))
            parted.append(Token(TokenKind.NUMBER, rest, (stop + 1, end), False))
        else:
            parted.append(token)
    return parted


def _lines(tokens: list[Token], choices: Doubts) -> list[Line]:
    lines: list[Line] = []
    partings: list[Token] = []
    for at, token in enumerate(tokens):
        if token.kind in _PARTING:
            partings.append(token)
            continue
        if not lines:
            lines.append(Line())
        elif not any(lines[-1].sides):
            pass  # So far there is only an equals sign, which belongs with whatever comes next.
        elif token.kind is TokenKind.EQUALS:
            pass  # A chain may be written down the page, with = at the start of each line.
        elif any(each.kind is TokenKind.BREAK for each in partings) or (
            partings and lines[-1].states_result()
        ):
            lines.append(Line(barely_parted=partings[-1].text == "," and not token.spaced))
        elif partings:
            lines[-1].sides[-1].append(partings[0])
        elif token.spaced and _parted_by_space(lines[-1], tokens[at : at + 4], choices):
            lines.append(Line(barely_parted=True))
        partings = []
        if token.kind is TokenKind.EQUALS:
            lines[-1].equals.append(token)
            lines[-1].sides.append([])
        else:
            lines[-1].sides[-1].append(token)
    return lines


def _parted_by_space(line: Line, ahead: list[Token], choices: Doubts) -> bool:
    side, kind = line.sides[-1], ahead[0].kind
    if not (line.states_result() and side and side[-1].kind in ENDS_OPERAND):
        return False
    if kind in (TokenKind.NUMBER, TokenKind.POWER_UP, TokenKind.POWER_DOWN):
        worked = any(len(each) > 1 for each in line.sides)
        return worked and (side[-1].kind is not TokenKind.CLOSE or choices.choose(False))
    if kind in STARTS_OPERAND:
        return choices.choose(bool(line.result()))
    if kind is TokenKind.MINUS and line.result() and len(ahead) > 1 and not ahead[1].spaced:
        return choices.choose(_opens_with(ahead, line.result()))
    return False


def _opens_with(tokens: list[Token], result: list[str]) -> bool:
    return bool(result) and _texts(tokens[: len(result)]) == result


def _continues(before: Line, line: Line, choices: Doubts) -> bool:
    side = line.sides[0]
    if not side:
        return False
    if side[0].kind is TokenKind.MINUS:
        return choices.choose(not _opens_with(side, before.result()))
    if side[0].kind in (TokenKind.POWER_UP, TokenKind.POWER_DOWN):
        return len(side) == 1
    return side[0].kind in _CONTINUING


def _stray_number(before: Line, line: Line) -> list[ExpressionError]:
    """Returns an error if the line is only the end of an oddly typed number, as in `3x4=1 2` or `2/4=0,5`."""
    side, last = line.sides[0], before.sides[-1]
    alone = len(line.sides) == 1 and _is_result(side) and not line.continues
    if alone and len(side) > 2:
        alone = side[-3].text.zfill(MAX_CHARACTERS) < side[-1].text.zfill(MAX_CHARACTERS)
    if line.barely_parted and alone and last and _texts(side) not in map(_texts, before.sides):
        span = (last[-1].span[0], side[0].span[1])
        return [trouble("missing-sign", span, left=last[-1].text, right=side[0].text)]
    return []


def _tidy_sides(line: Line) -> list[ExpressionError]:
    """Drops the empty side of a bare `3x4=` or `=3x4`, and returns the errors in the other sides."""
    inner = zip(line.sides[1:-1], line.equals, strict=False)
    lonely = [equals for side, equals in inner if not side] if any(line.sides) else line.equals
    troubles = [trouble("missing-number.after", equals.span, symbol=equals.text) for equals in lonely]
    line.sides = [side for side in line.sides if side]
    for at, side in enumerate(line.sides):
        troubles += side_troubles(side, continues=line.continues and at == 0)
    return troubles
