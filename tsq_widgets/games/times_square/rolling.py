"""Roll dice, or take the faces of real ones."""

import itertools
from collections.abc import Iterator, Sequence

from tsq_widgets.games.core.chance import Chance
from tsq_widgets.games.core.errors import IllegalMove
from tsq_widgets.games.times_square.levels import Settings
from tsq_widgets.games.times_square.pieces import MAX_SIDES
from tsq_widgets.games.times_square.words import say

_GENTLE_TRIES = 100


def roll(
    sides: Sequence[int], chance: Chance, settings: Settings, targets: Sequence[int], kept: Sequence[int] = ()
) -> tuple[int, ...]:
    """In a gentle game, roll again until the new dice and those `kept` can hit something."""
    rolls = _rolls(sides, chance)
    first = next(rolls)
    if settings.gentle:
        for faces in itertools.chain([first], rolls):
            if any(settings.reach.on_roll((*kept, *faces), target) for target in targets):
                return faces
    return first


def _rolls(sides: Sequence[int], chance: Chance) -> Iterator[tuple[int, ...]]:
    for _ in range(_GENTLE_TRIES):
        yield tuple(chance.roll(count) for count in sides)
    # Few rolls hit, so stop trusting to luck and go through them all.
    yield from itertools.product(*(chance.shuffled(range(1, count + 1)) for count in sides))


def real_faces(faces: tuple[int, ...], count: int) -> tuple[int, ...]:
    if len(faces) != count or not all(1 <= face <= MAX_SIDES for face in faces):
        raise IllegalMove(say("real-dice", count=count, most=MAX_SIDES))
    return faces
