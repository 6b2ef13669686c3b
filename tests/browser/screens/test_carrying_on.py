"""Signing in, reloading, carrying on and handing over, in a notebook and on the pupils' page."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

import tsq_widgets as tsq
from tests.browser.audit import faults
from tests.browser.home import INVASION, TOWN, go_home, tile
from tests.browser.pupil import (
    answer,
    box,
    button,
    choose,
    dice,
    end_turn,
    first_move,
    give_name,
    moving,
    roll,
    status,
    strengths,
)
from tests.browser.servers import until


def carry_on(root, name):
    return button(root, re.compile(f"^Carry on as {name}"))


def games(visitor):
    return [key for key in visitor.kept() if key.startswith("game/")]


def miss(board):
    moving(board, partial(answer, board, f"{dice(board)[0]} = 999"))


def type_name(root, name):
    button(root, "I'm someone else").click()
    root.get_by_role("textbox", name="Your nickname").fill(name)
    button(root, "Let's go").click()


def test_in_a_notebook_each_pupil_has_a_game_and_carrying_on_signs_in(notebook):
    cells = ("tsq.Lesson()", "tsq.Invasion(level='tables', hints=False)")
    book = notebook(*cells)
    give_name(top := book.run_all(), "Otter")
    roll(board := book.widget(1))
    miss(board)
    otters = (strengths(board), dice(board))
    book.wait_until_kept("= 999")
    book.wait_until_kept('"players":["Otter"]')

    button(top, "Not Otter?").click()
    type_name(top, "Wren")
    expect(board.locator(".title")).to_contain_text("Wren")
    roll(board)
    book.wait_until_kept('"players":["Wren"]')
    book.stop_kernel()

    top = book.open(cells[0], "tsq.Invasion()").run_all()
    board = book.widget(1)
    expect(carry_on(board, "")).to_have_count(2)
    expect(button(board, re.compile("^(Roll|Start)$"))).to_have_count(0)
    assert faults(board) == []
    carry_on(board, "Otter").click()
    expect(box(board)).to_be_enabled()
    assert ((strengths(board), dice(board)), button(board, "Hint").count()) == (otters, 0)
    expect(top).to_contain_text("Hello, Otter!")
    miss(board)
    assert book.run("print(len(tsq.Progress(tsq.Lesson().progress.path).attempts))") == "2"

    button(top, "Change my nickname").click()
    top.get_by_role("textbox", name="Your nickname").fill("Stoat")
    button(top, "OK").click()
    expect(board.locator(".title")).to_contain_text("Stoat")


def test_on_the_pupils_page_a_town_outlasts_a_reload_and_a_hand_over(visit):
    def open_the_town():
        tile(pupil.widget(), TOWN).click()
        return pupil.widget(1)

    pupil = visit("pupils-page")
    give_name(pupil.widget(), "Heron")
    first_move(open_the_town())
    pupil.wait_until_kept('"players":["Heron","Blue"]')

    pupil.page.reload()
    type_name(menu := pupil.widget(), "heron")
    expect(status(menu)).to_contain_text("Is this you?")
    assert faults(menu) == []
    button(menu, "No, I'm another heron").click()
    first_move(open_the_town())
    pupil.wait_until_kept('"players":["heron","Blue"]')
    go_home(menu)
    button(menu, "Not heron?").click()

    carry_on(menu, "Heron").click()
    expect(carry_on(town := open_the_town(), "")).to_have_text(re.compile("^Carry on as Heron, Blue"))
    carry_on(town, "Heron").click()
    expect(status(town)).to_contain_text("Welcome back")
    expect(button(town, "Undo")).to_be_enabled()


def test_a_game_that_is_turned_down_is_kept_until_the_new_one_has_a_move(visit):
    def open_the_board():
        pupil.page.reload()
        carry_on(pupil.widget(), "Vole").click()
        tile(pupil.widget(), INVASION).click()
        return pupil.widget(1)

    pupil = visit("pupils-page")
    give_name(pupil.widget(), "Vole")
    tile(pupil.widget(), INVASION).click()
    roll(pupil.widget(1))
    miss(pupil.widget(1))
    pupil.wait_until_kept("= 999")
    button(open_the_board(), "Start a new game").click()
    button(board := open_the_board(), "Start a new game").click()
    (old,) = games(pupil)
    roll(board)
    assert until(lambda: len(now := games(pupil)) == 1 and old not in now)

    elsewhere = visit("pupils-page")
    elsewhere.widget().get_by_role("textbox", name="Your nickname").fill("Vole")
    button(elsewhere.widget(), "Let's go").click()
    expect(status(elsewhere.widget())).to_contain_text("Is this you?")
    carry_on(elsewhere.widget(), "Vole").click()
    expect(button(elsewhere.widget(), "Not Vole?")).to_be_visible()


def in_notebook(book, name, cell="tsq.Invasion(level='tables')"):
    """Returns the cell's board, in a new kernel of the notebook with this name."""
    return book.open(f"import os; os.environ['JPY_SESSION_NAME'] = '{name}.ipynb'; {cell}").run_all()


def leave_a_game(book):
    """Leaves a game of two moves in the first notebook, and returns its Zombies."""
    roll(board := in_notebook(book, "first"))
    end_turn(board)
    book.wait_until_kept('"number":2')
    return strengths(board)


def test_save_downloads_the_game_on_offer_and_opening_it_twice_leaves_one_offer(notebook):
    zombies = leave_a_game(book := notebook())
    expect(carry_on(board := in_notebook(book, "first"), "")).to_be_visible()
    with book.page.expect_download() as download:
        button(board, "Save").click()
    assert len(tsq.load_game(download.value.path()).history) == 2
    for _ in range(2):
        before = book.kept()
        choose(book, button(board := in_notebook(book, "first"), "Open"), download.value.path())
        expect(button(board, "Undo")).to_be_enabled()
        assert until(lambda before=before: book.kept() != before)
    expect(carry_on(board := in_notebook(book, "first"), "")).to_have_count(1)
    carry_on(board, "").click()
    expect(status(board)).to_contain_text("Welcome back")
    assert strengths(board) == zombies


@pytest.mark.parametrize("cell", ["tsq.Invasion(level='tables')", "tsq.Invasion(level='squares')"])
def test_a_new_game_in_one_lesson_leaves_anothers_alone(notebook, cell):
    zombies = leave_a_game(book := notebook())
    button(board := in_notebook(book, "second", cell), "Start a new game").click()
    roll(board)
    book.wait_until_kept("declinedAt")
    expect(carry_on(in_notebook(book, "second", cell), "")).to_have_text(re.compile("1 move so far"))
    expect(carry_on(board := in_notebook(book, "first"), "")).to_have_count(2)
    button(board, re.compile("2 moves so far")).click()
    expect(status(board)).to_contain_text("Welcome back")
    assert strengths(board) == zombies


def test_a_browser_with_no_database_says_that_it_cannot_keep_the_game(notebook):
    book = notebook()
    book.page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    roll(board := in_notebook(book, "first"))
    expect(board).to_contain_text("This browser can't remember your game")


def test_a_second_tap_on_the_keypads_ok_does_not_end_the_turn(notebook):
    cell = "board = tsq.Invasion(deck=[12, 14], hints=False); board.game.roll([3, 4, 1, 1]); board"
    book = notebook(cell, has_touch=True)
    root = book.run_all()
    for name in ("Die 3", "Times", "Die 4", "1", "2"):
        button(root, name).first.tap()
    ok = button(root, "OK").bounding_box()
    book.hold_time()
    for _ in range(2):
        book.page.touchscreen.tap(ok["x"] + ok["width"] / 2, ok["y"] + ok["height"] / 2)
        expect(button(root, "End turn")).to_be_visible()
    assert book.run("print(board.game.turn)") == "1"
