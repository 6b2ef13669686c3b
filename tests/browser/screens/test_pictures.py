"""Pictures on a lesson's pages."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.pupil import button, moving, status

FIND = """import tsq_widgets as tsq
tsq.Puzzles([tsq.Question("Tap the Helipad.", square=(6, 3), picture=tsq.pictures.town((1, 0)))])"""


@pytest.mark.parametrize("width", [380, 1366])
def test_a_maps_squares_lie_on_its_drawing_and_take_taps_and_keys(notebook, width):
    root = notebook(FIND, viewport={"width": width, "height": 768}).run_all()
    pawn = root.locator(".drawing .glide").bounding_box()
    middle = pawn["x"] + pawn["width"] / 2, pawn["y"] + pawn["height"] / 2
    moving(root, lambda: root.page.mouse.click(*middle))
    expect(status(root)).to_contain_text("(1, 0)")
    assert faults(root) == []

    button(root, "(5, 2)").press("ArrowRight")
    root.page.keyboard.press("ArrowUp")
    expect(button(root, "(6, 3)")).to_be_focused()
    moving(root, lambda: root.page.keyboard.press("Enter"))
    expect(root.locator(".confetti")).to_be_attached()
