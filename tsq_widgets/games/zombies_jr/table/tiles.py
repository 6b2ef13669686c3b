"""Defines the fifteen tiles. Their layouts and numbers are our own, tuned with `make balance`."""

from typing import NamedTuple

from tsq_widgets.language.sentences import say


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
TILE_NAMES = {
    # Translators: This names a tile of the town, the open place where everyone starts.
    TOWN_SQUARE: say("Town Square"),
    # Translators: This names a tile of the town, where the helicopter waits.
    HELIPAD: say("Helipad"),
    # Translators: This names a tile of the town.
    "straight": say("Straight Road"),
    # Translators: This names a tile of the town, where the road turns a corner.
    "bend": say("Bend"),
    # Translators: This names a tile of the town, where three roads meet.
    "junction": say("Junction"),
    # Translators: This names a tile of the town.
    "crossroads": say("Crossroads"),
    # Translators: This names a tile of the town.
    "school": say("School"),
    # Translators: This names a tile of the town.
    "library": say("Library"),
    # Translators: This names a tile of the town.
    "bakery": say("Bakery"),
    # Translators: This names a tile of the town.
    "park": say("Park"),
    # Translators: This names a tile of the town.
    "toy_shop": say("Toy Shop"),
    # Translators: This names a tile of the town, with a swimming pool.
    "pool": say("Pool"),
    # Translators: This names a tile of the town.
    "cinema": say("Cinema"),
    # Translators: This names a tile of the town.
    "zoo": say("Zoo"),
    # Translators: This names a tile of the town.
    "fire_station": say("Fire Station"),
}
