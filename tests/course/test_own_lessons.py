"""A notebook in the lessons folder becomes a tile, and none of its code is run for that."""

import json
from pathlib import Path

import nbformat
import pytest

import tsq_widgets as tsq
from tests.widgets.helpers import ask, message, state
from tsq_widgets.course import catalogue, notebooks, widget_calls


def lesson_writer():
    ask((page := tsq.TeachersPage()).children[0], "go", tile="write")
    return page.children[1]


DATA = Path(__file__).parents[1] / "data"


def save(path, *widgets, source="raise SystemExit"):
    """As Jupyter would, once the cells have been run."""
    outputs = [nbformat.v4.new_output("display_data", each._repr_mimebundle_()[0]) for each in widgets]
    cells = [nbformat.v4.new_code_cell(source, outputs=[each]) for each in outputs]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), path)
    return path


def tiles(page):
    return {tile["name"]: tile["id"] for tile in state(page.children[0])["shelves"][1]["tiles"]}


def test_a_saved_notebook_is_a_tile_with_its_own_settings(tmp_path):
    board = tsq.Invasion(deck=range(7, 30, 7), rules=tsq.Rules("+*"), save_to=tmp_path / "game.json")
    save(
        tmp_path / "mine.ipynb",
        tsq.Puzzles(["7 x ? = 42"], "<b>Sevens</b>"),
        board,
        tsq.ZombiesJr("team"),
        tsq.Outnumbered(weights={14: 2}),
    )
    (menu,) = (page := tsq.PupilsPage()).children
    assert next(iter(tiles(page))) == "<b>Sevens</b>"
    ask(menu, "go", tile=tiles(page)["<b>Sevens</b>"])
    ask(page.children[1], "give", text="6")
    assert state(page.children[1])["stars"] == [True]
    ask(menu, "turn", tab=1)
    game = page.children[1]._activity.game
    game.roll()
    assert (sorted(game.targets), game.rules, list(tmp_path.glob("*.json"))) == (
        [7, 14, 21, 28],
        tsq.Rules("+*"),
        [],
    )
    ask(menu, "turn", tab=2)
    assert page.children[1]._activity.game.scenario == "team"
    ask(menu, "turn", tab=3)
    assert page.children[1]._activity.game.given["weights"] == {14: 2}


def test_a_changed_copy_of_a_shipped_lesson_stands_in_for_it(tmp_path):
    save(tmp_path / "04-invasion.ipynb", tsq.Lesson(title="Our pairs"), tsq.Puzzles(["2 x 2"]))
    names = list(tiles(tsq.PupilsPage()))
    assert (names[4], len(names)) == ("Our pairs", len(catalogue.shipped()))


def changed(text, **fields):
    notebook = json.loads(text)
    notebook["cells"][0]["outputs"][0]["data"][widget_calls.MIME] |= fields
    return json.dumps(notebook)


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda text: text[:200], "damaged"),
        (lambda text: "[]", "damaged"),
        (lambda text: changed(text, version=3), "newer"),
        (lambda text: changed(text, widget="ClassReport"), "damaged"),
        (lambda text: changed(text, widget="Invasion", settings={"save_to": "mine"}), "damaged"),
        (lambda text: changed(text, settings={"title": "T", "pages": []}), "damaged"),
        (
            lambda text: json.dumps({"cells": [{"cell_type": "code", "source": "tsq.Puzzles(['1'])"}]}),
            "not been run",
        ),
    ],
)
def test_a_broken_notebook_is_named_and_the_others_show(tmp_path, spoil, why):
    good = save(tmp_path / "good.ipynb", tsq.Puzzles(["2 x 2"]))
    (tmp_path / "bad.ipynb").write_text(spoil(good.read_text(encoding="utf-8")), encoding="utf-8")
    save(tmp_path / "no-lesson.ipynb", tsq.Invasion())
    (notice,) = state((page := tsq.PupilsPage()).children[0])["notices"]
    assert ("bad.ipynb" in notice, why in notice, len(tiles(page)), "good" in tiles(page)) == (
        True,
        True,
        len(catalogue.shipped()) + 1,
        True,
    )


def test_a_setting_that_cannot_be_used_is_explained_when_it_is_opened(tmp_path):
    path = save(tmp_path / "a.ipynb", tsq.Invasion(), tsq.Puzzles(["2 x 2"]))
    path.write_text(
        changed(path.read_text(encoding="utf-8"), settings={"level": "hardest"}), encoding="utf-8"
    )
    ask(menu := tsq.PupilsPage().children[0], "go", tile="own/a")
    assert "hardest" in message(menu)


def test_the_form_saves_a_notebook_whose_cells_make_what_it_shows(tmp_path):
    writer, title = lesson_writer(), 'Sevens" ../'
    ask(writer, "write", title=title, text="7 x 8\n0 x ? = 1")
    ask(writer, "save")
    assert (message(writer).startswith("Question 2"), list(tmp_path.glob("*.ipynb"))) == (True, [])
    for text in ("7 x 8", "7 x 8\nIt's \"hats\"! 7 x 6 | \\n'"):
        ask(writer, "write", title=title, text=text)
        ask(writer, "save")
    (path,) = tmp_path.glob("*.ipynb")
    nbformat.validate(notebook := nbformat.read(path, 4))
    assert eval(notebook.cells[-1].source).questions == notebooks.read(path).pages()
    assert (title in tiles(tsq.PupilsPage()), [each.answer for each in notebooks.read(path).pages()]) == (
        True,
        ["56", "42"],
    )


def test_a_lesson_that_is_saved_again_in_a_new_kernel_replaces_itself_and_can_be_put_back(tmp_path):
    def answers():
        (lesson,) = catalogue.in_folder(tmp_path).lessons.values()
        return [each.answer for each in lesson.pages()]

    for text in ("7 x 8", "7 x 9"):
        ask(writer := lesson_writer(), "write", title="Sevens", text=text)
        ask(writer, "save")
    assert (answers(), state(writer)["can_put_back"]) == (["63"], True)
    ask(writer, "put-back")
    assert (answers(), len([*tmp_path.glob("earlier-lessons/*.ipynb")])) == (["56"], 2)


def test_the_form_never_replaces_a_notebook_that_was_written_in_jupyter(tmp_path):
    before = save(tmp_path / "mine.ipynb", tsq.Puzzles(["2 x 2"], "Sevens")).read_bytes()
    ask(writer := lesson_writer(), "write", title="sevens", text="7 x 8")
    ask(writer, "save")
    assert ("mine.ipynb" in message(writer), [each.read_bytes() for each in tmp_path.glob("*.ipynb")]) == (
        True,
        [before],
    )


def test_the_form_does_not_save_a_line_that_can_be_read_in_two_ways(tmp_path):
    ask(writer := lesson_writer(), "write", title="Big", text="1.200 x 3")
    ask(writer, "save")
    assert ("two ways" in state(writer)["lines"][0]["trouble"], [*tmp_path.glob("*.ipynb")]) == (True, [])


def test_a_teachers_lesson_shows_its_stars(tmp_path):
    save(tmp_path / "mine.ipynb", tsq.Puzzles(["7 x 8"], "Sevens"))
    (menu,) = (page := tsq.PupilsPage()).children
    assert state(menu)["city"]["own_lessons"] == [{"tile": "own/mine", "stars": 0}]
    ask(menu, "go", tile="own/mine")
    ask(page.children[1], "give", text="56")
    ask(menu, "go", tile=None)
    assert state(menu)["city"]["own_lessons"] == [{"tile": "own/mine", "stars": 3}]


@pytest.mark.parametrize("version", [1, 2])
def test_the_sample_notebook_opens_whole(version):
    lesson = notebooks.read(DATA / f"lessons/v{version}.ipynb")
    assert [part.use.widget for part in lesson.parts] == ["Lesson", "Puzzles", "Invasion", "ProgressView"]
    assert [each.answer for each in lesson.pages()][:6] == ["56", "8", "6", "63", "42", "35"]
