import re

from playwright.sync_api import expect

from tests.browser.home import INVASION, tile
from tests.browser.pupil import answer, button, give_name, play_a_turn, status
from tests.browser.visitor import Visitor
from tests.hosts.lite import running_site
from tsq_widgets.classroom.tasks import tasks
from tsq_widgets.course import catalogue


def test_the_site_plays_checks_and_remembers_with_no_server(browser, tmp_path):
    with running_site(tmp_path) as url:
        pupil = Visitor(browser, reduced_motion="reduce")
        pupil.page.set_default_timeout(240_000)
        pupil.page.goto(tasks.link(url, tasks.Task(kind="check")))
        give_name(pupil.widget())
        expect(button(pupil.widget(), re.compile("^Tables check From your teacher"))).to_be_visible()
        tile(pupil.widget(), INVASION).click()
        play_a_turn(pupil.widget(1))

        pupil.page.goto(f"{url}lab/index.html?path=00-start-here.ipynb")
        pupil.wait_for_kernel()
        button(pupil.page, "Press here to play").first.click()
        button(pupil.widget(), "Carry on as Otter").click()
        expect(button(pupil.widget(), "Not Otter?")).to_be_visible()
        puzzle = catalogue.lesson("start-here").pages("puzzles")[0]
        # The other widgets are redrawn after the first, and an answer on an older view is ignored.
        expect(pupil.widget(3)).to_contain_text("Otter")
        answer(pupil.widget(3), "2 + + 3")
        expect(status(pupil.widget(3))).to_contain_text("+")
        answer(pupil.widget(3), puzzle.answer)
        expect(status(pupil.widget(3))).to_contain_text("Hit!")
        button(pupil.widget(5), "Hand in").click()
        expect(pupil.widget(5)).to_contain_text(re.compile(r"Hits\s*2"))
        expect(pupil.page.get_by_role("listitem").filter(has_text="records")).to_have_count(1)
        assert (pupil.errors, pupil.outside) == ([], [])
        pupil.close()
