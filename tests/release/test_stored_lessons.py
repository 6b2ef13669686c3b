"""Lessons that a teacher saved with a release still play, and stars that pupils won are still theirs."""

import json
import shutil

import pytest

from tests.release.samples import LAST, Home, as_released, sample, work_through
from tests.widgets.helpers import ask, message, state

LESSONS, STARS = sample(LAST / "lesson-pages.json"), sample(LAST / "stars.json")


@pytest.fixture(autouse=True)
def saved_lessons(tmp_path):
    shutil.copytree(LAST / "lessons", tmp_path, dirs_exist_ok=True)


def parts_of(home, tile):
    """Yields what each of the lesson's tabs held in the release, while that tab is open."""
    left = dict(LESSONS[tile])
    for name in home.tabs(tile):
        if name in left:
            yield left.pop(name)
    assert list(left) == []


@pytest.mark.parametrize("tile", LESSONS)
def test_each_page_is_shown_and_its_old_answer_wins_its_star(tile):
    home, stars = Home("Wren"), 0
    for part in parts_of(home, tile):
        for page in part.get("pages", ()):
            shown = state(home.opened)["page"]
            if not page["text"].startswith(("What is", "Work out", "Make ")):  # Those words are ours.
                assert page["text"] in json.dumps(shown, ensure_ascii=False)
            assert len(shown["picture"]) >= page["pictures"], page["text"]
            if page["hint"]:
                ask(home.opened, "hint")
                assert page["hint"] in message(home.opened)
            work_through(home.opened, [page])
        stars += state(home.opened).get("stars", []).count(True)
    assert stars == STARS["lessons"][tile]


def test_each_other_widget_opens_with_its_settings():
    home = Home("Wren")
    for part in parts_of(home, "own/every-kind"):
        shown = state(home.opened)
        assert shown["title"] == part.get("title", shown["title"])
        if "code" in part:
            assert part["code"] in json.dumps(shown)
            assert as_released(shown["options"], part["options"]) == part["options"]


@pytest.mark.parametrize("tile", STARS["lessons"])
def test_a_released_star_shows_on_its_puzzle(tile):
    home = Home("Otter", backup=LAST / "every-star.tsq.jsonl")
    stars = [star for _ in home.tabs(tile) for star in state(home.opened).get("stars", ())]
    assert (stars.count(True), stars.count(False)) == (STARS["lessons"][tile], 0)


def test_released_stars_show_on_the_home_page():
    city = state(Home("Otter", backup=LAST / "every-star.tsq.jsonl").menu)["city"]
    shown = {place["tile"]: place["stars"] for place in city["lessons"] + city["games"]}
    assert {tile: shown[tile] for tile in STARS["home"]} == STARS["home"]
