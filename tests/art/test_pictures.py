import base64
import re
from typing import get_args
from xml.etree import ElementTree

import msgspec
import pytest
from pypdf import PdfReader

import tsq_widgets as tsq
from tsq_widgets import pictures
from tsq_widgets.questions.pictures.rows import AnyRow

# Saved notebooks, tasks and the ids of questions hold these forms.
STORED = {
    '{"kind":"zombies","strengths":[36,56],"hit":[36],"wheels":true}': pictures.zombies(36, 56, hit=[36]),
    '{"kind":"dice","faces":[3,11],"lit":[0],"used":[1]}': pictures.dice(3, 11, lit=[0], used=[1]),
    '{"kind":"line","text":"7 × 8"}': pictures.line("7 × 8"),
    '{"kind":"arrays","shapes":[[3,4]],"new_rows":1}': pictures.arrays((3, 4), new_rows=1),
    '{"kind":"tokens","brains":3,"pows":2}': pictures.tokens(3, 2),
    '{"kind":"hero","name":"ninja","revealed":2}': pictures.hero("ninja", 2),
    '{"kind":"rolls","rolls":[[[1],false],[[2],false],[[3],false],[[4],false],[[5],false],[[6],true]]}': (
        pictures.rolls(1, lambda face: face == 6)
    ),
    '{"kind":"town","pawns":[[0,0]],"zombies":[[1,0]],"route":[[0,0],[0,1]]}': pictures.town(
        (0, 0), zombies=[(1, 0)], route=[(0, 0), (0, 1)]
    ),
    '{"kind":"groups","count":3,"size":7}': pictures.groups(3, 7),
    '{"kind":"ten_frame","first":7,"second":5}': pictures.ten_frame(7, 5),
    '{"kind":"split_array","rows":9,"size":7,"start":10,"asked":null}': pictures.split_array(9, 7, start=10),
}
EXTREMES = [
    *(pictures.zombies(), pictures.zombies(1, 2, 143, 144), pictures.dice(99, 1, 2, 3, 4), pictures.line("")),
    *(
        pictures.line("W" * 100),
        pictures.line("   "),
        pictures.arrays(*[(30, 30)] * 6),
        pictures.tokens(0, 6),
    ),
    *(pictures.groups(12, 12), pictures.groups(1, 0), pictures.ten_frame(0), pictures.ten_frame(0, 20)),
    *(pictures.rolls(2), pictures.hero("astronaut", 6), pictures.town()),
]


def labels(svg):
    return ["".join(each.itertext()) for each in ElementTree.fromstring(svg).findall(".//{*}text")]


def test_every_kind_of_picture_is_stored_as_it_was_released():
    assert {type(each) for each in STORED.values()} == set(get_args(AnyRow))
    for stored, picture in STORED.items():
        assert msgspec.json.encode(picture).decode() == stored
        assert msgspec.json.decode(stored, type=AnyRow) == picture


@pytest.mark.parametrize("picture", [*STORED.values(), *EXTREMES], ids=lambda each: type(each).__name__)
def test_the_page_the_notebook_and_paper_show_the_same_labels(tmp_path, picture):
    on_the_page = labels(picture.shown().svg)
    (image,) = re.findall('base64,([^"]+)', pictures.show(picture)._repr_html_())
    assert labels(base64.b64decode(image)) == on_the_page

    tsq.worksheet(tmp_path / "a.pdf", questions=[tsq.Question("How many?", answer=3, picture=picture)])
    sheet, _ = PdfReader(tmp_path / "a.pdf").pages
    assert [each for each in on_the_page if each not in sheet.extract_text()] == []


def test_an_authors_words_stay_text_in_a_picture():
    words = '"><b onclick="x">&amp;'
    assert labels(pictures.line(words).shown().svg) == [words]
    assert "<b " not in pictures.show(pictures.line(words))._repr_html_()
    assert labels(pictures.line("a\0b").shown().svg) == ["a b"]


def test_a_screen_reader_hears_what_a_picture_shows():
    drawn = ElementTree.fromstring(pictures.zombies(56, 9, hit=[9]).shown().svg)
    names = [each.get("aria-label") for each in drawn.findall(".//*[@role='img']")]
    assert names == ["Zombie 56, 7 × 8", "Zombie 9, 1 × 9, 3 × 3. Hit!"]
    assert str(pictures.dice(3, 11, 5, used=[1])) == "Dice: 3, 5"
