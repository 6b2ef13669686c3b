"""Makes games that are given no seed deal the same in every run, though each differs from the last."""

import random
from types import SimpleNamespace


def secrets_from(seed):
    """Returns a stand-in for the `secrets` that games/core/chance.py draws new seeds from."""
    return SimpleNamespace(randbelow=random.Random(seed).randrange)
