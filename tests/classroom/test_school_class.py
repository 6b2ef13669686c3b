"""A class is kept in its folder, travels as one file, and knows whose work is whose."""

import io
import json

import matplotlib
import openpyxl
import pytest

import tsq_widgets as tsq
from tests.progress.helpers import answering
from tests.widgets.helpers import ask, message, printed, state
from tsq_widgets.classroom.log import class_file
from tsq_widgets.classroom.school_class import SchoolClass
from tsq_widgets.progress.analysis import hand_in, summary
from tsq_widgets.storage import json_files


def record(name, answers=1):
    return answering(tsq.Progress(pupil=name), *["3x4=12"] * answers)


def text_of(each):
    return hand_in.write(summary.summarise(each.pupil, each.in_order()))


def answers(report):
    return {each.pupil: each.answers for each in report._activity.report().pupils}


@pytest.fixture
def kept(tmp_path):
    (folder := tmp_path / "class").mkdir()
    answering(tsq.Progress(folder / "red.tsq.jsonl", "Red"), "3x4=12")
    report, form = tsq.ClassReport(folder), tsq.SetWork(folder=folder)
    ask(report, "paste", text=text_of(record("Otter", 2)))
    ask(form, "names", text="Name,Tables\nOtter,7\nWren,\nRed,\nZoë,2-3")
    ask(report, "drop", [record("Wren", 3).as_file()], names=["wren"])
    ask(form, "work", level="squares", hints=False)
    return folder, form.code


def test_two_windows_lose_nothing_and_a_reload_finds_it_all(kept):
    folder, code = kept
    form = tsq.SetWork(folder=folder)
    assert (answers(tsq.ClassReport(folder)), form.code) == ({"Otter": 2, "Red": 1, "Wren": 3}, code)
    assert [(each.name, each.tables) for each in form.pupils][::3] == [("Otter", (7,)), ("Zoë", (2, 3))]


def test_a_downloaded_class_opens_elsewhere_and_twice_is_once(kept, tmp_path):
    folder, code = kept
    file = ask(tsq.ClassReport(folder), "download")["text"].encode()
    (elsewhere := tmp_path / "elsewhere").mkdir()
    for place in (elsewhere, elsewhere, folder):
        ask(report := tsq.ClassReport(place), "drop", [file], names=["class"])
        assert (answers(report), tsq.SetWork(folder=place).code) == ({"Otter": 2, "Red": 1, "Wren": 3}, code)


def test_an_older_class_file_undoes_no_newer_setting(kept):
    form = tsq.SetWork(folder=kept[0])
    older = ask(form, "download")["text"].encode()
    ask(form, "work", level="adding")
    newer = form.code
    ask(form, "backup", [older])
    assert form.code == newer != kept[1]


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda text: text[:-40], "damaged"),
        (lambda text: json.dumps(json.loads(text) | {"version": 9}), "newer"),
    ],
)
def test_a_bad_class_file_is_named_and_never_written_over(kept, spoil, said):
    report = tsq.ClassReport(kept[0])
    bad = spoil(ask(report, "download")["text"])
    ask(report, "drop", [bad.encode()], names=["theirs.json"])
    assert ("theirs.json" in message(report), said in message(report), len(answers(report))) == (
        True,
        True,
        3,
    )
    assert ask(report, "backup", [bad.encode()]) == ""
    (path := kept[0] / class_file.NAME).write_text(bad)
    ask(report, "names", text="Otter")
    assert (path.read_text(), said in state(report)["html"]) == (bad, True)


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
    ask(report, "paste", text=text_of(record(given)))
    assert (answers(report), state(report)["queries"]) == ({listed: 1}, [])


def test_a_name_that_fits_two_is_asked_about_even_when_one_is_found():
    report = tsq.ClassReport(class_list=["Ivy Reed", "Ivy Stone"])
    ask(report, "paste", text=f"{text_of(record('Ivy Reed'))}\n{text_of(record('Ivy', 2))}")
    (query,) = state(report)["queries"]
    assert (query["text"], answers(report)) == ("Who is Ivy?", {"Ivy": 2, "Ivy Reed": 1})
    ask(report, "link", pupil_id=query["pupil_id"], target=dict(query["answers"])["Ivy Reed"])
    assert (answers(report), state(report)["queries"]) == ({"Ivy Reed": 3}, [])


def test_the_workbook_keeps_a_name_as_text_and_a_count_as_a_number():
    school_class = SchoolClass()
    school_class.add_text(text_of(record("=1+1", 2)))
    heads, cells = openpyxl.load_workbook(io.BytesIO(school_class.report().as_file("xlsx"))).active.rows
    row = {head.value: cell for head, cell in zip(heads, cells, strict=True)}
    assert (row["Name"].value, row["Name"].data_type, row["Answers"].value) == ("=1+1", "s", 2)


def test_a_name_that_would_print_backwards_is_left_blank_with_a_warning(monkeypatch, tmp_path):
    monkeypatch.setattr(matplotlib, "__version_info__", (3, 10, 0))
    with pytest.warns(UserWarning, match="sheet 1 can't be printed rightly"):
        tsq.worksheet(tmp_path / "sheets.pdf", class_list=["שועל"])


def test_a_bad_level_is_refused_and_printing_still_works():
    form = tsq.SetWork()
    ask(form, "work", level="hardest")
    assert "hardest" in message(form)
    assert len(printed(form, "dice")[0]) == 2


def test_a_spoilt_text_in_a_class_file_is_named():
    file = class_file.ClassFile(texts=(text_of(record("Otter")), text_of(record("Wren"))[:-20]))
    ask(report := tsq.ClassReport(), "drop", [json_files.encode(file).encode()], names=["ours.json"])
    assert (answers(report), "ours.json" in message(report)) == ({"Otter": 1}, True)
