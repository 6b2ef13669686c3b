"""A teacher's form: fix a group's work, and get its game code and its worksheets."""

import base64
import warnings
from typing import Any

import msgspec

from tsq_widgets import settings
from tsq_widgets.classroom import class_list, worksheets
from tsq_widgets.classroom.class_list import Pupil
from tsq_widgets.games import catalogue
from tsq_widgets.games.core import codes
from tsq_widgets.games.core.chance import seed_or_new
from tsq_widgets.games.core.saves import Json
from tsq_widgets.games.times_square.levels import LEVELS
from tsq_widgets.widgets import feedback
from tsq_widgets.widgets.base import Question, Request, Widget, bundle
from tsq_widgets.widgets.house_rules import MAX_MINUTES
from tsq_widgets.widgets.words import say, title


class Work(Request, tag="work"):
    scenario: str = "invasion"
    level: str = "squares"
    tables: tuple[int, ...] | None = None  # None: the level's own
    hints: bool = True
    wheels: bool = True
    minutes: int | None = None


class NewDeal(Request, tag="deal"):
    pass


class Names(Request, tag="names"):
    """Pasted, or with no text from the file that comes with it."""

    name: str = ""
    text: str | None = None


class Print(Question, tag="print"):
    paper: str
    cards: bool


class SetWork(Widget):
    """Its `code` and `pupils` are those that the form shows."""

    _esm = bundle("set_work")
    _requests = Work | NewDeal | Names | Print

    @settings.strict_keywords
    def __init__(self, *, seed: int | None = None, layout: Any = None) -> None:
        self._seed = seed_or_new(seed)
        self._pupils: list[Pupil] = []
        self._set(Work())
        super().__init__(layout=layout)
        self._redraw()

    @property
    def code(self) -> str:
        return self._code

    @property
    def pupils(self) -> list[Pupil]:
        return list(self._pupils)

    @property
    def _title(self) -> str:
        return say("set-work")

    def _set(self, work: Work) -> None:
        scenario = catalogue.SCENARIOS[settings.one_of("scenario", work.scenario, catalogue.SCENARIOS)]
        levelled = "level" in scenario.setting_names
        given: Json = {"level": work.level, "tables": work.tables} if levelled else {"maths_fights": True}
        if work.tables and max(work.tables) > 6 and levelled:
            given["sides"] = (12, 12, 6, 6)  # So that 7 and 8 can fall together.
        game = catalogue.new_game(work.scenario, seed=self._seed, **given)
        fixed = {"hints": int(work.hints), "wheels": int(work.wheels)}
        if work.minutes is not None:
            fixed["minutes"] = settings.whole("minutes", work.minutes, 1, MAX_MINUTES)
        self._work, self._code = work, codes.with_board_settings(game.code, fixed)
        self._notice = game.view().get("notice")

    def _view(self) -> Json:
        games = [
            {
                "id": name,
                "name": say(f"short.{name}"),
                "title": title(name),
                "levelled": "level" in game.setting_names,
            }
            for name, game in catalogue.SCENARIOS.items()
        ]
        return {
            "title": self._title,
            "work": msgspec.json.decode(msgspec.json.encode(self._work)),
            "games": games,
            "levels": {name: list(level.tables) for name, level in LEVELS.items()},
            "code": self._code,
            "notice": self._notice,
            "pupils": [pupil.name for pupil in self._pupils],
        }

    def _answer(self, request: Any, buffers: list[memoryview]) -> Json | None:
        if isinstance(request, Print):
            return self._printed(request)
        self._feedback = None
        if isinstance(request, Names):
            self._pupils = named(request, buffers)
            self._feedback = feedback.news(say("pupils", count=len(self._pupils)))
        elif isinstance(request, NewDeal):
            self._seed = seed_or_new(None)
        self._set(request if isinstance(request, Work) else self._work)
        return None

    def _printed(self, request: Print) -> Json:
        level = LEVELS[self._work.level]
        tables = self._work.tables or level.tables
        with warnings.catch_warnings(record=True) as noticed:
            pdf = worksheets.pdf(
                tables, self._seed, request.paper, self._pupils, level.rules, cards=request.cards
            )
        name = "zombie-cards.pdf" if request.cards else "worksheets.pdf"
        return {
            "name": name,
            "base64": base64.b64encode(pdf).decode(),
            "notice": " ".join(str(each.message) for each in noticed),
        }


def named(request: Names, buffers: list[memoryview]) -> list[Pupil]:
    if request.text is not None:
        return class_list.from_paste(request.text, say("pasted-names"))
    return class_list.from_bytes(b"".join(buffers), request.name[:100])
