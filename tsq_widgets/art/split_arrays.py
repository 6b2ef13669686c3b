"""An array that is split into the rows that a pupil knows, and the rows that are added or taken away."""

from tsq_widgets.art.arranging import on_card
from tsq_widgets.art.drawing import Drawing
from tsq_widgets.art.panels import HEIGHT, OTHER, TRUE, dots, fact_lines, panel, spoken, text
from tsq_widgets.art.shapes import INK, Box, DrawnPart, Group, Shape, through

_MARGIN, _CAPTION_WIDTH, _FOOT = 10, 128, 36
_LEAST_PITCH = 21  # Two captions are at least this far apart.


def last_step(rows: int, size: int, start: int) -> str | None:
    """Returns the sum that gets from `start` rows to `rows`, or None if they are the same."""
    if start == 2 * rows:
        return f"{start * size} ÷ 2"
    change = abs(rows - start) * size
    return f"{start * size} {'+' if rows > start else '−'} {change}" if change else None


def in_a_panel(rows: int, size: int, start: int) -> Drawing:
    """Returns the array beside all of its working, at the size of a picture in feedback."""
    step, product = last_step(rows, size, start), rows * size
    working = [f"{start} × {size} = {start * size}", f"{step} = {product}"] if step else []
    facts = (*working, f"{rows} × {size} = {product}")
    gap = min(84 / max(start, rows), 160 / size, 18)
    left, top = 90 - gap * size / 2, (HEIGHT - gap * max(start, rows)) / 2
    return panel(facts, *_bands(left, top, rows, size, start, gap), *fact_lines(facts))


def on_a_card(rows: int, size: int, start: int, foot: str, *, hides_rows: bool = False) -> Drawing:
    """Returns the array with a caption beside each part, and `foot` below it.

    With `hides_rows`, the rows that are added are one plain block, so that they cannot be counted.
    """
    tallest, kept, change = max(start, rows), min(start, rows), abs(rows - start)
    gap = min(150 / tallest, 160 / size, 22)
    left, top, right = _MARGIN, _MARGIN + 4, _MARGIN + gap * size
    drawn = _bands(left, top, rows, size, start, gap)
    facts = [foot]
    if change:
        first, second = f"{start} × {size} = {start * size}", f"+ {change * size}"
        second = second if rows > start else "÷ 2" if start == 2 * rows else f"− {change * size}"
        facts[:0] = first, second
        if hides_rows and rows > start:
            block = Box(left, top + gap * kept + 1, gap * size, gap * change - 1, 3)
            drawn[1:] = [Shape(block, OTHER, opacity=0.2), Shape(block, None, 1.5, OTHER, dash=4)]
        second_at = top + gap * (kept + change / 2)
        first_at = min(top + gap * kept / 2, second_at - _LEAST_PITCH)
        # Where rows are taken away, the first brace holds them too.
        inner = right + (4 if rows > start else 11)
        drawn += [
            _brace(inner, top, top + gap * start, TRUE),
            _brace(right + 4, top + gap * kept, top + gap * tallest, OTHER),
            *(
                text(right + 20 + _CAPTION_WIDTH / 2, y + 7, caption, colour, 20, _CAPTION_WIDTH)
                for y, caption, colour in ((first_at, first, TRUE), (second_at, second, OTHER))
            ),
        ]
    width = right + 20 + _CAPTION_WIDTH + 6 if change else max(right + _MARGIN, 170)
    height = top + gap * tallest + _FOOT + 4
    array = Group(drawn, 0 if change else (width - right - _MARGIN) / 2, motion="appear")
    parts = on_card(width, height, [array, text(width / 2, height - 11, foot, INK, 24, width - 16)])
    return Drawing(width, height, parts, spoken(facts))


def _bands(left: float, top: float, rows: int, size: int, start: int, gap: float) -> list[DrawnPart]:
    """Rows that are taken away are hollow."""
    kept = min(start, rows)
    return [
        dots(left, top, size, kept, gap, TRUE),
        dots(left, top + gap * kept, size, abs(rows - start), gap, OTHER, hollow=rows < start),
    ]


def _brace(x: float, top: float, bottom: float, colour: str) -> Shape:
    return Shape(
        through((x, top + 2), (x + 4, top + 2), (x + 4, bottom - 2), (x, bottom - 2)), None, 2, colour
    )
