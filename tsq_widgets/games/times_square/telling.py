"""Puts what a move led to into words."""

from tsq_widgets.games.core.views import News
from tsq_widgets.games.times_square.table.card_texts import CARD_TEXTS, name_of
from tsq_widgets.games.times_square.table.position import Happening
from tsq_widgets.language.sentences import counting, wording

_NEWS = {
    # Translators: {card} is an Event's name, such as Fog, and {does} is a whole sentence.
    "event": wording("{card}! {does}"),
    # Translators: {card} is an Event's name, such as Fog.
    "fizzled": wording("{card}! But nothing happens this time."),
    # Translators: These are the bare names of a Hero (Baker) and an Item (Spanner). They cannot change.
    "found": wording("The {hero} found the {card}!"),
    # Translators: {card} is an Item's bare name, such as Spanner. It cannot change for case or gender.
    "dropped": wording("No Hero has room for the {card}."),
    # Translators: {card} is a Hero's bare name, such as Baker. Outnumbered is also the game's name.
    "fled": wording("The {card} is Outnumbered, and runs away!"),
    # Translators: A Hero (Baker) runs off with an Item (Spanner). Both are bare names, which cannot change.
    "carried-off": wording("The {card} goes with the {hero}."),
    "free-reveal": wording("No Zombie is showing, so a card turns over for free."),
    # Translators: {card} is a Hero's bare name, such as Baker. It cannot change for case or gender.
    "saved": wording("The {card} is human again!"),
    # Translators: {card} is an Item's bare name, such as Spanner. It cannot change for case or gender.
    "freed": wording("The {card} is yours to use."),
    # Translators: {card} is a Hero's bare name, such as Baker. It cannot change for case or gender.
    "relapsed": wording("No hit, so the {card} is a Zombie again!"),
    "came.0": wording("No new Zombies!"),
    # Saves tell one Zombie from several, but the count chooses the words.
    **dict.fromkeys(
        ("came.1", "came.2"), counting("One more Zombie shuffles in.", "{count} more Zombies shuffle in.")
    ),
}


def news(happening: Happening) -> News:
    """A save may hold a happening that this version does not know. Nothing is said of it."""
    name, number = happening.card or "", happening.number or 0
    card = CARD_TEXTS.get(name)
    tell = card.did if card and happening.what == "did" else _NEWS.get(happening.what)
    names = {"card": name_of(name), "hero": name_of(happening.hero or ""), "does": card.does if card else ""}
    return News(tell(number=number, count=number, **names) if tell else "", happening.card)
