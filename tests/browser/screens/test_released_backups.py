"""A browser that last saw a release still has its games, its records and its class."""

import re
import zlib

from playwright.sync_api import expect

from tests.browser.copies import toggle_panel
from tests.browser.home import INVASION, TOWN, tile
from tests.browser.pupil import box, button, dice, strengths
from tests.browser.servers import until
from tests.release.samples import FIRST, LAST, sample

STORAGE = sample(LAST / "browser-storage.json")


def remember(visitor, kept):
    visitor.page.evaluate("kept => Object.assign(localStorage, kept)", kept)


def test_both_kinds_of_game_and_a_record_carry_on_from_version_0_1(notebook):
    book = notebook("tsq.ProgressView()", "tsq.Invasion()", "town = tsq.ZombiesJr(); town")
    remember(book, sample(FIRST / "browser-storage.json"))
    progress = book.run_all()
    button(progress, "Carry on as Otter").click()
    button(progress, "Hand in").click()
    expect(progress.get_by_role("textbox")).to_have_value(re.compile("^Otter: 3 answers"))

    button(board := book.widget(1), re.compile("^Carry on as Otter")).click()
    expect(box(board)).to_be_enabled()
    assert (strengths(board), dice(board)) == ([32, 30, 15, 12, 24, 10], [9, 4, 3, 4])
    expect(button(board, "Hint")).to_have_count(0)

    button(town := book.widget(2), re.compile("^Carry on as Otter")).click()
    expect(button(town, "Undo")).to_be_enabled()
    # A game is written under its pupil's id before its old key is removed.
    assert until(
        lambda: [key.split("/")[0] for key in book.kept() if re.search("backup/|game/", key)] == ["game"] * 2,
        30,
    )
    assert book.run("print(town.game.seed, town.game.players)") == "3 ('Otter', 'Blue')"


def test_a_pupil_has_their_record_both_their_games_and_their_silence(visit):
    remember(pupil := visit("pupils-page"), STORAGE["pupil"])
    pupil.page.reload()
    button(home := pupil.widget(), "Carry on as Otter").click()
    tile(home, INVASION).click()
    button(board := pupil.widget(1), re.compile("^Carry on as Otter")).click()
    expect(box(board)).to_be_enabled()
    assert {"strengths": strengths(board), "dice": dice(board)} == STORAGE["shown"]
    expect(button(board, "Mute")).to_have_attribute("aria-pressed", "true")
    assert pupil.run("print([each.text[-5:] for each in tsq.Lesson().progress.attempts])") == "['= 999']"

    tile(home, TOWN).click()
    button(town := pupil.widget(1), re.compile("^Carry on as Otter")).click()
    expect(button(town, "Undo")).to_be_enabled()


def test_a_teacher_has_their_classes_and_their_draft(visit, tmp_path):
    folder = f"{zlib.crc32(str(tmp_path / 'records').encode()):08x}"  # as the release names it in a key
    kept = {key.replace("FOLDER", folder): each for key, each in STORAGE["teacher"].items()}
    remember(teacher := visit("teachers-page"), kept)
    teacher.page.reload()
    expect(button(home := teacher.widget(), "5B")).to_be_visible()
    button(home, re.compile("^Class report")).click()
    for name, hits in [("Otter Green", "116 of 116"), ("Zoë", "44 of 54"), ("Newt", "27 of 40")]:
        expect(teacher.widget(1).get_by_role("row", name=re.compile(f"^{name}")).first).to_contain_text(hits)
    button(home, "Home").click()
    button(home, re.compile("^Write a lesson")).click()
    expect(teacher.widget(1).get_by_label("The lesson's name")).to_have_value("Eights")
    expect(teacher.widget(1).locator("textarea")).to_have_value("8 x ? = 48\n8 x 7")


def test_a_teacher_who_wanted_no_copy_still_has_none(notebook):
    remember(book := notebook("tsq.ClassReport()"), STORAGE["teacher who keeps no copy"])
    toggle_panel(report := book.run_all())
    expect(button(report, "Keep a copy in this browser")).to_have_attribute("aria-pressed", "false")
