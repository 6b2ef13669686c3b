"""Cuts text into numbers and signs, each with its place in the text as typed."""

import re
import unicodedata
from enum import Enum, auto
from typing import NamedTuple

from tsq_widgets.language.sentences import listed
from tsq_widgets.maths.errors import Span, trouble
from tsq_widgets.maths.reading.characters import SUPERSCRIPTS, VULGAR_FRACTIONS, plain_text
from tsq_widgets.maths.reading.labels import without_label
from tsq_widgets.maths.reading.number_words import NUMBER_IN_WORDS, as_digits

MAX_CHARACTERS = 500


class TokenKind(Enum):
    NUMBER = auto()
    LETTER = auto()
    PLUS = auto()
    MINUS = auto()
    TIMES = auto()
    DIVIDE = auto()
    CARET = auto()
    RAISED = auto()  # ², ³, "squared"
    ROOT = auto()
    POWER_UP = auto()
    POWER_DOWN = auto()
    OPEN = auto()
    CLOSE = auto()
    EQUALS = auto()
    BREAK = auto()  # This always parts two steps.
    PAUSE = auto()  # This parts two steps only after a stated result.


class Token(NamedTuple):
    kind: TokenKind
    text: str
    span: Span
    spaced: bool  # A space comes before the token.


_TIMES_WORDS = "(?:times(?:ed)?|multipl(?:ied|y))(?: by| with)?|(?:lots?|groups?|sets?|rows?) of"
_SHARING_WORDS = "(?:divided?|shared?|split)(?: equally)? (?:by|between|among(?:st)?)|divided?|over"

# The patterns are tried in order, so ** comes before *. A space stands for any number of spaces, or none.
_FORMS = {
    TokenKind.NUMBER: (
        rf"[0-9]* [{VULGAR_FRACTIONS}]|[0-9]{{1,3}}(?:'[0-9]{{3}})+|[0-9]*\.[0-9]+|[0-9]+|{NUMBER_IN_WORDS}"
    ),
    TokenKind.CARET: r"\^|\*\*|(?:raised )?to the power(?: of)?",
    TokenKind.PLUS: r"\+|plus|added to|add(?: on)?",
    TokenKind.MINUS: r"-|minus|negative|take(?: away)?|subtract",
    TokenKind.TIMES: rf"[*x×·]|{_TIMES_WORDS}",
    TokenKind.DIVIDE: rf"[/÷:]|{_SHARING_WORDS}",
    TokenKind.RAISED: rf"⁻?[{SUPERSCRIPTS[:-1]}]+|squared|cubed|to the second power",
    TokenKind.ROOT: r"√|sqrt|(?:the )?(?:square )?root(?: of)?",
    TokenKind.POWER_UP: r"power(?:ed)? up|(?:the )?square of",
    TokenKind.POWER_DOWN: r"power(?:ed)? down",
    TokenKind.OPEN: r"[(\[{]|open (?:brackets?|parenthes[ie]s)",
    TokenKind.CLOSE: r"[)\]}]|closed? (?:brackets?|parenthes[ie]s)",
    TokenKind.EQUALS: r"=|is the same as|(?:is )?equal to|equals?|is|makes?|gives?",
    TokenKind.BREAK: r"[;\n]|then",
    TokenKind.PAUSE: r"[,.]|and",
}
# It is slow to compile, so it stays as text until `re` compiles and keeps it on first use.
_TOKEN = (
    "( *)(?:" + "|".join(f"(?P<{kind.name}>{form.replace(' ', ' *')})" for kind, form in _FORMS.items()) + ")"
)
_STATED = re.compile(r"= *-?[\d.,/]+$")


def tokenize(text: str, letters: str = "") -> list[Token]:
    """Only the `letters` are read as letters, so `x` means times unless it is one of them."""
    if len(text) > MAX_CHARACTERS and not text.isspace():
        raise trouble("too-big.text", (MAX_CHARACTERS, len(text)), limit=MAX_CHARACTERS)
    plain, places = plain_text(text.rstrip())
    plain = plain.rstrip(" \n!?") or plain.rstrip(" ")  # Pupils write `12-5=7!` and `12-5=?`.
    if "=" in plain and not letters and _STATED.search(unlabelled := without_label(plain)):
        plain = unlabelled  # As in `8x6=48 zombies`.
    tokens, at, pattern = [], 0, re.compile(_TOKEN)
    while at < len(plain):
        found = pattern.match(plain, at)
        if letters and (found is None or found[0].strip() == "x"):
            found = re.compile(f"( *)(?P<LETTER>[{letters}])").match(plain, at) or found
        if found is None or found.lastgroup is None:
            start, end = _unknown_word(plain, at)
            span = (places[start], places[end - 1] + 1)
            symbol = text[slice(*span)]
            key = "unknown-symbol" if symbol.isprintable() else "unknown-symbol.invisible"
            key = "unknown-symbol.letter" if letters and symbol.isalpha() else key
            raise trouble(key, span, symbol=symbol[:20], letters=listed(letters or "-"))
        at = found.end()
        span = (places[found.end(1)], places[at - 1] + 1)
        kind = TokenKind[found.lastgroup]
        tokens.append(Token(kind, _spelling(kind, found[found.lastgroup]), span, bool(found[1])))
    return tokens


def _spelling(kind: TokenKind, text: str) -> str:
    """Returns the one spelling of a number or a bracket that the later stages expect."""
    if kind is TokenKind.NUMBER:
        return as_digits(text) if text[0].isalpha() else text.replace("'", "").replace(" ", "")
    return {TokenKind.OPEN: "(", TokenKind.CLOSE: ")"}.get(kind, text) if text[0].isalpha() else text


def _unknown_word(plain: str, at: int) -> Span:
    start = len(plain) - len(plain[at:].lstrip(" "))
    end = start + 1
    if plain[start].isalpha():
        while start > 0 and _is_in_a_word(plain, start - 1):
            start -= 1
        while end < len(plain) and _is_in_a_word(plain, end):
            end += 1
    return start, end


def _is_in_a_word(plain: str, at: int) -> bool:
    """Arabic's vowel marks and Ukrainian's apostrophe are parts of their words."""
    is_apostrophe = plain[at] == "'" and not plain[max(at - 1, 0) : at].isascii()
    return plain[at].isalpha() or is_apostrophe or bool(unicodedata.combining(plain[at]))
