"""Turns maths as it is typed in any language into the common form, which the reader takes and records hold.

That form has Western digits and the English signs, and needs no language to be read again.
"""

import functools
import re
import unicodedata
from collections.abc import Sequence

from tsq_widgets.language.languages import ENGLISH, Language
from tsq_widgets.maths.reading.other_words import without_words
from tsq_widgets.maths.reading.tokens import MAX_CHARACTERS
from tsq_widgets.maths.reading.vocabularies.vocabulary import vocabulary_of

_SIGNS = str.maketrans("٫،؛؟٪·⋅∙\u00a0\u202f\u2009", ".,;?%×××   ", "¿¡")
_MARKS = {
    r"(?<=\d)٬(?=\d{3}(?!\d))": "",
    "٬": ",",
    r"(?<=[\d)²³])( *):(?= *[-−\d(√])": r"\1÷",
    r"\(( *[-−]?[\d.,/]+) *; *([-−]?[\d.,/]+ *)\)": r"(\1, \2)",
    # No step can follow the last result, so a comma there is a decimal mark.
    r"(?<==)( *[-−]?\d+),(?=(?:\d\d?|\d{4,}) *$)": r"\1.",
}
_NUMBER = re.compile(r"(?<![\d.,])\d+(?:[.,]\d+| \d{3}(?![\d/]))+")
_GROUPED = re.compile(r"([1-9]\d{0,2}([., ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")


def common_form(text: str, languages: Sequence[Language]) -> str:
    """Returns the text with the words, digits and signs of these languages rewritten.

    A comma or a space between digits is left, because with dice it can only be part of a stated result, which
    the checker reads in every way. `common_forms` is for any other answer.
    """
    if not (others := _other_than_english(languages)) or len(text) > MAX_CHARACTERS:
        return text
    # Our own sentences put this joiner after a decimal comma that could be taken for a thousands mark.
    text = "".join(map(_visible, text.replace(",\u2060", "."))).translate(_SIGNS)
    for language in others:
        text = without_words(text, language.code)
    for old, new in _MARKS.items():
        text = re.sub(old, new, text)
    return text


def common_forms(text: str, languages: Sequence[Language]) -> list[str]:
    """Returns each thing that the text may mean, with the first language's own way of writing first."""
    if not (others := _other_than_english(languages)) or len(text) > MAX_CHARACTERS:
        return [text]
    common, vocabulary = common_form(text, others), vocabulary_of(others[0].code)
    own = (
        "," if others[0].decimal_mark == "." else "." * bool(vocabulary and vocabulary.points_part_thousands)
    )
    settled = (_NUMBER.sub(functools.partial(_number, marks), common) for marks in (f" {own}", " .,", " "))
    # A short word, such as Spanish "da", may be letters of algebra.
    may_be_letters = text.isascii() and not re.search("[A-Za-z]{3}", text)
    return [*dict.fromkeys([*settled, common, *[text] * may_be_letters])]


def _other_than_english(languages: Sequence[Language]) -> list[Language]:
    return [each for each in dict.fromkeys(languages) if each is not ENGLISH]


def _visible(typed: str) -> str:
    if typed.isdecimal():
        return str(unicodedata.decimal(typed))
    return "" if unicodedata.category(typed) == "Cf" else typed


def _number(thousands_marks: str, number: re.Match[str]) -> str:
    """Returns a number with a decimal point and no other mark. Anything else, such as a list, is left."""
    found = _GROUPED.fullmatch(written := number[0])
    if found and (found[3] or found[2] in thousands_marks or written.count(found[2]) > 1):
        return found[1].replace(found[2], "") + (f".{found[3]}" if found[3] else "")
    return written.replace(",", ".") if re.fullmatch(r"\d+,\d+", written) else written
