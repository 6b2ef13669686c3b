import re

from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.pupil import (
    answer,
    box,
    button,
    dice,
    end_turn,
    hit,
    play_to_the_end,
    roll,
    status,
    strengths,
    tap,
    throw,
    zombie,
)
from tests.games.helpers import DECK, holding

RULEBOOK = "board = tsq.Invasion(seed=1, deck=[80, 14, 18, 144, 36, 49], real_dice=True, players=3); board"
ROLLED = f"board = tsq.Invasion(seed=1, deck={DECK}); board.game.roll([8, 2, 2, 6]); board"


def test_a_whole_game_by_keyboard_alone(notebook):
    root = notebook("tsq.Invasion(seed=3, level='squares')", reduced_motion="no-preference").run_all()
    play_to_the_end(root)
    expect(root.get_by_role("alert")).to_have_text("You cleared Times Square!")
    expect(root).to_contain_text(re.compile(r"Time\d+:\d\d.*Minutes off for Items4Final time\d:\d\d"))
    expect(root.get_by_role("img", name="Star won").first).to_be_visible()
    expect(root).to_contain_text("Your best is a win in")
    expect(root.get_by_role("img", name=re.compile(r"Zombies left by turn: 9, .*, 0$"))).to_be_visible()
    assert faults(root) == []
    button(root, "Play again").click()
    expect(button(root, "Roll")).to_be_visible()
    assert len(strengths(root)) == 9


def test_the_rulebooks_examples_as_it_writes_them(notebook):
    root = notebook(RULEBOOK).run_all()
    throw(root, "8 2 2 6")
    hit(root, "(2+2+6)x8")
    expect(status(root)).to_contain_text("(2 + 2 + 6) × 8")
    expect(status(root).get_by_role("listitem")).to_have_text(["2 + 2 = 4", "4 + 6 = 10", "10 × 8 = 80"])
    button(root, "End turn").click()
    throw(root, "7, 2, 3, 6")
    hit(root, "7x2")
    expect(root).to_contain_text("2 dice left")
    hit(root, "3x6")
    button(root, "End turn").click()
    throw(root, "12 6 3 4")
    for text in ("12 x 12 = 144", "6 x 6 = 36", "4 + 3 = 7, 7 x 7 = 49"):
        hit(root, text)
    expect(button(root, "Play again")).to_be_visible()


def test_a_whole_game_by_tapping_alone(notebook):
    root = notebook(RULEBOOK, has_touch=True).run_all()
    tap(root, "8", "2", "2", "6", "Roll")
    zombie(root, 80).tap()
    tap(root, "Die 8", "Plus", "Die 6", "1", "5", "OK")
    expect(status(root)).to_contain_text("14")
    tap(root, "1", "4", "OK", "Take apart", "Die 2", "Plus")
    button(root, "Die 2").last.tap()
    tap(root, "4", "OK")
    tap(root, "Plus", "Die 6", "1", "0", "OK")
    tap(root, "Times", "Die 8", "Attack", "End turn")
    tap(root, "7", "2", "3", "6", "Roll", "Die 3", "Times", "Die 6", "1", "8", "Keep going")
    expect(button(root, "Number 18")).to_be_visible()
    tap(root, "Die 7", "Times", "Die 2", "1", "4", "OK")
    expect(zombie(root, 14)).to_have_count(0)
    tap(root, "Number 18", "Attack")
    expect(root).to_contain_text("Every die used!")
    tap(root, "End turn", "12", "6", "3", "4", "Roll")
    power_up = re.compile("^Power up")
    tap(root, "Die 12", power_up, "1", "4", "4")
    expect(zombie(root, 144)).to_have_count(0)
    tap(root, "Die 6", "Times", "Die 6", "3", "6", "OK")
    expect(zombie(root, 36)).to_have_count(0)
    tap(root, "Die 4", "Plus", "Die 3", "7", "OK", power_up, "4", "9", "OK")
    expect(button(root, "Play again")).to_be_visible()


def test_results_can_be_filled_in_and_a_root_must_be_whole(notebook):
    code = "board = tsq.Invasion(deck=[6, 7], fill_in=True); board.game.roll([9, 2, 5, 5]); board"
    root = notebook(code, has_touch=True).run_all()
    power_down = re.compile("^Power down")
    tap(root, "Die 5", power_down)
    expect(status(root)).to_contain_text("5 is not a square number")
    tap(root, "Die 9", power_down)
    expect(button(root, "Number 3")).to_be_visible()
    tap(root, "Times", "Die 2")
    expect(button(root, "Number 6")).to_be_visible()
    tap(root, "Attack")
    expect(zombie(root, 6)).to_have_count(0)


def test_dice_light_up_trouble_is_marked_and_the_cost_is_shown(notebook):
    root = (book := notebook(ROLLED)).run_all()
    box(root).fill("(8+6)x")
    expect(root.get_by_role("button", pressed=True)).to_have_count(2)
    expect(button(root, "Die 8")).to_have_attribute("aria-pressed", "true")
    answer(root, "8 x 10")
    expect(status(root).locator("mark")).to_have_text("10")
    expect(box(root)).to_have_value("8 x 10")
    assert faults(root) == []
    hit(root, "8+6")
    expect(root).to_contain_text("2 dice left: 1 more Zombie")
    button(root, "Undo").dblclick()
    expect(zombie(root, 14)).to_be_visible()
    book.settle()
    assert dice(root) == [8, 2, 2, 6]


def test_a_turn_by_keyboard_alone(notebook):
    book = notebook("tsq.Invasion(deck=[80, 14], real_dice=True)")
    root, keys = book.run_all(), book.page.keyboard
    root.focus()
    keys.type("8 2 2 6\n")
    expect(box(root)).to_be_focused()
    keys.type("(2+2+6)x8\n")
    expect(button(root, "End turn")).to_be_focused()
    keys.press("Enter")
    expect(root.get_by_role("textbox", name="Your dice")).to_be_focused()


def test_the_start_screen_and_a_bot(notebook):
    book = notebook("board = tsq.Invasion(); board")
    root, name = book.run_all(), "<img src=x><b>Red"
    assert faults(root) == []
    root.get_by_role("textbox", name="Name of player 1").fill(name)
    button(root, "7 times table").click()
    expect(button(root, "Table dice")).to_have_attribute("aria-pressed", "true")
    button(root, "1 twelve-sided die").click()
    expect(status(root)).to_contain_text("easier with table dice")
    for choice in ("Robot plays too", re.compile("^Adding"), "No clock", "Start"):
        button(root, choice).click()
    expect(status(root)).to_contain_text(f"{name}, roll the dice!")
    assert root.locator("img").count() == 0
    roll(root)
    assert [button(root, sign).count() for sign in ("Plus", "Times", re.compile("^Power"))] == [1, 0, 0]
    end_turn(root)
    expect(status(root)).to_contain_text("Robot hits Zombie")
    expect(root).to_contain_text("Turn 3")
    button(root, "How to play").click()
    expect(root).to_contain_text("costs nothing")
    assert faults(root) == []


def test_every_item_by_tapping(notebook):
    first, second = (
        holding("spanner", "mirror", "lucky_coin", "barricade"),
        holding("water_balloon", "shrink_ray"),
    )
    book = notebook(
        *(ROLLED.replace("seed=1", f"seed={game.seed}") for game in (first, second)), has_touch=True
    )
    root = book.run_all()
    for taps, said in [
        (("Spanner", "Die 8", "Make it 9"), "turned that die to 9"),
        (("Mirror", "Die 9", "Use it"), "made a copy"),
        (("Lucky Coin", "Die 2", "Die 6", "Use it"), "rolled again"),
        (("Barricade", "Use it"), "Barricade is up"),
    ]:
        tap(root, *taps)
        expect(status(root)).to_contain_text(said)
        expect(button(root, taps[0])).to_be_disabled()
    assert dice(root)[::4] == [9, 9]
    root = book.widget(1)
    tap(root, "Water Balloon", re.compile("^Zombie 80"), "Make it 81")
    expect(zombie(root, 81)).to_be_visible()
    tap(root, "Shrink Ray", re.compile("^Zombie 81"), "Make it 9")
    expect(zombie(root, 9)).to_be_visible()


def test_a_board_on_a_home_page_keeps_its_files_and_code_behind_new_game(notebook):
    root = notebook(
        "board = tsq.Invasion(level='tables'); board._activity.on_a_home_page = True; board"
    ).run_all()
    roll(root)
    tools = ("Undo", "New game", "Game code", "Save", "Open")
    assert [name for name in tools if button(root, name).count()] == ["Undo", "New game"]
    button(root, "New game").click()
    expect(button(root, "Start")).to_be_visible()
    assert [name for name in tools if button(root, name).count()] == ["Game code", "Save", "Open"]
