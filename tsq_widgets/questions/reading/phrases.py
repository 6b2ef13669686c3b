"""The words that teachers put in and around a sum: `Work out:`, `half of 12`, `20% of 50`."""

import re

from tsq_widgets.language.sentences import say
from tsq_widgets.maths.errors import ExpressionError
from tsq_widgets.questions.reading.numbers import NUMBER

_VERB = (
    r"work (?:it |this |these )?out|calculate|compute|solve|evaluate|answer|complete|finish|find|fill in|"
    r"write(?: down)?|give|try|do|practi[sc]e|figure out"
)
_OBJECT = (
    r"the|this|these|each|all|of|following|missing|unknown|numbers?|values?|answers?|blanks?|gaps?|"
    r"box(?:es)?|sums?|questions?|problems?|calculations?|equations?|sentences?|ones?|to|in|below|"
    r"mentally|your head|please|it|and"
)
_ASKING = r"what(?: is|'s| are| does| do)|how much (?:is|are)|what number (?:is|goes in)|can you"
INSTRUCTION = re.compile(
    rf"(?:(?:please|now|then) )?(?:(?:{_ASKING}|{_VERB}|missing numbers?)\b ?)+"
    rf"(?:(?:{_OBJECT}|{_VERB})\b,? ?)*[:.?!]?(?: [-–](?= ))?",
    re.IGNORECASE,
)

_TERM = rf"((?:{NUMBER}|\?|\([^()]*\))²?)"
_FRACTION = rf"(\d+/\d+|{NUMBER})"
# Each of these is a whole sum, and the teacher's own sentence is shown for it.
_SENTENCES = {
    "multiply {0} (?:by|and|with) {0}": "{0} × {1}",
    "(?:divide|share|split) {0} (?:equally )?(?:by|between|among|into) {0}": "{0} ÷ {1}",
    "add {0} (?:and|to) {0}": "{0} + {1}",
    "(?:subtract|take(?: away)?) {0} (?:away )?from {0}": "{1} − {0}",
    "how many (?:lots of |groups of |times does )?{0}(?:'?s)? (?:are there |are |go )?(?:in|into|make) {0}": (
        "{1} ÷ {0}"
    ),
    "halve {0}": "{0} ÷ 2",
    "square {0}": "{0}²",
}
# Each of these names a number, as in "What is the product of 7 and 8?"
_NAMES = {
    "(?:the )?product of {0} and {0}": "{0} × {1}",
    "(?:the )?(?:sum|total) of {0} and {0}": "{0} + {1}",
    "{0} (?:more|greater) than {0}": "{1} + {0}",
    "{0} (?:less|fewer) than {0}": "{1} − {0}",
    "(?:the )?difference between {0} and {0}": "√({0} − {1})²",
}
# Each of these may be one part of a longer sum.
_PARTS = {
    rf"{_TERM} ?(?:%|per ?cent) ?(?:of|[x×*]) ?{_TERM}": "({1} × {0} ÷ 100)",
    rf"(?<![\d/.])1/(\d+) of {_TERM}": "({1} ÷ {0})",
    rf"(?<![\d/.]){_FRACTION} of {_TERM}": "({0} × {1})",
    rf"(?:double|twice) {_TERM}": "(2 × {0})",
    rf"(?:treble|triple) {_TERM}": "(3 × {0})",
    rf"{_TERM} doubled": "(2 × {0})",
    rf"{_TERM} halved": "({0} ÷ 2)",
    rf"{_TERM} ?(?:%|per ?cent)": "({0} ÷ 100)",
}
_WITH_REMAINDER = re.compile(r"{0} ?[÷/] ?{0} ?= ?{0} ?(?:r|rem|remainder) ?{0}".format(r"(\d+|\?)"))
# "Double 7 + 1" may mean 15 or 16, and "50 + 10%" may mean 55 or 50.1.
_IN_DOUBT = re.compile(
    rf"(?:double|twice|treble|triple|1/2 of) {_TERM} ?[-+] ?{NUMBER}(?! ?(?:[\d./%]|of|per))"
    rf"|[-+] ?{NUMBER} ?(?:%|per ?cent)(?! ?(?:of|[x×*]))"
)


def without_instruction(text: str) -> str:
    """Returns the text without an opening such as "Work out:" or "What is", and without its full stop."""
    found = INSTRUCTION.match(text := text.strip())
    rest = text[found.end() :].strip() if found else text
    if found and found[0].endswith("?") and re.match(r"[-+x×*/÷=²^%]", rest):
        rest = f"? {rest}"  # That was the missing number, and no question mark.
    if found and re.match("(?:sum|total) of", kept := text[found[0].lower().rfind("sum") :], re.IGNORECASE):
        rest = f"the {kept}"
    elif found and re.match("product|difference", rest, re.IGNORECASE):
        rest = f"the {rest}"
    return re.sub(r"(?<!\.)[.!]$", "", rest)


def is_sentence(text: str) -> bool:
    """Returns whether the text is a whole instruction of its own, as "multiply 7 by 8" is."""
    return _whole_phrase(text, _SENTENCES) is not None


def in_signs(text: str) -> str:
    """Returns the text with each phrase written in signs. Its numbers must have been respelt."""
    if doubt := _IN_DOUBT.search(text):
        raise ExpressionError(
            # Translators: The part is some English that a teacher typed, such as "double 7 + 1".
            say(
                "“{part}” can be read in two ways. Add brackets, or write it with × and ÷.",
                part=doubt[0].replace("1/2 of", "half of"),
            ),
            "ambiguous",
        )
    if "?" in text and (found := _WITH_REMAINDER.fullmatch(text)):
        return "{} = {} × {} + {}".format(*found.groups())
    return " = ".join(_side_in_signs(side.strip()) for side in text.split("="))


def _side_in_signs(side: str) -> str:
    if phrase := _whole_phrase(side, _SENTENCES | _NAMES):
        return phrase
    side = re.sub(r"(?<![\d/.])1/2 (?=\d)", "1/2 of ", side)
    for _ in range(2):  # The second pass is for a phrase about a phrase: "double half of 8".
        for pattern, form in _PARTS.items():
            if whole := re.fullmatch(pattern, side):
                return form[1:-1].format(*whole.groups())
            side = re.sub(pattern, lambda found: form.format(*found.groups()), side)  # noqa: B023
    return side


def _whole_phrase(text: str, phrases: dict[str, str]) -> str | None:
    for pattern, form in phrases.items():
        if found := re.fullmatch(pattern.format(_TERM), text):
            return form.format(*found.groups())
    return None
