"""Plots. Matplotlib is slow to import, so each function imports it when first called."""

import io
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from matplotlib.figure import Figure

WORDS = {"zombies-left": "Zombies left", "turn": "Turn", "start": "Start"}


class Theme(NamedTuple):
    ink: str
    faint: str
    line: str


LIGHT = Theme("#2b2140", "#ddd6ea", "#1f7a3d")
DARK = Theme("#f4f0ff", "#4a4270", "#8fe08a")


def zombies_left(counts: Sequence[int], theme: Theme = LIGHT) -> "Figure":
    """`counts` starts with the deal, and has one more for each turn."""
    # Not pyplot, which would keep every figure and show it again under the next cell.
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator

    figure = Figure(figsize=(5.2, 3.3), layout="constrained")
    axes = figure.add_subplot()
    turns = range(len(counts))
    axes.fill_between(turns, counts, color=theme.line, alpha=0.18, linewidth=0)
    size = 9 if len(counts) <= 25 else 0
    axes.plot(turns, counts, "o-", color=theme.line, linewidth=3, markersize=size, clip_on=False, zorder=3)
    axes.set_title(WORDS["zombies-left"], color=theme.ink, fontsize=16, fontweight="bold", loc="left")
    axes.set_xlabel(WORDS["turn"], color=theme.ink, fontsize=13)
    axes.set(xlim=(0, max(len(counts) - 1, 1)), ylim=(0, max(counts) + 0.5))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(lambda turn, _: f"{turn:.0f}" if turn else WORDS["start"])
    axes.yaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    axes.tick_params(colors=theme.ink, labelsize=12, length=0, pad=8)
    axes.grid(axis="y", color=theme.faint)
    axes.spines[:].set_visible(False)
    return figure


def to_svg(figure: "Figure") -> str:
    file = io.StringIO()
    figure.savefig(file, format="svg", transparent=True, metadata={"Date": None})
    return file.getvalue()
