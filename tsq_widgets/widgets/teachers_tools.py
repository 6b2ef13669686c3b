"""The widgets for setting work, reporting on it, and opening a live class."""

from collections.abc import Iterable
from typing import Any

from tsq_widgets.activities.core import environment
from tsq_widgets.activities.registry import open_activity
from tsq_widgets.activities.teacher.class_report import ReportActivity
from tsq_widgets.activities.teacher.live_class_link import LiveClassLinkActivity
from tsq_widgets.activities.teacher.set_work import SetWorkActivity
from tsq_widgets.classroom.reports import gradebook
from tsq_widgets.classroom.roster.class_list import ListedName
from tsq_widgets.storage import settings
from tsq_widgets.storage.disk import FilePath
from tsq_widgets.widgets.base import Widget
from tsq_widgets.widgets.kernels_desk import desk_for


class SetWork(Widget[SetWorkActivity]):
    """A form that sets a focus, a week of lessons, and tasks for a class, a group or single pupils.

    The class is kept in `folder`. The attributes `code` and `pupils` hold the game code and the class list
    that the form shows.
    """

    @settings.strict_keywords
    def __init__(
        self,
        *,
        seed: int | None = None,
        folder: FilePath | None = None,
        language: str | None = None,
        layout: Any = None,
    ) -> None:
        super().__init__(
            open_activity("SetWork", desk_for(None), folder=folder, seed=seed),
            language=language,
            layout=layout,
        )

    @property
    def code(self) -> str:
        return self._activity.code

    @property
    def pupils(self) -> list[ListedName]:
        return list(self._activity.pupils)


class ClassReport(Widget[ReportActivity]):
    """A report on who needs help, with what, and what to teach next.

    It reads the records in `folder`, and any that are dropped or pasted on it. `class_list` is a CSV or xlsx
    file, or a list of names. `hide_names=True` hides the names, for a projector.
    """

    @settings.strict_keywords
    def __init__(
        self,
        folder: FilePath | None = None,
        *,
        class_list: FilePath | Iterable[ListedName | str] | None = None,
        hide_names: bool = False,
        language: str | None = None,
        layout: Any = None,
    ) -> None:
        activity = open_activity(
            "ClassReport", desk_for(None), folder=folder, class_list=class_list, hide_names=hide_names
        )
        super().__init__(activity, language=language, layout=layout)

    def save(self, path: FilePath) -> None:
        """Writes the report as it is shown, as one .html page or as a gradebook in .csv or .xlsx."""
        with self._reading():
            self._activity.save(settings.path("path", path))

    def rows(self) -> list[dict[str, object]]:
        """Returns the gradebook as it is shown, with a dict for each pupil, for pandas or Polars."""
        self._activity.room.refresh()
        return gradebook.as_dicts(self._activity.report().rows())


class LiveClass(Widget[LiveClassLinkActivity]):
    """Gives the teacher's link to a live class on this Jupyter server. Pupils' work is saved in `folder`."""

    @settings.strict_keywords
    def __init__(
        self, folder: FilePath | None = None, *, language: str | None = None, layout: Any = None
    ) -> None:
        place = (
            environment.folder() if folder is None else settings.path("folder", folder, "a folder").absolute()
        )
        activity = open_activity("LiveClass", desk_for(None), folder=place, lessons=environment.lessons())
        super().__init__(activity, language=language, layout=layout)
