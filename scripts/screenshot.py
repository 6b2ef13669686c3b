"""Takes the README's pictures, in a real JupyterLab and Voilà. Run it with `make screenshot`."""

import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

import tsq_widgets as tsq
from benchmarks import missions
from benchmarks.home_page import voila
from tests.activities.test_journey import play_a_mission
from tests.browser import chromium, pupil
from tests.browser.home import walk
from tests.browser.lab import Notebook, running_lab
from tests.browser.visitor import Visitor
from tests.widgets.helpers import ask
from tsq_widgets import cli
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.pupils import identity
from tsq_widgets.widgets.front_pages import _FrontPage

IMAGES = Path(__file__).parents[1] / "docs/images"
BOARD = """
board = tsq.Invasion(seed=4, deck=[36, 14, 80, 18, 49, 24, 7, 144, 60, 12, 21], clock=False)
board.game.roll([8, 2, 2, 6])
board
"""


def board(browser: Browser, home: Path) -> None:
    with running_lab(home) as lab:
        book = Notebook(browser, lab, reduced_motion="reduce").open(lab.write(BOARD))
        root = book.run_all()
        pupil.zombie(root, 80).click()
        pupil.answer(root, "2+2+6x8")
        pupil.button(root, "Show me").wait_for()
        root.locator(".frame").screenshot(path=IMAGES / "invasion.png")
        book.close()


def city(browser: Browser, home: Path) -> None:
    """Takes pictures of a simulated pupil's home and city after two weeks, and twelve more missions."""
    cli.copy_lessons(home / "lessons")
    record = tsq.Progress()
    missions.term(missions.KINDS["weak"], seed=1, length=14, record=record)
    page = _FrontPage("PupilsPage", Desk(record, asks_name=False), lessons=home / "lessons")
    for _ in range(12):
        play_a_mission(page, knows=lambda skill: max(skill.fact) < 11)
    ask(page.children[0], "go", tile="mission")
    record.keep_in(home / "lessons/records")
    record.claim("Owl", identity.id_by_name("Owl"))
    with voila(home, "Owl") as url:
        visitor = Visitor(browser, reduced_motion="reduce")
        visitor.page.goto(f"{url}pupils-page.ipynb")
        pupil.button(visitor.widget(), "Today's mission").wait_for()
        visitor.page.screenshot(path=IMAGES / "home.png")
        walk(visitor.widget(), "The city")
        visitor.page.screenshot(path=IMAGES / "city.png")
        visitor.close()


if __name__ == "__main__":
    with sync_playwright() as playwright:
        for take in (board, city):
            with tempfile.TemporaryDirectory() as folder:
                take(chromium.launch(playwright), Path(folder))
