"""A pupil's home page: its first screen, and the way into the city and back."""

import re

import pytest
from playwright.sync_api import expect

import tsq_widgets as tsq
from tests.browser.audit import faults, under_44_pixels
from tests.browser.home import starting
from tests.browser.keyboard import press
from tests.browser.pupil import button, give_name, status
from tests.browser.visitor import LAPTOP
from tests.course.test_own_lessons import save

PHONE = {"width": 390, "height": 720}
SET_TASKS = """
from tests.widgets.helpers import ask
from tsq_widgets.classroom.tasks import tasks
for table in range(2, 11):
    task = tasks.Task(kind="practice", choice="facts", tables=(table,))
    ask(page.children[0], "task", link=tasks.packed(task))
del page.children[0].send  # The page needs the replies that `ask` was taking.
"""
PLAY_A_MISSION = """
from tests.activities.test_journey import play_a_mission
play_a_mission(page, knows=lambda skill: False)
del page.children[0].send
"""
FITS = "document.documentElement.scrollHeight <= innerHeight"


@pytest.mark.parametrize("viewport", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_first_screen_has_at_most_16_buttons_and_one_next_step(notebook, tmp_path, viewport):
    for table in range(2, 13):
        save(tmp_path / f"{table}.ipynb", tsq.Puzzles([f"{table} x 8"], f"Times {table}"))
    pupil = notebook("page = tsq.PupilsPage()\npage", whole_page=True, viewport=viewport)
    give_name(home := pupil.run_all())
    expect(home.locator(".next-step")).to_have_accessible_name("Today's mission")
    pupil.run(SET_TASKS)
    expect(home.locator(".next-step")).to_contain_text("From your teacher")
    assert home.locator("button, a").count() <= 16
    assert (pupil.page.evaluate(FITS), under_44_pixels(home), faults(home)) == (True, set(), [])
    button(home, "All 9 tasks").click()
    expect(home.locator(".task")).to_have_count(9)


def test_by_touch_back_returns_to_the_street_and_to_the_place_in_a_long_list(visit):
    pupil = visit("pupils-page", viewport=PHONE, has_touch=True)
    give_name(home := pupil.widget())
    for name, heading in [("The city", "The city"), ("Sevens Hill", "Sevens Hill")]:
        starting(home, name).tap()
        expect(home.get_by_role("heading", name=heading)).to_be_visible()
        assert (under_44_pixels(home), faults(home)) == (set(), [])
    starting(home, "6s to 9s").tap()
    expect(pupil.widget(1)).to_contain_text("Question 1 of 10")
    button(home, "Back").tap()
    expect(home.get_by_role("heading", name="Sevens Hill")).to_be_visible()
    button(home, "Home").tap()
    starting(home, "Lessons").tap()
    starting(home, "Lesson 14").tap()
    expect(button(home, "The idea")).to_be_in_viewport()
    button(home, "Back").tap()
    expect(starting(home, "Lesson 14")).to_be_in_viewport()


def test_by_keyboard_in_a_notebook_the_focus_is_on_the_next_step_or_on_what_was_left(notebook):
    give_name(home := notebook("tsq.PupilsPage()").run_all())
    press(starting(home, "The city"))
    expect(starting(home, "Counting Corner")).to_be_focused()
    press(starting(home, "Times Square"))
    expect(starting(home, "Lesson 3")).to_be_focused()
    press(starting(home, "Square Zombies"))
    expect(button(home, "Back")).to_be_focused()
    for left in ("Square Zombies", "Times Square", "The city"):
        press(button(home, "Back"))
        expect(starting(home, left)).to_be_focused()


def test_a_first_mission_with_every_zombie_missed_still_changes_the_street_and_the_album(notebook):
    pupil = notebook("page = tsq.PupilsPage()\npage", whole_page=True, viewport=PHONE)
    give_name(home := pupil.run_all())
    expect(home.locator(".gift")).to_have_count(0)
    pupil.run(PLAY_A_MISSION)
    expect(home.get_by_role("img", name=re.compile("You are here. It has a cake stall$"))).to_be_visible()
    expect(home.locator(".gift")).to_have_count(1)
    expect(home.locator(".next-step")).to_contain_text("The city")
    starting(home, "Album").click()
    expect(home.locator(".bosses .met")).to_have_text("Chef Chomp")
    assert faults(home) == []
    starting(home, "Zombie 120").click()
    expect(status(home)).to_contain_text("10 × 12")
    expect(status(home)).to_be_in_viewport()
