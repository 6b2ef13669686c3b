"""The moves of Times Square."""

from tsq_widgets.games.core.moves import Move
from tsq_widgets.games.times_square.table.card_texts import name_of
from tsq_widgets.language.sentences import listed, say


class Roll(Move, frozen=True, tag="roll"):
    faces: tuple[int, ...] | None = None  # These are given if real dice were rolled.

    def __str__(self) -> str:
        # Translators: This describes a move. {faces} lists the numbers that real dice show.
        return say("Roll {faces}", faces=listed(self.faces)) if self.faces else say("Roll the dice")


class Attack(Move, frozen=True, tag="attack"):
    text: str
    target: int | None = None
    card: int | None = None

    def __str__(self) -> str:
        if self.target is None:
            # Translators: {text} is a sum.
            return say("Attack with {text}", text=self.text)
        # Translators: {target} is the Zombie's number, and {text} is a sum.
        return say("Attack Zombie {target} with {text}", target=self.target, text=self.text)


class Use(Move, frozen=True, kw_only=True):
    """A move that uses an Item or an ability, and says what it is used on."""

    dice: tuple[int, ...] = ()  # These are the ids of the dice.
    card: int | None = None
    to: int | None = None  # This is the new face or Strength.

    def _in_full(self, move: str) -> str:
        if self.dice:
            # Translators: {move} is a phrase such as "Use the Spanner". {dice} says which dice, by number.
            move = say("{move} on die {dice}", move=move, dice=listed(self.dice))
        if self.card is not None:
            # Translators: {move} is a phrase such as "Use the Shrink Ray". {card} is a card's number.
            move = say("{move} on card {card}", move=move, card=self.card)
        if self.to is not None:
            # Translators: {move} is a phrase such as "Use the Spanner on die 2". {to} is the new number.
            move = say("{move} to make {to}", move=move, to=self.to)
        return move


class UseItem(Use, frozen=True, tag="item"):
    item: str
    hero: str | None = None  # This is the Hero whom the Walkie Talkie calls.
    faces: tuple[int, ...] | None = None  # These are given if real dice were rolled again.

    def __str__(self) -> str:
        item = name_of(self.item)
        if self.hero:
            # Translators: These are the bare names of an Item and a Hero, which cannot change.
            return self._in_full(say("Use the {item} to call the {hero}", item=item, hero=name_of(self.hero)))
        # Translators: {item} is an Item's bare name, such as Spanner. It cannot change for case or gender.
        return self._in_full(say("Use the {item}", item=item))


class UseAbility(Use, frozen=True, tag="ability"):
    hero: str

    def __str__(self) -> str:
        # Translators: {hero} is a Hero's bare name, such as Baker. It cannot change for case or gender.
        return self._in_full(say("Ask the {hero} for help", hero=name_of(self.hero)))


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
