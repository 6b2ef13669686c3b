import csv
import io
import shutil

import pytest
from click.testing import CliRunner

import tsq_widgets as tsq
from tests.progress.helpers import answering
from tests.widgets.helpers import ask, exported, open_file, state
from tsq_widgets import cli
from tsq_widgets.progress.record import files


@pytest.fixture
def folder(tmp_path, calendar):
    red = answering(tsq.Progress(tmp_path / "red.tsq.jsonl", "Red"), ("6²", 12), ("5²", 10), "7x8=56")
    calendar.next_day()
    answering(red, "7x8=56")
    (tmp_path / "blue").mkdir()
    answering(tsq.Progress(tmp_path / "blue/mine.tsq.jsonl", "Blue"), ("4²", 8), ("2+6x8", 64))
    return tmp_path


def rows(report):
    return list(csv.DictReader(io.StringIO(exported(report, "csv").lstrip("\ufeff"))))


def text_of(progress):
    return ask(tsq.ProgressView(progress), "hand_in")["text"]


def test_the_report_says_who_needs_what_and_who_is_missing(folder):
    report = tsq.ClassReport(folder, class_list=["Red Fox", "Blue", "Green"])
    blue, red, green = rows(report)
    assert (red["Facts known"], red["Missed facts"], red["Needs help with"]) == (
        "1",
        "5×5; 6×6",
        "Doubling for squaring",
    )
    assert (blue["Needs help with"], green["Name"], green["Handed in"]) == ("", "Green", "no")
    page = exported(report, "html")
    for said in (
        "Doubling for squaring: 1 pupil, 2 times",
        "in 2 of the last 2 chances",
        "too seldom to tell from a slip: What comes first.",
        "<code>5²</code> for 10",
        "Build 5 rows",
        "not handed in: Green",
    ):
        assert said in page
    assert not any(outside in page for outside in ("src=", "href=", "url(", "<script"))


def test_hiding_names_hides_them_everywhere(folder):
    (folder / "yellow.tsq.jsonl").write_text("oops")
    report = tsq.ClassReport(folder, class_list=["Red", "Green"], hide_names=True)
    open_file(report, b"oops", "purple.jsonl")
    shown = (str(state(report)) + exported(report, "csv")).lower()
    assert "pupil 2" in shown
    assert [name for name in (">red", "blue", "green", "yellow", "purple", " red") if name in shown] == []


def test_the_same_work_counts_once_however_it_is_handed_in(folder):
    red = tsq.Progress(folder / "red.tsq.jsonl")
    shutil.copy(red.path, folder / "red (1).tsq.jsonl")
    early = text_of(red)
    answering(red, "3x3=9")
    report = tsq.ClassReport(folder)
    assert open_file(report, red.path.read_bytes())["hand_ins"] == 1
    ask(report, "paste", text=early + text_of(red) + text_of(red))
    assert [row["Answers"] for row in rows(report)] == ["2", "5"]
    ask(report, "paste", text=text_of(answering(tsq.Progress(pupil="red"), "9x9=81")))
    assert [row["Answers"] for row in rows(report)] == ["2", "5", "1"], "it may be another Red"
    (query,) = state(report)["queries"]
    ask(report, "link", pupil_id=query["pupil_id"], target=dict(query["answers"])["Yes, the same"])
    assert [row["Answers"] for row in rows(report)] == ["2", "6"]


def test_it_refreshes_while_the_class_works(folder):
    report = tsq.ClassReport(folder)
    ask(report, "refresh")
    before = state(report)["revision"]
    answering(tsq.Progress(folder / "green.tsq.jsonl", "Green"), "3x4")
    ask(report, "refresh")
    assert (before, state(report)["count"]) == (1, 3)


def test_the_command_names_a_bad_file_and_reports_the_rest(folder):
    (folder / "bad.tsq.jsonl").write_bytes(b"\x89PNG")
    with (folder / "red.tsq.jsonl").open("ab") as file:
        file.write(b'{"kind":"ans')
    result = CliRunner().invoke(cli.main, ["report", str(folder), "--out", str(folder / "class.html")])
    assert (result.exit_code, "on 2 pupil" in result.output) == (0, True)
    for said in (result.output, (folder / "class.html").read_text(encoding="utf-8")):
        assert ("bad.tsq.jsonl is not" in said, "red.tsq.jsonl has 1 cut-off" in said) == (True, True)
    for words, why in [
        ([str(folder), "--out", "a.doc"], ".html, .csv or .xlsx"),
        ([str(folder / "nowhere"), "--out", str(folder / "a.csv")], "no folder"),
    ]:
        assert why in CliRunner().invoke(cli.main, ["report", *words]).output


def test_names_and_answers_stay_text():
    report, names = tsq.ClassReport(class_list=["@SUM(A1)"]), ["=1+1", "<img src=x>", "../../con"]
    ask(
        report,
        "paste",
        text="".join(text_of(answering(tsq.Progress(pupil=name), ("6²", 12))) for name in names),
    )
    assert [row["Name"] for row in rows(report)] == ["../../con", "<img src=x>", "'=1+1", "'@SUM(A1)"]
    assert ("<img" in state(report)["html"], "&lt;img" in state(report)["html"]) == (False, True)
    assert [files.file_name(name) for name in names] == [
        f"{each}-results.tsq.jsonl" for each in ("1-1", "img-src-x", "con")
    ]
