import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.home import INVASION, go_home, tile
from tests.browser.live import card, come_from_home, join, open_the_class, screen
from tests.browser.pupil import button, play_a_turn, status
from tests.browser.servers import until
from tests.browser.visitor import Visitor
from tests.hosts import school as hub
from tests.live.test_routes import refusal

ACCOUNTS = {"red": ["pupils", "class-4b"], "blue": ["pupils", "class-5a"], "green": ["teachers", "class-4b"]}
ABSENT = {"yellow": ["pupils", "class-4b"]}


def tool(teacher, name):
    button(screen(teacher, 0), "Home").click()
    button(screen(teacher), re.compile(f"^{name}")).click()
    return screen(teacher, 1)


def teach_live(browser, school, teacher, other_account):
    """Through the hub's proxy, for a pupil who has no account."""
    link = open_the_class(view := tool(teacher, "Live class"))
    assert link.startswith(f"{school.url}user/green/")
    pupil = join(Visitor(browser, reduced_motion="reduce"), link, "Stoat")
    tile(screen(pupil), INVASION).click()
    play_a_turn(screen(pupil))
    expect(card(view, "Stoat")).to_contain_text("of 1")
    assert pupil.context.cookies() == []
    for stranger in (pupil, other_account):
        assert stranger.context.request.get(f"{school.url}user/green/api/contents").status == 403
        stranger.page.goto(f"{school.url}user/green/tsq/teacher")
        assert stranger.page.url.startswith(f"{school.url}hub/")
    assert refusal(f"{school.url}user/green/tsq/teacher") == 403
    pupil.close()

    for name in ("Keep this link open for homework", "End the lesson", "OK"):
        button(view, name).click()
    expect(view).to_contain_text("is open for homework")
    teacher.page.goto(f"{school.url}hub/logout")
    # The log-out stops the teacher's server, and the hub's service starts it again.
    assert until(lambda: (school.folder / "hub.log").read_text().count("Route added /user/green") == 2)
    at_home = come_from_home(Visitor(browser, reduced_motion="reduce"), link, "Stoat")
    expect(screen(at_home)).to_contain_text("Not Stoat?")
    at_home.close()


@pytest.mark.skipif(not hub.can_run(), reason="JupyterHub needs root on Linux")
def test_a_record_reaches_the_classs_teacher_and_no_other_pupil(browser):
    with hub.running_school(ACCOUNTS | ABSENT) as school:
        red, blue, teacher = visitors = [
            school.log_in(browser, name, reduced_motion="reduce") for name in ACCOUNTS
        ]
        for pupil in (red, blue):
            tile(pupil.widget(), INVASION).click()
            play_a_turn(pupil.widget(1))
            assert pupil.page.evaluate("Object.keys(localStorage).filter(k => /lines|pupil/.test(k))") == []

        tool(teacher, "Class report")
        expect(screen(teacher).get_by_role("rowheader", name="red")).to_be_visible()
        expect(screen(teacher).get_by_role("rowheader", name="blue")).to_have_count(0)

        def reads(name, file):
            ids = {"user": school.id_of(name), "group": school.id_of(name), "extra_groups": []}
            return subprocess.run(["cat", file], capture_output=True, **ids).returncode == 0

        (record,) = school.records.glob("class-4b/red/*.tsq.jsonl")
        assert (reads("red", record), reads("blue", record)) == (True, False)
        assert list(school.folder.glob("tsq-*/kernel-*-ipc-*"))

        tool(teacher, "Pupils and groups").get_by_label("Paste names, one on each line").fill("Red\nOtter")
        button(screen(teacher), "Use these names").click()
        expect(screen(teacher)).to_contain_text("Pupils on the class list: 2.")
        kept = school.records / "class-4b/class.tsq-log.jsonl"
        assert ("Otter" in kept.read_text(), reads("red", kept)) == (True, False)
        assert teacher.page.evaluate("Object.keys(localStorage).filter(k => k.includes('class/'))") == []

        form = tool(teacher, "Set work")
        form.get_by_label("Add a pupil…").select_option(label="Red")
        for name in ("The tables check", "Set this task"):
            button(form, name).click()
        expect(status(form)).to_contain_text("Set for 1 pupil")
        reds, yellows = (
            school.records / f"class-4b/{name}/tasks.tsq-tasks.json" for name in ("red", "yellow")
        )
        assert (reads("red", reds), reads("yellow", reds), yellows.exists()) == (True, False, False)
        assert not reads("yellow", school.records / "class-4b/tasks.tsq-tasks.json")

        theirs = red.page.url
        go_home(red.widget())
        expect(button(red.widget(), re.compile("^Tables check"))).to_be_visible()
        teach_live(browser, school, teacher, blue)
        red.page.get_by_role("link", name="Log out").click()
        red.page.get_by_label("Username").wait_for()
        red.page.goto(theirs)
        expect(red.page.get_by_label("Username")).to_be_visible()
        for each in visitors:
            assert (each.errors, each.outside) == ([], [])
            each.close()
