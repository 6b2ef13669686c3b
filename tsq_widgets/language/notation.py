"""How a language writes a sum, and how a sum or a name keeps its own direction inside a sentence.

frontend/shared/language/notation.ts does the same for the browser's sentences.
"""

import re

from tsq_widgets.language.languages import Language

# These marks begin a stretch that is left to right, begin one that finds its own way, and end either.
LEFT_TO_RIGHT, OWN_WAY, END = "\u2066", "\u2068", "\u2069"
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_KEPT = re.compile(f"({OWN_WAY}[^{END}]*{END})")
_MATHS = re.compile(
    r"(?=.*[\d×÷+−=²√])(?:[a-z]{1,2}(?![a-z])|[-\d\s+−×÷=≠≈<>≤≥²³⁰-⁹¹ⁿ√^*/()\[\]?□.,:;%…£$€])+", re.DOTALL
)
_SIGN = re.compile(r"[×÷]|(?<=\d),(?=\d{3}(?!\d))|(?<=\d)\.(?=\d)")
_SQUARE = re.compile(r"\((−?\d+), (−?\d+)\)")  # Where a comma is the decimal mark, it cannot part these.
_SUM = re.compile(
    r"[(√−+×÷]*[\dA-Za-z?□](?:(?:[\dA-Za-z \u00a0+−×÷=≠≈<>≤≥²³⁰-⁹¹ⁿ√^*/()?□,%…-]|[.:](?=\d))*"
    r"[\dA-Za-z²³⁰-⁹¹ⁿ)?□%…])?"
)


def is_maths(text: str) -> bool:
    """Returns whether the text has only numbers, signs and the letters of algebra."""
    return len(text) <= 500 and bool(_MATHS.fullmatch(text))


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(_RIGHT_TO_LEFT.search(text))


def kept(text: str) -> str:
    """Marks someone's own words, which `written` then leaves as they are."""
    return f"{OWN_WAY}{text.replace(END, '').replace(OWN_WAY, '')}{END}"


def written(text: str, language: Language) -> str:
    """Returns text with the language's signs and marks, and with marks of direction where it needs them."""
    parts = _KEPT.split(text)
    for at, part in enumerate(parts):
        if at % 2:
            is_needed = len(parts) > 3 or parts[0] or parts[2]
            parts[at] = (
                part if is_needed and (language.is_right_to_left or has_right_to_left(part)) else part[1:-1]
            )
        else:
            part = _SIGN.sub(lambda found: _sign(found, language), part)
            part = _SQUARE.sub(r"(\1; \2)", part) if language.decimal_mark == "," else part
            parts[at] = _SUM.sub(_left_to_right, part) if language.is_right_to_left else part
    return "".join(parts)


def _sign(found: re.Match[str], language: Language) -> str:
    sign = {"×": language.times, "÷": language.divide, ",": language.thousands_mark}.get(found[0])
    # The invisible joiner keeps a browser, which writes bare sums too, from taking 1,250 for thousands.
    has_three_places = language.decimal_mark == "," and re.match(r"\d{3}(?!\d)", found.string[found.end() :])
    return sign or language.decimal_mark + "\u2060" * bool(has_three_places)


def _left_to_right(found: re.Match[str]) -> str:
    """A bracket with no partner in the sum belongs to the sentence."""
    text = found[0]
    spare = text.count("(") - text.count(")")
    start = min(max(spare, 0), len(text) - len(text.lstrip("(")))
    end = len(text) - min(max(-spare, 0), len(text) - len(text.rstrip(")")))
    inner = text[start:end]
    return (
        text
        if inner.isalnum() and inner.isascii()
        else f"{text[:start]}{LEFT_TO_RIGHT}{inner}{END}{text[end:]}"
    )
