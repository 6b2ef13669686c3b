"""The top of a lesson, and its parts."""

from typing import Any

from tsq_widgets import settings
from tsq_widgets.course import catalogue
from tsq_widgets.course.words import say
from tsq_widgets.games.core.saves import Json
from tsq_widgets.progress.record import Progress
from tsq_widgets.widgets import own_record, poster
from tsq_widgets.widgets.base import bundle
from tsq_widgets.widgets.pages import Pages
from tsq_widgets.widgets.recording import Recorded


class Lesson(Recorded):
    """Says what the pupil will learn, and asks who they are. The kernel's record is then their file."""

    _esm = bundle("lesson")
    _asks_unbidden = True

    @settings.strict_keywords
    def __init__(self, name: str = catalogue.NAMES[0], *, layout: Any = None) -> None:
        self._plan = catalogue.plan(name)
        own_record.keep()
        super().__init__(layout=layout)
        self._redraw()

    def __repr__(self) -> str:
        return f"Lesson({self._plan.name!r})"

    @property
    def progress(self) -> Progress:
        return self._record

    def worked_turn(self) -> Pages:
        return self._part("worked_turn")

    def prediction(self) -> Pages:
        return self._part("prediction")

    def puzzles(self) -> Pages:
        return self._part("puzzles")

    def talk(self) -> Pages:
        return self._part("talk")

    def _part(self, part: str) -> Pages:
        return Pages(self._plan.name, part, getattr(self._plan, part))

    @property
    def _title(self) -> str:
        return self._plan.title

    def _stand_in(self) -> str:
        return super()._stand_in() + poster.listed(self._plan.goals)

    def _view(self) -> Json:
        return {
            "title": self._title,
            "heading": say("learn.heading"),
            "mascot": self._plan.mascot,
            "goals": self._plan.goals,
            "notices": list(self._record.notices),
        }
