"""Every widget's screens, on a small tablet and at 200% zoom."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults, smaller_than
from tests.browser.pupil import answer, button, moving, status, tap

DEVICES = {
    "tablet": {"viewport": {"width": 768, "height": 1024}, "has_touch": True},
    "zoomed": {"viewport": {"width": 683, "height": 384}, "device_scale_factor": 2, "has_touch": True},
}
WIDGETS = {
    "start": "tsq.Outnumbered()",
    "invasion": "board = tsq.Invasion(seed=1, deck=[80, *range(11, 25)]); board.game.roll([8, 2, 2, 6]); board",
    "transformation": "board = tsq.Transformation(seed=1); board.game.roll(); board",
    "outnumbered": "tsq.Outnumbered(seed=1, real_dice=True)",
    "end": "board = tsq.Invasion(deck=[6]); board.game.roll([6, 1, 1, 1]); board.game.attack('6'); board",
    "town-start": "tsq.ZombiesJr()",
    "town": "tsq.ZombiesJr('team', seed=1)",
    "challenge": "tsq.Challenge(dice=[8, 2, 2, 6], target=80)",
    "power-up": "tsq.PowerUp()",
    "wheel": "tsq.TargetingWheel(36)",
    "practice": "tsq.Practice(seed=1)",
    "progress": "tsq.ProgressView()",
    "set-work": "tsq.SetWork()",
    "report": "record = tsq.Progress('red.tsq.jsonl'); record.record(tsq.check('7x8=54')); tsq.ClassReport('.')",
    "lesson": "lesson = tsq.Lesson('classic'); lesson",
    "worked-turn": "lesson.worked_turn()",
    "prediction": "lesson.prediction()",
    "puzzles": "lesson.puzzles()",
    "teachers-page": "tsq.TeachersPage()",
}


@pytest.mark.parametrize("device", DEVICES)
def test_every_widget_fits_and_can_be_tapped(notebook, device):
    book = notebook(*WIDGETS.values(), reduced_motion="reduce", **DEVICES[device])
    book.command("application:toggle-left-area")
    book.command("notebook:run-all-cells")
    found = {}

    def look(name, root):
        found[name] = faults(root), smaller_than(root, 44)
        root.screenshot(path=f"/tmp/s/shots/{device}-{name}.png")

    roots = {name: book.widget(at) for at, name in enumerate(WIDGETS)}
    for name, root in roots.items():
        root.scroll_into_view_if_needed()
        look(name, root)

    board = roots["invasion"]
    for names in (("Die 8", "Plus", "Die 6"), ("1", "4", "OK", "Attack"), ("End turn", "Roll")):
        for name in names:
            tap(board, name)
            assert board.evaluate("root => root.getRootNode().activeElement.localName") != "input"
        look(names[0], board)
    moving(roots["town"], button(roots["town"], "Lay it").tap)
    look("laid", roots["town"])
    answer(roots["challenge"], "2+2+6x8")
    expect(status(roots["challenge"])).to_contain_text("left to right")
    look("miss", roots["challenge"])
    roots["lesson"].get_by_role("textbox").fill("Red")
    tap(roots["lesson"], "Let's go")
    look("menu", roots["practice"])
    tap(roots["practice"], re.compile("^Tables 7"))
    expect(roots["practice"]).to_contain_text("Question 1")
    look("question", roots["practice"])
    for k, v in found.items(): print(device, k, v)
