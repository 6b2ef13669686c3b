"""Plots one game, and holds what all plots share. Matplotlib is slow to import, so it is imported on use."""

import importlib
import io
import sys
import unicodedata
import warnings
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from tsq_widgets.language.languages import being_read
from tsq_widgets.language.lines import without_idle_marks, wrapped
from tsq_widgets.language.sentences import say, say_as, shown

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    from tsq_widgets.games.zombies_jr.game import PawnTrack

# Each seat has a shape as well as its colour.
SEATS = (
    ("#e5484d", "o"),
    ("#2f8be6", "s"),
    ("#2f9e44", "^"),
    ("#c99700", "D"),
    ("#9b6df2", "v"),
    ("#f07c1a", "P"),
)


class Theme(NamedTuple):
    ink: str
    faint: str
    line: str


LIGHT = Theme("#2b2140", "#ddd6ea", "#1f7a3d")
DARK = Theme("#f4f0ff", "#4a4270", "#8fe08a")


_PARTS_OF_MATPLOTLIB = (
    *("numpy", "matplotlib", "matplotlib.patches", "matplotlib.text", "matplotlib.collections"),
    *("matplotlib.axes", "matplotlib.figure", "matplotlib.backends.backend_svg"),
)


def load_a_little() -> bool:
    """Imports the next part of Matplotlib, and returns whether all of it was loaded already.

    The whole takes most of a second, and an answer can be judged between the parts.
    """
    part = next((each for each in _PARTS_OF_MATPLOTLIB if each not in sys.modules), None)
    if part:
        importlib.import_module(part)
    return part is None


def theme(dark: bool) -> Theme:
    return DARK if dark else LIGHT


def lettered(text: str, room: int = 50) -> str:
    """Returns text for the reader, in lines of up to `room` letters."""

    def letters(line: str) -> int:
        return sum(unicodedata.category(each) not in ("Cf", "Mn") for each in line)

    return "\n".join(wrapped(without_idle_marks(shown(text)), room, letters))


def add_title(axes: "Axes", title: str, theme: Theme) -> None:
    side: Literal["left", "right"] = "right" if being_read().is_right_to_left else "left"
    axes.set_title(lettered(title, 30), color=theme.ink, fontsize=16, fontweight="bold", loc=side)


def legend_style() -> dict[str, Any]:
    """A key's marks stand on the side where its words begin."""
    return {"frameon": False, "markerfirst": not being_read().is_right_to_left}


def zombies_left(title: str, counts: Sequence[int], theme: Theme = LIGHT) -> "Figure":
    """Returns a plot of the Zombies left. `counts` starts with the deal, and has one more for each turn."""
    # pyplot is avoided because it would keep every figure, and show it again under the next cell.
    from matplotlib.figure import Figure

    figure = Figure(figsize=(5.2, 3.3), layout="constrained")
    axes = figure.add_subplot()
    turns = range(len(counts))
    axes.fill_between(turns, counts, color=theme.line, alpha=0.18, linewidth=0)
    size = 9 if len(counts) <= 25 else 0
    axes.plot(turns, counts, "o-", color=theme.line, linewidth=3, markersize=size, clip_on=False, zorder=3)
    _by_turn(axes, title, len(counts), max(counts), theme)
    axes.set_xlabel(lettered(say_as("in a game", "Turn")), color=theme.ink, fontsize=13)
    return figure


def journeys(pawns: Sequence["PawnTrack"], *, to_helipad: bool, theme: Theme = LIGHT) -> "Figure":
    from matplotlib.figure import Figure

    figure = Figure(figsize=(5.6, 4.4), layout="constrained")
    above, below = figure.subplots(2)
    steps = say("Steps from the Helipad") if to_helipad else say("Steps from Town Square")
    for axes, title, tracks in (
        (above, steps, [pawn.steps for pawn in pawns]),
        (below, say("Brains and POWs"), [pawn.tokens for pawn in pawns]),
    ):
        for track, (colour, shape) in zip(tracks, SEATS, strict=False):
            every = 1 + len(track) // 12
            axes.plot(
                track, color=colour, marker=shape, markevery=every, linewidth=2.5, clip_on=False, zorder=3
            )
        _by_turn(axes, title, len(tracks[0]), max(map(max, tracks)), theme)
    below.set_xlabel(lettered(say_as("in a game", "Turn")), color=theme.ink, fontsize=13)
    legend = figure.legend(
        above.lines,
        ["."] * len(pawns),
        loc="outside lower center",
        ncols=3 if len(pawns) > 4 else 4,
        **legend_style(),
    )
    for text, pawn in zip(legend.get_texts(), pawns, strict=True):
        # The name is set afterwards, because a legend drops one that starts with _, and reads $ as
        # mathematics.
        text.set(text=lettered(shown(pawn.name)[:14]), parse_math=False, color=theme.ink, fontsize=12)
    return figure


def _by_turn(axes: "Axes", title: str, points: int, highest: int, theme: Theme) -> None:
    from matplotlib.ticker import MaxNLocator

    add_title(axes, title, theme)
    # Translators: This marks the beginning of a game, before its first turn.
    start = lettered(say_as("on an axis", "Start"))
    axes.set(xlim=(0, max(points - 1, 1)), ylim=(0, highest + 0.5))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(lambda turn, _: f"{turn:.0f}" if turn else start)
    axes.yaxis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
    axes.tick_params(colors=theme.ink, labelsize=12, length=0, pad=8)
    axes.grid(axis="y", color=theme.faint)
    axes.spines[:].set_visible(False)


def to_svg(figure: "Figure") -> str:
    """Returns a figure as SVG. Its text is left for the browser to draw, which has fonts for any script."""
    import matplotlib

    file = io.StringIO()
    with matplotlib.rc_context({"svg.fonttype": "none"}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figure.savefig(file, format="svg", transparent=True, metadata={"Date": None})
    # On a page that runs from the right, each text would otherwise hang from its other end.
    return file.getvalue().replace("<svg ", '<svg direction="ltr" ', 1)
