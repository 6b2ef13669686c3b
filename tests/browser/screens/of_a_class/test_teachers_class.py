"""What a teacher pastes, drops or sets is there after a reload."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.copies import downloaded, wait_for_copy
from tests.browser.pupil import button, choose, status

DATA = Path(__file__).parents[3] / "data"
TEXT = (DATA / "records/v2-results.txt").read_text(encoding="utf-8")


def paste(report, text):
    report.get_by_role("textbox", name="Paste pupils' results here").fill(text)
    button(report, "Add results").click()


def test_the_teachers_page_keeps_its_list_work_and_report(visit):
    def tool(name):
        teacher.page.reload()
        button(teacher.widget(), re.compile(f"^{name}")).click()
        return teacher.widget(1)

    teacher = visit("teachers-page")
    form = tool("Set work")
    button(form, "Squares").click()
    expect(button(form, "Squares")).to_have_attribute("aria-pressed", "true")
    code = form.locator(".code").inner_text()
    form = tool("Pupils and groups")
    form.get_by_label("Paste names, one on each line").fill("Name,Tables\nStoat,7\nMole,2-3\nTotal,")
    button(form, "Use these names").click()
    expect(form.get_by_role("row", name=re.compile("Mole"))).to_contain_text("2, 3")
    expect(form.get_by_role("row", name=re.compile("Total"))).to_contain_text("Left out")
    assert faults(form) == []
    form.get_by_label("Row 3 is a pupil").click()
    expect(status(form)).to_contain_text("I read 1 pupil.")
    button(form, "Add to the class").click()
    expect(status(form)).to_contain_text("class list: 1.")

    paste(report := tool("Class report"), TEXT)
    button(report.get_by_role("group", name="Who is Otter?"), "Stoat").click()
    expect(report.get_by_role("rowheader", name="Stoat")).to_be_visible()
    expect(tool("Class report").get_by_role("rowheader", name="Stoat")).to_be_visible()
    expect(tool("Set work").locator(".code")).to_have_text(code)


def test_with_no_folder_the_browser_keeps_the_class_and_its_download_opens_elsewhere(notebook):
    book = notebook("tsq.ClassReport()")
    paste(report := book.run_all(), TEXT)
    choose(book, button(report, "Open a class list"), DATA / "class-lists/windows-1250.csv")
    expect(report).to_contain_text("This is a guess")
    rows = report.get_by_role("region", name="The list as it was read").get_by_role("table")
    guessed = rows.inner_text()
    report.get_by_label("Encoding").select_option("mac-roman")
    expect(rows).not_to_have_text(guessed, use_inner_text=True)
    wait_for_copy(book, lambda text: "Otter" in text)
    paste(report, TEXT[:-30])
    button(report, "Hide names").click()
    expect(report.get_by_role("textbox", name="Paste pupils' results here")).to_have_value("")
    book.stop_kernel()

    report = book.open("tsq.ClassReport()").run_all()
    button(report, re.compile("^Carry on with your class")).click()
    expect(report.get_by_role("rowheader", name="Otter")).to_be_visible()
    file = downloaded(book, report).path()

    other = notebook("tsq.ClassReport()", has_touch=True)
    choose(other, button(report := other.run_all(), "Open a file"), file)
    expect(report.get_by_role("rowheader", name="Otter")).to_be_visible()


def test_the_form_asks_about_an_unclear_list(notebook):
    form = notebook("tsq.SetWork()").run_all()
    form.get_by_label("Paste names, one on each line").fill(
        "Red Fox,Oaks\nMrs Owl,Oaks\nBlue Jay,Elms\nTotal"
    )
    button(form, "Use these names").click()
    expect(form).to_contain_text("What is “Oaks”, in column 2?")
    assert faults(form) == []
    button(form, "A group").click()
    expect(form.get_by_role("row", name=re.compile("Blue Jay"))).to_contain_text("Elms")
    button(form.get_by_role("row", name=re.compile("Mrs Owl")), "Not a pupil").click()
    expect(form.get_by_role("row", name=re.compile("Mrs Owl"))).to_contain_text("Left out: your choice")
    expect(button(form, "Add to the class")).to_be_visible()
