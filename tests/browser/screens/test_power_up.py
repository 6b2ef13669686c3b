import re

import pytest
from playwright.sync_api import expect
from sympy.parsing import sympy_parser

from tests.browser.audit import faults
from tests.browser.pupil import button, status
from tests.browser.screens.test_help import LISTEN
from tsq_widgets.activities.teacher.power_up import SCENES

# The height of the smallest text as drawn, and any text that leaves the widget or runs into other text.
MEASURE = """root => {
    const texts = [...root.querySelectorAll(".stage text, [role=status], button, b, h2")]
        .filter(each => each.textContent.trim());
    const scale = ({a, b} = {a: 1, b: 0}) => Math.hypot(a, b);
    const size = each => parseFloat(getComputedStyle(each).fontSize) * scale(each.getScreenCTM?.());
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


@pytest.mark.parametrize(
    ("width", "height", "numbers"),
    [(1920, 1080, "12, a=8, b=8, side=12, corner=5, tens=10, gap=5"), (1024, 768, "7")],
)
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


# Steps through the open scene for every setting of its dials. It notes the working and the dotted pieces.
EVERY_STEP = """async root => {
    const all = selector => [...root.querySelectorAll(selector)];
    let presses = 0;
    const press = async button => {
        if (++presses > 2000) throw new Error("The scene has no end");
        button.click();
        await new Promise(done => queueMicrotask(done));
    };
    const scene = () => root.querySelector("[aria-pressed=true]");
    const [opened, next, seen] = [scene(), root.querySelector(".controls > .go"), []];
    const piece = area => {
        const {a, b} = area.getScreenCTM();
        const dot = area.querySelector("pattern").width.baseVal.value * Math.hypot(a, b);
        const {x, y, width, height} = area.querySelector(".spots").getBoundingClientRect();
        return [x, y, width, height].map(each => each / dot);
    };
    const play = async () => {
        do {
            const working = all(".sum").map(each => each.textContent).join("\\n");
            seen.push({working, pieces: all(".dotted .area:not(.gap, .away)").map(piece)});
        } while (!next.disabled && (await press(next), scene() === opened));
        await press(opened);
    };
    const turn = async at => {
        if (at === all(".stepper").length) return play();
        const key = end => all(".stepper")[at].querySelector(`button:${end}-child`);
        while (!key("first").disabled) await press(key("first"));
        for (await turn(at + 1); !key("last").disabled; await turn(at + 1)) await press(key("last"));
    };
    await turn(0);
    return seen;
}"""


def value_of(side):
    text = side.translate(str.maketrans({"²": "**2", "×": "*", "−": "-"}))
    return sympy_parser.parse_expr(text, transformations="all").expand()


@pytest.mark.parametrize(
    ("scene", "steps"),
    [
        ("next_square", 12 * 8),
        ("square_of_any_sum", 8 * 8 * 8),
        ("difference_of_squares", 7 * 5 * 8),
        ("in_your_head", 10 * 5 * 7),
    ],
)
def test_the_working_and_the_dots_are_true_for_every_setting(notebook, scene, steps):
    book = notebook(f"tsq.PowerUp(scene={scene!r})")
    root = book.run_all()
    book.stop_kernel()
    seen = root.evaluate(EVERY_STEP)
    assert len(seen) == steps
    for chain in {chain for step in seen for chain in re.split("\n(?!=)", step["working"])}:
        assert len({value_of(side.strip()) for side in chain.split("=") if "?" not in side}) == 1, chain
    # Where a step ends in a number and shows dots, there are that many, and no piece lies on another.
    counted = [(step["pieces"], re.search(r"\n= (\d+)$", step["working"])) for step in seen if step["pieces"]]
    assert any(total for _, total in counted)
    for pieces, total in counted:
        if total:
            left, top = pieces[0][:2]
            places = {
                (round(x - left) + across, round(y - top) + down)
                for x, y, width, height in pieces
                for across in range(round(width))
                for down in range(round(height))
            }
            assert len(places) == int(total[1])


def test_a_child_taps_to_the_rule_on_a_phone_and_hears_it(notebook):
    phone = {"width": 390, "height": 844}
    book = notebook("tsq.PowerUp()", viewport=phone, has_touch=True)
    root = book.run_all()
    book.page.evaluate(LISTEN)
    button(root, "Scene 10: The square of a sum").tap()
    for _ in range(5):
        button(root, "Next").tap()
    expect(button(root, "Next")).to_be_in_viewport(ratio=1)
    button(root, "Read it to me").tap()
    said = book.page.evaluate("window.said")
    assert said.endswith("A plus b, all squared, equals A squared plus 2 A b plus b squared.")
    assert root.evaluate("root => root.getAnimations({subtree: true}).length") == 0
    assert (root.evaluate(MEASURE)["cut"], faults(root)) == ([], [])


def test_a_key_that_follows_a_tap_within_one_frame_is_not_undone(notebook):
    root = notebook("tsq.PowerUp(3, scene='double')").run_all()
    button(root, "Next").click()
    button(root, "Make the number bigger").evaluate(
        """async more => {
            const drawn = () => new Promise(done => requestAnimationFrame(() => setTimeout(done)));
            await drawn();
            more.click();
            await null;
            const key = {key: "ArrowLeft", bubbles: true, composed: true};
            more.dispatchEvent(new KeyboardEvent("keydown", key));
            await drawn();
            await drawn();
        }"""
    )
    assert root.locator(".stage").get_attribute("aria-label") == "4 × 4 = 16, 4² = 16"
