"""A lesson as data: its title and notes, and the prose and widgets of its notebook."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta

from tsq_widgets.course.page_sets import AnyPage, Title
from tsq_widgets.course.widget_calls import WidgetCall
from tsq_widgets.games.times_square.table.pieces import MAX_STRENGTH
from tsq_widgets.language.prose import Prose
from tsq_widgets.questions.kinds.kind import ShortText

Sentences = Annotated[tuple[ShortText, ...], Meta(max_length=20)]


class Notes(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    aim: ShortText = ""
    minutes: dict[Title, int] = {}  # by heading
    questions: Sentences = ()
    mistakes: Sentences = ()  # besides those that the lesson treats
    treats: Sentences = ()  # kinds of mistake. The class report points here for them
    easier: ShortText = ""
    harder: ShortText = ""
    talk: ShortText = ""  # what a good answer to the last question has in it
    curriculum: Sentences = ()  # keys of curriculum.LINKS, or the teacher's own words


class Opening(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    title: Title
    topic: Annotated[str, Meta(max_length=60)] = ""
    mascot: Annotated[int, Meta(ge=1, le=MAX_STRENGTH)] = 36
    goals: Annotated[tuple[ShortText, ...], Meta(max_length=6)] = ()
    notes: Notes = Notes()


class WidgetSection(NamedTuple):
    cell: str  # The id of the cell that shows the widget.
    heading: str
    lead: Prose  # One short paragraph that stands above the widget, or nothing.
    use: WidgetCall


class ProseSection(NamedTuple):
    heading: str
    prose: Prose


class LessonPlan(NamedTuple):
    name: str  # The name of its file, with no number or ending.
    number: int | None
    opening: Opening
    sections: Sequence[WidgetSection | ProseSection]

    @property
    def parts(self) -> list[WidgetSection]:
        """The sections that have a widget."""
        return [each for each in self.sections if isinstance(each, WidgetSection)]

    @property
    def takes_any_table(self) -> bool:
        return any(part.use.takes_any_table for part in self.parts)

    def pages(self, cell: str | None = None) -> list[AnyPage]:
        sets = (part.use.page_set for part in self.parts if cell in (None, part.cell))
        return [page for each in sets if each for page in each.pages]
