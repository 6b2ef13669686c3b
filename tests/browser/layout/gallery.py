"""Records a screen as its bundles and their views, and draws the recording again in a window of any size."""

from pathlib import Path
from typing import NamedTuple

from tests.browser.pupil import button
from tests.browser.stand_in.host import ADDRESS, EmptyPage

# Each is a width, a height, and whether the widget has the page to itself.
WINDOWS = {
    "phone": (390, 844, True),
    "notebook": (1366, 768, False),
    "laptop": (1280, 800, True),
    "projector": (1920, 1080, True),
}


class Recording(NamedTuple):
    name: str
    parts: list[dict]  # the traits of each widget, from the top of the page down
    presses: tuple = ()  # buttons that change the screen without asking Python


def record(name, widget, press=()):
    """Returns a widget, or a home page with whatever it has open, as it stands now."""
    parts = getattr(widget, "children", [widget])
    return Recording(name, [each.get_state() for each in parts], tuple(press))


class Window(EmptyPage):
    def __init__(self, browser, name):
        width, height, whole_page = WINDOWS[name]
        size = {"width": width, "height": height}
        super().__init__(browser, whole_page, viewport=size, has_touch=name == "phone")
        self.page.add_init_script(path=Path(__file__).with_name("text.js"))
        self.page.goto(ADDRESS)
        self._sent = {}

    def draw(self, recording):
        self.page.evaluate("parts => host.show(parts)", [self._short(each) for each in recording.parts])
        for name in recording.presses:
            button(self.page, name).first.click(timeout=20_000)
            self.page.evaluate("host.drawn()")

    def faults(self):
        return self.page.evaluate("textFaults()")

    def _short(self, traits):
        """Sends each bundle once, and its number after that."""
        code, is_new = traits["_esm"], traits["_esm"] not in self._sent
        return traits | {
            "_esm": code if is_new else None,
            "bundle": self._sent.setdefault(code, len(self._sent)),
        }
