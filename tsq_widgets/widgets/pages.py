"""One part of a lesson: a few pages, stepped through."""

from collections.abc import Sequence
from typing import Annotated, Any

import msgspec

from tsq_widgets.course.pages import Guess, Page
from tsq_widgets.course.pictures import TOWN, Line
from tsq_widgets.course.words import say
from tsq_widgets.games.core.chance import Chance, seed_or_new
from tsq_widgets.games.core.saves import Json
from tsq_widgets.maths.rules import DEFAULT_RULES
from tsq_widgets.widgets import poster
from tsq_widgets.widgets.base import Request, bundle
from tsq_widgets.widgets.listeners import Answered
from tsq_widgets.widgets.previews import Preview, preview
from tsq_widgets.widgets.working import Working


class Step(Request, tag="step"):
    forward: bool


class Choose(Request, tag="choose"):
    choice: str


class Give(Request, tag="give"):
    text: str


class Find(Request, tag="find"):
    square: tuple[int, int]


class Run(Request, tag="run"):
    times: Annotated[int, msgspec.Meta(ge=1, le=1000)]


class Hint(Request, tag="hint"):
    pass


class Pages(Answered):
    _esm = bundle("pages")
    _requests = Answered._requests | Step | Choose | Give | Find | Run | Hint | Preview

    def __init__(self, lesson: str, part: str, pages: Sequence[Page]) -> None:
        self._lesson, self._part, self._pages = lesson, part, pages
        self._begin()
        super().__init__()
        self._worker = self._record._token
        self._redraw()

    def __repr__(self) -> str:
        """Holds what was worked out, so that a stored notebook notices if a result changes."""
        results = [result for page in self._pages for result in (*_sums(page), page.answer) if result]
        return f"<{self._title}: {'; '.join(results)}>" if results else f"<{self._title}>"

    def _stand_in(self) -> str:
        return poster.listed("  ".join([page.text, *_sums(page)]) for page in self._pages)

    @property
    def _title(self) -> str:
        return say(f"{self._part}.heading")

    def _begin(self) -> None:
        seed = seed_or_new(None)
        self._all = [Working(page, Chance(seed, "trial", at)) for at, page in enumerate(self._pages)]
        self._at = 0

    def _renamed(self) -> None:
        if self._worker != self._record._token:
            self._worker, self._feedback = self._record._token, None
            self._begin()

    def _view(self) -> Json:
        working = self._all[self._at]
        return {
            "title": self._title,
            "at": self._at,
            "stars": [each.solved if each.is_puzzle else None for each in self._all],
            "waiting": working.waiting,
            "page": working.view(),
            "aside": self._about_the_guess(),
        }

    def _about_the_guess(self) -> str | None:
        first = self._all[0]
        if isinstance(first.page, Guess) and first.chosen and self._at == len(self._all) - 1:
            return say(
                "called-it" if first.chosen == [first.page.true] else "surprise", guess=first.chosen[0]
            )
        return None

    def _answer(self, request: Any, buffers: list[memoryview]) -> Json | None:
        working = self._all[self._at]
        match request:
            case Preview(text):
                return preview(text, working.dice, DEFAULT_RULES)
            case Step(forward) if not (forward and working.waiting):
                self._at = max(0, min(self._at + (1 if forward else -1), len(self._all) - 1))
                self._feedback = self._all[self._at].told
                self._start_thinking()
            case Choose() | Give() | Find() | Run() | Hint() if not working.solved:
                self._work(working, request)
        return super()._answer(request, buffers)

    def _work(self, working: Working, request: Request) -> None:
        verdict, hints = None, working.rung
        match request:
            case Choose(choice):
                working.choose(choice)
            case Give(text):
                verdict = working.give(text)
            case Find(square) if square in TOWN.neighbours:
                working.find(square)
            case Run(times):
                working.run(times)
            case Hint():
                working.hint()
        self._feedback = working.told
        if verdict:
            # An array that can be counted is as much help as a Wheel.
            helped = bool(verdict.dice or working.page.picture) and verdict.target
            self._tell_listeners(
                verdict,
                player=None,
                hints=hints,
                wheels=(helped,) if helped else (),
                occasion=f"lesson/{self._lesson}/{self._at}/{verdict.target}" if verdict.dice else None,
            )
            self._start_thinking()


def _sums(page: Page) -> list[str]:
    return [row.text for row in page.picture if isinstance(row, Line)]
