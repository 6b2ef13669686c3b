"""The moves of Zombies!!! Jr."""

from tsq_widgets.games.core.moves import Move
from tsq_widgets.games.zombies_jr.table.card_texts import name_of
from tsq_widgets.games.zombies_jr.table.town import Square
from tsq_widgets.language.sentences import say, wording

# A blank has the name of one of the move's fields.
_DESCRIPTIONS = {
    # Translators: {square} is a pair of coordinates, and {turns} counts quarter turns.
    "lay": wording("Lay the tile at {square}, turned {turns} × 90°"),
    # Translators: "It" is a token or a Zombie, and {square} is a pair of coordinates.
    "put": wording("Put it on {square}"),
    "auto": wording("Let the game do it"),
    "roll": wording("Roll the die"),
    # Translators: {square} is a pair of coordinates.
    "walk": wording("Walk to {square}"),
    # Translators: This move ends a walk, or another task, early.
    "stop": wording("Stop"),
    "pow": wording("Spend POWs"),
    "brain": wording("Spend a Brain"),
    "maths": wording("Try a maths fight"),
    # Translators: {text} is a sum.
    "attack": wording("Attack with {text}"),
    # Translators: Both blanks are pairs of coordinates.
    "move_zombie": wording("Move the Zombie from {square} to {to}"),
    # Translators: The player chooses to play no card.
    "pass": wording("Pass"),
    # Translators: Nobody plays a card, and the game goes on.
    "continue": wording("Continue"),
}


class _Move(Move, frozen=True):
    def __str__(self) -> str:
        return _DESCRIPTIONS[self.kind](**{name: getattr(self, name) for name in self.__struct_fields__})


class Lay(_Move, frozen=True, tag="lay"):
    square: Square  # The tile's middle goes on this square.
    turns: int = 0  # These are quarter turns clockwise.


class Put(_Move, frozen=True, tag="put"):
    """A move that puts down the next token or Zombie."""

    square: Square


class Auto(_Move, frozen=True, tag="auto"):
    """A move that lets the game finish a chore for the player."""


class RollDie(_Move, frozen=True, tag="roll"):
    face: int | None = None  # This is given if a real die was rolled.


class Walk(_Move, frozen=True, tag="walk"):
    square: Square


class Stop(_Move, frozen=True, tag="stop"):
    """A move that ends the current task early, such as a walk with steps left."""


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
    target: str | None = None  # This is given for a card that lets its player choose.

    def __str__(self) -> str:
        card = name_of(self.card)
        if self.target is None:
            # Translators: {card} is a card's bare name, such as Bad Luck. It cannot change for case.
            return say("{player} plays {card}", player=self.player, card=card)
        # Translators: {card} is a card's bare name, such as Bad Luck. {target} is a player's name.
        return say("{player} plays {card} on {target}", player=self.player, card=card, target=self.target)


class Pass(_Move, frozen=True, tag="pass"):
    """A move by which one player plays no card in answer. The others may still play one."""


class Continue(_Move, frozen=True, tag="continue"):
    """A move that ends everyone's chance to answer with a card."""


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
