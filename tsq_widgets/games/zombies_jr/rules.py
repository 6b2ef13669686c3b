"""Lists the rules in which the scenarios of Zombies!!! Jr. differ.

Each scenario supplies them in one class.
"""

import abc
from dataclasses import dataclass
from typing import ClassVar

from tsq_widgets.games.zombies_jr.table.card_texts import CARD_TEXTS
from tsq_widgets.games.zombies_jr.table.moves import MoveZombie, PlayCard, Stop
from tsq_widgets.games.zombies_jr.table.position import Played, Position
from tsq_widgets.games.zombies_jr.table.town import Route, Square

Step = tuple[Square, Square]  # A Zombie steps from the first square to the second.


@dataclass(frozen=True)
class TownRules(abc.ABC):
    """The rules of one scenario. Its fields hold what stays the same all game."""

    seed: int
    hidden_hands: bool
    maths_fights: bool
    level: str | None

    hand: ClassVar[int]  # Each player is dealt this many cards.
    puppy_zombies: ClassVar[int]
    zombies_hunt: ClassVar[bool] = False  # If this is true, each Zombie takes one step towards a pawn.

    # Who wins

    @abc.abstractmethod
    def team_of(self, position: Position, seat: int) -> list[int]:
        """Returns the seats that must all escape for this one to win."""

    def is_idle(self, position: Position, card: str) -> bool:
        """Returns whether playing the card now would change nothing.

        Where a card must be played, none is idle.
        """
        return False

    def team_shown(self, position: Position, seat: int) -> int | None:
        return None

    @abc.abstractmethod
    def out_of_brains(self, position: Position, seat: int) -> Position: ...

    # Cards

    def what_it_does(self, card: str) -> str:
        return CARD_TEXTS[card].does

    @abc.abstractmethod
    def draw_phase(self, position: Position, seat: int) -> Position: ...

    @abc.abstractmethod
    def may_answer(self, position: Position) -> list[int]:
        """Returns the seats that may answer with a card now, clockwise from the player whose turn it is."""

    @abc.abstractmethod
    def why_not_card(self, position: Position, seat: int, card: str) -> str | None:
        """Returns why this player cannot play a card from their hand now, or None if they can."""

    @abc.abstractmethod
    def card_targets(self, position: Position, seat: int, card: str) -> list[int]: ...

    @abc.abstractmethod
    def asks_for_target(self, card: str) -> bool: ...

    @abc.abstractmethod
    def card_effect(self, position: Position, played: Played) -> Position: ...

    @abc.abstractmethod
    def lapses(self, card: str) -> bool:
        """Returns whether a card is thrown away if it still waits on a player when their turn ends."""

    # Zombies

    @abc.abstractmethod
    def zombie_steps(self, position: Position) -> list[Step]:
        """Returns each single step that a Zombie may take now."""

    @abc.abstractmethod
    def zombie_routes(self, position: Position, zombie: Square) -> dict[Square, Route]: ...

    @abc.abstractmethod
    def why_not_step(self, position: Position, zombie: Square, square: Square) -> str: ...

    @abc.abstractmethod
    def why_not_stop(self, position: Position) -> str | None:
        """Returns why a player must finish the current task, or None if they may stop."""

    # How a careful bot plays it

    @abc.abstractmethod
    def card_merit(self, position: Position, seat: int, play: PlayCard) -> float:
        """Returns a score that is above 0 if the card is worth playing now."""

    @abc.abstractmethod
    def best_zombie_step(self, position: Position) -> MoveZombie | Stop: ...
