"""The town's shape: where a tile may go, and how squares join.

A square is (x, y), with x to the right, y upwards, and (0, 0) in the middle of Town Square. A tile is placed
by its middle square, so both of its numbers are multiples of 3.
"""

import functools
from collections.abc import Collection, Iterable, Iterator
from typing import Annotated, NamedTuple

import msgspec

from tsq_widgets.games.zombies_jr.table.tiles import HELIPAD, TILES
from tsq_widgets.language.sentences import say

Square = tuple[int, int]
Route = tuple[Square, ...]  # A route includes its start and its end.

START: Square = (0, 0)
SIZE = 3
SIDES = {"N": (0, 1), "E": (1, 0), "S": (0, -1), "W": (-1, 0)}  # The order is clockwise.
_ORDER = "NESW"
_FAR = Annotated[int, msgspec.Meta(ge=-SIZE * len(TILES), le=SIZE * len(TILES), multiple_of=SIZE)]


class Laid(msgspec.Struct, frozen=True, cache_hash=True):
    name: str
    middle: tuple[_FAR, _FAR]
    roads: Annotated[str, msgspec.Meta(pattern=r"^N?E?S?W?$")]  # These are the sides after turning.

    @property
    def squares(self) -> list[Square]:
        x, y = self.middle
        return [(x + across, y + up) for up in (1, 0, -1) for across in (-1, 0, 1)]

    @property
    def road_squares(self) -> list[Square]:
        return [self.middle, *(beyond(self.middle, side) for side in self.roads)]


class Placing(NamedTuple):
    middle: Square
    turns: int  # These are quarter turns clockwise.


def beyond(square: Square, side: str, steps: int = 1) -> Square:
    return square[0] + SIDES[side][0] * steps, square[1] + SIDES[side][1] * steps


@functools.cache
def turned(roads: str, turns: int) -> str:
    return "".join(side for at, side in enumerate(_ORDER) if _ORDER[(at - turns) % 4] in roads)


def middle_of(square: Square) -> Square:
    return round(square[0] / SIZE) * SIZE, round(square[1] / SIZE) * SIZE


class Town:
    def __init__(self, tiles: tuple[Laid, ...]) -> None:
        self.tiles = tiles
        self._roads = {tile.middle: tile.roads for tile in tiles}
        self.helipad = next((tile.middle for tile in tiles if tile.name == HELIPAD), None)
        self._distances: dict[Square, dict[Square, int]] = {}

    @functools.cached_property
    def neighbours(self) -> dict[Square, list[Square]]:
        """The squares one step from each square, within its tile or along a road to the next tile."""
        joined: dict[Square, list[Square]] = {}
        for tile in self.tiles:
            squares = tile.squares
            for square in squares:
                joined[square] = [near for side in SIDES if (near := beyond(square, side)) in squares]
            for side in tile.roads:
                if turned(side, 2) in self._roads.get(beyond(tile.middle, side, SIZE), ""):
                    joined[beyond(tile.middle, side)].append(beyond(tile.middle, side, 2))
        return joined

    def distances(self, start: Square) -> dict[Square, int]:
        """Returns the number of steps from `start` to each square, whatever stands in the way."""
        if start not in self._distances:
            found, edge = {start: 0}, [start]
            for square in edge:
                for near in self.neighbours[square]:
                    if near not in found:
                        found[near] = found[square] + 1
                        edge.append(near)
            self._distances[start] = found
        return self._distances[start]

    def routes(
        self, start: Square, steps: int, *, ends: Collection[Square], prizes: Collection[Square] = ()
    ) -> dict[Square, Route]:
        """Returns a shortest route to each square in reach, choosing the one with most prizes.

        No route goes on past one of `ends`.
        """
        found: dict[Square, Route] = {start: (start,)}
        edge = {start: 0}
        for _ in range(steps):
            reached: dict[Square, int] = {}
            for square, won in sorted(edge.items(), key=lambda each: -each[1]):
                for near in self.neighbours[square]:
                    if near not in found:
                        found[near], reached[near] = (*found[square], near), won + (near in prizes)
            edge = {square: won for square, won in reached.items() if square not in ends}
        del found[start]
        return found

    def why_not(self, name: str, placing: Placing) -> str | None:
        """Returns the rule that laying a tile like this would break, or None."""
        middle, roads = placing.middle, turned(TILES[name].roads, placing.turns)
        if middle != middle_of(middle):
            return say("A tile has to line up with the others.")
        if middle in self._roads:
            return say("There is a tile there already.")
        facing = _facing(self._roads, middle)
        if not any(facing.values()):
            return say("A new tile has to join a road.")
        if any((side in roads) != arrow for side, arrow in facing.items()):
            return say("That would block a road. Each arrow has to meet an arrow.")
        after = self._roads | {middle: roads}
        room = any(sum(_facing(after, gap).values()) == 1 for gap in _gaps(after))
        return None if room or name == HELIPAD else say("That would leave nowhere for the Helipad.")

    def placings(self, name: str) -> list[Placing]:
        """Returns each legal way to lay a tile. Turns that look the same are listed once."""
        turns = {turned(TILES[name].roads, each): each for each in (3, 2, 1, 0)}.values()
        tried = (Placing(gap, each) for gap in sorted(set(_gaps(self._roads))) for each in sorted(turns))
        return [placing for placing in tried if not self.why_not(name, placing)]


def _facing(roads: dict[Square, str], middle: Square) -> dict[str, bool]:
    """Returns, for each side that touches a tile, whether a road of that tile meets it."""
    touching = ((side, roads.get(beyond(middle, side, SIZE))) for side in SIDES)
    return {side: turned(side, 2) in theirs for side, theirs in touching if theirs is not None}


def _gaps(roads: dict[Square, str]) -> Iterator[Square]:
    """Yields the empty places that a road leads to."""
    ends = (beyond(middle, side, SIZE) for middle, sides in roads.items() for side in sides)
    return (end for end in ends if end not in roads)


@functools.lru_cache(maxsize=8)
def town_of(tiles: tuple[Laid, ...]) -> Town:
    return Town(tiles)


def nearest(town: Town, square: Square, others: Iterable[Square]) -> int:
    return min((town.distances(other)[square] for other in others), default=0)
