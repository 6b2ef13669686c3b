"""Takes the README's picture, in a real JupyterLab. Run it with `make screenshot`."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser import chromium, pupil
from tests.browser.lab import Notebook, running_lab

PICTURE = Path(__file__).parents[1] / "docs/invasion.png"
BOARD = """
board = tsq.Invasion(seed=4, deck=[36, 14, 80, 18, 49, 24, 7, 144, 60, 12, 21], clock=False)
board.game.roll([8, 2, 2, 6])
board
"""


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        running_lab(Path(home)) as lab,
        sync_playwright() as playwright,
    ):
        book = Notebook(chromium.launch(playwright), lab, reduced_motion="reduce").open(lab.write(BOARD))
        root = book.run_all()
        pupil.zombie(root, 80).click()
        pupil.answer(root, "2+2+6x8")
        pupil.button(root, "Show me").wait_for()
        root.locator(".frame").screenshot(path=PICTURE)
        book.close()


if __name__ == "__main__":
    main()
