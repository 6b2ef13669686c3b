"""What is on the teacher's page."""

from pathlib import Path

import msgspec

from tsq_widgets.activities.core.desk import QUIET_FILE, Desk
from tsq_widgets.activities.core.menu import HomeTile, Menu, MenuView, Tab, TabDisplay
from tsq_widgets.activities.core.protocol import Effort, Request, Who
from tsq_widgets.activities.core.tiles import challenge_tile, lesson_tabs, lesson_tiles, tool
from tsq_widgets.activities.teacher.copies.class_copies import ClassCopies
from tsq_widgets.activities.teacher.copies.protocol import CopiesRequest, CopiesView, NameClass
from tsq_widgets.classroom.classes import FIRST, Classes
from tsq_widgets.classroom.reports import lesson_notes
from tsq_widgets.course import catalogue
from tsq_widgets.course.lesson import LessonPlan
from tsq_widgets.course.widget_calls import WidgetCall
from tsq_widgets.language.sentences import say, shown
from tsq_widgets.storage.disk import write_whole


class AllowSound(Request, tag="sound"):
    allowed: bool


class ChooseClass(Request, tag="class"):
    name: str  # as it is labelled, or empty for the first. One that is not there is made.


class TeachersMenuView(MenuView, kw_only=True):
    copies: CopiesView
    on_the_class: bool  # whether what is open is one of the class's tools


class TeachersHome(Menu):
    is_for_teachers = True
    bundle = "menu"
    requests = Menu.requests | AllowSound | ChooseClass | CopiesRequest
    title = say("Times Square for teachers")

    def __init__(self, desk: Desk, display: TabDisplay, lessons: Path, folder: Path) -> None:
        self._lessons, self._classes = lessons, Classes(folder)
        self._copies = ClassCopies(self._classes, self._classes_changed)
        self._drawn: CopiesView | None = None
        self._tools_are_on = FIRST
        super().__init__(desk, display)

    def _stock(self) -> dict[str, dict[str, HomeTile]]:
        tools = {
            "live": tool(
                # Translators: In a live class every pupil joins by one link, and the teacher sees them work.
                say("Live class"),
                say("One link for everyone"),
                "walkie_talkie",
                lambda: WidgetCall("LiveClass", {"folder": self._folder(), "lessons": self._lessons}),
            ),
            "register": tool(
                say("Pupils and groups"),
                say("Names, groups and support"),
                "play_date",
                lambda: self._on_the_class("Register"),
            ),
            "work": tool(
                # Translators: To set work is to give out tasks. The focus is the week's times tables.
                say("Set work"),
                say("The focus, the week and its tasks"),
                "library",
                lambda: self._on_the_class("SetWork", lessons=self._lessons),
            ),
            "report": tool(
                say("Class report"),
                say("Who needs help with what"),
                "school",
                lambda: self._on_the_class("ClassReport"),
            ),
            "print": tool(
                say("Print"),
                say("Worksheets, cards, and pages for home"),
                "parcel",
                lambda: self._on_the_class("Printer"),
            ),
        }
        to_show = {
            "squaring": tool(
                # Translators: This demonstrates what it is to square a number.
                say("Show squaring"),
                say("Ten minutes at the projector"),
                49,
                lambda: WidgetCall("PowerUp"),
            ),
            "pairs": tool(
                # Translators: The wheel on a Zombie's card shows its factor pairs. An array is rows of dots.
                say("Targeting Wheel"),
                say("Factor pairs as arrays"),
                24,
                lambda: WidgetCall("TargetingWheel"),
            ),
            "challenge": challenge_tile(),
            "write": tool(
                say("Write a lesson"),
                say("Your own questions, one to a line"),
                "bakery",
                lambda: WidgetCall("LessonWriter", {"folder": self._lessons}),
            ),
        }
        _, self._problems = found = catalogue.with_those_in(self._lessons)
        return {
            "class": {id_: tile._replace(kept=True) for id_, tile in tools.items()},
            "tools": {id_: tile._replace(kept=True) for id_, tile in to_show.items()},
            "notes": lesson_tiles(found, _to_project),
        }

    def _view(self, who: Who) -> TeachersMenuView:
        self._drawn = self._copies.view()
        return TeachersMenuView(
            **msgspec.structs.asdict(super()._view(who)),
            copies=self._drawn,
            on_the_class=any(tile.name == self.inside for tile in self._shelves["class"].values()),
        )

    def effort(self, request: Request) -> Effort:
        """Opening a tool may read the whole class and plot it."""
        return "slow" if isinstance(request, CopiesRequest) else "drawing"

    def _handle(self, who: Who, request: Request) -> object:
        if isinstance(request, CopiesRequest):
            self.feedback = None if isinstance(request, NameClass) else self.feedback
            return self._copies.handle(request)
        if isinstance(request, ChooseClass):
            place = self._place_of(request.name) if request.name else FIRST
            self._classes.chosen = self._classes.add(request.name) if place is None else place
            self._leave()
            self._classes_changed()
        elif isinstance(request, AllowSound) and request.allowed:
            (self._lessons / QUIET_FILE).unlink(missing_ok=True)
        elif isinstance(request, AllowSound):
            write_whole(self._lessons / QUIET_FILE, b"", mode=0o644)
        return super()._handle(who, request)

    def _place_of(self, label: str) -> str | None:
        """A class with no name has a label in the teacher's language, which must not make a new class."""
        labels = self._classes.labels().values()
        return self._classes.called(next((each for each in labels if shown(each) == label), label))

    def _classes_changed(self) -> None:
        """A tool that is open stays open, on whichever class is now chosen."""
        if self._tools_are_on != self._classes.chosen:
            self._tools_are_on, was_open = self._classes.chosen, self._tile
            self._leave()
            for tile in self._shelves["class"].values():
                self._display.discard((tile.name, 0))
            if was_open:
                self._enter(was_open)
        if self._drawn != self._copies.view():
            self.changed()

    def _folder(self) -> Path:
        if not self._classes.folder(place := self._classes.chosen).is_dir():
            self._classes.room(place).folder.mkdir(parents=True, exist_ok=True)
        return self._classes.folder(place)

    def _on_the_class(self, widget: str, **given: Path) -> WidgetCall:
        return WidgetCall(widget, {"folder": self._folder(), "among": self._classes, **given})


def _to_project(lesson: LessonPlan) -> list[Tab]:
    """Returns the teacher's notes, and then the lesson without the widgets that are about one pupil."""
    tabs = lesson_tabs(lesson, without=("Lesson", "ProgressView"))
    # Translators: These are the teacher's notes on a lesson.
    notes = Tab(say("Notes"), notes=list(lesson_notes.sections(lesson)))
    return [notes, *(tab._replace(for_show=True) for tab in tabs)]
