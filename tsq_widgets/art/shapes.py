"""Draw the shapes in this folder's JSON files.

A shape is [outline, fill] or [outline, fill, line width]. An outline is an SVG path of absolute M, L, Q, C
and Z, or "O x y rx ry" for an ellipse. A fill is a name from palette.json, or any SVG colour.
"""

import functools
import json
from collections.abc import Iterable, Mapping, Sequence
from importlib import resources
from typing import Any

LINE_WIDTH = 2.4


@functools.cache
def load(name: str) -> Any:
    return json.loads(resources.files(__package__).joinpath(f"{name}.json").read_bytes())


def draw(shapes: Iterable[Sequence[Any]], colours: Mapping[str, str]) -> str:
    palette = load("palette") | dict(colours)
    drawn = []
    for outline, fill, *width in shapes:
        paint = f'fill="{palette.get(fill, fill)}" stroke-width="{width[0] if width else LINE_WIDTH}"'
        if outline.startswith("O"):
            drawn.append('<ellipse cx="{}" cy="{}" rx="{}" ry="{}" {}/>'.format(*outline.split()[1:], paint))
        else:
            drawn.append(f'<path d="{outline}" {paint}/>')
    return f'<g stroke="{palette["ink"]}" stroke-linejoin="round" stroke-linecap="round">{"".join(drawn)}</g>'
