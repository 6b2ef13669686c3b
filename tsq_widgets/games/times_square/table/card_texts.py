"""Names each Item, Hero and Event, and says what it does."""

from typing import NamedTuple

from tsq_widgets.language.sentences import Wording, say, wording


class CardText(NamedTuple):
    name: str
    does: str
    did: Wording | None = None  # This is the news of it. It may have the blanks `number` and `hero`.


CARD_TEXTS = {
    "lucky_coin": CardText(
        # Translators: This is the name of an Item, a card that helps once.
        say("Lucky Coin"),
        say("Roll any of your dice again."),
        wording("The Lucky Coin rolled again!"),
    ),
    "spanner": CardText(
        # Translators: This is the name of an Item, a card that helps once.
        say("Spanner"),
        say("Move one die up or down by 1."),
        # Translators: {number} is what the die now shows.
        wording("The Spanner turned that die to {number}!"),
    ),
    "water_balloon": CardText(
        # Translators: This is the name of an Item, a card that helps once.
        say("Water Balloon"),
        say("Move a Zombie's number up or down by 1, 2 or 3."),
        # Translators: {number} is the Zombie's new number.
        wording("Splash! That Zombie is now {number}."),
    ),
    "shrink_ray": CardText(
        # Translators: This is the name of an Item, a card that helps once.
        say("Shrink Ray"),
        # Translators: The new number is a factor of the old one.
        say("Shrink a Zombie to a smaller number that goes into it exactly."),
        # Translators: {number} is the Zombie's new number.
        wording("Zap! That Zombie is now {number}."),
    ),
    "mirror": CardText(
        # Translators: This is the name of an Item, a card that helps once.
        say("Mirror"),
        say("Copy one die. The copy costs nothing if you leave it."),
        wording("The Mirror made a copy!"),
    ),
    "barricade": CardText(
        # Translators: This is the name of an Item, a card that helps once.
        say("Barricade"),
        say("Dice that you leave this turn bring no Zombies."),
        wording("The Barricade is up! No Zombies come this turn."),
    ),
    "walkie_talkie": CardText(
        # Translators: This is the name of an Item, a card that helps once.
        say("Walkie Talkie"),
        say("Call any Hero in this game, and use their ability."),
    ),
    "baker": CardText(
        # Translators: This is the name of a Hero, a character who helps once.
        say("Baker"),
        say("Double one die."),
        # Translators: The die is doubled, as dough rises. {number} is what it now shows.
        wording("The Baker made that die rise to {number}!"),
    ),
    "ninja": CardText(
        # Translators: This is the name of a Hero, a character who helps once.
        say("Ninja"),
        say("Halve an even die."),
        wording("Chop! The Ninja halved that die to {number}."),
    ),
    "pirate": CardText(
        # Translators: This is the name of a Hero, a character who helps once.
        say("Pirate"),
        say("Split one die into two that add up to it."),
        wording("The Pirate shared out that die. Now you have two!"),
    ),
    "builder": CardText(
        # Translators: This is the name of a Hero, a character who helps once.
        say("Builder"),
        say("Turn one die into a square number: 1, 4 or 9."),
        # Translators: {number} is what the die now shows: 1, 4 or 9.
        wording("The Builder built a {number}!"),
    ),
    "astronaut": CardText(
        # Translators: This is the name of a Hero, a character who helps once.
        say("Astronaut"),
        # Translators: A free die costs nothing if it is left unused.
        say("Get a free die that shows 1."),
        # Translators: This is a die that shows 1, and costs nothing if it is left unused.
        wording("The Astronaut brought you a free 1!"),
    ),
    "wizard": CardText(
        # Translators: This is the name of a Hero, a character who helps once.
        say("Wizard"),
        say("Round a Zombie above 10 to the nearest ten."),
        wording("Poof! The Wizard rounded that Zombie to {number}."),
    ),
    "parcel": CardText(
        # Translators: This is the name of an Event, a card that acts when it turns up.
        say("Parcel"),
        # Translators: A free die costs nothing if it is left unused.
        say("Your next roll has a free fifth die."),
    ),
    "banana_skin": CardText(
        # Translators: This is the name of an Event, a card that acts when it turns up.
        say("Banana Skin"),
        say("The weakest Zombie slips into the Graveyard."),
        # Translators: A Zombie is called by its number. Beaten Zombies go to the Graveyard.
        wording("Banana Skin! Zombie {number} slips into the Graveyard."),
    ),
    "lullaby": CardText(
        # Translators: This is the name of an Event, a card that acts when it turns up.
        say("Lullaby"),
        say("One Zombie in a back row turns face down."),
        wording("Lullaby! Zombie {number} falls asleep, face down."),
    ),
    "fog": CardText(
        # Translators: This is the name of an Event, a card that acts when it turns up.
        say("Fog"),
        # Translators: "Power up" is the button that squares a number.
        say("No × for one turn. Power up still works."),
    ),
    "pigeon": CardText(
        # Translators: This is the name of an Event, a card that acts when it turns up.
        say("Pigeon"),
        say("It takes the highest die of your next roll."),
        # Translators: {number} is what the lost die showed.
        wording("The Pigeon flies off with your {number}! It costs you nothing."),
    ),
    "alarm_clock": CardText(
        # Translators: This is the name of an Event, a card that acts when it turns up.
        say("Alarm Clock"),
        say("A card wakes up by the Hero with fewest Zombies."),
        # Translators: {hero} is a Hero's bare name, such as Baker. It cannot change for case or gender.
        wording("Alarm Clock! A card wakes up by the {hero}."),
    ),
}


def name_of(card: str) -> str:
    """A move that was made by hand may name a card that there is not. That name is left as it is."""
    return CARD_TEXTS[card].name if card in CARD_TEXTS else card
