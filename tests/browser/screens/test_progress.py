import re

from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.pupil import answer, button, hit, status, tap

LESSON = (
    "board = tsq.Invasion(deck=[12, 14, 36], wheels=False); board.game.roll([7, 2, 3, 4]); board",
    "tsq.ProgressView()",
)


def test_a_pupil_carries_on_in_a_new_kernel_and_their_text_reaches_a_report_in_another(notebook):
    book = notebook(*LESSON, permissions=["clipboard-read", "clipboard-write"])
    board, view = book.run_all(), book.widget(1)
    assert faults(view) == []
    view.get_by_role("textbox", name="Your nickname").fill("Otter")
    button(view, "Let's go").click()
    expect(status(view)).to_contain_text("Nothing here yet")
    answer(board, "3^2=6")
    expect(status(board)).to_contain_text("not 3 × 2")
    hit(board, "3x4=12")
    view.scroll_into_view_if_needed()
    expect(view.get_by_role("img", name=re.compile("You have used 1 fact"))).to_be_visible()
    hit(board, "2x7=14")
    view.scroll_into_view_if_needed()
    expect(view.get_by_role("img", name=re.compile("You have used 2 facts"))).to_be_visible()
    assert faults(view) == []
    book.stop_kernel()

    view = book.open("tsq.ProgressView()").run_all()
    expect(view).to_contain_text("browsers can forget")
    button(view, "I'm someone else").click()
    view.get_by_role("textbox", name="Your nickname").fill("otter")
    button(view, "Let's go").click()
    expect(status(view)).to_contain_text("Otter has played here")
    button(view, "Carry on as Otter").click()
    button(view, "Hand in").click()
    expect(view).to_contain_text(re.compile("Otter's resultsHits2"))
    assert faults(view) == []
    button(view, "Copy for my teacher").click()
    expect(status(view)).to_contain_text("Copied!")
    text = book.page.evaluate("navigator.clipboard.readText()")
    with book.page.expect_download() as download:
        button(view, "Save my file").click()

    teacher = notebook("tsq.ClassReport(class_list=['Otter', 'Wren'])")
    report = teacher.run_all()
    for pasted, said in [(text[:-30], "cut short"), (text, "Added: 1")]:
        report.get_by_role("textbox", name="Paste pupils' results here").fill(pasted)
        button(report, "Add results").click()
        expect(status(report)).to_contain_text(said)
    expect(report).to_contain_text("not handed in: Wren")
    expect(report).to_contain_text(re.compile("too seldom to tell from a slip: .*doubl", re.IGNORECASE))
    with teacher.page.expect_file_chooser() as chooser:
        button(report, "Open a file").click()
    chooser.value.set_files(download.value.path())
    expect(report.get_by_role("row", name=re.compile("^Otter"))).to_contain_text("2 of 3")
    assert faults(report) == []
    button(report, "Hide names").click()
    expect(report).not_to_contain_text(re.compile("Otter|Wren"))


def test_practice_by_touch_and_the_check_against_the_clock(notebook):
    book = notebook("progress = tsq.Progress(pupil='Otter'); tsq.Practice(progress, seed=1)", has_touch=True)
    root = book.run_all()
    assert faults(root) == []
    tap(root, re.compile("^Squares"))
    side = int(root.locator(".asked").inner_text()[:-1])
    tap(root, *str(side * side), "OK")
    expect(root).to_contain_text("Question 2 of 10")
    book.page.keyboard.type("1\n")
    expect(button(root, "Next")).to_be_visible()
    assert faults(root) == []
    book.page.clock.install()
    tap(root, "Menu", re.compile("^Tables check"), "Start")
    expect(root.get_by_role("timer")).to_be_visible()
    book.page.clock.run_for(6500)
    book.settle()
    book.page.clock.run_for(3500)
    expect(root).to_contain_text("Question 2 of 25")
    assert book.run("print([each.reason for each in progress.attempts][::2])") == "[None, 'no-answer']"


def test_a_teacher_sets_work_with_no_code(notebook):
    book = notebook("tsq.SetWork(seed=1)", "tsq.Outnumbered()")
    form = book.run_all()
    for choice in ("Outnumbered", "Tables", "10 minutes"):
        button(form, choice).click()
        expect(button(form, choice)).to_have_attribute("aria-pressed", "true")
    button(form, "Hints").click()
    expect(button(form, "Hints")).to_have_attribute("aria-pressed", "false")
    assert faults(form) == []
    board = book.widget(1)
    board.get_by_role("textbox", name="Game code").fill(form.locator(".code").inner_text())
    button(board, "Start").click()
    expect(board).to_contain_text("10:00")
    expect(button(board, "Hint")).to_have_count(0)
