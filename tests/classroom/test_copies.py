"""Files reach the right class, in parts, and the teacher is asked wherever that cannot be known."""

import base64
import gzip
import json

import pytest

import tsq_widgets as tsq
from tests.classes import a_class, answers_in, file_of
from tests.classroom.machines import disks_that_fill
from tests.progress.helpers import answering
from tests.release.samples import DATA
from tests.widgets.helpers import ask, message, open_file, state
from tsq_widgets.storage import logs
from tsq_widgets.storage.errors import FileError

OLD = (DATA / "classes/v2.tsq-class.json").read_bytes()


@pytest.fixture
def records(tmp_path, monkeypatch):
    monkeypatch.setenv("TSQ_RECORDS", str(folder := tmp_path / "records"))
    return folder


@pytest.fixture
def home(records):
    return tsq.TeachersPage().children[0]


@pytest.fixture
def other(tmp_path):
    """The file of the class 5B, which is on another machine."""
    return file_of(a_class(tmp_path / "other", "5B", Red=1, Blue=4), tmp_path).read_bytes()


def labels(home):
    """Returns each class's label, with a star on the one that is chosen."""
    ask(home, "survey")
    copies = state(home)["copies"]
    return [each["label"] + "*" * (each["place"] == copies["chosen"]) for each in copies["classes"]]


def choices(outcome):
    return [choice for choice, _ in outcome["question"]["choices"]]


def test_an_empty_class_becomes_the_file_and_opening_it_twice_is_once(home, records, other):
    assert [open_file(home, other)["message"] for _ in range(2)] == ["5B is here, with 2 pupils."] * 2
    assert (labels(home), answers_in(records)) == (["5B*"], {"Red": 1, "Blue": 4})


def test_another_class_is_never_merged_whatever_is_answered(home, records, other):
    a_class(records, "4A", Red=2)
    assert [choices(open_file(home, other, choice=each)) for each in (None, "here", "there")] == [["own"]] * 3
    assert "another class" in open_file(home, other, into="")["problems"][0]
    assert labels(home) == ["4A*"]
    open_file(home, other, choice="own")
    assert (labels(home), answers_in(records)) == (["4A", "5B*"], {"Red": 2})
    assert answers_in(records / "other-classes/5B") == {"Red": 1, "Blue": 4}


@pytest.mark.parametrize("first", [{}, {"Red": 2}])
@pytest.mark.parametrize("kind", ["zip", "old"])
def test_the_file_of_a_class_that_is_here_goes_to_that_class(home, records, other, first, kind):
    content = other if kind == "zip" else OLD
    a_class(records, "", **first)
    ask(home, "class", name="5B")
    open_file(home, content)
    ask(home, "class", name="")
    assert "you are now in that class" in open_file(home, content)["message"]
    assert (labels(home), answers_in(records)) == (["My class", "5B*"], first)


def test_a_class_that_was_given_a_name_does_not_silently_become_another(home, other):
    ask(home, "name_class", name="4A")
    assert choices(open_file(home, other)) == ["here", "own"]
    open_file(home, other, is_from_browser=True)
    assert labels(home) == ["4A", "5B*"]


def test_pupils_who_came_before_the_file_are_asked_about(home, records, other):
    records.mkdir(exist_ok=True)
    answering(tsq.Progress(records / "green.tsq.jsonl", "Green"), "7x8=56")
    outcome = open_file(home, other, is_from_browser=True)
    assert outcome["question"]["text"] == "1 pupil has work here already. Are they in 5B?"
    assert answers_in(records) == {"Green": 1}
    open_file(home, other, choice="here")
    assert (labels(home), answers_in(records)) == (["5B*"], {"Red": 1, "Blue": 4, "Green": 1})


def test_an_old_file_is_asked_about_and_a_tool_by_itself_cannot_open_a_second_class(records, other):
    a_class(records, "4A", Red=2)
    report = tsq.ClassReport(records)
    assert choices(open_file(report, OLD)) == ["here"]
    assert "use the teacher's page" in open_file(report, other, choice="own")["problems"][0]
    assert answers_in(records) == {"Red": 2}


@pytest.mark.parametrize("how", ["file", "text"])
@pytest.mark.parametrize("first", [{}, {"Red": 2}])
def test_work_from_the_other_class_goes_where_the_teacher_says(records, how, first):
    a_class(records, "4A", **first)
    room = a_class(records / "other-classes/5B", "5B", Red=1)
    tablet = tsq.Progress(room.pupils[0].progress.path.replace(records.parent / "red.tsq.jsonl"))
    ask((page := tsq.TeachersPage()).children[0], "go", tile="report")
    text = ask(tsq.ProgressView(tablet), "hand_in")["text"]

    def give(choice=None):
        if how == "text":
            return ask(page.children[1], "paste", text=text, choice=choice)
        return open_file(page.children[0], tablet.as_file(), choice=choice)["question"]

    assert give()["choices"] == [["there", "Add it to 5B"], ["here", "Add it to 4A"]]
    assert give("there") is None
    assert (answers_in(records), answers_in(room.folder)) == (first, {"Red": 1})


def test_a_class_can_have_any_name_but_not_anothers(home, records):
    for name in ("4/A", "4:A", "../up", "4/a"):
        ask(home, "class", name=name)
    assert sorted(labels(home)) == ["../up", "4/A*", "4:A", "My class"]
    assert sorted(each.name for each in records.glob("other-classes/*")) == ["4-A", "4-A 2", "up"]
    ask(home, "name_class", name="4:a")
    assert "already" in message(home)
    ask(home, "name_class", name="Owls")
    assert "Owls*" in labels(home)


def test_a_part_that_is_sent_again_does_no_harm_and_a_missing_one_is_noticed(home, records, other):
    def send(upload, *starts):
        part = {"upload": upload, "name": "5B.zip", "size": len(other)}
        refusals = [ask(home, "part", [other[at : at + 300]], start=at, **part) for at in starts]
        return "".join(refusals), ask(home, "open_sent", upload=upload)

    assert "did not all arrive" in send("gap", 0, 600)[0]
    assert "did not all arrive" in send("short", 0, 300)[1]["problems"][0]
    refusal, outcome = send("whole", 0, 300, *range(300, len(other), 300))
    assert (refusal, ask(home, "open_sent", upload="whole")) == ("", outcome)
    assert answers_in(records) == {"Red": 1, "Blue": 4}


@pytest.mark.parametrize(("start", "megabytes"), [(b"PK\3\4", 4000), (b"{", 300)])
def test_a_file_past_the_limit_is_refused_at_its_first_part(home, start, megabytes):
    def refusal(size):
        return ask(home, "part", [start], upload=str(size), name="big", size=size, start=0)

    assert refusal(megabytes * 10**6) == ""
    assert refusal(megabytes * 10**6 + 1) == f"big is too big: the limit is {megabytes} MB."


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (OLD[:-40], "damaged"),
        (json.dumps(json.loads(OLD) | {"version": 9}).encode(), "newer"),
        (b"", "empty"),
    ],
)
def test_a_bad_file_is_named_and_changes_nothing(home, records, content, said):
    a_class(records, "4A", Red=2)
    outcome = open_file(home, content, "theirs.json")
    (problem,) = outcome["problems"]
    assert ("theirs.json" in problem, said in problem, outcome["is_all_here"]) == (True, True, False)
    assert answers_in(records) == {"Red": 2}


def follow(home):
    """Returns all the lines that a browser is sent, having told the server that it downloaded them."""
    news = ask(home, "follow", place="", class_id=None, copied={})
    ask(home, "downloaded", place="", sizes={each["log"]: each["end"][0] for each in news["pieces"]})
    return b"".join(gzip.decompress(base64.b64decode(each["packed"])) for each in news["pieces"])


def has_new_work(home):
    return ask(home, "survey")[0]["has_new_work"]


def test_not_yet_downloaded_is_true(home, records, other):
    assert not has_new_work(home)
    open_file(home, other)
    assert not has_new_work(home)
    answering(record := tsq.Classroom(records).pupils[0].progress, "7x8=56")
    news = ask(home, "follow", place="", class_id=None, copied={})
    assert has_new_work(home)
    answering(record, "6x7=42")
    ask(home, "downloaded", place="", sizes={each["log"]: each["end"][0] for each in news["pieces"]})
    assert has_new_work(home)
    follow(home)
    assert not has_new_work(home)


def test_a_class_that_came_from_the_browser_is_not_yet_downloaded(home, other):
    open_file(home, other, is_from_browser=True)
    assert has_new_work(home)


def test_lines_that_wait_for_a_full_disk_reach_the_browser(home, records):
    record = a_class(records, "4A", Red=1).pupils[0].progress
    with disks_that_fill() as full:
        full.add(records)
        with pytest.raises(FileError):
            answering(record, "6x7=42")
        assert "No space" in ask(home, "survey")[0]["problem"]
        assert b"6x7=42" in follow(home)
    assert (ask(home, "survey")[0]["problem"], logs.waiting_in(records)) == (None, {})


def test_one_classs_logs_are_never_sent_for_anothers_copy(home, records):
    a_class(records, "4A", Red=1)
    assert ask(home, "follow", place="", class_id="0123456789ab", copied={}) is None
    assert ask(home, "follow", place="..", class_id=None, copied={}) is None
