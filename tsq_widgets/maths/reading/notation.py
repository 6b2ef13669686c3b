"""Writes values, sums and working as a textbook would."""

import itertools
import re

from tsq_widgets.maths.reading.characters import SUPERSCRIPTS
from tsq_widgets.maths.reading.tree import Brackets, Chain, Link, Negative, Node, Number, Power, Root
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


def write(node: Node, *, algebra: bool = False) -> str:
    """In `algebra`, a product that was given with no sign keeps none, and a division is a fraction."""
    match node:
        case Number():
            return node.text
        case Brackets():
            return f"({write(node.inner, algebra=algebra)})"
        case Negative():
            return "−" + _tight(node.inner, (Negative,), algebra)
        case Root():
            return "√" + _tight(node.inner, (Negative, Root, Power), algebra)
        case Power():
            return _tight(node.inner, (Negative, Root, Power), algebra) + _exponent(write(node.exponent))
        case Chain():
            text = write(node.links[0].node, algebra=algebra)
            for before, link in itertools.pairwise(node.links):
                part = _tight(link.node, (Negative,), algebra)
                text += (_in_algebra(before, link, part) if algebra else f" {SIGNS[link.sign]} ") + part
            return text


def _in_algebra(before: Link, link: Link, part: str) -> str:
    """Returns the sign that stands before `part`, which is the link's own text."""
    had_no_sign = link.sign == "*" and link.span[0] == link.node.span[0]
    if had_no_sign and before.sign != "/" and (part[0].isalpha() or part[0] == "("):
        return ""
    return "/" if link.sign == "/" else f" {SIGNS[link.sign]} "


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


def _tight(node: Node, bracketed: tuple[type, ...], algebra: bool) -> str:
    text = write(node, algebra=algebra)
    return f"({text})" if isinstance(node, bracketed) else text


def _exponent(text: str) -> str:
    return text.translate(_RAISED) if re.fullmatch(r"−?\d+", text) else f"^{text}"
