"""Experiments with dice: try one many times, and count every way that it can go."""

import itertools
from collections import Counter
from collections.abc import Iterator
from typing import Annotated

import msgspec
import sympy
from msgspec import Meta

from tsq_widgets.games.core.chance import Chance
from tsq_widgets.games.zombies_jr.odds import SIDES
from tsq_widgets.language.sentences import say, say_as

MOST_TRIES, MOST_DICE = 100_000, 4
# Translators: In a tally of rolls, this counts those that gave none of the results above it.
OTHER = say_as("label in a lesson", "Other")
_POINTS = 120  # on the line of shares


class Outcomes(msgspec.Struct, frozen=True):
    results: Annotated[tuple[Annotated[str, Meta(max_length=30)], ...], Meta(max_length=6)]  # watch the first
    dice: Annotated[int, Meta(ge=1, le=MOST_DICE)]
    table: tuple[int, ...]  # the place in `results` for each of every_fall
    stop_early: bool = False

    def odds(self) -> list[sympy.Rational]:
        ways = Counter(self.table)
        if len(self.table) != SIDES**self.dice or not ways.keys() <= {*range(len(self.results))}:
            raise ValueError(say("Its file is damaged."))
        return [sympy.Rational(ways[at], len(self.table)) for at in range(len(self.results))]

    def possible(self, faces: tuple[int, ...]) -> set[int]:
        """The results that are left once these dice have fallen."""
        start = sum((face - 1) * SIDES ** (self.dice - at) for at, face in enumerate(faces, 1))
        return set(self.table[start : start + SIDES ** (self.dice - len(faces))])

    def rolled(self, faces: tuple[int, ...]) -> tuple[int, ...]:
        counts = range(1 if self.stop_early else self.dice, self.dice + 1)
        return next(faces[:count] for count in counts if len(self.possible(faces[:count])) == 1)


def every_fall(dice: int) -> Iterator[tuple[int, ...]]:
    return itertools.product(range(1, SIDES + 1), repeat=dice)


class TallyView(msgspec.Struct):
    tries: int
    counts: list[tuple[str, int]]
    last: tuple[int, ...]
    odds: list[tuple[int, int]] | None = None
    shares: list[tuple[int, float]] | None = None  # of the first result, after so many tries


class TrialRun:
    def __init__(self, trial: Outcomes, chance: Chance) -> None:
        self._trial, self._chance = trial, chance
        self._counts = dict.fromkeys(trial.results, 0)
        self._watched: list[int] = []  # how many of the first result there were after each try
        self._last: tuple[int, ...] = ()

    def __len__(self) -> int:
        return len(self._watched)

    def run(self, times: int) -> None:
        trial = self._trial
        for _ in range(min(times, MOST_TRIES - len(self))):
            faces = tuple(self._chance.roll(SIDES) for _ in range(trial.dice))
            (result,) = trial.possible(faces)
            self._counts[trial.results[result]] += 1
            self._watched.append(self._counts[trial.results[0]])
            self._last = trial.rolled(faces)

    def view(self, *, exact: bool) -> TallyView:
        counts = [(OTHER if name == OTHER else name, count) for name, count in self._counts.items()]
        view = TallyView(len(self), counts, self._last)
        if not exact:
            return view
        # Spaced by ratio, so that the jumpy first tries get as much room as the steady last ones.
        shown = sorted({round(len(self) ** (at / _POINTS)) for at in range(_POINTS + 1)}) if self else []
        view.odds = [(int(each.p), int(each.q)) for each in self._trial.odds()]
        view.shares = [(tries, self._watched[tries - 1] / tries) for tries in shown]
        return view
