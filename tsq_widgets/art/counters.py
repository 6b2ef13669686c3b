"""Pictures of counting: equal groups, jumps along a line, and tens and ones."""

from tsq_widgets.art.drawing import Drawing
from tsq_widgets.art.panels import HEIGHT, OTHER, TRUE, dots, fact_lines, panel, text
from tsq_widgets.art.shapes import INK, Box, DrawnPart, Shape, circle

_ROOM = 172  # The counters have this width, beside the facts.
_MOST_COUNTERS = 60
_MOST_JUMPS = 12
_MOST_RODS = 14


def groups(count: int, size: int, left_over: int, facts: tuple[str, ...]) -> Drawing:
    """Returns counters in rings, with what is left over beside them. No groups is one empty, dashed ring."""
    if max(count * size + left_over, size) > _MOST_COUNTERS:
        return panel(facts, *fact_lines(facts, 180))
    rings = max(count, 1)
    across = -(-size // 6)  # columns in one group
    down = -(-size // across)
    gap = min(76 / down, _ROOM / ((rings + bool(left_over)) * (across + 0.6)), 20)
    top, pitch = (HEIGHT - down * gap) / 2, gap * (across + 0.6)
    drawn: list[DrawnPart] = []
    left = 96 - pitch * (rings + bool(left_over)) / 2

    def counters(x: float, many: int, colour: str) -> list[DrawnPart]:
        return [dots(x + at // down * gap, top + at % down * gap, 1, 1, gap, colour) for at in range(many)]

    for at in range(rings):
        ring = Box(left + at * pitch - 2, top - 2, across * gap + 4, down * gap + 4, gap / 2)
        drawn += [
            Shape(ring, None, 1.5, dash=0 if count else 4),
            *counters(left + at * pitch, size if count else 0, TRUE),
        ]
    return panel(facts, *drawn, *counters(left + rings * pitch, left_over, OTHER), *fact_lines(facts))


def jumps(start: int, end: int, fact: str) -> Drawing:
    """Returns numbered jumps along a line. A long way is one jump for its tens, and then ones."""
    way, gap = 1 if end > start else -1, abs(end - start)
    tens = gap // 10 * 10 if gap > _MOST_JUMPS else 0
    stops = [start, *(start + way * each for each in range(tens or 1, gap + 1))]
    pitch = min(320 / (len(stops) - 1), 60)
    places = [180 + way * pitch * (at - (len(stops) - 1) / 2) for at in range(len(stops))]
    drawn: list[DrawnPart] = [Shape("M8 68L352 68", None, 2.5)]
    for at, (x, stop) in enumerate(zip(places, stops, strict=True)):
        colour = TRUE if stop in (start, end) else INK
        drawn += [
            Shape(circle(x, 68, 4), colour),
            text(x, 89, str(stop), colour, 16, pitch),
        ]
        if at:
            middle = x - way * pitch / 2
            drawn += [
                Shape(f"M{places[at - 1]:.1f} 63Q{middle:.1f} 40 {x:.1f} 63", None, 2.5, OTHER),
                text(middle, 47, str(abs(stop - start)), OTHER, 14, pitch),
            ]
    return panel((fact,), *drawn, text(180, 24, fact, TRUE, 22, 300))


def tens_and_ones(tens: int, ones: int, facts: tuple[str, ...], taken: tuple[int, int] = (0, 0)) -> Drawing:
    """Returns rods of ten, and ones. Those that are `taken` away are hollow."""
    if tens > _MOST_RODS:
        return panel(facts, *fact_lines(facts, 180))
    return panel(facts, *_rods(96, 8, tens, ones, 8, taken), *fact_lines(facts))


def two_numbers(right: int, wrong: int) -> Drawing:
    facts = tuple(f"{each} = {each // 10 * 10} + {each % 10}" for each in (right, wrong))
    return panel(
        facts,
        *_rods(90, 6, *divmod(right, 10), 6.4),
        text(90, 90, facts[0], TRUE, 19),
        *_rods(270, 6, *divmod(wrong, 10), 6.4),
        text(270, 90, facts[1], OTHER, 19),
    )


def _rods(
    middle: float, top: float, tens: int, ones: int, gap: float, taken: tuple[int, int] = (0, 0)
) -> list[DrawnPart]:
    pitch, columns = gap * 1.3, -(-ones // 5)
    left = middle - pitch * (tens + columns + 0.5) / 2
    rods = [
        dots(left + at * pitch, top, 1, 10, gap, TRUE, hollow=at >= tens - taken[0]) for at in range(tens)
    ]
    left += pitch * (tens + 0.5)
    return rods + [
        dots(
            left + at // 5 * pitch,
            top + gap * 9 - at % 5 * pitch,
            1,
            1,
            gap,
            OTHER,
            hollow=at >= ones - taken[1],
        )
        for at in range(ones)
    ]
