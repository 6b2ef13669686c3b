"""The small town that lessons use, and its map."""

from collections.abc import Sequence

import msgspec

from tsq_widgets.art import town
from tsq_widgets.art.drawing import Drawing
from tsq_widgets.art.shapes import (
    CRIMSON,
    SURROUNDING,
    WHITE,
    XY,
    Dots,
    DrawnPart,
    Group,
    Label,
    Shape,
    through,
)
from tsq_widgets.art.town import SQUARE
from tsq_widgets.art.zombies import zombie
from tsq_widgets.games.zombies_jr.table.tiles import TILE_NAMES
from tsq_widgets.games.zombies_jr.table.town import Laid, Square, town_of
from tsq_widgets.language.sentences import joined, say, say_as

TOWN = town_of(
    (
        Laid("town_square", (0, 0), "NESW"),
        Laid("junction", (3, 0), "NEW"),
        Laid("toy_shop", (6, 0), "W"),
        Laid("bakery", (0, 3), "ES"),
        Laid("school", (3, 3), "ESW"),
        Laid("helipad", (6, 3), "W"),
    )
)
_PLAYERS = (
    # Translators: This is the name of the player with the red pawn.
    say("Red"),
    # Translators: This is the name of the player with the blue pawn.
    say("Blue"),
)
_INITIALS = (
    # Translators: This one letter is on Red's pawn. It must differ from the letter on Blue's.
    say_as("letter on a pawn", "R"),
    # Translators: This one letter is on Blue's pawn. It must differ from the letter on Red's.
    say_as("letter on a pawn", "B"),
)
_COLUMNS, _ROWS = range(-1, 8), range(4, -2, -1)
# The tiles begin at (_LEFT, _TOP), and the axes' numbers lie to their left and below them.
_LEFT, _TOP, _WIDTH, _HEIGHT = 7, 1, 98, 68
_SCALE = 3.35


class SquareGrid(msgspec.Struct, frozen=True):
    """Where a map's squares lie, as shares of its width and its height."""

    rows: list[list[tuple[Square, str]]]  # Each square has its name. The top row comes first.
    left: float
    top: float
    width: float
    height: float


def _signed(number: int) -> str:
    return str(number).replace("-", "−")


def _name(square: Square) -> str:
    return "({}, {})".format(*map(_signed, square))


GRID = SquareGrid(
    [[((x, y), _name((x, y))) for x in _COLUMNS] for y in _ROWS],
    _LEFT / _WIDTH,
    _TOP / _HEIGHT,
    SQUARE * len(_COLUMNS) / _WIDTH,
    SQUARE * len(_ROWS) / _HEIGHT,
)


def in_words(pawns: Sequence[Square], zombies: Sequence[Square]) -> str:
    """Returns where the Helipad, the pawns and the Zombies are."""
    players = (
        # Translators: The player is Red or Blue, and the square is a place on a map, such as (4, 2).
        say("{player} is at {square}", player=_PLAYERS[seat], square=_name(square))
        for seat, square in enumerate(pawns)
    )
    others = (say("A Zombie is at {square}", square=_name(square)) for square in zombies)
    return joined(
        [say("A town of six tiles. The Helipad is at {square}", square=_name((6, 3))), *players, *others],
        ". ",
    )


def drawn(pawns: Sequence[Square], zombies: Sequence[Square], route: Sequence[Square]) -> Drawing:
    """Returns the map, with its axes numbered."""
    tiles = [
        Group(town.tile(tile.name, TILE_NAMES[tile.name], tile.roads), *_middle(tile.middle))
        for tile in TOWN.tiles
    ]
    axes = [
        *(Label(_middle((x, 0))[0], _HEIGHT - 1.5, _signed(x), 4, SURROUNDING) for x in _COLUMNS),
        *(Label(3.3, _middle((0, y))[1] + 1.5, _signed(y), 4, SURROUNDING) for y in _ROWS),
    ]
    steps = [_middle(square) for square in route]
    trail: list[DrawnPart] = []
    if steps:
        trail = [
            Shape(through(*steps), None, 1.6, CRIMSON),
            Dots(steps[1:], 2, CRIMSON),
            Dots(steps[1:], 1.2, WHITE),
        ]
    horde = [Group([zombie(8 + x, -2.6, -5.5, 10)], *_middle((x, y))) for x, y in zombies]
    walkers = [
        Group(town.pawn(seat, _INITIALS[seat]), *_middle(square), motion="glide")
        for seat, square in enumerate(pawns)
    ]
    # Each layer is one group, so that a page can match its pawns from one picture to the next.
    layers = [Group(layer) for layer in (tiles, axes, trail, horde, walkers)]
    return Drawing(_WIDTH * _SCALE, _HEIGHT * _SCALE, [Group(layers, scale=_SCALE)])


def _middle(square: Square) -> XY:
    x, y = square
    return _LEFT + (x - _COLUMNS[0] + 0.5) * SQUARE, _TOP + (_ROWS[0] - y + 0.5) * SQUARE
