"""The kinds of mistake, likeliest first. A new kind is a row here, in messages.py and in advice.py."""

from collections.abc import Callable
from typing import NamedTuple

from tsq_widgets.art.drawing import Drawing
from tsq_widgets.maths.mistakes import brackets_and_signs, false_rules, pictures, slips
from tsq_widgets.maths.mistakes.false_rules import Change, Reworker, wherever
from tsq_widgets.maths.mistakes.slips import in_one_step


class Mistake(NamedTuple):
    code: str
    rework: Reworker
    # If this returns None, the sum as written is shown above the sum as it was worked out.
    picture: Callable[[Change], Drawing | None] = lambda change: None
    is_reason: bool = False  # A verdict's `reason` can be this code. Leave it False for a new kind.
    offered: bool = False  # The reworked sum is an answer that the pupil could give.
    only_if_allowed: bool = False  # It counts only if that answer would be legal.
    only_if_stated: bool = False  # It counts only if the pupil stated a wrong result.
    about_a_fact: bool = False  # It shows that the pupil does not know the product or the square.


def _miswritten(code: str, rework: Reworker, *, only_if_allowed: bool = False) -> Mistake:
    """Returns a kind of mistake in which the pupil worked correctly, but wrote down a different sum."""
    return Mistake(code, rework, is_reason=True, offered=True, only_if_allowed=only_if_allowed)


MISTAKES = (
    Mistake(
        "square-as-double",
        wherever(false_rules.square_as_double),
        pictures.double,
        is_reason=True,
        about_a_fact=True,
    ),
    Mistake("root-as-half", wherever(false_rules.root_as_half), pictures.square, is_reason=True),
    Mistake(
        "square-of-sum",
        wherever(false_rules.square_of_sum),
        pictures.missing_rectangles,
        is_reason=True,
        offered=True,
    ),
    _miswritten("add-before-subtract", wherever(false_rules.add_before_subtract)),
    _miswritten("multiply-before-divide", wherever(false_rules.multiply_before_divide)),
    _miswritten("left-to-right", wherever(false_rules.left_to_right)),
    Mistake("root-of-sum", wherever(false_rules.root_of_sum), offered=True),
    _miswritten("brackets-ignored", brackets_and_signs.brackets_ignored),
    Mistake("adding-first", wherever(false_rules.adding_first), offered=True, only_if_stated=True),
    _miswritten("missing-brackets", brackets_and_signs.missing_brackets, only_if_allowed=True),
    Mistake("one-and-zero", in_one_step(slips.one_and_zero), pictures.groups),
    _miswritten("swapped", wherever(false_rules.swapped), only_if_allowed=True),
    Mistake(
        "table-slip", wherever(false_rules.table_slip), pictures.neighbours, is_reason=True, about_a_fact=True
    ),
    Mistake("remainder", in_one_step(slips.remainder), pictures.groups),
    Mistake("smaller-from-larger", in_one_step(slips.smaller_from_larger), pictures.exchange),
    Mistake("division-slip", in_one_step(slips.division_slip), pictures.undoing),
    Mistake("counting-slip", in_one_step(slips.counting_slip), pictures.jumps),
    _miswritten("wrong-sign", brackets_and_signs.wrong_sign, only_if_allowed=True),
    Mistake("power-as-added", wherever(false_rules.power_as_added), pictures.square),
    Mistake("power-as-digit", wherever(false_rules.power_as_digit), pictures.square),
    Mistake("root-as-square", wherever(false_rules.root_as_square), pictures.square),
    Mistake("root-as-double", wherever(false_rules.root_as_double), pictures.square),
    Mistake("square-as-root", wherever(false_rules.square_as_root), pictures.square),
    Mistake("root-twice", wherever(false_rules.root_twice), pictures.square),
    Mistake("power-left-out", wherever(false_rules.power_left_out), pictures.square),
    Mistake("digits-reversed", in_one_step(slips.digits_reversed), pictures.both_ways_round),
    Mistake("tens-slip", in_one_step(slips.tens_slip), pictures.exchange),
    Mistake("part-multiplied", in_one_step(slips.part_multiplied), pictures.in_parts),
    Mistake("place-value", in_one_step(slips.place_value), pictures.ten_times),
)
# These are made only with letters, and maths/algebra/ finds them.
WITH_LETTERS = ("half-multiplied", "unlike-terms", "sign-lost", "wrong-inverse")
CODES = (*(mistake.code for mistake in MISTAKES), *WITH_LETTERS)
REASONS = frozenset(mistake.code for mistake in MISTAKES if mistake.is_reason)
