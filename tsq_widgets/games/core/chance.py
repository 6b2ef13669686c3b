"""Draws seeded random numbers that are the same on every machine and Python version."""

import bisect
import itertools
import random
import secrets
from collections.abc import Sequence
from typing import TypeVar

from tsq_widgets.storage import settings

T = TypeVar("T")
MAX_SEED = 2**64 - 1
NEW_SEEDS = 2**20  # This gives enough deals for any class, and few enough for a short game code.


def seed_or_new(given: object) -> int:
    return secrets.randbelow(NEW_SEEDS) if given is None else settings.whole("seed", given, 0, MAX_SEED)


class Chance:
    """The random draws for one purpose on one turn. An extra draw for one purpose never shifts another's."""

    def __init__(self, seed: int, purpose: str, turn: int = 0) -> None:
        # Of Random's methods, only random() is promised to stay the same between Python versions.
        self._random = random.Random(f"{seed}/{purpose}/{turn}").random

    def below(self, count: int) -> int:
        return int(self._random() * count)

    def roll(self, sides: int) -> int:
        return self.below(sides) + 1

    def shuffled(self, things: Sequence[T], weights: Sequence[float] | None = None) -> list[T]:
        """Returns the things in a random order. One with twice the weight is twice as likely to come next."""
        left, shares = list(things), list(weights or [1.0] * len(things))
        order = []
        while left:
            totals = list(itertools.accumulate(shares))
            at = min(bisect.bisect(totals, self._random() * totals[-1]), len(left) - 1)
            order.append(left.pop(at))
            del shares[at]
        return order
