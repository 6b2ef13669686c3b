"""The door of a live class in a browser, and the work that a pupil's tablet keeps for the class."""

import contextlib
import re

import pytest
from playwright.sync_api import expect

import tsq_widgets as tsq
from tests.browser.audit import faults
from tests.browser.home import tile
from tests.browser.live import card, join, open_the_class, screen, tap_pictures
from tests.browser.pupil import answer, button, status
from tests.browser.servers import until
from tests.live.binder import binder
from tests.live.pages import Pupil, Teacher
from tests.live.proxy import Proxy

TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with binder(tmp_path_factory.mktemp("binder")) as server:
        yield server


def test_a_stopped_binder_loses_nothing_that_a_pupil_saw_marked(server, arrive, tmp_path):
    def launch(folder):
        return contextlib.closing(Teacher(f"{server.teachers_page}&folder={tmp_path / folder}"))

    def attempts():
        return {each.name: len(each.progress.attempts) for each in tsq.Classroom(tmp_path / "tuesday").pupils}

    (monday := tsq.Classroom(tmp_path / "monday")).add(["Red", "Blue"])
    tablet = arrive(**TABLET)
    with Proxy(server.url) as network:
        with launch("monday") as teacher:
            link = network.address_of(teacher.open())
            monday.save(copy := tmp_path / "before-the-lesson.zip")
            join(tablet, link, "Red")
            tile(screen(tablet), "Practice").click()
            button(screen(tablet), re.compile("^Tables 7")).click()
            answer(screen(tablet), "999")
            expect(button(screen(tablet), "Next")).to_be_visible()
            network.stop_as_binder_does()
            expect(tablet.page.locator("#notice")).to_contain_text("has stopped")
            teacher.order("end")

        network.mend()
        with launch("tuesday") as teacher:
            tablet.page.goto(network.address_of(teacher.open()))
            expect(status(screen(tablet, 0))).to_contain_text("Pick a nickname")
            tsq.Classroom(tmp_path / "tuesday").merge(copy)
            teacher.view()
            join(tablet, tablet.page.url, "Blue")
            assert until(lambda: attempts() == {"Red": 1, "Blue": 0})
            assert "999" not in tablet.page.locator("main").inner_text()
            teacher.order("end")


def test_the_teacher_minds_the_door(server, arrive, tmp_path):
    tsq.Classroom(folder := tmp_path / "4A").add(["Red", "Blue", "Wren", "Wren"])
    (teacher := arrive()).page.goto(f"{server.teachers_page}&folder={folder}")
    link = open_the_class(view := screen(teacher))
    expect(view.locator(".title")).to_have_text("Live class: 4A")
    others = [Pupil(link).join(name) for name in ("Red", "Blue", "Rude", "Ruder")]
    (tablet := arrive(**TABLET)).page.goto(link)
    expect(button(door := screen(tablet, 0), "Red")).to_be_visible()
    assert (faults(door), button(door, "Rude").count()) == ([], 0)
    button(door, "Red").click()
    for left in (2, 1, 0):
        tap_pictures(tablet, ("Coin", "Bird"))
        expect(view).to_contain_text(f"The pictures of Red have had {3 - left} wrong tr")
    expect(status(door)).to_contain_text("Show your teacher number 1")
    expect(view).to_contain_text("The screen that shows 1 says that it is Red. Red is connected on another")
    assert faults(view) + faults(door) == []
    button(view, "No").click()
    expect(status(door)).to_contain_text("Your teacher said no")

    button(view, "Show the link").click()
    button(view, "Clear typed names (2)…").click()
    card(view, "Blue").click()
    button(view, "This is not Blue…").click()
    assert faults(view) == []
    button(view, "OK").click()
    button(view, "Erase 2 names").click()
    expect(view).to_contain_text("1 pupil here")
    assert sorted(each.name for each in tsq.Classroom(folder).pupils) == ["Blue", "Red", "Wren", "Wren"]

    for name in ("Show the link", "Change the link", "OK"):
        button(view, name).click()
    expect(tablet.page.locator("#notice")).to_contain_text("not open just now")
    expect(view.get_by_label("Link for pupils")).not_to_have_value(link)
    for name in ("End the lesson", "OK"):
        button(view, name).click()
    for each in others:
        each.close()
