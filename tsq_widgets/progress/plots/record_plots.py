"""Plots a pupil's record. Each state has a mark, as well as a colour that colour-blind eyes tell apart."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from tsq_widgets.games.catalogue import SCENARIOS
from tsq_widgets.games.core.levels import TABLES
from tsq_widgets.games.core.views import clock_time
from tsq_widgets.language.sentences import joined, say, say_as, short_date, shown
from tsq_widgets.maths.mistakes.advice import name_of
from tsq_widgets.progress.analysis import evidence, facts
from tsq_widgets.progress.analysis.memory import Standing, fresh
from tsq_widgets.progress.plots.game_plots import LIGHT, Theme, add_title, legend_style, lettered
from tsq_widgets.progress.record.entries import Answer, Finish

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

# These are Okabe and Ito's colours.
BLUE, SKY, ORANGE, GREEN, PINK = "#0072b2", "#bfe3f7", "#e69f00", "#009e73", "#cc79a7"
LOOKS: dict[Standing, tuple[str, str]] = {"known": (BLUE, "★"), "used": (SKY, "•"), "missed": (ORANGE, "?")}
MOST_DAYS, MOST_GAMES, MOST_KINDS = 10, 20, 4
_TITLES = {
    "facts": say("My times tables"),
    "divisions": say("My divisions"),
    # Translators: These are square numbers.
    "squares": say("My squares"),
    "hits": say("Hits and dice used"),
    # Translators: These are the kinds of mistake that the pupil has made.
    "mistakes": say("Things to watch for"),
    # Translators: This is how long each game took.
    "times": say("My game times"),
}
_STANDINGS = {
    "known": say_as("of a fact", "Known"),
    # Translators: The pupil has got the fact right, but has not yet shown that they know it.
    "used": say_as("of a fact", "Used"),
    "missed": say_as("of a fact", "Missed"),
}
_LEVELS = {
    "adding": say_as("level", "adding"),
    "tables": say_as("level", "tables"),
    "squares": say_as("level", "squares"),
    "rulebook": say_as("level", "rulebook"),
}


class PlotSetting(NamedTuple):
    axes: "Axes"
    answers: Sequence[Answer]
    games: Sequence[Finish]
    theme: Theme


def figure(kind: str, answers: Sequence[Answer], games: Sequence[Finish], theme: Theme = LIGHT) -> "Figure":
    from tsq_widgets.progress.plots.shown_figure import ShownFigure

    layout = (
        [["facts", "divisions"]] * 2 + [["squares", "hits"], ["mistakes", "times"]]
        if kind == "all"
        else [[kind]]
    )
    drawn = ShownFigure(figsize=(12, 11) if kind == "all" else (7.6, 4.3), layout="constrained")
    for name, axes in drawn.subplot_mosaic(layout).items():  # type: ignore[arg-type]
        add_title(axes, _TITLES[str(name)], theme)
        axes.tick_params(colors=theme.ink, labelsize=12, length=0)
        axes.spines[:].set_visible(False)
        KINDS[str(name)](PlotSetting(axes, answers, games, theme))
    return drawn


def _key(axes: "Axes", theme: Theme) -> None:
    from matplotlib.patches import Patch

    patches = [
        Patch(color=colour, label=lettered(joined([mark, _STANDINGS[standing]]), 16))
        for standing, (colour, mark) in LOOKS.items()
    ]
    axes.legend(
        handles=patches,
        loc="upper left",
        bbox_to_anchor=(1, 1),
        **legend_style(),
        labelcolor=theme.ink,
        fontsize=12,
    )


def _tiles(axes: "Axes", tiles: Sequence[tuple[float, float, float, Standing | None]], theme: Theme) -> None:
    """Draws squares, each given by its middle, size and standing, as one collection for speed."""
    from matplotlib.collections import PolyCollection

    corners = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))
    squares = [[(x + size * across, y + size * up) for across, up in corners] for x, y, size, _ in tiles]
    colours = [LOOKS[standing][0] if standing else theme.faint for *_, standing in tiles]
    axes.add_collection(PolyCollection(squares, facecolors=colours, linewidths=0))
    for x, y, _, standing in tiles:
        if standing:
            ink = "white" if standing == "known" else LIGHT.ink
            mark = axes.text(
                x, y, LOOKS[standing][1], color=ink, fontsize=12, fontweight="bold", ha="center", va="center"
            )
            mark.set_in_layout(False)


def _fact_map(setting: PlotSetting) -> None:
    axes, answers, _, theme = setting
    standings = facts.standings(answers)
    _grid(axes, {(a, b): standings.get((min(a, b), max(a, b))) for a in TABLES for b in TABLES}, theme)


def _division_map(setting: PlotSetting) -> None:
    axes, answers, _, theme = setting
    standings = facts.standings(answers, "divisions")
    _grid(axes, {(result, by): standings.get((by, result)) for by, result in facts.DIVISIONS}, theme)
    axes.set_yticks(TABLES, [lettered(f"÷ {by}") for by in TABLES])
    axes.set_xlabel(lettered(say("The answer is along the top")), color=theme.ink, fontsize=12)


def _grid(axes: "Axes", standings: dict[tuple[int, int], Standing | None], theme: Theme) -> None:
    _tiles(axes, [(x, y, 0.92, standing) for (x, y), standing in standings.items()], theme)
    axes.set(xlim=(0.5, 12.5), ylim=(12.5, 0.5), xticks=TABLES, yticks=TABLES, aspect="equal")
    axes.xaxis.tick_top()
    axes.tick_params(length=0)
    _key(axes, theme)


def _squares(setting: PlotSetting) -> None:
    axes, answers, _, theme = setting
    standings = facts.standings(answers)
    for side in TABLES:
        row, column = divmod(side - 1, 6)
        size, floor = 0.25 + side * 0.055, 1.25 - row * 1.25
        _tiles(axes, [(column, floor + size / 2, size, standings.get((side, side)))], theme)
        axes.text(column, floor - 0.07, f"{side}²", color=theme.ink, fontsize=14, ha="center", va="top")
    axes.set(xlim=(-0.5, 5.5), ylim=(-0.35, 1.95), xticks=[], yticks=[], aspect="equal")
    _key(axes, theme)


def _empty(axes: "Axes", text: str, theme: Theme) -> None:
    axes.set(xticks=[], yticks=[])
    axes.text(
        0.5, 0.5, lettered(text, 40), color=theme.ink, fontsize=15, ha="center", transform=axes.transAxes
    )


def _hits(setting: PlotSetting) -> None:
    axes, answers, _, theme = setting
    hits = [answer for answer in fresh(answers) if answer.status == "hit"]
    if not hits:
        return _empty(axes, say("Hit a Zombie to start this plot!"), theme)
    counts = Counter(answer.at.date() for answer in hits)
    dice = Counter(answer.at.date() for answer in hits for _ in answer.dice_used)
    days = sorted(counts)[-MOST_DAYS:]
    for shift, tally, name, colour, hatch in (
        (-0.2, counts, say("Hits"), BLUE, ""),
        (0.2, dice, say("Dice used"), ORANGE, "//"),
    ):
        places, heights = [at + shift for at in range(len(days))], [tally[day] for day in days]
        bars = axes.bar(
            places, heights, 0.38, color=colour, hatch=hatch, edgecolor="white", label=lettered(name, 22)
        )
        axes.bar_label(bars, color=theme.ink, fontsize=12)
    axes.set_xticks(
        range(len(days)), [lettered(shown(short_date(day)).replace(" ", "\n", 1)) for day in days]
    )
    axes.set(yticks=[], xlim=(-0.6, max(len(days), 4) - 0.4))
    axes.margins(y=0.4)
    axes.legend(loc="upper right", ncols=2, **legend_style(), labelcolor=theme.ink, fontsize=12)
    return None


def _mistakes(setting: PlotSetting) -> None:
    axes, answers, _, theme = setting
    kinds = evidence.slips_in(answers)[:5]
    if not kinds:
        return _empty(axes, say("Nothing to watch for yet!"), theme)
    bars = axes.barh(range(len(kinds)), [each.count for each in kinds], 0.6, color=ORANGE)
    axes.set_yticks(range(len(kinds)), [lettered(name_of(each.mistake), 40) for each in kinds])
    axes.bar_label(bars, color=theme.ink, fontsize=13, padding=5)
    axes.set(xticks=[], ylim=(max(len(kinds), 3) - 0.5, -0.5))
    axes.margins(x=0.1)
    return None


def timed_wins(games: Sequence[Finish]) -> dict[str, list[float]]:
    """Returns the seconds of each win, by kind of game, with the latest kind last.

    A time is below 0 if the bonus outran the clock. A game counts as it was first finished.
    """
    first = {game.occasion or game.id: game for game in reversed(games)}
    kinds: dict[str, list[float]] = {}
    for game in sorted(first.values(), key=lambda each: each.at):
        if game.outcome == "won" and game.seconds is not None:
            known = SCENARIOS.get(game.scenario)
            level = game.level and _LEVELS.get(game.level, game.level)
            name = joined(filter(None, [known.titles().name if known else game.scenario, level]), ", ")
            kinds[name] = [*kinds.pop(name, []), game.seconds - game.spare]
    return kinds


def final_time(seconds: float) -> str:
    # Translators: The bonus was more than the time that the game took, by this much.
    return clock_time(seconds) if seconds >= 0 else say("{time} to spare", time=clock_time(-seconds))


def _times(setting: PlotSetting) -> None:
    from matplotlib.ticker import MaxNLocator

    axes, _, games, theme = setting
    kinds = list(timed_wins(games).items())[-MOST_KINDS:]
    if not kinds:
        return _empty(axes, say("Win a game with the clock on!"), theme)
    for (name, times), colour, shape in zip(kinds, (BLUE, ORANGE, GREEN, PINK), "os^D", strict=False):
        numbered = list(enumerate(times, 1))[-MOST_GAMES:]
        # Translators: {game} is a kind of game, and {time} is the pupil's best time in it.
        label = lettered(say("{game}: ★ best {time}", game=name, time=final_time(min(times))), 60)
        axes.plot(
            *zip(*((at, each / 60) for at, each in numbered), strict=True),
            f"{shape}-",
            color=colour,
            label=label,
            clip_on=False,
        )
        axes.plot(
            times.index(min(times)) + 1, min(times) / 60, "*", color=colour, markersize=22, clip_on=False
        )
    axes.set_xlabel(lettered(say("Game")), color=theme.ink, fontsize=12)
    axes.set_ylabel(lettered(say("Minutes")), color=theme.ink, fontsize=12)
    axes.margins(x=0.1, y=0.2 * len(kinds) + 0.2)
    axes.set_ylim(bottom=min(axes.get_ylim()[0], 0))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.grid(axis="y", color=theme.faint)
    for text in axes.legend(
        loc="upper right", **legend_style(), labelcolor=theme.ink, fontsize=11
    ).get_texts():
        text.set_parse_math(False)
    return None


KINDS: dict[str, Callable[[PlotSetting], None]] = {
    "facts": _fact_map,
    "divisions": _division_map,
    "squares": _squares,
    "hits": _hits,
    "mistakes": _mistakes,
    "times": _times,
}
