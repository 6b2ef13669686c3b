"""Works a tree out in the usual order, and keeps each operation on the way."""

from typing import NamedTuple

from tsq_widgets.maths.errors import ExpressionError, Span
from tsq_widgets.maths.reading.tree import Brackets, Chain, Negative, Node, Number, Power, Root
from tsq_widgets.maths.values.calculator import Calculator, within_limit
from tsq_widgets.maths.values.surds import Value, as_int


class Operation(NamedTuple):
    sign: str  # This is one of + - * / ^ √, or "negative".
    operands: tuple[Value | None, ...]
    result: Value | None  # This is None if there is no value, as after dividing by zero.
    node: Node  # This is the part of the tree that the operation belongs to.
    span: Span  # This covers the sign, or the whole operation if it has one operand.


def work_out(node: Node, calculator: Calculator, working: list[Operation]) -> Value | None:
    """Returns the node's value, and adds each operation on the way to `working`."""

    def part(inner: Node) -> Value | None:
        return work_out(inner, calculator, working)

    def apply(sign: str, span: Span, *operands: Value | None) -> Value | None:
        known = [operand for operand in operands if operand is not None]
        result = calculator.apply(sign, known, span) if len(known) == len(operands) else None
        working.append(Operation(sign, operands, within_limit(result, node.span), node, span))
        return result

    match node:
        case Number():
            return within_limit(node.value, node.span)
        case Brackets():
            return part(node.inner)
        case Chain():
            value = part(node.links[0].node)
            for sign, operand, span in node.links[1:]:
                value = apply(sign, span, value, part(operand))
            return value
        case Power():
            return apply("^", node.span, part(node.inner), part(node.exponent))
        case Negative() | Root():
            return apply("√" if isinstance(node, Root) else "negative", node.span, part(node.inner))


def value_of(node: Node) -> Value | None:
    """Returns the value of a sum that stands alone, or None if it has none or is past a limit."""
    try:
        return work_out(node, Calculator(), [])
    except ExpressionError:
        return None


def whole_value(node: Node) -> int | None:
    return as_int(value_of(node))
