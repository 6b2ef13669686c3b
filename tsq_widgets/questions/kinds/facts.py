"""What the checker makes of a number that is given for a sum: the facts it shows, and any mistake."""

import dataclasses
import re

import sympy

from tsq_widgets.language.sentences import say
from tsq_widgets.maths.checking.checker import evaluate, judge
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.errors import ExpressionError
from tsq_widgets.maths.reading.notation import show
from tsq_widgets.maths.rules import DEFAULT_RULES
from tsq_widgets.questions.reading.sums import WrittenSum


def evidence_in(written: WrittenSum, given: sympy.Rational) -> Verdict:
    """Returns the checker's verdict on the statement that the pupil's number makes."""
    solved, statement = written.solved, written.solved.filled(given)
    if not solved.has_blank:
        return _judged(statement, written.answer)
    right = given in solved.answers
    verdict = Verdict(text=statement, dice=None, target=None, status="hit" if right else "miss", message="")
    if not solved.backwards or (right and given != written.answer):
        return verdict
    # The fact that was needed is the one that works backwards. The mistake is in what the pupil wrote.
    needed, stated = _judged(f"{solved.backwards} = {show(given)}", written.answer), _judged(statement)
    return dataclasses.replace(
        verdict,
        worked=needed.worked,
        missed_fact=needed.missed_fact,
        mistake=None if right else stated.mistake,
    )


def why_unequal(written: WrittenSum, given: sympy.Rational) -> str:
    """Returns a sentence on what a wrong missing number makes. It does not give the right one away."""
    sides = zip(written.filled(given).split(" = "), written.solved.filled(given).split(" = "), strict=False)
    if len(pairs := sorted(sides, key=lambda side: _is_number(side[1]))) != 2:
        return ""
    (left, left_sum), (right, right_sum) = pairs
    try:
        made, other = evaluate(left_sum), evaluate(right_sum)
    except ExpressionError:
        made = other = sympy.nan
    if not (made.is_Rational and other.is_Rational) or written.other_units:
        return unequal(left, right)
    return unequal(
        left, right, written.number(made), None if _is_number(right_sum) else written.number(other)
    )


def unequal(left: str, right: str, made: str | None = None, other: str | None = None) -> str:
    """Returns a sentence on two sides that differ. `made` and `other` are their values, if worth saying."""
    blanks = {"left": left, "right": right, "made": made, "other": other}
    if made is None:
        # Translators: The blanks are the two sides of an equation, which are not equal.
        return say("{left} is not {right}.", **blanks)
    if other is None:
        # Translators: As in "7 × 5 makes 35, not 42."
        return say("{left} makes {made}, not {right}.", **blanks)
    return say("{left} makes {made}, but {right} makes {other}. Both sides must be the same.", **blanks)


def _judged(text: str, answer: sympy.Rational | None = None) -> Verdict:
    return judge(text, None, [int(answer)] if answer is not None and answer.is_Integer else [], DEFAULT_RULES)


def _is_number(side: str) -> bool:
    return bool(re.fullmatch(r"−?[\d.]+", side))
