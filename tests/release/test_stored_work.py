"""Every release's records, handed-in texts and classes open whole."""

import csv
import json
import shutil
from pathlib import Path

import pytest

import tsq_widgets as tsq
from tests.release.samples import DATA, LAST, gradebook, rows_by_name, sample
from tests.widgets.helpers import ask, exported, open_file, state

CLASS = sample(LAST / "class.json")
GRADEBOOK = rows_by_name((LAST / "gradebook.csv").read_text(encoding="utf-8"))


def undated(text):
    """Without the columns that need a diary, which texts before format 3 do not have."""
    rows = list(csv.reader(text.splitlines()))
    return [row[: rows[0].index("Group")] for row in rows]


def test_a_record_of_format_1_keeps_every_line_and_can_be_added_to(tmp_path):
    path = Path(shutil.copy(DATA / "records/v1.tsq.jsonl", tmp_path))
    before = path.read_text(encoding="utf-8")
    tsq.Progress(path).record(tsq.check("9x9=81"))
    record = tsq.Progress(path)
    assert {line.id for line in (*record.attempts, *record.games)} > {
        json.loads(line)["id"] for line in before.splitlines()
    }
    assert (path.read_text(encoding="utf-8").startswith(before), record.notices) == (True, ())


def test_a_text_of_format_1_reports_what_its_record_does(tmp_path):
    shutil.copy(DATA / "records/v1.tsq.jsonl", tmp_path)
    tsq.ClassReport(tmp_path).save(tmp_path / "record.csv")
    pasted = tsq.ClassReport()
    ask(pasted, "paste", text=(DATA / "records/v1-results.txt").read_text(encoding="utf-8"))
    pasted.save(tmp_path / "text.csv")
    text, record = (
        undated((tmp_path / name).read_text(encoding="utf-8")) for name in ("text.csv", "record.csv")
    )
    assert (text[1][0], text) == ("Red", record)


def test_a_record_and_a_text_of_format_2_open_whole(tmp_path):
    record = tsq.Progress(shutil.copy(DATA / "records/v2.tsq.jsonl", tmp_path))
    assert (record.pupil, len(record.lines), len(record.attempts), record.notices) == ("Otter", 14, 11, ())
    pasted = tsq.ClassReport()
    ask(pasted, "paste", text=(DATA / "records/v2-results.txt").read_text(encoding="utf-8"))
    assert undated(exported(pasted, "csv")) == undated(exported(tsq.ClassReport(tmp_path), "csv"))


def test_a_class_file_of_format_1_opens_whole(tmp_path):
    open_file(report := tsq.ClassReport(tmp_path), (DATA / "classes/v1.tsq-class.json").read_bytes())
    form = tsq.SetWork(folder=tmp_path)
    assert (form.code, [each.name for each in form.pupils]) == ("E8QBGGWMM", ["Otter", "Zoë", "Red"])
    answers = {name: row["Answers"] for name, row in gradebook(report).items() if row["Handed in"] == "yes"}
    assert answers == {"Otter": "11", "Red": "5"}


def test_a_class_file_of_format_2_and_a_text_of_format_3_open_whole(tmp_path):
    content = (DATA / "classes/v2.tsq-class.json").read_bytes()
    open_file(report := tsq.ClassReport(tmp_path), content)
    ask(
        pasted := tsq.ClassReport(),
        "paste",
        text=(DATA / "records/v3-results.txt").read_text(encoding="utf-8"),
    )
    rows = gradebook(report)
    assert {name: row["Group"] for name, row in rows.items()} == {"Otter": "Reds", "Zoë": "Blues"}
    for each in (report, pasted):
        otter = gradebook(each)["Otter"]
        assert (otter["Tables checks"][:8], otter["Days"], otter["Answers"], otter["Hits"]) == (
            "21 of 25",
            "1",
            "25",
            "21",
        )
    tasks = state(tsq.SetWork(folder=tmp_path))["tasks"]
    assert {each["name"]: (each["done"], each["out_of"]) for each in tasks} == {
        "Tables check": (1, 1),
        "Sevens": (0, 1),
    }


def as_in_the_release(rows):
    return {name: {column: row[column] for column in GRADEBOOK["Newt"]} for name, row in rows.items()}


@pytest.mark.parametrize("kept_as", ["folder", "download"])
def test_a_term_of_a_class_gives_the_gradebook_and_tasks_that_it_gave(kept_as, tmp_path):
    if kept_as == "folder":
        shutil.copytree(LAST / "class", tmp_path, dirs_exist_ok=True)
    report = tsq.ClassReport(tmp_path)
    if kept_as == "download":
        open_file(report, (LAST / "downloaded.tsq-class.json").read_bytes())
    assert as_in_the_release(gradebook(report)) == GRADEBOOK
    form = state(tsq.SetWork(folder=tmp_path))
    assert {task["name"]: [task["done"], task["out_of"]] for task in form["tasks"]} == CLASS["tasks"]
    assert form["address"] == "https://school.example/pupils"


def test_a_teachers_second_class_is_still_there(tmp_path):
    shutil.copytree(LAST / "class", tmp_path / "records")
    classes = state(tsq.TeachersPage().children[0])["copies"]["classes"]
    assert [each["label"] for each in classes] == ["My class", "5B"]
    listed = tsq.SetWork(folder=tmp_path / "records/other-classes/5B").pupils
    assert [(each.name, [*each.tables]) for each in listed] == [("Stoat", [7]), ("Mole", [2, 3])]


def test_a_text_of_format_3_gives_its_row_of_the_gradebook():
    ask(report := tsq.ClassReport(), "paste", text=(LAST / "hand-in.txt").read_text(encoding="utf-8"))
    assert as_in_the_release(gradebook(report))["Newt"] == GRADEBOOK["Newt"] | {"Tasks done": "0"}


@pytest.mark.parametrize("name", CLASS["pupils"])
def test_a_record_of_format_2_keeps_every_line_and_its_facts(name, tmp_path):
    then = CLASS["pupils"][name]
    (path,) = (LAST / "class").glob(f"*-{then['id']}-*")
    record = tsq.Progress(shutil.copy(path, tmp_path))
    assert (record.pupil, record.notices) == (name, ())
    assert [*map(len, (record.lines, record.attempts, record.games))] == [
        then[each] for each in ("lines", "answers", "games")
    ]
    assert repr(sorted([*fact, standing] for fact, standing in record.facts.items())) == then["facts"]
