"""Judges an answer. `evaluate` gives its value, and `check` tests it against dice, Rules and a target."""

import functools
from collections.abc import Iterable, Sequence

import sympy

from tsq_widgets.maths.checking.candidates import Candidate, best_candidate, best_reading
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.errors import ExpressionError
from tsq_widgets.maths.mistakes import explaining
from tsq_widgets.maths.reading.notation import show
from tsq_widgets.maths.rules import Rules, rules_or_default
from tsq_widgets.maths.values.surds import as_int, to_sympy
from tsq_widgets.maths.words import listed, say
from tsq_widgets.storage import settings

MAX_DICE = 8
MAX_FACE = 1000
MAX_TARGET = 10**12


@settings.strict_keywords
def evaluate(text: str) -> sympy.Expr:
    """Returns the exact SymPy value of a sum, such as "8/(3-8/3)", or of its last step if it has several.

    Raises ExpressionError if the text cannot be read or has no value.
    """
    return to_sympy(best_reading(_text(text)).steps[-1].sum.value)


@settings.strict_keywords
def check(
    text: str, dice: Iterable[int] | None = None, target: int | None = None, rules: Rules | None = None
) -> Verdict:
    """Returns the Verdict on an answer, such as "2+6x8", as a pupil would type it.

    The answer may use each of the `dice` once, must keep to the `rules`, and hits if it makes `target`. With
    no `dice` it may use any numbers, and with no `target` any value hits. A wrong or unreadable answer raises
    no error, because the verdict says what is wrong with it.
    """
    faces = None if dice is None else settings.wholes("dice", dice, 1, MAX_FACE, count=(0, MAX_DICE))
    targets = [] if target is None else [settings.whole("target", target, -MAX_TARGET, MAX_TARGET)]
    return judge(_text(text), faces, targets, rules_or_default(rules))


def judge(
    text: str, dice: tuple[int, ...] | None, targets: Sequence[int], rules: Rules, aim: int | None = None
) -> Verdict:
    """Returns the Verdict on an answer that may hit any of the targets.

    A miss is explained against `aim`, if the pupil chose one.
    """
    meant = targets if aim is None else [aim]
    try:
        candidate = best_candidate(text, dice, targets, rules, aim)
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
        return legal(status="miss", message=f"{miss.pop('headline')} {miss['more']}".rstrip(), **miss)
    message = say("hit" if used else "hit.any-numbers", value=show(value), dice=listed(used or "-"))
    return legal(status="hit", message=" ".join([message, *map(say, notes)]))
