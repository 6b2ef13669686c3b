"""Binder stops in the middle of a lesson, and the next launch has nothing. No marked answer is lost."""

import contextlib
import os
import re
import signal

from playwright.sync_api import expect

import tsq_widgets as tsq
from tests.browser.copies import downloaded, name_the_class, wait_for_copy
from tests.browser.home import tile
from tests.browser.live import join, open_the_class, screen, tap_pictures
from tests.browser.pupil import box, button
from tests.browser.visitor import Visitor
from tests.classes import answers_in
from tests.live.binder import binder
from tests.live.proxy import Proxy


def answer(pupil, numbers):
    """Gives the right answer to the questions with these numbers, and sees each one marked."""
    practice, given = screen(pupil), []
    for number in numbers:
        expect(practice).to_contain_text(f"Question {number} of")
        expect(asked := practice.locator(".asked")).to_contain_text("×")
        first, second = map(int, re.findall(r"\d+", asked.inner_text()))
        box(practice).fill(str(first * second))
        button(practice, "OK").click()
        expect(practice).to_contain_text(f"Question {number + 1} of")
        given.append(first * second)
    return given


def test_the_next_launch_carries_on_with_every_answer_that_was_marked(browser, tmp_path):
    with contextlib.ExitStack() as stack:
        teacher, stoat, mole = visitors = [
            stack.enter_context(contextlib.closing(Visitor(browser, reduced_motion="reduce")))
            for _ in range(3)
        ]
        pupils, bar = {"Stoat": stoat, "Mole": mole}, screen(teacher, 0)

        with binder(tmp_path / "first") as server:
            # The teacher's way to the server can fail before the pupils' does.
            desk, room = (stack.enter_context(Proxy(server.url)) for _ in range(2))
            teacher.page.goto(desk.address_of(server.teachers_page))
            name_the_class(bar, "4A")
            link = room.address_of(open_the_class(screen(teacher)))
            for name, pupil in pupils.items():
                tile(screen(join(pupil, link, name)), "Practice").click()
                button(screen(pupil), re.compile("^Tables 7")).click()
            button(bar, "Home").click()
            button(bar, re.compile("^Show squaring")).click()
            marked = {"Stoat": answer(stoat, [1, 2, 3]), "Mole": answer(mole, [1])}
            wait_for_copy(teacher, lambda text: text.count('"kind":"answer"') == 4)
            desk.stop_as_binder_does()
            marked["Mole"] += answer(mole, [2])  # Only the pupil's own browser will have this one.
            os.kill(server.pid, signal.SIGKILL)
        room.stop_as_binder_does()

        expect(teacher.page.locator("#notice")).to_contain_text("The server has stopped")
        for pupil in pupils.values():
            expect(pupil.page.locator("#notice")).to_contain_text("has stopped")
        file = downloaded(teacher, bar)
        assert (file.suggested_filename, answers_in(file.path())) == (
            "4A.tsq-class.zip",
            {"Stoat": 3, "Mole": 1},
        )

        with binder(tmp_path / "second", base_url="/user/times-square-p9q4/") as server:
            desk.mend(server.url), room.mend(server.url)
            teacher.page.goto(desk.address_of(server.teachers_page))
            button(bar, re.compile("^Carry on with 4A 2 pupils")).click()
            expect(bar).to_contain_text("4A is here, with 2 pupils.")
            link = room.address_of(open_the_class(screen(teacher)))
            for name, pupil in pupils.items():
                pupil.page.goto(link)
                button(screen(pupil, 0), name).click()
                tap_pictures(pupil)
                expect(pupil.page.locator(".mission")).to_be_visible()
            button(bar, "Home").click()
            button(bar, re.compile("^Class report")).click()
            for name, given in marked.items():
                row = screen(teacher).get_by_role("row", name=re.compile(f"^{name}")).first
                expect(row).to_contain_text(f"{len(given)} of {len(given)}")
            wait_for_copy(teacher, lambda text: text.count('"kind":"answer"') == 5)
            kept = tsq.Classroom(server.records).pupils
            assert {each.name: [one.target for one in each.progress.attempts] for each in kept} == marked
        assert [trouble for each in visitors for trouble in each.errors + each.outside] == []
