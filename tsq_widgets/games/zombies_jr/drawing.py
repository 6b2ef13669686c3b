"""Draws the town for a notebook's cell. It is given only a shared screen's view, and names no held card."""

from tsq_widgets.art import figures, town
from tsq_widgets.art.drawing import Drawing
from tsq_widgets.art.in_a_cell import image
from tsq_widgets.art.shapes import XY, DrawnPart, Group
from tsq_widgets.art.town import SQUARE
from tsq_widgets.art.zombies import zombie
from tsq_widgets.games.zombies_jr.table.town import Square
from tsq_widgets.games.zombies_jr.view_types import TownView
from tsq_widgets.language.sentences import say

_LONGEST_SIDE, _CLOSEST = 560, 4.5  # These are in pixels, and in pixels to each unit of a tile.


def images(view: TownView) -> list[str]:
    across, up = zip(*(tile.middle for tile in view.tiles), strict=True)

    def middle(square: Square) -> XY:
        return (square[0] - min(across) + 1.6) * SQUARE, (max(up) - square[1] + 1.6) * SQUARE

    parts: list[DrawnPart] = [
        *(Group(town.tile(tile.id, tile.name, tile.roads), *middle(tile.middle)) for tile in view.tiles),
        *(figures.icon("brain", *middle(square), 7) for square in view.brains),
        *(figures.icon("pow", *middle(square), 7) for square in view.pows),
        *(Group([zombie(8 + (x + y) % 9, -2.6, -5, 9.5)], *middle((x, y))) for x, y in view.zombies),
    ]
    for seat, pawn in enumerate(view.pawns):
        if pawn.square:
            # Pawns on one square stand side by side.
            sharing = [at for at, each in enumerate(view.pawns) if each.square == pawn.square]
            x, y = middle(pawn.square)
            x += 4.4 * (sharing.index(seat) - (len(sharing) - 1) / 2)
            parts.append(Group(town.pawn(seat, pawn.name[0]), x, y, 0.9))
    width, height = ((max(each) - min(each) + 3.2) * SQUARE for each in (across, up))
    description = say(
        "A map of the town. Tiles: {tiles}. Zombies: {zombies}.",
        tiles=len(view.tiles),
        zombies=len(view.zombies),
    )
    scale = min(_LONGEST_SIDE / max(width, height), _CLOSEST)
    return [image(Drawing(width, height, parts), description, scale)]


def lines(view: TownView) -> list[str]:
    """Returns a line for each pawn."""
    return [
        (
            # Translators: {square} is a pair of coordinates. The other blanks are counts.
            say(
                "{player} is at {square}. Brains: {brains}. POWs: {pows}. Cards: {cards}.",
                player=pawn.name,
                square=str(pawn.square).replace("-", "−"),
                brains=pawn.brains,
                pows=pawn.pows,
                cards=pawn.cards,
            )
            if pawn.square
            else say("{player} has escaped.", player=pawn.name)
        )
        for pawn in view.pawns
    ]
