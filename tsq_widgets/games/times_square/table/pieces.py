"""The dice and cards on the table."""

import math
from typing import Annotated, Literal

import msgspec

from tsq_widgets.games.core.levels import TABLES

MAX_SIDES = 12
MAX_FACE = 24  # once a card has changed it
MAX_DICE = 5
MAX_STRENGTH = 999
GRID = 12  # Zombies dealt in Transformation. The Transformation cards take the places after them.

Sides = Annotated[int, msgspec.Meta(ge=2, le=MAX_SIDES)]
Strength = Annotated[int, msgspec.Meta(ge=1, le=MAX_STRENGTH)]
Count = Annotated[int, msgspec.Meta(ge=0)]


class Die(msgspec.Struct, frozen=True, omit_defaults=True):
    """Its id is its place among the turn's dice."""

    face: Annotated[int, msgspec.Meta(ge=1, le=MAX_FACE)]
    sides: Sides
    used: bool = False
    free: bool = False  # costs nothing if left


class Zombie(msgspec.Struct, frozen=True):
    id: Count  # its place in the deck
    strength: Strength


class Hero(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str
    state: Literal["human", "zombie", "fled"] = "human"
    items: tuple[str, ...] = ()  # lying under the Hero or given to them, spent or not
    spent: bool = False  # the ability


def wheel(strength: int) -> list[tuple[int, int]]:
    """The times-table pairs on a Targeting Wheel, smaller factor first."""
    return [(a, strength // a) for a in TABLES if strength % a == 0 and a <= strength // a <= TABLES[-1]]


def factor_pairs(strength: int) -> list[tuple[int, int]]:
    return [(a, strength // a) for a in range(1, math.isqrt(strength) + 1) if strength % a == 0]


def places_of(faces: tuple[int, ...], dice: tuple[int, ...], used: tuple[int, ...]) -> tuple[int, ...]:
    """Where these faces are among the dice, passing over the places that are `used`."""
    found: tuple[int, ...] = ()
    for face in faces:
        found += (next(at for at, each in enumerate(dice) if each == face and at not in used + found),)
    return found
