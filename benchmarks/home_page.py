"""Measures the wait from a link to a pupil's home page in Voilà, beside a bare widget's page."""

import contextlib
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import nbformat
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.in_jupyter import ECHO
from benchmarks.records import simulated_lines
from tests.browser import chromium
from tests.browser.servers import at_home, call, free_port, serving
from tsq_widgets import cli
from tsq_widgets.progress.record import files, folder
from tsq_widgets.pupils import identity

REPEATS = 7


@contextlib.contextmanager
def voila(home: Path, pupil: str, before: Sequence[str] = ()) -> Iterator[str]:
    """Starts Voilà and yields its address. The pupil is logged in, so that no typing is timed."""
    url = f"http://127.0.0.1:{(port := free_port())}/"
    command = [*before, "voila", "lessons", "--no-browser", "--Voila.ip=127.0.0.1", f"--port={port}"]
    env = at_home(home) | {"TSQ_PUPIL": pupil}
    with serving(command, lambda: call(url), home / f"{pupil}.log", cwd=home, env=env):
        yield f"{url}voila/render/"


def wait(browser: Browser, address: str, arrive: Callable[[Page], object]) -> float:
    with browser.new_context(bypass_csp=True) as context:
        page, start = context.new_page(), time.perf_counter()
        page.goto(address)
        arrive(page)
        return time.perf_counter() - start


def at_home_page(page: Page) -> None:
    page.wait_for_function(
        "[...document.querySelectorAll('div')].some(e => e.shadowRoot?.querySelector('.mission'))"
    )


def at_echo(page: Page) -> None:
    page.wait_for_function("document.querySelector('.echo')")


def main(home: Path, browser: Browser) -> None:
    cli.copy_lessons(lessons := home / "lessons")
    bare = nbformat.read(lessons / "pupils-page.ipynb", 4)
    bare.cells = [nbformat.v4.new_code_cell(ECHO)]
    nbformat.write(bare, lessons / "bare.ipynb")
    (lessons / "records").mkdir()
    folder.path_for(lessons / "records", id_ := identity.id_by_name("Owl"), "Owl").write_bytes(
        files.encode(simulated_lines(30_000, "Owl", id_, a_day=40))
    )
    with voila(home, "Newt") as new, voila(home, "Owl") as old:
        pages = {
            f"{new}bare.ipynb": at_echo,
            f"{new}pupils-page.ipynb": at_home_page,
            f"{old}pupils-page.ipynb": at_home_page,
        }
        rounds = [[wait(browser, *each) for each in pages.items()] for _ in range(REPEATS + 1)]
    echo, newcomer, veteran = map(statistics.median, zip(*rounds[1:], strict=True))
    print(f"The home page: {newcomer / echo:.2f} times a bare widget's page, which took {echo:.1f} s")
    print(f"With 30,000 answers: {veteran / newcomer:.2f} times a new pupil's")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as place, sync_playwright() as playwright:
        main(Path(place), chromium.launch(playwright))
