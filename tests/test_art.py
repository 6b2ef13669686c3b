import itertools
from xml.etree import ElementTree

from tsq_widgets.art import shapes, zombies
from tsq_widgets.games.times_square.items import ITEMS
from tsq_widgets.games.times_square.pieces import MAX_STRENGTH, TABLES, strengths_in


def test_no_two_strengths_share_a_zombie():
    assert len({zombies.zombie(strength) for strength in range(1, MAX_STRENGTH + 1)}) == MAX_STRENGTH


def test_zombies_of_the_deck_differ_in_three_parts():
    looks = [zombies.look(strength) for strength in strengths_in(tuple(TABLES))]
    assert min(sum(a[part] != b[part] for part in a) for a, b in itertools.combinations(looks, 2)) >= 3


def test_each_item_has_a_picture():
    assert set(ITEMS) <= set(shapes.load("cards"))


def test_a_poster_keeps_its_words_as_text():
    poster = ElementTree.fromstring(zombies.poster("<b>A & B", "<i>", "</svg>"))
    assert "".join(poster.itertext()) == "<b>A & B<i></svg>"
