"""One part of a lesson: a few pages, stepped through."""

from typing import Annotated

import msgspec

from tsq_widgets.activities.core.answer_box import AnswerBox, Preview
from tsq_widgets.activities.core.desk import Desk, PupilsActivity, PupilsView
from tsq_widgets.activities.core.protocol import AskForHint, Request, Who
from tsq_widgets.activities.lessons.open_page import OpenPage
from tsq_widgets.activities.lessons.page_views import PageView
from tsq_widgets.course.pages import Guess
from tsq_widgets.course.widget_calls import PageSet
from tsq_widgets.course.words import say
from tsq_widgets.games.core.chance import Chance, seed_or_new
from tsq_widgets.maths.rules import DEFAULT_RULES
from tsq_widgets.questions.pictures.town_map import TOWN

_EVERY_PRODUCT = tuple(range(145))


class TurnPage(Request, tag="step"):
    forward: bool


class GiveChoice(Request, tag="choose"):
    choice: str


class GiveText(Request, tag="give"):
    text: str


class GiveSquare(Request, tag="find"):
    square: tuple[int, int]


class RunTrial(Request, tag="run"):
    times: Annotated[int, msgspec.Meta(ge=1, le=1000)]


class PartView(PupilsView, kw_only=True):
    at: int
    stars: list[bool | None]  # None for a page that is not a puzzle
    waiting: bool
    page: PageView
    aside: str | None


class LessonPart(PupilsActivity):
    bundle = "pages"
    requests = (
        PupilsActivity.requests
        | TurnPage
        | GiveChoice
        | GiveText
        | GiveSquare
        | RunTrial
        | AskForHint
        | Preview
    )

    def __init__(self, desk: Desk, page_set: PageSet) -> None:
        super().__init__(desk)
        self.page_set = page_set
        self.answers = AnswerBox(desk)
        self._put_away()
        self._restore_stars()

    @property
    def title(self) -> str:
        return self.page_set.title

    def _put_away(self) -> None:
        seed = seed_or_new(None)
        self._all = [OpenPage(page, Chance(seed, "trial", at)) for at, page in enumerate(self.page_set.pages)]
        self._at = self._lines_seen = 0

    def _restore_stars(self) -> None:
        won = self.desk.record.stars(self._lines_seen, self.desk.task)
        self._lines_seen = len(self.desk.record.lines)
        for at, page in enumerate(self._all):
            if page.is_puzzle and not page.solved and self._occasion(at) in won:
                page.won_before()
                self.feedback = self._all[self._at].told

    def _record_changed(self) -> None:
        super()._record_changed()
        stars = [each.solved for each in self._all]
        self._restore_stars()
        if stars != [each.solved for each in self._all]:
            self.changed()

    def _occasion(self, at: int) -> str:
        return self._all[at].page.key(self.title)

    def _view(self, who: Who) -> PartView:
        in_hand = self._all[self._at]
        return PartView(
            desk=self.desk.view(),
            at=self._at,
            stars=[each.solved if each.is_puzzle else None for each in self._all],
            waiting=in_hand.waiting,
            page=in_hand.view(),
            aside=self._about_the_guess(),
        )

    def _about_the_guess(self) -> str | None:
        first = self._all[0]
        if isinstance(first.page, Guess) and first.chosen and self._at == len(self._all) - 1:
            return say(
                "called-it" if first.chosen == [first.page.true] else "surprise", guess=first.chosen[0]
            )
        return None

    def _handle(self, who: Who, request: Request) -> object:
        in_hand = self._all[self._at]
        match request:
            case Preview(text):
                return self.answers.preview(text, in_hand.dice, DEFAULT_RULES)
            case TurnPage(forward) if not (forward and in_hand.waiting):
                if forward and in_hand.is_puzzle and not in_hand.solved:
                    self.desk.mark("skip", occasion=self._occasion(self._at))
                self._at = max(0, min(self._at + (1 if forward else -1), len(self._all) - 1))
                self.feedback = self._all[self._at].told
                self.answers.start_timing()
            case GiveChoice() | GiveText() | GiveSquare() | RunTrial() | AskForHint() if not in_hand.solved:
                self._work(in_hand, request)
        return super()._handle(who, request)

    def _work(self, in_hand: OpenPage, request: Request) -> None:
        verdict, hints = None, in_hand.ladder.taken
        match request:
            case GiveChoice(choice):
                verdict = in_hand.choose(choice)
                if isinstance(in_hand.page, Guess) and choice in in_hand.chosen:
                    self.desk.mark("guess", occasion=self._occasion(self._at), text=choice[:100])
            case GiveText(text):
                verdict = in_hand.give(text)
            case GiveSquare(square) if square in TOWN.neighbours:
                verdict = in_hand.find(square)
            case RunTrial(times):
                in_hand.run(times)
            case AskForHint():
                in_hand.hint()
        self.feedback = in_hand.told
        if verdict:
            # An array that can be counted is as much help as a Wheel.
            wheels = _EVERY_PRODUCT if verdict.dice or in_hand.page.picture else ()
            occasion = f"{self._occasion(self._at)}/{verdict.target}/{len(verdict.dice_used)}"
            occasion += f"/{self.desk.task}" if self.desk.task else ""  # A task asks it afresh.
            self.feedback = self.answers.submit(
                verdict, self.feedback, hints=hints, wheels=wheels, occasion=occasion
            )
        if in_hand.solved:
            self.desk.mark("star", occasion=self._occasion(self._at))
