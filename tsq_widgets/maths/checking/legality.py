"""Finds the operations in an answer that have no value, and those that the Rules forbid."""

from collections.abc import Iterator

from tsq_widgets.maths.errors import ExpressionError, trouble
from tsq_widgets.maths.reading.notation import SIGNS, show, write_sum
from tsq_widgets.maths.reading.steps import Reading
from tsq_widgets.maths.reading.tree import Power, numbers, plain_value
from tsq_widgets.maths.reading.working import Operation
from tsq_widgets.maths.rules import Rules
from tsq_widgets.maths.values.surds import is_negative, is_whole


def undefined(reading: Reading) -> Iterator[ExpressionError]:
    for step in reading.steps:
        for side in (step.sum, *step.claims):
            for sign, operands, result, node, span in side.working:
                if result is not None or any(operand is None for operand in operands):
                    continue
                last = operands[-1]
                if sign == "√":
                    yield trouble("negative-root", span, number=show(last))
                elif sign == "^" and last is not None and not is_whole(last):
                    yield trouble("only-squares.not-whole", span)
                else:
                    yield trouble("divide-by-zero", (span[0], node.span[1]))


def forbidden(reading: Reading, rules: Rules) -> Iterator[ExpressionError]:
    """Yields an error for each broken rule.

    A forbidden × is left to `match_dice`, because it may be a Power up that is written as 7 × 7.
    """
    for step in reading.steps:
        if not rules.fractions:
            for number in numbers(step.sum.node):
                if number.value is not None and not is_whole(number.value):
                    yield trouble("fraction-step", number.span, sum=number.text)
        for operation in step.sum.working:
            yield from _forbidden(operation, rules)


def _forbidden(operation: Operation, rules: Rules) -> Iterator[ExpressionError]:
    sign, _, result, node, span = operation
    needed = "-" if sign == "negative" else sign
    if sign in "^√" and not rules.powers:
        yield trouble("operation-off.powers", span)
    elif needed in "+-/" and needed not in rules.operations:
        yield trouble("operation-off", span, sign=SIGNS[needed])
    if not rules.negatives and (sign == "negative" or (result is not None and is_negative(result))):
        yield trouble("negative-step", span, sum=write_sum(operation))
    if not rules.fractions and result is not None and not is_whole(result):
        yield trouble("fraction-step", span, sum=write_sum(operation))
    if isinstance(node, Power) and plain_value(node.exponent) != 2:
        yield trouble("only-squares", node.exponent.span)
