"""What a teacher can undo in the register and in Set work, the report's dates, and a pupil's texts."""

import re

from playwright.sync_api import expect
from pypdf import PdfReader

import tsq_widgets as tsq
from tests.browser.audit import faults
from tests.browser.pupil import button, status
from tests.browser.screens.of_a_class.test_term import tool
from tests.progress.helpers import answering


def test_a_teacher_takes_back_each_slip(visit, tmp_path):
    for pupil in tsq.Classroom(tmp_path / "records").add(["Wren", "Wren"]):
        answering(pupil.progress, "3x4=12")
    register = tool(teacher := visit("teachers-page"), "Pupils and groups")
    register.get_by_label("A new group").fill("Reds")
    button(register, "Add group").click()
    button(register, "Reds").last.click()
    button(register, "Remove the group Reds").click()
    button(register, "Put back “Reds”").click()
    expect(register.get_by_role("button", name="Reds", exact=True, pressed=True)).to_have_count(1)

    button(register, "Change").first.click()
    register.get_by_label("Is the same pupil as…").select_option(label="Wren (2)")
    button(register, "Merge Wren and Wren (2)").click()
    expect(register.get_by_role("cell", name="2 answers")).to_be_visible()
    button(register, "Change").click()
    button(register, "That is someone else").click()
    expect(register.get_by_role("cell", name="1 answer")).to_have_count(2)
    button(register, "Erase…").click()
    expect(register.get_by_role("alert")).to_contain_text("and 1 answer go")
    assert faults(register) == []

    form = tool(teacher, "Set work")
    code = form.locator(".code").inner_text()
    button(form, "Reds").click()
    button(form, "Set this task").dblclick()
    button(form, "Withdraw").click()
    button(form, re.compile("^Put back")).click()
    expect(form.locator(".typed, .code")).to_have_text([code, code])
    assert faults(form) == []

    button(printer := tool(teacher, "Print"), "Reds").click()
    with teacher.page.expect_download() as download:
        button(printer, "1 worksheet").click()
    assert (len(PdfReader(download.value.path()).pages), faults(printer)) == (2, [])


def test_the_dates_can_be_moved_on_one_at_a_time(notebook, tmp_path, calendar):
    (wren,) = tsq.Classroom(tmp_path / "4a").add(["Wren"])
    for answers in (2, 3):
        answering(wren.progress, *["3x4=12"] * answers)
        calendar.next_day()
    report = notebook("tsq.ClassReport('4a')").run_all()
    since, until = (report.get_by_label(name, exact=True) for name in ("From", "To"))
    until.fill("2026-03-02")
    expect(report).to_contain_text("2 of 2")
    since.fill("2026-03-03")
    expect(status(report)).to_contain_text("is after")
    until.fill("2026-03-31")
    expect(report).to_contain_text("3 of 3")


def test_a_copied_text_is_followed_by_only_the_new_work(notebook):
    book = notebook("red = tsq.Progress(pupil='Red'); red.record(tsq.check('3x4=12')); tsq.ProgressView(red)")
    button(view := book.run_all(), "Hand in").click()
    expect(text := view.get_by_label("Your results as text")).to_have_value(re.compile("^Red: 1 answer"))
    text.press("Control+a")
    text.press("Control+c")
    book.run("red.record(tsq.check('3x5=15')); red.record(tsq.check('3x6=18'))")
    expect(text).to_have_value(re.compile("^Red: 2 answers"))
    button(view, "All my work").click()
    expect(text).to_have_value(re.compile("^Red: 3 answers"))
