"""The register: groups, renaming, merging and erasing, and undoing each."""

import pytest

import tsq_widgets as tsq
from tests.classroom.helpers import Pupil, gradebook, key_of, register_of, tool
from tests.progress.helpers import answering
from tests.widgets.helpers import ask, exported, message, state


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "records"


def at_work(name, folder, answers=1):
    """As a pupil whose work arrives under an id that the class has not met."""
    record = answering(tsq.Progress(pupil=name), *["3x4=12"] * answers)
    tsq.Classroom(folder).merge_file(record.as_file(), name)
    return record


def rows(register):
    ask(register, "refresh")
    return [(row["label"], row["groups"], row["answers"]) for row in state(register)["rows"]]


def row_of(register, name):
    key = key_of(register, name)
    return next(row for row in state(register)["rows"] if row["key"] == key)


def test_a_pupil_can_be_in_several_groups_and_a_removed_group_comes_back_whole():
    register = register_of({"Otter": "Reds", "Wren": "Blues"})
    ask(register, "put", key=key_of(register, "Otter"), group="Blues")
    before = rows(register)
    assert before == [("Otter", ["Blues", "Reds"], None), ("Wren", ["Blues"], None)]
    ask(register, "group", name="Blues", wanted=False)
    assert (rows(register)[0][1], state(register)["removed_groups"]) == (["Reds"], ["Blues"])
    ask(register, "group", name="Blues")
    assert rows(register) == before
    ask(register, "put", key=key_of(register, "Otter"), group="Reds", member=False)
    assert rows(tool("register"))[0][1] == ["Blues"]


def test_namesakes_are_two_rows_with_their_own_pictures_groups_and_names(folder):
    register = register_of({"Otter": "Reds"})
    ask(register, "names", text="Wren\nWren")
    assert message(register) == "Pupils on the class list: 3."
    first, second = row_of(register, "Wren"), row_of(register, "Wren (2)")
    assert first["picture"] != second["picture"]
    ask(register, "put", key=second["key"], group="Reds")
    for pupil in tsq.Classroom(folder).pupils:
        answering(pupil.progress, "3x4=12")
    page = exported(tool("report"), "html")
    assert [page.count(f'href="#zombie-{each["picture"]}"') for each in (first, second)] == [1, 1]
    assert page.count("<use") == 2, "a pupil with no namesake needs no picture"
    ask(register, "rename", key=first["key"], name="Jenny")
    assert rows(register) == [("Jenny", [], 1), ("Otter", ["Reds"], 1), ("Wren", ["Reds"], 1)]


@pytest.mark.parametrize(
    "listed", [{}, {"Otter": "Reds"}, {"Mole": "Blues"}, {"Otter": "Reds", "Mole": "Blues"}]
)
def test_a_merge_adds_up_the_work_and_can_be_undone(folder, listed):
    register = register_of(listed) if listed else tool("register")
    at_work("Otter", folder, 2)
    at_work("Mole", folder, 3)
    before = rows(register)
    ask(register, "merge", key=(mole := key_of(register, "Mole")), into=key_of(register, "Otter"))
    ((name, groups, answers),) = rows(register)
    assert (groups, answers, f"one pupil, {name}." in message(register)) == (sorted(listed.values()), 5, True)
    (part,) = (each for each in row_of(register, name)["merged"] if each["key"] == mole)
    assert (part["name"], part["guessed"]) == ("Mole", False)
    ask(register, "split", key=part["key"])
    assert rows(register) == before


def test_a_match_by_name_is_shown_as_a_guess_and_can_be_undone(folder):
    register = register_of({"Otter Green": "Reds", "Wren": "Reds"})
    at_work("otter", folder, 2)
    (guess,) = row_of(register, "Otter Green")["merged"]
    assert (guess["name"], guess["guessed"]) == ("otter", True)
    ask(register, "split", key=guess["key"])
    (query,) = state(register)["queries"]
    assert query["text"] == "Who is otter?"
    ask(register, "link", pupil_id=query["pupil_id"], target=dict(query["answers"])["Wren"])
    assert (rows(register), state(register)["queries"]) == (
        [("Otter Green", ["Reds"], None), ("Wren", ["Reds"], 2)],
        [],
    )


def test_secret_pictures_can_be_cleared(folder):
    register = register_of({"Otter": "Reds"})
    tsq.Classroom(folder).choose_secret(key_of(register, "Otter"), "Otter", ["pow", "brain"])
    assert (row_of(register, "Otter")["has_secret"], "brain" in str(state(register))) == (True, False)
    ask(register, "clear_secret", key=key_of(register, "Otter"))
    assert tsq.Classroom(folder).pupils[0].secret == ()


def test_an_erased_pupil_leaves_no_trace_and_their_text_does_not_bring_them_back(folder):
    register, report, otter = register_of({"Otter": "Reds", "Wren": "Reds"}), tool("report"), Pupil("Otter")
    answering(otter.record, "5x5=25")
    ask(report, "paste", text=(text := otter.text()))
    ask(register, "remove", key=key_of(register, "Otter"))
    assert message(register).startswith("Otter is erased")
    ask(report, "paste", text=text)
    assert ([*gradebook(report)], "was erased" in message(report)) == (["Wren"], True)
    everything = b"".join(
        each.name.encode() + each.read_bytes() for each in folder.rglob("*") if each.is_file()
    )
    assert (b"otter" in everything.lower(), otter.record.pupil_id.encode() in everything) == (False, False)


def test_an_impostors_work_goes_and_the_name_stays(folder):
    register = register_of({"Otter": "Reds"})
    at_work("Otter", folder)
    ask(register, "remove", key=key_of(register, "Otter"), keep_name=True)
    assert rows(register) == [("Otter", ["Reds"], None)]


def test_two_windows_lose_no_group_and_no_task():
    one, other = register_of({"Otter": "Reds", "Wren": "Reds"}), tool("register")
    forms, wren = (tool("work"), tool("work")), key_of(one, "Wren")
    ask(one, "group", name="Blues")
    ask(other, "rename", key=wren, name="Little Wren")
    ask(one, "put", key=wren, group="Blues")
    for form, group in zip(forms, ("Reds", "Blues"), strict=True):
        ask(form, "set", task={"kind": "game"}, groups=[group])
    assert rows(other)[0] == ("Little Wren", ["Blues", "Reds"], None)
    assert len(state(tool("work"))["tasks"]) == 2
