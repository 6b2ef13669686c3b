"""Reads an answer as steps. Each has a sum, its true value, and the result that the pupil stated."""

import contextlib
import itertools
from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from tsq_widgets.maths.errors import ExpressionError
from tsq_widgets.maths.reading import conventions
from tsq_widgets.maths.reading.choices import Doubts, every_set_of_choices
from tsq_widgets.maths.reading.lines import split
from tsq_widgets.maths.reading.notation import operand, show, write, write_sum
from tsq_widgets.maths.reading.parser import parse
from tsq_widgets.maths.reading.tokens import Token, tokenize
from tsq_widgets.maths.reading.tree import Chain, Node, Number, bare, fraction_value, plain_value
from tsq_widgets.maths.reading.working import Operation, work_out
from tsq_widgets.maths.values.calculator import Calculator
from tsq_widgets.maths.values.surds import Value, is_whole

MAX_READINGS = 32
_READINGS_OF_EACH_OTHER_WAY = 2


class Side(NamedTuple):
    node: Node
    value: Value | None
    working: list[Operation]


class Step(msgspec.Struct):
    sum: Side
    claims: list[Side] = []  # Stated results and restatements use no dice.

    @property
    def result(self) -> Value | None:
        """The number that later steps may use, which is the stated result even if that is wrong."""
        return (self.claims[-1] if self.claims else self.sum).value

    @property
    def wrong_claim(self) -> Side | None:
        return next((claim for claim in self.claims if claim.value != self.sum.value), None)

    @property
    def last_true_side(self) -> Side:
        """The sum, or the last restatement of it that comes before any wrong one."""
        sides = [self.sum, *self.claims]
        return [*itertools.takewhile(lambda side: side.value == self.sum.value, sides)][-1]


class Reading(msgspec.Struct):
    steps: list[Step] = []
    running_equals: bool = False

    @property
    def wrong_step(self) -> Step | None:
        return next((step for step in self.steps if step.wrong_claim), None)

    def __str__(self) -> str:
        lines = [" = ".join([write(step.sum.node), *map(write_claim, step.claims)]) for step in self.steps]
        return (", " if all(step.claims for step in self.steps[:-1]) else "; ").join(lines)

    def working(self) -> tuple[str, ...]:
        """Returns the true working, one operation to a line, up to the first operation that has no value."""
        lines: list[str] = []
        for step in self.steps:
            for operation in step.sum.working:
                if operation.result is None:
                    return tuple(lines)
                sum_, result = write_sum(operation), show(operation.result)
                if sum_ != result:
                    lines.append(f"{sum_} = {result}")
            if step.wrong_claim:
                break
        return tuple(lines)


def write_claim(claim: Side) -> str:
    text = write(claim.node)
    return text.replace(" ÷ ", "/") if _is_result(claim.node) else text


def readings(text: str) -> list[Reading]:
    """Returns every usual reading of the text, likeliest first. Raises ExpressionError if there is none."""
    return _readings(tokenize(text), MAX_READINGS)


def reading_of(node: Node) -> Reading:
    """Returns the one reading of a sum that was never text."""
    working: list[Operation] = []
    return Reading([Step(Side(node, work_out(node, Calculator(), working), working))])


def other_readings(text: str) -> Iterator[Reading]:
    """Yields the readings under other conventions for commas, dots and spaces.

    The text must hold only known symbols.
    """
    for tokens in conventions.other_ways(tokenize(text)):
        with contextlib.suppress(ExpressionError):
            yield from _readings(tokens, _READINGS_OF_EACH_OTHER_WAY)


def _readings(tokens: list[Token], most: int) -> list[Reading]:
    calculator = Calculator()
    found, troubles = [], []
    for choices in itertools.islice(every_set_of_choices(), most):
        try:
            found.append(_read(tokens, choices, calculator))
        except ExpressionError as error:
            if error.reason == "too-big" and not found:
                raise
            troubles.append(error)
    if not found:
        raise troubles[0]
    return found


def _read(tokens: list[Token], choices: Doubts, calculator: Calculator) -> Reading:
    lines = split(tokens, choices)
    # Everything is parsed before anything is worked out, because "ambiguous" outranks "too-big".
    carried = [Number(None, "?", (line.sides[0][0].span[0],) * 2) for line in lines]
    trees = [
        [parse(side, number if line.continues and side is line.sides[0] else None) for side in line.sides]
        for line, number in zip(lines, carried, strict=True)
    ]
    reading = Reading()
    for line, number, nodes in zip(lines, carried, trees, strict=True):
        if line.continues:
            number.value = reading.steps[-1].result
            number.text = operand(number.value)
        sides = []
        for node in nodes:
            working: list[Operation] = []
            sides.append(Side(node, work_out(node, calculator, working), working))
        if not (reading.steps and _repeats(sides, reading.steps[-1])):
            _add_line(reading, sides, choices)
    return reading


def _repeats(sides: list[Side], step: Step) -> bool:
    """Returns whether a line only repeats the last result, as 12 does after `3x4=12` and `12/1` does not."""
    node, value, _ = sides[0]
    if len(sides) > 1 or not step.sum.working or value is None or value != step.result:
        return False
    return plain_value(node) is not None or (_is_result(node) and not is_whole(value))


def _add_line(reading: Reading, sides: list[Side], choices: Doubts) -> None:
    if len(sides) > 1 and _result_comes_first(sides[0], sides[1], choices):
        step, before, rest = Step(sides[1], [sides[0]]), sides[1], sides[2:]
    else:
        step, before, rest = Step(sides[0]), sides[0], sides[1:]
    reading.steps.append(step)
    for side in rest:
        if lead := _running_lead(before, side, choices):
            step.claims.append(lead)
            step = Step(side)
            reading.steps.append(step)
            reading.running_equals = True
        else:
            step.claims.append(side)
        before = side


def _result_comes_first(first: Side, second: Side, choices: Doubts) -> bool:
    if not _is_result(first.node) or plain_value(second.node) is not None:
        return False
    if plain_value(first.node) is None:
        return choices.choose(False)
    could_be_a_die = first.value in (second.value, *(lead.value for lead in _leads(second.node)))
    return not could_be_a_die or choices.choose(True)


def _running_lead(before: Side, side: Side, choices: Doubts) -> Side | None:
    """Returns the number that ends one step and starts the next, such as the 4 in `2+2=4+6`.

    Returns None if `side` only restates the side before it.
    """
    if plain_value(side.node) is not None:
        return None
    leads = list(_leads(side.node))
    true_lead = next((lead for lead in leads if lead.value == before.value), None)
    if side.value == before.value:
        return true_lead if true_lead and choices.choose(False) else None
    if true_lead or _is_result(side.node):
        return true_lead
    return leads[-1] if leads and choices.choose(True) else None


def _leads(node: Node) -> Iterator[Side]:
    """Yields each number that a sum could start with, such as both 1/2 and 1 for `1/2 x 6`."""
    while (value := plain_value(node)) is None and not isinstance(node, Number):
        if isinstance(node, Chain):
            top, bottom = node.links[:2]
            if (fraction := fraction_value(top, bottom)) is not None:
                yield Side(Chain((top, bottom), (top.node.span[0], bottom.node.span[1])), fraction, [])
            node = top.node
        else:
            node = node.inner
    if value is not None:
        yield Side(node, value, [])


def _is_result(node: Node) -> bool:
    node = bare(node)
    if isinstance(node, Chain):
        return len(node.links) == 2 and fraction_value(*node.links) is not None
    return plain_value(node) is not None
