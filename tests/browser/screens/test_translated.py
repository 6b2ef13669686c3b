"""A browser that translates a page changes its text nodes behind Preact's back."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.home import tile
from tests.browser.pupil import answer, button, give_name, status
from tests.games.helpers import DECK

# Each "translates" into capitals, and passes over what is in capitals already.
TRANSLATORS = {
    "replaces": "node.replaceWith(font(font(words)))",
    "wraps": "const wrapper = font(); node.replaceWith(wrapper); wrapper.append(node); node.data = words",
    "rewrites": "node.data = words",
}
_TRANSLATE = """root => {
    const font = (...content) => {
        const element = document.createElement("font");
        element.append(...content);
        return element;
    };
    const nodes = [], walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
        if (!node.data.trim() || node.parentElement.closest("font, style, svg")) continue;
        const words = node.data.toUpperCase();
        %s;
    }
}"""


def press(name):
    return lambda root: button(root, re.compile(f"^{name}", re.IGNORECASE)).first.click()


def say(text):
    return lambda root: answer(root, text)


PLAYS = {
    "board": (
        f"board = tsq.Invasion(seed=1, deck={DECK}); board.game.roll([8, 2, 2, 6]); board",
        [say("8x6=54"), say("8+6"), press("Hint"), press("Undo"), say("2+"), press("End turn")],
    ),
    "puzzles": (
        'tsq.Puzzles(["7 x 8", "6 x ? = 42"])',
        [say("54"), say("56"), press("Next"), say("6"), say("7")],
    ),
}


def texts_while_playing(book, moves, translator=None):
    root, texts = book.run_all(), []
    for move in moves:
        if translator:
            root.evaluate(_TRANSLATE % translator)
        move(root)
        book.settle()
        without_the_clock = re.sub(r"\d:\d\d", "", root.text_content())
        texts.append((status(root).text_content().upper(), without_the_clock.upper()))
    return texts


@pytest.mark.parametrize("widget", PLAYS)
def test_a_translated_widget_says_what_an_untranslated_one_does(notebook, widget):
    cell, moves = PLAYS[widget]
    plain = texts_while_playing(notebook(cell), moves)
    assert plain[1][0].startswith(("HIT!", "YES!"))
    for name, translator in TRANSLATORS.items():
        assert texts_while_playing(notebook(cell), moves, translator) == plain, name


def test_a_translated_lesson_shows_the_words_of_the_tab_that_is_open(visit):
    menu = visit("pupils-page").widget()
    give_name(menu)
    tile(menu, "Lesson 0").click()
    for tab, words in [("The idea", "wandered"), ("Watch", "Press Next"), ("Guess", "Guess first")]:
        menu.evaluate(_TRANSLATE % TRANSLATORS["replaces"])
        press(tab)(menu)
        expect(menu.locator(".prose")).to_contain_text(words)
