"""Defines the levels, which say which signs a pupil has met and which Zombies suit them."""

from collections.abc import Iterable
from typing import NamedTuple

from tsq_widgets.maths.rules import Rules

TABLES = range(1, 13)


class Level(NamedTuple):
    rules: Rules
    tables: tuple[int, ...]
    gentle: bool
    strongest: int = TABLES[-1] ** 2

    @property
    def picks_tables(self) -> bool:
        """Whether the level is about a few tables, and not all of them."""
        return len(self.tables) < len(TABLES)

    @property
    def strengths(self) -> list[int]:
        return [each for each in strengths_in(self.tables) if each <= self.strongest]


# A game code holds a place in this table, so it may only grow at the end.
LEVELS = {
    "adding": Level(Rules("+-", powers=False), tuple(TABLES), gentle=True, strongest=20),
    "tables": Level(Rules(powers=False), (2, 5, 10), gentle=True),
    "squares": Level(Rules(), (2, 3, 4), gentle=False),
    "rulebook": Level(Rules(), tuple(TABLES), gentle=False),
}
FIRST_LEVEL = "squares"  # A start screen or a form offers this level first.


def strengths_in(tables: Iterable[int]) -> list[int]:
    return sorted({table * times for table in tables for times in TABLES})
