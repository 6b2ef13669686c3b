"""The lesson that works for any times table, and the pages and tasks that it is built on."""

import re

import pytest

import tsq_widgets as tsq
from tests.widgets.helpers import ask, state
from tsq_widgets.activities.core.tiles import lesson_tabs, lesson_tiles
from tsq_widgets.activities.pupil.task_list import tile_for
from tsq_widgets.classroom.tasks import tasks
from tsq_widgets.course import catalogue
from tsq_widgets.progress.analysis.counting import is_work

NAME = "any-times-table"
PARTS = {part.cell: part.use for part in catalogue.lesson(NAME).parts}


def opened(cell, record):
    return getattr(tsq, PARTS[cell].widget)(**PARTS[cell].arguments(), progress=record)


def value(sum_):
    return eval(sum_.translate(str.maketrans("×÷−", "*/-")))


def solve(puzzles, table, count=9):
    """Works each answer out from what the page shows."""
    for _ in range(count):
        page = state(puzzles)["page"]
        asked = re.search(r"(\d+) [×÷] (\d+)", page["text"])
        assert str(table) in asked.groups()
        if "choices" in page:
            (right,) = (each for each in page["choices"] if value(each) == value(asked[0]))
            ask(puzzles, "choose", choice=right)
        else:
            ask(puzzles, "give", text=str(int(value(asked[0]))))
        ask(puzzles, "step", forward=True)


def stars_by_table(widget):
    return {each["table"]: each["stars"] for each in state(widget)["tables"] if each["stars"]}


def test_every_table_can_be_finished_and_wins_only_its_own_stars():
    record = tsq.Progress(pupil="Otter")
    puzzles = opened("puzzles", record)
    for table in range(2, 13):
        ask(puzzles, "table", table=table)
        assert puzzles.score == (0, 9)
        solve(puzzles, table)
        assert (puzzles.score, puzzles.finished) == ((9, 9), True)
        assert stars_by_table(puzzles) == dict.fromkeys(range(2, table + 1), 9)


def test_one_pick_reaches_every_part_and_lasts_until_the_pupil_hands_over():
    record = tsq.Progress(pupil="Otter")
    steps, puzzles, practice = (opened(cell, record) for cell in ("worked_turn", "puzzles", "game"))
    ask(puzzles, "give", text="28")
    for table in (1, 13):
        ask(steps, "table", table=table)
    assert (record.lines, state(practice)["round"]) == ([], None)
    ask(steps, "table", table=9)
    assert not any(map(is_work, record.lines))
    assert "9" in state(practice)["round"]["question"]["sum"].split()
    solve(puzzles, 9, count=2)
    for table in (6, 9):
        ask(steps, "table", table=table)
    assert (puzzles.stars, opened("puzzles", record).stars) == (2, 2)
    record.hand_over()
    assert (state(puzzles)["table"], stars_by_table(puzzles), state(practice)["round"]) == (None, {}, None)


@pytest.mark.parametrize("teachers", [(), (6,)])
def test_one_whole_table_finishes_the_task_and_gives_the_tile_three_stars(teachers):
    page = tsq.PupilsPage()
    ask(home := page.children[0], "name", pupil="Otter")
    ask(home, "code", code=tasks.Task(kind="lesson", choice=NAME, tables=teachers).code)
    ask(home, "turn", tab=state(home)["inside"]["tabs"].index("Puzzles"))
    puzzles, done = page.children[-1], []
    for table, count in ((6, 8), (6, 1)) if teachers else ((7, 8), (6, 9)):
        ask(puzzles, "table", table=table)
        solve(puzzles, table, count)
        done.append(state(home)["task_done"])
    assert done == [False, True]
    ask(home, "go", tile=None)
    assert [each["stars"] for each in state(home)["city"]["lessons"] if each["tile"] == NAME] == [3]


def test_a_teachers_table_travels_in_the_tasks_code_and_settles_every_part(tmp_path):
    form = tsq.SetWork(folder=tmp_path)
    ask(form, "set", task={"kind": "lesson", "choice": NAME, "tables": [9]}, groups=[], pupils=[])
    task = tasks.from_code(state(form)["tasks"][0]["code"])
    tiles = lesson_tiles(catalogue.with_those_in(tmp_path), lesson_tabs)
    uses = {tab.name: tab.use for tab in tile_for(task, tiles).tabs() if tab.use}
    assert task.name == "Learn any times table: the 9s"
    assert not any(use.takes_any_table for use in uses.values())
    assert uses["Puzzles"].page_set.puzzles == PARTS["puzzles"].page_set.by_table[9].puzzles
    assert uses["Play"].settings["tables"] == [9]


def test_a_page_that_is_wrong_for_one_table_is_named():
    with pytest.raises(ValueError, match="For the 5 times table: Question 1"):
        tsq.Puzzles(lambda table: [f"10 / ({table} - 5)"])
