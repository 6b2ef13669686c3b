"""Small charts that need no Matplotlib: a histogram, and a times-table grid."""

from collections import Counter
from collections.abc import Mapping, Sequence

from tsq_widgets.art.arranging import on_card
from tsq_widgets.art.drawing import Drawing
from tsq_widgets.art.shapes import BLUE, INK, WHITE, Box, DrawnPart, Label, Shape, fitted

_MOST_BARS = 16


def bars_for(values: Sequence[int]) -> dict[str, int]:
    """Returns a histogram's counts by their labels, such as "7" or "10–14". Every bar is equally wide."""
    least, most = min(values), max(values)
    width = next(
        size
        for power in range(len(str(most)))
        for size in (10**power, 2 * 10**power, 5 * 10**power)
        if most // size - least // size < _MOST_BARS
    )
    counts = Counter(value // width * width for value in values)
    return {
        str(start) if width == 1 else f"{start}–{start + width - 1}": counts[start]
        for start in range(min(counts), max(counts) + 1, width)
    }


def bar_chart(counts: Mapping[str, int], caption: str) -> Drawing:
    """Returns a bar for each label, with its count above it."""
    pitch = 30 if max(map(len, counts)) < 3 else 40
    width, base = max(pitch * len(counts) + 24, 280), 150
    left = (width - pitch * len(counts)) / 2
    parts: list[DrawnPart] = [Label(width / 2, base + 40, caption, 14, room=width - 12)]
    for at, (label, count) in enumerate(counts.items()):
        x, height = left + (at + 0.5) * pitch, 120 * count / max(counts.values())
        parts += [
            Shape(Box(x - pitch / 2 + 2, base - height, pitch - 4, height), BLUE),
            fitted(x, base - height - 5, str(count or ""), 13, BLUE, room=pitch),
            fitted(x, base + 17, label, 13, room=pitch - 2),
        ]
    parts.append(Shape(f"M10 {base}L{width - 10} {base}", None, 1.5))
    return Drawing(width, base + 52, on_card(width, base + 52, parts))


def table_grid(tables: Sequence[int], looks: Mapping[tuple[int, int], tuple[str, str]]) -> Drawing:
    """Returns a square for each product. `looks` has the colour and the mark of those that are filled in."""
    pitch = 24
    side = pitch * (len(tables) + 1) + 12
    parts: list[DrawnPart] = []
    for row, a in enumerate(tables, 1):
        middle = 4 + (row + 0.5) * pitch
        parts += [Label(middle, 22, str(a), 13), Label(16, middle + 5, str(a), 13)]
        for column, b in enumerate(tables, 1):
            colour, mark = looks.get((a, b), ("#ebe4d6", ""))
            x = 4 + (column + 0.5) * pitch
            parts.append(Shape(Box(x - 11, middle - 11, 22, 22, 3), colour))
            if mark:
                parts.append(Label(x, middle + 5, mark, 15, WHITE if mark == "★" else INK))
    return Drawing(side, side, on_card(side, side, parts))
