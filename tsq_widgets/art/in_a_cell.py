"""Shows drawings as a cell's output, on a dark ground that can be read in any notebook's theme."""

from collections.abc import Iterable, Sequence
from html import escape

from tsq_widgets.art.drawing import Drawing
from tsq_widgets.art.shapes import CREAM, GOLD, INK, WHITE
from tsq_widgets.language.languages import being_read
from tsq_widgets.language.sentences import shown

STREET = "#352a6b"


def direction() -> str:
    """Returns the `dir` of HTML in the language that is being read."""
    return "rtl" if being_read().is_right_to_left else "ltr"


def image(drawn: Drawing, description: str, scale: float = 1) -> str:
    return (
        f'<img src="{shown(drawn.address)}" alt="{_escaped(description)}" width="{drawn.width * scale:.0f}" '
        'style="max-width:100%;vertical-align:middle;margin:4px">'
    )


def sheet(heading: str, images: Iterable[str], lines: Iterable[str] = (), chips: Sequence[str] = ()) -> str:
    """Returns HTML with a heading, results of `image`, lines of text, and a row of short texts on cards.

    Words stay outside the images, so that they wrap, and so that names in any script are drawn properly.
    """
    chip = f"display:inline-block;margin:3px;padding:3px 12px;border-radius:8px;background-color:{CREAM}"
    blocks = [
        f'<b dir="auto" style="color:{GOLD};font-size:20px;white-space:pre-line">{_escaped(heading)}</b>',
        "".join(images),
        *(f'<span dir="auto">{_escaped(line)}</span>' for line in lines if line),
        " ".join(f'<b dir="auto" style="{chip};color:{INK}">{_escaped(each)}</b>' for each in chips),
    ]
    # tex2jax_ignore keeps MathJax from typesetting a $ in somebody's name.
    return (
        f'<div class="tex2jax_ignore mathjax_ignore" dir="{direction()}" '
        'style="display:inline-block;max-width:42em;'
        f"padding:6px 16px;border-radius:14px;background-color:{STREET};color:{WHITE};font-size:16px;"
        'line-height:1.3;text-align:center;overflow-wrap:anywhere">'
        + "".join(f'<div style="margin:6px 0">{block}</div>' for block in blocks if block)
        + "</div>"
    )


def _escaped(text: str) -> str:
    return escape(shown(text))
