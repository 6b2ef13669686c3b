"""Judges an answer against an expression or an equation, first by its value and then by its form."""

import dataclasses
import functools
from collections.abc import Callable

import sympy

from tsq_widgets.language.sentences import joined, plural, say
from tsq_widgets.maths.algebra.equations import Equation
from tsq_widgets.maths.algebra.explaining import Explanation, explain, named
from tsq_widgets.maths.algebra.false_rules import false_results
from tsq_widgets.maths.algebra.forms import Form
from tsq_widgets.maths.algebra.members import factors, terms
from tsq_widgets.maths.algebra.polynomials import Algebra, as_number
from tsq_widgets.maths.algebra.working import Lines, Maths, Statement, letters_in, readings, shown, written
from tsq_widgets.maths.checking.verdict import Verdict, Written
from tsq_widgets.maths.errors import ILLEGAL, ExpressionError
from tsq_widgets.maths.mistakes.kinds import REASONS
from tsq_widgets.maths.reading.notation import show
from tsq_widgets.maths.reading.tree import NOWHERE, Letter, Node, Number, bare

_Verdict = Callable[..., Verdict]  # This makes a verdict that already has the answer's text and reading.


def judge_expression(answer: Maths, target: Statement, form: Form, *, hidden: bool = False) -> Verdict:
    """Every line must equal the target, and the last must be in the form. A `hidden` target is not shown."""
    return _best(answer, target, functools.partial(_on_an_expression, target, form, hidden))


def judge_solution(answer: Maths, equation: Equation) -> Verdict:
    """Every line must be true of an answer to the equation, and the last must give that answer."""
    # Each answer has an Algebra of its own, so that a question keeps nothing of those that it has marked.
    return _best(answer, equation.statement, functools.partial(_on_a_solution, Equation(equation.statement)))


def in_form(verdict: Verdict, form: Form) -> Verdict:
    """Returns the verdict on a sum of numbers, as a miss if it hits but is not in the form."""
    if not verdict or form.name == "any":
        return verdict
    step = verdict.worked[-1]
    try:
        advice = [form.advice(side.node, Algebra("")) for side in (step.sum, *step.claims)]
    except ExpressionError as error:
        return refused(verdict.text, error)
    if None in advice:
        return verdict
    return dataclasses.replace(verdict, status="miss", reason="wrong-form", message=_equal(form, advice[0]))


def refused(text: str, error: ExpressionError) -> Verdict:
    return Verdict(
        text=text,
        dice=None,
        target=None,
        status="illegal" if error.reason in ILLEGAL else "unreadable",
        reason=error.reason,
        message=str(error),
        span=None if error.span == NOWHERE else error.span,
    )


def _best(answer: Maths, target: Statement, judged: Callable[[Lines, _Verdict], Verdict]) -> Verdict:
    """Returns the verdict on the reading that is best for the pupil."""
    text = answer if isinstance(answer, str) else ""
    try:
        found = readings(answer, target.letters)
    except ExpressionError as error:
        return refused(text, error)
    verdicts = []
    for lines in found:
        reading, last = written(lines), Written(lines[-1][-1], target.symbols)
        verdict = functools.partial(
            Verdict, text=text or reading, dice=None, target=None, reading=reading, written=last
        )
        try:
            verdicts.append(judged(lines, verdict))
        except ExpressionError as error:
            verdicts.append(refused(text or reading, error))
    return min(verdicts, key=lambda each: (not each, each.reason != "wrong-form"))


def _on_an_expression(
    target: Statement, form: Form, hidden: bool, lines: Lines, verdict: _Verdict
) -> Verdict:
    algebra, true = Algebra(target.letters), target.sides[0]
    sides, last = [side for line in lines for side in line], lines[-1][-1]
    wanted, values = algebra.value(true), [algebra.value(side) for side in sides]
    verdict = functools.partial(verdict, value=algebra.in_sympy(values[-1], target.symbols))
    before, right = true, 0
    for line in lines:
        # A line such as `3 × 2 = 6` works out one part, and only has to be true in itself.
        is_aside = line is not lines[-1] and len(line) > 1 and algebra.value(line[0]) != wanted
        for at, side in enumerate(line):
            source = line[max(at - 1, 0)] if is_aside else before
            if algebra.value(side) != algebra.value(source):
                why = explain(side, source, algebra, hidden=hidden and source is true)
                place = _place(right, [side], ends_well=values[-1] == wanted) if len(sides) > 1 else None
                return _miss(verdict, why, place, [side])
            before, right = before if is_aside else side, right + 1
    if advice := form.advice(last, algebra):
        return verdict(status="miss", reason="wrong-form", message=_equal(form, advice))
    is_worked_out = form.name in ("expanded", "simplest")
    message = (
        say("Yes! It is {answer}.", answer=shown(last))
        if hidden or shown(last) == shown(true)
        else say("Yes! {answer} is equal to {target}.", answer=shown(last), target=shown(true))
    )
    tempting = [each.mistake for each in false_results(true, algebra)] if is_worked_out and not hidden else []
    return verdict(status="hit", message=message, avoided=tuple(dict.fromkeys(tempting)))


def _on_a_solution(equation: Equation, lines: Lines, verdict: _Verdict) -> Verdict:
    algebra, before = equation.algebra, equation.statement.sides
    if len(lines[-1]) == 1 and letters_in(lines[-1]):
        raise ExpressionError(
            say("Say what {letter} is, like {letter} = 1.", letter=equation.letter), "missing-sign"
        )
    follows = [
        any(equation.holds(equation.sides_of(line), each) for each in equation.answers) for line in lines
    ]
    # A sum with no letter, such as `8 ÷ 2 = 4`, gives the answer if it comes last.
    last = lines[-1] if letters_in(lines[-1]) else [Letter(None, equation.letter), *lines[-1]]
    given = _given_number(last, algebra)
    verdict = functools.partial(verdict, value=given)
    for at, line in enumerate(lines):
        if not follows[at]:
            ends_well = given in equation.answers
            place = _place(at, line, ends_well=ends_well) if len(lines) > 1 or ends_well else None
            return _miss(verdict, equation.explain(equation.sides_of(line), before), place, line)
        before = line if len(line) > 1 and letters_in(line) else before
    if given not in equation.answers:
        return verdict(
            status="miss",
            reason="wrong-form",
            message=say("That is right so far. Now find {letter}, as one number.", letter=equation.letter),
        )
    made = show(equation.value_at(equation.statement.sides[0], given))
    # Translators: `numbers` is such as x = 4. The sides are those of an equation.
    message = say(
        "Yes! {numbers} makes both sides {value}.", numbers=named({equation.letter: given}), value=made
    )
    return verdict(status="hit", message=message, avoided=equation.tempting())


def _given_number(line: list[Node], algebra: Algebra) -> sympy.Rational | None:
    """Returns the number in a line such as `x = 8 ÷ 2 = 4`, or None if it is still to be worked out."""
    if not any(isinstance(bare(side), Letter) for side in line):
        return None
    return next((each for side in reversed(line) if (each := plain_number(side, algebra)) is not None), None)


def plain_number(node: Node, algebra: Algebra) -> sympy.Rational | None:
    """Returns the value of `4`, `−4` or `9/2`, and None for anything that takes working out."""
    (_, term), *others = terms(node)
    found, value = factors(term), as_number(algebra.value(node))
    if others or value is None or not all(type(each.node) is Number for each in found):
        return None
    is_fraction = [each.undone for each in found] == [False, True] and not value.is_Integer
    return value if len(found) == 1 or is_fraction else None


def _equal(form: Form, advice: str | None) -> str:
    if form.pattern:
        return joined([say("That is equal, but it is in another form."), advice])
    return joined([say("That is equal, but it is not finished."), advice])


def _place(right: int, line: list[Node], *, ends_well: bool) -> list[str]:
    """Returns the sentences that say which line is the first wrong one."""
    wrong = written([line])
    where = (
        # Translators: These are lines of working. `line` is the first wrong one, such as 2x = 8.
        plural(
            "Line 1 is right. Look again at {line}.",
            "Lines 1 to {count} are right. Look again at {line}.",
            right,
            line=wrong,
        )
        if right
        else say("Look again at your first line, {line}.", line=wrong)
    )
    return [say("Your answer is right, but one step is not."), where] if ends_well else [where]


def _miss(verdict: _Verdict, why: Explanation, place: list[str] | None, line: list[Node]) -> Verdict:
    first, *rest = [joined(place), *why.sentences] if place else why.sentences
    span = (line[0].span[0], line[-1].span[1])
    return verdict(
        status="miss",
        reason=why.mistake if why.mistake in REASONS else "wrong-result" if place else "off-target",
        mistake=why.mistake,
        message=joined([first, *rest]),
        more=joined(rest),
        picture=why.picture,
        span=span if place and span != NOWHERE else None,
    )
