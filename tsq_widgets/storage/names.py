"""Takes out of a name what cannot be seen, and what would spoil the text round it."""

import regex

# The characters that are listed by number are blanks that Unicode counts as symbols or letters.
_INVISIBLE = r"[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\ufffc\U0001d159\U00013441\U00013442]"
# These are invisible too, but they shape the letter before them, in Persian, Sinhala, Japanese and emoji.
_SHAPING = r"[\u200c\u200d\u180e\p{Variation_Selector}\U000e0020-\U000e007f]"
_ATTACHED = rf"(?:\p{{M}}|{_SHAPING})"
_STEPS = [
    regex.compile(each)
    for each in (
        rf"(?!{_SHAPING}){_INVISIBLE}",
        rf"(?<!\S){_ATTACHED}+",  # With no letter of their own, these would land on the text before.
        rf"(\p{{M}})\K(?:{_SHAPING}*\1)+",
        rf"{_ATTACHED}{{6}}\K{_ATTACHED}+",  # A Burmese or Tibetan letter can carry five marks.
        rf"(?:(?=\p{{Inherited}})\p{{M}}{_SHAPING}*){{3}}\K{_ATTACHED}+",  # Accents stack higher than those.
    )
]


def tidy(name: str) -> str:
    """Returns the name as it is shown and stored. The result is empty if nothing in the name can be seen."""
    if not name.isascii():
        for step in _STEPS:
            name = step.sub("", name)
    return " ".join(name.split())


def visible(name: str) -> str:
    """Returns the tidy name without even the invisible characters that shape its letters."""
    return tidy(name if name.isascii() else regex.sub(_INVISIBLE, "", name))


def from_file(name: str) -> str:
    """Returns a stored name, or a question mark if it cannot be seen, so that its file still opens."""
    return tidy(name) or "?"
