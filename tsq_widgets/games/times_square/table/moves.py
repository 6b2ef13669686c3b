"""The moves of Times Square."""

from tsq_widgets.games.core.moves import Move
from tsq_widgets.games.times_square.words import name_of
from tsq_widgets.games.times_square.words import say as old_say
from tsq_widgets.language.sentences import listed, say


class Roll(Move, frozen=True, tag="roll"):
    faces: tuple[int, ...] | None = None  # These are given if real dice were rolled.

    def __str__(self) -> str:
        return say("Roll {faces}", faces=listed(self.faces)) if self.faces else say("Roll the dice")


class Attack(Move, frozen=True, tag="attack"):
    text: str
    target: int | None = None
    card: int | None = None

    def __str__(self) -> str:
        key = "move.attack" if self.target is None else "move.attack.target"
        return old_say(key, text=self.text, target=self.target)


class Use(Move, frozen=True, kw_only=True):
    """A move that uses an Item or an ability, and says what it is used on."""

    dice: tuple[int, ...] = ()  # These are the ids of the dice.
    card: int | None = None
    to: int | None = None  # This is the new face or Strength.

    def _details(self) -> str:
        parts = {"dice": listed(self.dice) if self.dice else None, "card": self.card, "to": self.to}
        return "".join(
            old_say(f"move.use.{key}", **parts) for key, value in parts.items() if value is not None
        )


class UseItem(Use, frozen=True, tag="item"):
    item: str
    hero: str | None = None  # This is the Hero whom the Walkie Talkie calls.
    faces: tuple[int, ...] | None = None  # These are given if real dice were rolled again.

    def __str__(self) -> str:
        calling = say(" to call the {hero}", hero=name_of(self.hero)) if self.hero else ""
        return say("Use the {item}", item=name_of(self.item)) + calling + self._details()


class UseAbility(Use, frozen=True, tag="ability"):
    hero: str

    def __str__(self) -> str:
        return say("Ask the {hero} for help", hero=name_of(self.hero)) + self._details()


class EndTurn(Move, frozen=True, tag="end_turn"):
    def __str__(self) -> str:
        return say("End the turn")


class Reveal(Move, frozen=True, tag="reveal"):
    place: int

    def __str__(self) -> str:
        return say("Turn over the card in place {place}", place=self.place)


class Choose(Move, frozen=True, tag="choose"):
    """A move that picks the Zombie that an Event falls on."""

    place: int

    def __str__(self) -> str:
        return say("Pick the Zombie in place {place}", place=self.place)


TableMove = Roll | Attack | UseItem | UseAbility | EndTurn | Reveal | Choose
