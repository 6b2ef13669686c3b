"""The strategies that reach a times-table fact from an easier one.

Hints, the feedback on a miss, the class report and the sheet for families all take theirs from here.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from tsq_widgets.art import split_arrays
from tsq_widgets.art.drawing import Drawing
from tsq_widgets.language.sentences import counting, wording

Fact = tuple[int, int]
_FIRST_TABLES = (2, 5, 10)  # Pupils learn these first, so their facts are the likeliest to be known.
# Each strategy that starts from set rows is listed by the rows that it reaches, with its start and its name.
_SET_STARTS = {
    1: [(1, "one")],
    2: [(1, "twice")],
    3: [(2, "one-more")],
    4: [(2, "double")],
    5: [(10, "halve")],
    6: [(5, "one-more"), (3, "double")],
    7: [(5, "two-more")],
    8: [(4, "double"), (10, "two-less")],
    9: [(10, "one-less")],
    10: [(10, "ten")],
    11: [(10, "one-more")],
    12: [(10, "two-more"), (6, "double")],
}
_NEED_NO_FACT = ("one", "ten", "twice")
# How much work each strategy is, once its first fact is known.
_EFFORT = {
    **{"one": 0, "ten": 1, "twice": 1, "one-more": 3, "one-less": 4, "halve": 4, "double": 5},
    **{"square-more": 5, "square-less": 6, "two-more": 7, "two-less": 8},
}
_WHAT_TO_DO = {
    # Translators: It is one row of `size` dots.
    "one": wording("There is just one row of {size}."),
    "ten": counting("Ten rows of {count} make {count} tens.", "Ten rows of {count} make {count} tens."),
    # Translators: Double is a verb here.
    "twice": wording("Double {size}."),
    # Translators: `first` is a known fact, such as 2 × 7 = 14.
    "double": wording("Start from {first}, and double it."),
    "halve": wording("Start from {first}, and halve it."),
    # Translators: As in "Start from 5 × 7 = 35, and add one more 7."
    "one-more": wording("Start from {first}, and add one more {size}."),
    # Translators: As in "Start from 5 × 7 = 35, and add two more 7s", which is to add 7 twice.
    "two-more": wording("Start from {first}, and add two more {size}s."),
    "one-less": wording("Start from {first}, and take away one {size}."),
    # Translators: It means to take `size` away twice.
    "two-less": wording("Start from {first}, and take away two {size}s."),
    # Translators: The square is a square number's fact, such as 7 × 7 = 49.
    "square-more": wording("Start from the square {first}, and add one more {size}."),
    "square-less": wording("Start from the square {first}, and take away one {size}."),
}


class Knowledge(NamedTuple):
    """What a pupil's record shows. Each fact has its smaller factor first."""

    known: Collection[Fact] = ()
    missed: Collection[Fact] = ()


NOTHING_KNOWN = Knowledge()


class Strategy(NamedTuple):
    """A way to `rows` rows of `size`, which begins with `start` rows and adds or takes away the rest."""

    name: str
    rows: int
    size: int
    start: int

    @property
    def first_fact(self) -> Fact:
        return min(self.start, self.size), max(self.start, self.size)

    @property
    def first_sum(self) -> str:
        return f"{self.start} × {self.size} = {self.start * self.size}"

    @property
    def last_step(self) -> str | None:
        """The sum that finishes it, such as 35 + 7. One row and ten rows need none."""
        return split_arrays.last_step(self.rows, self.size, self.start)

    @property
    def sentence(self) -> str:
        """What to do. It stops short of the answer."""
        return _WHAT_TO_DO[self.name](first=self.first_sum, size=self.size, count=self.size)

    @property
    def panel(self) -> Drawing:
        """A small picture of it with all of its working, for the feedback on a miss."""
        return split_arrays.in_a_panel(self.rows, self.size, self.start)


def strategies_for(rows: int, size: int) -> Iterator[Strategy]:
    """Yields each way to reach so many rows of this size, without turning the array round."""
    for start, name in _SET_STARTS[rows]:
        yield Strategy(name, rows, size, start)
    for start, change in ((rows - 1, "more"), (rows + 1, "less")):
        if rows > 2 and rows != 10 and start <= 12:
            yield Strategy(f"square-{change}" if start == size else f"one-{change}", rows, size, start)


def best_strategy(fact: Fact, knowledge: Knowledge = NOTHING_KNOWN, *, may_turn: bool = True) -> Strategy:
    """Returns the easiest strategy that starts from a fact which the pupil knows, or is likely to.

    `fact` is the rows and their size, each from 1 to 12. The strategy may turn them round.
    """

    def difficulty(way: Strategy) -> tuple[int, int]:
        is_early = way.start in _FIRST_TABLES
        if way.name in _NEED_NO_FACT:
            doubt = 0
        elif way.first_fact in knowledge.known:
            doubt = 1
        elif way.first_fact in knowledge.missed:
            doubt = 5
        else:
            doubt = 2 if is_early else 3 if way.name == "double" or way.start == way.size else 4
        # The usual strategies are the ones that a lesson teaches, so any other neighbour comes after them.
        is_usual = (way.start, way.name) in _SET_STARTS[way.rows] or way.start == way.size
        return doubt, _EFFORT[way.name] + 4 * (not is_usual)

    turned = strategies_for(*fact[::-1]) if may_turn else ()
    return min([*strategies_for(*fact), *turned], key=difficulty)
