"""Defines what a browser may ask of any board, and what every board shows."""

from typing import Literal

import msgspec

from tsq_widgets.activities.boards.backups import CatchUp
from tsq_widgets.activities.boards.house_rules import Options
from tsq_widgets.activities.boards.timekeeping import ClockView
from tsq_widgets.activities.core.desk import PupilsView
from tsq_widgets.activities.core.protocol import Download, PrepareToPlot, Query, Request, Upload
from tsq_widgets.games.core.players import MAX_PLAYERS
from tsq_widgets.games.core.saves import GameId
from tsq_widgets.games.core.views import Results
from tsq_widgets.storage.settings import MAX_NAME

Button = Literal["undo", "bot", "pause", "carry_on", "new_game", "play_again"]
# Where a board is shown decides its tools. A task's game was chosen for the pupil.
Host = Literal["notebook", "home", "task", "table"]


class OpenGame(Upload, tag="open"):
    name: str
    slot: GameId | None = None  # This is given if the file is the browser's backup.
    options: dict[str, bool] | None = None  # A backup from version 0.1 kept these beside the save.


class Press(Request, tag="press"):
    button: Button


class StillHere(Query, tag="clock"):
    """A request that a page sends every few seconds while the clock runs. Time without one is not counted."""

    answer = ClockView


class Seating(msgspec.Struct, kw_only=True):
    """What every start screen shows."""

    fixed: list[str]  # A teacher has set these options in the cell.
    spare_names: tuple[str, ...]  # A seat whose box is left empty gets its name from these.
    max_players: int = MAX_PLAYERS
    max_name: int = MAX_NAME


class BoardView(PupilsView, kw_only=True):
    scenarios: tuple[str, ...]  # The board can show any of these.
    unfinished: bool
    deal: str
    slot: str
    cell: str  # This id is the same for every board that is made with the same settings.
    place: str  # This tells such boards apart when they are in different lessons.
    host: Host
    code: str
    moves: int
    options: Options
    bots: tuple[str, ...]
    can_undo: bool
    clock: ClockView | None
    time_up: bool
    results: Results | None
    seat: str | None = None  # At a table of a live class, this is the player whose device shows the view.


BoardRequest = OpenGame | Press | StillHere | Download | CatchUp | PrepareToPlot
