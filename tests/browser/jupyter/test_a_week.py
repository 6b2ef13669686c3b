"""A teacher's week on a server that lasts, with its clock moved on each day."""

import datetime
import re

from playwright.sync_api import expect
from pypdf import PdfReader

import tsq_widgets as tsq
from tests.browser.audit import faults
from tests.browser.home import go_home
from tests.browser.live import card, come_from_home, go_with, join, open_the_class, screen, tap_pictures
from tests.browser.pupil import answer, box, button, roll, strengths
from tests.browser.servers import free_port
from tests.live.binder import binder

MONDAY = datetime.datetime(2027, 3, 1, 10, tzinfo=datetime.UTC)
CLOCK = """
import datetime, pathlib
from tsq_widgets.progress.record import days

def _load_jupyter_server_extension(server):
    ahead = lambda: datetime.timedelta(seconds=float(pathlib.Path("ahead").read_text()))
    days.now = lambda: (datetime.datetime.now(datetime.UTC) + ahead())
"""
LISTEN = "window.heard = []; speechSynthesis.speak = ({ text }) => heard.push(text)"


def tool(teacher, name):
    button(screen(teacher, 0), "Home").click()
    button(screen(teacher), re.compile(f"^{name}")).click()
    return screen(teacher, 1)


def plan(teacher):
    register = tool(teacher, "Pupils and groups")
    register.get_by_label("Paste names").fill("Name,Group\nRed,\nBlue,\nGold,\nGreen,Catch-up")
    for name in ("Use these names", "Add to the class"):
        button(register, name).click()
    button(register.get_by_role("row", name="Blue"), "Change").click()
    for part, value in (("time", "extra"), ("aloud", "true")):
        (menu := register.locator(f".changes [name={part}]")).select_option(value)
        expect(register.get_by_role("row", name="Blue").first).to_contain_text(
            menu.locator(f"[value={value}]").inner_text()
        )
    assert faults(register) == []

    form = tool(teacher, "Set work")
    for group, focus in (("Whole class", (6, 7, 9, "squares")), ("Catch-up", (2, 5))):
        for each in focus:
            button(form, f"Focus on {each}").click()
        button(form.get_by_role("group", name="Focus for"), group).click()
        button(form, "Set the focus").click()
        button(form.get_by_role("group", name=f"{group}:"), "Draft the week").click()
        button(form, re.compile("^Take out Learn any times table")).first.click()
        assert faults(form) == []
        button(form, "Set this week").click()
        expect(form).to_contain_text("The week is set")


def open_the_task(pupil, name):
    if button(screen(pupil), re.compile(r"^All \d+ tasks")).count():
        button(screen(pupil), re.compile(r"^All \d+ tasks")).click()
    button(screen(pupil), re.compile(f"^{name}")).first.click()


def work(pupil, count, right, *, timed):
    """Answers a round, in which so many of the first answers are right."""
    round_ = screen(pupil)
    if timed:
        button(round_, "Start").click()
    for number in range(1, count + 1):
        expect(round_).to_contain_text(f"Question {number} of {count}")
        if timed:
            pupil.page.clock.fast_forward(3000)
        expect(box(round_)).to_be_visible()
        asked = tsq.Question(round_.locator(".asked").inner_text())
        answer(round_, asked.answer if number <= right else "1")
        if not timed and number > right:  # After a right answer, the next question comes by itself.
            button(round_, "Next").click()
    expect(round_).to_contain_text(f"You got {right} out of {count}!")


def take_the_check(pupil, right, seconds=6):
    expect(screen(pupil)).to_contain_text(f"You get {seconds} seconds")
    work(pupil, 25, right, timed=True)


def come_back(pupil, name):
    button(screen(pupil, 0), name).click()
    tap_pictures(pupil)
    expect(pupil.page.locator(".mission")).to_be_visible()


def begin_a_lesson(view, link):
    expect(view).to_contain_text("0 pupils are working now")
    button(view, "Begin a lesson").click()
    expect(button(view, "End the lesson")).to_be_visible()
    expect(view.get_by_label("Link for pupils")).to_have_value(link)


def end_the_lesson(view):
    for name in ("End the lesson", "OK"):
        button(view, name).click()
    expect(view).to_contain_text("is open for homework")


def test_fridays_page_is_true(arrive, tmp_path):
    def move_to(day, hours=0):
        then = MONDAY + datetime.timedelta(days=day, hours=hours)
        (tmp_path / "next").write_text(str((then - datetime.datetime.now(datetime.UTC)).total_seconds()))
        (tmp_path / "next").replace(tmp_path / "ahead")

    def server():
        return binder(
            tmp_path, "--ServerApp.jpserver_extensions=clock=True", lasting=True, port=port, token="week"
        )

    def device():
        (pupil := arrive(timezone_id="UTC")).page.clock.install()
        pupil.page.add_init_script(LISTEN)
        return pupil

    (tmp_path / "clock.py").write_text(CLOCK)
    move_to(0)
    port, teacher = free_port(), arrive(timezone_id="UTC")
    with server() as first:
        teacher.page.goto(first.teachers_page)
        plan(teacher)

        # On Monday, Gold is away, and Green has no camera.
        link = open_the_class(view := tool(teacher, "Live class"))
        button(view, "Keep this link open for homework").click()
        (green := device()).page.goto(f"{first.url}tsq/join")
        green.page.get_by_label("Type the code on the board.").fill(view.locator(".letters").inner_text())
        button(green.page, "Join").click()
        green.page.wait_for_url(link)
        red, blue, _ = (
            join(*each)
            for each in ((device(), link, "Red"), (device(), link, "Blue"), (green, link, "Green"))
        )
        for pupil, right, seconds in ((red, 10, 6), (blue, 13, 12), (green, 8, 6)):
            open_the_task(pupil, "Tables check")
            take_the_check(pupil, right, seconds)
        assert [any("times" in text for text in each.page.evaluate("heard")) for each in (red, blue)] == [
            False,
            True,
        ]
        end_the_lesson(view)

        move_to(0, hours=7)
        open_the_task(kitchen := come_from_home(device(), link, "Red"), "Practise tables")
        work(kitchen, 10, 10, timed=False)
        kitchen.page.goto("about:blank")

        # On Tuesday, Gold makes up the check, and the catch-up group is sent to its game.
        move_to(1)
        begin_a_lesson(view, link)
        open_the_task(gold := join(device(), link, "Gold"), "Tables check")
        take_the_check(gold, 16)
        come_back(green, "Green")
        button(view, "Choose Catch-up").click()
        game = view.get_by_label("Send them to…").get_by_text("2 Mar, Catch-up: The Invasion Begins")
        go_with(view, "Send them to…", game.get_attribute("value"))
        roll(screen(green))
        assert all(each % 2 == 0 or each % 5 == 0 for each in strengths(screen(green)))
        expect(card(view, "Gold")).to_contain_text("Tables check")
        end_the_lesson(view)

    # The server restarts on Wednesday night, and nobody opens the teacher's page before the homework.
    teacher.page.goto("about:blank")
    move_to(2, hours=8)
    with server() as second:
        open_the_task(come_from_home(kitchen, link, "Blue"), "Missing numbers")
        work(kitchen, 10, 7, timed=False)
        move_to(3, hours=8)
        come_from_home(kitchen, link, "Red").page.goto("about:blank")

        move_to(4)
        teacher.page.goto(second.teachers_page)
        begin_a_lesson(screen(teacher), link)
        for pupil, name, right in (
            (red, "Red", 21),
            (blue, "Blue", 20),
            (green, "Green", 19),
            (gold, "Gold", 22),
        ):
            pupil.page.goto(link)
            come_back(pupil, name)
            open_the_task(pupil, "Tables check")
            take_the_check(pupil, right, 12 if name == "Blue" else 6)
        go_home(screen(red, 1))

        report = tool(teacher, "Class report")
        report.get_by_label("Before and after…").select_option("2027-03-01/")
        expect(report).to_contain_text(
            "3 pupils took both checks, on different days. Their mean score went from 13.0 to 21.0"
        )
        rows = [each.locator("th, td").all_inner_texts() for each in report.get_by_role("row").all()[1:]]
        assert [[*row[:4], *row[5:7]] for row in rows] == [
            ["Blue", "13 of 25 (extra time)", "20 of 25 (extra time)", "–", "3", "1 of 4"],
            ["Gold", "16 of 25 (2 Mar)", "22 of 25", "–", "2", "0 of 4"],
            ["Red", "10 of 25", "21 of 25", "–", "2", "1 of 4"],
        ]
        assert faults(report) == []
        with teacher.page.expect_download() as download:
            button(tool(teacher, "Print"), "1 Mar, Catch-up: Tables of 2 and 5").click()
        (page,) = PdfReader(download.value.path()).pages
        assert "from 8 to 19, out of 25" in " ".join(page.extract_text().split())
