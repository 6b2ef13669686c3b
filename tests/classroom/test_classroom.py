"""tsq.Classroom: who is in a class, what is merged into it, and what is refused."""

import datetime
import json
import shutil
import zipfile

import pytest

import tsq_widgets as tsq
from tests.classroom.machines import BrowsersCopy, disks_that_fill
from tests.progress.helpers import answering
from tests.release.samples import DATA, LAST
from tsq_widgets.classroom.log import class_file, records
from tsq_widgets.classroom.log.events import APART
from tsq_widgets.classroom.merging import AnotherClass
from tsq_widgets.classroom.roster.class_list import ListedName
from tsq_widgets.classroom.tasks.tasks import Task
from tsq_widgets.pupils import identity

OLD_DOWNLOAD = LAST / "downloaded.tsq-class.json"


@pytest.fixture
def room(tmp_path):
    return tsq.Classroom(tmp_path / "4a")


def file_of(room):
    room.save(path := room.folder.with_name(f"{room.folder.name}.tsq-class.zip"))
    return path


def copy_of(room):
    (other := tsq.Classroom(room.folder.with_name("elsewhere"))).merge(file_of(room))
    return other


def meet(one, other):
    one.merge(file_of(other))
    other.merge(file_of(one))


def answers(room):
    return [(each.name, len(each.progress.attempts)) for each in room.pupils]


def hand_in(room, name, *texts, **given):
    record = answering(tsq.Progress(pupil=name), *texts)
    room.merge_file(record.as_file(), "hand-in", **given)
    return record


def test_two_pupils_of_one_name_are_two_pupils_everywhere(room):
    first, second = room.add(["Red", "Red"])
    answering(first.progress, "7x8=56")
    room.keep_group("Owls")
    room.put_in_group(second, "Owls")
    room.rename(second, "Blue")
    other = copy_of(room)
    assert (first.picture != second.picture, other.name) == (True, "4a")
    assert [(each.id, each.groups) for each in other.pupils] == [(first.id, ()), (second.id, ("Owls",))]
    assert (answers(other), other.merge(file_of(room))) == ([("Red", 1), ("Blue", 0)], 0)


def test_a_list_adds_to_the_class_and_a_new_spelling_keeps_the_pupil(room):
    (zoe,) = room.add([ListedName("Zoe", (7,), ("Owls", "Hares"))])
    new = room.add_list([ListedName("Zoë"), ListedName("Red"), ListedName("Red")])
    assert (len(new), room.add_list([ListedName("Red"), ListedName("Red")])) == (2, [])
    first = room.pupils[0]
    assert (first.id, first.name, first.tables, first.groups) == (zoe.id, "Zoë", (7,), ("Hares", "Owls"))


def test_what_two_machines_did_apart_is_all_there_once_they_meet(room):
    red, _ = room.add(["Red", "Blue"])
    other = copy_of(room)
    answering(other.pupils[0].progress, "7x8=56")
    late = other.pupils[0].progress.as_file()
    room.add(["Otter"])
    other.add(["Wren"])
    room.erase(red)
    meet(room, other)
    assert [sorted(each.name for each in one.pupils) for one in (room, other)] == [
        ["Blue", "Otter", "Wren"]
    ] * 2
    with pytest.raises(tsq.FileError, match="erased"):
        room.merge_file(late, "Red's file")
    left = [path.name.encode() + path.read_bytes() for one in (room, other) for path in one.folder.iterdir()]
    assert [each for each in left if b"Red" in each or red.id.encode() in each] == []


def test_another_windows_change_is_seen_after_the_browsers_copy_has_had_it(room):
    (red,) = room.add(["Red"])
    (other := tsq.Classroom(room.folder)).keep_group("Owls")
    other.put_in_group(red, "Owls")
    BrowsersCopy().follow(room)
    assert room.refresh()
    assert [each.groups for each in room.pupils] == [("Owls",)]


def test_a_sync_tools_conflicted_copy_of_the_log_is_merged(room):
    room.add(["Red"])
    (other := copy_of(room)).add(["Blue"])
    room.add(["Otter"])
    shutil.copy(other.files.log.path, room.folder / "class.tsq-log (conflicted copy).jsonl")
    assert (sorted(each.name for each in room.pupils), room.report().problems) == (
        ["Blue", "Otter", "Red"],
        [],
    )


@pytest.mark.parametrize("names", [("Fox", "Foxy"), ("Fox A", "Fox")])
def test_a_list_fits_with_old_or_new_names_when_one_pupil_has_taken_anothers(room, names):
    for pupil, name in zip(room.add(["Fox", "Foxy"]), ("Fox A", "Fox"), strict=True):
        room.rename(pupil, name)
    room.add_list([ListedName(names[1], (), ("Owls",)), ListedName(names[0], (), ("Hares",))])
    assert [(each.name, each.groups) for each in room.pupils] == [("Fox A", ("Hares",)), ("Fox", ("Owls",))]


def test_a_clock_that_is_ahead_cannot_undo_a_later_change(room, calendar):
    room.add(["Red"])
    other, today = copy_of(room), calendar.time
    calendar.time += datetime.timedelta(days=400)
    other.rename(other.pupils[0], "Blue")
    calendar.time = today
    meet(room, other)
    room.rename(room.pupils[0], "Green")
    meet(room, other)
    assert [each.pupils[0].name for each in (room, other)] == ["Green", "Green"]


def test_another_class_and_its_pupils_work_are_refused(room, tmp_path):
    room.add(["Red"])
    (theirs,) = (other := tsq.Classroom(tmp_path / "5B")).add(["Red"])
    answering(theirs.progress, "7x8=56")
    for same_class in (False, True):
        with pytest.raises(tsq.FileError, match="another class, 5B"):
            room.merge(file_of(other), same_class=same_class)
    with pytest.raises(tsq.FileError, match="another class"):
        room.merge(theirs.progress.path)
    assert answers(room) == [("Red", 0)]
    room.merge(theirs.progress.path, same_class=True)
    assert answers(room) == [("Red", 0), ("Red", 1)]


def test_a_pupil_who_came_before_the_class_file_is_asked_about(room, tmp_path):
    answering(room.add(["Red"])[0].progress, "7x8=56")
    hand_in(launch := tsq.Classroom(tmp_path / "records"), "Red", "6x7=42")
    with pytest.raises(AnotherClass) as refusal:
        launch.merge(file_of(room))
    assert (refusal.value.may_be_same, refusal.value.class_name) == (True, "4a")
    launch.merge(file_of(room), same_class=True)
    (query,) = launch.report().queries
    launch.link(query.pupil_id, room.pupils[0].id)
    room.merge(file_of(launch))
    assert answers(room) == [("Red", 2)]


@pytest.mark.parametrize(
    ("listed", "handed_in", "found"),
    [
        (["Ivy Reed", "Red"], ["ivy"], [("Ivy Reed", 1), ("Red", 0)]),
        (["Ivy Reed", "Ivy Rowe"], ["Ivy"], [("Ivy Reed", 0), ("Ivy Rowe", 0), ("Ivy", 1)]),
        (["Wren"], ["Wren B"], [("Wren", 0), ("Wren B", 1)]),
        (["Wren"], ["Wren", "Wren"], [("Wren", 0), ("Wren", 1), ("Wren", 1)]),
        ([], ["Wren", "Wren"], [("Wren", 1), ("Wren", 1)]),
    ],
)
def test_work_is_given_to_a_pupil_by_name_only_where_there_is_no_doubt(
    room, calendar, listed, handed_in, found
):
    room.add(listed)
    for name in handed_in:
        hand_in(room, name, "7x8=56")
        calendar.next_day()
    assert answers(room) == found


def test_a_guess_outlasts_a_rename_and_can_be_undone(room):
    (ivy,) = room.add(["Ivy Reed"])
    record = hand_in(room, "Ivy", "7x8=56")
    room.rename(ivy, "Rose")
    assert (answers(room), room.pupils[0].guessed) == ([("Rose", 1)], (record.pupil_id,))
    room.link(record.pupil_id, APART)
    assert [(each.name, each.has_work) for each in room.pupils] == [("Rose", False), ("Ivy", True)]


def test_a_task_stays_with_those_who_were_in_the_group_and_can_be_put_back(room):
    red, blue = room.add([ListedName("Red", groups=("Owls",)), ListedName("Blue")])
    set_ = room.set_task(Task(kind="check"), ["Owls"])
    room.put_in_group(red, "Owls", member=False)
    room.put_in_group(blue, "Owls")
    room.withdraw(set_.task.id)
    room.keep_group("Owls", kept=False)
    assert (room.roster.tasks, room.pupils[1].groups) == ([], ())
    room.withdraw(set_.task.id, withdrawn=False)
    room.keep_group("owls")
    assert [(room.roster.is_for(*room.roster.tasks, each), each.groups) for each in room.pupils] == [
        (True, ()),
        (False, ("Owls",)),
    ]


def test_a_newcomer_is_not_late_for_what_was_due_before_they_came(room, calendar):
    room.add(["Red"])
    set_ = room.set_task(Task(kind="check", day=calendar.time.date()))
    calendar.next_day()
    room.add(["Blue"])
    assert [room.roster.is_for(set_, each) for each in room.pupils] == [True, False]


def test_an_impostors_work_is_erased_and_the_listed_pupil_stays(room):
    (red,) = room.add([ListedName("Red", groups=("Owls",))])
    set_ = room.set_task(Task(kind="check"), ["Owls"])
    answering(record := red.progress, "7x8=54")
    room.erase(room.pupils[0], keep_name=True)
    answering(record, "7x8=54")
    (again,) = room.pupils
    assert (answers(room), again.groups, room.roster.is_for(set_, again)) == ([("Red", 0)], ("Owls",), True)


def test_a_login_that_was_erased_can_begin_again(room, calendar):
    def log_in():
        (record := tsq.Progress()).claim("red", identity.id_by_name("red"))
        record.keep_in(room.folder)
        return answering(record, "7x8=56")

    log_in()
    before = file_of(room).read_bytes()
    room.erase(*room.pupils)
    log_in()
    room.merge_file(before, "before")
    assert answers(room) == [("red", 1)]


def test_on_a_full_disk_a_download_has_everything_and_the_disk_catches_up(room):
    (red,) = room.add(["Red"])
    answering(record := red.progress, "7x8=56")
    with disks_that_fill() as full:
        full.add(room.folder)
        with pytest.raises(tsq.FileError, match="No space"):
            answering(record, "6x7=42")
        room.add(["Blue"])
        assert ("No space" in room.problem, answers(copy_of(room))) == (True, [("Red", 2), ("Blue", 0)])
    room.refresh()
    assert (room.problem, record.path.read_bytes().count(b"\n")) == (None, 2)


@pytest.mark.parametrize("name", ["class.tsq-class.json", "4a-class.tsq-class (1).json"])
def test_a_download_that_is_put_in_the_folder_is_merged_and_never_changed(tmp_path, name):
    (folder := tmp_path / "4a").mkdir()
    shutil.copy(OLD_DOWNLOAD, folder / name)
    (opened := tsq.Classroom(tmp_path / "opened")).merge(OLD_DOWNLOAD)
    answering((room := tsq.Classroom(folder)).add(["Stoat"])[0].progress, "7x8=56")
    assert sorted(answers(tsq.Classroom(folder))) == sorted([*answers(opened), ("Stoat", 1)])
    assert (sum(count for _, count in answers(opened)) > 50, room.report().problems) == (True, [])
    assert (folder / name).read_bytes() == OLD_DOWNLOAD.read_bytes()


def test_an_old_file_is_merged_again_but_another_is_asked_about(room):
    assert (room.merge(OLD_DOWNLOAD) > 0, room.merge(OLD_DOWNLOAD)) == (True, 0)
    before = answers(room)
    with pytest.raises(tsq.FileError, match="does not say which class"):
        room.merge(DATA / "classes/v1.tsq-class.json")
    assert answers(room) == before


def test_two_machines_that_each_converted_one_old_class_can_meet(room, tmp_path):
    for each in (room, other := tsq.Classroom(tmp_path / "other")):
        each.merge(OLD_DOWNLOAD)
    before = answers(room)
    room.merge(file_of(other), same_class=True)
    other.merge(file_of(room))
    assert answers(room) == answers(other) == before


def test_the_sample_class_file_of_format_3_opens_whole(room):
    room.merge(DATA / "classes/v3.tsq-class.zip")
    assert answers(room) == [("Red", 2), ("Red", 0), ("Zoë", 1)]
    assert (room.name, room.pupils[0].secret, room.pupils[1].groups) == ("4A", ("robot", "pigeon"), ("Owls",))
    assert [[each.task.name for each in tasks] for tasks in (room.roster.tasks, room.roster.withdrawn)] == [
        ["Tables check"],
        ["A mission"],
    ]


def test_a_file_that_was_unzipped_and_zipped_again_opens(room, tmp_path):
    answering(room.add(["Zoë"])[0].progress, "7x8=56")
    with zipfile.ZipFile(file_of(room)) as ours, zipfile.ZipFile(tmp_path / "again.zip", "w") as again:
        for name in ours.namelist():
            again.writestr(f"4a/{name}", ours.read(name).decode().replace("\n", "\r\n").encode("utf-16"))
            again.writestr(f"__MACOSX/4a/._{name}", b"\0\5")
    (other := tsq.Classroom(tmp_path / "other")).merge(tmp_path / "again.zip")
    assert answers(other) == [("Zoë", 1)]


def test_two_classes_in_one_zip_do_not_become_one(room, tmp_path):
    for name in ("5b", "6c"):
        answering(tsq.Classroom(tmp_path / "both" / name).add(["Red"])[0].progress, "7x8=56")
    with pytest.raises(tsq.FileError, match="more than one class"):
        room.merge(shutil.make_archive(tmp_path / "both", "zip", tmp_path / "both"))
    assert room.pupils == []
    old = {"format": "tsq-widgets/class", "version": 2}
    with zipfile.ZipFile(tmp_path / "old.zip", "w") as both:
        for name in ("Red", "Blue"):
            pupils = {"value": [{"name": name}], "at": 1}
            both.writestr(f"{name}-class.tsq-class.json", json.dumps(old | {"pupils": pupils}))
    with pytest.warns(UserWarning, match="Blue-class.tsq-class.json does not say which class"):
        room.merge(tmp_path / "old.zip")
    assert answers(room) == [("Red", 0)]


def test_a_kind_of_event_from_a_later_version_is_kept_and_a_later_format_is_refused(room):
    room.add(["Red"])
    line = json.dumps({"kind": "seating", "tsq_class": 3, "id": "a", "order": 9, "plan": [1]}).encode()
    with room.files.log.path.open("ab") as file:
        file.write(line + b"\n")
    assert line in copy_of(room).files.log.path.read_bytes()
    room.files.log.path.write_bytes(later := line.replace(b": 3", b": 4"))
    with pytest.raises(tsq.FileError, match="newer version"):
        room.add(["Blue"])
    assert room.files.log.path.read_bytes() == later


def test_a_file_past_the_limit_is_refused_before_any_of_it_is_merged(room, tmp_path, monkeypatch):
    answering(room.add(["Red"])[0].progress, "7x8=56")
    monkeypatch.setattr(class_file, "CLASS_FILE_MEGABYTES", 0.0001)
    with pytest.raises(tsq.FileError, match="too big"):
        (other := tsq.Classroom(tmp_path / "other")).merge(file_of(room))
    assert other.pupils == []


def test_a_class_that_was_opened_before_reads_no_record_and_needs_no_cache(room, monkeypatch):
    answering(room.add(["Red"])[0].progress, "7x8=56", "7x8=54")
    room.refresh()
    html = room.report().html()
    with monkeypatch.context() as patch:
        patch.setattr(records.files, "decode", None)
        assert tsq.Classroom(room.folder).report().html() == html
    (room.folder / ".tsq-cache").write_bytes(b"damaged")
    assert tsq.Classroom(room.folder).report().html() == html


def test_a_browsers_copy_is_sent_only_what_is_new_and_loses_an_erased_pupil(room):
    red, blue = room.add(["Red", "Blue"])
    answering(red.progress, "7x8=56")
    (browser := BrowsersCopy()).follow(room)
    answering(blue.progress, "6x7=42")
    assert [each.log for each in room.news_for(browser.places).pieces] == [blue.progress.path.name]
    room.erase(red)
    browser.follow(room)
    assert [b"Red" in each for each in browser.logs.values()] == [False, False]


def test_a_namesake_whose_row_changes_keeps_their_place_and_their_row(room):
    first, second = room.add_list([ListedName("Red", (2,)), ListedName("Red", (3,))])
    rows = [ListedName("Red", (4,), ("Hares",)), ListedName("Red", (3,), ("Owls",))]
    for _ in range(2):
        room.add_list(rows)
        assert [(each.id, each.label, each.tables, each.groups) for each in room.pupils] == [
            (first.id, "Red", (4,), ("Hares",)),
            (second.id, "Red (2)", (3,), ("Owls",)),
        ]


@pytest.mark.parametrize(
    ("slip", "said"),
    [
        (lambda room: room.merge(tsq.Classroom()), "path must be the path of a file"),
        (lambda room: room.save(None), "path must be the path of a file"),
        (lambda room: room.save(room.files.log.path), "ends in .tsq-class.zip"),
        (lambda room: room.add([7]), "Each of names"),
        (lambda room: tsq.Classroom(file_of(room)), "is a file, and a class is a folder"),
        (tsq.ClassReport, "folder must be the path of a folder"),
    ],
)
def test_a_wrong_argument_is_named_and_loses_nothing(room, slip, said):
    room.add(["Red"])
    with pytest.raises((ValueError, tsq.FileError), match=said):
        slip(room)
    assert answers(room) == [("Red", 0)]


def test_a_reports_own_list_stands_in_for_the_classs_and_changes_nothing(room):
    answering(room.add(["Red", "Blue", "Otter"])[0].progress, "7x8=56")
    room.refresh()
    report = room.report([ListedName("Blue"), ListedName("Wren")])
    assert ([each.pupil for each in report.pupils], report.missing) == (["Red"], ["Blue", "Wren"])
    assert [each.name for each in room.pupils] == ["Red", "Blue", "Otter"]
