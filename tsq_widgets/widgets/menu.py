"""The tiles that a page opens on, and the bar that stays above whatever one of them opens."""

import functools
from collections.abc import Callable
from typing import Any, NamedTuple

import tsq_widgets as tsq
from tsq_widgets import settings
from tsq_widgets.course import catalogue
from tsq_widgets.course import words as course_words
from tsq_widgets.course.plan import Plan
from tsq_widgets.games.core.saves import Json
from tsq_widgets.widgets.base import Request, Widget, bundle
from tsq_widgets.widgets.lesson import Lesson
from tsq_widgets.widgets.pages import Pages
from tsq_widgets.widgets.recording import Recorded
from tsq_widgets.widgets.words import say


class Go(Request, tag="go"):
    tile: str | None  # None goes home


class Turn(Request, tag="turn"):
    tab: int


class Tab(NamedTuple):
    name: str
    make: Callable[[], Widget] | None = None
    lead: str = ""
    notes: object = None  # shown by the menu itself, in place of a widget


class Tile(NamedTuple):
    name: str
    about: str
    art: int | str  # a Zombie's Strength, or the name of a card
    tabs: Callable[[], list[Tab]]
    number: int | None = None
    kept: bool = False  # whether what it opens outlasts going home


class Menu(Recorded):
    _esm = bundle("menu")
    _requests = Recorded._requests | Go | Turn

    def __init__(self, show: Callable[[Widget | None], None]) -> None:
        self._show = show
        self._shelves = self._stock()
        self._tile: Tile | None = None
        self._tabs: list[Tab] = []
        self._at = 0
        self._made: dict[tuple[str, int], Widget] = {}
        super().__init__()
        self._redraw()

    def _stock(self) -> dict[str, dict[str, Tile]]:
        """The tiles by id, under each heading."""
        raise NotImplementedError

    def close(self) -> None:
        while getattr(self, "_made", None):
            self._made.popitem()[1].close()
        super().close()

    def _view(self) -> Json:
        view: Json = {"title": self._title, "notices": list(self._record.notices)}
        if tile := self._tile:
            tab = self._tabs[self._at]
            tabs = [each.name for each in self._tabs]
            return view | {
                "inside": {
                    "name": tile.name,
                    "tabs": tabs,
                    "at": self._at,
                    "lead": tab.lead,
                    "notes": tab.notes,
                }
            }
        shelves = [
            {
                "id": shelf,
                "heading": say(f"shelf.{shelf}"),
                "tiles": [
                    {
                        "id": id_,
                        "name": each.name,
                        "about": each.about,
                        "art": each.art,
                        "number": each.number,
                    }
                    for id_, each in tiles.items()
                ],
            }
            for shelf, tiles in self._shelves.items()
        ]
        return view | {"shelves": shelves}

    def _answer(self, request: Any, buffers: list[memoryview]) -> Json | None:
        match request:
            case Go(None):
                self._leave()
            case Go(str(id_)):
                tiles = {id_: tile for shelf in self._shelves.values() for id_, tile in shelf.items()}
                self._enter(tiles[settings.one_of("tile", id_, tiles)])
            case Turn(tab) if self._tile and 0 <= tab < len(self._tabs):
                self._turn_to(self._tile, self._tabs, tab)
        return super()._answer(request, buffers)

    def _enter(self, tile: Tile) -> None:
        self._leave()
        self._turn_to(tile, tile.tabs(), 0)

    def _turn_to(self, tile: Tile, tabs: list[Tab], at: int) -> None:
        if (make := tabs[at].make) and (tile.name, at) not in self._made:
            self._made[tile.name, at] = make()
        self._tile, self._tabs, self._at, self._feedback = tile, tabs, at, None
        self._show(self._made.get((tile.name, at)))

    def _leave(self) -> None:
        """A game that is left is in the browser's backup, and its board offers it again."""
        self._show(None)
        if self._tile and not self._tile.kept:
            for at in range(len(self._tabs)):
                if made := self._made.pop((self._tile.name, at), None):
                    made.close()
        self._tile = self._feedback = None


def lesson_tile(plan: Plan, tabs: Callable[[Plan], list[Tab]]) -> Tile:
    return Tile(plan.title, plan.topic, plan.mascot, functools.partial(tabs, plan), catalogue.number(plan))


def lesson_tab(plan: Plan, part: str) -> Tab:
    make: Callable[[], Widget]
    if use := plan.use(part):
        make = functools.partial(getattr(tsq, use.widget), **use.settings)
    elif part == "learn":
        make = functools.partial(Lesson, plan.name)
    else:
        make = functools.partial(Pages, plan.name, part, getattr(plan, part))
    return Tab(course_words.say(part), make, plan.lead(part))
