"""What every activity does: take a request, change, and tell whoever shows it."""

import abc
from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from tsq_widgets.activities.core import feedback
from tsq_widgets.activities.core.feedback import Feedback
from tsq_widgets.activities.core.protocol import Effort, Query, Request, View, Who
from tsq_widgets.storage.errors import FileError, IllegalMove, SettingError


class Activity(abc.ABC):
    bundle: str  # the name of the script in static/ that draws it
    requests: ClassVar[Any]  # the union of those that it takes
    browser_values: Mapping[str, object] = {}  # the first values of what the browser changes by itself
    place = ""  # the lesson, task or notebook that it was opened in, if any
    is_for_teachers = False  # If so, no pupil's language is its language.
    on_a_home_page = False  # whether a pupil opened it from their home page

    def __init__(self) -> None:
        self.revision = 1
        self.feedback: Feedback | None = None
        self._watchers: list[Callable[[], None]] = []
        self._handling = False

    def handle(self, who: Who, request: Request) -> object:
        """Returns the answer to a Query. A request that cannot be met is explained in the feedback."""
        changes = not isinstance(request, Query)
        self._handling = changes
        try:
            return self._handle(who, request)
        except (IllegalMove, FileError, SettingError) as error:
            self.feedback, changes = feedback.refusal(str(error)), True
            return None
        finally:
            self._handling = False
            if changes:
                self.changed()

    def effort(self, request: Request) -> Effort:
        """Returns how much work the request would be now, so that a server can keep others from waiting."""
        return request.effort

    def view(self, who: Who) -> View:
        view = self._view(who)
        view.revision, view.title, view.feedback = self.revision, self.title, self.feedback
        return view

    def set_zone(self, minutes: int) -> None:  # noqa: B027
        """The browser's clock is this far ahead of UTC."""

    def pause(self) -> None:  # noqa: B027
        """The teacher has paused the class, so no request will come for a while."""

    def resume(self) -> None:
        """A new view makes the browser ask again for whatever it was refused."""
        self.changed()

    def take_back_feedback(self, earlier: Feedback | None) -> None:
        """Shows what was there before a request that someone else made for the pupil."""
        self.feedback = earlier
        self.changed()

    def watch(self, watcher: Callable[[], None]) -> None:
        """`watcher` is called whenever there is a new view."""
        self._watchers.append(watcher)

    def changed(self) -> None:
        """One request gives one new view, however much it changes."""
        if not self._handling:
            self.revision += 1
            for watcher in tuple(self._watchers):
                watcher()

    def close(self) -> None:
        self._watchers = []

    @property
    @abc.abstractmethod
    def title(self) -> str: ...

    @abc.abstractmethod
    def _handle(self, who: Who, request: Request) -> object: ...

    @abc.abstractmethod
    def _view(self, who: Who) -> View: ...
