"""Names each card, and says what it does and when it cannot be played."""

from typing import NamedTuple

from tsq_widgets.language.sentences import say


class CardText(NamedTuple):
    name: str
    does: str
    does_together: str | None = None  # This stands in for `does` in Cooperative.
    when: str | None = None  # This is said if it is not the card's moment.
    cannot: str | None = None  # This is said if there is nobody to play it on.


_WHEN_CALM = say("Play it between rolls, when nobody is fighting.")
# Translators: "It" is a card. A roll to move is the roll of the die that says how far a pawn walks.
_WHEN_MOVING = say("Play it just before or after a roll to move.")

CARD_TEXTS = {
    "bad_luck": CardText(
        # Translators: This is the name of a card.
        say("Bad Luck"),
        say("The die is rolled again, and the new roll stands."),
        does_together=say("That player's next roll is rolled again."),
        when=say("Play it just after a roll."),
    ),
    "barking_puppy": CardText(
        # Translators: This is the name of a card.
        say("Barking Puppy"),
        say("Put up to 3 Zombies anywhere in town."),
        does_together=say("Put 1 Zombie anywhere in town."),
        when=_WHEN_CALM,
        cannot=say("All 50 Zombies are in town already."),
    ),
    "big_wheel": CardText(
        # Translators: This is the name of a card. It is a child's tricycle.
        say("Big Wheel"),
        say("Double a roll to move."),
        does_together=say("Double that player's next roll to move."),
        when=_WHEN_MOVING,
    ),
    "game_box": CardText(
        # Translators: This is the name of a card. It is a made-up games console.
        say("Game Box 360"),
        say("The player does not move this turn."),
        does_together=say("That player misses their next move."),
        when=_WHEN_MOVING,
    ),
    "grandma_rules": CardText(
        # Translators: This is the name of a card. What Grandma says goes.
        say("Grandma Rules"),
        say("The player whose turn is ending takes another."),
        does_together=say("After their turn, that player takes another."),
        when=say("Play it at the end of a turn."),
    ),
    "magic_trick": CardText(
        # Translators: This is the name of a card.
        say("Magic Trick"),
        say("Cancel the card that was just played."),
        does_together=say("Cancel the next card that anyone plays."),
        when=say("Play it just after another card."),
    ),
    "narf_gun": CardText(
        # Translators: This is the name of a card. It is a toy that shoots foam darts.
        say("Narf Gun"),
        say("Add 2 to one roll in a fight."),
        does_together=say("Add 2 to that player's next roll in a fight."),
        when=say("Play it just before or after a roll in a fight."),
    ),
    "play_date": CardText(
        # Translators: This is the name of a card. Two children meet to play.
        say("Play Date"),
        say("Move another player's pawn up to 3 squares."),
        when=_WHEN_CALM,
        cannot=say("Nobody else is in town."),
    ),
    "play_dough": CardText(
        # Translators: This is the name of a card. It is modelling clay.
        say("Play Dough"),
        say("Everyone throws away their cards."),
        when=_WHEN_CALM,
    ),
    "playground_bully": CardText(
        # Translators: This is the name of a card.
        say("Playground Bully"),
        say("Take a card from another player, without looking."),
        when=_WHEN_CALM,
        cannot=say("Nobody else has a card to take."),
    ),
    "time_out": CardText(
        # Translators: This is the name of a card. A child must sit out for a while.
        say("Time Out"),
        say("A player misses their next turn."),
        cannot=say("Everyone has a Time Out already."),
    ),
    "toy_cars": CardText(
        # Translators: This is the name of a card.
        say("Toy Cars"),
        say("Halve a roll to move, rounding up."),
        does_together=say("Halve that player's next roll to move, rounding up."),
        when=_WHEN_MOVING,
    ),
}


def name_of(card: str) -> str:
    """A move that was made by hand may name a card that there is not. That name is left as it is."""
    return CARD_TEXTS[card].name if card in CARD_TEXTS else card
