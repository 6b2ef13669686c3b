"""The stored notebooks. The browser tests run the numbered lessons, and nbval runs the rest."""

import subprocess
import sys

import nbformat
import pytest

from scripts import notebooks
from tsq_widgets.course import catalogue


def test_the_notes_are_those_that_make_lessons_writes():
    for path, text in notebooks.notes().items():
        assert path.read_text(encoding="utf-8") == text


@pytest.mark.parametrize("stem", catalogue.shipped())
def test_a_lesson_is_folded_but_for_the_python_that_pupils_run(stem):
    cells = [
        each
        for each in nbformat.read(catalogue.SHIPPED / f"{stem}.ipynb", 4).cells
        if each.cell_type == "code"
    ]
    unfolded = [each for each in cells if "jupyter" not in each.metadata]
    assert len(unfolded) >= 2
    assert all(each.metadata.tags == ["notebook-only"] and each.outputs for each in unfolded)


@pytest.mark.parametrize("path", notebooks.STORED, ids=lambda path: path.stem)
def test_a_notebook_holds_no_widget_state_and_no_record(path):
    text = path.read_text(encoding="utf-8")
    assert [each for each in ("vnd.jupyter.widget", "tsq_record", "Traceback") if each in text] == []
    assert nbformat.reads(text, 4).metadata == notebooks.METADATA


@pytest.mark.slow
def test_a_wrong_result_fails_the_run(tmp_path):
    lesson = nbformat.read(notebooks.ROOT / "lessons/03-power-up-and-down.ipynb", 4)
    lesson.cells = [cell for cell in lesson.cells if cell.id in ("import", "learn", "worked_turn")]
    result = lesson.cells[-1].outputs[0].data
    result["text/plain"] += "1"
    nbformat.write(lesson, tmp_path / "wrong.ipynb")
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "wrong.ipynb"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "1 failed, 2 passed" in done.stdout
