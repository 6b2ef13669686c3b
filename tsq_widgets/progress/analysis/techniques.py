"""Which of squaring, square roots and brackets a pupil used in a hit with dice."""

import functools
from collections.abc import Iterator

from tsq_widgets.maths.checking.checker import judge
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.reading.tree import Brackets, Chain, Node, Power, Root, parts
from tsq_widgets.maths.reading.working import whole_value
from tsq_widgets.maths.rules import DEFAULT_RULES
from tsq_widgets.progress.record.entries import Answer


def shown_by(verdict: Verdict) -> tuple[str, ...] | None:
    """Returns the techniques in the verdict's steps, or None unless it is a hit with dice."""
    return _in_steps(verdict) if verdict.status == "hit" and verdict.dice else None


def of_hit(hit: Answer) -> tuple[str, ...]:
    """Returns the techniques of a recorded hit. A line from before 0.3 stores none, and is read again."""
    return _read_again(hit.text, hit.dice, hit.target) if hit.techniques is None else hit.techniques


@functools.lru_cache(maxsize=16384)
def _read_again(text: str, dice: tuple[int, ...] | None, target: int | None) -> tuple[str, ...]:
    return _in_steps(judge(text, dice and dice[:8], [] if target is None else [target], DEFAULT_RULES))


def _in_steps(verdict: Verdict) -> tuple[str, ...]:
    return tuple(sorted({each for step in verdict.worked for each in _in_sum(step.sum.node)}))


def _in_sum(node: Node) -> Iterator[str]:
    match node:
        case Power() if whole_value(node.exponent) == 2:
            yield "power-up"
        case Root():
            yield "power-down"
        case Brackets(inner=Chain()):  # The brackets of `sqrt(9)` hold no sum, so they do not count.
            yield "brackets"
    for part in parts(node):
        yield from _in_sum(part)
