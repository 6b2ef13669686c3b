"""Lessons that a teacher writes, and lessons that are opened again another day."""

import re

from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.home import tile
from tests.browser.lab import Notebook, running_lab
from tests.browser.pupil import answer, box, button, dice, give_name, moving, roll, status, strengths
from tests.browser.servers import until
from tests.browser.visitor import Visitor

SEVENS = """tsq.Puzzles(
    ["7 x 8", "7 x 3", "56 ÷ 7", "7 x ? = 42",
     tsq.Question("Seven <b>Zombies</b> have six hats each.", "7 x 6")],
    title="Sevens",
)"""
# Notes the words if they are ever on the page, however briefly.
WATCH = """new MutationObserver(() => {
    window.sawIt ||= /model not found|Error displaying widget/.test(document.body?.textContent);
}).observe(document, {childList: true, subtree: true, characterData: true})"""


def test_a_teachers_puzzles_reach_the_pupils_page_and_then_the_report(notebook, browser, lab):
    book = notebook(SEVENS)
    book.run_all()
    book.save()
    pupil = Visitor(browser, reduced_motion="reduce")
    pupil.page.goto(f"{lab.url}voila/render/pupils-page.ipynb?token={lab.token}")
    give_name(pupil.widget(), "Marten")
    tile(pupil.widget(), "Sevens").click()
    puzzles = pupil.widget(1)
    for answers in (["56"], ["21"], ["9", "8"], ["6"], ["42"]):
        for each in answers:
            moving(puzzles, lambda each=each: answer(puzzles, each))
        if answers != ["42"]:
            moving(puzzles, button(puzzles, "Next").click)
    expect(puzzles).to_contain_text("Seven <b>Zombies</b>")
    expect(status(puzzles)).to_contain_text("You won every star!")

    pupil.page.goto(f"{lab.url}voila/render/teachers-page.ipynb")
    button(pupil.widget(), re.compile("^Class report")).click()
    expect(pupil.widget(1).get_by_role("row", name=re.compile("^Marten"))).to_contain_text(
        re.compile(r"5.of.6.*56÷7", re.DOTALL)
    )
    assert pupil.errors == []
    pupil.close()


def test_a_lesson_is_written_with_no_code(visit, voila):
    teacher = visit("teachers-page")
    button(teacher.widget(), re.compile("^Write a lesson")).click()
    teacher.widget(1).get_by_label("The lesson's name").fill("Eights")
    teacher.widget(1).get_by_label("Questions, one on each line").fill("8 x ? = 48\n8 x")
    expect(teacher.widget(1)).to_contain_text("Question 2")
    teacher.page.reload()
    button(teacher.widget(), re.compile("^Write a lesson")).click()
    expect(form := teacher.widget(1)).to_contain_text("Question 2")
    answer(form, "6")
    expect(form).to_contain_text("Yes! 8 × 6 = 48")
    assert faults(form) == []
    form.get_by_label("Questions, one on each line").fill("8 x ? = 48\n8 x 7")
    button(form, "Save as a lesson").click()
    expect(form).to_contain_text("Saved as lesson-eights.ipynb")
    with teacher.page.expect_download() as download:
        button(form, "Worksheet, A4").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")
    button(teacher.widget(), "Home").click()
    button(teacher.widget(), re.compile("^Eights")).click()
    expect(teacher.widget()).to_contain_text("What is 8 × 7? → 56")
    (voila[1].parent / "lesson-eights.ipynb").unlink()


def test_a_lesson_saved_in_mid_game_carries_on_in_one_press_on_a_new_server(browser, tmp_path):
    name, game = "01-tables-and-arrays.ipynb", 5
    with running_lab(tmp_path) as lab:
        book = Notebook(browser, lab, reduced_motion="reduce")
        book.page.add_init_script(WATCH)
        # The kernel is held back until the button has been pressed.
        held = []
        book.page.route(
            re.compile("/api/sessions"),
            lambda to: held.append(to) if to.request.method == "POST" else to.continue_(),
        )
        book.page.goto(f"{lab.url}lab/tree/{name}?token={lab.token}")
        button(book.page, "Press here to play").first.click()
        assert until(lambda: book.page.wait_for_timeout(50) or held)
        held.pop().continue_()
        book.page.unroute_all()
        give_name(book.widget(), "Heron")
        roll(book.widget(game))
        left = (strengths(book.widget(game)), dice(book.widget(game)))
        book.wait_until_kept('"kind":"roll"')
        book.save()

        book.page.reload()
        expect(box(book.widget(game))).to_be_enabled()
        assert book.run("print(get_ipython().execution_count < 14)") == "True"
        assert not book.page.evaluate("window.sawIt")
        book.page.goto("about:blank")

    with running_lab(tmp_path, port=lab.port) as book.lab:
        book.open(name)
        expect(carry_on := button(book.page, "Carry on as Heron").first).to_be_in_viewport()
        carry_on.click()
        expect(box(board := book.widget(game))).to_be_enabled()
        assert ((strengths(board), dice(board)), book.page.evaluate("window.sawIt")) == (left, False)
        book.close()


def test_a_notebook_that_is_not_trusted_is_not_run(notebook, lab):
    book = notebook("open('ran.txt', 'a').write('x'); tsq.Lesson()")
    book.run_all()
    path = lab.folder / book.save()
    copy = path.with_name("strangers.ipynb")
    copy.write_text(path.read_text(encoding="utf-8").replace("ran.txt", "unasked.txt"), encoding="utf-8")
    book.forget()
    book.open_here(copy.name)
    expect(book.page.get_by_role("img", name="Press here to play")).to_be_visible()
    assert book.run("import os; print(os.path.exists('unasked.txt'))") == "False"
    expect(book.page.get_by_text("model not found")).to_have_count(0)
    copy.unlink()
    path.unlink()
