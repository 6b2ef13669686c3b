"""The door in a browser: a class in a shared folder, shuffled tablets, and a second tab."""

import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

import tsq_widgets as tsq
from tests.browser.audit import faults
from tests.browser.pupil import answer, button, give_name, status
from tests.browser.servers import until
from tests.browser.stand_in.host import Notebook

TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True}
ANIMALS = "Badger Crab Deer Eel Fox Goose Hare Ibis Jay Kite Lark Mole Newt Otter Puffin Quail Robin Stoat"


@pytest.fixture
def second_tab(opened, tmp_path):
    """Opens a notebook, with a kernel of its own, in the same browser as another page."""

    def open_(first, *cells, **variables):
        browser = SimpleNamespace(new_context=lambda **_: first.context)
        opened.append(Notebook(browser, tmp_path, variables=variables))
        return opened[-1].open(*cells)

    return open_


def tap(root, *names):
    for name in names:
        button(root, name).click()


def test_a_listed_pupil_picks_themselves_and_the_next_child_at_the_tablet_cannot(visit, second_tab, tmp_path):
    room = tsq.Classroom(tmp_path / "records")
    *_, wren = room.add([*ANIMALS.split(), "Red", "Blue", "Wren", "Wren"])
    tablet = visit("pupils-page", **TABLET)
    expect(button(home := tablet.widget(), re.compile("^Wren"))).to_have_count(2)
    assert faults(home) == []
    button(home, re.compile(f"^Wren ?Zombie {wren.picture}$")).click()
    expect(status(home)).to_contain_text("Hello, Wren!")
    assert faults(home) == []
    tap(home, "Robot", "Cake")
    expect(status(home)).to_contain_text("which one comes first")
    assert faults(home) == []
    tap(home, "These are my pictures")
    expect(home.locator(".mission")).to_be_visible()
    assert faults(home) == []

    tablet.page.reload()
    expect(home.locator(".mission")).to_be_visible()
    lesson = second_tab(tablet, "tsq.Lesson()", "tsq.Practice(mode='facts')")
    expect(top := lesson.run_all()).to_contain_text("Hello, Wren!")
    expect((practice := lesson.widget(1)).locator(".whose")).to_have_text("Wren")
    answer(practice, "999")
    lesson.wait_until_kept("= 999")
    assert faults(practice) == []

    button(home, "Not Wren? Log out").click()
    expect(status(top)).to_have_text("Find your name.")
    button(home, re.compile(f"^Wren ?Zombie {wren.picture}$")).click()
    tap(home, "Cake", "Robot")
    expect(status(home)).to_contain_text("Which one comes first?")
    assert faults(home) == []
    tap(home, "I forgot. Ask my teacher")
    expect(status(home)).to_contain_text("Your teacher can clear the pictures")
    room.choose_secret(wren.id, wren.name, ())
    expect(status(home)).to_contain_text("Pick two secret pictures")
    tap(home, "Back", "Red", "Coin", "Coin", "These are my pictures")
    expect(practice.locator(".whose")).to_have_text("Red")
    assert {each.id: len(each.progress.attempts) for each in room.pupils if each.has_work} == {wren.id: 1}

    # A notebook that knows of no class does not offer a class's pupil with one tap.
    expect(status(second_tab(tablet, "tsq.Practice()").run_all())).to_contain_text("Pick a nickname")
    room.erase(room.roster.pupil(wren.id))
    tablet.page.reload()
    assert until(lambda: "= 999" not in "".join(tablet.kept().values()))


def test_with_no_class_every_tab_follows_even_with_no_folder_in_common(visit, second_tab, tmp_path):
    pupil = visit("pupils-page")
    cells = ("tsq.Lesson()", "tsq.Practice(mode='facts')")
    lesson = second_tab(pupil, *cells, TSQ_RECORDS=str(tmp_path / "elsewhere"))
    top, practice = lesson.run_all(), lesson.widget(1)
    give_name(home := pupil.widget(), "Red")
    expect(top).to_contain_text("Hello, Red!")
    answer(practice, "998")
    at_home = "from tsq_widgets.widgets.kernels_desk import KERNEL; print(len(KERNEL.record.attempts))"
    assert until(lambda: pupil.run(at_home) == "1")

    button(home, "Not Red?").click()
    expect(button(top, "Carry on as Red")).to_be_visible()
    assert faults(home) == []
    button(home, "I'm someone else").click()
    give_name(home, "Blue")
    expect(practice.locator(".whose")).to_have_text("Blue")
    answer(practice, "999")
    lesson.wait_until_kept("= 999")
    pupils = tsq.Classroom(tmp_path / "elsewhere").pupils
    assert {each.name: [line.text[-3:] for line in each.progress.attempts] for each in pupils} == {
        "Red": ["998"],
        "Blue": ["999"],
    }
