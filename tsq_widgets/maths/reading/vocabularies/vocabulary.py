"""What a language supplies so that its maths can be read, and the spelling in which words are compared."""

import functools
import importlib
import importlib.util
import unicodedata
from typing import NamedTuple

# A number or a letter of algebra comes next. A word that is also a letter, such as "a", needs one after it.
BEFORE_AN_OPERAND = r"(?= +[-−(√]?\w)"
NOTHING = "(?!)"
_SAME_LETTER = str.maketrans({"ة": "ه", "ى": "ي", "ی": "ي", "ک": "ك", "ٱ": "ا", "ء": None, "ـ": None})
_APOSTROPHES = "'’‘ʼ`´′"


class Vocabulary(NamedTuple):
    """Words are patterns in lower case, and their accents are ignored. A space may be left out."""

    numbers: dict[str, int]  # These have alternatives, but are otherwise plain words.
    signs: dict[str, str]  # The longest phrase that fits is taken, so their order does not matter.
    after_numbers: dict[str, str]  # These are read in order, once the numbers are in digits.
    parts: dict[str, int]  # These name the bottom of a fraction.
    whole_answers: dict[str, str]
    within_a_number: str = NOTHING  # This is the word in "thirty and one".
    units_come_first: bool = False  # as in "five and twenty"
    prefixes: str = NOTHING  # These are joined to the front of a number's word.
    twenties: tuple[int, ...] = ()  # These tens may be followed by a number up to nineteen.
    has_hyphens: bool = False
    points_part_thousands: bool = False


@functools.cache
def vocabulary_of(code: str) -> Vocabulary | None:
    """Returns None for a language with no file here. Its pupils can still type digits and signs."""
    name = f"{__package__}.{code}"
    return importlib.import_module(name).VOCABULARY if importlib.util.find_spec(name) else None


def counted(words: str, start: int, step: int = 1) -> dict[str, int]:
    """Returns the value of each of some words that are parted by commas, and count up in steps."""
    return {word.strip(): start + step * at for at, word in enumerate(words.split(","))}


def folded(text: str) -> tuple[str, list[int]]:
    """Returns the text with no capitals, accents or vowel marks, and the place in the original of each."""
    kept = [
        (letter, place)
        for place, typed in enumerate(text)
        # Ukrainian's apostrophe is often left out.
        if not (typed in _APOSTROPHES and "а" <= text[place - 1 : place].lower() <= "ґ")
        for letter in _folded(typed)
    ]
    return "".join(letter for letter, _ in kept), [place for _, place in kept]


@functools.lru_cache(maxsize=512)
def _folded(typed: str) -> str:
    if typed in _APOSTROPHES:
        return "'"
    letters = unicodedata.normalize("NFKD", typed.lower()) if typed.isalpha() else typed
    return "".join(each for each in letters if not unicodedata.combining(each)).translate(_SAME_LETTER)
