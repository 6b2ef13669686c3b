"""Finds a way to reach a times-table fact from one that the pupil knows."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from tsq_widgets.art import sums
from tsq_widgets.art.drawing import Drawing
from tsq_widgets.maths.mistakes.words import say

Fact = tuple[int, int]
FIRST_TABLES = (1, 2, 5, 10)  # Pupils learn these first, and they are easy to count in.


class Derivation(NamedTuple):
    sentence: str
    picture: Drawing


def derive(fact: Fact, known: Collection[Fact] = ()) -> Derivation:
    """Returns a sentence and a picture that reach the fact from a nearby one.

    It starts from a fact in `known`, whose smaller factor comes first, or else from one of the first tables.
    """
    for rows, step in (fact, fact[::-1]):
        if rows in (1, 10):
            return Derivation(
                say("derive.ones" if rows == 1 else "derive.tens", step=step),
                sums.rows_from(step, rows, rows),
            )

    def effort(way: tuple[int, int, int]) -> tuple[bool, bool, int]:
        step, rows, start = way
        knows = (min(step, start), max(step, start)) in known
        return (
            not knows,
            start not in FIRST_TABLES,
            2 if _how(rows, start) in ("double", "halve") else abs(rows - start),
        )

    step, rows, start = min(_ways(fact), key=effort)
    sentence = say(
        f"derive.{_how(rows, start)}",
        known=f"{step} × {start} = {step * start}",
        step=step * abs(rows - start),
    )
    return Derivation(sentence, sums.rows_from(step, start, rows))


def _ways(fact: Fact) -> Iterator[tuple[int, int, int]]:
    """Yields each way to reach the fact, as the size of a row, the rows wanted and the rows to start from."""
    for step, rows in (fact, fact[::-1]):
        for start in range(1, 13):
            if start != rows and (abs(rows - start) <= 2 or rows in (start * 2, start / 2)):
                yield step, rows, start


def _how(rows: int, start: int) -> str:
    return (
        "double" if rows == start * 2 else "halve" if start == rows * 2 else "add" if rows > start else "take"
    )
