"""The moves of Zombies!!! Jr."""

from tsq_widgets.games.core.moves import Move
from tsq_widgets.games.zombies_jr.table.town import Square
from tsq_widgets.games.zombies_jr.words import name_of, say


class _Move(Move, frozen=True):
    def __str__(self) -> str:
        return say(f"move.{self.kind}", **{name: getattr(self, name) for name in self.__struct_fields__})


class Lay(_Move, frozen=True, tag="lay"):
    square: Square  # for the tile's middle
    turns: int = 0  # quarter turns clockwise


class Put(_Move, frozen=True, tag="put"):
    """The next token or Zombie."""

    square: Square


class Auto(_Move, frozen=True, tag="auto"):
    """Let the game finish a chore."""


class RollDie(_Move, frozen=True, tag="roll"):
    face: int | None = None  # of a real die


class Walk(_Move, frozen=True, tag="walk"):
    square: Square


class Stop(_Move, frozen=True, tag="stop"):
    """Leave the rest unused."""


class SpendPows(_Move, frozen=True, tag="pow"):
    pass


class SpendBrain(_Move, frozen=True, tag="brain"):
    pass


class TryMaths(_Move, frozen=True, tag="maths"):
    pass


class MathsAttack(_Move, frozen=True, tag="attack"):
    text: str


class MoveZombie(_Move, frozen=True, tag="move_zombie"):
    square: Square
    to: Square


class PlayCard(_Move, frozen=True, tag="card"):
    player: str
    card: str
    target: str | None = None  # for a card that lets its player choose

    def __str__(self) -> str:
        key = "move.card" if self.target is None else "move.card.target"
        return say(key, player=self.player, card=name_of(self.card), target=self.target)


class Pass(_Move, frozen=True, tag="pass"):
    """The player to move has no answer, and the window stays open for the others."""


class Continue(_Move, frozen=True, tag="continue"):
    """Close the window for everyone."""


TownMove = (
    Lay
    | Put
    | Auto
    | RollDie
    | Walk
    | Stop
    | SpendPows
    | SpendBrain
    | TryMaths
    | MathsAttack
    | MoveZombie
    | PlayCard
    | Pass
    | Continue
)
