"""A pupil's way round their home page, and the names of what they find there."""

import re
import shutil

import pytest

import tsq_widgets as tsq
from tests.classroom.helpers import Pupil
from tests.course.test_own_lessons import save
from tests.widgets.helpers import ask, message, state
from tsq_widgets.activities.pupil import journey_views
from tsq_widgets.classroom.tasks import tasks
from tsq_widgets.course import catalogue
from tsq_widgets.progress.journey.journey import Gains
from tsq_widgets.progress.journey.streets import STREETS


@pytest.fixture
def otter():
    return Pupil("Otter")


def tiles(pupil):
    return {tile["id"]: tile for shelf in state(pupil.home)["shelves"] for tile in shelf["tiles"]}


def streets(pupil):
    return {
        street["id"]: [place["tile"] for place in street["places"]]
        for street in state(pupil.home)["city"]["streets"]
    }


def test_every_tile_can_be_found_and_every_place_has_a_tile(otter):
    city = state(otter.home)["city"]
    listed = {place["tile"] for place in city["games"] + city["lessons"]}
    assert listed.union(["progress"], *streets(otter).values()) == tiles(otter).keys()
    assert [*streets(otter)] == [*(street.id for street in STREETS), "helipad"]


def test_lessons_come_in_their_order_in_the_list_and_in_each_street(otter):
    numbers = {id_: tile["number"] for id_, tile in tiles(otter).items() if tile["number"] is not None}
    listed = [numbers[place["tile"]] for place in state(otter.home)["city"]["lessons"]]
    assert listed == [*range(len(catalogue.shipped()))]
    for held in streets(otter).values():
        own = [numbers[each] for each in held if each in numbers]
        assert own == sorted(own)


@pytest.mark.parametrize(
    ("street", "tables"),
    [("first-tables", [2, 5, 10]), ("middle-tables", [3, 4, 11]), ("last-tables", [6, 7, 8, 9, 12])],
)
def test_a_street_practises_and_plays_its_own_tables(otter, street, tables):
    *_, practice, game = streets(otter)[street]
    ask(otter.home, "go", tile=practice)
    assert (state(otter.opened)["tables"], state(otter.opened)["round"]["mode"]) == (tables, "facts")
    ask(otter.home, "go", tile=game)
    assert list(otter.opened._activity.game.settings.tables) == tables


def test_a_game_is_at_its_streets_level_and_otherwise_at_the_pupils(otter):
    def level_in(place):
        ask(otter.home, "visit", place=place)
        ask(otter.home, "go", tile="game/transformation")
        return state(otter.opened)["game"]["level"]

    assert (level_in("brackets"), level_in("games")) == ("squares", "adding")
    ask(otter.home, "level", level="tables")
    assert (level_in("helipad"), level_in("games")) == ("tables", "tables")


def test_no_two_tiles_share_a_name(tmp_path):
    for stem, title in [("a", "Sevens"), ("b", "Sevens"), ("c", "Practice"), ("d", "Hit a Zombie")]:
        save(tmp_path / f"{stem}.ipynb", tsq.Puzzles(["7 x 8"], title))
    shutil.copy(catalogue.SHIPPED / "04-invasion.ipynb", tmp_path)
    names = {id_: tile["name"] for id_, tile in tiles(Pupil("Otter")).items()}
    assert len({*names.values()}) == len(names)
    assert [names[f"own/{stem}"] for stem in "abcd"] == [
        "Sevens",
        "Sevens (2)",
        "Practice (2)",
        "Hit a Zombie (2)",
    ]
    assert (names["invasion"], names["game/invasion"]) == ("Factor pairs", "The Invasion Begins")


def test_every_task_is_listed_under_a_name_of_its_own(otter):
    for table in range(2, 10):
        task = tasks.Task(kind="lesson", choice=f"lesson-{table}", title="Tables")
        ask(otter.home, "task", link=tasks.packed(task))
    assert [*otter.tasks()] == ["Tables", *(f"Tables ({number})" for number in range(2, 9))]


def test_back_retraces_the_pupils_steps_and_home_forgets_them(otter):
    def after(request, **fields):
        ask(otter.home, request, **fields)
        view = state(otter.home)
        return view["trail"], view["came_from"], bool(view["inside"])

    for place in ("city", "squares"):
        ask(otter.home, "visit", place=place)
    ask(otter.home, "go", tile="square-zombies")
    assert after("back") == (["city", "squares"], "square-zombies", False)
    assert len(otter.page.children) == 1
    assert after("back") == (["city"], "squares", False)
    assert after("visit", place="city") == (["city"], None, False)
    assert after("visit", place="moon")[0] == ["city"]
    assert "moon" in message(otter.home)
    assert after("go", tile=None) == ([], "city", False)
    assert after("back") == ([], None, False)


def test_the_next_pupil_starts_on_the_first_screen():
    (home,) = tsq.PupilsPage().children
    ask(home, "name", pupil="Otter")
    ask(home, "visit", place="lessons")
    ask(home, "hand_over")
    ask(home, "name", pupil="Wren")
    assert state(home)["trail"] == []


def test_stars_show_in_the_street_and_in_the_list(otter):
    ask(otter.home, "go", tile="sharing-and-grouping")
    ask(otter.home, "turn", tab=4)
    ask(otter.opened, "give", text="5")
    ask(otter.home, "back")
    city = state(otter.home)["city"]
    for places in (city["lessons"], [place for street in city["streets"] for place in street["places"]]):
        assert {each["tile"]: each["stars"] for each in places if each["stars"]} == {
            "sharing-and-grouping": 1
        }


def test_every_gain_is_named_by_its_maths():
    named = {
        skill: journey_views.gains(Gains([], [], [], [skill], [], []), 1).gains[0].sums[0]
        for street in STREETS
        for skill in street.skills
    }
    forms = r"[\d ()+−×÷²√]+|\d groups of \d+|Sums like [\d ()+−×÷²]+|Dice puzzles with \d steps?"
    assert [name for name in named.values() if not re.fullmatch(forms, name)] == []
    assert (named["steps", 2, 0], named["puzzle", 1, 0]) == (
        "Sums like 3 + 4 × 2",
        "Dice puzzles with 1 step",
    )
