"""Defines the fifteen tiles. Their layouts and numbers are our own, tuned with `make balance`."""

from typing import NamedTuple


class Tile(NamedTuple):
    roads: str  # A road leaves by each of these sides, before the tile is turned.
    zombies: int
    brains: int = 0
    pows: int = 0
    plain: bool = False  # A plain tile's Zombies start on its road.


TOWN_SQUARE, HELIPAD = "town_square", "helipad"
TILES = {
    TOWN_SQUARE: Tile("NESW", 0),
    HELIPAD: Tile("S", 3),
    "straight": Tile("NS", 3, plain=True),
    "bend": Tile("ES", 3, plain=True),
    "junction": Tile("ESW", 3, plain=True),
    "crossroads": Tile("NESW", 3, plain=True),
    "school": Tile("ESW", 3, 3, 1),
    "library": Tile("NS", 2, 3, 0),
    "bakery": Tile("ES", 2, 1, 2),
    "park": Tile("NESW", 2, 1, 2),
    "toy_shop": Tile("S", 2, 1, 3),
    "pool": Tile("ES", 1, 1, 1),
    "cinema": Tile("ESW", 3, 2, 2),
    "zoo": Tile("NS", 3, 2, 2),
    "fire_station": Tile("ESW", 2, 1, 3),
}
