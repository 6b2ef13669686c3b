"""A teacher and pupils at a live class's pages."""

from playwright.sync_api import expect

from tests.browser.pupil import button, status

PICTURES = ("Robot", "Cake")


def screen(visitor, number=-1):
    """The first is the door, or the teacher's menu. The last is whatever is being done."""
    return visitor.page.locator("main > div .root").nth(number)


def open_the_class(view):
    """Returns the pupils' link."""
    button(view, "Open the class").click()
    return view.get_by_label("Link for pupils").input_value()


def tap_pictures(pupil, pictures=PICTURES):
    for picture in pictures:
        button(screen(pupil, 0), picture).click()


def join(pupil, link, name):
    pupil.page.goto(link)
    expect(status(door := screen(pupil, 0))).to_be_visible()
    unlisted = button(door, "My name is not here")
    if unlisted.count() and button(door, name).count():
        button(door, name).click()
    else:
        if unlisted.count():
            unlisted.click()
        door.get_by_role("textbox", name="Your nickname").fill(name)
        button(door, "Let's go").click()
    tap_pictures(pupil)
    button(door, "These are my pictures").click()
    expect(pupil.page.locator(".mission")).to_be_visible()
    return pupil


def come_from_home(pupil, link, name):
    """Between lessons, the door lists no names."""
    pupil.page.goto(link)
    expect(status(door := screen(pupil, 0))).to_contain_text("Type the name that you have in class.")
    assert door.locator(".pupil").count() == 0
    door.get_by_role("textbox").fill(name)
    button(door, "Let's go").click()
    tap_pictures(pupil)
    expect(pupil.page.locator(".mission")).to_be_visible()
    return pupil


def card(view, name):
    return view.get_by_role("region", name="Pupils").get_by_role("listitem").get_by_role("button", name=name)


def tick(view, *names):
    for name in names:
        view.get_by_role("checkbox", name=f"Choose {name}").check()


def go_with(view, menu, option):
    view.get_by_label(menu).select_option(option)
    button(view, "Go").click()
