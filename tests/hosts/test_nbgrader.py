"""The example assignment goes through real nbgrader, and is answered in JupyterLab."""

import csv
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.lab import Notebook, running_lab
from tests.browser.pupil import button, give_name, moving
from tests.browser.servers import at_home
from tsq_widgets.course import answer_sheets

ROOT = Path(__file__).parents[2]
NBGRADER = ROOT / ".venv/nbgrader/bin/nbgrader"


def answer(puzzles, *texts):
    for text in texts:
        puzzles.get_by_role("textbox", name="Your answer").fill(text)
        moving(puzzles, button(puzzles, "OK").click)
        moving(puzzles, puzzles.get_by_role("button", name="Next").or_(button(puzzles, "Skip")).first.click)


def test_two_pupils_at_one_computer_get_their_true_marks(browser, tmp_path):
    course, exchange = shutil.copytree(ROOT / "examples/nbgrader", tmp_path / "course"), tmp_path / "exchange"
    exchange.mkdir()
    (home := tmp_path / "home").mkdir()

    def nbgrader(*given, folder=course):
        options = [f"--Exchange.root={exchange}", "--CourseDirectory.course_id=times-square"]
        subprocess.run(
            [NBGRADER, *given, *options], cwd=folder, env=at_home(home, NBGRADER.parent), check=True
        )

    nbgrader("generate_assignment", "squares")
    nbgrader("release_assignment", "squares")
    with running_lab(home) as lab:
        nbgrader("fetch_assignment", "squares", folder=lab.folder)
        book = Notebook(browser, lab, reduced_motion="reduce", viewport={"width": 1366, "height": 1600})
        book.open("squares/squares.ipynb")
        give_name(book.run_all(), "Red")
        answer(book.widget(1), "49", "8")
        book.save()
        book.open("squares/squares.ipynb")  # Red reloads the page in the middle, and carries on.
        answer(book.widget(1), "36", "99")
        book.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        expect(button(book.run_all(), "Carry on as Red")).to_be_visible()
        book.save()
        nbgrader("submit", "squares", folder=lab.folder)
        nbgrader("collect", "squares")
        red = next((course / "submitted").iterdir()).rename(tmp_path / "red")

        button(book.widget(), "I'm someone else").click()
        give_name(book.widget(), "Blue")
        answer(book.widget(1), "14", "9")
        book.save()
        book.close()
    red.rename(course / "submitted/red")
    # Blue hands in only the notebook, as a school's own system would take it.
    (course / "submitted/blue/squares").mkdir(parents=True)
    blue = Path(shutil.copy(lab.folder / "squares/squares.ipynb", course / "submitted/blue/squares"))
    assert [b'"Red"' in each.record for each in answer_sheets.read(blue)] == [False]

    nbgrader("autograde", "squares")
    nbgrader("export")
    assert marks(course / "grades.csv", "student_id", "score") == {"blue": 1, "red": 3}
    report = [sys.executable, "-m", "tsq_widgets", "report", "submitted", "--out", "marks.csv"]
    subprocess.run(report, cwd=course, check=True)
    assert marks(course / "marks.csv", "Name", "Squares, out of 5") == {"Blue": 1, "Red": 3}


def marks(path, who, score):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {row[who]: float(row[score]) for row in csv.DictReader(file)}
