"""A pupil with no mouse and no touch screen: only Tab, the arrows, Enter and typing."""

import random

from playwright.sync_api import Locator

# Which keys lead from the focused control towards this one. The town's squares share one Tab stop.
TOWARDS = """goal => {
    const here = goal.getRootNode().activeElement;
    if (here === goal) return [];
    if (!here) return null;
    if (goal.matches(".spot") && here.matches(".spot")) {
        const gap = axis => goal.style.getPropertyValue(axis) - here.style.getPropertyValue(axis);
        const [x, y] = [gap("--x"), gap("--y")];
        const across = Array(Math.abs(x)).fill(x > 0 ? "ArrowRight" : "ArrowLeft");
        return [...across, ...Array(Math.abs(y)).fill(y > 0 ? "ArrowDown" : "ArrowUp")];
    }
    return [here.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab"];
}"""


def reach(control):
    """Returns the keyboard."""
    handle = control.element_handle() if isinstance(control, Locator) else control
    chance, keyboard = random.Random(1), handle.owner_frame().page.keyboard
    for _ in range(80):
        keys = handle.evaluate(TOWARDS)
        assert keys is not None, "Focus has left the widget"
        if not keys:
            return keyboard
        keyboard.press(chance.choice(keys))
    raise AssertionError(f"No keys reach {control}")


def press(control):
    reach(control).press("Enter")


def type_in(box, text):
    keyboard = reach(box)
    keyboard.press("ControlOrMeta+a")
    keyboard.insert_text(text)
    keyboard.press("Enter")
