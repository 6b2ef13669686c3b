"""The class report, kept up to date."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from tsq_widgets import settings
from tsq_widgets.classroom.class_list import Pupil, pupils_of
from tsq_widgets.classroom.gathering import Gathering
from tsq_widgets.classroom.report import Report
from tsq_widgets.games.core.saves import FilePath, Json
from tsq_widgets.widgets import feedback
from tsq_widgets.widgets.base import Question, Request, Widget, bundle
from tsq_widgets.widgets.set_work import Names, named
from tsq_widgets.widgets.words import say


class Paste(Request, tag="paste"):
    text: str


class Drop(Request, tag="drop"):
    """Each name goes with one of the files that come with it."""

    names: list[str]


class Hide(Request, tag="hide"):
    hidden: bool


class Refresh(Question, tag="refresh"):
    pass


class Export(Question, tag="export"):
    csv: bool


class ClassReport(Widget):
    """Reports on the records in `folder`, and on any that are dropped or pasted into it."""

    _esm = bundle("class_report")
    _requests = Paste | Drop | Hide | Names | Refresh | Export

    @settings.strict_keywords
    def __init__(
        self,
        folder: FilePath | None = None,
        *,
        class_list: FilePath | Iterable[Pupil | str] | None = None,
        hide_names: bool = False,
        layout: Any = None,
    ) -> None:
        self._hidden = settings.flag("hide_names", hide_names)
        self._pupils = [] if class_list is None else pupils_of(class_list)
        self._gathering = Gathering(None if folder is None else Path(folder).expanduser().absolute())
        self._gathering.refresh()
        super().__init__(layout=layout)
        self._redraw()

    def save(self, path: FilePath) -> None:
        """Write the report as it is shown: one .html page, or a .csv for a gradebook."""
        self._gathering.refresh()
        self._report().write(Path(path).expanduser())

    @property
    def _title(self) -> str:
        return say("class-report")

    def _report(self) -> Report:
        report = Report.of(self._gathering.summaries(), self._pupils, self._gathering.problems)
        return report.without_names() if self._hidden else report

    def _view(self) -> Json:
        report = self._report()
        return {
            "title": self._title,
            "html": report.html(page=False),
            "count": len(report.pupils),
            "hidden": self._hidden,
            "watching": self._gathering.folder is not None,
        }

    def _answer(self, request: Any, buffers: list[memoryview]) -> Json | None:
        match request:
            case Refresh():
                if self._gathering.refresh():
                    self._redraw()
            case Export(csv):
                report = self._report()
                return {
                    "name": "class.csv" if csv else "class.html",
                    "text": report.csv() if csv else report.html(),
                }
            case Hide(hidden):
                self._hidden, self._feedback = hidden, None
            case Names():
                self._pupils = named(request, buffers)
                self._feedback = feedback.news(say("pupils", count=len(self._pupils)))
            case Paste(text):
                found = self._gathering.add_text(text)
                self._tell(len(found.summaries), found.problems)
            case Drop(names):
                results = [
                    self._gathering.add_file(bytes(each), name[:100])
                    for name, each in zip(names, buffers, strict=False)
                ]
                self._tell(results.count([]), [problem for problems in results for problem in problems])
        return None

    def _tell(self, added: int, problems: list[str]) -> None:
        message = " ".join(
            [say("added", count=added), *([say("some-bad")] if self._hidden and problems else problems)]
        )
        self._feedback = feedback.refusal(message) if problems else feedback.news(message)
