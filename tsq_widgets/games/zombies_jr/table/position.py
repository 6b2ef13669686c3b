"""Describes everything on the table at one moment, and what is still to be done this turn."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec.structs import replace

from tsq_widgets.games.core.chance import Chance
from tsq_widgets.games.core.views import Outcome
from tsq_widgets.games.zombies_jr.table.town import START, Laid, Route, Square, Town, town_of

FIGURES = 50
START_BRAINS, START_POWS = 3, 2
UNSEEN = "?"

Count = Annotated[int, msgspec.Meta(ge=0, le=10**6)]
Few = Annotated[int, msgspec.Meta(ge=0, le=200)]
Piece = Literal["brain", "pow", "zombie"]
About = Literal["move", "fight", "zombies", "card", "turn"]
Decision = Literal[
    "tile", "stock", "card", "roll", "window", "walk", "date", "losing", "puzzle", "shamble", "puppy"
]
Kind = Literal[Decision, "meet", "draw", "resolve", "next"]


class Pawn(msgspec.Struct, frozen=True):
    name: str
    square: Square | None = START  # This is None once the pawn has escaped.
    brains: Few = START_BRAINS
    pows: Few = START_POWS
    hand: tuple[str, ...] = ()
    # These cards were played on the pawn, in this order, and have yet to take effect.
    waiting: tuple[str, ...] = ()
    has_played: bool = False  # The player has played a card this round.


class TurnStep(msgspec.Struct, frozen=True, omit_defaults=True):
    """One task of a turn. A card or a fight interrupts by putting its own task on top.

    A task of the kind "window" is a pause in which players may answer with a card.
    """

    kind: Kind
    seat: Count  # This player decides.
    pawn: Count  # The task is about this pawn.
    about: About | None = None  # This says what a roll or a window is for.
    roll: Few | None = None
    left: Few = 0  # This many steps or Zombies are left.
    tile: str | None = None
    pieces: tuple[Piece, ...] = ()
    squares: tuple[Square, ...] = ()  # The pawn or the Zombies have stepped to these already.
    passed: tuple[Count, ...] = ()
    tried: bool = False  # A maths fight has been tried.
    dice: Annotated[tuple[Annotated[int, msgspec.Meta(ge=1, le=12)], ...], msgspec.Meta(max_length=4)] = ()
    strength: Few = 0


class Played(msgspec.Struct, frozen=True):
    """A card that has been played, and may yet be cancelled."""

    card: str
    seat: Count
    target: Count


class Happening(msgspec.Struct, frozen=True, omit_defaults=True):
    what: str
    seat: Count = 0
    other: Count = 0
    name: str | None = None  # This names a card or a tile.
    number: int | None = None
    route: Route = ()


class Position(msgspec.Struct, frozen=True):
    pawns: tuple[Pawn, ...]
    tiles: tuple[Laid, ...]
    stack: tuple[str, ...]
    deck: tuple[str, ...]
    tasks: tuple[TurnStep, ...] = ()  # The last of these is the current task.
    zombies: tuple[Square, ...] = ()
    brains: tuple[Square, ...] = ()
    pows: tuple[Square, ...] = ()
    set_aside: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()
    played: tuple[Played, ...] = ()
    turn: Count = 0
    seat: Count = 0  # It is this player's turn.
    draws: Count = 0  # This counts the turn's random draws, apart from its two usual rolls.
    outcome: Outcome | None = None
    winners: tuple[Count, ...] = ()
    happenings: tuple[Happening, ...] = ()

    def but(self, **changes: Any) -> "Position":
        return replace(self, **changes)

    @property
    def town(self) -> Town:
        return town_of(self.tiles)

    @property
    def task(self) -> TurnStep:
        return self.tasks[-1]

    @property
    def in_town(self) -> dict[int, Square]:
        """The square of each pawn that has not escaped, by seat, clockwise from the one whose turn it is."""
        seats = ((self.seat + step) % len(self.pawns) for step in range(len(self.pawns)))
        return {seat: square for seat in seats if (square := self.pawns[seat].square)}

    @property
    def supply(self) -> int:
        return FIGURES - len(self.zombies)

    def done(self) -> "Position":
        return self.but(tasks=self.tasks[:-1])

    def doing(self, *tasks: TurnStep) -> "Position":
        """Returns the position with these tasks to be done in order, before the current one."""
        return self.but(tasks=(*self.tasks, *reversed(tasks)))

    def with_task(self, **changes: Any) -> "Position":
        return self.but(tasks=(*self.tasks[:-1], replace(self.task, **changes)))

    def with_pawn(self, seat: int, **changes: Any) -> "Position":
        return self.but(
            pawns=(*self.pawns[:seat], replace(self.pawns[seat], **changes), *self.pawns[seat + 1 :])
        )

    def adding(self, piece: Piece, square: Square) -> "Position":
        return self.but(**{f"{piece}s": tuple(sorted([*getattr(self, f"{piece}s"), square]))})

    def removing(self, piece: Piece, square: Square) -> "Position":
        return self.but(**{f"{piece}s": without(getattr(self, f"{piece}s"), square)})

    def discarding(self, *cards: str) -> "Position":
        return self.but(discards=(*self.discards, *cards))

    def using(self, seat: int, card: str) -> "Position":
        """Returns the position with a card that waited on this pawn discarded."""
        return self.with_pawn(seat, waiting=without(self.pawns[seat].waiting, card)).discarding(card)

    def telling(self, what: str, seat: int = 0, **facts: Any) -> "Position":
        return self.but(happenings=(*self.happenings, Happening(what, seat, **facts)))

    def drawing(self, seed: int) -> tuple["Position", Chance]:
        return self.but(draws=self.draws + 1), Chance(seed, f"draw {self.draws}", self.turn)

    def seen_by(self, seat: int | None, hidden_hands: bool) -> "Position":
        """Returns the position with all that this player may not know blanked out, for views and bots."""
        pawns = tuple(
            replace(pawn, hand=(UNSEEN,) * len(pawn.hand)) if hidden_hands and at != seat else pawn
            for at, pawn in enumerate(self.pawns)
        )
        return self.but(pawns=pawns, stack=(UNSEEN,) * len(self.stack), deck=(UNSEEN,) * len(self.deck))


def without(things: tuple[Any, ...], one: object) -> tuple[Any, ...]:
    at = things.index(one)
    return things[:at] + things[at + 1 :]
