"""Questions with letters, answered by touch alone and by keyboard alone."""

from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.pupil import button, moving, status

PUZZLES = """import tsq_widgets as tsq
tsq.Puzzles(tsq.read_questions({!r}))"""


def tap(root, *names):
    for name in names:
        button(root, name).click()
    moving(root, lambda: button(root, "OK").click())


def test_an_expression_is_tapped_out_and_a_miss_is_drawn(notebook):
    root = notebook(PUZZLES.format("Expand (r + 1)^2"), viewport={"width": 380, "height": 768}).run_all()
    tap(root, "r", "Squared", "Plus", "1")
    expect(status(root)).to_contain_text("squared each part")
    expect(status(root).get_by_role("img")).to_be_visible()
    assert faults(root) == []
    tap(root, "r", "Squared", "Plus", "2", "r", "Plus", "1")
    expect(status(root)).to_contain_text("Yes!")


def test_an_equation_is_typed_line_by_line(notebook):
    root = notebook(PUZZLES.format("2x + 3 = 11")).run_all()
    for text, told in (("2x=8; x=16", "Line 1 is right"), ("2x=8; x=4", "Yes!")):
        root.get_by_role("textbox", name="Your answer").focus()
        root.page.keyboard.type(text)
        moving(root, lambda: root.page.keyboard.press("Enter"))
        expect(status(root)).to_contain_text(told)
