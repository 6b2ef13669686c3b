"""The pieces of Times Square: dice, Targeting Wheels and Zombie cards."""

import math
from collections.abc import Sequence

from tsq_widgets.art.drawing import Drawing
from tsq_widgets.art.shapes import (
    CREAM,
    CRIMSON,
    GOLD,
    INK,
    WHITE,
    Box,
    Dots,
    DrawnPart,
    Group,
    Label,
    Shape,
    circle,
    fitted,
    through,
)
from tsq_widgets.art.zombies import zombie

DIE_SIDE = 60
CARD_WIDTH, CARD_HEIGHT = 120, 100
DECK_CARD_WIDTH, DECK_CARD_HEIGHT = 116, 160

Pairs = Sequence[tuple[int, int]]

# The places of each face's pips on a grid of 3 by 3.
_PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
_SPOKES = ("#ffd0a1", "#b9e0ff", "#d2f0b4")
_GLOW = "#ffe9ad"


def die(face: int, *, lit: bool = False, numeral: bool = False) -> list[DrawnPart]:
    """Returns a die with pips, or a twelve-sided one above 6. With `numeral`, pips have their number too."""
    if face > len(_PIPS):
        edge = "M30 1L47 6.5L58 21L58 39L47 53.5L30 59L13 53.5L2 39L2 21L13 6.5Z"
        return [
            Group([Shape(edge, "#6fc3f5", 2)], decorative=True),
            Shape("M30 1L30 8M58 21L51 23M47 53.5L43 48M13 53.5L17 48M2 21L9 23", None, 2),
            Shape("M30 8L51 23L43 48L17 48L9 23Z", GOLD if lit else "#dff2ff", 2),
            Label(30, 39, str(face), 22 if face > 9 else 26),
        ]
    parts: list[DrawnPart] = [
        Shape(Box(5, 8, 50, 49, 11), "#cfc6e6", 2),
        Shape(Box(5, 3, 50, 49, 11), GOLD if lit else WHITE, 2),
        Dots([(17 + at % 3 * 13, 15 + at // 3 * 12.5) for at in _PIPS[face - 1]], 4.6, INK),
    ]
    if numeral:
        parts += [Shape(circle(56, 54, 10.5), INK, 1.2, WHITE), Label(56, 59.6, str(face), 16, WHITE)]
    return parts


def loose_die(face: int, *, used: bool = False) -> Drawing:
    """Returns a die with its numeral, to stand in a row. One that has been used is faint."""
    return Drawing(68, 66, [Group(die(face, numeral=True), opacity=0.3 if used else 1)])


def wheel(strength: int, pairs: Pairs, x: float, y: float, diameter: float) -> Group:
    """Returns a Targeting Wheel. Each pair lies on one spoke, and a square number has a square hub."""
    parts: list[DrawnPart] = [Shape(circle(0, 0, 48), WHITE, 2.5)]
    for at, (left, right) in enumerate(pairs):
        across, down = (32 * way(math.pi * at / len(pairs)) for way in (math.cos, math.sin))
        parts += [
            Shape(through((-across, -down), (across, down)), None, 27, _SPOKES[at % len(_SPOKES)]),
            Label(-across, 7 - down, str(left), 20),
            Label(across, 7 + down, str(right), 20),
        ]
    is_square = math.isqrt(strength) ** 2 == strength
    parts.append(Shape(Box(-13, -13, 26, 26), CRIMSON) if is_square else Shape(circle(0, 0, 13), INK))
    if pairs:
        parts.append(Shape("M-5 -5L5 5M5 -5L-5 5", None, 3, WHITE))
    return Group(parts, x, y, diameter / 100)


def card(strength: int, pairs: Pairs | None, stamp: str = "") -> list[DrawnPart]:
    """Returns a card as a page shows it. It has a Wheel if `pairs` is given. A `stamp` marks it as hit."""
    face = [
        Shape(Box(0, 2, CARD_WIDTH, CARD_HEIGHT, 8), "#000", opacity=0.4),
        Shape(Box(0, 0, CARD_WIDTH, CARD_HEIGHT, 8), CREAM, 0.8),
        Shape(circle(33, 60, 31), _GLOW),
    ]
    standing = [zombie(strength, -31, -68, 76)]
    parts: list[DrawnPart] = [
        Group(face, decorative=True),
        Group(standing, 35, 89, 0.9, turn=-10, opacity=0.35) if stamp else Group(standing, 32, 89),
        Label(114, 92, str(strength), 29 if pairs is not None else 31, anchor="end", halo=True),
    ]
    if pairs is not None:
        parts.append(wheel(strength, pairs, 87, 33, 62))
    if stamp:
        stamped: list[DrawnPart] = [
            Shape(Box(-24, -13, 48, 26, 8), "#8be06a", 1.4),
            fitted(0, 7, stamp, 20, room=42),
        ]
        parts.append(Group(stamped, 30, 44, turn=-12))
    return parts


def deck_card(strength: int, pairs: Pairs) -> list[DrawnPart]:
    """Returns an upright card, to be printed and cut out."""
    return [
        Shape(Box(0, 0, DECK_CARD_WIDTH, DECK_CARD_HEIGHT, 6), None, 0.6),
        zombie(strength, 4, 62, 76),
        wheel(strength, pairs, 78, 38, 66),
        Label(110, 152, str(strength), 26, anchor="end"),
    ]
