"""The reasons why an answer cannot be read or is not allowed."""

from collections.abc import Iterable

from tsq_widgets.maths.words import say as old_say

Span = tuple[int, int]

# Where several reasons fit, the earliest here wins.
UNREADABLE = (
    "empty",
    "unknown-symbol",
    "missing-number",
    "missing-sign",
    "unmatched-bracket",
    "ambiguous",
    "too-big",
)
ILLEGAL = (
    "digits-joined",
    "die-reused",
    "not-rolled",
    "unused-step",
    "operation-off",
    "negative-step",
    "fraction-step",
    "only-squares",
    "divide-by-zero",
    "negative-root",
)


class ExpressionError(ValueError):
    """Raised for text that cannot be read or has no value.

    `reason` is a code such as "missing-number", and `span` is the (start, end) of the trouble in the text.
    """

    def __init__(self, message: str, reason: str = "", span: Span | None = None) -> None:
        super().__init__(message)
        self.reason = reason
        self.span = span


def trouble(key: str, span: Span | None, **details: object) -> ExpressionError:
    """Returns the error whose message has this key. The part of the key before any dot is its reason."""
    return ExpressionError(old_say(key, **details), key.partition(".")[0], span)


def first_of(troubles: Iterable[ExpressionError]) -> ExpressionError | None:
    return min(troubles, key=lambda each: (UNREADABLE + ILLEGAL).index(each.reason), default=None)
