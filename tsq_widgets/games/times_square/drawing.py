"""Draws a table of Times Square for a notebook's cell. It is given only the players' view."""

from collections.abc import Sequence

from tsq_widgets.art import figures, pieces
from tsq_widgets.art.arranging import in_rows
from tsq_widgets.art.drawing import Drawing
from tsq_widgets.art.in_a_cell import image
from tsq_widgets.art.pieces import CARD_HEIGHT, CARD_WIDTH
from tsq_widgets.art.shapes import CREAM, NIGHT, WHITE, Box, DrawnPart, Group, Label, Shape, circle, fitted
from tsq_widgets.games.times_square.table import hero_rows
from tsq_widgets.games.times_square.view_types import HeroView, TableView
from tsq_widgets.language.sentences import Wording, joined, listed, plural, say, wording

_GAP = 6
_PLACE = Box(1, 1, CARD_WIDTH - 2, CARD_HEIGHT - 2, 8)
_CAPTIONS = {
    # Translators: This is under a Hero who must be rescued. {hero} is a bare name, such as Baker.
    "zombie": wording("Save {hero}"),
    # Translators: This is under a Hero who ran away. {hero} is a bare name, such as Baker.
    "fled": wording("{hero} fled"),
}


def images(view: TableView, *, wheels: bool) -> list[str]:
    """Returns the cards, with the dice below them."""
    cards = [_place(view, at, wheels=wheels) for at in range(len(view.places))]
    if view.layout == "sieges":
        rows = (
            [_hero(hero), *(cards[at] for at in hero_rows.around(n))] for n, hero in enumerate(view.heroes)
        )
        cards, across = [piece for row in rows for piece in row], hero_rows.AROUND + 1
    elif view.hero_places:
        captives = [cards[at] for at in view.hero_places]
        others = [card for at, card in enumerate(cards) if at not in view.hero_places]
        cards, across = [*map(_hero, view.heroes), *captives, *others], len(captives)
    else:
        across = 3
    layers = [in_rows(cards, _GAP, room=across * (CARD_WIDTH + _GAP))]
    if view.dice:
        layers.append(in_rows([pieces.loose_die(die.face, used=die.used) for die in view.dice], 2, room=400))
    strengths = [zombie.strength for zombie in view.places if zombie]
    unused = [die.face for die in view.dice if not die.used]
    told = [_named(wording("Zombies: {listed}."), strengths), _named(wording("Dice: {listed}."), unused)]
    return [
        image(in_rows(layers, 2 * _GAP, room=0), joined(filter(None, told)), 0.9 if across == 3 else 0.72)
    ]


def lines(view: TableView) -> list[str]:
    """Returns what is said below the table."""
    events = [*(view.events or ()), *([view.event] if view.event else ())]
    deck = plural("The deck has {count} card.", "The deck has {count} cards.", view.deck_size)
    items = [item.name for item in view.items if not item.spent and not item.covered]
    return [
        deck if view.deck_size else say("The deck is empty."),
        _named(wording("Items: {listed}."), items),
        _named(wording("Events: {listed}."), [event.name for event in events]),
    ]


def _named(sentence: Wording, things: Sequence[object]) -> str:
    return sentence(listed=listed(things)) if things else ""


def _place(view: TableView, at: int, *, wheels: bool) -> Drawing:
    parts: list[DrawnPart]
    if zombie := view.places[at]:
        parts = pieces.card(zombie.strength, zombie.wheel if wheels and not zombie.bond else None)
    elif at in (view.face_down or ()):
        parts = [Shape(_PLACE, NIGHT, 2, WHITE), Label(CARD_WIDTH / 2, 64, "?", 40, WHITE)]
    else:
        parts = [Shape(_PLACE, None, 2, WHITE, opacity=0.3, dash=7)]
    return Drawing(CARD_WIDTH, CARD_HEIGHT + 2, parts)


def _hero(hero: HeroView) -> Drawing:
    """Returns a Hero's portrait, which is faint if they have fled or are still a Zombie."""
    middle = CARD_WIDTH / 2
    caption = hero.name if hero.state == "human" else _CAPTIONS[hero.state](hero=hero.name)
    portrait: list[DrawnPart] = [Shape(circle(middle, 40, 38), CREAM), figures.hero(hero.id, middle, 38, 62)]
    parts: list[DrawnPart] = [
        Group(portrait, opacity=1 if hero.state == "human" else 0.4),
        fitted(middle, 98, caption, 17, WHITE, room=CARD_WIDTH),
    ]
    return Drawing(CARD_WIDTH, CARD_HEIGHT + 2, parts)
