"""A widget's link to pupils' records: who is playing, and the browser's backup of each record."""

import warnings
import weakref
from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from tsq_widgets import settings
from tsq_widgets.games.core.errors import FileError
from tsq_widgets.games.core.saves import Json
from tsq_widgets.progress import files
from tsq_widgets.progress.record import Progress, same_name
from tsq_widgets.widgets.base import Question, Request, Widget
from tsq_widgets.widgets.own_record import KERNELS_OWN, logged_in
from tsq_widgets.widgets.words import say

_MOST_LINES = 5000  # in one message

Records = Progress | Mapping[str, Progress]


class Name(Request, tag="name"):
    """The pupil's nickname. The browser's backup of their record may come with it."""

    pupil: str


class HandOver(Request, tag="hand_over"):
    """Someone else has sat down."""


class CopyRecord(Question, tag="record"):
    pupil: str
    start: int


class Recorded(Widget):
    _requests = Name | HandOver | CopyRecord
    _asks_unbidden: ClassVar[bool] = False  # for a nickname, even if it was given no record

    def __init__(self, progress: Records | None = None, **traits: Any) -> None:
        self._asks = self._asks_unbidden or progress is not None
        self._records = _checked(KERNELS_OWN if progress is None else progress)
        self._warning: str | None = None
        super().__init__(**traits)
        self._names = [record.pupil for record in self._records.values()]
        # Weakly, or the kernel's own record would keep every widget alive.
        heard = weakref.WeakMethod(self._record_changed)
        self._watcher: Callable[[], None] = lambda: (heard() or (lambda: None))()
        for record in self._records.values():
            record._watchers.append(self._watcher)

    def close(self) -> None:
        for record in self._records.values() if hasattr(self, "_watcher") else ():
            record._watchers = [each for each in record._watchers if each is not self._watcher]
        super().close()

    @property
    def _record(self) -> Progress:
        """For a widget that one pupil uses."""
        return next(iter(self._records.values()))

    def _record_of(self, player: str) -> Progress | None:
        return self._records.get("") or self._records.get(same_name(player))

    def _record_changed(self) -> None:
        if self._names != (names := [record.pupil for record in self._records.values()]):
            self._names = names
            self._renamed()
            self._redraw()

    def _renamed(self) -> None:
        """For a widget that has a use for its pupil's name."""

    @property
    def _can_hand_over(self) -> bool:
        return self._record is KERNELS_OWN and not logged_in()

    def _writing(self, write: Callable[[], object]) -> None:
        """A full disk must not stop play."""
        try:
            write()
            self._warning = None
        except FileError as error:
            self._warning = say("not-saved", cause=error)

    def _extras(self) -> Json:
        records = [
            {"pupil": record.pupil, "count": len(record._lines), "token": record._token}
            for record in self._records.values()
        ]
        feedback = self._feedback and self._warning and self._feedback | {"warning": self._warning}
        return {
            "records": records,
            "asks_name": self._asks and "" in self._records,
            "can_hand_over": self._can_hand_over,
            # On a school's server the file is safe, and the next pupil at this browser must not find a copy.
            "backs_up": not logged_in(),
        } | ({"feedback": feedback} if feedback else {})

    def _answer(self, request: Any, buffers: list[memoryview]) -> Json | None:
        match request:
            case Name(pupil):
                self._feedback = None
                if not self._record.pupil:
                    with warnings.catch_warnings(action="ignore"):
                        self._record._name(pupil)
                self._merge(b"".join(buffers), say("record.backup"))
            case HandOver() if self._can_hand_over:
                self._record._hand_over()
            case CopyRecord(pupil, start):
                lines = next((each._lines for each in self._records.values() if each.pupil == pupil), [])
                some = lines[max(start, 0) :][:_MOST_LINES]
                return {"text": files.encode(some).decode(), "end": max(start, 0) + len(some)}
        return None

    def _merge(self, content: bytes, name: str) -> int:
        with warnings.catch_warnings(action="ignore"):  # A widget shows a record's notices itself.
            return self._record._merge(content, name)


def _checked(given: object) -> dict[str, Progress]:
    """By name. One record for everyone is under the empty name."""
    if isinstance(given, Progress):
        return {"": given}
    if (
        isinstance(given, Mapping)
        and given
        and all(
            isinstance(name, str) and name.strip() and isinstance(each, Progress)
            for name, each in given.items()
        )
    ):
        for name, record in given.items():
            if not record.pupil:
                record._name(name)
        return {same_name(name): record for name, record in given.items()}
    raise settings.refuse("progress", "a tsq.Progress or, on a board, names mapped to them", given)


def one(progress: object) -> Progress | None:
    if progress is not None and not isinstance(progress, Progress):
        raise settings.refuse("progress", "a tsq.Progress", progress)
    return progress
