"""Every activity opens through the registry, and says which of its requests are slow."""

import asyncio
import gc
import json
import subprocess
import sys
import threading

import pytest

from tsq_widgets.activities.core import connection
from tsq_widgets.activities.core.bundles import bundle
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.core.menu import Tab
from tsq_widgets.activities.registry import OPENERS, open_activity, open_tab
from tsq_widgets.course.widget_calls import IN_A_LESSON, WidgetCall
from tsq_widgets.live.workers import WorkerThreads
from tsq_widgets.storage.errors import SettingError


def test_every_widget_that_a_lesson_can_hold_has_an_opener():
    assert set(IN_A_LESSON) <= OPENERS.keys()


@pytest.mark.parametrize(
    ("name", "given", "drawn_by"),
    [
        ("Outnumbered", {}, "times_square"),
        ("ZombiesJr", {"scenario": "team"}, "zombies_jr"),
        ("Board", {"scenario": "cooperative"}, "zombies_jr"),
        ("MissionRound", {}, "mission"),
        ("PowerUp", {"n": 7}, "power_up"),
        ("Register", {}, "class_register"),
    ],
)
def test_an_activity_names_the_script_that_draws_it(name, given, drawn_by):
    activity = open_tab(Tab("It", WidgetCall(name, given)), Desk.unrecorded())
    assert bundle(activity.bundle) == bundle(drawn_by)


@pytest.mark.parametrize(
    ("name", "given", "named"),
    [
        ("TargetingWheel", {"strength": 0}, "strength"),
        ("TargetingWheel", {"colour": "red"}, "colour"),
        ("PowerUp", {"scene": "fly"}, "scene"),
        ("ZombiesJr", {"scenario": "invasion"}, "scenario"),
        ("Invasion", {"scenario": "classic"}, "scenario"),
    ],
)
def test_a_bad_setting_in_a_notebook_is_named(name, given, named):
    with pytest.raises(SettingError, match=named):
        open_tab(Tab("It", WidgetCall(name, given)), Desk.unrecorded())


@pytest.mark.parametrize(
    ("name", "request_", "effort"),
    [
        ("Invasion", {"type": "play", "move": {"kind": "end_turn"}}, "quick"),
        ("Invasion", {"type": "hint"}, "slow"),
        ("Invasion", {"type": "plot", "dark": False}, "drawing"),
        ("Invasion", {"type": "download"}, "quick"),
        ("ClassReport", {"type": "refresh"}, "drawing"),
        ("ProgressView", {"type": "prepare"}, "drawing"),
    ],
)
def test_an_activity_says_how_slow_a_request_is(name, request_, effort):
    activity = open_activity(name, Desk.unrecorded())
    text = json.dumps({"id": "1", "revision": 1, "request": request_})
    assert activity.effort(connection.request_in(activity, text)) == effort


def test_slow_work_leaves_the_event_loop_and_the_interpreter_alone():
    async def threads():
        workers = WorkerThreads()
        return [await workers.run(each, threading.get_ident) for each in ("quick", "slow", "drawing")]

    interval, frozen = sys.getswitchinterval(), gc.get_freeze_count()
    quick, slow, drawing = asyncio.run(threads())
    assert quick == threading.get_ident()
    assert len({quick, slow, drawing}) == 3
    assert sys.getswitchinterval() == interval
    assert gc.get_freeze_count() <= frozen  # It falls as objects that the test run froze are freed.


def test_a_first_board_loads_no_other_activity():
    code = "import sys, tsq_widgets as tsq; tsq.Invasion(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    others = ("tsq_widgets.classroom", "tsq_widgets.activities.teacher", "tsq_widgets.activities.pupil")
    assert "tsq_widgets.activities.boards.times_square" in loaded
    assert [
        name for name in loaded if name.startswith((*others, "tsq_widgets.questions", "matplotlib"))
    ] == []
