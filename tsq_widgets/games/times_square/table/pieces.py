"""The dice and cards on the table."""

import math
from collections.abc import Sequence
from typing import Annotated, Literal

import msgspec

from tsq_widgets.games.core.levels import TABLES

MAX_SIDES = 12
MAX_FACE = 24  # A card can raise a die's face as far as this.
MAX_DICE = 5
MAX_STRENGTH = 999
GRID = 12  # Transformation deals this many Zombies. Its Transformation cards take the places after them.

Sides = Annotated[int, msgspec.Meta(ge=2, le=MAX_SIDES)]
TableFace = Annotated[int, msgspec.Meta(ge=1, le=TABLES[-1])]
Strength = Annotated[int, msgspec.Meta(ge=1, le=MAX_STRENGTH)]
Count = Annotated[int, msgspec.Meta(ge=0)]


class Die(msgspec.Struct, frozen=True, omit_defaults=True):
    """One die of a turn. Its id is its index among the turn's dice."""

    face: Annotated[int, msgspec.Meta(ge=1, le=MAX_FACE)]
    sides: Sides
    used: bool = False
    free: bool = False  # A free die brings no Zombie if it is left unused.
    # Only a table die has these. An ordinary die has every face from 1 to `sides`.
    faces: Annotated[tuple[TableFace, ...], msgspec.Meta(max_length=MAX_SIDES)] = ()

    @property
    def every_face(self) -> Sequence[int]:
        return self.faces or range(1, self.sides + 1)


class Zombie(msgspec.Struct, frozen=True):
    id: Count  # This is the card's index in the deck.
    strength: Strength


class Hero(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str
    state: Literal["human", "zombie", "fled"] = "human"
    items: tuple[str, ...] = ()  # These lie under the Hero or were given to them, and may be spent.
    spent: bool = False  # The Hero's ability has been used.


def wheel(strength: int) -> list[tuple[int, int]]:
    """Returns the times-table pairs on a Targeting Wheel, with the smaller factor first."""
    return [(a, strength // a) for a in TABLES if strength % a == 0 and a <= strength // a <= TABLES[-1]]


def factor_pairs(strength: int) -> list[tuple[int, int]]:
    return [(a, strength // a) for a in range(1, math.isqrt(strength) + 1) if strength % a == 0]


def places_of(faces: tuple[int, ...], dice: tuple[int, ...], used: tuple[int, ...]) -> tuple[int, ...]:
    """Returns the index of each face among the dice, passing over the indexes in `used`."""
    found: tuple[int, ...] = ()
    for face in faces:
        found += (next(at for at, each in enumerate(dice) if each == face and at not in used + found),)
    return found
