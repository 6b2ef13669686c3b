"""What a notebook keeps of a widget, and shows until its cell is run."""

from collections.abc import Iterable
from html import escape
from typing import TYPE_CHECKING

from tsq_widgets.art.zombies import poster
from tsq_widgets.language.languages import being_read
from tsq_widgets.language.sentences import joined, say, shown

if TYPE_CHECKING:
    from tsq_widgets.course.page_sets import AnyPage


def stand_in(title: str) -> str:
    # JupyterLab runs a command from a signed notebook's output, but asks first if it is in Markdown.
    press = shown(say("Press here to play"))
    picture = shown(poster(shown(title), press, shown(say("Or run this cell in Jupyter."))).address)
    return (
        '<button data-commandlinker-command="notebook:run-all-cells" '
        'style="padding:0;border:0;background:none;cursor:pointer">'
        f'<img src="{picture}" alt="{escape(press)}"></button>'
    )


def listed(lines: Iterable[str]) -> str:
    items = "".join(f"<li>{escape(shown(line))}</li>" for line in lines)
    direction = ' dir="rtl"' * being_read().is_right_to_left
    return f'<ul class="tex2jax_ignore mathjax_ignore"{direction}>{items}</ul>'


def of_pages(pages: "Iterable[AnyPage]") -> str:
    from tsq_widgets.course.page_sets import sums_in, wording_of  # A board needs no questions loaded.

    return listed(joined([wording_of(page), *sums_in(page)], "  ") for page in pages)
