"""The pupils' page and the teacher's, as Voilà serves them."""

import re

from playwright.sync_api import expect

import tsq_widgets as tsq
from tests.browser.audit import faults
from tests.browser.home import INVASION, tile
from tests.browser.pupil import answer, box, button, dice, give_name, roll, status, strengths
from tests.browser.servers import call, until


def test_from_the_link_to_the_first_roll_is_four_taps_and_a_name(visit, voila):
    voila, _ = voila
    pupil = visit("pupils-page", has_touch=True, viewport={"width": 768, "height": 1024})
    menu = pupil.widget()
    menu.get_by_role("textbox", name="Your nickname").fill("Otter")
    button(menu, "Let's go").tap()
    invasion = tile(menu, INVASION)
    invasion.wait_for()
    assert faults(menu) == []
    invasion.tap()
    button(pupil.widget(1), "Roll").tap()
    expect(box(pupil.widget(1))).to_be_enabled()
    assert "tsq" not in pupil.page.locator("body").inner_text()

    kernel = pupil.page.evaluate("JSON.parse(document.getElementById('jupyter-config-data').text).kernelId")
    assert call(f"{voila}api/kernels/{kernel}")
    pupil.page.goto("about:blank")
    assert until(lambda: is_gone(f"{voila}api/kernels/{kernel}"), 20)


def is_gone(url):
    try:
        call(url)
    except OSError:
        return True
    return False


def test_work_set_on_the_teachers_page_is_played_on_the_pupils_and_reported(visit):
    teacher = visit("teachers-page")
    button(teacher.widget(), re.compile("^Set work")).click()
    code = teacher.widget(1).locator(".code").inner_text()
    assert faults(teacher.widget(1)) == []

    pupil = visit("pupils-page")
    give_name(pupil.widget(), "Wren")
    pupil.widget().get_by_role("textbox", name="Game code").fill(code)
    button(pupil.widget(), "Go").click()
    roll(board := pupil.widget(1))
    assert strengths(board) == list(tsq.game_from_code(code).targets)
    answer(board, f"{dice(board)[0]} = 999")
    expect(status(board)).to_contain_text("999")

    button(teacher.widget(), "Home").click()
    button(teacher.widget(), re.compile("^Class report")).click()
    expect(teacher.widget(1)).to_contain_text("Wren")


def test_the_teachers_page_leads_to_the_pupils(visit):
    (teacher := visit("teachers-page")).widget()
    teacher.page.get_by_role("link", name="their own page").click()
    expect(teacher.page.get_by_role("textbox", name="Your nickname")).to_be_visible()
