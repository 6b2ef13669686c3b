import itertools
from xml.etree import ElementTree

from tsq_widgets.art import figures, zombies
from tsq_widgets.games.core.levels import TABLES, strengths_in
from tsq_widgets.games.times_square.effects import ABILITIES, ITEMS
from tsq_widgets.games.times_square.events import EVENTS
from tsq_widgets.games.times_square.table.card_texts import CARD_TEXTS
from tsq_widgets.games.times_square.table.pieces import MAX_STRENGTH
from tsq_widgets.games.zombies_jr.cards import CARDS
from tsq_widgets.games.zombies_jr.table import tiles as zombies_jr_tiles
from tsq_widgets.games.zombies_jr.table.card_texts import CARD_TEXTS as TOWN_TEXTS


def test_no_two_strengths_share_a_zombie():
    assert len({repr(zombies.zombie(strength)) for strength in range(1, MAX_STRENGTH + 1)}) == MAX_STRENGTH


def test_zombies_of_the_deck_differ_in_three_parts():
    looks = [zombies.look(strength) for strength in strengths_in(tuple(TABLES))]
    assert min(sum(a[part] != b[part] for part in a) for a, b in itertools.combinations(looks, 2)) >= 3


def test_each_card_has_a_picture_a_name_and_a_sentence():
    assert {*ITEMS, *EVENTS} <= set(figures.load("cards"))
    assert set(ABILITIES) == set(figures.load("heroes")["heroes"])
    assert {*ITEMS, *EVENTS, *ABILITIES} == set(CARD_TEXTS)


def test_each_zombies_jr_card_and_place_has_a_picture_and_a_name():
    places = [name for name, tile in zombies_jr_tiles.TILES.items() if not tile.plain]
    assert {*CARDS, *places} <= set(figures.load("town"))
    assert set(CARDS) == set(TOWN_TEXTS)
    assert set(zombies_jr_tiles.TILES) == set(zombies_jr_tiles.TILE_NAMES)


def test_a_poster_keeps_its_words_as_text():
    poster = ElementTree.fromstring(zombies.poster("<b>A & B", "<i>", "</svg>").svg)
    assert "".join(poster.itertext()) == "<b>A & B<i></svg>"
