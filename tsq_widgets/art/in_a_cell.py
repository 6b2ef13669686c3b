"""Shows drawings as a cell's output, on a dark ground that can be read in any notebook's theme."""

from collections.abc import Iterable, Sequence
from html import escape

from tsq_widgets.art.drawing import Drawing
from tsq_widgets.art.shapes import CREAM, GOLD, INK, WHITE

STREET = "#352a6b"


def image(drawn: Drawing, description: str, scale: float = 1) -> str:
    return (
        f'<img src="{drawn.address}" alt="{escape(description)}" width="{drawn.width * scale:.0f}" '
        'style="max-width:100%;vertical-align:middle;margin:4px">'
    )


def sheet(heading: str, images: Iterable[str], lines: Iterable[str] = (), chips: Sequence[str] = ()) -> str:
    """Returns HTML with a heading, results of `image`, lines of text, and a row of short texts on cards.

    Words stay outside the images, so that they wrap, and so that names in any script are drawn properly.
    """
    chip = f"display:inline-block;margin:3px;padding:3px 12px;border-radius:8px;background-color:{CREAM}"
    blocks = [
        f'<b dir="auto" style="color:{GOLD};font-size:20px;white-space:pre-line">{escape(heading)}</b>',
        "".join(images),
        *(f'<span dir="auto">{escape(line)}</span>' for line in lines if line),
        " ".join(f'<b dir="auto" style="{chip};color:{INK}">{escape(each)}</b>' for each in chips),
    ]
    # tex2jax_ignore keeps MathJax from typesetting a $ in somebody's name.
    return (
        '<div class="tex2jax_ignore mathjax_ignore" style="display:inline-block;max-width:42em;'
        f"padding:6px 16px;border-radius:14px;background-color:{STREET};color:{WHITE};font-size:16px;"
        'line-height:1.3;text-align:center;overflow-wrap:anywhere">'
        + "".join(f'<div style="margin:6px 0">{block}</div>' for block in blocks if block)
        + "</div>"
    )
