"""A browser that last saw the release still has its games and its record."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.pupil import box, button, dice, strengths

STORAGE = Path(__file__).parents[2] / "data/release-0.1/browser-storage.json"


def test_both_kinds_of_game_and_a_record_carry_on(notebook):
    book = notebook("tsq.ProgressView()", "tsq.Invasion()", "town = tsq.ZombiesJr(); town")
    kept = json.loads(STORAGE.read_text(encoding="utf-8"))
    book.page.evaluate("kept => Object.assign(localStorage, kept)", kept)
    progress = book.run_all()
    button(progress, "Carry on as Otter").click()
    button(progress, "Hand in").click()
    expect(progress.get_by_role("textbox")).to_have_value(re.compile("^Otter: 2 hits"))

    button(board := book.widget(1), re.compile("^Carry on as Otter")).click()
    expect(box(board)).to_be_enabled()
    assert (strengths(board), dice(board)) == ([32, 30, 15, 12, 24, 10], [9, 4, 3, 4])
    expect(button(board, "Hint")).to_have_count(0)

    button(town := book.widget(2), re.compile("^Carry on as Otter")).click()
    expect(button(town, "Undo")).to_be_enabled()
    assert book.run("print(town.game.seed, town.game.players)") == "3 ('Otter', 'Blue')"
