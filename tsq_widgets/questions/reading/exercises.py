"""Stock lines that are no sum, but whose answer follows from their words, such as "Simplify 6/8"."""

import re
from typing import Any

import sympy

from tsq_widgets.language.sentences import joined, say
from tsq_widgets.maths.errors import ExpressionError
from tsq_widgets.questions.reading import choices, forms
from tsq_widgets.questions.reading.sums import BLANK, Form, read_sum
from tsq_widgets.questions.reading.units import PER_CENT

Settings = dict[str, Any]

_NUMBER = r"(?P<number>\d(?:[\d.,/ ]{0,15}\d)?%?)"
_WRITTEN_AS: dict[str, Form] = {"decimal": "decimal", "per-cent": "decimal", "mixed": "mixed"}
_CLAIM = r"(?P<left>[^=?]+)=(?P<right>[^=?]+?)"
_TRUE_OR_FALSE = {
    rf"true or false[?:.,]? {_CLAIM}[.?]?": ("True", "False"),
    rf"{_CLAIM}[.,:]? \(?true or false\??\)?": ("True", "False"),
    rf"(?:is|does) {_CLAIM}\?": ("Yes", "No"),
}


def settings_of(line: str) -> Settings | None:
    """Returns None if the line is none of these."""
    try:
        return _in_another_form(line) or _rounding(line) or _gap_in_a_count(line) or _claim(line)
    except ExpressionError:
        return None


def _as_sentence(line: str) -> str:
    return line if line[-1] in ".?" else line + ("?" if line.lower().startswith("what") else ".")


def _in_another_form(line: str) -> Settings | None:
    for form, asking in forms.ASKED_BY.items():
        pattern = rf"(?:write|express|convert|change|what is) {_NUMBER} (?:{asking})[.?]?"
        if form == "simplest" and line.lower().startswith("simplify"):
            pattern = rf"simplify(?: the fraction)?:? {_NUMBER}\.?"
        if form != "digits" and (found := re.fullmatch(pattern, line, re.IGNORECASE)):
            written = read_sum(found["number"])
            if not (written.is_lone_number or written.division):
                return None
            value = written.answer * (100 if form == "per-cent" else 1)
            value /= 100 if found["number"].endswith("%") else 1
            answer = written.number(value, _WRITTEN_AS.get(form, "fraction")) + "%" * (form == "per-cent")
            # A third has no decimal that ends.
            return None if forms.lacking(line, answer) else {"text": _as_sentence(line), "sum": answer}
    return None


def _rounding(line: str) -> Settings | None:
    sizes = {"whole number": 1, "ten": 10, "hundred": 100, "thousand": 1000}
    sizes |= {f"{size:{comma}}": size for size in (10, 100, 1000, 10_000) for comma in ("", ",")}
    nearest = rf"the nearest (?P<size>{'|'.join(sizes)})|(?P<places>[1-3]) (?:decimal places?|d\.?p)"
    if not (found := re.fullmatch(rf"(?i)round {_NUMBER} to (?:{nearest})\.?", line)):
        return None
    size = sizes[found["size"].lower()] if found["size"] else sympy.Rational(1, 10 ** int(found["places"]))
    written = read_sum(found["number"])
    rounded = sympy.floor(written.answer / size + sympy.S.Half) * size
    return {"text": _as_sentence(line), "sum": written.number(rounded, "decimal")}


def _gap_in_a_count(line: str) -> Settings | None:
    """Reads `5, 10, ?, 20`. A gap at the end is a sequence's next term, which may have other rules."""
    terms = re.split(r"[,،] +", BLANK.sub("?", line))
    known = [(place, int(term)) for place, term in enumerate(terms) if re.fullmatch(r"-?\d{1,9}", term)]
    if len(known) < 3 or len(terms) != len(known) + 1 or "?" not in terms[:-1]:
        return None
    start, first = known[0]
    steps = {sympy.Rational(term - first, place - start) for place, term in known[1:]}
    if len(steps) > 1:
        return None
    answer = first + steps.pop() * (terms.index("?") - start)
    return {"text": joined([say("What is the missing number?"), joined(terms, ", ")]), "sum": str(answer)}


def _claim(line: str) -> Settings | None:
    found = re.fullmatch(r"(?i)(.+[?؟.]) (?:answer: )?(?:(yes|no)|(true|false))\.?", line)
    if found and not choices.offered_in(line):
        pair = ["Yes", "No"] if found[2] else ["True", "False"]
        return {"text": found[1], "choices": pair, "answer": (found[2] or found[3]).title()}
    for pattern, (yes, no) in _TRUE_OR_FALSE.items():
        if found := re.fullmatch(pattern, line, re.IGNORECASE):
            left, right = _measured(found["left"]), _measured(found["right"])
            if left[0] == right[0]:
                return {"text": line, "choices": [yes, no], "answer": yes if left == right else no}
    return None


def _measured(side: str) -> tuple[str | None, sympy.Rational]:
    """Returns what one side of a claim measures, and its size in that measure's smallest unit."""
    written = read_sum(side)
    if written.unit == PER_CENT:
        return None, written.answer / 100
    return (
        (written.unit.measure, written.answer * written.unit.size) if written.unit else (None, written.answer)
    )
