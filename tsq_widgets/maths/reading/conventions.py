"""Offers other countries' ways of writing, such as 4,5 and 1 296 as numbers, and 6.4 for 6 × 4.

Each could also mean something else, so the checker accepts it only if it makes the answer true.
"""

import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

from tsq_widgets.maths.reading.tokens import Token, TokenKind

MOST_TOKENS = 80  # A longer answer has too many ways to try.
MOST_WAYS = 24

_THOUSANDS = re.compile(r"[1-9]\d{0,2}([,. ])\d{3}(?:\1\d{3})*")
_DECIMAL = re.compile(r"\d+[,·]\d+")
_MIXED = re.compile(r"(\d+) (\d+)/(\d+)")
_DOTTED = re.compile(r"([1-9]\d*)?\.([1-9]\d*)?")


class _Doubt(NamedTuple):
    """A run of tokens, with the other things that it could mean."""

    start: int
    end: int
    written: str
    meanings: list[list[Token]]


def other_ways(tokens: list[Token]) -> Iterator[list[Token]]:
    """Yields the tokens under each other convention, fewest changes first.

    A spelling that appears twice in an answer means the same both times.
    """
    doubts = list(_doubts(tokens)) if len(tokens) <= MOST_TOKENS else []
    counts = {doubt.written: len(doubt.meanings) for doubt in doubts}
    picks = (
        dict(zip(spellings, meanings, strict=True))
        for size in range(1, len(counts) + 1)
        for spellings in itertools.combinations(counts, size)
        for meanings in itertools.product(*(range(counts[each]) for each in spellings))
    )
    for pick in itertools.islice(picks, MOST_WAYS):
        changed: list[Token] = []
        done = 0
        for start, end, written, meanings in doubts:
            if written in pick and start >= done:
                changed += [*tokens[done:start], *meanings[pick[written]]]
                done = end
        yield changed + tokens[done:]


def _doubts(tokens: list[Token]) -> Iterator[_Doubt]:
    results: set[str] = set()
    for at, token in enumerate(tokens):
        if token.kind is TokenKind.PAUSE and token.text == "and" and _has_equals(tokens[at:]):
            yield _Doubt(at, at + 1, "and", [[token._replace(kind=TokenKind.PLUS)]])
        if product := _as_times(tokens, at):
            yield _Doubt(at, at + 1, f"{token.text} for times", [product])
        if token.kind is not TokenKind.NUMBER:
            continue
        for end in range(min(at + 7, len(tokens)), at, -1):
            run = tokens[at:end]
            written = "".join(" " * (each.spaced and each is not token) + each.text for each in run)
            # Only a stated result can be such a number, or that result when it is used again.
            if (numbers := _numbers(written)) and (written in results or _is_result(tokens, at, end)):
                results.add(written)
                span = (token.span[0], run[-1].span[1])
                yield _Doubt(at, end, written, [[token._replace(text=each, span=span)] for each in numbers])


def _has_equals(tokens: list[Token]) -> bool:
    return any(token.kind is TokenKind.EQUALS for token in tokens)


def _is_result(tokens: list[Token], start: int, end: int) -> bool:
    before = [token.kind for token in tokens[max(start - 2, 0) : start]]
    comes_first = start == 0 and tokens[end : end + 1] and tokens[end].kind is TokenKind.EQUALS
    return (
        bool(comes_first)
        or before[-1:] == [TokenKind.EQUALS]
        or before == [TokenKind.EQUALS, TokenKind.MINUS]
    )


def _numbers(written: str) -> list[str]:
    found = [re.sub(r"\D", "", written)] if _THOUSANDS.fullmatch(written) else []
    if _DECIMAL.fullmatch(written):
        found.append(re.sub(r"\D", ".", written))
    if (mixed := _MIXED.fullmatch(written)) and 0 < int(mixed[2]) < int(mixed[3]):
        found.append(written)
    return found


def _as_times(tokens: list[Token], at: int) -> list[Token]:
    """Returns the token as a product if its dot may stand for ×, as in `6.4` or `(2+4).4`."""
    token, before = tokens[at], tokens[at - 1].kind if at else None
    last_result = before is TokenKind.EQUALS and not _has_equals(tokens[at:])
    if last_result or not (found := _DOTTED.fullmatch(token.text)):
        return []
    (start, end), left, right = token.span, found[1] or "", found[2] or ""
    dot = start + len(left)
    parts = [
        Token(TokenKind.NUMBER, left, (start, dot), token.spaced),
        Token(TokenKind.TIMES, ".", (dot, dot + 1), False),
        Token(TokenKind.NUMBER, right, (dot + 1, end), False),
    ]
    closes = not right and at + 1 == len(tokens)
    return [] if closes else [part for part in parts if part.text]
