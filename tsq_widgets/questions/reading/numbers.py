"""Respell the numbers in a text, so that the checker's own reader can value them."""

import re

from tsq_widgets.maths.reading.characters import VULGAR_FRACTIONS
from tsq_widgets.maths.reading.number_words import NUMBER_IN_WORDS, as_digits

NUMBER = rf"(?:\d*[{VULGAR_FRACTIONS}]|\d*\.\d+|\d+|\(\d+/\d+\))"

_PARTS = {"half": 2, "halves": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6}
_PARTS |= {"seventh": 7, "eighth": 8, "ninth": 9, "tenth": 10, "twelfth": 12, "hundredth": 100}
_IN_WORDS = re.compile(rf"\b{NUMBER_IN_WORDS}\b")
_FRACTION_IN_WORDS = re.compile(rf"(?:\b(\d+|an?)[ -]|(?<![a-z])(?=half))({'|'.join(_PARTS)})s?\b")
_THOUSANDS = re.compile(r"(?<![\d.,/])[1-9]\d{0,2}(?:(?:,\d\d)*(?:,\d{3})+|(?: \d{3})+)(?![\d/]|,\d)")
_DECIMAL_COMMA = re.compile(r"(?<![\d.,])(\d+),(\d+)(?![\d.,]\d)")
_MIXED = re.compile(r"(?<![\d./])(\d{1,20})(?: and | +)(\d{1,20})/(\d{1,20})(?![\d/]|\.\d)")


def words_as_digits(text: str) -> str:
    return _IN_WORDS.sub(lambda found: as_digits(found[0]), text)


def respelt(text: str) -> str:
    """Returns lower-case text with `1,200` as 1200, `2,5` as 2.5, and `two and a half` as (5/2)."""
    text = without_commas(words_as_digits(text))
    text = _FRACTION_IN_WORDS.sub(_as_fraction, text)
    text = re.sub(rf"(?<=\d)(?: and)? +(?=[{VULGAR_FRACTIONS}])", "", text)
    return _MIXED.sub(_as_improper, text)


def without_commas(text: str) -> str:
    """Returns the text with `1,200` as 1200 and `2,5` as 2.5."""
    return _DECIMAL_COMMA.sub(r"\1.\2", _THOUSANDS.sub(lambda found: re.sub("[, ]", "", found[0]), text))


def comma_in_doubt(text: str) -> str | None:
    """Returns a number such as `1,250`, if the rest of the text suggests that its comma is a decimal mark."""
    found = re.search(r"(?<![\d.,])[1-9]\d{0,2},\d{3}(?![.,]?\d)", text)
    # These mark Spanish, Ukrainian and a French question.
    is_foreign = re.search(r"[¿Ѐ-ӿ]|[^\W\d]{2} \? \d", text)
    return found[0] if found and (is_foreign or _DECIMAL_COMMA.search(_THOUSANDS.sub("", text))) else None


def has_thousands_marks(text: str) -> bool:
    return any("," in found[0] for found in _THOUSANDS.finditer(text))


def has_mixed_number(text: str) -> bool:
    return bool(_MIXED.search(text) or re.search(rf"\d ?[{VULGAR_FRACTIONS}]", text))


def _as_fraction(found: re.Match[str]) -> str:
    return f"{found[1] if found[1] and found[1].isdigit() else 1}/{_PARTS[found[2]]}"


def _as_improper(found: re.Match[str]) -> str:
    whole, top, bottom = map(int, found.groups())
    return f"({whole * bottom + top}/{bottom})" if top < bottom else found[0]
