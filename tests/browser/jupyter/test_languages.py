"""Pupils of three languages share a table, and a notebook starts in its browser's language."""

import contextlib
import os
import re
from pathlib import Path

from playwright.sync_api import expect

import tsq_widgets as tsq
from tests.browser.live import PICTURES, card, go_with, open_the_class, screen, tick
from tests.browser.pupil import button, moving, status
from tests.browser.visitor import Visitor
from tests.live.binder import binder
from tsq_widgets.language.languages import CONTEXT, language_of

PUPILS = {"en": "Stoat", "uk": "Їжак", "ar": "قنفذ"}
# Each adds two dice in their own way, and says that they make 97.
TYPED = {"en": "{} plus {} = 97", "uk": "{} плюс {} дорівнює дев'яносто сім", "ar": "{} زائد {} = ٩٧"}


def own(code, english):
    language = language_of(code)
    found = (*language.in_browsers.items(), *language.in_python.items())
    return next((forms[0] for key, forms in found if key.rpartition(CONTEXT)[2] == english), english)


def unmarked(text):
    return " ".join(re.sub("[\u2066-\u2069]", "", text).split())


def photograph(visitor, name):
    if folder := os.environ.get("TSQ_PICTURES"):
        visitor.page.screenshot(path=Path(folder, f"{name}.png"))


def join(pupil, link, code):
    pupil.page.goto(link)
    door = screen(pupil, 0)
    if code == "ar":  # This tablet is in English, and the Ukrainian one is not.
        door.get_by_label("Language").select_option(code)
    door.get_by_role("textbox", name=own(code, "Your nickname")).fill(PUPILS[code])
    for name in ("Let's go", *PICTURES, "These are my pictures"):
        button(door, own(code, name)).click()
    expect(pupil.page.locator(".mission")).to_be_visible()
    photograph(pupil, f"home-{code}")


def miss(pupil, code):
    """Plays a turn with one miss."""
    button(board := screen(pupil), own(code, "Roll")).click()
    expect(box := board.get_by_role("textbox", name=own(code, "Your answer"))).to_be_enabled()
    labels = board.locator(".tray .piece").evaluate_all("all => all.map(die => die.ariaLabel)")
    a, b, *_ = faces = [int(re.search(r"\d+", each)[0]) for each in labels]
    box.fill(TYPED[code].format(a, b))
    box.press("Enter")
    expect(told := board.locator(".feedback.miss .message")).to_contain_text("97")
    true, english = (tsq.check(f"{a} + {b} = 97", faces, language=each).headline for each in (code, "en"))
    assert unmarked(true) in unmarked(told.text_content())
    assert f"{a} + {b}" in unmarked(true)
    assert re.search(rf"\b{a + b}\b", true)
    photograph(pupil, f"miss-{code}")
    if code != "en":
        assert not re.search("[A-Za-z]", true)
        button(board, "English").click()
        expect(told).to_contain_text(english)
        board.locator(".other-language").click()
        expect(board).to_have_attribute("lang", code)
    moving(board, (end := button(board, own(code, "End turn"))).click)
    if board.locator(".feedback.offer").count():
        moving(board, end.click)


def test_three_pupils_at_one_table_each_have_a_miss_explained_in_their_own_language(browser, tmp_path):
    with contextlib.ExitStack() as stack:
        server = stack.enter_context(binder(tmp_path))
        teacher, *pupils = visitors = [
            stack.enter_context(contextlib.closing(Visitor(browser, locale=locale, reduced_motion="reduce")))
            for locale in ("en-GB", "en-GB", "uk-UA", "en-GB")
        ]
        teacher.page.goto(server.teachers_page)
        link = open_the_class(view := screen(teacher))
        for pupil, code in zip(pupils, PUPILS, strict=True):
            join(pupil, link, code)
        tick(view, *(re.sub("قنفذ", "\u2068\\g<0>\u2069", each) for each in PUPILS.values()))
        go_with(view, "Put at a table for…", "invasion")
        pupils[2].page.reload()
        expect(screen(pupils[2])).to_have_attribute("dir", "rtl")
        for pupil, code in zip(pupils, PUPILS, strict=True):
            miss(pupil, code)
            expect(card(view, PUPILS[code])).to_contain_text(re.compile(r"Missed:.*97"))
        photograph(teacher, "teacher")
        assert [each.errors + each.outside for each in visitors] == [[]] * 4
    room = tsq.Classroom(next(tmp_path.rglob("class.tsq-*.jsonl")).parent)
    kept = {each.name: each.progress.attempts for each in room.pupils}
    assert {name: [(each.status, each.text.isascii()) for each in its] for name, its in kept.items()} == {
        name: [("miss", True)] for name in PUPILS.values()
    }


def test_a_notebook_starts_in_its_browsers_language_unless_a_widget_is_given_one(notebook):
    book = notebook("tsq.Invasion(seed=1)", 'tsq.Invasion(seed=1, language="fr")', locale="es-MX")
    book.run_all()
    for at, code in enumerate(("es", "fr")):
        button(board := book.widget(at), own(code, "Roll")).click()
        expect(board.get_by_role("textbox", name=own(code, "Your answer"))).to_be_enabled()
    button(board := book.widget(0), own("es", "Hint")).click()
    expect(status(board)).to_contain_text("Zomb")
    expect(button(board, own("es", "End turn"))).to_be_visible()
    photograph(book, "notebook")
