"""Finds things on a pupil's home page, by going where a pupil would go."""

import re

from playwright.sync_api import expect

from tests.browser.pupil import button

INVASION = "The Invasion Begins Hit"
TOWN = "Zombies!!! Jr. Race"
_SCREEN = ".outdoors, .inside"


def starting(home, name):
    return button(home, re.compile(rf"^{re.escape(name)}(?!\w)")).first


def walk(home, name):
    """Presses a button that leads to another screen, and waits until that screen is drawn."""
    before = home.locator(_SCREEN).get_attribute("class")
    starting(home, name).click()
    expect(home.locator(_SCREEN)).not_to_have_class(before)


def go_home(home):
    """Leaves whatever is open, and walks back to the first screen."""
    home.locator(_SCREEN).wait_for()
    while not home.locator(".gates").count():
        walk(home, "Home" if button(home, "Home").count() else "Back")


def tile(home, name):
    """Returns the button of the game, lesson or tool whose name starts with `name`, wherever it is kept."""
    go_home(home)
    for place in ("Games", "Lessons"):
        if not starting(home, name).count():
            go_home(home)
            walk(home, place)
    return starting(home, name)
