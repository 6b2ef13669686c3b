"""Finds a question with letters, pairs or a sequence in a line that a teacher typed."""

import re
from typing import Any

from tsq_widgets.language.sentences import as_typed, say
from tsq_widgets.maths.algebra.working import Statement, statement
from tsq_widgets.maths.errors import ExpressionError
from tsq_widgets.questions.reading.lists import Item
from tsq_widgets.questions.reading.phrases import INSTRUCTION
from tsq_widgets.questions.reading.sums import BLANK

Settings = dict[str, Any]

_THESE = (
    r"(?: (?:out|fully|completely|the|this|these|each|following|brackets?|expressions?|equations?|in|of)\b)*"
)
_VERB = (
    r"(?:please |now |fully )?(?:(?P<both>(?:expand|multiply out)(?: the brackets)? (?:and|&) simplify)"
    r"|(?P<expand>expand|multiply out)|(?P<factorise>factori[sz]e|factor\b)"
    rf"|(?P<simplify>simplify|collect(?: the)? like terms)){_THESE}"
)
_SOLVE = (
    rf"(?:solve{_THESE}(?: for [a-z]\b)?"
    r"|(?:find|what is|work out)(?: the value of)? [a-z]\b\??(?: (?:if|when|in)\b)?)"
)
_COUNTS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_PAIRS = (
    rf"(?:find|give|write|list) (?P<count>{'|'.join(_COUNTS)}|\d{{1,2}})? ?(?:different |possible )?pairs?"
    r"(?: (?:of|numbers|values|that|which|fits?|satisf(?:y|ies)|makes?|"
    r"for|so|such|where|with|the|equation)\b)*"
)
_NUMBER = r"[-−–]?\d{1,9}(?:[./]\d{1,6})?"
_VALUES = rf"(?P<values>(?:[a-z] ?= ?{_NUMBER}(?:,? and |, ?)?)+)"
_SUBSTITUTIONS = (
    rf"(?P<maths>.+?),? (?:when|if|where|for|given) {_VALUES}",
    rf"(?:if|when|given) {_VALUES}[,.:]? (?P<maths>.+)",
    rf"substitute {_VALUES} (?:in|into) (?P<maths>.+)",
)
_TERMS = rf"(?<![\d.,/])((?:{_NUMBER}, ?){{2,}}{_NUMBER})((?:,? ?(?:\?|_+|…|\.\.\.+|□))*)"
_ABOUT_A_SEQUENCE = (
    r"what|is|s|comes?|the|next|terms?|numbers?|in|of|for|this|sequence|pattern|continue|find|give|write|down|"
    r"work|out|an?|expression|nth|n|th|rule|formula"
)
_NAMED_FORMS = {
    "(?:a|the) difference of (?:two )?squares": "a² - b²",
    "(?:a|the) sum of two squares": "a² + b²",
}
_NAMED_FORMS["(?:a|the) product of (?:its )?prime(?:s| factors| numbers)"] = "factorised"


def under_headings(items: list[Item]) -> list[Item]:
    """Returns the items with a heading such as "Expand:" put in front of each expression below it."""
    found, heading = [], None
    for item in items:
        if _whole(rf"{_VERB}[:.]?", item.text[:100]):
            heading = item.text.rstrip(":.")
        elif heading and _can_be_rewritten(item.text.partition("|")[0].strip()):
            found.append(item._replace(text=f"{heading} {item.text}", is_lettered=False))
        else:
            heading = None
            found.append(item)
    return found


def _can_be_rewritten(text: str) -> bool:
    maths = _with_letters(text)
    return len(maths.sides) == 1 if maths else bool(re.fullmatch(r"\d+/\d+", text))


def asked_for(line: str) -> Settings | None:
    """Returns the settings of a line that says what to do, such as "Expand 3(a + 2)" or "3, 5, 7, …"."""
    if sequence := _sequence(line):
        return sequence
    # A line that was copied from a key may end with its answer, as "Solve 2x = 8. x = 4" does.
    if (keyed := _whole(r"(.+?)[.?;] (?:ans(?:wer)?:? )?([^.?;]+(?:\.\d+)?)\.?", line)) and re.search(
        r"\d", keyed[2]
    ):
        asked = asked_for(keyed[1]) if re.match(rf"(?i){_VERB}|solve", line) else None
        if asked:
            return asked | {"answer": keyed[2]}
    line = re.sub(r"(?<=[\w)²³])(?: ?= ?(?:\?|_+)?|\.|\?)$", "", line)
    if found := _whole(rf"{_VERB}:? ?(?P<maths>.+)", line):
        return _rewriting(found)
    if (found := _whole(rf"{_PAIRS}:? (?P<maths>.+=.+)", line)) is not None:
        count = _COUNTS.get((found["count"] or "a").lower()) or int(found["count"])
        return {"pairs": found["maths"], "how_many": count if count != 1 else None}
    for pattern in _SUBSTITUTIONS:
        if (found := _whole(pattern, line)) and _with_letters(maths := _without_instruction(found["maths"])):
            where = dict(re.findall(rf"(?i)([a-z]) ?= ?({_NUMBER})", found["values"]))
            return {"substitute": maths, "where": where}
    found = _whole(rf"{_SOLVE}[:,]? (?P<maths>.+=.+)", line) or _whole(
        rf"(?P<maths>.+=.+?)[.,] {_SOLVE}", line
    )
    return equation_in(found["maths"]) if found else _in_a_form(line)


def equation_in(text: str) -> Settings | None:
    """Returns the settings of an equation that has one letter, two letters, or two missing numbers."""
    text = _without_instruction(text)
    sides = [BLANK.sub("?", side).strip() for side in text.split("=")]
    if (
        "".join(sides).count("?") == 2
        and len(sides) == 2
        and "?" not in sides
        and not re.search("(?i)[a-wyz]", text)
    ):
        return {"pairs": text}
    if re.search(r"(?i)\d(?: [xr] ?|[xr] )\?$", sides[-1]):
        return None  # In `3 x 4 = 2 x ?` and `9 ÷ 4 = 2 r ?`, the letter is a sign before the gap.
    if (
        (maths := _with_letters(text := text.rstrip(".")))
        and len(maths.sides) == 2
        and len(maths.letters) < 3
    ):
        return {"solve" if len(maths.letters) == 1 else "pairs": text}
    return None


def after_words(words: str, rest: str) -> Settings | None:
    """Returns the settings of a word problem that ends with its equation, or an answer with letters."""
    if found := _whole(rf"[a-z] ?= ?({_NUMBER})\.?", rest):
        return {"text": words, "sum": found[1]}
    if equation := equation_in(rest):
        return {"text": words, **equation}
    maths = _with_letters(rest)
    is_named = maths and all(re.search(rf"(?i)(?<![a-z']){each}(?![a-z])", words) for each in maths.letters)
    return {"text": words, "answer": rest, "form": "any"} if is_named else None


def _whole(pattern: str, text: str) -> re.Match[str] | None:
    return re.fullmatch(pattern, text, re.IGNORECASE)


def _with_letters(text: str) -> Statement | None:
    try:
        found = statement(text)
    except ExpressionError:
        return None
    return found if found.letters else None


def _without_instruction(text: str) -> str:
    found = INSTRUCTION.match(text)
    return text[found.end() :].strip() if found else text


def _rewriting(found: re.Match[str]) -> Settings | None:
    """A line that was copied from a key, such as `Expand 3(a + 2) = 3a + 6`, gives its answer too."""
    maths, _, answer = (each.strip() for each in found["maths"].partition("="))
    if not (re.search("(?i)[a-z]", maths) or found["factorise"]):
        return None
    verb = next((each for each in ("factorise", "simplify") if found[each]), "expand")
    return {verb: maths, "form": "simplest" if found["both"] else None, "answer": answer or None}


def _in_a_form(line: str) -> Settings | None:
    if not (found := _whole(r"(?:write|express) (.+?) (?:in the form(?: of)?|as):? (.+)", line)):
        return None
    named = next((form for words, form in _NAMED_FORMS.items() if _whole(words, found[2])), None)
    is_pattern = re.search(r"[-+−²^×*(]", found[2]) and _with_letters(found[2])
    return {"answer": found[1], "form": named or found[2]} if named or is_pattern else None


def _sequence(line: str) -> Settings | None:
    if not (found := re.search(_TERMS, line := line.replace("،", ","))):
        return None
    words = re.findall(r"\w+", f"{line[: found.start()]} {line[found.end() :]}".lower())
    if not all(re.fullmatch(_ABOUT_A_SEQUENCE, each) for each in words):
        return None
    terms = [each.strip() for each in found[1].split(",")]
    if ", " in found[1] and re.search(r"\d,\d", found[1]):
        raise ExpressionError(
            # Translators: A teacher typed a sequence in which commas part the terms and also mark decimals.
            say(
                "Its commas can be read in two ways. Write a decimal with a point, as in {example}.",
                example=as_typed("1.5, 2, 2.5"),
            )
        )
    if {*words} & {"nth", "n", "rule", "formula"}:
        return {"nth_term": terms}
    return {"sequence": terms} if found[2] or {*words} & {"next", "continue"} else None
