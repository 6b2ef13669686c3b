"""A task that a teacher set with a release still arrives, by its link, its code or its file."""

import shutil
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.release.samples import LAST, Home, as_released, sample, work_through
from tests.widgets.helpers import ask, state

TASKS = {task["name"]: task for task in sample(LAST / "tasks.json")}
PUPILS = sample(LAST / "class.json")["pupils"]
PLAYER = "Try"  # the name in the sampled deals


@pytest.fixture(autouse=True)
def saved_lessons(tmp_path):
    shutil.copytree(LAST / "lessons", tmp_path, dirs_exist_ok=True)


def follow_the_link(task):
    home = Home(PLAYER)
    ask(home.menu, "task", link=parse_qs(urlsplit(task["link"]).query)["task"][0])
    return home


def check_what_opens(home, task):
    assert home.waiting()[task["name"]]["id"] == task["id"]
    shown = state(home.open_task(task["name"]))
    assert shown["title"] == task["opens"]
    if "deal" in task:
        assert as_released(shown["game"], task["deal"]) == task["deal"]
        assert as_released(shown["options"], task["options"]) == task["options"]


@pytest.mark.parametrize("name", TASKS)
def test_a_released_link_brings_its_task(name):
    check_what_opens(home := follow_the_link(TASKS[name]), TASKS[name])
    assert home.waiting()[name]["day"] == TASKS[name]["day"]


@pytest.mark.parametrize("name", [name for name, task in TASKS.items() if task["code"]])
def test_a_released_code_brings_its_task(name):
    ask((home := Home(PLAYER)).menu, "code", code=TASKS[name]["code"])
    check_what_opens(home, TASKS[name])


@pytest.mark.parametrize("name", PUPILS)
def test_a_released_task_file_gives_each_pupil_their_own(name, tmp_path):
    shutil.copytree(LAST / "class", tmp_path / "records")
    assert sorted(Home(name, PUPILS[name]["id"]).waiting()) == sorted(PUPILS[name]["waiting"])


def test_typed_puzzles_take_the_answers_that_they_took():
    home = follow_the_link(task := TASKS["My sevens"])
    assert work_through(home.open_task("My sevens"), task["pages"]) == [True] * 10
    assert home.waiting() == {}


@pytest.mark.parametrize("came_by", ["link", "file"])
def test_half_done_puzzles_keep_their_stars_and_the_rest_finish_the_task(came_by, tmp_path):
    if came_by == "file":
        shutil.copytree(LAST / "class", tmp_path / "records")
        home = Home("Wren", PUPILS["Wren"]["id"])
    else:
        home = Home("Heron", backup=LAST / "half-a-task.tsq.jsonl")
    part = home.open_task("My sevens")
    assert state(part)["stars"] == [True] * 6 + [False] * 4
    for _ in range(6 - state(part)["at"]):
        ask(part, "step", forward=True)
    assert work_through(part, TASKS["My sevens"]["pages"][6:]) == [True] * 10
    assert "My sevens" not in home.waiting()
