"""Writes values, sums and working as a textbook would."""

import re

from tsq_widgets.maths.reading.characters import SUPERSCRIPTS
from tsq_widgets.maths.reading.tree import Brackets, Chain, Negative, Node, Number, Power, Root
from tsq_widgets.maths.reading.working import Operation
from tsq_widgets.maths.values import surds
from tsq_widgets.maths.values.surds import Surd, Value

SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
_RAISED = str.maketrans("0123456789−", SUPERSCRIPTS)


def show(value: Value | None) -> str:
    if value is None:
        return "?"
    if not isinstance(value, Surd):
        text = str(value.p) if value.q == 1 else f"{value.p}/{value.q}"
    elif surds.is_short(value):
        text = re.sub(r"sqrt\((\d+)\)", r"√\1", str(surds.to_sympy(value)))
        text = text.replace("sqrt", "√").replace("**", "^").replace("*", "")
    else:
        text = in_digits(value)
    return text.replace("-", "−")


def in_digits(value: Value | None) -> str:
    """Returns the same text as `show`, but writes an irrational root as the start of a decimal."""
    return f"{surds.estimate(value):.5g}…".replace("-", "−") if isinstance(value, Surd) else show(value)


def operand(value: Value | None) -> str:
    """Returns a value as text, in brackets if it needs them inside a longer sum."""
    text = show(value)
    return text if text.isdigit() or re.fullmatch(r"√\d+", text) else f"({text})"


def write(node: Node) -> str:
    match node:
        case Number():
            return node.text
        case Brackets():
            return f"({write(node.inner)})"
        case Negative():
            return "−" + _tight(node.inner, (Negative,))
        case Root():
            return "√" + _tight(node.inner, (Negative, Root, Power))
        case Power():
            return _tight(node.inner, (Negative, Root, Power)) + _exponent(write(node.exponent))
        case Chain():
            rest = (f" {SIGNS[sign]} {_tight(each, (Negative,))}" for sign, each, _ in node.links[1:])
            return write(node.links[0].node) + "".join(rest)


def write_sum(operation: Operation) -> str:
    """Returns one operation as text, such as "3 × 4", without its result."""
    first, last = operation.operands[0], operation.operands[-1]
    match operation.sign:
        case "negative":
            return "−" + operand(first)
        case "√":
            return "√" + _whole_or_bracketed(first)
        case "^":
            return _whole_or_bracketed(first) + _exponent(operand(last))
        case sign:
            return f"{operand(first)} {SIGNS[sign]} {operand(last)}"


def _whole_or_bracketed(value: Value | None) -> str:
    text = show(value)
    return text if text.isdigit() else f"({text})"


def _tight(node: Node, bracketed: tuple[type, ...]) -> str:
    return f"({write(node)})" if isinstance(node, bracketed) else write(node)


def _exponent(text: str) -> str:
    return text.translate(_RAISED) if re.fullmatch(r"−?\d+", text) else f"^{text}"
