"""The widgets that a lesson is made of: its opening, its pages and its puzzles."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import msgspec

from tsq_widgets.activities.core import stand_ins
from tsq_widgets.activities.lessons.opening import LessonOpening
from tsq_widgets.activities.lessons.part import LessonPart
from tsq_widgets.activities.registry import open_activity
from tsq_widgets.course import catalogue
from tsq_widgets.course.lesson import Notes, Opening
from tsq_widgets.course.page_sets import AnyPage, sums_in
from tsq_widgets.course.widget_calls import WidgetCall
from tsq_widgets.course.words import say
from tsq_widgets.progress.progress import Progress
from tsq_widgets.storage import settings
from tsq_widgets.storage.conversion import checked
from tsq_widgets.storage.errors import SettingError
from tsq_widgets.widgets import kernels_desk
from tsq_widgets.widgets.base import TakesAnswers, Widget

Pages = Iterable[str | AnyPage]


class _Pages(TakesAnswers, Widget[LessonPart]):
    def __repr__(self) -> str:
        """Includes the answers, so that the test of a stored notebook notices if one changes."""
        title, pages = self._activity.title, self._activity.page_set.pages
        results = [result for page in pages for result in (*sums_in(page), page.answer) if result]
        return f"<{title}: {'; '.join(results)}>" if results else f"<{title}>"

    def _use(self) -> WidgetCall:
        return WidgetCall(type(self).__name__, self._activity.page_set.stored())

    def _stand_in(self) -> str:
        return stand_ins.of_pages(self._activity.page_set.pages)


class Puzzles(_Pages):
    """Asks a list of questions, marks them, and explains wrong answers. Each right answer wins a star.

    A question is text, such as "7 x 8" or "7 x ? = 42", or a `tsq.Question`. `title` names the set, and
    `progress` is the record that answers go into.
    """

    @settings.strict_keywords
    def __init__(
        self,
        questions: Pages,
        title: str = say("puzzles"),
        *,
        progress: Progress | None = None,
        layout: Any = None,
    ) -> None:
        desk = kernels_desk.desk_for_one(progress)
        super().__init__(open_activity("Puzzles", desk, questions=questions, title=title), layout=layout)

    @property
    def title(self) -> str:
        return str(self._activity.title)

    @property
    def questions(self) -> list[AnyPage]:
        """The questions, to give to `tsq.worksheet` or another Puzzles. Each has a `text` and an `answer`."""
        return list(self._activity.page_set.pages)


class Steps(_Pages):
    """Shows pages one at a time, for an explanation or a worked example.

    Each page is a `tsq.Page`, a `tsq.Guess`, a `tsq.Trial`, or one that a `tsq.Turn` made.
    """

    @settings.strict_keywords
    def __init__(
        self, pages: Pages, title: str = say("steps"), *, progress: Progress | None = None, layout: Any = None
    ) -> None:
        desk = kernels_desk.desk_for_one(progress)
        super().__init__(open_activity("Steps", desk, pages=pages, title=title), layout=layout)


class Lesson(Widget[LessonOpening]):
    """Opens a lesson, by saying what the pupil will learn and asking who they are.

    The notebook's other widgets then keep their answers in that pupil's record file.

    For a lesson of your own, give a `title` and a list of `goals`. For one that comes with the package, give
    its `name`, such as "hit-a-zombie".
    """

    @settings.strict_keywords
    def __init__(
        self,
        name: str | None = None,
        *,
        title: str | None = None,
        topic: str | None = None,
        mascot: int | None = None,
        goals: Sequence[str] | None = None,
        notes: Mapping[str, Any] | None = None,
        layout: Any = None,
    ) -> None:
        own = {"title": title, "topic": topic, "mascot": mascot, "goals": goals, "notes": notes}
        own = {key: each for key, each in own.items() if each is not None}
        self._shipped = (
            catalogue.lesson("start-here" if name is None else name) if name or title is None else None
        )
        usual = msgspec.to_builtins(self._shipped.opening) if self._shipped else {}
        settings.known_keywords("notes", notes if isinstance(notes, Mapping) else (), Notes.__struct_fields__)
        opening = checked("The Lesson", usual | own, Opening)
        kernels_desk.keep()
        desk = kernels_desk.desk_for(None, asks_name=True)
        super().__init__(open_activity("Lesson", desk, **msgspec.to_builtins(opening)), layout=layout)

    def __repr__(self) -> str:
        return (
            f"Lesson({self._shipped.name!r})" if self._shipped else f"Lesson(title={self._activity.title!r})"
        )

    @property
    def progress(self) -> Progress:
        return self._activity.desk.record

    def worked_turn(self) -> Steps:
        return Steps(**self._cell("worked_turn"))

    def prediction(self) -> Steps:
        return Steps(**self._cell("prediction"))

    def puzzles(self) -> Puzzles:
        return Puzzles(**self._cell("puzzles"))

    def talk(self) -> Steps:
        return Steps(**self._cell("talk"))

    def _cell(self, cell: str) -> dict[str, Any]:
        if not self._shipped:
            raise SettingError(f"Only a lesson that is opened by its name has a {cell}().")
        return next(part.use.arguments() for part in self._shipped.parts if part.cell == cell)

    def _use(self) -> WidgetCall:
        return WidgetCall("Lesson", msgspec.to_builtins(self._activity.opening))

    def _stand_in(self) -> str:
        return super()._stand_in() + stand_ins.listed(self._activity.opening.goals)
