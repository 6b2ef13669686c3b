"""Make the activity that a home page's tab names, for whichever adapter is to show it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from tsq_widgets.activities.boards import zombies_jr
from tsq_widgets.activities.boards.board import Board
from tsq_widgets.activities.boards.times_square import TimesSquareBoard
from tsq_widgets.activities.core import environment
from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.core.menu import Tab
from tsq_widgets.activities.lessons.opening import LessonOpening
from tsq_widgets.activities.lessons.part import LessonPart, unrecorded
from tsq_widgets.activities.pupil.challenge import ChallengeActivity
from tsq_widgets.activities.pupil.mission_round import MissionRound
from tsq_widgets.activities.pupil.practice import PracticeActivity
from tsq_widgets.activities.pupil.progress_view import ProgressActivity
from tsq_widgets.activities.teacher.class_register import RegisterActivity
from tsq_widgets.activities.teacher.class_report import ReportActivity
from tsq_widgets.activities.teacher.lesson_writer import WriterActivity
from tsq_widgets.activities.teacher.live_class_link import LiveClassLinkActivity
from tsq_widgets.activities.teacher.power_up import SCENES, Limits, PowerUpActivity
from tsq_widgets.activities.teacher.set_work import SetWorkActivity
from tsq_widgets.activities.teacher.targeting_wheel import ChangeWheel, WheelActivity
from tsq_widgets.activities.words import say
from tsq_widgets.classroom.school_class import SchoolClass
from tsq_widgets.course.lesson import Opening
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import SettingError


class Screen(NamedTuple):
    bundle: str  # that draws it
    activity: Activity
    traits: dict[str, Any] | None = None  # which the browser reads, and changes for itself


def screen_for(tab: Tab, desk: Desk) -> Screen:
    assert tab.use
    desk = desk.for_task(tab.task)
    if pages := tab.use.page_set:
        return Screen("pages", unrecorded(pages) if tab.for_show else LessonPart(desk, pages))
    try:
        given = {name: each for name, each in tab.use.arguments().items() if each is not None}
        return _MAKERS[tab.use.widget](desk, **given)
    except SettingError:
        raise
    except (TypeError, msgspec.ValidationError) as error:  # A notebook can hold any setting.
        raise SettingError(say("bad-part", name=tab.name, cause=error)) from error


def board(desk: Desk, scenario: str, *, of_mission: bool = False, **given: Any) -> Screen:
    in_town = scenario in zombies_jr.SCENARIOS
    kind: type[Board] = zombies_jr.ZombiesJrBoard if in_town else TimesSquareBoard
    made = kind(desk, scenario, start_screen=not given, **given)
    if of_mission:
        made.join_a_mission()
    return Screen("zombies_jr" if in_town else "times_square", made)


def _power_up(desk: Desk, n: int = 5, a: int = 3, b: int = 4, scene: str = "grow") -> Screen:
    numbers = {
        name: settings.whole(name, each, *getattr(Limits(), name))
        for name, each in zip("nab", (n, a, b), strict=True)
    }
    return Screen("power_up", PowerUpActivity(), numbers | {"scene": settings.one_of("scene", scene, SCENES)})


def _wheel(desk: Desk, **given: Any) -> Screen:
    wheel = WheelActivity(36, all_pairs=False, hidden=False)
    wheel.handle(None, msgspec.convert(given, ChangeWheel))
    return Screen("targeting_wheel", wheel)


def _on_the_class(bundle: str, kind: Callable[..., Activity]) -> Callable[..., Screen]:
    def make(desk: Desk, folder: Path | None = None, **given: Any) -> Screen:
        return Screen(bundle, kind(SchoolClass(folder), backs_up=environment.browser_may_keep(), **given))

    return make


def _at_the_desk(bundle: str, kind: Callable[..., Activity]) -> Callable[..., Screen]:
    return lambda desk, **given: Screen(bundle, kind(desk, **given))


_MAKERS: dict[str, Callable[..., Screen]] = {
    "board": board,
    "Invasion": lambda desk, **given: board(desk, "invasion", **given),
    "Transformation": lambda desk, **given: board(desk, "transformation", **given),
    "Outnumbered": lambda desk, **given: board(desk, "outnumbered", **given),
    "ZombiesJr": lambda desk, scenario="classic", **given: board(
        desk, settings.one_of("scenario", scenario, zombies_jr.SCENARIOS), **given
    ),
    "Challenge": _at_the_desk("challenge", ChallengeActivity),
    "Practice": _at_the_desk("practice", PracticeActivity),
    "MissionRound": _at_the_desk("practice", MissionRound),
    "ProgressView": _at_the_desk("progress_view", ProgressActivity),
    "Lesson": lambda desk, **given: Screen("lesson", LessonOpening(desk, msgspec.convert(given, Opening))),
    "PowerUp": _power_up,
    "TargetingWheel": _wheel,
    "LessonWriter": lambda desk, folder: Screen("lesson_writer", WriterActivity(folder)),
    "LiveClass": lambda desk, folder, lessons: Screen(
        "live_class_link", LiveClassLinkActivity(folder, lessons)
    ),
    "Register": _on_the_class("class_register", RegisterActivity),
    "SetWork": _on_the_class("set_work", SetWorkActivity),
    "ClassReport": _on_the_class("class_report", ReportActivity),
}
