"""The widgets that a lesson is made of: its opening, its pages and its puzzles."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import msgspec
import traitlets

from tsq_widgets.activities.core import stand_ins
from tsq_widgets.activities.lessons.opening import LessonOpening
from tsq_widgets.activities.lessons.part import LessonPart
from tsq_widgets.activities.registry import open_activity
from tsq_widgets.course import answer_sheets, catalogue, marks
from tsq_widgets.course.lesson import Notes, Opening
from tsq_widgets.course.page_sets import PUZZLES, WATCH, AnyPage
from tsq_widgets.course.widget_calls import WidgetCall
from tsq_widgets.language.prose import plain
from tsq_widgets.language.sentences import in_english
from tsq_widgets.progress.progress import Progress
from tsq_widgets.storage import settings
from tsq_widgets.storage.conversion import checked
from tsq_widgets.storage.errors import SettingError
from tsq_widgets.widgets import kernels_desk, stored_answers
from tsq_widgets.widgets.base import TakesAnswers, Widget

Pages = Iterable[str | AnyPage] | Callable[[int], Iterable[str | AnyPage]]


class _Pages(TakesAnswers, Widget[LessonPart]):
    def __repr__(self) -> str:
        """Lists no answers, since a notebook that is handed out keeps this text."""
        count = len(self._activity.page_set.pages)
        return f"<{type(self).__name__} {self._activity.title!r}: {count} page{'s' * (count != 1)}>"

    def _use(self) -> WidgetCall:
        return WidgetCall(type(self).__name__, self._activity.whole_set.stored())

    def _stand_in(self) -> str:
        return stand_ins.of_pages(self._activity.whole_set.pages)


class Puzzles(_Pages):
    """Asks a list of questions, marks them, and explains wrong answers. Each right answer wins a star.

    A question is text, such as "7 x 8" or "7 x ? = 42", or a `tsq.Question`. `title` names the set, and
    `progress` is the record that answers go into. A notebook that is saved in JupyterLab carries them too.

    In place of the list, give a function that returns one for a times table. The pupil then picks the table.
    """

    # JupyterLab puts this into the notebook when it saves. What a browser sends for it is ignored.
    _answer_sheet = traitlets.Unicode().tag(sync=True, from_json=lambda _, widget: widget._answer_sheet)

    solved = traitlets.Tuple(read_only=True)
    stars = traitlets.Int(read_only=True)
    finished = traitlets.Bool(read_only=True)

    @settings.strict_keywords
    def __init__(
        self,
        questions: Pages,
        title: str = PUZZLES,
        *,
        progress: Progress | None = None,
        language: str | None = None,
        layout: Any = None,
    ) -> None:
        desk = kernels_desk.desk_for_one(progress)
        super().__init__(
            open_activity("Puzzles", desk, questions=questions, title=title), language=language, layout=layout
        )
        self._is_given_a_record = progress is not None
        self._write_the_sheet()

    @property
    def score(self) -> tuple[int, int]:
        """How many puzzles the pupil has solved, and how many there are. Their answers are marked afresh.

        If nobody has signed in or answered, they are those that the saved notebook carries.
        """
        record, page_set = self._activity.desk.record, self._activity.page_set
        lines = marks.lines_about(page_set, record.in_order())
        if not (lines or record.pupil or self._is_given_a_record):
            lines = stored_answers.lines_for(page_set)
        return sum(each.right for each in marks.marks_for(page_set, lines)), len(page_set.puzzles)

    def _redraw(self) -> None:
        super()._redraw()
        self._write_the_sheet()

    def _write_the_sheet(self) -> None:
        desk = self._activity.desk
        self._answer_sheet = answer_sheets.written(self._activity.page_set, desk.pupil_id, desk.record.lines)

    @property
    def title(self) -> str:
        return in_english(self._activity.title)

    @property
    def questions(self) -> list[AnyPage]:
        """The questions, to give to `tsq.worksheet` or another Puzzles. Each has a `text` and an `answer`."""
        return list(self._activity.page_set.pages)

    def _followed(self) -> dict[str, object]:
        solved = tuple(star for star in self._state["stars"] if star is not None)
        return {"solved": solved, "stars": sum(solved), "finished": all(solved)}


class Steps(_Pages):
    """Shows pages one at a time, for an explanation or a worked example.

    Each page is a `tsq.Page`, a `tsq.Guess`, a `tsq.Trial`, or one that a `tsq.Turn` made. In place of the
    list, give a function that returns one for a times table. The pupil then picks the table.
    """

    @settings.strict_keywords
    def __init__(
        self,
        pages: Pages,
        title: str = WATCH,
        *,
        progress: Progress | None = None,
        language: str | None = None,
        layout: Any = None,
    ) -> None:
        desk = kernels_desk.desk_for_one(progress)
        super().__init__(
            open_activity("Steps", desk, pages=pages, title=title), language=language, layout=layout
        )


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
        language: str | None = None,
        layout: Any = None,
    ) -> None:
        own = {"title": title, "topic": topic, "mascot": mascot, "goals": goals, "notes": notes}
        own = {key: each for key, each in own.items() if each is not None}
        self._shipped = (
            catalogue.lesson("start-here" if name is None else name) if name or title is None else None
        )
        usual = msgspec.to_builtins(self._shipped.opening, enc_hook=in_english) if self._shipped else {}
        settings.known_keywords("notes", notes if isinstance(notes, Mapping) else (), Notes.__struct_fields__)
        opening = checked("The Lesson", usual | own, Opening)
        kernels_desk.keep()
        desk = kernels_desk.desk_for(None, asks_name=True)
        super().__init__(
            open_activity("Lesson", desk, **msgspec.to_builtins(opening, enc_hook=in_english)),
            language=language,
            layout=layout,
        )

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
        given = next(part.use.arguments() for part in self._shipped.parts if part.cell == cell)
        return given | {"language": self._given_language}

    def _use(self) -> WidgetCall:
        return WidgetCall("Lesson", msgspec.to_builtins(self._activity.opening, enc_hook=in_english))

    def _stand_in(self) -> str:
        return super()._stand_in() + stand_ins.listed(map(plain, self._activity.opening.goals))
