"""The picture for each kind of mistake. A function returns None if the numbers are too big to draw."""

from tsq_widgets.art import counters, sums
from tsq_widgets.art.drawing import Drawing
from tsq_widgets.maths.mistakes.false_rules import Change
from tsq_widgets.maths.mistakes.slips import Pair, pair_in
from tsq_widgets.maths.reading.notation import write
from tsq_widgets.maths.reading.tree import Node, Power, Root, bare, parts
from tsq_widgets.maths.reading.working import whole_value

LARGEST_DRAWN = 999


def sides(nodes: list[Node]) -> list[int]:
    """Returns the nodes' values if every one can be drawn as a row of dots, or else an empty list."""
    values = [value for node in nodes if (value := whole_value(node)) and 0 < value <= LARGEST_DRAWN]
    return values if len(values) == len(nodes) else []


def double(change: Change) -> Drawing | None:
    found = sides(parts(change.written))
    return sums.square_and_double(*found) if found else None


def square(change: Change) -> Drawing | None:
    """Returns a picture of a square and its side, for a Power up or a Power down."""
    if isinstance(change.written, Root):
        return sums.square_and_side(*found) if (found := sides([change.written])) else None
    return sums.square_of(*found) if (found := sides(parts(change.written))) else None


def missing_rectangles(change: Change) -> Drawing | None:
    whole = change.written if isinstance(change.written, Power) else change.meant
    terms = bare(parts(whole)[0])
    found = sides(parts(terms))
    return sums.square_of_sum(found) if found and sum(found) == whole_value(terms) else None


def neighbours(change: Change) -> Drawing:
    (a, b), (c, d) = sides(parts(change.written)), sides(parts(change.meant))
    return sums.neighbours((a, b), (c, d))


def _slip(change: Change) -> tuple[Pair, int, int]:
    """Returns the sum, its value (or 0 if that is not whole), and the pupil's wrong result."""
    pair = pair_in(change.written)
    assert pair is not None
    return pair, pair.value or 0, whole_value(change.meant) or 0


def undoing(change: Change) -> Drawing:
    pair, value, wrong = _slip(change)
    return sums.neighbours((pair.b, value), (pair.b, wrong))


def groups(change: Change) -> Drawing:
    (a, sign, b), value, _ = _slip(change)
    if sign == "*":
        return counters.groups(min(a, b), max(a, b), 0, (f"{a} × {b} = {value}",))
    whole, left = divmod(a, b)
    facts = (
        (f"{whole} × {b} = {whole * b}", f"{whole * b} + {left} = {a}") if left else (f"{a} ÷ {b} = {whole}",)
    )
    return counters.groups(whole, b, left, facts)


def jumps(change: Change) -> Drawing:
    pair, value, _ = _slip(change)
    return counters.jumps(pair.a, value, f"{write(change.written)} = {value}")


def exchange(change: Change) -> Drawing:
    (a, sign, b), value, _ = _slip(change)
    total = f"{write(change.written)} = {value}"
    if sign == "+":
        ones = a % 10 + b % 10
        return counters.tens_and_ones(a // 10 + b // 10, ones, (f"{a % 10} + {b % 10} = {ones}", total))
    tens, ones = (a // 10 - 1, a % 10 + 10) if a % 10 < b % 10 else divmod(a, 10)
    facts = (f"{a} = {tens * 10} + {ones}", f"{ones} − {b % 10} = {ones - b % 10}", total)
    return counters.tens_and_ones(tens, ones, facts if tens else facts[-1:], taken=divmod(b, 10))


def in_parts(change: Change) -> Drawing:
    (a, _, b), _, _ = _slip(change)
    return sums.split_product(max(a, b), min(a, b))


def ten_times(change: Change) -> Drawing:
    _, value, wrong = _slip(change)
    small = min(value, wrong)
    return sums.compared((f"{write(change.written)} = {value}", ""), (f"{small} × 10 = {small * 10}", "10"))


def both_ways_round(change: Change) -> Drawing:
    _, value, wrong = _slip(change)
    return counters.two_numbers(value, wrong)
