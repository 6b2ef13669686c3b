"""Find the number in what a child types: `£7.50`, `4 r 1`, `ten`, `48 zombies` or `10x10=100`."""

import re
from collections import Counter
from typing import NamedTuple

import sympy

from tsq_widgets.language.sentences import say
from tsq_widgets.maths.checking.checker import evaluate
from tsq_widgets.maths.errors import ExpressionError, trouble
from tsq_widgets.maths.reading.characters import VULGAR_FRACTIONS, plain_text
from tsq_widgets.maths.reading.labels import without_label
from tsq_widgets.maths.reading.tokens import MAX_CHARACTERS
from tsq_widgets.questions.reading import numbers, units
from tsq_widgets.questions.reading.sums import Form, WrittenSum
from tsq_widgets.questions.reading.units import PER_CENT, Amount

_OPENING = re.compile(
    r"^(?:(?:i think|i got|so|the answer is|my answer is|answer|ans|it is|it's|its|there are|there is|"
    r"there (?:were|will be)|(?:s?he|they|it) (?:has|have|had|needs?|gets?|costs?)|[?a-z] ?=|=)[:,]? *)+|^\+"
)
_EQUALS = re.compile(r"=|\b(?:equals?|is|makes?|gives?)\b")
_REMAINDER = re.compile(
    r"(\d+)(?:[^\W\d]|[ ,])*?(?<![a-z])(?:r|rem|remainder)(?: of|\.)? *(\d+)(?:[^\W\d]| )*"
    r"|(\d+)[a-z ,]+(\d+)[a-z ]* (?:left(?: over)?|remaining|remainder)"
)
_AREA = re.compile(r"(?<=\d) ?(?:(?:square|sq\.?|cubic) [a-z]+|[ckm]?m(?:[²³23]|\^[23]| squared| cubed))$")
_PLACES = {"one": 1, "ten": 10, "hundred": 100, "thousand": 1000}
_SO_MANY_OF_A_PLACE = re.compile(rf"(\d{{1,3}}) ({'|'.join(_PLACES)})s?")
_SEPARATED = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


class GivenNumber(NamedTuple):
    value: sympy.Rational  # in the question's own unit
    form: Form | None = None  # that the child wrote it in
    left_over: int | None = None  # a remainder that the child gave
    spelt: str = ""  # the result, without any working before it


def number_given(typed: str, asked: WrittenSum, words: str = "") -> GivenNumber:
    """Returns the child's number, or raises ExpressionError with what to tell them.

    Where the text can be read in two ways, the right answer is taken if it is one of them.
    """
    if len(typed) > MAX_CHARACTERS:
        raise trouble("too-big.text", (MAX_CHARACTERS, len(typed)), limit=MAX_CHARACTERS)
    text = _OPENING.sub("", " ".join(plain_text(typed.replace("\n", "; "))[0].split()).rstrip(".!?; "))
    if asked.is_lone_number and (by_place := _by_place_value(text, asked, words.lower())):
        return by_place
    result = _result_in(numbers.words_as_digits(text), asked)
    if not re.search(rf"[\d{VULGAR_FRACTIONS}]", numbers.respelt(result)):
        raise ExpressionError(say("Give your answer as a number."), "empty")
    if (found := _REMAINDER.fullmatch(result)) and len(result) < 60:
        return _with_remainder(*(int(each) for each in found.groups() if each), asked=asked)
    given = [_number_in(each, asked) for each in _spellings(result, asked, words.lower())]
    best = next((each for each in given if each.value in asked.solved.answers), given[0])
    return best._replace(spelt=result if re.search(r"\d", text) else text)


def _by_place_value(text: str, asked: WrittenSum, words: str) -> GivenNumber | None:
    """Reads `7 hundreds` as 700, or as 7 where that is right and the question speaks of hundreds."""
    count, _, place = text.rpartition(" ")
    if not (found := _SO_MANY_OF_A_PLACE.fullmatch(f"{numbers.words_as_digits(count)} {place}")):
        return None
    if found[2] in ("one", "ten") and not place.endswith("s"):
        return None  # "Twenty one" is one number.
    if re.search(rf"\b(?:{found[1]}|{re.escape(count)}) {found[2]}", words):
        return None  # It is the question, typed again.
    number = sympy.Integer(found[1])
    if number not in asked.solved.answers:
        return GivenNumber(number * _PLACES[found[2]], "decimal", spelt=text)
    # The question may count tens by another name, such as £10 notes, so the answer is not called wrong.
    return GivenNumber(number, "decimal", spelt=text) if f"{found[2]}s" in words else None


def _result_in(text: str, asked: WrittenSum) -> str:
    """Returns the part of some working that gives its result."""
    sides = [side for each in _EQUALS.split(text) if (side := each.strip(" ?"))]
    if len(sides) < 2:
        return "".join(sides)
    if asked.solved.has_blank and len(sides) == 2:
        # In `6 x 7 = 42`, the answer to 6 × ? = 42 is the one number that the question did not have.
        pointed = numbers.without_commas(text)
        found, known = (re.findall(r"\d+(?:\.\d+)?", each) for each in (pointed, asked.solved.text))
        if len(new := [*(Counter(found) - Counter(known)).elements()]) == 1:
            below_zero = re.search(rf"(?:^|[-+x×*/÷(=]) ?- ?{re.escape(new[0])}\b", pointed)
            return f"{'-' * bool(below_zero)}{new[0]}"
    last = re.split(r"[,;] (?:so )?(?=\d+$)| so ", sides[-1])[-1]
    comes_first = len(sides) == 2 and re.search(r"\d *[-+x×*÷] *\d|[²^√]", last)
    return sides[0] if comes_first and not _AREA.search(last) else last


def _spellings(result: str, asked: WrittenSum, words: str) -> list[str]:
    """Returns the ways that the result may be meant, the usual one first."""
    if asked.unit not in units.OF_AREA_OR_SPACE:
        result = _AREA.sub("", result)
    # The gap in `3/4 = ?/8` may be answered with its whole fraction.
    if (gap := re.search(r"\?/\d+|\d+/\?", asked.shown)) and (
        filled := re.fullmatch(gap[0].replace("?", r"(\d+)"), result)
    ):
        return [filled[1]]
    usual = numbers.respelt(result)
    label = re.search(r"[a-z]+$", result)
    if label and re.search(rf"\b{label[0]}\b", words) and usual != result:
        return [usual, result[: label.start()].strip()]  # "12 halves" may count the halves.
    # Many countries swap the comma and the point. In a question on decimals, 1.200 is only ever 1.2.
    if _SEPARATED.fullmatch(result) and "," in result and not asked.thousands_marks:
        return [usual, result.replace(",", ".")]
    if _SEPARATED.fullmatch(result) and "." in result and "." not in asked.solved.text:
        return [usual, result.replace(".", "")]
    return [usual]


def _number_in(text: str, asked: WrittenSum) -> GivenNumber:
    below_zero, rest = re.match(r"\(?(?:-|minus|negative) ?|([£$€])-", text), text
    if below_zero:
        rest = (below_zero[1] or "") + text[below_zero.end() :].removesuffix(")" * text.startswith("("))
    rest = re.sub(r"^(\d+) ?(?:/|over|out of) ?(\d+)", r"(\1/\2)", rest)
    found = units.AMOUNT.match(rest)
    amount = units.amount_of(found) if found and not without_label(f"0{rest[found.end() :]}")[1:] else None
    if not (found and amount and amount.value is not None):
        evaluate(text)  # This says where the trouble is, if it is not even a sum.
        raise ExpressionError(say("Work it out, and give your answer as one number."), "not-worked-out")
    is_fraction = bool({*found["number"]} & {"/", *VULGAR_FRACTIONS})
    if is_fraction and amount.value.is_Integer and not {*asked.shown} & {"/", *VULGAR_FRACTIONS}:
        # It may be the question, typed again.
        raise ExpressionError(say("Work it out, and give your answer as one number."), "not-worked-out")
    value = _in_the_unit_asked(amount._replace(value=-amount.value if below_zero else amount.value), asked)
    return GivenNumber(value, "fraction" if is_fraction else "decimal")


def _in_the_unit_asked(amount: Amount, asked: WrittenSum) -> sympy.Rational:
    """Raises ExpressionError where only the unit is in doubt, since that is not a wrong answer."""
    value, unit = amount
    assert value is not None
    answers, wanted = asked.solved.answers, asked.unit
    if unit is None:
        # "2 m + 50 cm" does not say which unit it wants, so a bare 250 is right.
        in_sum = [each for each in asked.other_units if wanted and not asked.unit_is_asked_for]
        others = (Amount(value, each).converted(wanted) for each in in_sum if wanted)
        if (
            wanted
            and wanted.measure == "money"
            and wanted.size == 1
            and value.q > 1
            and value * 100 in answers
        ):
            # 1.80 for 180p lacks only its £.
            raise ExpressionError(say("Check the unit on your answer."), "wrong-unit")
        return next((each for each in others if each in answers), value)
    if wanted:
        converted = amount.converted(wanted)
        if converted is None or (unit.size != wanted.size and value in answers):
            raise ExpressionError(say("Check the unit on your answer."), "wrong-unit")
        if asked.unit_is_asked_for and unit.size != wanted.size:
            raise ExpressionError(
                # Translators: The example is a gap with a unit, such as "? cm".
                say("Give your answer like this: {example}", example=wanted.form.format("?")),
                "wrong-unit",
            )
        return converted
    if unit == PER_CENT:
        if value in answers and value:
            raise ExpressionError(say("Check the unit on your answer."), "wrong-unit")
        return value / 100
    return next((each for each in map(amount.converted, asked.other_units) if each in answers), value)


def _with_remainder(whole: int, left_over: int, *, asked: WrittenSum) -> GivenNumber:
    if not asked.division:
        raise ExpressionError(
            say("This question has no remainder. Give your answer as one number."), "unknown-symbol"
        )
    return GivenNumber(whole + sympy.Rational(left_over, asked.division[1]), "remainder", left_over)
