"""Runs a pupil's home page, with the city, today's mission and the album."""

import itertools
import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tsq_widgets.activities.core import steering
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.core.door_protocol import FollowTabs
from tsq_widgets.activities.core.menu import GoTo, HomeTile, Menu, MenuView, Tab, TabDisplay
from tsq_widgets.activities.core.protocol import Refresh, Request, Who
from tsq_widgets.activities.core.tiles import lesson_tabs, lesson_tiles, tile_id
from tsq_widgets.activities.pupil import journey_views, places
from tsq_widgets.activities.pupil.journey_views import AlbumView, CityView
from tsq_widgets.activities.pupil.task_list import Tasks, TaskTile, tile_for
from tsq_widgets.classroom.tasks import tasks
from tsq_widgets.classroom.tasks.tasks import Task
from tsq_widgets.course import catalogue
from tsq_widgets.course.lesson import LessonPlan
from tsq_widgets.course.widget_calls import WidgetCall
from tsq_widgets.games.catalogue import SCENARIOS, scenario_of
from tsq_widgets.games.core import codes
from tsq_widgets.games.core.levels import LEVELS
from tsq_widgets.language.sentences import say
from tsq_widgets.progress.journey import mission as missions
from tsq_widgets.progress.journey.journey import ALBUM, Journey
from tsq_widgets.progress.journey.streets import STREETS
from tsq_widgets.progress.record.entries import Mark
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import SettingError


class ChooseLevel(Request, tag="level"):
    level: str


class UseCode(Request, tag="code"):
    effort = "slow"
    code: str


class TakeTask(Request, tag="task"):
    link: str  # This is what follows task= in the page's address.


class ChoosePicture(Request, tag="picture"):
    strength: int


class Visit(Request, tag="visit"):
    place: str  # This is one of places.PLACES.


class GoBack(Request, tag="back"):
    effort = "slow"


class SentTo(GoTo, tag="sent_to"):
    """The teacher sends the pupil to a tile, which may be a hidden one. No browser can ask for this."""


class HomeView(MenuView, kw_only=True):
    trail: list[str]  # The pupil went from home through these places, and is in the last.
    came_from: str | None  # They have just come back from this place or tile.
    levels: tuple[str, ...]
    level: str
    tasks: Sequence[TaskTile] = ()
    task_done: bool = False  # The task that is open has been done.
    city: CityView | None = None
    album: AlbumView | None = None


class PupilsHome(Menu):
    bundle = "home"
    requests = Menu.requests | Visit | GoBack | ChooseLevel | UseCode | TakeTask | ChoosePicture | Refresh
    title = say("Times Square")
    _level: str | None = None  # Until the pupil chooses a level, it follows their street.

    def __init__(self, desk: Desk, display: TabDisplay, lessons: Path) -> None:
        self._lessons = lessons
        self._read: tuple[object, Journey] | None = None
        self._mission_tile = HomeTile(say("Today's mission"), "", "pow", list)
        self._trail: list[str] = []
        self._opened: str | None = None  # This is the id of the tile that was last opened.
        self._came_from: str | None = None
        self._tasks = Tasks(desk)
        self._drawn_from: object = None
        self._task: Task | None = None  # This is the task that is open.
        super().__init__(desk, display)

    @property
    def _journey(self) -> Journey:
        """The pupil's journey, which is worked out again only when the record has grown."""
        record, chosen = self.desk.record, self.desk.guidance.support.street
        if not self._read or self._read[0] != (record.token, len(record.lines), chosen):
            journey = Journey(record.in_order(), chosen)
            self._read = ((record.token, len(record.lines), chosen), journey)
        return self._read[1]

    @property
    def street(self) -> int:
        return self._journey.street

    @property
    def _teachers_level(self) -> str | None:
        return level if (level := self.desk.guidance.support.level) in LEVELS else None

    @property
    def level(self) -> str:
        usual = steering.level_for(self.desk.focus, STREETS[self.street].level)
        return self._teachers_level or self._level or usual

    @property
    def level_in_class(self) -> str:
        """The level for a game that the teacher starts. A newcomer may be of any age, so gets the tables."""
        is_settled = (
            self._teachers_level or self._level or self._journey.answers or self.desk.guidance.support.street
        )
        return self.level if is_settled else steering.level_for(self.desk.focus, "tables")

    def _deal(self, scenario: str) -> dict[str, Any]:
        """A game that is opened in a street is at that street's level."""
        in_a_street = (each.level for each in STREETS if [each.id] == self._trail[-1:])
        level = self._teachers_level or next(in_a_street, self.level)
        return {"level": level} | steering.deal_for(self.desk.focus, scenario, level)

    def _on_the_focus(self, tabs: Sequence[Tab]) -> list[Tab]:
        return [tab._replace(use=tab.use and steering.in_a_lesson(self.desk.focus, tab.use)) for tab in tabs]

    def _stock(self) -> dict[str, dict[str, HomeTile]]:
        games, practice = places.games(self._deal), places.practice()
        usual = practice["practice"]
        practice["practice"] = usual._replace(tabs=lambda: self._on_the_focus(usual.tabs()))
        _, self._problems = self._found = catalogue.with_those_in(self._lessons)
        lessons = lesson_tiles(self._found, lambda lesson: self._on_the_focus(lesson_tabs(lesson)))
        lessons = places.named_apart(lessons, games | practice)
        return {"play": games, "lessons": lessons, "practice": practice}

    def _view(self, who: Who) -> HomeView:
        menu, hidden = super()._view(who), self.desk.guidance.hidden
        for shelf in menu.shelves:
            shelf.tiles = [each for each in shelf.tiles if each.id not in hidden]
        view = HomeView(
            desk=menu.desk,
            notices=menu.notices,
            shelves=menu.shelves,
            inside=menu.inside,
            levels=() if self._teachers_level else tuple(LEVELS),
            level="" if self._tile else self.level,
            trail=list(self._trail),
            came_from=self._came_from,
        )
        if self._task:
            view.task_done = self._tasks.is_done(self._task)
        if self._tile is None:
            view.city = self._city()
            view.tasks, self._drawn_from = self._tasks.shown(), self._sources()
            if self._trail[-1:] == ["album"]:
                view.album = journey_views.album(
                    self._journey, journey_views.trophies(self.desk.record.in_order())
                )
        return view

    def _sources(self) -> object:
        """Returns what the city is drawn from. The teacher, another tab or midnight can change it."""
        record = self.desk.record
        return self._tasks.shown(), len(record.lines), record.today, self.desk.guidance

    @property
    def way_back(self) -> tuple[str, int] | None:
        """The tile and the tab that would bring the pupil back to what they have open."""
        if self._tile is self._mission_tile:
            marks = (each for each in reversed(self.desk.record.lines) if isinstance(each, Mark))
            stage = next((each.text for each in marks if each.what == "mission"), "done")
            return None if stage == "done" else ("mission", 0)
        if self._task and self._task.id in self._tasks.all():
            return f"task/{self._task.id}", self._at
        if self._task and self._task.kind == "game":
            return f"game/{scenario_of(self._task.choice).scenario}", 0
        return next(((id_, self._at) for id_, tile in self.tiles.items() if tile is self._tile), None)

    def _city(self) -> CityView:
        journey, won, mission = self._journey, self.desk.record.stars(), self._mission()
        stars = {f"game/{name}": journey.stars_for(name) for name in SCENARIOS}
        stars |= {tile_id(stem, lesson): _stars(lesson, won) for stem, lesson in self._found.lessons.items()}
        hidden = self.desk.guidance.hidden
        lessons = journey_views.with_stars(self._shelves["lessons"], stars)
        return CityView(
            trophies=journey_views.trophies(self.desk.record.in_order()),
            streets=journey_views.streets(journey, stars),
            people=journey.people,
            album_size=len(ALBUM),
            mission="new" if not mission else "done" if mission.stage == "done" else "begun",
            games=journey_views.with_stars(places.IN_GAMES, stars),
            lessons=[each for each in lessons if not each.tile.startswith("own/")],
            own_lessons=[
                each for each in lessons if each.tile.startswith("own/") and each.tile not in hidden
            ],
        )

    def _put_away(self) -> None:
        self._level, self._trail, self._came_from = None, [], None
        self._leave()

    def _walk(self, request: Request) -> None:
        """Keeps the trail of places, so that Back leads to where the pupil was."""
        match request:
            case Visit(place):
                settings.one_of("place", place, places.PLACES)
                self._leave()
                self._trail = [*itertools.takewhile(place.__ne__, self._trail), place]
                self._came_from = None
            case GoBack():
                self._came_from = self._opened if self._tile else self._trail.pop() if self._trail else None
                super()._handle(None, GoTo(None))
            case GoTo(None):
                self._came_from = self._trail[0] if self._trail else self._opened
                self._trail = []
            case GoTo(tile):
                self._opened = tile

    def _handle(self, who: Who, request: Request) -> object:
        if (
            isinstance(request, GoTo)
            and request.tile in self.desk.guidance.hidden
            and not isinstance(request, SentTo)
        ):
            # Translators: The teacher has hidden the game or lesson that the pupil pressed.
            raise SettingError(say("Your teacher is keeping that for later."))
        self._walk(request)
        match request:
            case ChooseLevel(level):
                self._level, self.feedback = settings.one_of("level", level, LEVELS), None
            case UseCode() | TakeTask() | Refresh():
                self._take_in_tasks(request)
            case GoTo(str(id_)) if task := self._tasks.all(early=isinstance(request, SentTo)).get(
                id_.removeprefix("task/")
            ):
                self._open(task)
            case ChoosePicture(strength) if strength in ALBUM:
                self.desk.mark("picture", text=str(strength))
            case GoTo("mission"):
                self._begin_the_mission(
                    next((each for each in self._tasks.waiting() if each.kind == "missions"), None)
                )
            case FollowTabs():
                followed = super()._handle(who, request)
                self._look_again()
                return followed
            case _:
                return super()._handle(who, request)
        return None

    def _leave(self) -> None:
        self._task = None
        super()._leave()

    # Tasks

    @property
    def _task_id(self) -> str | None:
        return self._task.id if self._task else None

    def _take_in_tasks(self, request: Request) -> None:
        match request:
            case UseCode(code):
                self._open(task := tasks.from_code(code))
                if codes.is_short(code):  # Any other code is a friend's deal, and not a task.
                    self._tasks.take(task)
            case TakeTask(link) if self.desk.pupil:
                self._tasks.take(tasks.unpacked(link))
            case Refresh():
                self._look_again()

    def _look_again(self) -> None:
        if not self._tile:
            self.desk.record.catch_up()
            if self._sources() != self._drawn_from:
                self.changed()

    def _open(self, task: Task) -> None:
        if task.kind == "missions":
            self._begin_the_mission(task)
        else:
            self._enter(tile_for(task, self._shelves["lessons"]))
            self._tasks.begin(task)
            self._task = task

    def _begin_the_mission(self, task: Task | None) -> None:
        self._leave()
        if task:
            self._tasks.begin(task)
        if not (mission := self._mission()) or mission.stage == "done":
            self.desk.mark("mission", text="round")
        self._task = task
        tab = Tab(say("Today's mission"), WidgetCall("MissionRound"), task=self._task_id)
        self._turn_to(self._mission_tile, [tab], 0)

    def _mission(self) -> missions.Mission | None:
        return missions.latest(self.desk.record.in_order(), self.desk.record.today)

    def _record_changed(self) -> None:
        super()._record_changed()
        if self._task and self._tasks.mark_if_done(self._task, self._tabs):
            self.changed()


def _stars(lesson: LessonPlan, won: set[str | None]) -> int:
    """Returns a lesson's stars, which reach three only when every puzzle is solved."""
    sets = [*filter(None, (part.use.page_set for part in lesson.parts if part.use.widget == "Puzzles"))]
    sets = [each.furthest(won) for each in sets]  # A lesson for any table has the stars of its best one.
    solved, asked = sum(len(each.named_in(won)) for each in sets), sum(len(each.puzzles) for each in sets)
    return 3 if solved == asked > 0 else math.ceil(2 * solved / max(asked, 1))
