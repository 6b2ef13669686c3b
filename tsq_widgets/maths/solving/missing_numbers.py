"""Solves a teacher's sum with SymPy, whether it is one to work out or one with a number missing."""

import re
from typing import NamedTuple

import sympy

from tsq_widgets.language.sentences import listed, plural, say
from tsq_widgets.maths.errors import ExpressionError
from tsq_widgets.maths.reading import tree
from tsq_widgets.maths.reading.choices import every_set_of_choices
from tsq_widgets.maths.reading.lines import split
from tsq_widgets.maths.reading.notation import operand, show, write
from tsq_widgets.maths.reading.parser import parse
from tsq_widgets.maths.reading.tokens import tokenize
from tsq_widgets.maths.reading.tree import Brackets, Chain, Negative, Node, Number, Power, Root
from tsq_widgets.maths.reading.working import value_of
from tsq_widgets.maths.values.calculator import IN_SYMPY
from tsq_widgets.maths.values.surds import to_sympy

MAX_LENGTH = 80
LARGEST_ANSWER = 10**9
# These limit the powers on the way to the missing number, which bounds SymPy's time.
_MOST_POWERS, _HIGHEST_POWER = 2, 4
_BLANK = re.compile(r"[?？□☐▢]|_+")
_X = sympy.Symbol("x", real=True)


class SolvedSum(NamedTuple):
    text: str  # The sum is written as a textbook would write it.
    answers: tuple[sympy.Rational, ...]  # The usual answer comes first. −7 is also right for ?² = 49.
    backwards: str | None = None  # This is the one step that finds a missing number, if one step does.

    @property
    def has_blank(self) -> bool:
        return "?" in self.text

    def filled(self, number: sympy.Rational) -> str:
        return self.text.replace("?", operand(number)) if self.has_blank else f"{self.text} = {show(number)}"


def read(text: str) -> SolvedSum:
    """Returns a sum with its answer. Raises ExpressionError unless it has one that a keypad can give."""
    if len(text) > MAX_LENGTH:
        raise ExpressionError(
            plural(
                "A sum can have at most {count} characters.",
                "A sum can have at most {count} characters.",
                MAX_LENGTH,
            )
        )
    text = re.sub(r"=\s*\??\s*$|^\s*\?\s*=", "", _BLANK.sub("?", text)) if text.count("=") == 1 else text
    if "=" not in text:
        text = re.sub(r"(?<=[\d)²])\s*\?\s*$", "", text)  # This question mark only ends a sentence.
    if text.count("?") > 1:
        raise ExpressionError(say("It has more than one missing number, so it could have several answers."))
    # The blank is read as a number, and known again by its place.
    sides, blank = _sides(text.replace("?", " 1 ")), text.find("?") + 1
    if not blank and len(sides) == 1:
        return SolvedSum(write(sides[0]), (_answerable(_in_sympy(sides[0])),))
    found = [each for side in sides for each in _numbers(side) if each.span[0] == blank]
    if not (blank and found and len(sides) == 2):
        raise ExpressionError(
            say("It leaves nothing to find. Put ? in place of one number.")
            if not blank
            else say("A missing number needs one =, as in 7 × ? = 42.")
        )
    found[0].text, found[0].value = "?", None
    answers = _solved(*sides)
    return SolvedSum(" = ".join(map(write, sides)), answers, _backwards(*sorted(sides, key=_has_blank)))


def _sides(text: str) -> list[Node]:
    line, *others = split(tokenize(text), next(every_set_of_choices()))
    if others:
        raise ExpressionError(say("It is more than one sum."))
    return [parse(side) for side in line.sides]


def _numbers(node: Node) -> list[Number]:
    inside = [*tree.parts(node), *([node.exponent] if isinstance(node, Power) else [])]
    return [node] if isinstance(node, Number) else [each for part in inside for each in _numbers(part)]


def _has_blank(node: Node) -> bool:
    return any(each.text == "?" for each in _numbers(node))


def _in_sympy(node: Node, powers: int = 0) -> sympy.Expr:
    if not _has_blank(node):
        if (value := value_of(node)) is None:
            raise ExpressionError(say("{sum} has no value that I can work out.", sum=write(node)))
        return to_sympy(value)
    if isinstance(node, Root | Power) and powers == _MOST_POWERS:
        raise ExpressionError(say("The missing number is under too many powers or roots."))
    match node:
        case Number():
            return _X
        case Brackets() | Negative():
            return _in_sympy(node.inner, powers) * (-1 if isinstance(node, Negative) else 1)
        case Root():
            return sympy.sqrt(_in_sympy(node.inner, powers + 1))
        case Power():
            exponent = _in_sympy(node.exponent, powers + 1)
            if exponent.is_number and exponent not in range(1, _HIGHEST_POWER + 1):
                raise ExpressionError(say("The missing number is under too many powers or roots."))
            return _in_sympy(node.inner, powers + 1) ** exponent
        case Chain():
            made = _in_sympy(node.links[0].node, powers)
            for link in node.links[1:]:
                made = IN_SYMPY[link.sign](made, _in_sympy(link.node, powers))
            return made


def _solved(left: Node, right: Node) -> tuple[sympy.Rational, ...]:
    gap = _in_sympy(left) - _in_sympy(right)
    found = sympy.EmptySet if gap.has(sympy.zoo, sympy.nan) else sympy.solveset(gap, _X, sympy.Reals)
    if found is sympy.EmptySet:
        raise ExpressionError(say("It has no answer."))
    if not isinstance(found, sympy.FiniteSet):
        raise ExpressionError(say("It has many answers, or none that I can pin down."))
    answers = sorted(map(_answerable, found), reverse=True)
    if len(answers) > 1 and not answers[0] >= 0 > answers[1]:
        raise ExpressionError(
            say("It has several answers: {answers}.", answers=listed([show(each) for each in answers]))
        )
    return tuple(answers)


def _answerable(value: sympy.Expr) -> sympy.Rational:
    if not value.is_Rational:
        raise ExpressionError(say("Its answer is not a whole number or a fraction."))
    if max(abs(value.p), value.q) > LARGEST_ANSWER:
        raise ExpressionError(say("Its answer is too long: the limit is {limit}.", limit=LARGEST_ANSWER))
    return value


def _backwards(known: Node, unknown: Node) -> str | None:
    parts = tree.parts(unknown)
    if not (isinstance(known, Number) and parts and all(isinstance(each, Number) for each in parts)):
        return None
    forms = {"√?": "{c}²", "?²": "√{c}", "? × a": "{c} ÷ {a}", "a × ?": "{c} ÷ {a}", "? ÷ a": "{c} × {a}"}
    forms |= {"a ÷ ?": "{a} ÷ {c}", "? + a": "{c} − {a}", "a + ?": "{c} − {a}", "? − a": "{c} + {a}"}
    forms |= {"a − ?": "{a} − {c}"}
    other = next((write(each) for each in parts if not _has_blank(each)), "a")
    form = forms.get(write(unknown).replace(other, "a"))
    return form and form.format(a=other, c=write(known))
