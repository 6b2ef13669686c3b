"""Converts the characters of every keyboard to the few that the reader knows."""

import functools
import re
import unicodedata

SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"
VULGAR_FRACTIONS = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒"

# These are the lookalikes that no Unicode class or compatibility form identifies.
_LOOKALIKES = {
    "+": "➕✚⊕",
    "-": "−➖ー─━⁃˗一",
    "×": "✕✖⨯⨉╳☓❌хХχΧ⁎✱✳",
    "*": "∗",
    "·": "⋅∙•‧・⸱᛫●",
    "/": "∕⁄⧸╱",
    "÷": "➗",
    ":": "∶꞉ː",
    "=": "🟰═꞊",
    "^": "ˆ∧",
    ".": "٫。",
    ",": "、،٬",
    ";": "؛",
    "'": "’ʼ",
    "?": "؟",
    "%": "٪",
}
_PLAIN = {typed: plain for plain, others in _LOOKALIKES.items() for typed in others}
# Cyrillic х is a times sign only where it is no part of a word.
_IN_A_WORD = re.compile("(?<=[Ѐ-ӿ])[хХ]|[хХ](?=[Ѐ-ӿ])")


def plain_text(text: str) -> tuple[str, list[int]]:
    """Returns the text in plain characters, and the place in the original of each one."""
    kept = [(plain, place) for place, typed in enumerate(text) if (plain := _plain(typed))]
    if not text.isascii() and (letters := {found.start() for found in _IN_A_WORD.finditer(text)}):
        kept = [(text[place] if place in letters else plain, place) for plain, place in kept]
    return "".join(plain for plain, _ in kept), [place for _, place in kept]


@functools.lru_cache(maxsize=512)
def _plain(typed: str) -> str:
    if " " <= typed <= "~" or typed in SUPERSCRIPTS + VULGAR_FRACTIONS:
        return typed.lower()
    if typed.isspace():
        return "\n" if typed in "\n\r\v\f\x85\u2028\u2029" else " "
    if typed.isdecimal():
        return str(unicodedata.decimal(typed))
    if typed in _PLAIN:
        return _PLAIN[typed]
    category, name = unicodedata.category(typed), unicodedata.name(typed, "")
    if category in ("Cf", "Me") or name.startswith("VARIATION SELECTOR"):
        return ""
    # Raised and lowered characters are not normalised, because NFKC would turn 7² into 72.
    usual = unicodedata.normalize("NFKC", typed)
    if len(usual) == 1 and usual != typed and not unicodedata.decomposition(typed).startswith("<su"):
        return _plain(usual)
    if category in ("Ps", "Pe") and "QUOTATION" not in name:
        return "(" if category == "Ps" else ")"
    return "-" if category == "Pd" else typed
