"""Makes games that are given no seed deal the same in every run, though each differs from the last."""

import random
from types import SimpleNamespace


def secrets_from(seed):
    """Returns a stand-in for the `secrets` module, which new seeds and ids are drawn from."""
    chance = random.Random(seed)
    return SimpleNamespace(randbelow=chance.randrange, token_hex=lambda size: chance.randbytes(size).hex())
