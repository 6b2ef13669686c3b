import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Notebook
from tests.browser.pupil import button, first_move, give_name, hit, moving
from tsq_widgets.course import catalogue


@pytest.fixture(autouse=True)
def nobody_has_played(lab):
    shutil.rmtree(lab.folder / "records", ignore_errors=True)


def start(book, lesson):
    button(book.page, "Press here to play").first.click()
    give_name(book.widget())
    expect(book.page.locator(".jp-OutputArea .frame")).to_have_count(len(lesson.parts))


@pytest.mark.parametrize("stem", catalogue.shipped())
def test_a_lesson_is_drawn_and_plays(notebook, stem):
    lesson = catalogue.shipped()[stem]
    book = notebook(lesson=f"{stem}.ipynb")
    start(book, lesson)
    worked_turn = book.widget(1)
    moving(worked_turn, button(worked_turn, "Next").click)
    first_move(book.widget([part.cell for part in lesson.parts].index("game")))
    assert book.console == []


def test_the_name_and_record_carry_to_the_next_lesson_in_notebook_7(browser, lab):
    book = Notebook(browser, lab, reduced_motion="reduce").open("00-start-here.ipynb", app="notebooks")
    assert book.page.evaluate("jupyterapp.name") == "Jupyter Notebook"
    start(book, catalogue.lesson("start-here"))
    puzzles = book.widget(3)
    hit(puzzles, catalogue.lesson("start-here").pages("puzzles")[0].answer)

    book.open("01-tables-and-arrays.ipynb", app="notebooks")
    button(book.run_all(), "Carry on as Otter").click()
    expect(button(book.widget(), "Not Otter?")).to_be_visible()
    assert book.run("print([each.status for each in lesson.progress.attempts])") == "['hit']"
    assert (book.errors, book.outside) == ([], [])
    book.close()
