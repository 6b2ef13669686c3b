"""What a widget needs of JupyterLab itself: its keys, its messages, its room and its theme."""

from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.pupil import box, button, dice, hit, status, strengths, zombie
from tests.games.helpers import DECK
from tsq_widgets.activities.teacher.power_up import SCENES

ROLLED = f"board = tsq.Invasion(seed=1, deck={DECK}); board.game.roll([8, 2, 2, 6]); board"


def test_keys_in_the_widget_leave_the_cells_alone(notebook):
    book = notebook(ROLLED, "2 + 2")
    root, cells = book.run_all(), book.cells()

    def mash():
        book.page.keyboard.type("xdd")
        assert book.cells() == cells

    for place in (root.locator(".title"), zombie(root, 80), button(root, "Die 8"), status(root), box(root)):
        place.click()
        mash()
    hit(root, "(2+2+6)x8")  # The focused box is disabled,
    mash()
    button(root, "Attack").click(force=True)  # a disabled button is pressed,
    mash()
    button(root, "End turn").click()
    button(root, "Roll").click()  # and the focused button goes.
    expect(box(root)).to_be_enabled()
    mash()
    expect(box(root)).to_have_value("xdd")

    book.page.locator(".jp-InputPrompt").last.click()
    book.page.keyboard.type("x")
    assert book.cells() == cells[:1], "outside the widget, x does remove a cell"


def test_ctrl_s_in_the_widget_saves_the_notebook(notebook):
    book = notebook(ROLLED, "pass")
    root = book.run_all()
    saved = book.lab.folder / book.save()
    for number, place in enumerate((zombie(root, 80), button(root, "Die 8"), box(root))):
        edit = f"edit_{number}"
        book.page.evaluate(
            "text => jupyterapp.shell.currentWidget.model.cells.get(1).sharedModel.setSource(text)", edit
        )
        place.click()
        typed = box(root).input_value()
        with book.page.expect_response(
            lambda reply: reply.request.method == "PUT" and saved.name in reply.url, timeout=20_000
        ):
            book.page.keyboard.press("ControlOrMeta+s")
        assert edit in saved.read_text(encoding="utf-8")
        expect(box(root)).to_have_value(typed)


def test_a_page_reload_keeps_the_game(notebook):
    book = notebook(ROLLED)
    hit(book.run_all(), "8+6")
    book.command("docmanager:save")
    book.page.reload()
    root = book.widget()
    expect(status(root)).to_contain_text("Hit!")
    assert (dice(root), 14 in strengths(root)) == ([2, 2], False)
    button(root, "End turn").click()
    expect(root).to_contain_text("Turn 2")


def test_save_and_open_as_files(notebook, tmp_path):
    book = notebook(ROLLED)
    root = book.run_all()
    with book.page.expect_download() as download:
        button(root, "Save").click()
    download.value.save_as(tmp_path / "game.json")
    (tmp_path / "torn.json").write_bytes((tmp_path / "game.json").read_bytes()[:300])
    hit(root, "8+6")

    def open_(name):
        with book.page.expect_file_chooser() as chooser:
            button(root, "Open").click()
        chooser.value.set_files(tmp_path / name)

    open_("torn.json")
    expect(status(root)).to_contain_text("torn.json is damaged")
    assert dice(root) == [2, 2]
    open_("game.json")
    button(root, "Carry on").click()
    expect(zombie(root, 14)).to_be_visible()
    assert dice(root) == [8, 2, 2, 6]


def test_it_fits_a_school_laptop_and_follows_the_theme(notebook):
    book = notebook(ROLLED, reduced_motion="no-preference")
    root = book.run_all()
    # A browser's own bars take about 120 of the 768.
    assert root.bounding_box()["height"] <= book.page.locator(".jp-Notebook").bounding_box()["height"] - 120
    book.page.evaluate("document.body.dataset.jpThemeLight = 'false'")
    expect(root).to_have_attribute("data-theme", "dark")
    assert faults(root) == []


def test_results_wait_numbers_link_and_it_outlasts_the_kernel(notebook):
    book = notebook("show = tsq.PowerUp(7); show")
    root = book.run_all()
    button(root, "Next").click()
    expect(root.locator(".stage")).to_have_accessible_name("7 × 7 = ?")
    expect(root).not_to_contain_text("49")
    button(root, "Next").click()
    expect(root.locator(".stage")).to_have_accessible_name("7 × 7 = 49")
    button(root, "Make the number bigger").click()
    expect(status(root)).to_have_text("Here is a row of 8 dots.")
    assert book.run("print(show.n)") == "8"
    for number, scene in enumerate(SCENES, 1):
        book.run(f"show.scene = {scene!r}")
        expect(root.get_by_role("button", pressed=True)).to_have_text(str(number))
    book.run("show.n, show.scene = 3, 'double'")
    expect(status(root)).to_contain_text("doubling 3")

    book.stop_kernel()
    button(root, "Make the number bigger").click()
    book.page.keyboard.press("ArrowLeft")
    expect(root.locator(".stage")).to_have_accessible_name("4 × 4 = 16, 4² = 16")
    for _ in range(3):
        book.page.keyboard.press("PageDown")
    expect(root.locator(".stage")).to_have_accessible_name("4 × 2 = 8, 4² = 16")


def test_a_verdict_shows_its_picture(notebook):
    book = notebook("tsq.check('2+6x8', [2, 6, 8], 64)")
    book.command("notebook:run-all-cells")
    expect(book.page.get_by_role("img", name="2 + 6 × 8 = 50, (2 + 6) × 8 = 64")).to_be_attached()


def test_a_phone_gives_the_notebook_its_whole_width(notebook):
    book = notebook(ROLLED, viewport={"width": 390, "height": 720})
    expect(book.page.locator("#filebrowser")).to_be_hidden()
    assert book.run_all().bounding_box()["width"] > 200
