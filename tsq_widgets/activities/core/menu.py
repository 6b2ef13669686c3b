"""The tiles that a page opens on, and the bar that stays above whatever one of them opens."""

import abc
from collections.abc import Callable
from typing import NamedTuple, Protocol

import msgspec

from tsq_widgets.activities.core.desk import Desk, PupilsActivity, PupilsView
from tsq_widgets.activities.core.protocol import Request, Who
from tsq_widgets.course.readers_prose import as_read
from tsq_widgets.course.widget_calls import WidgetCall
from tsq_widgets.language.prose import Prose
from tsq_widgets.language.sentences import say, say_as
from tsq_widgets.storage import settings

Notes = list[tuple[str, list[str]]]  # headings, each with its lines
SHELF_HEADINGS = {
    # Translators: This is the heading above the games.
    "play": say_as("heading", "Play"),
    "lessons": say("Lessons"),
    # Translators: This is the heading above the rounds of practice.
    "practice": say("Practise"),
    "class": say("Your class"),
    # Translators: This is the heading above a teacher's demonstrations and the form for writing a lesson.
    "tools": say("To show, and to write"),
    "notes": say("Lessons, with your notes"),
}


class GoTo(Request, tag="go"):
    effort = "slow"
    tile: str | None  # None goes home


class TurnTo(Request, tag="turn"):
    effort = "slow"
    tab: int


class TabDisplay(Protocol):
    """Where a menu's choice is shown. Whatever draws the menu supplies it."""

    def show(self, key: object, tab: "Tab | None") -> None:
        """Shows what it made for this key before, or else makes the tab's widget, if it has one."""

    def discard(self, key: object) -> None: ...


class Tab(NamedTuple):
    name: str
    use: WidgetCall | None = None
    prose: Prose = ()  # Shown above the widget, or alone if the tab has no widget.
    notes: Notes | None = None  # shown by the menu itself
    for_show: bool = False  # at the projector, where no answer is any pupil's
    task: str | None = None  # the id of the task that it is opened for
    lesson: str = ""  # the name of the lesson that it is part of


class HomeTile(NamedTuple):
    name: str
    about: str
    art: int | str  # a Zombie's Strength, or the name of a card
    tabs: Callable[[], list[Tab]]
    number: int | None = None
    kept: bool = False  # whether what it opens outlasts going home


class MenuTile(msgspec.Struct):
    id: str
    name: str
    about: str
    art: int | str
    number: int | None


class Shelf(msgspec.Struct):
    id: str
    heading: str
    tiles: list[MenuTile]


class Inside(msgspec.Struct):
    name: str
    tabs: list[str]
    at: int
    prose: Prose
    has_widget: bool
    notes: Notes | None


class MenuView(PupilsView, kw_only=True):
    notices: tuple[str, ...]
    shelves: list[Shelf]
    inside: Inside | None = None


class Menu(PupilsActivity):
    requests = PupilsActivity.requests | GoTo | TurnTo

    def __init__(self, desk: Desk, display: TabDisplay) -> None:
        super().__init__(desk)
        self._problems: list[str] = []  # with the lessons folder
        self._display, self._shelves = display, self._stock()
        self._tile: HomeTile | None = None
        self._tabs: list[Tab] = []
        self._at = 0

    @abc.abstractmethod
    def _stock(self) -> dict[str, dict[str, HomeTile]]:
        """The tiles by id, under each heading."""

    @property
    def tiles(self) -> dict[str, HomeTile]:
        return {id_: tile for shelf in self._shelves.values() for id_, tile in shelf.items()}

    @property
    def inside(self) -> str | None:
        """The name of the tile that is open."""
        return self._tile.name if self._tile else None

    def _view(self, who: Who) -> MenuView:
        view = MenuView(
            desk=self.desk.view(), notices=(*self.desk.record.notices, *self._problems), shelves=[]
        )
        if self._tile:
            tab, names = self._tabs[self._at], [each.name for each in self._tabs]
            view.inside = Inside(
                self._tile.name, names, self._at, as_read(tab.prose), bool(tab.use), tab.notes
            )
            return view
        for shelf, tiles in self._shelves.items():
            shown = [
                MenuTile(id_, each.name, each.about, each.art, each.number) for id_, each in tiles.items()
            ]
            view.shelves.append(Shelf(shelf, SHELF_HEADINGS[shelf], shown))
        return view

    def _handle(self, who: Who, request: Request) -> object:
        match request:
            case GoTo(None):
                self._leave()
                self._shelves = self._stock()  # A lesson may have been saved meanwhile.
            case GoTo(str(id_)):
                self._enter(self.tiles[settings.one_of("tile", id_, self.tiles)])
            case TurnTo(tab) if self._tile and 0 <= tab < len(self._tabs):
                self._turn_to(self._tile, self._tabs, tab)
        return super()._handle(who, request)

    def _enter(self, tile: HomeTile) -> None:
        self._leave()
        self._turn_to(tile, tile.tabs(), 0)

    def _turn_to(self, tile: HomeTile, tabs: list[Tab], at: int) -> None:
        self._display.show((tile.name, at), tabs[at])
        self._tile, self._tabs, self._at, self.feedback = tile, tabs, at, None

    def _leave(self) -> None:
        """A game that is left is in the browser's backup, and its board offers it again."""
        self._display.show(None, None)
        if self._tile and not self._tile.kept:
            for at in range(len(self._tabs)):
                self._display.discard((self._tile.name, at))
        self._tile = self.feedback = None
