"""A board asks for no product that could be copied, and a hit takes few taps."""

import re

from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.pupil import answer, box, button, dice, roll, status, tap, zombie

CELL = """
board = tsq.Invasion(deck=[45, 108, 12, 4])
board.on_attempt((attempts := []).append)
board.game.roll([9, 5, 12, 3])
board"""


def test_a_hit_with_two_dice_takes_at_most_six_taps(notebook):
    root = notebook(CELL, has_touch=True).run_all()
    root.evaluate("root => { root.taps = 0; root.addEventListener('pointerdown', () => root.taps++) }")
    for strength, taps in [
        (45, ("Die 9", "Times", "Die 5", "4", "5", "OK")),
        (108, ("Die 9", "Times", "Die 12", "1", "0", "8")),
        (4, ("Die 12", "Divide", "Die 3", "4", "OK")),
        (108, (re.compile("^Zombie 108"), "Die 9", "Times", "Die 12", "Attack")),
    ]:
        root.evaluate("root => { root.taps = 0 }")
        tap(root, *taps)
        expect(status(root)).to_contain_text(f"You made {strength}")
        assert root.evaluate("root => root.taps") <= 6
        tap(root, "Undo")
        expect(zombie(root, strength)).to_be_visible()


def test_no_product_is_on_show_while_it_is_asked_for(notebook):
    root = (book := notebook(CELL, has_touch=True)).run_all()
    expect(button(root, "Zombie 45, 5 × ?")).to_be_visible()
    tap(root, re.compile("^Zombie 45"), "Show me its whole Wheel")
    expect(button(root, "Zombie 45, 5 × 9")).to_be_visible()
    tap(root, re.compile("^Zombie 12"), "Die 9", "Times", "Die 5")
    expect(status(root)).to_contain_text("What is 9 × 5?")
    assert "45" not in root.inner_text() + root.aria_snapshot()
    expect(zombie(root, 12)).to_be_visible()
    assert faults(root) == []
    # The pupil has aimed elsewhere, so 45 is only a step.
    tap(root, "4", "5", "OK", "Take apart", re.compile("^Zombie 45"), "Die 9", "Times", "Die 5", "Attack")
    expect(zombie(root, 45)).to_have_count(0)
    assert book.run("print([each.verdict.text for each in attempts])") == "['9 × 5']"


def test_a_die_that_is_tapped_after_a_typed_miss_starts_a_new_answer(notebook):
    root = notebook(CELL, has_touch=True).run_all()
    answer(root, "9+5")
    expect(status(root)).to_contain_text("14")
    tap(root, "Minus", "Die 3")
    expect(box(root)).to_have_value("9+5−3")
    tap(root, "Attack")
    expect(status(root)).to_contain_text("11")
    tap(root, "Die 12")
    expect(box(root)).to_have_value("")
    tap(root, "Attack")
    expect(zombie(root, 12)).to_have_count(0)


def test_table_dice_show_their_faces_before_the_roll(notebook):
    root = notebook("tsq.Invasion(level='tables', tables=[7], seed=1)").run_all()
    expect(root.get_by_role("img", name="One pink die has 7")).to_be_visible()
    shown = root.get_by_role("img", name="The other has").get_attribute("aria-label")
    assert faults(root) == []
    roll(root)
    table, times, *_ = dice(root)
    assert table == 7
    assert str(times) in re.findall(r"\d+", shown)
