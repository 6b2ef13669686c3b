import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.lab import Notebook, running_lab


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture(scope="package")
def lab(tmp_path_factory):
    with running_lab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture
def notebook(browser, lab):
    """Opens a new notebook of these cells. A script error or an outside request fails the test."""
    opened = []

    def open_(*cells, lesson=None, **options):
        opened.append(Notebook(browser, lab, **options))
        return opened[-1].open(lesson or lab.write(*cells))

    yield open_
    for each in opened:
        each.close()
        assert (each.errors, each.outside) == ([], [])
