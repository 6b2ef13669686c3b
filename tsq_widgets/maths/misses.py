"""Why a legal answer does not hit."""

from typing import NamedTuple

from tsq_widgets.maths.notation import show, write
from tsq_widgets.maths.reading import Side, write_claim
from tsq_widgets.maths.surds import Surd, Value
from tsq_widgets.maths.trouble import Span
from tsq_widgets.maths.words import say


class Miss(NamedTuple):
    reason: str
    message: str
    span: Span | None = None


def wrong_result(sum_: Side, claim: Side) -> Miss:
    message = say("wrong-result", sum=write(sum_.node), value=show(sum_.value), claim=write_claim(claim))
    return Miss("wrong-result", message, claim.node.span)


def off_target(value: Value, target: int) -> Miss:
    if isinstance(value, Surd) or value.q != 1:
        return Miss("off-target", say("off-target.not-whole", value=show(value), target=target))
    key = "off-target.above" if value.p > target else "off-target.below"
    return Miss("off-target", say(key, value=show(value), gap=abs(value.p - target), target=target))
