"""The figures in this folder's JSON files.

A figure is a list of shapes, and each is [outline, fill] or [outline, fill, line width]. An outline is an SVG
path of absolute M, L, Q, C and Z, or "O x y rx ry" for an ellipse. A fill is a name from palette.json, a
colour, or "none".
"""

import functools
import json
from collections.abc import Iterable, Sequence
from importlib import resources
from typing import Any

from tsq_widgets.art.shapes import Group, Oval, Shape

_LINE_WIDTH = 2.4
_ICON_SIDE = 48


@functools.cache
def load(name: str) -> Any:
    """Returns the contents of one of the JSON files."""
    return json.loads(resources.files(__package__).joinpath(f"{name}.json").read_bytes())


def figure(shapes: Iterable[Sequence[Any]], **colours: str) -> Group:
    """Returns a figure's shapes as a group. `colours` gives those fills that the palette does not name."""
    palette = load("palette") | colours | {"none": None}
    parts = [
        Shape(
            Oval(*map(float, outline.split()[1:])) if outline.startswith("O") else outline,
            palette.get(fill, fill),
            width[0] if width else _LINE_WIDTH,
        )
        for outline, fill, *width in shapes
    ]
    return Group(parts, decorative=True)


def icon(name: str, x: float, y: float, side: float) -> Group:
    """Returns a token or a place of Zombies Jr., in a square whose middle is (x, y)."""
    return _in_square(figure(load("town")[name]), x, y, side)


def hero(name: str, x: float, y: float, side: float) -> Group:
    """Returns a Hero's portrait, in a square whose middle is (x, y)."""
    parts = load("heroes")
    own = parts["heroes"][name]
    portrait = figure([*parts["body"], *parts["human"], *own["dress"]], skin=own["skin"], shirt=own["shirt"])
    return _in_square(portrait, x, y, side)


def _in_square(drawn: Group, x: float, y: float, side: float) -> Group:
    return Group([drawn], x - side / 2, y - side / 2, side / _ICON_SIDE)
