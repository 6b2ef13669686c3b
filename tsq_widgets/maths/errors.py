"""The reasons why an answer cannot be read or is not allowed."""

from collections.abc import Iterable

from tsq_widgets.language.sentences import Wording, as_typed, plural, wording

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
# A key is a reason, or `reason.variant`.
_MESSAGES: dict[str, Wording] = {
    # Translators: A sum is any calculation, and not only adding.
    "empty": wording("Make a sum with your dice first."),
    "unknown-symbol": wording("I don't know “{symbol}”. Try numbers and signs, like + and −."),
    "unknown-symbol.invisible": wording("There is a mark here that I can't read. Try typing it again."),
    "empty.letters": wording("Write your answer first."),
    # Translators: The letters are those of algebra, as in "a and b".
    "unknown-symbol.letter": wording("This question has no “{symbol}”. Use numbers, signs and {letters}."),
    "unknown-symbol.name": wording(
        "I can't use the symbol “{symbol}”. Each needs its own letter from a to z."
    ),
    "missing-number.before": wording("I need a number before “{symbol}”."),
    "missing-number.after": wording("I need a number after “{symbol}”."),
    # Translators: A sign is + − × or ÷.
    "missing-sign": wording("I need a sign between “{left}” and “{right}”."),
    "unmatched-bracket.open": wording("This bracket opens, but it never closes."),
    "unmatched-bracket.close": wording("This bracket closes, but it never opened."),
    # Translators: The blanks are brackets, such as ( and ).
    "unmatched-bracket.odd": wording("These brackets don't match. Close {opener} with {closer}."),
    # Translators: The blanks are two ways to read one calculation.
    "ambiguous": wording("Do you mean {first} or {second}? Add brackets to show me."),
    "ambiguous.number": wording("Do you mean {first} or {second}? Write it again to show me."),
    "ambiguous.statement": wording("That is more than one sum. Give just one."),
    # Translators: These are the letters of algebra.
    "too-big.letters": wording("That has too many letters for me. Use {limit} or fewer."),
    "too-big.algebra": wording("That has too many terms, or too high a power, for me. Try a simpler way."),
    "too-big.letter-power": wording("I can't use a letter as a power. Try another way."),
    "too-big.letter-root": wording(
        "Here I can only use a square root if it is a whole number or a fraction."
    ),
    "too-big.text": lambda limit: plural(
        "That is too long for me. Use {count} letters and numbers or fewer.",
        "That is too long for me. Use {count} letters and numbers or fewer.",
        limit,
    ),
    "too-big.nesting": wording("That has too many parts inside each other for me. Try a simpler way."),
    "too-big.number": wording("That number is too big for me! Try a smaller one."),
    "too-big.roots": wording("Those square roots are too tangled for me. Try a simpler way."),
    # Translators: The blank `dice` lists the numbers on them, as in "1 and 2".
    "digits-joined": wording("Dice can't be stuck together to make {number}. Put a sign between {dice}."),
    "die-reused": wording("You need another {number} for that. Each die can be used once."),
    "die-reused.result": wording(
        "You need another {number} for that. Each number you make can be used once."
    ),
    # Translators: The blank `dice` lists the numbers on them, as in "2, 3 and 6".
    "not-rolled": wording("You don't have a die showing {number}. You can use {dice}."),
    "not-rolled.no-dice": wording("You don't have a die showing {number}. All your dice are used."),
    "unused-step": wording(
        "You made {number}, but your last step doesn't use it. Attack one Zombie at a time."
    ),
    # Translators: The sign is + − × or ÷.
    "operation-off": wording("This game is played without {sign}. Try another way."),
    # Translators: Power up and Power down are the game's names for squaring and for the square root.
    "operation-off.powers": wording(
        "This game is played without Power up (squaring) and Power down (square roots)."
    ),
    "negative-step": wording("{sum} goes below zero. In this game, stay at zero or above."),
    "fraction-step": wording("{sum} is not a whole number. In this game, keep to whole numbers."),
    "only-squares": wording("Power up means squaring, so the only power you can use is ²."),
    "only-squares.not-whole": wording("A power has to be a whole number."),
    "divide-by-zero": wording("That divides by 0, and nothing can be shared into 0 groups. Try another way."),
    "negative-root": wording("{number} has no square root, because it is below zero. Try another way."),
}
_QUOTED = ("symbol", "left", "right", "opener", "closer")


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
    for name in details.keys() & _QUOTED:
        # A lone bracket would be drawn the other way round in a sentence that runs from right to left.
        if not (typed := str(details[name]))[:1].isdigit():
            details[name] = as_typed(typed)
    return ExpressionError(_MESSAGES[key](**details), key.partition(".")[0], span)


def first_of(troubles: Iterable[ExpressionError]) -> ExpressionError | None:
    return min(troubles, key=lambda each: (UNREADABLE + ILLEGAL).index(each.reason), default=None)
