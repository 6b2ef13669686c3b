"""The words that a child puts after a result, as in `48 zombies`."""

import re

from tsq_widgets.maths.reading.number_words import NUMBER_IN_WORDS

# These change the number before them, or begin another step, so none of them is a label.
_NOT_A_LABEL = (
    rf"{NUMBER_IN_WORDS}|hundreds?|thousands?|[mb]illions?|dozens?|tens|ones|squared|cubed|doubled|halved|"
    r"half|halves|thirds?|quarters?|[a-z]+ths?|twice|power(?:ed)?|root|plus|minus|add|take|divided?|"
    r"shared?|then|not|isn't|percent|brackets?|parenthes[ie]s"
)
_FIRST = rf"(?!(?:{_NOT_A_LABEL})\b(?<!month)(?<!months)(?<!teeth))[^\W\d_]{{3,}}|in"
# It is slow to compile, so it stays as text until `re` compiles and keeps it on first use.
_LABEL = rf"(?<=\d) ?(?:{_FIRST})(?: (?!(?:{NUMBER_IN_WORDS}|not)\b)[^\W\d_]+){{0,6}}\.?$"


def without_label(text: str) -> str:
    """Returns lower-case text without any words that only say what its last number counts."""
    return re.sub(_LABEL, "", text)
