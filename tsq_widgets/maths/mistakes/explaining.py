"""Explains why a legal answer does not hit, and decides whether that is evidence of a misunderstanding."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import sympy

from tsq_widgets.art import sums
from tsq_widgets.art.drawing import Drawing
from tsq_widgets.language.sentences import joined, plural, say
from tsq_widgets.maths.errors import Span
from tsq_widgets.maths.mistakes import pictures
from tsq_widgets.maths.mistakes.messages import MESSAGES
from tsq_widgets.maths.mistakes.slips import pair_in
from tsq_widgets.maths.mistakes.suspects import Suspect, suspects
from tsq_widgets.maths.reading.notation import in_digits, show, write
from tsq_widgets.maths.reading.steps import Reading, Side, Step, write_claim
from tsq_widgets.maths.reading.tree import Node, parts
from tsq_widgets.maths.reading.working import value_of
from tsq_widgets.maths.strategies import Fact, best_strategy
from tsq_widgets.maths.values.surds import ZERO, Value, as_int, estimate

TABLES = range(1, 13)

# It takes a text and a target, and returns whether the text is legal and whether it hits.
Retry = Callable[[str, int | None], tuple[bool, bool]]


class Miss(NamedTuple):
    reason: str
    target: int | None
    headline: str
    more: str = ""
    picture: Drawing | None = None
    mistake: str | None = None
    span: Span | None = None
    correction: str | None = None
    missed_fact: Fact | None = None


class _Cause(NamedTuple):
    suspect: Suspect
    target: int | None
    correction: str | None  # This is an answer that hits.


def explain(reading: Reading, targets: Sequence[int], retry: Retry) -> Miss:
    """Returns why the answer misses. If there are several targets, it has to guess which one was meant."""
    ranked = by_likelihood(reading, targets)
    if step := reading.wrong_step:
        return _wrong_result(reading, step, next(iter(ranked), None), retry)
    step = reading.steps[-1]
    if step.claims:
        return _right_but_no_hit(reading, step, ranked, retry)
    causes = _causes(reading, step, step.sum, {sympy.Integer(each): each for each in ranked}, retry)
    miss = _named(
        [each for each in causes if not each.suspect.mistake.only_if_stated], step.sum, "off-target"
    )
    if len(ranked) == 1 and miss:
        return miss
    if miss and miss.reason != "off-target":
        return miss._replace(
            # Translators: It asks whether the pupil was trying to make the number `target`.
            headline=say(
                "That makes {value}. Were you going for {target}?",
                value=show(step.sum.value),
                target=miss.target,
            ),
            more=joined([say("If so, here is why it misses."), miss.headline, miss.more]),
            mistake=None,
            missed_fact=None,
        )
    return _off_target(step.sum.value, ranked[0])


def by_likelihood(reading: Reading, targets: Sequence[int]) -> list[int]:
    """Returns the targets, likeliest first: the stated result, then the true value, and then the nearest."""
    last = reading.steps[-1]
    size = estimate(ZERO if last.result is None else last.result)
    return sorted(
        dict.fromkeys(targets),
        key=lambda each: (last.result != each, last.sum.value != each, abs(each - size)),
    )


def fact_in(side: Side) -> Fact | None:
    """Returns the times-table fact in a sum that is one product, square, division or root, or else None."""
    if len(side.working) != 1:
        return None
    return fact_of(side.working[0].sign, (*side.working[0].operands, side.value))


def fact_of(sign: str, values: Sequence[Value | None]) -> Fact | None:
    """Returns the times-table fact in one operation, or None. `values` are its operands and its result."""
    wholes = [as_int(value) or 0 for value in values]
    if sign == "^" and wholes[1] != 2:
        return None
    factors = {"*": wholes[:2], "^": wholes[:1] * 2, "/": wholes[1:], "√": wholes[1:] * 2}.get(sign, [0, 0])
    return (factors[0], factors[1]) if all(each in TABLES for each in factors) else None


def _causes(
    reading: Reading, step: Step, sum_: Side, aims: dict[Value | None, int | None], retry: Retry
) -> Iterator[_Cause]:
    """Yields the mistakes that would give a value in `aims`, which maps each value to its target.

    It stops after the first mistake that can be a verdict's `reason`.
    """
    for suspect in suspects(sum_, list(aims)):
        mistake, target = suspect.mistake, aims[suspect.made]
        text = _corrected(reading, step, suspect.rework.sum)
        legal, hits = retry(text, target) if mistake.offered else (False, False)
        if legal or not mistake.only_if_allowed:
            yield _Cause(suspect, target, text if hits else None)
            if mistake.is_reason:
                return


def _corrected(reading: Reading, step: Step, sum_: Node) -> str:
    mended = Step(Side(sum_, None, []), step.claims[-1:] if step.wrong_claim else [])
    return str(Reading([mended if each is step else each for each in reading.steps]))


def _named(causes: list[_Cause], sum_: Side, other_reason: str) -> Miss | None:
    """Returns the miss that these causes explain, or None if there are none.

    The first cause is the verdict's `mistake`, and the last is its `reason` if that kind can be one.
    """
    if not causes:
        return None
    reason = causes[-1].suspect.mistake
    # If there are several targets, the message must be about the same one as the reason.
    (mistake, rework, made), target, correction = next(
        each for each in causes if each.target == causes[-1].target
    )
    written, meant = rework.change
    inner, pair = getattr(written, "inner", written), pair_in(written)
    details = {
        "sum": write(sum_.node),
        "value": show(sum_.value),
        "wanted": show(made),
        "written": write(written),
        "meant": write(meant),
        "inner": write(inner),
        "part": show(value_of(written)),
        "meant_part": show(value_of(meant)),
        "inner_part": show(value_of(inner)),
        "correction": correction,
        **(pair._asdict() if pair else {}),
    }
    message = MESSAGES[mistake.code]
    if mistake.offered and not correction:
        # Translators: `sum` is a calculation, and `wanted` is the pupil's wrong result.
        more = say("So {sum} makes {value}, not {wanted}.", **details)
    elif mistake.code == "one-and-zero" and sum_.value == 0:
        # Translators: No lots of a number means 0 times that number.
        more = say("No lots of a number make 0, and sharing out 0 gives 0.")
    else:
        more = message.more(**details)
    picture = mistake.picture(rework.change) or sums.compared(
        (f"{write(sum_.node)} = {in_digits(sum_.value)}", write(written)),
        (f"{write(rework.sum)} = {in_digits(made)}", write(meant)),
    )
    factors = pictures.sides(parts(written)) if mistake.about_a_fact else []
    return Miss(
        reason.code if reason.is_reason else other_reason,
        target,
        message.headline(**details),
        more,
        picture,
        mistake.code,
        correction=correction,
        missed_fact=(factors[0], factors[-1]) if factors else None,
    )


def _wrong_result(reading: Reading, step: Step, target: int | None, retry: Retry) -> Miss:
    """Explains a false stated result. It looks for the slip after the last side of the step that is true."""
    sum_, claim = step.last_true_side, step.wrong_claim
    assert claim is not None
    causes = list(_causes(reading, step, sum_, {claim.value: target}, retry))
    miss = _named(causes, sum_, "wrong-result") or _unnamed(sum_, claim, target)
    return miss._replace(span=claim.node.span, missed_fact=miss.missed_fact or fact_in(sum_))


def _unnamed(sum_: Side, claim: Side, target: int | None) -> Miss:
    details = {"sum": write(sum_.node), "value": show(sum_.value), "claim": write_claim(claim)}
    pair = pair_in(sum_.node)
    if (
        pair
        and pair.sign == "/"
        and pair.value is None
        and pair.a > pair.b
        and as_int(claim.value) is not None
    ):
        whole, left = divmod(pair.a, pair.b)
        more = plural(
            "{b} × {whole} = {shared}, and that leaves {count} over.",
            "{b} × {whole} = {shared}, and that leaves {count} over.",
            left,
            b=pair.b,
            whole=whole,
            shared=whole * pair.b,
        )
        return Miss(
            "wrong-result",
            target,
            say("{a} does not share equally by {b}, so {sum} is not {claim}.", **details, a=pair.a, b=pair.b),
            more,
        )
    if (fact := fact_in(sum_)) and sum_.working[0].sign in "*^":
        way = best_strategy(fact)
        return Miss(
            "wrong-result",
            target,
            # Translators: A fact is a product from the times tables. `claim` is the pupil's wrong result.
            say("Here is a fact to learn: {sum} makes {value}, not {claim}.", **details),
            way.sentence,
            way.panel,
        )
    if details["sum"] == details["value"]:
        return Miss(
            "wrong-result", target, say("Let's check that: {value} is not the same as {claim}.", **details)
        )
    return Miss(
        "wrong-result", target, say("Let's check one step: {sum} makes {value}, not {claim}.", **details)
    )


def _right_but_no_hit(reading: Reading, step: Step, ranked: list[int], retry: Retry) -> Miss:
    """Explains a true answer that hits nothing.

    It blames no mistake, but may offer a tip for a chosen target.
    """
    value, target = step.sum.value, ranked[0]
    headline = (
        # Translators: Each Zombie is known by its number, as in Zombie 36.
        say("{value} is right, but there is no Zombie {value} to hit.", value=show(value))
        if (as_int(value) or 0) > 0
        else say("{value} is right, but it does not hit a Zombie.", value=show(value))
    )
    miss = _off_target(value, target)._replace(headline=headline)
    if len(ranked) > 1:
        return miss
    causes = _causes(reading, step, step.sum, {sympy.Integer(target): target}, retry)
    tip = next((each.correction for each in causes if each.correction), None)
    return miss._replace(
        more=(
            say("To make {target}, try {correction}.", target=target, correction=tip)
            if tip
            else say("You need {target}.", target=target)
        ),
        correction=tip,
    )


def _off_target(value: Value | None, target: int) -> Miss:
    assert value is not None
    below, shown, needed = estimate(value) < target, show(value), show(sympy.Integer(target))
    if (whole := as_int(value)) is None:
        headline, jump = say("That makes {value}, and you need {target}.", value=shown, target=needed), ""
    else:
        gap = abs(whole - target)
        headline = (
            say("That makes {value}, which is {gap} less than {target}.", value=shown, gap=gap, target=needed)
            if below
            else say(
                "That makes {value}, which is {gap} more than {target}.", value=shown, gap=gap, target=needed
            )
        )
        jump = f"+ {gap}" if below else f"− {gap}"
    picture = sums.number_line(shown, needed, below=below, jump=jump)
    return Miss("off-target", target, headline, say("Try another way!"), picture)
