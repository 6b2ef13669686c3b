"""Explains why two expressions differ, with a number that shows it and any false rule that fits."""

from collections.abc import Mapping
from typing import NamedTuple

import sympy
from sympy.polys.rings import PolyElement

from tsq_widgets.art import areas, sums
from tsq_widgets.art.drawing import Drawing
from tsq_widgets.language.sentences import joined, listed, say, wording
from tsq_widgets.maths.algebra.false_rules import FalseResult, false_results
from tsq_widgets.maths.algebra.polynomials import Algebra, Numbers
from tsq_widgets.maths.algebra.working import filled_in, letters_in, shown
from tsq_widgets.maths.reading.characters import SUPERSCRIPTS
from tsq_widgets.maths.reading.notation import show, write
from tsq_widgets.maths.reading.tree import Node, Number, bare

_MOST_TILES, _LONGEST_DRAWN = 7, 36
_RAISED = str.maketrans("0123456789", SUPERSCRIPTS[:-1])
_IN_A_PRODUCT = {
    # Translators: `part` is such as (a + b)². The rectangles are in a picture of it.
    "square-of-sum": wording("Maybe you squared each part, but {part} has the orange rectangles too."),
    # Translators: As in "a part of 3(a + 2) was not multiplied: 3 × 2 makes 6".
    "half-multiplied": wording("Maybe a part of {part} was not multiplied: {product} makes {area}."),
    "sign-lost": wording("Maybe a minus sign got lost: {product} makes {area}."),
}


class Explanation(NamedTuple):
    sentences: list[str]  # The first is the one that a slow reader needs.
    picture: Drawing | None = None
    mistake: str | None = None


def explain(wrong: Node, true: Node, algebra: Algebra, *, hidden: bool) -> Explanation:
    """If the true expression is `hidden` from the pupil, nothing gives it away."""
    given, wanted = algebra.value(wrong), algebra.value(true)
    numbers = algebra.where_unequal(given, wanted)
    made = [show(algebra.at(each, numbers)) for each in (given, wanted)]
    tried = (
        # Translators: Yours is the pupil's expression, with numbers in place of its letters.
        say("Yours makes {given}, and it should make {wanted}.", given=made[0], wanted=made[1])
        if hidden
        # Translators: Yours is the pupil's expression, and `true` is the one in the question.
        else say(
            "Yours makes {given}, and {true} makes {wanted}.", given=made[0], true=shown(true), wanted=made[1]
        )
    )
    if letters := letters_in([wrong, true]):
        # Translators: The numbers are values for letters, as in "a = 2 and b = 3".
        opening = say("Try {numbers}.", numbers=named({each: numbers[each] for each in letters}))
        tried = joined([opening, tried])
    if not hidden and (cause := _cause(wrong, true, algebra)):
        sentence, picture = about(cause)
        return Explanation([sentence, tried], picture, cause.mistake)
    lines = [worked_at(node, numbers, value) for node, value in zip((wrong, true), made, strict=True)]
    return Explanation([tried], None if hidden else compared(lines[1], lines[0]))


def named(numbers: Numbers, spelt: Mapping[str, str] | None = None) -> str:
    return listed(f"{letter} = {(spelt or {}).get(letter) or show(each)}" for letter, each in numbers.items())


def worked_at(node: Node, numbers: Numbers, value: str) -> str:
    return value if isinstance(bare(node), Number) else f"{write(filled_in(node, numbers))} = {value}"


def compared(true: str, other: str) -> Drawing | None:
    return sums.compared((true, ""), (other, "")) if max(len(true), len(other)) <= _LONGEST_DRAWN else None


def _cause(wrong: Node, true: Node, algebra: Algebra) -> FalseResult | None:
    """A pupil may use a false rule on the question, or on their own answer, as when they factorise."""
    given, wanted = algebra.value(wrong), algebra.value(true)
    forwards = next((each for each in false_results(true, algebra) if each.value == given), None)
    # A sign or a term that is only different is no evidence of how the pupil would work their own answer.
    backwards = (each for each in false_results(wrong, algebra) if each.mistake in _FOUND_BACKWARDS)
    return forwards or next((each for each in backwards if each.value == wanted), None)


_FOUND_BACKWARDS = ("square-of-sum", "square-as-double", "half-multiplied")


def about(cause: FalseResult) -> tuple[str, Drawing]:
    """Returns the sentence that names a false rule, and the areas that show the truth."""
    mistake, _, part, down, across, spoilt = cause
    if mistake == "unlike-terms":
        first, second = across
        # Translators: The blanks are unlike terms, such as 2a and 3b.
        sentence = say(
            "Maybe you joined {first} and {second}, but they are not alike, so they stay apart.",
            first=in_letters(first),
            second=in_letters(second),
        )
        return sentence, areas.unlike(_tiles(first), _tiles(second), in_letters(first, second))
    if mistake == "square-as-double":
        side = in_letters(*down) if len(in_letters(*down)) == 1 else f"({in_letters(*down)})"
        square = f"{side}²"
        picture = areas.square_and_double(side, square, in_letters(2 * sum(down)))
        return say(
            "Maybe you doubled, but {square} means {side} × {side}, not {side} × 2.",
            square=square,
            side=side,
        ), picture
    row, column = spoilt[0]
    product = f"{_operand(down[row])} × {_operand(across[column])}"
    facts = (
        f"{_operand(*down)} × {_operand(*across)}",
        "= " + in_letters(*(a * b for a in down for b in across)),
    )
    cells = [[in_letters(a * b) for b in across] for a in down]
    picture = areas.rectangle([*map(in_letters, down)], [*map(in_letters, across)], cells, spoilt, facts)
    if mistake == "sign-lost" and down == [-1]:
        return (
            say("Maybe a minus sign got lost: every part of {whole} is taken away.", whole=_operand(*across))
            if len(across) > 1
            else say("Maybe a minus sign got lost: {whole} is taken away.", whole=_operand(*across))
        ), picture
    return _IN_A_PRODUCT[mistake](part=shown(part), product=product, area=cells[row][column]), picture


def in_letters(*values: PolyElement) -> str:
    """Returns the values as one sum, with nothing collected."""
    text = ""
    for value in values:
        for powers, times in value.terms():
            letters = "".join(
                f"{letter}{str(power).translate(_RAISED) * (power > 1)}"
                for letter, power in zip(value.ring.symbols, powers, strict=True)
                if power
            )
            top, bottom = abs(times.numerator), times.denominator
            text += (" − " if times < 0 else " + ") if text else "−" * (times < 0)
            text += f"{'' if top == 1 and letters else top}{letters}{f'/{bottom}' * (bottom > 1)}"
    return text or "0"


def _operand(*values: PolyElement) -> str:
    text = in_letters(*values)
    return text if text.isalnum() else f"({text})"


def _tiles(term: PolyElement) -> tuple[int, str]:
    count = abs(sympy.QQ.to_sympy(term.LC))
    return (
        (int(count), in_letters(term.quo_ground(abs(term.LC))))
        if count in range(_MOST_TILES + 1)
        else (1, in_letters(term))
    )
