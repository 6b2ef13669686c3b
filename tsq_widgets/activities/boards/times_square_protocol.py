"""What passes between a browser and a Times Square board."""

import msgspec

from tsq_widgets.activities.boards.protocol import BoardView, Seating
from tsq_widgets.activities.core.feedback import Feedback
from tsq_widgets.activities.core.protocol import Query, Request
from tsq_widgets.games.core.levels import FIRST_LEVEL
from tsq_widgets.games.times_square.table.game_settings import DEFAULT_SIDES
from tsq_widgets.games.times_square.table.moves import TableMove
from tsq_widgets.games.times_square.view_types import Switch, TableView


class TableChoices(msgspec.Struct, forbid_unknown_fields=True):
    names: tuple[str, ...] = ("",)
    bot: bool = False
    level: str = FIRST_LEVEL
    tables: tuple[int, ...] | None = None  # None: the level's own
    sides: tuple[int, ...] = DEFAULT_SIDES
    minutes: float | None = None
    tricky: bool = False  # deal the pupil's missed facts sooner
    code: str = ""  # if given, it stands for the level, tables, sides and extras
    extras: dict[str, bool | int | str] = {}  # the settings of this scenario alone


class TableStart(Seating, kw_only=True):
    choices: TableChoices
    levels: dict[str, tuple[int, ...]]  # the tables of each
    has_tricky: bool
    switches: list[Switch]
    hero_counts: list[int]
    usual_heroes: list[int | None]  # for each number of players


class Teaching(msgspec.Struct):
    card: int | None  # an easy one to point at


class TimesSquareView(BoardView, kw_only=True):
    game: TableView
    start: TableStart | None
    can_review: bool
    teaching: Teaching | None  # in the first turn


class StartTable(Request, tag="start"):
    choices: TableChoices
    options: dict[str, bool]


class PlayTable(Request, tag="play"):
    move: TableMove


class Review(Request, tag="review"):
    """Was there a better turn than the last?"""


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
    answer = TablePlot
    dark: bool


TableRequest = StartTable | PlayTable | Review | ReplayTable | PlotTable
