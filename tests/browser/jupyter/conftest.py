import pytest

from tests.browser.visitor import Visitor


@pytest.fixture
def arrive(browser):
    visitors = []

    def arrive(**options):
        visitors.append(Visitor(browser, reduced_motion="reduce", **options))
        return visitors[-1]

    yield arrive
    for each in visitors:
        each.close()
        assert (each.errors, each.outside) == ([], [])
