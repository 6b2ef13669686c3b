"""Defines what a player sees of Zombies!!! Jr. A field that is UNSET is left out."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from tsq_widgets.games.core.views import GameView
from tsq_widgets.games.zombies_jr.table.moves import PlayCard
from tsq_widgets.games.zombies_jr.table.position import About, Kind, Piece
from tsq_widgets.games.zombies_jr.table.town import Route, Square

FightMove = Literal["roll", "pow", "brain", "maths"]
Risk = tuple[str, str]  # A fraction's numerator and denominator are text, because they can be huge.


class TileView(Struct):
    id: str
    name: str
    middle: Square
    roads: str


class NextTile(Struct):
    id: str
    name: str
    roads: str
    zombies: int
    brains: int
    pows: int
    plain: bool


class PlacingView(Struct):
    square: Square
    turns: int
    roads: str


class CardView(Struct):
    id: str
    name: str
    does: str


class HeldCard(CardView):
    why_not: str | None
    plays: list[PlayCard]


class PawnView(Struct, kw_only=True):
    name: str
    square: Square | None
    brains: int
    pows: int
    team: int | None
    steps_to_go: int | None
    cards: int
    hand: list[HeldCard] | None  # This is None if the hand is hidden.
    waiting: list[CardView]


class Trail(Struct):
    """Where a pawn went in the last move. A trail with no seat is a Zombie's."""

    seat: int | None
    route: Route


class FightChoice(Struct):
    kind: FightMove
    text: str
    why_not: str | None
    now: Risk | None
    next: Risk | None


class DecisionView(Struct, kw_only=True):
    kind: Kind
    about: About | None
    seat: int
    pawn: int
    text: str
    doing: str  # This is said in place of the text to those who only watch.
    roll: int | None
    left: int
    can_stop: bool
    can_auto: bool
    tile: NextTile | UnsetType = UNSET
    placings: list[PlacingView] | UnsetType = UNSET
    piece: Piece | UnsetType = UNSET
    spots: list[Square] | UnsetType = UNSET
    routes: list[Route] | UnsetType = UNSET
    shambles: list[tuple[Square, list[Square]]] | UnsetType = UNSET
    dice: tuple[int, ...] | UnsetType = UNSET
    strength: int | UnsetType = UNSET
    odds: list[FightChoice] | UnsetType = UNSET


class TownGuide(Struct, kw_only=True):
    """The sentences that explain one scenario to its players."""

    goal: str
    lay: str
    walk: str
    fight: str
    tokens: str
    cards: str
    risk: str


class TownView(GameView, kw_only=True):
    seat: int
    hidden_hands: bool
    maths_fights: bool
    guide: TownGuide
    tiles: list[TileView]
    tiles_left: int
    zombies: tuple[Square, ...]
    brains: tuple[Square, ...]
    pows: tuple[Square, ...]
    deck_size: int
    discards: tuple[str, ...]
    pawns: list[PawnView]
    trails: list[Trail]
    decision: DecisionView | None
