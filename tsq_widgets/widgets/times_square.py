"""The boards of Times Square."""

from typing import Any, ClassVar

from tsq_widgets import settings
from tsq_widgets.games.core.saves import Json
from tsq_widgets.progress import plots
from tsq_widgets.widgets import start_screen
from tsq_widgets.widgets.base import Question, Request, bundle
from tsq_widgets.widgets.board import MAX_MINUTES, Board
from tsq_widgets.widgets.previews import Preview, preview
from tsq_widgets.widgets.start_screen import Choices


class Start(Request, tag="start"):
    choices: Choices
    options: dict[str, bool]


class Plot(Question, tag="plot"):
    dark: bool


class TimesSquareBoard(Board):
    _esm = bundle("times_square")
    _requests = Board._requests | Start | Preview | Plot
    _switches: ClassVar[dict[str, bool]] = {"wheels": True, "real_dice": False, "fill_in": False}
    _start_settings: ClassVar[Json] = {"level": start_screen.FIRST_LEVEL}
    _choices: Choices | None = None

    def _help_given(self) -> Json:
        return {"filled_in": self._options["fill_in"]}

    def _view(self) -> Json:
        view = super()._view()
        if self._starting:
            view["start"] = start_screen.view(self._choices or Choices(minutes=self._minutes))
        return view

    def _answer(self, request: Any, buffers: list[memoryview]) -> Json | None:
        match request:
            case Start(choices, options):
                self._start(choices, options)
                return None
            case Preview(text):
                return preview(text, self.game.dice, self.game.rules)
            case Plot(dark):
                counts = self.game._zombies_by_turn()
                figure = plots.zombies_left(counts, plots.DARK if dark else plots.LIGHT)
                return {"svg": plots.to_svg(figure), "counts": counts}
        return super()._answer(request, buffers)

    def _start(self, choices: Choices, options: dict[str, bool]) -> None:
        settings.known_keywords("The start screen", options, self._options)
        minutes = (
            None if choices.minutes is None else settings.amount("minutes", choices.minutes, MAX_MINUTES)
        )
        game = start_screen.deal(self._scenario, choices)
        self._choices, self._minutes = choices, minutes
        self._options |= options
        self._set_clock(game)
        self._seat(game)


class Invasion(TimesSquareBoard):
    """Game 1, The Invasion Begins. With no settings it opens on its start screen.

    It takes `game`, or a game's settings: seed, players, level, tables, rules, sides, gentle, weights, deck.
    Its own are clock, minutes, bots, wheels, real_dice and fill_in.
    """

    _scenario = "invasion"
    _title = "The Invasion Begins"
