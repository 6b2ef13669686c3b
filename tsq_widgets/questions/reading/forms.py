"""Words that ask for a number in one form, such as "as a decimal" or "in its simplest form"."""

import math
import re

from tsq_widgets.maths.reading.characters import VULGAR_FRACTIONS
from tsq_widgets.questions.reading import numbers

_FRACTION = rf"/|over|out of|[{VULGAR_FRACTIONS}]"
_PLACE = r"\b(?:ones|tens|hundred|thousand)"
ASKED_BY = {
    "digits": r"in (?:digits|figures|numerals)",
    "decimal": r"(?:as|to|into) a decimal",
    "mixed": r"(?:as|to|into) a mixed (?:number|fraction)",
    "improper": r"(?:as|to|into) an? (?:improper|top.heavy) fraction",
    "fraction": r"(?:as|to|into) a fraction",
    "per-cent": r"(?:as|to|into) a per ?cent(?:age)?",
    "simplest": r"simplify|(?:in|to) (?:its |the )?(?:simplest form|lowest terms)",
}


def lacking(words: str, spelt: str) -> list[str]:
    """Returns the forms that the words ask for, and that a number is not written in."""
    asked = (form for form, pattern in ASKED_BY.items() if re.search(rf"(?i)\b(?:{pattern})\b", words))
    return [form for form in asked if not _fits(form, spelt)]


def _fits(form: str, spelt: str) -> bool:
    text = numbers.respelt(spelt)
    is_fraction, is_per_cent = bool(re.search(_FRACTION, text)), bool(re.search("%|per ?cent", text))
    parts = re.findall(r"(\d+) ?(?:/|over|out of) ?(\d+)", text)
    is_a_fraction_if_need_be = is_fraction or not (is_per_cent or re.search(r"\.\d", text))
    is_mixed = numbers.has_mixed_number(spelt) or (is_fraction and " and " in spelt)
    return {
        "digits": numbers.words_as_digits(spelt) == spelt and not re.search(_PLACE, spelt),
        "decimal": not (is_fraction or is_per_cent),
        "mixed": is_a_fraction_if_need_be and (is_mixed or not parts),
        "improper": is_a_fraction_if_need_be and not is_mixed,
        "fraction": is_a_fraction_if_need_be,
        "per-cent": is_per_cent or not is_fraction,
        "simplest": is_a_fraction_if_need_be and all(math.gcd(int(a), int(b)) == 1 for a, b in parts),
    }[form]
