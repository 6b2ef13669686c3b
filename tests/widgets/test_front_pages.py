import pytest

import tsq_widgets as tsq
from tests.widgets.helpers import ask, message, state
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.core.menu import Tab
from tsq_widgets.activities.registry import open_tab
from tsq_widgets.course import catalogue
from tsq_widgets.course.widget_calls import WidgetCall
from tsq_widgets.widgets import kernels_desk


def opened(page):
    return page.children[1] if page.children[1:] else None


def hit(board):
    board.game.roll([3, 4, 1, 1])
    board.game.attack("3x4=12")


@pytest.mark.parametrize("kind", [tsq.PupilsPage, tsq.TeachersPage])
def test_every_tile_and_tab_opens(kind):
    page = kind()
    (menu,) = page.children
    tiles = [tile["id"] for shelf in state(menu)["shelves"] for tile in shelf["tiles"]]
    assert {each.name for each in catalogue.shipped().values()} < set(tiles)
    for tile in tiles:
        ask(menu, "go", tile=tile)
        for tab in range(len(state(menu)["inside"]["tabs"])):
            ask(menu, "turn", tab=tab)
            assert state(menu)["feedback"] is None
            shown = state(menu)["inside"]
            assert bool(opened(page)) == shown["has_widget"]
            assert opened(page) or shown["notes"] or shown["prose"]
    ask(menu, "go", tile=None)
    assert opened(page) is None
    page.close()


@pytest.mark.parametrize("scenario", ["invasion", "outnumbered", "team"])
def test_a_code_opens_its_own_game(scenario):
    game, page = tsq.new_game(scenario, seed=5), tsq.PupilsPage()
    ask(page.children[0], "code", code=game.code.lower())
    assert opened(page)._activity.game.code == game.code


def test_a_mistyped_code_is_explained():
    page = tsq.PupilsPage()
    ask(page.children[0], "code", code="ABCDE-12")
    assert opened(page) is None
    assert "code" in message(page.children[0])


def test_a_record_carries_to_the_next_lesson_and_to_the_teacher_but_not_to_the_next_pupil():
    lesson = tsq.Lesson("start-here")
    ask(lesson, "name", pupil="Red")
    hit(tsq.Invasion(deck=[12, 14]))
    ask(lesson, "hand_over")
    ask(lesson, "name", pupil="Blue")
    assert lesson.progress.attempts == ()

    ask(lesson, "hand_over")
    later = tsq.Lesson("invasion")
    ask(later, "name", pupil="red")
    (namesake,) = state(later)["desk"]["door"]["names"]
    assert (later.progress.pupil, namesake["pupil"]) == (None, "Red")
    ask(later, "name", pupil="Red", pupil_id=namesake["pupil_id"])
    assert [each.text for each in later.progress.attempts] == ["3x4=12"]

    page = tsq.TeachersPage()
    ask(page.children[0], "go", tile="report")
    assert "Red" in state(opened(page))["html"]


def test_a_folder_that_cannot_be_written_stops_nothing(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("TSQ_RECORDS", str(tmp_path / "file"))
    lesson = tsq.Lesson()
    ask(lesson, "name", pupil="Red")
    hit(tsq.Invasion(deck=[12, 14]))
    assert len(kernels_desk.KERNEL.record.attempts) == 1
    assert state(lesson)["notices"]


def test_a_lesson_that_is_not_there_is_named():
    with pytest.raises(ValueError, match=r"start-here.*'tabels'"):
        tsq.Lesson("tabels")


def test_a_board_knows_whether_a_pupil_or_their_teacher_chose_it():
    def host(**tab):
        call = WidgetCall("Invasion", {"level": "tables"})
        return open_tab(Tab("Game", call, **tab), Desk.unrecorded()).view(None).host

    assert [host(), host(lesson="invasion"), host(task="abc")] == ["home", "home", "task"]
    assert state(tsq.Invasion())["host"] == "notebook"
