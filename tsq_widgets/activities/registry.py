"""How each activity is opened, for the widgets, the home pages and the live class alike.

An opener takes a desk and the settings of the widget that it is named after. It imports its own activity,
so that a kernel with one board does not wait for the teacher's tools to load.
"""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.games.catalogue import SCENARIOS, ZOMBIES_JR_SCENARIOS
from tsq_widgets.language.sentences import say
from tsq_widgets.storage import settings
from tsq_widgets.storage.disk import FilePath
from tsq_widgets.storage.errors import FileError, SettingError

if TYPE_CHECKING:
    from tsq_widgets.activities.boards.board import Board
    from tsq_widgets.activities.core.menu import Tab
    from tsq_widgets.activities.teacher.teachers_activity import TeachersActivity
    from tsq_widgets.classroom.classes import Classes
    from tsq_widgets.classroom.classroom import Classroom


def open_activity(name: str, desk: Desk, /, **given: Any) -> Any:
    """Returns a new activity of the kind that OPENERS lists under `name`."""
    return OPENERS[name](desk, **given)


def open_tab(tab: "Tab", desk: Desk) -> Activity:
    """Returns the activity that a home page's tab names. Raises SettingError if its settings are bad."""
    assert tab.use
    desk = Desk.unrecorded() if tab.for_show and tab.use.page_set else desk.for_task(tab.task)
    try:
        given = {name: each for name, each in tab.use.arguments().items() if each is not None}
        activity = OPENERS[tab.use.widget](desk, **given)
    except SettingError:
        raise
    except (TypeError, msgspec.ValidationError) as error:  # A notebook can hold any setting.
        # Translators: name is a part of a lesson, and cause is a whole sentence.
        raise SettingError(say("{name} can't be opened. {cause}", name=tab.name, cause=error)) from error
    activity.place, activity.on_a_home_page = tab.task or tab.lesson, not tab.for_show
    return activity


# Games


def board_class(scenario: str) -> "type[Board]":
    """Returns the kind of board that shows this scenario."""
    if settings.one_of("scenario", scenario, SCENARIOS) in ZOMBIES_JR_SCENARIOS:
        from tsq_widgets.activities.boards.zombies_jr import ZombiesJrBoard

        return ZombiesJrBoard
    from tsq_widgets.activities.boards.times_square import TimesSquareBoard

    return TimesSquareBoard


def _board(desk: Desk, scenario: str, **given: Any) -> Activity:
    given.setdefault("start_screen", not given)
    return board_class(scenario)(desk, scenario, **given)


def _zombies_jr(desk: Desk, scenario: str = "classic", **given: Any) -> Activity:
    return _board(desk, settings.one_of("scenario", scenario, ZOMBIES_JR_SCENARIOS), **given)


# A pupil's tools


def _pupils_home(desk: Desk, **given: Any) -> Activity:
    from tsq_widgets.activities.pupil.home import PupilsHome

    return PupilsHome(desk, **given)


def _challenge(desk: Desk, **given: Any) -> Activity:
    from tsq_widgets.activities.pupil.challenge import ChallengeActivity

    return ChallengeActivity(desk, **given)


def _practice(desk: Desk, **given: Any) -> Activity:
    from tsq_widgets.activities.pupil.practice import PracticeActivity

    return PracticeActivity(desk, **given)


def _mission_round(desk: Desk) -> Activity:
    from tsq_widgets.activities.pupil.mission_round import MissionRound

    return MissionRound(desk)


def _progress_view(desk: Desk) -> Activity:
    from tsq_widgets.activities.pupil.progress_view import ProgressActivity

    return ProgressActivity(desk)


# Lessons


def _lesson(desk: Desk, **given: Any) -> Activity:
    from tsq_widgets.activities.lessons.opening import LessonOpening
    from tsq_widgets.course.lesson import Opening

    return LessonOpening(desk, msgspec.convert(given, Opening))


def _pages(desk: Desk, pages: object, title: str, setting: str = "pages") -> Activity:
    from tsq_widgets.activities.lessons.part import LessonPart
    from tsq_widgets.course.page_sets import PageSet

    return LessonPart(desk, PageSet.of(title, pages, setting))


# A teacher's tools, which are used at no pupil's desk


def _teachers_home(desk: Desk, **given: Any) -> Activity:
    from tsq_widgets.activities.teacher.home import TeachersHome

    return TeachersHome(desk, **given)


def _power_up(_: Desk, **given: Any) -> Activity:
    from tsq_widgets.activities.teacher.power_up import PowerUpActivity

    return PowerUpActivity(**given)


def _targeting_wheel(_: Desk, **given: Any) -> Activity:
    from tsq_widgets.activities.teacher.targeting_wheel import WheelActivity

    return WheelActivity(**given)


def _lesson_writer(_: Desk, folder: Path) -> Activity:
    from tsq_widgets.activities.teacher.lesson_writer import WriterActivity

    return WriterActivity(folder)


def _live_class_link(_: Desk, folder: Path, lessons: Path) -> Activity:
    from tsq_widgets.activities.teacher.live_class_link import LiveClassLinkActivity

    return LiveClassLinkActivity(folder, lessons)


def _register(_: Desk, folder: FilePath | None = None, among: "Classes | None" = None) -> Activity:
    from tsq_widgets.activities.teacher.class_register import RegisterActivity

    return _class_tool(RegisterActivity(_class_in(folder)), among)


def _set_work(
    _: Desk, folder: FilePath | None = None, among: "Classes | None" = None, **given: Any
) -> Activity:
    from tsq_widgets.activities.teacher.set_work import SetWorkActivity

    return _class_tool(SetWorkActivity(_class_in(folder), **given), among)


def _printer(_: Desk, folder: FilePath | None = None, among: "Classes | None" = None) -> Activity:
    from tsq_widgets.activities.teacher.printer import PrinterActivity

    return _class_tool(PrinterActivity(_class_in(folder)), among)


def _class_report(
    _: Desk,
    folder: FilePath | None = None,
    class_list: Any = None,
    hide_names: bool = False,
    among: "Classes | None" = None,
) -> Activity:
    from tsq_widgets.activities.teacher.class_report import ReportActivity
    from tsq_widgets.classroom.roster.class_list import pupils_of

    report = ReportActivity(
        _class_in(folder),
        None if class_list is None else pupils_of(class_list),
        hidden=settings.flag("hide_names", hide_names),
    )
    return _class_tool(report, among)


def _class_tool(tool: "TeachersActivity", among: "Classes | None") -> Activity:
    if among:
        tool.join_the_teachers_page(among)
    return tool


def _class_in(folder: FilePath | None) -> "Classroom":
    from tsq_widgets.classroom.classroom import Classroom

    # A slip would show an empty class.
    if folder is not None and not settings.path("folder", folder, "a folder").is_dir():
        raise FileError(say("There is no folder {name}.", name=folder))
    return Classroom(folder)


# Saved notebooks hold the names of the public widgets, so those names cannot change.
OPENERS: dict[str, Callable[..., Activity]] = {
    "Board": _board,
    "Invasion": lambda desk, **given: _board(desk, "invasion", **given),
    "Transformation": lambda desk, **given: _board(desk, "transformation", **given),
    "Outnumbered": lambda desk, **given: _board(desk, "outnumbered", **given),
    "ZombiesJr": _zombies_jr,
    "PupilsPage": _pupils_home,
    "Challenge": _challenge,
    "Practice": _practice,
    "MissionRound": _mission_round,
    "ProgressView": _progress_view,
    "Lesson": _lesson,
    "Steps": _pages,
    "Puzzles": lambda desk, questions, title: _pages(desk, questions, title, "questions"),
    "TeachersPage": _teachers_home,
    "PowerUp": _power_up,
    "TargetingWheel": _targeting_wheel,
    "LessonWriter": _lesson_writer,
    "LiveClass": _live_class_link,
    "Register": _register,
    "SetWork": _set_work,
    "Printer": _printer,
    "ClassReport": _class_report,
}
