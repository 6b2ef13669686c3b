"""A finished drawing, and its SVG."""

import base64
import functools
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from html import escape

from tsq_widgets.art.shapes import Box, Dots, DrawnPart, Group, Label, Oval, Shape
from tsq_widgets.language.languages import ENGLISH, Language
from tsq_widgets.language.notation import has_right_to_left
from tsq_widgets.language.sentences import for_each_language, shown

# XML has no way to write these, and one of them would spoil the whole drawing.
_UNWRITABLE = dict.fromkeys([*range(32), *range(0xD800, 0xE000), 0xFFFE, 0xFFFF], " ")
_OTHER_END = {"start": "end", "middle": "middle", "end": "start"}


@dataclass(frozen=True)
class Drawing:
    """Parts that lie between (0, 0) and (width, height)."""

    width: float = field(repr=False)
    height: float = field(repr=False)
    parts: Sequence[DrawnPart] = field(repr=False, hash=False)
    facts: tuple[str, ...] = ()  # The sums that it shows, for a screen reader or a terminal.

    @functools.cached_property
    def svg(self) -> str:
        """Its words and signs are those of whoever it is shown to. It is never mirrored."""
        return for_each_language(
            functools.cache(functools.partial(_svg, self.width, self.height, self.parts))
        )

    @functools.cached_property
    def address(self) -> str:
        """The drawing as the source of an <img>, which is also made for each reader."""
        return for_each_language(functools.partial(_address, self.svg))

    def _repr_svg_(self) -> str:
        return shown(self.svg)


def _svg(width: float, height: float, parts: Iterable[DrawnPart], language: Language) -> str:
    across, down = _short(width), _short(height)
    # Inside a page, it would otherwise take the page's direction, and its sums would be turned round.
    direction = ' direction="ltr"' * language.is_right_to_left
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" '
        f'viewBox="0 0 {across} {down}" font-family="Trebuchet MS, Arial, sans-serif" '
        'font-weight="bold" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round" '
        f'fill-rule="evenodd" color="#fff"{direction}>{_written(parts, language)}</svg>'
    )


def _address(svg: str, language: Language) -> str:
    return "data:image/svg+xml;base64," + base64.b64encode(shown(svg, language).encode()).decode()


def _written(parts: Iterable[DrawnPart], language: Language) -> str:
    return "".join([_part(part, language) for part in parts])


def _part(part: DrawnPart, language: Language) -> str:
    match part:
        case Shape():
            return _shape(part)
        case Dots():
            # A line of no length with round ends is a dot, and is far shorter to write than a circle.
            path = "".join(f"M{x:.1f} {y:.1f}h0" for x, y in part.middles)
            return f'<path d="{path}" stroke="{part.colour}" stroke-width="{_short(2 * part.radius)}"/>'
        case Label():
            return _label(part.shown_in(language), language)
        case Group():
            return _group(part, language)


def _shape(shape: Shape) -> str:
    paint = f'fill="{shape.fill or "none"}"'
    if shape.line_width:
        paint += f' stroke="{shape.line}" stroke-width="{_short(shape.line_width)}"'
    if shape.dash:
        paint += f' stroke-dasharray="{_short(shape.dash)}"'
    if shape.opacity < 1:
        paint += f' opacity="{shape.opacity}"'
    match shape.outline:
        case Box(x, y, width, height, corner):
            place = f'x="{_short(x)}" y="{_short(y)}" width="{_short(width)}" height="{_short(height)}"'
            return f'<rect {place} rx="{_short(corner)}" {paint}/>'
        case Oval(x, y, across, down):
            place = f'cx="{_short(x)}" cy="{_short(y)}" rx="{_short(across)}" ry="{_short(down)}"'
            return f"<ellipse {place} {paint}/>"
    return f'<path d="{shape.outline}" {paint}/>'


def _label(label: Label, language: Language) -> str:
    text = _escaped(label.text)
    if label.underlined:
        start, end, colour = label.underlined
        before, marked, after = map(_escaped, (label.text[:start], label.text[start:end], label.text[end:]))
        line = "none" if label.text[start:end] in "+−×÷" else "underline"  # An underlined + reads as ±.
        text = f'{before}<tspan fill="{colour}" text-decoration="{line}">{marked}</tspan>{after}'
    look = f'fill="{label.colour}" font-size="{_short(label.size)}"'
    anchor: str = label.anchor
    if language.is_right_to_left and has_right_to_left(label.text):
        look += ' direction="rtl"'
        anchor = _OTHER_END[anchor]  # So the words lie where they do in English.
    if anchor != "middle":
        look += f' text-anchor="{anchor}"'
    if label.halo:
        look += f' stroke="#fff" stroke-width="{_short(label.size * 0.3)}" paint-order="stroke"'
    return f'<text x="{_short(label.x)}" y="{_short(label.y)}" {look}>{text}</text>'


def _group(group: Group, language: Language) -> str:
    inside = _written(group.parts, language)
    moves = f"translate({_short(group.x)} {_short(group.y)})"
    if group.turn:
        moves += f"rotate({_short(group.turn)})"
    if group.scale != 1:
        moves += f"scale({group.scale:.4g})"
    settings = f'transform="{moves}"'
    if group.opacity < 1:
        settings += f' opacity="{group.opacity}"'
    if group.name:
        name = group.name if language is ENGLISH else shown(group.name, language)
        settings += f' role="img" aria-label="{_escaped(name)}"'
    if group.motion == "glide":
        settings += ' class="glide"'
    elif group.motion:
        # A page plays the motion again when the key changes, which is when the parts do.
        inside = f'<g class="{group.motion}" data-key="{zlib.crc32(inside.encode()):x}">{inside}</g>'
    return f"<g {settings}>{inside}</g>"


def _short(number: float) -> str:
    return f"{number:.5g}"


def _escaped(text: str) -> str:
    return escape(text.translate(_UNWRITABLE))
