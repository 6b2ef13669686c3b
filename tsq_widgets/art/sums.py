"""Small pictures of products, squares and sums."""

import itertools
from collections.abc import Sequence

from msgspec.structs import replace

from tsq_widgets.art.drawing import Drawing
from tsq_widgets.art.panels import HEIGHT, OTHER, PAPER, TRUE, dots, fact_lines, panel, text
from tsq_widgets.art.shapes import INK, Box, Shape, circle, through

_TALLEST = 84


def square_and_double(side: int) -> Drawing:
    facts = (f"{side}² = {side * side}", f"{side} × 2 = {side * 2}")
    gap = min(66 / max(side, 2), 16)
    return panel(
        facts,
        dots(90 - gap * side / 2, 70 - gap * side, side, side, gap, TRUE),
        text(90, 90, facts[0], TRUE, 19),
        dots(270 - gap * side / 2, 70 - gap * 2, side, 2, gap, OTHER),
        text(270, 90, facts[1], OTHER, 19),
    )


def square_and_side(side: int) -> Drawing:
    facts = (f"{side} × {side} = {side * side}", f"√{side * side} = {side}")
    gap = min(_TALLEST / side, 20)
    left, top = 85 - gap * side / 2, (HEIGHT - gap * side) / 2
    return panel(
        facts,
        dots(left, top, side, side - 1, gap, TRUE),
        dots(left, top + gap * (side - 1), side, 1, gap, OTHER),
        text(245, 40, facts[0], TRUE),
        text(245, 74, facts[1], OTHER),
    )


def square_of(side: int) -> Drawing:
    facts = (f"{side}² = {side} × {side}", f"{side} × {side} = {side * side}")
    gap = min(_TALLEST / side, 20)
    return panel(
        facts, dots(90 - gap * side / 2, (HEIGHT - gap * side) / 2, side, side, gap, TRUE), *fact_lines(facts)
    )


def split_product(big: int, small: int) -> Drawing:
    tens, ones = big // 10 * 10, big % 10
    facts = (
        f"{tens} × {small} = {tens * small}",
        f"{ones} × {small} = {ones * small}",
        f"{tens * small} + {ones * small} = {big * small}",
    )
    gap = min(_TALLEST / small, 164 / big)
    left, top = 94 - gap * big / 2, (HEIGHT - gap * small) / 2
    blocks = (
        dots(left, top, tens, small, gap, TRUE),
        dots(left + gap * tens + 3, top, ones, small, gap, OTHER),
    )
    return panel(facts, *blocks, *fact_lines(facts))


def square_of_sum(parts: Sequence[int]) -> Drawing:
    """Returns the square of a sum. The parts' own squares lie on its diagonal, and the rest is hollow."""
    total, squares = sum(parts), sum(part * part for part in parts)
    facts = (
        " + ".join(f"{part}²" for part in parts) + f" = {squares}",
        f"({' + '.join(map(str, parts))})² = {total * total}",
    )
    gap = _TALLEST / total
    placed = list(zip(itertools.accumulate(parts, initial=0), parts, strict=False))
    blocks = (
        dots(12 + x * gap, 6 + y * gap, across, down, gap, TRUE if x == y else OTHER, hollow=x != y)
        for (x, across), (y, down) in itertools.product(placed, repeat=2)
    )
    missing = " + ".join([str(squares), *(str(a * b) for a, b in itertools.permutations(parts[:2]))])
    rest = missing if len(parts) == 2 else f"{squares} + {total * total - squares}"
    return panel(
        facts,
        *blocks,
        text(230, 27, facts[0], TRUE, 20, room=240),
        text(230, 56, facts[1], INK, 20, room=240),
        text(230, 85, f"{rest} = {total * total}", OTHER, 20, room=240),
    )


def neighbours(true: tuple[int, int], near: tuple[int, int]) -> Drawing:
    """Returns a fact's array, with the one row that its neighbour in the table adds or leaves out."""
    facts = tuple(f"{a} × {b} = {a * b}" for a, b in (true, near))
    same = 0 if true[0] == near[0] else 1
    across, rows = true[same], min(true[1 - same], near[1 - same])
    gap = min(_TALLEST / (rows + 1), 130 / across, 18)
    left, top = 80 - gap * across / 2, (HEIGHT - gap * (rows + 1)) / 2
    extra = rows == true[1 - same]
    return panel(
        facts,
        dots(left, top, across, rows, gap, TRUE),
        dots(left, top + gap * rows, across, 1, gap, OTHER if extra else TRUE, hollow=extra),
        Shape(Box(left - 1, top - 1, gap * across + 2, gap * near[1 - same] + 1, 3), None, 2, OTHER),
        text(250, 40, facts[0], TRUE, 26),
        text(250, 74, facts[1], OTHER, 20),
    )


def number_line(value: str, target: str, *, below: bool, jump: str) -> Drawing:
    """Returns a jump from the value to the target. The line has only those two numbers, so no scale."""
    start, end = (80, 280) if below else (280, 80)
    back = -12 if below else 12
    return panel(
        (f"{value} {jump} = {target}" if jump else f"{value} {'<' if below else '>'} {target}",),
        Shape(f"M16 60L344 60M{start} 50Q180 10 {end} 48", None, 3),
        Shape(through((end + back, 36), (end, 48), (end + back * 1.3, 51)), None, 3),
        Shape(circle(start, 60, 7), TRUE),
        Shape(circle(end, 60, 6), PAPER, 4, OTHER),
        text(180, 22, jump, INK, 20),
        text(start, 89, value, TRUE, 21, room=150),
        text(end, 89, target, OTHER, 21, room=150),
    )


def compared(written: tuple[str, str], meant: tuple[str, str]) -> Drawing:
    """Returns two true sums, one above the other. Each is given with the part of it to underline."""
    facts = (written[0], meant[0])
    fork = next((at for at, (a, b) in enumerate(zip(*facts, strict=False)) if a != b), 0)
    drawn = []
    for (line, part), colour, y in ((written, TRUE, 38), (meant, OTHER, 78)):
        # A lone sign may be in the line twice, and the one that matters is where the lines part.
        start = line.find(part, fork if len(part) == 1 else 0)
        is_marked = part and start >= 0 and not line.startswith(f"{part} =")
        underlined = (start, start + len(part), colour) if is_marked else None
        drawn.append(replace(text(180, y, line, INK, 26, room=340), underlined=underlined))
    return panel(facts, *drawn)
