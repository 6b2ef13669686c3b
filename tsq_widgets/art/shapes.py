"""The four things that every drawing is made of: shapes, dots, labels and groups.

The x axis runs to the right and the y axis runs down. A colour is "#rgb", "#rrggbb" or SURROUNDING.
"""

import unicodedata
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tsq_widgets.language.languages import ENGLISH, Language
from tsq_widgets.language.notation import has_right_to_left
from tsq_widgets.language.sentences import Sentence, shown

INK, WHITE, CREAM, GOLD, NIGHT = "#2b2140", "#fff", "#fff8e7", "#ffd84d", "#241b52"
BLUE, ORANGE, CRIMSON = "#1f66b8", "#b85400", "#c2185b"
# The colour of the text round the drawing, which is white on a page's dark street and ink on paper.
SURROUNDING = "currentColor"

XY = tuple[float, float]


class Box(Struct, frozen=True):
    x: float
    y: float
    width: float
    height: float
    corner: float = 0


class Oval(Struct, frozen=True):
    x: float
    y: float
    x_radius: float
    y_radius: float


class Shape(Struct, frozen=True):
    """An outline, filled or stroked. As text, an outline is an SVG path of absolute M, L, Q, C and Z."""

    outline: str | Box | Oval
    fill: str | None = None
    line_width: float = 0
    line: str = INK
    opacity: float = 1
    dash: float = 0


class Dots(Struct, frozen=True):
    middles: Sequence[XY]
    radius: float
    colour: str


class Label(Struct, frozen=True):
    """One line of bold text, whose baseline is at `y`. Its start is its left, in every language."""

    x: float
    y: float
    text: str
    size: float
    colour: str = INK
    anchor: Literal["start", "middle", "end"] = "middle"
    halo: bool = False  # A white edge keeps it clear of whatever it lies on.
    underlined: tuple[int, int, str] | None = None  # A screen underlines this slice, in this colour.
    room: float = 0  # A translation may be this wide. With no room, it is kept as narrow as the English.

    def shown_in(self, language: Language) -> "Label":
        """Returns it with its reader's words and signs, made smaller if they would not fit."""
        if language is ENGLISH:
            return self
        text = shown(self.text, language)
        # Without its marks of direction a sum keeps its length, so the same slice is underlined.
        text = text if has_right_to_left(text) else text.translate(_UNSEEN)
        if not isinstance(self.text, Sentence):
            return replace(self, text=text)
        room = self.room or text_width(self.text, self.size)
        return replace(self, text=text, size=min(self.size, room / (text_width(text, 1) or 1)))


class Group(Struct, frozen=True):
    """Parts that are scaled, then turned clockwise by `turn` degrees, and then moved to (x, y)."""

    parts: Sequence["DrawnPart"]
    x: float = 0
    y: float = 0
    scale: float = 1
    turn: float = 0
    opacity: float = 1
    name: str = ""  # A screen reader says this in place of the parts.
    motion: Literal["", "pop", "tumble", "flip", "appear", "glide"] = ""  # How it arrives on a page.
    decorative: bool = False  # Its fills mean nothing, so a worksheet leaves them white to save ink.


DrawnPart = Shape | Dots | Label | Group

_NARROW, _WIDE = frozenset(" .,:;!'|()[]/ijltfI²³"), frozenset("mwMW%@—жмфшщюЖМФШЩЮ")
_UNSEEN = dict.fromkeys(map(ord, "\u2060\u2066\u2068\u2069"))


def circle(x: float, y: float, radius: float) -> Oval:
    return Oval(x, y, radius, radius)


def through(*points: XY) -> str:
    """Returns the outline that joins these points with straight lines."""
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def text_width(text: str, size: float) -> float:
    """Returns the room that a label needs. It is a generous estimate, since each screen has its own fonts."""
    return size * sum(map(_letter_width, text))


def _letter_width(letter: str) -> float:
    if letter in _NARROW:
        return 0.36
    if letter in _WIDE or unicodedata.east_asian_width(letter) in "WF":
        return 1.02
    if letter.isupper():
        return 0.76
    if letter.isalnum():
        return 0.62
    return 0 if ord(letter) in _UNSEEN else 0.68


def fitted(x: float, y: float, text: str, size: float, colour: str = INK, *, room: float) -> Label:
    """Returns a centred label, made smaller if it would be wider than `room`."""
    return Label(x, y, text, min(size, room / (text_width(text, 1) or 1)), colour, room=room)
