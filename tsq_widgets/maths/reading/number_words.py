"""Reads numbers written in words, from zero to the thousands."""

import re
from collections.abc import Iterable

_SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    *("twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_VALUES = {word: at for at, word in enumerate(_SMALL)} | {word: 20 + 10 * at for at, word in enumerate(_TENS)}
_VALUES["nought"] = 0


def _any_of(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(sorted(words, key=len, reverse=True))})"


# In these patterns a space stands for any number of spaces, or none. A hyphen joins two words only if it
# touches both.
_DIGIT = f"{_any_of(_SMALL[1:10])}(?!teen|ty|y|een)"
_UNDER_100 = f"(?:{_any_of(_TENS)}(?:(?:-| ){_DIGIT})?|{_any_of([*_SMALL, 'nought'])})"
_UNDER_1000 = f"(?:(?:{_UNDER_100}|a) hundred(?: (?:and )?{_UNDER_100})?|{_UNDER_100})"
NUMBER_IN_WORDS = (
    f"(?:(?:{_UNDER_1000}|a) thousand(?: (?:and )?{_UNDER_1000})?|{_UNDER_1000})"
    f"(?: point(?: {_any_of([*_SMALL[:10], 'nought'])})+)?"
)
_WORD = re.compile(_any_of([*_VALUES, "hundred", "thousand"]))


def as_digits(words: str) -> str:
    """Returns the digits for words that match NUMBER_IN_WORDS."""
    units, _, decimals = words.partition("point")
    total = group = 0
    for word in _WORD.findall(units):
        if word == "thousand":
            total, group = (group or 1) * 1000, 0
        else:
            group = (group or 1) * 100 if word == "hundred" else group + _VALUES[word]
    places = "".join(str(_VALUES[word]) for word in _WORD.findall(decimals))
    return f"{total + group}.{places}" if places else str(total + group)
