"""Puts the pieces of a picture side by side, and on cards."""

from collections.abc import Sequence

from tsq_widgets.art.drawing import Drawing
from tsq_widgets.art.shapes import CREAM, Box, DrawnPart, Group, Shape

EM = 10  # This many of a picture's units are as long as the page's text is high.
_STREET_WIDTH = 34 * EM


def in_rows(pieces: Sequence[Drawing], gap: float, room: float = _STREET_WIDTH) -> Drawing:
    """Returns the pieces in centred rows, with as many in each row as there is room for."""

    def length(row: Sequence[Drawing]) -> float:
        return sum(piece.width + gap for piece in row) - gap

    rows: list[list[Drawing]] = []
    for piece in pieces:
        if not rows or length([*rows[-1], piece]) > room:
            rows.append([])
        rows[-1].append(piece)
    width, y, placed = max(map(length, rows), default=1), 0.0, []
    for row in rows:
        x, height = (width - length(row)) / 2, max(piece.height for piece in row)
        for piece in row:
            placed.append(Group(piece.parts, x, y + (height - piece.height) / 2))
            x += piece.width + gap
        y += height + gap
    return Drawing(width, max(y - gap, 1), placed)


def on_card(width: float, height: float, parts: Sequence[DrawnPart]) -> list[DrawnPart]:
    """Returns the parts on a light card, where ink can be read in both themes."""
    return [Group([Shape(Box(0.4, 0.4, width - 0.8, height - 0.8, 7), CREAM, 0.6)], decorative=True), *parts]
