"""One part of a lesson: a few pages, stepped through."""

from typing import Annotated

import msgspec

from tsq_widgets.activities.core.answer_box import AnswerBox, Preview
from tsq_widgets.activities.core.desk import Desk, PupilsActivity, PupilsView
from tsq_widgets.activities.core.picked_table import picked_table
from tsq_widgets.activities.core.protocol import AskForHint, Request, Who
from tsq_widgets.activities.core.typed_answers import as_meant
from tsq_widgets.activities.lessons.open_page import OpenGuess, OpenPage, OpenPuzzle, OpenTrial, opened
from tsq_widgets.activities.lessons.page_views import PageView
from tsq_widgets.course.page_sets import PageSet, authors_words
from tsq_widgets.games.core.chance import Chance, seed_or_new
from tsq_widgets.language.prose import ProseNode, marked_up
from tsq_widgets.language.sentences import in_english, say
from tsq_widgets.maths.rules import DEFAULT_RULES
from tsq_widgets.questions.pictures.town_map import TOWN
from tsq_widgets.questions.question import Question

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


class PickTable(Request, tag="table"):
    table: int


class TableToPick(msgspec.Struct):
    table: int
    stars: int
    puzzles: int


class PartView(PupilsView, kw_only=True):
    at: int
    stars: list[bool | None]  # None for a page that is not a puzzle
    waiting: bool
    page: PageView
    aside: str | None
    marked_up: dict[str, list[ProseNode]]  # how to draw each sentence that has Markdown or LaTeX
    tables: list[TableToPick]  # Only a set that is written for any table has these.
    table: int | None  # This is the one that the pupil has picked.


class LessonPart(PupilsActivity):
    bundle = "pages"
    requests = (
        PupilsActivity.requests
        | TurnPage
        | GiveChoice
        | GiveText
        | GiveSquare
        | RunTrial
        | PickTable
        | AskForHint
        | Preview
    )

    def __init__(self, desk: Desk, page_set: PageSet) -> None:
        super().__init__(desk)
        self.whole_set = page_set
        self.answers = AnswerBox(desk)
        self._put_away()
        self._restore_stars()

    @property
    def title(self) -> str:
        return self.page_set.title

    @property
    def is_solved(self) -> bool:
        return all(each.solved for each in self._all if each.is_puzzle)

    def _put_away(self) -> None:
        self._table = self._picked()
        self.page_set = self.whole_set.by_table[self._table] if self._table else self.whole_set
        seed = seed_or_new(None)
        self._all = [opened(page, Chance(seed, "trial", at)) for at, page in enumerate(self.page_set.pages)]
        self._at = self._lines_seen = 0

    def _picked(self) -> int | None:
        return picked_table(self.desk.record) if self.whole_set.by_table else None

    def _tables(self) -> list[TableToPick]:
        won = self.desk.record.stars(task=self.desk.task) if self.whole_set.by_table else set()
        return [
            TableToPick(table, len(each.named_in(won)), len(each.puzzles))
            for table, each in self.whole_set.by_table.items()
        ]

    def _restore_stars(self) -> None:
        won = self.page_set.named_in(self.desk.record.stars(self._lines_seen, self.desk.task))
        self._lines_seen = len(self.desk.record.lines)
        for at, page in enumerate(self._all):
            if isinstance(page, OpenPuzzle) and not page.solved and self._occasion(at) in won:
                page.won_before()
                self.feedback = self._all[self._at].told

    def _record_changed(self) -> None:
        super()._record_changed()
        before = self._table, [each.solved for each in self._all]
        if self._table != self._picked():
            self.feedback = None
            self._put_away()
        self._restore_stars()
        if before != (self._table, [each.solved for each in self._all]):
            self.changed()

    def _occasion(self, at: int) -> str:
        return self.page_set.names[at]

    def _view(self, who: Who) -> PartView:
        current = self._all[self._at]
        page, aside = current.view(), self._about_the_guess()
        told = (self.feedback.message, self.feedback.more) if self.feedback else ()
        sentences = [page.text, *getattr(page, "choices", ()), *told, aside]
        # The last page quotes the guess that was made on the first.
        written = [*authors_words(current.page), *authors_words(self._all[0].page)]
        return PartView(
            desk=self.desk.view(),
            at=self._at,
            stars=[each.solved if each.is_puzzle else None for each in self._all],
            waiting=current.waiting,
            page=page,
            aside=aside,
            marked_up=marked_up(sentences, written),
            tables=self._tables(),
            table=self._table,
        )

    def _about_the_guess(self) -> str | None:
        first = self._all[0]
        if isinstance(first, OpenGuess) and first.chosen and self._at == len(self._all) - 1:
            return (
                say("Your guess was “{guess}”. You called it!", guess=first.chosen)
                if first.chosen == first.page.answer
                else say("Your guess was “{guess}”. Surprises help us learn!", guess=first.chosen)
            )
        return None

    def _handle(self, who: Who, request: Request) -> object:
        current = self._all[self._at]
        match request:
            case PickTable(table) if table in self.whole_set.by_table and table != self._table:
                self.desk.mark("table", text=str(table))
            case _ if self.whole_set.by_table and not self._table:
                pass  # Its sample pages are not for answering.
            case Preview(text):
                return self.answers.preview(text, current.dice, DEFAULT_RULES)
            case TurnPage(forward) if not (forward and current.waiting):
                if forward and current.is_puzzle and not current.solved:
                    self.desk.mark("skip", occasion=self._occasion(self._at))
                self._at = max(0, min(self._at + (1 if forward else -1), len(self._all) - 1))
                self.feedback = self._all[self._at].told
                self.answers.start_timing()
            case GiveChoice() | GiveText() | GiveSquare() | RunTrial() | AskForHint() if not current.solved:
                self._work(current, request)
        return super()._handle(who, request)

    def _work(self, current: OpenPage, request: Request) -> None:
        verdict, typed, hints = None, None, current.ladder.taken
        match request:
            case GiveChoice(text) | GiveText(text) if isinstance(current.page, Question):
                # A record keeps this form, so it is marked the same in every language.
                text = in_english(as_meant(text, current.page))
                typed = text if isinstance(request, GiveText) else None
                verdict = current.give(text)
                if isinstance(current, OpenGuess) and current.chosen == text:
                    self.desk.mark("guess", occasion=self._occasion(self._at), text=text)
            case GiveSquare(square) if isinstance(current, OpenPuzzle) and square in TOWN.neighbours:
                verdict = current.tap(square)
            case RunTrial(times) if isinstance(current, OpenTrial):
                current.run(times)
            case AskForHint():
                current.hint(self.desk.record.knowledge)
        self.feedback = current.told
        if verdict is not None:
            # An array that can be counted is as much help as a Wheel.
            wheels = _EVERY_PRODUCT if verdict.dice or current.page.picture else ()
            occasion = f"{self._occasion(self._at)}/{verdict.target}/{len(verdict.dice_used)}"
            occasion += f"/{self.desk.task}" if self.desk.task else ""  # A task asks it afresh.
            self.feedback = self.answers.submit(
                verdict,
                self.feedback,
                hints=hints,
                wheels=wheels,
                occasion=occasion,
                typed=typed,
            )
        if current.solved:
            self.desk.mark("star", occasion=self._occasion(self._at))
