"""A saved notebook carries its pupil's answers, which `score` and the class report mark afresh."""

import json
import shutil
import zipfile

import nbformat
import pytest

import tsq_widgets as tsq
from tests.release.samples import DATA, gradebook
from tests.widgets.helpers import ask, state
from tsq_widgets.course import answer_sheets

QUESTIONS = ["7 x 8", "? x 2 = 1", tsq.Question("Which is odd?", choices=[4, 7], answer=7), "25 ÷ 6"]


def answered(record, *answers, questions=QUESTIONS):
    """Each of the answers is a list of tries at one question."""
    puzzles = tsq.Puzzles(questions, "Homework", progress=record)
    for tries in answers:
        for text in tries:
            ask(puzzles, "give", text=text)
        ask(puzzles, "step", forward=True)
    return puzzles


def saved(path, puzzles):
    """Writes the notebook as the JupyterLab extension leaves it."""
    sheet = nbformat.v4.new_output("display_data", {answer_sheets.MIME: json.loads(puzzles._answer_sheet)})
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(
        nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("1 / 0", outputs=[sheet])]), path
    )
    return path


@pytest.fixture
def handed_in(tmp_path):
    red, other = tsq.Progress(pupil="Red"), tsq.Progress(pupil="Red")
    answered(red, ["81"], questions=["9 x 9"])
    saved(tmp_path / "in/a/hw/hw.ipynb", answered(red, ["56"], ["2", "1/2"], ["7"], ["4"]))
    saved(tmp_path / "in/b.ipynb", answered(other, ["54"], [], ["4", "7"]))
    return tmp_path / "in"


def test_the_score_counts_what_was_solved_and_the_text_lists_no_answers():
    puzzles = answered(tsq.Progress(), ["56"], ["2", "1/2"], ["4"], ["4 r 1"])
    assert (puzzles.score, repr(puzzles)) == ((3, 4), "<Puzzles 'Homework': 4 pages>")


@pytest.mark.parametrize(
    ("tries", "right"), [(["2 x 3"], 0), (["2 + 4", "2 x 3", "4 x 5"], 1), (["2 x 3", "5 x 4"], 1)]
)
def test_shared_dice_score_only_when_every_zombie_is_hit(tries, right):
    shared = tsq.Question(dice=[2, 3, 4, 5], target=[6, 20])
    assert answered(tsq.Progress(), tries, questions=[shared]).score == (right, 1)


def test_the_report_has_a_grid_and_takes_only_the_notebooks_own_questions(handed_in):
    (grid,) = tsq.Classroom(handed_in).report().grids
    assert [[(each.right, each.misses) for each in row.marks] for row in grid.rows] == [
        [(True, 0), (True, 1), (True, 0), (False, 1)],
        [(False, 1), (False, 0), (True, 1), (False, 0)],
    ]
    report = tsq.ClassReport(handed_in)
    assert {name: (row["Homework, out of 4"], row["Answers"]) for name, row in gradebook(report).items()} == {
        "Red": ("3", "5"),
        "Red (2)": ("1", "3"),
    }
    assert "<code>54</code>" in state(report)["html"]
    assert (
        "<code>54</code>"
        not in state(tsq.ClassReport(handed_in, hide_names=True))["html"].split("<h2><bdi>Homework")[1]
    )


def test_a_zip_of_notebooks_is_a_hand_in_and_a_bad_one_is_named(handed_in, tmp_path):
    (handed_in / "cut.ipynb").write_bytes((handed_in / "b.ipynb").read_bytes()[:-200])
    nbformat.write(nbformat.v4.new_notebook(), handed_in / "lesson.ipynb")
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        archive.write(handed_in / "b.ipynb", "Red_hw.ipynb")
    (room := tsq.Classroom(tmp_path / "4a")).merge(tmp_path / "all.zip")
    assert [row.right for grid in room.report().grids for row in grid.rows] == [1]
    (problem,) = tsq.Classroom(handed_in).report().problems
    assert problem.startswith("cut.ipynb is damaged")


def test_a_miss_that_is_edited_to_say_hit_is_still_a_miss(handed_in, monkeypatch):
    path = handed_in / "b.ipynb"
    path.write_text(path.read_text(encoding="utf-8").replace('\\"miss\\"', '\\"hit\\"'), encoding="utf-8")
    monkeypatch.chdir(handed_in)
    assert (
        "miss" in path.read_text(encoding="utf-8").replace("missed", ""),
        tsq.Puzzles(QUESTIONS, "Homework").score,
    ) == (False, (1, 4))


def test_with_nobody_signed_in_the_score_is_never_a_guess_between_pupils(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "records").mkdir()
    red = answered(tsq.Progress("records/red.tsq.jsonl", "Red"), ["56"], ["0.5"])
    again = tsq.Puzzles(QUESTIONS, "Homework")
    assert again.score == (2, 4)
    blue = answered(tsq.Progress("records/blue.tsq.jsonl", "Blue"), ["56"])
    with pytest.raises(tsq.FileError, match="Blue and Red"):
        again.score  # noqa: B018
    saved(tmp_path / "blue.ipynb", blue)
    assert again.score == (1, 4)
    saved(tmp_path / "red.ipynb", red)
    monkeypatch.setenv("JPY_SESSION_NAME", "lessons/red.ipynb")
    assert again.score == (2, 4)


def test_nbgrader_never_gives_a_pupil_the_teachers_own_marks(tmp_path, monkeypatch):
    (teachers := tmp_path / "source/hw/records").mkdir(parents=True)
    answered(tsq.Progress(teachers / "owl.tsq.jsonl", "Owl"), ["56"])
    shutil.copytree(teachers.parent, tmp_path / "autograded/red/hw")
    monkeypatch.chdir(tmp_path / "autograded/red/hw")
    monkeypatch.setenv("NBGRADER_EXECUTION", "autograde")
    assert tsq.Puzzles(QUESTIONS, "Homework").score == (0, 4)


def test_the_sample_notebook_of_format_1_opens_whole(tmp_path):
    (room := tsq.Classroom(tmp_path / "4a")).merge(DATA / "lessons/answers-v1.ipynb")
    (grid,) = room.report().grids
    assert (grid.title, [(row.member.name, row.right) for row in grid.rows]) == ("Squares", [("Red", 3)])
