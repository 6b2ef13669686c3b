"""LaTeX as MathML, which a browser draws by itself, and as a line of text for paper and for a voice."""

import functools
import html
import re
import unicodedata
from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal, cast, get_args

import msgspec

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

MAX_LATEX = 1000  # characters in one formula
MAX_DEPTH = 30
MathTag = Literal[
    "mrow", "mi", "mn", "mo", "mtext", "mfrac", "msqrt", "mroot", "msup", "msub", "msubsup", "mover",
    "munder", "munderover", "menclose", "mphantom", "mtable", "mtr", "mtd",
]  # fmt: skip
# None of these can make a browser fetch or run anything.
_ATTRIBUTES = ("stretchy", "accent", "notation", "linethickness", "columnalign")
# A few macros that use each other can stand for more text than any machine holds.
_DEFINES_A_MACRO = re.compile(r"\\(?:def|(?:re)?new[a-z]+|Declare[A-Za-z]+)(?![a-z])")
_USUAL_SIGNS = str.maketrans("◻∘·⋅∗*-⩽⩾", "□°××××−≤≥")
_BETWEEN = frozenset("+−±×÷=≠≈≡<>≤≥→⇒:")
_RAISED = dict(zip("0123456789n−", "⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ⁻", strict=True))
_LOWERED = dict(zip("0123456789", "₀₁₂₃₄₅₆₇₈₉", strict=True))
_ONE_THING = re.compile(r"(?:[\d.,]+|\S|\([^()]*\))[²³]?")


class MathElement(msgspec.Struct, frozen=True, omit_defaults=True):
    tag: MathTag
    children: "list[MathElement]" = []
    text: str = ""
    attributes: dict[str, str] = {}


class Formula(msgspec.Struct, frozen=True, tag_field="kind", tag="formula"):
    mathml: MathElement
    text: str  # as it is written on one line, such as (a + b)² − 2ab
    spoken: str  # The same, with its letters apart, so that a voice does not read them as a word.
    on_its_own_line: bool


@functools.lru_cache(maxsize=1024)
def from_latex(latex: str, *, on_its_own_line: bool = False) -> Formula | None:
    """Returns the formula, or None if it is not LaTeX that can be drawn."""
    from latex2mathml.converter import convert_to_element  # It is slow to import, and most words need none.

    if len(latex) > MAX_LATEX or _DEFINES_A_MACRO.search(latex):
        return None
    try:
        # The library lines up equations only under this name, and would number those of {align}.
        mathml = _safe(convert_to_element(re.sub(r"\{align(?:ed)?\}", "{align*}", latex))[0], 0)
        text, spoken = (" ".join(_Line(aloud).of(mathml).split()) for aloud in (False, True))
    except Exception:  # The library's errors have no common class.
        return None
    return Formula(mathml, text, spoken, on_its_own_line) if text else None


def _safe(element: "Element", depth: int) -> MathElement:
    """Returns the element with only the tags and attributes that are listed. Any other tag is a plain row."""
    text = html.unescape(element.text or "")
    if depth > MAX_DEPTH or "\\" in text:  # The library leaves a command that it does not know as it is.
        raise ValueError(text)
    if element.tag == "mspace":
        return MathElement("mtext", text="" if "negative" in element.get("width", "") else "\u00a0")
    tag = cast(MathTag, element.tag if element.tag in get_args(MathTag) else "mrow")
    if tag == "mi" and text.translate(_USUAL_SIGNS) in _BETWEEN:
        tag = "mo"
    attributes = {name: element.attrib[name] for name in _ATTRIBUTES if name in element.attrib}
    return MathElement(tag, [_safe(each, depth + 1) for each in element], text, attributes)


class _Line:
    """Writes MathML on one line, with the brackets that its meaning then needs."""

    def __init__(self, aloud: bool) -> None:
        self._aloud = aloud

    def of(self, element: MathElement) -> str:
        if element.tag == "mphantom":
            return ""
        if not element.children:
            # A bold or a script letter is written as the ordinary one.
            text = "".join(unicodedata.normalize("NFKC", c) if c > "\uffff" else c for c in element.text)
            if element.tag == "mtext":
                return text
            return "A" if self._aloud and text == "a" else text.translate(_USUAL_SIGNS)
        return self._joined(element, [self.of(each).strip(" ") for each in element.children])

    def _joined(self, element: MathElement, parts: list[str]) -> str:
        match element.tag, parts:
            case "mfrac", [top, bottom]:
                is_stacked = element.attributes.get("linethickness") == "0"
                return f"{top}, {bottom}" if is_stacked else f"{_as_one(top)}/{_as_one(bottom)}"
            case "msqrt", _:
                return f"√{_as_one(''.join(parts))}"
            case "mroot", [inside, degree]:
                return f"∛{_as_one(inside)}" if degree == "3" else f"{_as_one(inside)}^(1/{_as_one(degree)})"
            case "msup", [base, power]:
                return _as_one(base) + self._raised(power)
            case (("msub" | "msubsup" | "munderover"), [base, index, *powers]):
                return base + self._lowered(index) + "".join(map(self._raised, powers))
            case (("mover" | "munder"), [base, mark]):
                return _marked(base, mark if element.tag == "mover" else "")
            case "mtable", _:
                return "; ".join(parts)
            case "mtr", _:
                return " ".join(parts)
        return "".join(self._row(element.children, parts))

    def _row(self, children: list[MathElement], parts: list[str]) -> Iterator[str]:
        for child, before, part, after in zip(children, ["", *parts], parts, [*parts[1:], ""], strict=False):
            follows_a_value = bool(before) and before not in _BETWEEN and before not in ("(", "[", ",")
            if part in _BETWEEN:
                yield f" {part} " if follows_a_value or part not in "+−±" else part
            elif _is_loose(child):
                # On one line, the half in 1/2n would seem to take in the n.
                touches = before == "÷" or after[:1].isalnum() or after[:1] in ("(", "√")
                yield f"({part})" if touches else " " * (follows_a_value and "/" in part) + part
            elif part == "," and not (before[-1:].isdigit() and re.fullmatch(r"\d{3}", after)):
                yield ", "
            else:
                yield " " * (self._aloud and follows_a_value and part[:1].isalpha()) + part

    def _raised(self, power: str) -> str:
        if power in ("°", "′"):
            return power
        if power in ("2", "3") or (not self._aloud and {*power} <= _RAISED.keys()):
            return "".join(_RAISED[each] for each in power)
        return f"^{_as_one(power)}"

    def _lowered(self, index: str) -> str:
        if self._aloud:
            return f" {_as_one(index)}"
        return "".join(map(_LOWERED.__getitem__, index)) if {*index} <= {*_LOWERED} else f"_{_as_one(index)}"


def _as_one(text: str) -> str:
    return text if _ONE_THING.fullmatch(text) else f"({text})"


def _is_loose(element: MathElement) -> bool:
    """Returns whether it is a fraction or a root, whose end cannot be seen on one line."""
    if element.tag == "mrow" and len(element.children) == 1:
        return _is_loose(element.children[0])
    return element.tag in ("mfrac", "msqrt", "mroot")


def _marked(base: str, mark: str) -> str:
    """Returns the base. A line under nothing is a blank, and a mark over digits means that they recur."""
    if not base.strip():
        return "□"
    if base.isdecimal() and mark in ("˙", "―", "¯"):
        return f"{base[0]}\u0307{base[1:]}" + "\u0307" * (len(base) > 1)
    return base
