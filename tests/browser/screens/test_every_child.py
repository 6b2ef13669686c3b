"""Every widget's screens, on a small tablet and at 200% zoom."""

import re

from playwright.sync_api import expect

from tests.browser.audit import faults, layout_faults, under_44_pixels
from tests.browser.pupil import answer, button, give_name, moving, status, tap

TABLET = {"width": 768, "height": 1024}
ZOOMED = {"width": 683, "height": 384}  # a 1366×768 laptop at 200%
WIDGETS = {
    "start": "import os, tempfile; os.chdir(tempfile.mkdtemp()); tsq.Outnumbered()",
    "invasion": "b = tsq.Invasion(seed=1, deck=[80, *range(11, 25)]); b.game.roll([8, 2, 2, 6]); b",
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
    "report": "tsq.Progress('blue.tsq.jsonl').record(tsq.check('7x8=54')); tsq.ClassReport('.')",
    "lesson": "lesson = tsq.Lesson('classic'); lesson",
    "worked-turn": "lesson.worked_turn()",
    "prediction": "lesson.prediction()",
    "puzzles": "lesson.puzzles()",
    "teachers-page": "tsq.TeachersPage()",
}
# These share a crowded space, or are sized for a projector.
SMALLER = {"outnumbered": {"help"}, "miss": {"show"}, "power-up": {"button", "go", "speak", "tool"}}


def test_every_widget_can_be_tapped_on_a_tablet_and_fits_when_zoomed(notebook):
    book = notebook(*WIDGETS.values(), viewport=TABLET, has_touch=True)
    book.run_all()
    roots = {name: book.widget(at) for at, name in enumerate(WIDGETS)}
    found = {}

    def look(name, root):
        root.scroll_into_view_if_needed()
        found[name] = faults(root) + sorted(under_44_pixels(root) - SMALLER.get(name, set()))

    look("nickname", roots["lesson"])
    give_name(roots["lesson"])
    for name, root in roots.items():
        look(name, root)

    board = roots["invasion"]
    for names in (("Die 8", "Plus", "Die 6"), ("1", "4", "OK"), ("End turn", "Roll")):
        for name in names:
            tap(board, name)
            # A focused text box is what raises the on-screen keyboard.
            assert board.evaluate("root => root.getRootNode().activeElement.localName") != "input"
        look(names[0], board)
    moving(roots["town"], button(roots["town"], "Lay it").tap)
    look("laid", roots["town"])
    answer(roots["challenge"], "2+2+6x8")
    expect(status(roots["challenge"])).to_contain_text("left to right")
    look("miss", roots["challenge"])
    tap(roots["practice"], re.compile("^Tables 7"))
    expect(roots["practice"]).to_contain_text("Question 1")
    look("question", roots["practice"])

    book.page.set_viewport_size(ZOOMED)
    for name, root in roots.items():
        root.scroll_into_view_if_needed()
        found[f"{name}, zoomed"] = layout_faults(root)
    assert not any(found.values()), str({name: each for name, each in found.items() if each})
