"""Small pictures of sums. They hold numbers and signs but no words, so they need no translation."""

import base64
import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape

WIDTH, HEIGHT = 360, 96
MOST_DOTS = 24  # along a side. More would be specks, so the block is drawn plain.
_TALLEST = 84
_INK, _PAPER, _TRUE, _OTHER = "#2b2140", "#fffdf6", "#1f66b8", "#b85400"


@dataclass(frozen=True)
class Picture:
    facts: tuple[str, ...]  # what it shows, for a screen reader or a terminal
    svg: str = field(repr=False)

    @property
    def address(self) -> str:
        return address(self.svg)

    def _repr_svg_(self) -> str:
        return self.svg


def address(svg: str) -> str:
    """What an <img> takes as its source."""
    return "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()


def square_and_double(side: int) -> Picture:
    facts = (f"{side}² = {side * side}", f"{side} × 2 = {side * 2}")
    gap = min(66 / max(side, 2), 16)
    return _picture(
        facts,
        _dots(90 - gap * side / 2, 70 - gap * side, side, side, gap, _TRUE),
        _text(90, 90, facts[0], _TRUE, 19),
        _dots(270 - gap * side / 2, 70 - gap * 2, side, 2, gap, _OTHER),
        _text(270, 90, facts[1], _OTHER, 19),
    )


def square_and_side(side: int) -> Picture:
    facts = (f"{side} × {side} = {side * side}", f"√{side * side} = {side}")
    gap = min(_TALLEST / side, 20)
    left, top = 85 - gap * side / 2, (HEIGHT - gap * side) / 2
    return _picture(
        facts,
        _dots(left, top, side, side - 1, gap, _TRUE),
        _dots(left, top + gap * (side - 1), side, 1, gap, _OTHER),
        _text(245, 40, facts[0], _TRUE),
        _text(245, 74, facts[1], _OTHER),
    )


def square_of_sum(parts: Sequence[int]) -> Picture:
    """The parts' own squares lie on the diagonal. The rest is what squaring them one by one leaves out."""
    total, squares = sum(parts), sum(part * part for part in parts)
    facts = (
        " + ".join(f"{part}²" for part in parts) + f" = {squares}",
        f"({' + '.join(map(str, parts))})² = {total * total}",
    )
    gap = _TALLEST / total
    placed = list(zip(itertools.accumulate(parts, initial=0), parts, strict=False))
    blocks = (
        _dots(12 + x * gap, 6 + y * gap, across, down, gap, _TRUE if x == y else _OTHER, hollow=x != y)
        for (x, across), (y, down) in itertools.product(placed, repeat=2)
    )
    missing = " + ".join([str(squares), *(str(a * b) for a, b in itertools.permutations(parts[:2]))])
    rest = missing if len(parts) == 2 else f"{squares} + {total * total - squares}"
    return _picture(
        facts,
        *blocks,
        _text(230, 27, facts[0], _TRUE, 20, room=240),
        _text(230, 56, facts[1], _INK, 20, room=240),
        _text(230, 85, f"{rest} = {total * total}", _OTHER, 20, room=240),
    )


def neighbours(true: tuple[int, int], near: tuple[int, int]) -> Picture:
    """A fact's array, with the one row that its neighbour in the table adds or leaves out."""
    facts = tuple(f"{a} × {b} = {a * b}" for a, b in (true, near))
    same = 0 if true[0] == near[0] else 1
    across, rows = true[same], min(true[1 - same], near[1 - same])
    gap = min(_TALLEST / (rows + 1), 130 / across, 18)
    left, top = 80 - gap * across / 2, (HEIGHT - gap * (rows + 1)) / 2
    extra = rows == true[1 - same]
    return _picture(
        facts,
        _dots(left, top, across, rows, gap, _TRUE),
        _dots(left, top + gap * rows, across, 1, gap, _OTHER if extra else _TRUE, hollow=extra),
        f'<rect x="{left - 1:.1f}" y="{top - 1:.1f}" width="{gap * across + 2:.1f}" '
        f'height="{gap * near[1 - same] + 1:.1f}" rx="3" fill="none" stroke="{_OTHER}" stroke-width="2"/>',
        _text(250, 40, facts[0], _TRUE, 26),
        _text(250, 74, facts[1], _OTHER, 20),
    )


def number_line(value: str, target: str, *, below: bool, jump: str) -> Picture:
    """A jump from the value to the target. With two numbers on it, a line needs no scale."""
    start, end = (80, 280) if below else (280, 80)
    back = -12 if below else 12
    return _picture(
        (f"{value} {jump} = {target}" if jump else f"{value} {'<' if below else '>'} {target}",),
        f'<g fill="none" stroke="{_INK}" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="M16 60H344M{start} 50Q180 10 {end} 48m{back} -12L{end} 48l{back * 1.3} 3"/></g>'
        f'<circle cx="{start}" cy="60" r="7" fill="{_TRUE}"/>'
        f'<circle cx="{end}" cy="60" r="6" fill="{_PAPER}" stroke="{_OTHER}" stroke-width="4"/>',
        _text(180, 22, jump, _INK, 20),
        _text(start, 89, value, _TRUE, 21, room=150),
        _text(end, 89, target, _OTHER, 21, room=150),
    )


def compared(written: tuple[str, str], meant: tuple[str, str]) -> Picture:
    """Two true lines, each given with the part of it to underline."""
    facts = (written[0], meant[0])
    fork = next((at for at, (a, b) in enumerate(zip(*facts, strict=False)) if a != b), 0)
    drawn = []
    for (line, part), colour, y in ((written, _TRUE, 38), (meant, _OTHER, 78)):
        # A lone sign may be in the line twice, and the one that matters is where the lines part.
        start = line.find(part, fork if len(part) == 1 else 0)
        markup = escape(line)
        if start >= 0 and not line.startswith(f"{part} ="):
            before, after = escape(line[:start]), escape(line[start + len(part) :])
            markup = (
                f'{before}<tspan fill="{colour}" text-decoration="underline">{escape(part)}</tspan>{after}'
            )
        drawn.append(_line(180, y, markup, _INK, _size(line, 26, 340)))
    return _picture(facts, *drawn)


def _picture(facts: tuple[str, ...], *parts: str) -> Picture:
    return Picture(
        facts,
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" '
        f'viewBox="0 0 {WIDTH} {HEIGHT}" font-family="Trebuchet MS, Arial, sans-serif" font-weight="bold" '
        f'text-anchor="middle"><rect width="{WIDTH}" height="{HEIGHT}" rx="10" fill="{_PAPER}"/>'
        f"{''.join(parts)}</svg>",
    )


def _dots(x: float, y: float, across: int, down: int, gap: float, colour: str, hollow: bool = False) -> str:
    block = f'<rect x="{x:.1f}" y="{y:.1f}" width="{across * gap:.1f}" height="{down * gap:.1f}" rx="2"'
    if max(across, down) > MOST_DOTS:
        return f'{block} fill="{colour}" opacity="{0.35 if hollow else 0.9}"/>'
    # A line of no length with round ends is a dot.
    path = "".join(
        f"M{x + (i + 0.5) * gap:.1f} {y + (j + 0.5) * gap:.1f}h0" for i in range(across) for j in range(down)
    )
    inks = [(colour, 0.8), (_PAPER, 0.42)] if hollow else [(colour, 0.8)]
    return f'{block} fill="{colour}" opacity="0.12"/>' + "".join(
        f'<path d="{path}" stroke="{ink}" stroke-width="{gap * size:.1f}" stroke-linecap="round"/>'
        for ink, size in inks
    )


def _size(text: str, size: float, room: float) -> float:
    return min(size, room / (0.54 * max(len(text), 1)))


def _text(x: float, y: float, text: str, colour: str, size: float = 24, room: float = 180) -> str:
    return _line(x, y, escape(text), colour, _size(text, size, room))


def _line(x: float, y: float, markup: str, colour: str, size: float) -> str:
    return f'<text x="{x}" y="{y}" fill="{colour}" font-size="{size:.1f}">{markup}</text>'
