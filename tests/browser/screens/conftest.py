"""These tests start no Jupyter. Their `notebook` and `visit` are stand-ins for those of the folder above."""

import pytest

from tests.browser.stand_in.host import FrontPage, Notebook


@pytest.fixture
def opened():
    """A script error or an outside request on any of these pages fails the test."""
    yield (pages := [])
    for each in pages:
        each.close()
    assert [trouble for each in pages for trouble in each.console + each.outside] == []


@pytest.fixture
def notebook(browser, opened, tmp_path):
    def open_(*cells, **options):
        opened.append(Notebook(browser, tmp_path, **options))
        return opened[-1].open(*cells)

    return open_


@pytest.fixture
def visit(browser, opened, tmp_path):
    """Every visitor has a browser of their own. They share the server's folder, which is `tmp_path`."""

    def visit(page, **options):
        opened.append(FrontPage(browser, tmp_path, **options))
        return opened[-1].open(page)

    return visit
