import json
import os
import re
from functools import partial

import pytest
from playwright.sync_api import expect

import tsq_widgets as tsq
from tests.browser.audit import faults
from tests.browser.keyboard import press
from tests.browser.pupil import answer, button, dice, moving, status, tap
from tests.browser.town import ADVISE, buttons

TABLE = "from tests.games.zombies_jr.helpers import table\n"
# A game has hundreds of moves, and a search by role is slow.
FIND = """(root, name) => [...root.querySelectorAll("button:enabled")]
    .find(each => (each.ariaLabel ?? each.textContent).startsWith(name))"""


ALL_BUT_THE_END = """with board.hold_sync():
    ahead = board.game.rewound(0)
    while not ahead.outcome:
        ahead.play(tsq.bot_move(ahead))
    for move, _ in ahead.history[:-25]:
        board.game.play(move)"""


def key_in(root, move):
    for each in buttons(move, lambda name: root.evaluate_handle(FIND, name).as_element()):
        press(each)


@pytest.mark.parametrize(
    ("scenario", "short_game", "ending"),
    [
        ("classic", 24, r"\w+ wins!"),
        ("team", 23, r"\w+ and \w+ win!"),
        ("cooperative", 23, "Everyone escaped!"),
    ],
)
def test_a_whole_game_by_keyboard_alone(notebook, scenario, short_game, ending):
    book = notebook(f"board = tsq.ZombiesJr({scenario!r}, seed={short_game}); board")
    root = book.run_all()
    assert faults(root) == []
    if scenario != "classic" and not os.environ.get("TSQ_WHOLE_GAMES"):
        book.run(ALL_BUT_THE_END)
    root.focus()
    handle = root.element_handle()
    while move := json.loads(book.run(ADVISE)):
        moving(handle, partial(key_in, handle, move))
    expect(root.get_by_role("heading")).to_have_text(re.compile(ending))
    expect(root.get_by_role("img", name=re.compile("steps from the Helipad by turn"))).to_be_visible()
    assert faults(root) == []
    assert root.bounding_box()["height"] < 520
    button(root, "Replay").click()
    button(root, "Next").click()
    expect(status(root)).to_contain_text("Red lays the")


def test_a_turn_by_touch_and_then_a_bots(notebook):
    seeded = "from tsq_widgets.games.core import chance; chance.secrets.randbelow = lambda most: 5\n"
    root = notebook(seeded + "tsq.ZombiesJr('cooperative')", has_touch=True).run_all()
    assert faults(root) == []
    root.page.clock.install()
    tap(root, re.compile("^Classic"), "Start")
    expect(status(root)).to_contain_text("Red, pick a place")
    while "Turn 1" in root.inner_text():
        root.page.clock.fast_forward(600)
        # Taps this quick would be one double tap, which the browser times by the real clock.
        if (keys := button(root, re.compile("^(Lay it|Continue|Stop here|Do it for me|Roll)$"))).count():
            moving(root, keys.last.click)
    expect(status(root)).to_contain_text("Blue lays the")


def test_by_keyboard_alone_with_a_route_shown_a_refusal_and_the_odds(notebook):
    code = "table(zombies=((2, 0),), settings={'maths_fights': True}, seed=2)"
    book = notebook(
        f"{TABLE}board = tsq.ZombiesJr(game={code}); board.game.play({{'kind': 'roll', 'face': 3}}); board"
    )
    root, keys = book.run_all(), book.page.keyboard
    town = root.locator(".town")
    town.click(position={"x": town.bounding_box()["width"] - 5, "y": 5})
    expect(status(root)).to_contain_text("8 steps away, and you have 3")
    width = town.bounding_box()["width"]
    button(root, "Zoom in").press("Enter")
    assert town.bounding_box()["width"] > width * 1.4

    button(root, "Square (−1, 0), 1 step").focus()
    for _ in range(2):
        keys.press("ArrowRight")
    expect(button(root, "Square (2, 0), Zombie, 2 steps")).to_be_focused()
    expect(root.locator(".route")).to_have_attribute("d", "M0 0L10 0L20 0")
    keys.press("Enter")
    expect(root.get_by_role("img", name="this fight: 1 in 216")).to_be_visible()
    expect(button(root, "Roll")).to_be_focused()
    book.run("board.game.play({'kind': 'roll', 'face': 2})")
    expect(root.get_by_role("img", name="next fight: 1 in 8")).to_be_visible()
    assert faults(root) == []
    button(root, "Try a maths fight").press("Enter")
    strength = int(root.get_by_role("img", name=re.compile("^Zombie")).locator(".strength").inner_text())
    answer(root, str(tsq.solve(dice(root), strength)))
    expect(status(root)).to_contain_text("goes to Time Out")
    expect(root.locator(".spot:focus")).to_have_count(1)


def test_hidden_hands_ask_for_the_device_to_be_passed(notebook):
    root = notebook("tsq.ZombiesJr(seed=1, hidden_hands=True)").run_all()
    cards = button(root, re.compile("'s card$"))
    expect(cards).to_have_count(0)
    button(root, "Pass to Red, then tap to look").click()
    expect(cards).to_have_count(3)
    button(root, "Hide my cards").click()
    expect(cards).to_have_count(0)


def test_with_hidden_hands_the_game_moves_on_unless_someone_speaks_up(notebook):
    game = "table(hands=[[], ['bad_luck']], settings={'hidden_hands': True})"
    book = notebook(f"{TABLE}tsq.ZombiesJr(game={game})")
    book.page.clock.install()
    root = book.run_all()
    button(root, "Roll").click()
    expect(button(root, "Wait! I have a card")).to_be_visible()
    expect(button(root, "Continue")).to_have_count(0)
    book.page.clock.run_for(3500)
    expect(status(root)).to_contain_text("Pick a square")
    button(root, "Undo").click()
    button(root, "Roll").click()
    button(root, "Wait! I have a card").click()
    expect(status(root)).to_contain_text("Tap your name")
    book.page.clock.run_for(9000)
    for name in (re.compile("^Blue,"), "Pass to Blue, then tap to look", "Bad Luck, Blue's card", "Play it"):
        button(root, name).click()
    expect(status(root)).to_contain_text("The die is rolled again")


FIGHT = "table(pawns=[{'square': (3, 0)}], zombies=((3, 0),), settings={'maths_fights': True}, seed=2)"
LOSING = f"{TABLE}board = tsq.ZombiesJr(game={FIGHT}); board.game.play({{'kind': 'roll', 'face': 1}}); board"


def test_a_maths_fight_never_asks_for_the_product_that_it_shows(notebook):
    book = notebook(LOSING)
    root = book.run_all()
    expect(button(root, re.compile("^Spend . POWs"))).to_have_count(0)
    button(root, "Try a maths fight").click()
    expect(root.locator(".duel")).to_be_visible()
    book.run("board.game.position = board.game.position.with_task(dice=(7, 5, 3, 2), strength=35)")
    button(root, "Hint").click()
    expect(root.locator(".duel")).to_have_accessible_name("Zombie 35, 5 × ?")
    for name in ("Die 7", "Times", "Die 3"):
        button(root, name).click()
    expect(status(root)).to_contain_text("What is 7 × 3?")
    for name in ("Cancel", "Times", "Die 5", "Attack"):
        button(root, name).click()
    expect(status(root)).to_contain_text("goes to Time Out")


@pytest.mark.parametrize("whole_page", [False, True])
def test_a_phone_shows_the_map_and_its_buttons_together(notebook, whole_page):
    book = notebook(LOSING, whole_page=whole_page, viewport={"width": 390, "height": 720})
    root = book.run_all()
    for each in (root.get_by_role("region", name="The town"), button(root, "Spend a Brain")):
        expect(each).to_be_in_viewport(ratio=1)
    assert root.get_by_role("region", name="The town").bounding_box()["height"] > 250


AT_A_TABLE = """from tests.live.test_table import after_a_roll
from tsq_widgets.widgets.base import Widget
game, stoat, mole = after_a_roll(["narf_gun"], ["toy_cars"])
Widget(stoat)"""


def test_at_a_table_only_the_pupil_with_a_card_that_fits_has_a_button(notebook):
    book = notebook(AT_A_TABLE, "Widget(mole)")
    book.run_all()
    stoat, mole = (book.page.locator(".board").nth(at) for at in range(2))
    expect(status(stoat)).to_contain_text("Waiting for everyone to decide")
    expect(button(stoat, "Continue")).to_have_count(0)
    expect(stoat).not_to_contain_text("Toy Cars")
    button(mole, "Continue").click()
    expect(status(stoat)).to_contain_text("you have 3 steps")
    expect(status(mole)).to_contain_text("Stoat has 3 steps to walk")
