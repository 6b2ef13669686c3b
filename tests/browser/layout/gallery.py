"""Records a screen as its bundles and their views, and draws the recording again in a window of any size."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from tests.browser.pupil import button
from tests.browser.stand_in.host import ADDRESS, EmptyPage
from tests.language import false_language
from tsq_widgets.activities.core import connection
from tsq_widgets.activities.core.bundles import bundle
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.core.reader import Reader
from tsq_widgets.language.languages import language_of, reading

# Each screen is recorded in English and in this.
OTHER = os.environ.get("TSQ_LANGUAGE", false_language.CODE)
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
    translated: list[dict]  # the same, in the other language
    presses: tuple = ()  # buttons that change the screen without asking Python

    def in_the_other_language(self):
        words = language_of(OTHER).in_browsers

        def name(english):
            if isinstance(english, re.Pattern) or english[-1].isdigit():  # It is a sentence with a number.
                start, number = getattr(english, "pattern", english).lstrip("^").rsplit(" ", 1)
                key = next(each for each in words if re.fullmatch(start + r" \{\w+\}", each))
                own = re.sub(r"\{\w+\}", number, words[key][0])
                return re.compile(f"^[\u2066-\u2069]*{re.escape(own)}(?![0-9])")
            in_a_context = (forms for key, forms in words.items() if key.endswith(f"\x04{english}"))
            return (words.get(english) or next(in_a_context))[0]

        return self._replace(parts=self.translated, presses=tuple(map(name, self.presses)))


def record(name, widget, press=()):
    """Returns a widget, or a home page with whatever it has open, as it stands now."""
    parts = getattr(widget, "children", [widget])
    translated = [each.get_state() | _traits(each._activity, OTHER) for each in parts]
    return Recording(name, [each.get_state() for each in parts], translated, tuple(press))


def record_live(name, activities):
    english, translated = (
        [{**each.browser_values, "_esm": bundle(each.bundle), **_traits(each, code)} for each in activities]
        for code in ("en", OTHER)
    )
    return Recording(name, english, translated)


def _traits(activity, code):
    desk = None if activity.is_for_teachers else Desk.unrecorded()
    with reading(language_of(code)):
        return {
            "_state": connection.as_text(activity.view(None)),
            "_language": Reader().for_the_page(desk, code),
        }


class Window(EmptyPage):
    def __init__(self, browser, name):
        width, height, whole_page = WINDOWS[name]
        size = {"width": width, "height": height}
        super().__init__(browser, whole_page, viewport=size, has_touch=name == "phone")
        self.page.add_init_script(path=Path(__file__).with_name("text.js"))
        # With no voice for a language, its screens would be drawn without their buttons to read aloud.
        self.page.add_init_script(f"speechSynthesis.getVoices = () => [{{lang: 'en'}}, {{lang: '{OTHER}'}}]")
        self.page.goto(ADDRESS)
        self._sent = {}

    def draw(self, recording):
        self.page.evaluate("parts => host.show(parts)", [self._short(each) for each in recording.parts])
        for name in recording.presses:
            button(self.page, name).first.click(timeout=20_000)
            self.page.evaluate("host.drawn()")

    def faults(self):
        return self.page.evaluate("textFaults()")

    def words(self):
        """Returns all that is shown or spoken."""
        return self.page.evaluate("wordsShown()")

    def _short(self, traits):
        """Sends each bundle once, and its number after that."""
        code, is_new = traits["_esm"], traits["_esm"] not in self._sent
        return traits | {
            "_esm": code if is_new else None,
            "bundle": self._sent.setdefault(code, len(self._sent)),
        }
