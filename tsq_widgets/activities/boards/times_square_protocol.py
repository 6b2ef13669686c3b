"""Defines the requests and views that pass between a browser and a Times Square board."""

import msgspec

from tsq_widgets.activities.boards.protocol import BoardView, Seating
from tsq_widgets.activities.core.feedback import Feedback
from tsq_widgets.activities.core.protocol import Query, Request
from tsq_widgets.games.core.levels import FIRST_LEVEL
from tsq_widgets.games.core.views import News
from tsq_widgets.games.times_square.table.game_settings import DEFAULT_SIDES
from tsq_widgets.games.times_square.table.moves import TableMove
from tsq_widgets.games.times_square.view_types import Switch, TableView


class TableChoices(msgspec.Struct, forbid_unknown_fields=True):
    names: tuple[str, ...] = ("",)
    bot: bool = False
    level: str = FIRST_LEVEL
    tables: tuple[int, ...] | None = None  # With None, the level's tables are used.
    sides: tuple[int, ...] = DEFAULT_SIDES
    table_dice: bool = False
    minutes: float | None = None
    tricky: bool = False  # If this is true, the pupil's missed facts are dealt sooner.
    code: str = ""  # A code replaces the level, tables, dice and extras.
    extras: dict[str, bool | int | str] = {}  # These settings belong to this scenario alone.


class TableStart(Seating, kw_only=True):
    choices: TableChoices
    levels: dict[str, tuple[int, ...]]  # Each level is listed with its tables.
    has_tricky: bool
    switches: list[Switch]
    hero_counts: list[int]
    usual_heroes: list[int | None]  # There is one entry for each number of players.


class Teaching(msgspec.Struct):
    dice: list[int]  # These are the ids of dice that make an easy hit.


class TimesSquareView(BoardView, kw_only=True):
    game: TableView
    start: TableStart | None
    can_review: bool
    dealt: list[News]  # Until the first move, this tells of the Events that turned up in the set-up.
    teaching: Teaching | None  # This is set only in the first turn.


class StartTable(Request, tag="start"):
    effort = "slow"
    choices: TableChoices
    options: dict[str, bool]


class PlayTable(Request, tag="play"):
    move: TableMove


class Review(Request, tag="review"):
    """A request that asks whether there was a better turn than the last one played."""

    effort = "slow"


class TableFrame(msgspec.Struct):
    step: int
    game: TableView
    feedback: Feedback | None


class ReplayTable(Query, tag="replay"):
    answer = TableFrame
    step: int


class TablePlot(msgspec.Struct):
    svg: str
    title: str
    counts: list[int]


class PlotTable(Query, tag="plot"):
    effort = "drawing"
    answer = TablePlot
    dark: bool


TableRequest = StartTable | PlayTable | Review | ReplayTable | PlotTable
