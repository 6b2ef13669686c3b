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


@pytest.fixture(scope="package")
def loaded(lab):
    """Loading JupyterLab takes longer than most tests, so they share one page with touch and one without."""
    return {}


@pytest.fixture
def notebook(browser, lab, loaded):
    """Opens a new notebook of these cells. A script error or an outside request fails the test."""
    opened = []

    def open_(*cells, lesson=None, has_touch=False, **options):
        name, key = lesson or lab.write(*cells), None if options else has_touch
        if book := loaded.pop(key, None):
            opened.append((key, book))
            return book.open_here(name)
        book = Notebook(browser, lab, **{"reduced_motion": "reduce", "has_touch": has_touch} | options)
        opened.append((key, book))
        return book.open(name)

    yield open_
    troubles = [trouble for _, book in opened for trouble in book.errors + book.outside]
    for key, book in opened:
        book.forget()
        if key is None or loaded.setdefault(key, book) is not book:
            book.context.close()
    assert troubles == []
