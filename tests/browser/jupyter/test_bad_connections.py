"""A live class's pages, when the network drops, a socket dies unnoticed, or the server goes."""

import contextlib
import os
import re
import signal
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

import tsq_widgets as tsq
from tests.browser.home import tile
from tests.browser.live import join, screen
from tests.browser.pupil import box, button
from tests.browser.servers import until
from tests.browser.visitor import Visitor
from tests.live.binder import binder
from tests.live.pages import Teacher
from tests.live.proxy import Proxy


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with binder(tmp_path_factory.mktemp("binder")) as server:
        yield server


@pytest.fixture
def visitor(browser):
    with contextlib.closing(Visitor(browser, reduced_motion="reduce")) as visitor:
        yield visitor
    assert (visitor.errors, visitor.outside) == ([], [])


@pytest.fixture
def room(server, visitor, tmp_path):
    """A class whose one pupil is behind a proxy, at Practice's menu. The test can move the page's clock."""
    with (
        contextlib.closing(Teacher(f"{server.teachers_page}&folder={tmp_path}")) as teacher,
        Proxy(server.url) as network,
    ):
        visitor.page.clock.install()
        join(visitor, network.address_of(teacher.open()), "Stoat")
        tile(screen(visitor), "Practice").click()
        expect(button(screen(visitor), re.compile("^Tables 7"))).to_be_visible()
        yield SimpleNamespace(
            teacher=teacher,
            network=network,
            page=visitor.page,
            hold_time=visitor.hold_time,
            practice=screen(visitor),
            notice=visitor.page.locator("#notice"),
            attempts=lambda: tsq.Progress(next(tmp_path.rglob("*.tsq.jsonl"))).attempts,
        )
        teacher.order("end")


def right_answer(practice):
    expect(asked := practice.locator(".asked")).to_contain_text("×")
    first, second = map(int, re.findall(r"\d+", asked.inner_text()))
    return str(first * second)


def give(practice, text):
    box(practice).fill(text)
    button(practice, "OK").click()


@pytest.mark.parametrize("trouble", ["a drop", "a drop and a reload", "a dead socket"])
def test_a_right_answer_is_kept_and_marked_once(room, trouble):
    button(room.practice, re.compile("^Tables 7")).click()
    right = right_answer(room.practice)
    if trouble == "a dead socket":
        room.network.fall_silent()
    else:
        room.network.cut()
        expect(room.notice).to_contain_text("The connection has dropped")
    give(room.practice, right)
    if trouble == "a drop and a reload":
        address = room.page.url
        room.page.goto("about:blank")
        room.network.mend()
        room.page.goto(address)
    room.network.mend()
    expect(room.practice).to_contain_text("Question 2 of")
    expect(room.notice).to_be_hidden()
    assert [each.status for each in room.attempts()] == ["hit"]


def pass_time(room, seconds):
    for _ in range(10 * seconds):  # Between the steps, the page hears its socket and draws.
        room.page.clock.run_for(100)


def start_the_check(room):
    """Returns the first right answer, with the page's time held one second into the question."""
    button(room.practice, re.compile("^Tables check")).click()
    expect(start := button(room.practice, "Start")).to_be_visible()
    room.hold_time()
    start.click()
    pass_time(room, 4)
    return right_answer(room.practice)


@pytest.mark.parametrize(("wait", "status"), [(1, "hit"), (6, "miss")], ids=["in time", "too late"])
def test_the_check_keeps_its_limit_through_a_drop(room, wait, status):
    right = start_the_check(room)
    room.network.cut()
    pass_time(room, wait)
    if status == "hit":
        give(room.practice, right)
    expect(box(room.practice)).to_have_count(0)
    pass_time(room, 8)
    room.network.mend()
    room.page.clock.resume()
    expect(room.practice).to_contain_text("Question 2 of")
    first = room.attempts()[0]
    assert (first.status, first.seconds) == (status, pytest.approx(min(1 + wait, 6), abs=0.5))


def test_a_reload_does_not_restart_the_checks_clock(room):
    button(room.practice, re.compile("^Tables check")).click()
    button(room.practice, "Start").click()
    expect(room.practice.get_by_role("timer")).to_have_text(re.compile("[1-3] s"))
    room.page.reload()
    expect(room.practice).to_contain_text("Question 2 of")
    assert room.attempts()[0].reason == "no-answer"


def test_a_pause_is_not_held_against_the_pupil(room):
    right = start_the_check(room)
    room.teacher.order("set", paused=True)
    expect(room.practice).to_be_hidden()
    pass_time(room, 8)
    room.teacher.order("set", paused=False)
    assert until(lambda: room.page.clock.run_for(100) or room.practice.is_visible())
    button(room.practice, "Start").click()
    pass_time(room, 4)
    give(room.practice, right)
    expect(room.practice).to_contain_text("Question 2 of")
    assert [each.status for each in room.attempts()] == ["hit"]


def test_a_socket_is_tried_on_waking(room):
    room.hold_time()
    button(room.practice, re.compile("^Tables 7")).click()
    expect(box(room.practice)).to_be_visible()
    room.network.fall_silent()
    room.page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")
    for _ in range(3):
        room.page.clock.run_for(1000)
    expect(room.notice).to_contain_text("The connection has dropped")


def test_a_page_says_that_the_server_is_away_or_has_stopped_and_keeps_its_screens(room):
    room.network.cut()
    expect(room.notice).to_contain_text("The connection has dropped")
    room.page.clock.fast_forward(20_000)
    expect(room.notice).to_contain_text("I can't reach your class")
    room.network.stop_as_binder_does()
    expect(room.notice).to_contain_text("Your class's computer has stopped")
    expect(button(room.practice, re.compile("^Tables 7"))).to_be_visible()
    room.network.mend()
    expect(room.notice).to_be_hidden()


def test_a_killed_server_is_rejoined_and_has_not_ended_the_class(browser, visitor, tmp_path):
    with contextlib.ExitStack() as stack:
        teacher = stack.enter_context(contextlib.closing(Visitor(browser)))
        with binder(tmp_path) as first:
            network = stack.enter_context(Proxy(first.url))
            join(visitor, network.address_of(Teacher(first.teachers_page).open()), "Stoat")
            teacher.page.goto(network.address_of(first.teachers_page))
            expect(screen(teacher)).to_contain_text("Stoat")
            os.kill(first.pid, signal.SIGKILL)
        network.stop_as_binder_does()
        expect(teacher.page.locator("#notice")).to_contain_text("The server has stopped")
        expect(button(screen(teacher, 0), "Download the class")).to_be_visible()
        with binder(tmp_path, token=first.token) as second:
            network.mend(second.url)
            expect(teacher.page.locator("#notice")).to_be_hidden()
            expect(visitor.page.locator("#notice")).to_be_hidden()
            expect(visitor.page.locator(".mission")).to_be_visible()
