import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.pupil import button, status
from tsq_widgets.activities.teacher.power_up import SCENES

# The height of the smallest text as drawn, and any text that leaves the widget or runs into other text.
MEASURE = """root => {
    const texts = [...root.querySelectorAll(".stage text, [role=status], button, b, h2")]
        .filter(each => each.textContent.trim());
    const size = each => parseFloat(getComputedStyle(each).fontSize) * (each.getScreenCTM?.().a ?? 1);
    const frame = root.querySelector(".frame").getBoundingClientRect();
    const outside = ({left, right, top, bottom}) =>
        left < frame.left || right > frame.right || top < frame.top || bottom > frame.bottom;
    const sums = [...root.querySelectorAll(".sum")].map(each => each.getBoundingClientRect());
    const touch = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return {
        smallest: Math.min(...texts.map(size)),
        caption: size(root.querySelector("[role=status]")),
        cut: texts.filter(each => outside(each.getBoundingClientRect())).map(each => each.textContent),
        overlap: sums.some(a => sums.some(b => a !== b && touch(a, b))),
    };
}"""


@pytest.mark.parametrize(("width", "height", "numbers"), [(1920, 1080, "12, a=8, b=8"), (1024, 768, "7")])
def test_every_step_can_be_read_from_the_back_of_a_room(notebook, width, height, numbers):
    book = notebook(f"show = tsq.PowerUp({numbers}); show", viewport={"width": width, "height": height})
    root, seen = book.run_all(), []
    assert root.evaluate(MEASURE)["caption"] >= 23
    button(root, "Full screen").click()
    book.page.wait_for_function("document.fullscreenElement")
    while True:
        found = root.evaluate(MEASURE)
        assert (found["cut"], found["overlap"]) == ([], False), status(root).inner_text()
        assert found["smallest"] >= height / 32, status(root).inner_text()
        assert found["caption"] >= height / 20
        seen.append(root.get_by_role("button", pressed=True).inner_text())
        if button(root, "Next").is_disabled():
            break
        before = status(root).inner_text()
        book.page.keyboard.press(["PageDown", "ArrowRight"][len(seen) % 2])
        expect(status(root)).not_to_have_text(before)
    assert list(dict.fromkeys(seen)) == [str(number) for number in range(1, len(SCENES) + 1)]
    assert faults(root) == []
