"""Products with letters, drawn as areas. A letter has no length, so it is drawn longer than any number."""

import itertools
from collections.abc import Collection, Iterator, Sequence

from tsq_widgets.art.drawing import Drawing
from tsq_widgets.art.panels import OTHER, PAPER, TRUE, fact_lines, panel, text
from tsq_widgets.art.shapes import INK, Box, DrawnPart, Shape


def rectangle(
    down: Sequence[str],
    across: Sequence[str],
    areas: Sequence[Sequence[str]],
    marked: Collection[tuple[int, int]],
    facts: tuple[str, ...],
) -> Drawing:
    """Returns a rectangle that is cut at each term of its sides. The `marked` areas stand out."""
    is_square = down == across
    height = 72 if len(down) > 1 else 48
    left, top = 44, 20 if len(down) > 1 else 32
    rows, columns = _cuts(down, top, height), _cuts(across, left, 84 if is_square else 124)
    drawn: list[DrawnPart] = [
        *(
            text(x + wide / 2, top - 5, side, INK, 15, wide)
            for side, (x, wide) in zip(across, columns, strict=True)
        ),
        *(
            text(left - 18, y + high / 2 + 5, side, INK, 15, 32)
            for side, (y, high) in zip(down, rows, strict=True)
        ),
    ]
    for (row, (y, high)), (column, (x, wide)) in itertools.product(enumerate(rows), enumerate(columns)):
        drawn += _area(Box(x, y, wide, high), areas[row][column], is_marked=(row, column) in marked)
    return panel(facts, *drawn, *fact_lines(facts, 250 if is_square else 266))


def square_and_double(side: str, square: str, double: str) -> Drawing:
    facts = (f"{side} × {side} = {square}", f"{side} + {side} = {double}")
    return panel(
        facts,
        *_area(Box(60, 8, 60, 60), square, is_marked=False),
        text(90, 89, facts[0], TRUE, 18, 170),
        *_area(Box(240, 28, 60, 20), side, is_marked=True),
        *_area(Box(240, 48, 60, 20), side, is_marked=True),
        text(270, 89, facts[1], OTHER, 18, 170),
    )


def unlike(first: tuple[int, str], second: tuple[int, str], fact: str) -> Drawing:
    """Returns two terms as tiles of two shapes. Each term is given as how many tiles, and what is on each."""
    drawn: list[DrawnPart] = []
    for middle, (count, name), is_second in ((90, first, False), (270, second, True)):
        high = 24 if name.lstrip("−").isdigit() else 40 if is_second else 54
        wide = min(high if "²" in name else 24 if count > 1 else 44, 160 / count - 3)
        for at in range(count):
            box = Box(middle + (at - count / 2) * (wide + 3), 64 - high, wide, high)
            drawn += _area(box, name, is_marked=is_second)
    return panel((fact,), *drawn, text(180, 58, "+", INK, 22), text(180, 89, fact, INK, 20, 330))


def balance(left: str, right: str, facts: tuple[str, ...]) -> Drawing:
    """Returns two bars of one length, which are the two sides of an equation."""
    return panel(
        facts,
        *_area(Box(14, 16, 150, 30), left, is_marked=False),
        *_area(Box(14, 50, 150, 30), right, is_marked=True),
        *fact_lines(facts, 266),
    )


def _cuts(sides: Sequence[str], start: float, length: float) -> list[tuple[float, float]]:
    """Returns where each term starts along a side, and how long it is."""
    shares = [1.7 if any(map(str.isalpha, each)) else 1.0 for each in sides]
    lengths = [length * each / sum(shares) for each in shares]
    return [*zip(itertools.accumulate(lengths, initial=start), lengths, strict=False)]


def _area(box: Box, name: str, *, is_marked: bool) -> Iterator[DrawnPart]:
    yield Shape(box, OTHER if is_marked else TRUE, 1.5, PAPER)
    size = min(17, box.height - 4)
    yield text(box.x + box.width / 2, box.y + box.height / 2 + size / 3, name, PAPER, size, box.width - 3)
