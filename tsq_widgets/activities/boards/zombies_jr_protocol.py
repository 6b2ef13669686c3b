"""Defines the requests and views that pass between a browser and a Zombies!!! Jr. board."""

import msgspec

from tsq_widgets.activities.boards.protocol import BoardView, Seating
from tsq_widgets.activities.core.feedback import Feedback
from tsq_widgets.activities.core.protocol import Query, Request
from tsq_widgets.games.times_square.view_types import DieView, ZombieCard
from tsq_widgets.games.zombies_jr.game import PawnTrack
from tsq_widgets.games.zombies_jr.table.moves import TownMove
from tsq_widgets.games.zombies_jr.view_types import TownView


class TownChoices(msgspec.Struct, forbid_unknown_fields=True):
    scenario: str
    names: tuple[str, ...] = ("", "")
    bots: tuple[int, ...] = (1,)  # Bots play these seats.
    hidden_hands: bool = False
    maths_fights: bool = False
    minutes: float | None = None
    code: str = ""


class TownScenario(msgspec.Struct):
    id: str
    name: str
    aim: str
    art: str
    player_counts: tuple[int, ...]
    in_pairs: bool


class TownStart(Seating, kw_only=True):
    choices: TownChoices
    scenarios: list[TownScenario]


class MathsFightView(msgspec.Struct):
    zombie: ZombieCard
    dice: list[DieView]
    operations: str
    powers: bool


class ZombiesJrView(BoardView, kw_only=True):
    game: TownView
    start: TownStart | None
    looking: str | None  # With hidden hands, this is the player who holds the device.
    fight: MathsFightView | None
    asked: bool  # Someone at this screen has a choice to make.
    moves_on_in: int | None  # The browser sends MoveOn after this many milliseconds.


class StartTown(Request, tag="start"):
    effort = "slow"
    choices: TownChoices
    options: dict[str, bool]


class PlayTown(Request, tag="play"):
    move: TownMove


class MoveOn(Request, tag="move_on"):
    """Says that there has been time to see what happened, so the board may do what needs no choice."""


class Look(Request, tag="look"):
    player: str | None


class TownFrame(msgspec.Struct):
    step: int
    game: TownView
    feedback: Feedback | None


class ReplayTown(Query, tag="replay"):
    answer = TownFrame
    step: int


class TownPlot(msgspec.Struct):
    svg: str
    journeys: list[PawnTrack]
    to_helipad: bool


class PlotTown(Query, tag="plot"):
    effort = "drawing"
    answer = TownPlot
    dark: bool


TownRequest = StartTown | PlayTown | MoveOn | Look | ReplayTown | PlotTown
