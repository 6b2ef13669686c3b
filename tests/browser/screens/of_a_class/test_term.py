"""Three groups' work over two days, from the teacher's form to the report in a fresh server."""

import datetime
import json
import re
import shutil

from playwright.sync_api import expect

import tsq_widgets as tsq
from tests.browser.audit import faults
from tests.browser.pupil import answer, button, choose, give_name, status

GROUPS = {"Stoat": "Reds", "Mole": "Blues", "Newt": "Greens"}
QUESTIONS = {"Reds": ("Twos", "2 x 3\n2 x 4"), "Blues": ("Sevens", "7 x 8\n7 x 9")}


def tool(teacher, name):
    teacher.page.reload()
    button(teacher.widget(), re.compile(f"^{name}")).click()
    return teacher.widget(1)


def come_in(home, name, first_time):
    for each in (name, "Robot", "Cake", *["These are my pictures"] * first_time):
        button(home, each).click()


def set_the_work(form, with_round):
    for group, (title, questions) in QUESTIONS.items():
        button(form, group).click()
        button(form, "My own puzzles").click()
        form.get_by_label("A name for them").fill(title)
        form.get_by_label(re.compile("^One on each line")).fill(questions)
        button(form, "Set this task").click()
        expect(status(form)).to_have_text(f"Set for {group}: {title}.")
    if with_round:
        for name in ("Greens", "A practice round", "Practise squares", "Set this task"):
            button(form, name).click()
        expect(status(form)).to_have_text("Set for Greens: Practise squares.")


def do_the_puzzles(pupil, title, *answers):
    expect(pupil.widget().get_by_role("region", name="Your tasks").locator(".task:not(.done)")).to_have_count(
        1
    )
    button(pupil.widget(), re.compile(f"^{title} From your teacher")).click()
    answer(pupil.widget(1), answers[0])
    button(pupil.widget(1), re.compile("^(Next|Skip)")).click()
    expect(pupil.widget(1)).to_contain_text(re.compile("× (4|9)"))
    answer(pupil.widget(1), answers[1])
    expect(pupil.widget()).to_contain_text("Task done!")


def do_the_round(pupil):
    """Right on all but the last."""
    button(pupil.widget(), re.compile("^Practise squares")).click()
    for number in range(1, 11):
        expect(round_ := pupil.widget(1)).to_contain_text(f"Question {number} of 10")
        answer(round_, str(tsq.evaluate(round_.locator(".asked").inner_text()) + 500 * (number == 10)))
    button(round_, "Next").click()
    expect(pupil.widget()).to_contain_text("Task done!")


def make_it_yesterday(records):
    for path in records.glob("*.tsq.jsonl"):
        lines = [json.loads(line) for line in path.read_text().splitlines()]
        for line in lines:
            line["at"] = (
                datetime.datetime.fromisoformat(line["at"]) - datetime.timedelta(days=1)
            ).isoformat()
        path.write_text("".join(f"{json.dumps(line)}\n" for line in lines))


def check_the_figures(report):
    for name, hits, known in (("Stoat", "4 of 4", "2"), ("Mole", "3 of 4", "1"), ("Newt", "9 of 10", "0")):
        cells = report.get_by_role("row", name=re.compile(f"^{name}")).get_by_role("cell")
        expect(cells.nth(1)).to_have_text(hits)
        expect(cells.nth(3)).to_have_text(known)
    expect(report.locator("figcaption").nth(0)).to_have_text("Facts known: 0 → 1")
    expect(report.locator("figcaption").nth(1)).to_have_text("Answers right: 86% → 100%")
    expect(report.get_by_text(re.compile(": 1 of 1 done"))).to_have_count(5)
    button(report, "Blues").click()
    expect(report.locator("figcaption").nth(1)).to_have_text("Answers right: 50% → 100%")
    button(report, "Whole class").click()
    expect(report.get_by_role("rowheader", name="Newt")).to_be_visible()
    return report.locator(".report").text_content()


def test_three_groups_over_two_days(visit, notebook, tmp_path):
    teacher = visit("teachers-page")
    register = tool(teacher, "Pupils and groups")
    register.get_by_label("Paste names, one on each line").fill("\n".join(GROUPS))
    button(register, "Use these names").click()
    for name, group in GROUPS.items():
        register.get_by_label("A new group").fill(group)
        button(register, "Add group").click()
        button(register.get_by_role("row", name=re.compile(f"^{name}")), group).click()
        expect(button(register.get_by_role("row", name=re.compile(f"^{name}")), group)).to_have_attribute(
            "aria-pressed", "true"
        )
    assert faults(register) == []
    set_the_work(form := tool(teacher, "Set work"), with_round=True)
    button(form, "Link and QR code").first.click()
    link = form.get_by_label("Link for pupils").input_value()
    assert faults(form) == []

    come_in((pupil := visit("pupils-page")).widget(), "Stoat", first_time=True)
    do_the_puzzles(pupil, "Twos", "6", "8")
    button(pupil.widget(), "Home").click()
    assert faults(pupil.widget()) == []
    for name, work in (
        ("Mole", lambda: do_the_puzzles(pupil, "Sevens", "56", "61")),
        ("Newt", lambda: do_the_round(pupil)),
    ):
        button(pupil.widget(), re.compile("^Not ")).click()
        come_in(pupil.widget(), name, first_time=True)
        work()
        button(pupil.widget(), "Home").click()

    pupil.page.goto("about:blank")
    make_it_yesterday(tmp_path / "records")
    set_the_work(tool(teacher, "Set work"), with_round=False)
    for name, title, answers in (("Stoat", "Twos", ("6", "8")), ("Mole", "Sevens", ("56", "63"))):
        come_in((elsewhere := visit("pupils-page")).widget(), name, first_time=False)
        do_the_puzzles(elsewhere, title, *answers)

    seen = check_the_figures(report := tool(teacher, "Class report"))
    assert faults(report) == []
    report = tool(teacher, "Class report")
    assert check_the_figures(report) == seen
    with teacher.page.expect_download() as download:
        button(teacher.widget(), "Download the class").click()
    button(report.get_by_role("rowheader", name="Mole"), "Mole").click()
    expect(report.get_by_role("row", name=re.compile("7 × 9 = 6"))).to_have_count(2)
    assert faults(report) == []

    fresh = notebook("import tempfile; tsq.ClassReport(tempfile.mkdtemp())")
    choose(fresh, button(report := fresh.run_all(), "Open a file"), download.value.path())
    assert check_the_figures(report) == seen

    shutil.rmtree(tmp_path / "records")
    give_name((at_home := visit("pupils-page")).widget(), "Mole")
    at_home.page.goto(link[:-4])
    button(at_home.widget(), "Carry on as Mole").click()
    expect(at_home.widget().get_by_role("alert")).to_contain_text("cut short")
    at_home.page.goto(link)
    button(at_home.widget(), "Carry on as Mole").click()
    expect(button(at_home.widget(), re.compile("^Practise squares"))).to_be_visible()
