"""A whole lesson in a live class, on a server that is started as Binder starts one."""

import re
from functools import partial
from types import SimpleNamespace

from playwright.sync_api import expect

import tsq_widgets as tsq
from tests.browser.audit import faults
from tests.browser.home import INVASION, tile
from tests.browser.live import card, go_with, join, open_the_class, screen, tap_pictures, tick
from tests.browser.pupil import (
    answer,
    best_answer,
    box,
    button,
    choose,
    dice,
    end_turn,
    moving,
    roll,
    rules_shown,
    status,
    strengths,
)
from tests.browser.servers import call, until
from tests.browser.visitor import LAPTOP
from tests.live.binder import binder

NAMES = ("Stoat", "Mole", "<b>Newt</b>")


class Wire:
    """A page's connection, which can be cut."""

    def __init__(self, page):
        self.up, self._open = True, []
        page.route_web_socket(re.compile("/socket"), self._connect)

    def _connect(self, socket):
        if self.up:
            self._open = [socket, socket.connect_to_server()]
        else:
            socket.close()

    def cut(self):
        self.up = False
        for end in self._open:
            end.close()


def get_stuck_and_be_paused(view, stoat, wire):
    tile(screen(stoat), INVASION).click()
    roll(board := screen(stoat))
    faces = dice(board)
    for claim in (97, 98, 99):
        moving(board, partial(answer, board, f"{faces[0]} + {faces[1]} = {claim}"))
    expect(card(view, "Stoat")).to_contain_text("Stuck for under a minute, after 3 tries.")
    expect(card(view, "Stoat")).to_contain_text("The Invasion Begins")
    assert faults(view) == []

    box(board).fill(best := best_answer(board))
    button(view, "Pause everyone").click()
    expect(screen(stoat, 0)).to_contain_text("Eyes on your teacher!")
    expect(board).to_be_hidden()
    button(view, "Let everyone carry on").click()
    expect(box(board)).to_be_visible()
    expect(box(board)).to_have_value(best)

    wire.cut()
    expect(notice := stoat.page.locator("#notice")).to_contain_text("The connection has dropped")
    expect(card(view, "Stoat")).to_contain_text("Not connected")
    wire.up = True
    expect(notice).to_be_hidden()
    expect(box(board)).to_have_value(best)
    stoat.page.reload()
    expect(box(board)).to_be_enabled()
    assert dice(board) == faces


def help_from_the_desk(view, stoat):
    card(view, "Stoat").click()
    theirs = view.frame_locator("iframe")
    expect(theirs.locator(".board .die")).to_have_count(4)
    button(view, "Send a hint").click()
    expect(view.get_by_role("dialog")).to_contain_text("Stoat has a hint on their screen.")
    expect(hint := screen(stoat).locator(".feedback.hint")).to_be_visible()
    expect(theirs.locator(".feedback.hint")).to_have_text(hint.text_content())
    button(view, "Send an easier question").click()
    for each in (screen(stoat), theirs.locator("body")):
        expect(each).to_contain_text("From your teacher")
    view.page.keyboard.press("Escape")
    expect(view.get_by_role("dialog")).to_have_count(0)


def compare_ways(view, wall, pupils):
    view.get_by_label("Your own question").fill("Make 12 with 2, 3, 4, 6")
    button(view, "Ask").click()
    expect(wall).to_contain_text("How many ways can we make 12?")
    for pupil, way in zip(pupils, ("2 x 6", "6*2", "3 x 4"), strict=True):
        for face in (2, 3, 4, 6):
            expect(button(screen(pupil), re.compile(f"^Die {face}"))).to_have_count(1)
        answer(screen(pupil), way)
        expect(status(screen(pupil))).to_contain_text("Hit!")
    button(view, "2 × 6 2 pupils").click()
    expect(wall.locator(".side-by-side h3")).to_have_count(1)
    button(wall, "3 × 4 1 pupil").click()
    expect(view.locator(".side-by-side h3")).to_have_text(["2 × 6", "3 × 4"])
    assert faults(view) + faults(wall) == []


def vote(view, wall, pupils):
    go_with(view, "Vote on…", view.get_by_role("option", name=": What is 7²?").first.text_content())
    for pupil, choice in zip(pupils, ("49", "14", "49"), strict=True):
        expect(screen(pupil)).to_contain_text("What is 7²?")
        button(screen(pupil), choice).click()
    expect(wall).to_contain_text("3 answers so far")
    for name in ("Show their answers", "Show the right answer"):
        button(view, name).click()
    expect(wall.locator(".bars li")).to_have_text(["9 0", "14 1", "49 2", "72 0"])
    expect(wall.locator(".bars .true")).to_have_text("49 2")
    assert faults(view) + faults(wall) == []


def win_together(view, pupils):
    go_with(view, "Fight a horde…", "1")
    for left, pupil in zip((3, 2, 1), pupils, strict=True):
        expect(view).to_contain_text(re.compile(f"{left} Zombies? to go!"))
        roll(board := screen(pupil))
        while not tsq.best_turn(dice(board), strengths(board), rules_shown(board)):
            end_turn(board)
            roll(board)
        answer(board, best_answer(board))
    expect(view).to_contain_text("We did it!")
    for pupil in pupils:
        expect(screen(pupil, 0)).to_contain_text("The class did it!")
    assert faults(view) + faults(screen(pupils[2], 0)) == []
    button(view, "Finish").click()


def share_a_table(view, mole, stoat):
    tick(view, "Stoat", "Mole")
    go_with(view, "Put at a table for…", "invasion")
    expect(status(screen(stoat))).to_contain_text("Mole")
    expect(screen(stoat)).to_contain_text("is thinking")
    expect(button(screen(stoat), "Roll")).to_have_count(0)
    roll(screen(mole))
    expect(screen(stoat).locator(".die")).not_to_have_count(0)
    end_turn(screen(mole))
    roll(screen(stoat))
    view.get_by_label("Send everyone to…").press("ArrowDown")
    for name in ("Go", "Cancel"):
        button(view, name).click()
    expect(card(view, "Mole")).to_contain_text("The Invasion Begins")
    tick(view, "Mole")
    for name in ("End their table", "OK"):
        button(view, name).click()
    expect(card(view, "Mole")).to_contain_text("Home")
    tick(view, "Stoat", "Mole")
    go_with(view, "Put at a table for…", "classic")
    expect(button(screen(mole), "Lay it")).to_be_visible()
    for pupil in (mole, stoat):
        expect(screen(pupil).locator(".hand button")).to_have_count(3)


def test_a_lesson_has_its_words_and_pictures_in_a_live_class(arrive, tmp_path):
    with binder(tmp_path) as server:
        teacher = arrive()
        teacher.page.goto(server.teachers_page)
        pupil = join(arrive(), open_the_class(screen(teacher)), "Stoat")
        tile(screen(pupil), "Lesson 0").click()
        button(pupil.page, "The idea").click()
        idea = pupil.page.locator(".prose")
        expect(idea).to_contain_text("Zombies have wandered into Times Square")
        assert idea.locator("img").evaluate_all("all => Promise.all(all.map(each => each.decode()))")


def test_a_lesson_and_the_next_weeks(arrive, tmp_path_factory):
    with binder(tmp_path_factory.mktemp("first")) as server:
        teacher = arrive()
        teacher.page.goto(server.teachers_page)
        link = open_the_class(view := screen(teacher))
        assert link.startswith(server.url)
        assert server.token not in link + teacher.page.url
        pupils = stoat, mole, newt = arrive(), arrive(), arrive(viewport={"width": 390, "height": 844})
        wire = Wire(stoat.page)
        for pupil, name in zip(pupils, NAMES, strict=True):
            join(pupil, link, name)
            expect(card(view, name)).to_contain_text("Home")
        with teacher.page.context.expect_page() as opened:
            view.get_by_role("link", name="Open the projector").click()
        expect(wall := screen(SimpleNamespace(page=opened.value))).to_contain_text("3 pupils here")
        teacher.page.bring_to_front()
        button(view, "Show the link").click()

        get_stuck_and_be_paused(view, stoat, wire)
        help_from_the_desk(view, stoat)
        compare_ways(view, wall, pupils)
        vote(view, wall, pupils)
        opened.value.close()
        win_together(view, pupils)
        share_a_table(view, mole, stoat)
        go_with(view, "Send everyone to…", "mission")
        button(view, "OK").click()
        for pupil, name in zip(pupils, NAMES, strict=True):
            expect(screen(pupil)).to_contain_text("Zombie 1 of")
            answer(screen(pupil), "999")
            expect(card(view, name)).to_contain_text("999")

        assert call(f"{server.url}api/kernels", server.token) == []
        expect(bar := screen(teacher, 0)).to_contain_text("Not yet downloaded")
        with teacher.page.expect_download() as download:
            button(bar, "Download the class").click()
        expect(bar).not_to_contain_text("Not yet downloaded")
        for name in ("End the lesson", "OK"):
            button(view, name).click()
        expect(newt.page.locator("#notice")).to_contain_text("The class has ended")
        assert newt.page.goto(link).status == 404

    with binder(tmp_path_factory.mktemp("second")) as server:
        teacher.page.goto(server.teachers_page)
        choose(teacher, button(bar, "Open a file"), download.value.path())
        assert until(
            lambda: (
                len(tsq.Classroom(server.records).pupils) == len(NAMES) or teacher.page.wait_for_timeout(100)
            )
        )
        link = open_the_class(view)
        for pupil, name in zip(pupils, NAMES, strict=True):
            pupil.page.goto(link)
            expect(button(door := screen(pupil, 0), name)).to_be_visible()
            assert faults(door) == []
            button(door, name).click()
            tap_pictures(pupil, ("Coin", "Coin"))
            expect(status(door)).to_contain_text("Those are not the pictures")
            assert faults(door) == []
            tap_pictures(pupil)
            button(screen(pupil), re.compile("^Today's mission")).click()
            expect(screen(pupil)).to_contain_text("Zombie 1 of")
            button(screen(pupil), "Pass").click()
            button(screen(pupil), "Next").click()
            expect(screen(pupil)).to_contain_text("Zombie 2 of")
            answer(screen(pupil), "999")
            expect(card(view, name)).to_contain_text("0 of 1")
        button(screen(teacher, 0), "Home").click()
        button(screen(teacher), re.compile("^Class report")).click()
        for name, hits in zip(NAMES, ("2 of 7", "2 of 4", "2 of 4"), strict=True):
            row = screen(teacher).get_by_role("row").filter(has_text=name).first
            expect(row.get_by_role("cell").nth(1)).to_have_text(hits)


def test_a_cell_leads_to_a_class_where_a_pupil_who_forgets_is_let_in(notebook, arrive):
    book = notebook('tsq.LiveClass("4b")', viewport=LAPTOP)
    way_in = book.run_all()
    assert faults(way_in) == []
    with book.context.expect_page() as opened:
        way_in.get_by_role("link", name="Go to the live class").click()
    link = open_the_class(view := screen(SimpleNamespace(page=opened.value)))

    tablet = join(arrive(), link, "Stoat")
    screen(tablet).get_by_role("link", name="Not Stoat? Log out").click()
    expect(status(screen(tablet, 0))).to_contain_text("nickname")
    join(tablet, link, "Mole").page.reload()
    expect(screen(tablet)).to_contain_text("Not Mole?")
    expect(card(view, "Stoat")).to_contain_text("Not connected")

    (another := arrive()).page.goto(link)
    for name in ("Stoat", "I forgot. Ask my teacher"):
        button(screen(another, 0), name).click()
    expect(view).to_contain_text("The screen that shows 1 says that it is Stoat.")
    button(view, "Let them in").click()
    expect(screen(another, 0)).to_contain_text("Pick two secret pictures")
    tap_pictures(another, ("Coin", "Bird"))
    button(screen(another, 0), "These are my pictures").click()
    expect(screen(another)).to_contain_text("Not Stoat?")
    for name in ("End the lesson", "OK"):
        button(view, name).click()
    expect(another.page.locator("#notice")).to_contain_text("The class has ended")
