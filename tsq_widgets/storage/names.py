"""Takes out of a name what cannot be seen, and what would spoil the text round it."""

import re
import unicodedata

# These are blanks that Unicode counts as letters, marks or symbols, or has set aside for more blanks.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u2065\u2800\u3164\uffa0\ufff0-\ufff8\ufffc"
    "\U00013441\U00013442\U0001d159\U000e0000-\U000e0fff]"
)
# These are invisible too, but they shape the letter before them, in Persian, Sinhala, Japanese and emoji.
_SHAPING = re.compile("[\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e007f\U000e0100-\U000e01ef]")
# These marks go on the letters of any script, and stack upwards without end.
_ACCENT = re.compile("[\u0300-\u036f\u064b-\u0655\u0670\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20f0\ufe20-\ufe2d]")
_MOST_ACCENTS = 3
_MOST_ATTACHED = 6  # A Burmese or Tibetan letter can carry five marks.


def tidy(name: str) -> str:
    """Returns the name as it is shown and stored. The result is empty if nothing in the name can be seen."""
    if not name.isascii():
        letters = [" "]
        for each in name:
            if _is_blank(each) and not _SHAPING.match(each):
                continue
            if not _is_mark(each) and not _SHAPING.match(each):
                letters.append(each)
            elif _has_room(letters[-1], each):
                letters[-1] += each
        name = "".join(letters)
    return " ".join(name.split())


def visible(name: str) -> str:
    """Returns the tidy name without even the invisible characters that shape its letters."""
    return tidy(name if name.isascii() else _SHAPING.sub("", name))


def from_file(name: str) -> str:
    """Returns a stored name, or a question mark if it cannot be seen, so that its file still opens."""
    return tidy(name) or "?"


def _is_blank(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or bool(_BLANK.match(character))


def _is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def _has_room(letter: str, attached: str) -> bool:
    """Says whether a letter, with the marks that it has so far, can take one more."""
    if letter.isspace():
        return False  # With no letter of its own, the mark would land on the text before.
    if _is_mark(attached) and _SHAPING.sub("", letter).endswith(attached):
        return False  # The same mark twice running is drawn on top of itself.
    return len(letter) <= _MOST_ATTACHED and len(_ACCENT.findall(letter)) < _MOST_ACCENTS
