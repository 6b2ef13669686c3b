"""The moves of Times Square."""

from tsq_widgets.games.core.moves import Move
from tsq_widgets.games.times_square.words import name_of, say
from tsq_widgets.maths.words import listed


class Roll(Move, frozen=True, tag="roll"):
    faces: tuple[int, ...] | None = None  # These are given if real dice were rolled.

    def __str__(self) -> str:
        return say("move.roll.real", faces=listed(self.faces)) if self.faces else say("move.roll")


class Attack(Move, frozen=True, tag="attack"):
    text: str
    target: int | None = None
    card: int | None = None

    def __str__(self) -> str:
        key = "move.attack" if self.target is None else "move.attack.target"
        return say(key, text=self.text, target=self.target)


class Use(Move, frozen=True, kw_only=True):
    """A move that uses an Item or an ability, and says what it is used on."""

    dice: tuple[int, ...] = ()  # These are the ids of the dice.
    card: int | None = None
    to: int | None = None  # This is the new face or Strength.

    def _details(self) -> str:
        parts = {"dice": listed(self.dice) if self.dice else None, "card": self.card, "to": self.to}
        return "".join(say(f"move.use.{key}", **parts) for key, value in parts.items() if value is not None)


class UseItem(Use, frozen=True, tag="item"):
    item: str
    hero: str | None = None  # This is the Hero whom the Walkie Talkie calls.
    faces: tuple[int, ...] | None = None  # These are given if real dice were rolled again.

    def __str__(self) -> str:
        calling = say("move.item.hero", hero=name_of(self.hero)) if self.hero else ""
        return say("move.item", item=name_of(self.item)) + calling + self._details()


class UseAbility(Use, frozen=True, tag="ability"):
    hero: str

    def __str__(self) -> str:
        return say("move.ability", hero=name_of(self.hero)) + self._details()


class EndTurn(Move, frozen=True, tag="end_turn"):
    def __str__(self) -> str:
        return say("move.end_turn")


class Reveal(Move, frozen=True, tag="reveal"):
    place: int

    def __str__(self) -> str:
        return say("move.reveal", place=self.place)


class Choose(Move, frozen=True, tag="choose"):
    """A move that picks the Zombie that an Event falls on."""

    place: int

    def __str__(self) -> str:
        return say("move.choose", place=self.place)


TableMove = Roll | Attack | UseItem | UseAbility | EndTurn | Reveal | Choose
