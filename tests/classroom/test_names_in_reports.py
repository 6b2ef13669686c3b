"""However a pupil writes their name, their work finds them and the name stays text."""

import io

import openpyxl
import pytest

import tsq_widgets as tsq
from tests.progress.helpers import answering
from tests.release.samples import gradebook
from tests.widgets.helpers import ask


def text_of(name, answers=1):
    return ask(tsq.ProgressView(answering(tsq.Progress(pupil=name), *["3x4=12"] * answers)), "hand_in")[
        "text"
    ]


@pytest.mark.parametrize(
    ("given", "listed"),
    [
        ("Zoe", "Zoë Ash"),
        ("Ivy O’Reed", "Ivy O'Reed"),
        ("Reed, Ivy", "Ivy Reed"),
        ("reed ivy", "Ivy Reed"),
        ("Ivy R", "Ivy Reed"),
        ("ivy.reed", "Ivy Reed"),
    ],
)
def test_work_finds_the_only_pupil_that_its_name_fits(given, listed):
    report = tsq.ClassReport(class_list=[listed, "Ivy Stone"])
    ask(report, "paste", text=text_of(given))
    assert {name: row["Answers"] for name, row in gradebook(report).items() if row["Handed in"] == "yes"} == {
        listed: "1"
    }


def test_the_workbook_keeps_a_name_as_text_and_a_count_as_a_number():
    (room := tsq.Classroom()).merge_text(text_of("=1+1", 2))
    heads, cells = openpyxl.load_workbook(io.BytesIO(room.report().as_file("xlsx"))).active.rows
    row = {head.value: cell for head, cell in zip(heads, cells, strict=True)}
    assert (row["Name"].value, row["Name"].data_type, row["Answers"].value) == ("=1+1", "s", 2)
