"""Judges an answer. `evaluate` gives its value, and `check` tests it against dice, Rules and a target."""

import contextlib
import functools
from collections.abc import Iterable, Sequence

import sympy

from tsq_widgets.language.sentences import joined, listed, say, shown
from tsq_widgets.maths.algebra.equations import Equation
from tsq_widgets.maths.algebra.forms import form_called
from tsq_widgets.maths.algebra.polynomials import Algebra, as_number
from tsq_widgets.maths.algebra.working import Maths, Statement, readings, statement
from tsq_widgets.maths.checking.candidates import Candidate, best_candidate, best_reading
from tsq_widgets.maths.checking.in_a_language import form_meant, language_called, told_in
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.checking.with_letters import in_form, judge_expression, judge_solution
from tsq_widgets.maths.errors import ExpressionError, trouble
from tsq_widgets.maths.mistakes import explaining
from tsq_widgets.maths.reading.common_form import common_form, common_forms
from tsq_widgets.maths.reading.notation import show, write
from tsq_widgets.maths.reading.tree import Node
from tsq_widgets.maths.rules import Rules, rules_or_default
from tsq_widgets.maths.values.surds import as_int, to_sympy
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import SettingError

MAX_DICE = 8
MAX_FACE = 1000
MAX_TARGET = 10**12


@settings.strict_keywords
def evaluate(text: str, *, language: str | None = None) -> sympy.Expr:
    """Returns the exact SymPy value of a sum, such as "8/(3-8/3)", or of its last step if it has several.

    The sum may be written as it is in a `language`, such as "es". Raises ExpressionError if the text cannot
    be read or has no value.
    """
    if language is None:
        return to_sympy(best_reading(_text(text)).steps[-1].sum.value)
    forms = common_forms(_text(text), [own := language_called(language)])
    for form in forms:
        with contextlib.suppress(ExpressionError):
            if not (reading := best_reading(form)).wrong_step:
                return to_sympy(reading.steps[-1].sum.value)
    try:
        return evaluate(forms[0])
    except ExpressionError as error:
        raise ExpressionError(shown(error, own), error.reason, error.span) from None


@settings.strict_keywords
def check(
    text: Maths,
    dice: Iterable[int] | None = None,
    target: int | Maths | None = None,
    rules: Rules | None = None,
    *,
    form: Maths | None = None,
    language: str | None = None,
) -> Verdict:
    """Returns the Verdict on an answer, such as "2+6x8", as a pupil would type it, or as a SymPy object.

    The answer may use each of the `dice` once, must keep to the `rules`, and hits if it makes `target`. With
    no `dice` it may use any numbers, and with no `target` any value hits. A wrong or unreadable answer raises
    no error, because the verdict says what is wrong with it.

    The target may have letters, as "(n + 1)²" does, or be an equation to solve. The `form` of the answer may
    be "expanded", "factorised", "simplest", or a pattern such as "a² - b²".

    With a `language`, such as "es", the answer may be written as it is there, and the verdict is in it.
    """
    if not isinstance(text, str | sympy.Basic):
        raise settings.refuse("text", "a string, such as '3 x 4', or a SymPy expression", text)
    faces = None if dice is None else settings.wholes("dice", dice, 1, MAX_FACE, count=(0, MAX_DICE))
    if language is not None:
        own = language_called(language)
        judged = functools.partial(check, dice=faces, target=target, rules=rules, form=form)
        if isinstance(text, str):
            text = form_meant(text, [own], judged) if faces is None else common_form(text, [own])
        return told_in(judged(text), own)
    wanted = form_called(form)
    found = _target(target) if isinstance(target, str | sympy.Basic) else target
    if isinstance(found, Statement | Equation):
        if dice is not None or rules is not None:
            raise settings.refuse("target", "a whole number if there are dice or rules", target)
        if isinstance(found, Statement):
            return judge_expression(text, found, wanted)
        if form is not None:
            raise settings.refuse("form", "left out if the target is an equation", form)
        return judge_solution(text, found)
    targets = [] if found is None else [settings.whole("target", found, -MAX_TARGET, MAX_TARGET)]
    return in_form(judge(text, faces, targets, rules_or_default(rules)), wanted)


def _target(given: Maths) -> int | Statement | Equation:
    try:
        found = statement(given)
        if len(found.sides) > 1:
            return Equation(found)
        value = as_number(Algebra(found.letters).value(found.sides[0]))
    except ExpressionError as error:
        named = given[:60] if isinstance(given, str) else type(given).__name__
        raise SettingError(
            say("The target “{target}” cannot be used. {cause}", target=named, cause=error)
        ) from None
    return found if found.letters or value is None or not value.is_Integer else int(value)


def judge(
    answer: Maths, dice: tuple[int, ...] | None, targets: Sequence[int], rules: Rules, aim: int | None = None
) -> Verdict:
    """Returns the Verdict on an answer that may hit any of the targets.

    A miss is explained against `aim`, if the pupil chose one.
    """
    meant = targets if aim is None else [aim]
    text = answer if isinstance(answer, str) else ""
    try:
        node = None if isinstance(answer, str) else _one_sum(answer)
        text = write(node) if node else text
        candidate = best_candidate(node or text, dice, targets, rules, aim)
    except ExpressionError as error:
        target = meant[0] if len(meant) == 1 else None
        return Verdict(
            text=text,
            dice=dice,
            target=target,
            status="unreadable",
            reason=error.reason,
            message=str(error),
            span=error.span,
        )
    if candidate.hits and targets:
        meant = [as_int(candidate.value) or 0]
    return _verdict(candidate, text, dice, meant, rules)


def _one_sum(given: sympy.Basic) -> Node:
    [[node, *others]] = readings(given, "")[0]
    if others:
        raise trouble("ambiguous.statement", None)
    return node


def _text(given: object) -> str:
    if not isinstance(given, str):
        raise settings.refuse("text", "a string, such as '3 x 4'", given)
    return given


def _retry(dice: tuple[int, ...] | None, rules: Rules, text: str, target: int | None) -> tuple[bool, bool]:
    """Returns whether a suggested answer is legal, and whether it hits."""
    try:
        candidate = best_candidate(text, dice, [] if target is None else [target], rules)
    except ExpressionError:
        return False, False
    return candidate.illegal is None, candidate.hits


def _verdict(
    candidate: Candidate, text: str, dice: tuple[int, ...] | None, targets: Sequence[int], rules: Rules
) -> Verdict:
    reading, used = candidate.reading, candidate.dice_used
    target = next(iter(explaining.by_likelihood(reading, targets)), None)
    asked = functools.partial(Verdict, text=text, dice=dice, target=target, reading=str(reading))
    if error := candidate.illegal:
        return asked(status="illegal", reason=error.reason, message=str(error), span=error.span)
    value = (reading.wrong_step or reading.steps[-1]).sum.value
    notes = ("running-equals",) if reading.running_equals else ()
    legal = functools.partial(
        asked,
        value=to_sympy(value),
        dice_used=used,
        steps=reading.working(),
        worked=tuple(reading.steps),
        notes=notes,
    )
    if not candidate.hits:
        miss = explaining.explain(reading, targets, functools.partial(_retry, dice, rules))._asdict()
        return legal(
            status="miss", message=joined(filter(None, [miss.pop("headline"), miss["more"]])), **miss
        )
    message = (
        # Translators: {dice} lists the numbers on the dice that were used, as in "3, 4 and 5".
        say("Hit! You made {value} with your {dice}.", value=show(value), dice=listed(used))
        if used
        else say("Hit! That makes {value}.", value=show(value))
    )
    if reading.running_equals:
        # Translators: The pupil wrote a chain such as 2 + 2 = 4 + 6, which is shown back as two sums.
        message = joined([message, say("Both sides of = must match, so here it is one step at a time.")])
    return legal(status="hit", message=message)
