import subprocess
import sys

import pytest
from click.testing import CliRunner

from tsq_widgets import cli


def tsq(*words):
    return CliRunner().invoke(cli.main, words)


@pytest.mark.parametrize(
    ("answer", "code", "said"),
    [
        ("(2+2+6)x8", 0, "10 × 8 = 80"),
        ("8+2", 1, "70 less than 80"),
        ("2+2+6x8", 1, "Look:\n  2 + 2 + 6 × 8 = 52\n  (2 + 2 + 6) × 8 = 80\nVerdict: miss (left-to-right)"),
        ("8x10", 1, "  8x10\n    ^^\n"),
        ("8x(2", 1, "never closes"),
        ("-2+8", 1, "Read as: −2 + 8"),
    ],
)
def test_check_exits_with_0_only_on_a_hit(answer, code, said):
    result = tsq("check", answer, "--dice", "8,2,2,6", "--target", "80")
    assert result.exit_code == code
    assert said in result.output


def test_check_accepts_what_solve_prints():
    found = tsq("solve", "--dice", "8 2 2 6", "--target", "80")
    assert found.exit_code == 0
    assert tsq("check", found.output, "--dice", "8,2,2,6", "--target", "80").exit_code == 0


def test_solve_says_only_that_it_found_none():
    result = tsq("solve", "--dice", "1,1", "--target", "99")
    assert (result.exit_code, result.output) == (1, "I found no way to make 99 with these dice.\n")


@pytest.mark.parametrize("dice", ["8,two", "", "0,1", "1,2,3,4,5,6"])
def test_bad_dice_are_named(dice):
    result = tsq("solve", "--dice", dice, "--target", "8")
    assert result.exit_code == 2
    assert "dice" in result.output.splitlines()[-1]


def test_copying_the_lessons_keeps_edits(tmp_path):
    assert tmp_path / cli.FIRST_LESSON in cli.copy_lessons(tmp_path)
    assert (tmp_path / "teachers-notes/00-start-here.md").is_file()
    (tmp_path / cli.FIRST_LESSON).write_text("mine")
    assert cli.copy_lessons(tmp_path) == []
    assert (tmp_path / cli.FIRST_LESSON).read_text() == "mine"


def test_lab_names_a_folder_that_it_cannot_make(tmp_path):
    (tmp_path / "file").touch()
    result = tsq("lab", str(tmp_path / "file"))
    assert result.exit_code == 1
    assert f"Can't copy the lessons to {tmp_path / 'file'}" in result.output


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("tsq.new_game('invasion').roll()", ["ipywidgets", "IPython", "matplotlib"]),
        ("tsq.Invasion()", ["matplotlib"]),
    ],
)
def test_slow_imports_wait_until_needed(code, unwanted):
    script = f"import sys, tsq_widgets as tsq; {code}; print([m for m in {unwanted} if m in sys.modules])"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_lessons_copies_them_and_starts_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    assert tsq("lessons", str(tmp_path / "maths")).exit_code == 0
    assert (tmp_path / "maths/pupils-page.ipynb").is_file()
