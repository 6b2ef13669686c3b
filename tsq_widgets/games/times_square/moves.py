"""The moves of Times Square."""

from tsq_widgets.games.core.moves import Move
from tsq_widgets.games.times_square.words import WORDS, say
from tsq_widgets.maths.words import listed


class Roll(Move, frozen=True, tag="roll"):
    faces: tuple[int, ...] | None = None  # of real dice

    def __str__(self) -> str:
        return say("move.roll.real", faces=listed(self.faces)) if self.faces else say("move.roll")


class Attack(Move, frozen=True, tag="attack"):
    text: str
    target: int | None = None
    card: int | None = None

    def __str__(self) -> str:
        key = "move.attack" if self.target is None else "move.attack.target"
        return say(key, text=self.text, target=self.target)


class UseItem(Move, frozen=True, tag="item"):
    item: str
    dice: tuple[int, ...] = ()  # ids
    card: int | None = None
    to: int | None = None  # the new face or Strength
    faces: tuple[int, ...] | None = None  # of real dice rolled again

    def __str__(self) -> str:
        parts = {"dice": listed(self.dice) if self.dice else None, "card": self.card, "to": self.to}
        details = (say(f"move.item.{key}", **parts) for key, value in parts.items() if value is not None)
        return say("move.item", item=WORDS.get(self.item, self.item)) + "".join(details)


class EndTurn(Move, frozen=True, tag="end_turn"):
    def __str__(self) -> str:
        return say("move.end_turn")
