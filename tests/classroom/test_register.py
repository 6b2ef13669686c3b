"""Groups, renaming, merging and removing, and several classes."""

import gzip
import subprocess
import sys

import pytest
from tsq_widgets.classroom.school_class import SchoolClass

from tests.classroom.helpers import Pupil, gradebook, key_of, register_of, tool
from tests.progress.helpers import answering
from tests.widgets.helpers import ask, message, state
from tsq_widgets.classroom.log import class_file, classes


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "records"


def at_work(name, folder=None, answers=1):
    answering((pupil := Pupil(name, folder)).record, *["3x4=12"] * answers)
    return pupil


def rows(register):
    ask(register, "refresh")
    return [(row["name"], row["group"], row["answers"]) for row in state(register)["rows"]]


def test_a_group_and_a_new_name_outlast_the_arrival_of_work(folder):
    register = register_of({"Otter": "Reds", "Wren": "Blues"})
    ask(register, "rename", key=key_of(register, "Otter"), name="River Otter")
    at_work("otter", folder, 2)
    at_work("Mole", folder)
    ask(register, "put", key=key_of(register, "Mole"), group="Reds")
    ask(register, "group", name="Blues", wanted=False)
    assert rows(tool("register")) == [("Mole", "Reds", 1), ("River Otter", "Reds", 2), ("Wren", "", None)]
    ask(register, "rename", key=key_of(register, "Mole"), name="wren")
    assert "has a wren already" in message(register)


@pytest.mark.parametrize("listed", [[], ["Otter"], ["Mole"], ["Otter", "Mole"]])
def test_merging_adds_up_the_work_under_one_name(folder, listed):
    register = register_of(dict.fromkeys(listed, "Reds")) if listed else tool("register")
    at_work("Otter", folder, 2)
    at_work("Mole", folder, 3)
    ask(register, "merge", key=key_of(register, "Mole"), into=key_of(register, "Otter"))
    assert rows(register) == [("Otter", "Reds" if listed else "", 5)]


def test_a_removed_pupil_leaves_no_trace_and_no_backup_brings_them_back(folder):
    register, report = register_of({"Otter": "Reds", "Wren": "Reds"}), tool("report")
    otter = at_work("Otter", folder)
    at_work("Wren", folder)
    ask(report, "paste", text=otter.text())
    ask(
        report,
        "drop",
        [answering(otter.record, "5x5=25").as_file() + at_work("Mole").record.as_file()],
        names=["two"],
    )
    ask(tool("work"), "set", task={"kind": "check"}, pupils=[key := key_of(register, "Otter")])
    older = ask(report, "download")["text"].encode()
    ask(register, "remove", key=key)
    ask(report, "backup", [older])
    assert [*gradebook(report)] == ["Mole", "Wren"]
    everything = "".join(
        f"{each.name} {each.read_text() if each.is_file() else ''}" for each in folder.rglob("*")
    )
    assert ("otter" in everything.lower(), otter.record.pupil_id in everything) == (False, False)
    ask(report, "paste", text=otter.text())
    assert gradebook(report)["Otter"]["Answers"] == "2", "handing in again is the teacher's own doing"


def test_several_classes_keep_apart(folder):
    ask(tool("register"), "names", text="Otter")
    ask(tool("report", "4 Blue"), "drop", [at_work("Wren").record.as_file()], names=["wren"])
    assert [[*gradebook(tool("report", name))] for name in ("", "4 blue", "5 Red")] == [
        ["Otter"],
        ["Wren"],
        [],
    ]
    file = ask(tool("report", "4 Blue"), "download")
    ask(other := tool("report", "5 Red"), "drop", [file["text"].encode()], names=[file["name"]])
    assert ("4 Blue-class.tsq-class.json is the class 4 Blue" in message(other), gradebook(other)) == (
        True,
        {},
    )


@pytest.mark.parametrize("name", ["../up", "a/b", ".hidden", "x" * 31])
def test_a_classs_name_is_never_a_path(folder, name):
    with pytest.raises(ValueError, match="class's name"):
        classes.folder_of(folder, name)


def test_two_windows_lose_no_group_and_no_task(folder):
    one, other = register_of({"Otter": "Reds", "Wren": "Reds"}), tool("register")
    forms = tool("work"), tool("work")
    ask(one, "group", name="Blues")
    ask(other, "rename", key="list:Wren", name="Little Wren")
    ask(one, "put", key="list:Wren", group="Blues")
    for form in forms:
        ask(form, "set", task={"kind": "game"})
    assert (rows(other)[0], len(state(tool("work"))["tasks"])) == (("Little Wren", "Blues", None), 2)


def test_a_killed_writer_leaves_the_last_whole_version(folder):
    register_of({"Otter": "Reds"})
    script = (
        "import os, sys, pathlib; from tsq_widgets.classroom.school_class import SchoolClass; "
        "os.fsync = lambda file: os._exit(9); "
        "SchoolClass(pathlib.Path(sys.argv[1])).set('groups', {'Blues': True})"
    )
    assert subprocess.run([sys.executable, "-c", script, folder]).returncode == 9
    (after := SchoolClass(folder)).set("groups", {"Greens": True})
    assert (after.problem, after.groups) == (None, ["Reds", "Greens"])


def test_a_big_class_file_comes_zipped_and_one_past_the_limit_is_refused(folder, monkeypatch):
    at_work("Otter", folder)
    zipped = gzip.compress(ask(tool("report"), "download")["text"].encode())
    ask(report := tool("report", "Other"), "drop", [zipped], names=["big"], zipped=True)
    assert [*gradebook(report)] == ["Otter"]
    monkeypatch.setattr(class_file, "CLASS_FILE_MEGABYTES", 1)
    ask(report, "drop", [gzip.compress(b" " * 2_000_000)], names=["huge"], zipped=True)
    assert "huge is too big" in message(report)
