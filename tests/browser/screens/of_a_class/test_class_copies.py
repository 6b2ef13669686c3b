"""The teacher's browser keeps each class, gives it back, and never mixes two."""

import json
import re
import secrets
import shutil
import zipfile
import zlib

import pytest
from playwright.sync_api import expect

import tsq_widgets as tsq
from tests.browser.audit import faults
from tests.browser.copies import downloaded, lines_kept, name_the_class, toggle_panel, wait_for_copy
from tests.browser.pupil import button, choose
from tests.classes import a_class, answers_in, file_of
from tests.progress.helpers import answering
from tests.release.samples import LAST, sample
from tests.widgets.helpers import ask

ANSWER = '"kind":"answer"'


@pytest.fixture
def records(tmp_path):
    return tmp_path / "records"


def holding(teacher, answers):
    wait_for_copy(teacher, lambda text: text.count(ANSWER) == answers)
    return teacher


def launch_again(teacher, records):
    """As on Binder, the server has nothing and the browser is the same."""
    teacher.page.goto("about:blank")
    shutil.rmtree(records)
    return teacher.open("teachers-page").widget()


def look_now(teacher):
    teacher.page.evaluate("dispatchEvent(new Event('tsq-tool-changed'))")


def test_the_next_launch_offers_each_class_by_name_and_keeps_their_namesakes_apart(visit, records):
    a_class(records, "", Red=2, Blue=1), a_class(records / "other-classes/4B", "4B", Red=5)
    name_the_class((teacher := visit("teachers-page")).widget(), "4A")
    wait_for_copy(holding(teacher, 8), lambda text: '"4A"' in text)

    home = launch_again(teacher, records)
    expect(button(home, re.compile("^Carry on with 4A 2 pupils"))).to_be_visible()
    assert faults(home) == []
    button(home, re.compile("^Carry on with 4B 1 pupil")).click()
    expect(home).to_contain_text("4B is here, with 1 pupil.")
    button(home, re.compile("^4A$")).click()
    expect(home).to_contain_text("4A is here, with 2 pupils.")
    assert answers_in(records) == {"Red": 5}
    assert answers_in(records / "other-classes/4A") == {"Red": 2, "Blue": 1}
    holding(teacher, 8)


def test_what_the_server_has_lost_goes_back_and_is_kept_once(visit, records, tmp_path):
    room = a_class(records, "4A", Red=2, Blue=1)
    older = file_of(room, tmp_path)
    teacher = holding(visit("teachers-page"), 3)
    answering(room.pupils[0].progress, "7x8=56"), room.add(["Green"])
    look_now(teacher)
    wait_for_copy(holding(teacher, 4), lambda text: "Green" in text)

    teacher.page.goto("about:blank")
    shutil.rmtree(records)
    (room := tsq.Classroom(records)).merge(older)
    answering(room.pupils[0].progress, "6x6=36", "5x5=25")
    wait_for_copy(teacher.open("teachers-page"), lambda text: text.count(ANSWER) == 6 and "5x5" in text)
    assert answers_in(records) == {"Red": 5, "Blue": 1, "Green": 0}


def test_an_erased_pupil_leaves_the_copy_and_the_download(visit, records):
    room = a_class(records, "4A", Red=2, Blue=1)
    teacher = holding(visit("teachers-page"), 3)
    room.erase(room.pupils[0])
    with zipfile.ZipFile(downloaded(teacher, teacher.widget()).path()) as file:
        everything = b"".join(map(file.read, file.namelist())).decode()
    assert [("Red" in each, "Blue" in each) for each in (everything, lines_kept(teacher))] == [
        (False, True)
    ] * 2
    assert answers_in(records) == {"Blue": 1}


def test_two_windows_on_one_class_keep_each_line_once(notebook, records):
    room = a_class(records, "4A", Red=1)
    (book := notebook("tsq.ClassReport('records')", "tsq.SetWork(folder='records')")).run_all()
    for answers in range(2, 8):
        answering(room.pupils[0].progress, "7x8=56")
        look_now(book)
        holding(book, answers)
    assert [answers_in(downloaded(book, book.widget(at)).path()) for at in (0, 1)] == [{"Red": 7}] * 2


def test_download_works_after_the_kernel_has_stopped_and_only_then_is_it_marked(visit, records):
    a_class(records, "4A", Red=2)
    teacher = holding(visit("teachers-page", variables={"BINDER_REQUEST": "v2/gh/a/b/c"}), 2)
    expect(home := teacher.widget()).to_contain_text("Not yet downloaded")
    assert downloaded(teacher, home).suggested_filename == "4A.tsq-class.zip"
    expect(home).not_to_contain_text("Not yet downloaded")
    answering(tsq.Classroom(records).pupils[0].progress, "7x8=56")
    look_now(teacher)
    holding(teacher, 3).stop_kernel()
    expect(home).to_contain_text("Not yet downloaded")
    assert answers_in(downloaded(teacher, home).path()) == {"Red": 3}
    expect(home).to_contain_text("This browser's copy is in your downloads")


def test_a_hub_stores_nothing_and_a_failed_download_is_not_called_done(visit, records):
    a_class(records, "4A", Red=2)
    home = (teacher := visit("teachers-page", variables={"TSQ_TEACHER": "1"})).widget()
    assert answers_in(downloaded(teacher, home).path()) == {"Red": 2}
    assert (lines_kept(teacher), teacher.page.evaluate("localStorage.length")) == ("", 0)
    answering(tsq.Classroom(records).pupils[0].progress, "7x8=56")
    look_now(teacher)
    teacher.stop_kernel()
    button(home, "Download the class").click()
    expect(home).to_contain_text("The class was not downloaded. The server is not answering.")
    expect(home).to_contain_text("Not yet downloaded")


def test_turning_the_copy_off_deletes_it_but_asks_if_it_is_the_only_one(visit, records):
    a_class(records, "4A", Red=2)
    home = launch_again(teacher := holding(visit("teachers-page"), 2), records)
    expect(button(home, re.compile("^Carry on with 4A"))).to_be_visible()
    toggle_panel(home)
    button(home, "Keep a copy in this browser").click()
    expect(home.get_by_role("alert")).to_contain_text("Delete this browser's copies?")
    assert (faults(home), lines_kept(teacher).count(ANSWER)) == ([], 2)
    button(home, "Delete").click()
    holding(teacher, 0)
    a_class(records, "5B", Blue=1)
    teacher.page.reload()
    assert (answers_in(downloaded(teacher, teacher.widget()).path()), lines_kept(teacher)) == (
        {"Blue": 1},
        "",
    )


def test_a_browser_with_no_room_says_so_and_still_downloads(notebook, records):
    a_class(records, "4A", Red=2)
    book = notebook("tsq.ClassReport('records')")
    book.page.evaluate(  # A browser that is out of room aborts the transaction.
        "() => { IDBObjectStore.prototype.put = function () { try { this.transaction.abort() } catch {} } }"
    )
    expect(report := book.run_all()).to_contain_text("This browser can't keep a copy")
    assert answers_in(downloaded(book, report).path()) == {"Red": 2}


def test_another_classs_file_comes_in_parts_and_opens_by_itself_in_the_same_tool(visit, records, tmp_path):
    a_class(records, "4A", Red=2)
    other = a_class(tmp_path / "other", "5B", Red=1, Blue=4)
    with zipfile.ZipFile(path := file_of(other, tmp_path), "a") as file:
        file.writestr(".padding", secrets.token_bytes(4_500_000))
    button(home := (teacher := visit("teachers-page")).widget(), re.compile("^Class report")).click()
    choose(teacher, button(home, "Open a file"), path)
    expect(home.get_by_role("alert")).to_contain_text("This is another class, 5B. It is never mixed with 4A.")
    assert faults(home) == []
    button(home, "Open it as a class of its own").click()
    expect(teacher.widget(1).get_by_role("rowheader", name="Blue").first).to_be_visible()
    expect(button(home, "5B: name and copies")).to_be_visible()
    assert (answers_in(records), answers_in(records / "other-classes/5B")) == (
        {"Red": 2},
        {"Red": 1, "Blue": 4},
    )


def test_files_that_are_dropped_on_the_report_are_added(visit, records):
    a_class(records, "4A", Red=0)
    record = answering(tsq.Progress(pupil="Red"), "7x8=56").as_file().decode()
    button(home := (teacher := visit("teachers-page")).widget(), re.compile("^Class report")).click()
    files = teacher.page.evaluate_handle(
        """(texts) => { const given = new DataTransfer();
        texts.forEach((text, at) => given.items.add(new File([text], `file-${at}`))); return given }""",
        [record, "oops"],
    )
    teacher.widget(1).locator(".sheet").dispatch_event("drop", {"dataTransfer": files})
    expect(home).to_contain_text(re.compile("Added: 1.*file-1"))
    expect(teacher.widget(1).get_by_role("row", name=re.compile("^Red")).first).to_contain_text("1 of 1")


def test_an_old_copy_is_converted_once_and_never_into_another_class(visit, records):
    key = f"tsq-widgets/class/{zlib.crc32(str(records).encode()):08x}"
    old = sample(LAST / "browser-storage.json")["teacher"]["tsq-widgets/class/FOLDER"]
    a_class(records, "4A", Otter=1)
    (teacher := visit("teachers-page")).page.evaluate("kept => Object.assign(localStorage, kept)", {key: old})
    teacher.page.reload()
    button(home := teacher.widget(), "A class in this browser").click()
    button(home, "No, open it as a class of its own").click()
    teacher.page.wait_for_function("key => !(key in localStorage)", arg=key)
    assert answers_in(records) == {"Otter": 1}
    listed = [each.name for each in tsq.Classroom(records / "other-classes/Class 2").pupils if each.listed]
    assert len(listed) == len(json.loads(old)["pupils"]["value"])
    assert "Heron" in lines_kept(teacher)


def test_what_the_server_will_not_take_back_stays_in_the_browser(visit, records):
    path = a_class(records, "4A", Red=1).pupils[0].progress.path
    before = path.read_text(encoding="utf-8")
    path.write_text(re.sub(r'"tsq_record":\d+', '"tsq_record":99', before), encoding="utf-8")
    wait_for_copy(teacher := visit("teachers-page"), lambda text: '"tsq_record":99' in text)
    path.write_text(before, encoding="utf-8")
    look_now(teacher)
    expect(teacher.widget()).to_contain_text(re.compile("the browser is keeping it.*newer version"))
    assert '"tsq_record":99' in lines_kept(holding(teacher, 2))


def test_pupils_who_came_first_are_asked_about_and_leave_no_second_copy(visit, records):
    a_class(records, "4A", Red=2)
    home = launch_again(teacher := holding(visit("teachers-page"), 2), records)
    expect(button(home, re.compile("^Carry on with 4A"))).to_be_visible()
    answering(tsq.Progress(records / "green.tsq.jsonl", "Green"), "7x8=56")
    look_now(teacher)
    holding(teacher, 3)
    button(home, re.compile("^Carry on with 4A")).click()
    expect(home.get_by_role("alert")).to_contain_text("1 pupil has work here already. Are they in 4A?")
    button(home, "Yes, put them together").click()
    expect(home).to_contain_text("4A is here, with 2 pupils.")
    toggle_panel(home)
    expect(home.locator(".panel").get_by_role("group")).to_have_count(1)
    assert (answers_in(records), lines_kept(teacher).count(ANSWER)) == ({"Red": 2, "Green": 1}, 3)


def test_one_class_in_two_folders_loses_the_work_of_neither(notebook, tmp_path):
    (twin := tsq.Classroom(tmp_path / "two")).merge(
        file_of(room := a_class(tmp_path / "one", "4A", Red=1), tmp_path)
    )
    answering(room.pupils[0].progress, "7x8=56"), answering(twin.pupils[0].progress, "6x6=36")
    (book := notebook("tsq.ClassReport('one')", "tsq.ClassReport('two')")).run_all()
    wait_for_copy(book, lambda text: "7x8" in text and "6x6" in text)
    assert {"Red": 3} in [answers_in(downloaded(book, book.widget(at)).path()) for at in (0, 1)]


def test_pasted_work_from_another_class_is_asked_about(notebook, records, tmp_path):
    a_class(records, "4A", Red=1)
    record = a_class(tmp_path / "other", "5B", Blue=2).pupils[0].progress
    report = notebook("tsq.ClassReport('records')").run_all()
    report.get_by_label("Paste pupils' results here").fill(ask(tsq.ProgressView(record), "hand_in")["text"])
    button(report, "Add results").click()
    expect(report.get_by_role("alert")).to_contain_text("Has that pupil moved to 4A?")
    assert answers_in(records) == {"Red": 1}
    button(report, "Yes, add it to 4A").click()
    expect(report.get_by_role("row", name=re.compile("^Blue")).first).to_contain_text("2 of 2")
