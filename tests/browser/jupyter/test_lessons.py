"""Each lesson is run once, in JupyterLab, and must give the results that are stored in it."""

import shutil

import nbformat
import pytest
from playwright.sync_api import expect

import tsq_widgets as tsq
from tests.browser.lab import Notebook
from tests.browser.pupil import answer, button, first_move, give_name, hit, moving
from tsq_widgets.course import catalogue

# A picture differs from machine to machine, and a widget's id from run to run.
NOT_COMPARED = {"image/png", "application/vnd.jupyter.widget-view+json"}
# The play button leaves these cells alone, and their stored results would pass for new ones.
RUN_THE_NOTEBOOK_ONLY = """async () => {
    const notebook = jupyterapp.shell.currentWidget.content;
    notebook.scrollToItem = async () => {};
    for (const [at, {model}] of notebook.widgets.entries()) {
        if (model.type !== "code" || !model.getMetadata("tags")?.includes("notebook-only")) continue;
        model.outputs.clear();
        notebook.deselectAll();
        notebook.activeCellIndex = at;
        await jupyterapp.commands.execute("notebook:run-cell");
    }
}"""
OUTPUTS = """() => jupyterapp.shell.currentWidget.model.toJSON().cells
    .filter(cell => cell.cell_type === "code").map(cell => cell.outputs)"""


@pytest.fixture(autouse=True)
def nobody_has_played(lab):
    shutil.rmtree(lab.folder / "records", ignore_errors=True)


def start(book, lesson):
    button(book.page, "Press here to play").first.click()
    give_name(book.widget())
    expect(book.page.locator(".jp-OutputArea .frame")).to_have_count(len(lesson.parts))


def results(outputs):
    """Returns what a cell printed, and each thing that it showed or raised."""
    shown = [each.get("data") or {"error": each["ename"]} for each in outputs if "text" not in each]
    printed = "".join("".join(each.get("text", "")) for each in outputs)
    return printed, [{kind: each[kind] for kind in each.keys() - NOT_COMPARED} for each in shown]


@pytest.mark.parametrize("stem", catalogue.shipped())
def test_a_lesson_gives_its_stored_results_and_plays(notebook, stem):
    lesson = catalogue.shipped()[stem]
    book = notebook(lesson=f"{stem}.ipynb")
    start(book, lesson)
    book.page.evaluate(RUN_THE_NOTEBOOK_ONLY)
    stored = nbformat.read(catalogue.SHIPPED / f"{stem}.ipynb", 4).cells
    assert [*map(results, book.page.evaluate(OUTPUTS))] == [
        results(cell.outputs) for cell in stored if cell.cell_type == "code"
    ]
    worked_turn = book.widget(1)
    if lesson.takes_any_table:
        button(worked_turn, "9 times table").click()
        expect(book.widget(3)).to_contain_text("What is 4 × 9?")
    moving(worked_turn, button(worked_turn, "Next").click)
    game = book.widget(at := [part.cell for part in lesson.parts].index("game"))
    if lesson.parts[at].use.widget == "Challenge":
        answer(game, str(tsq.solve(**lesson.parts[at].use.settings)))
        expect(game).to_contain_text("Can you find another")
    else:
        first_move(game)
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
