"""A server's one place for an open class."""

import contextlib
from pathlib import Path

import msgspec

from tsq_widgets.activities.live import lesson_files
from tsq_widgets.activities.live.running_class import RunningClass, lesson_in
from tsq_widgets.classroom.tasks import tasks
from tsq_widgets.storage.errors import FileError

PUPILS_ROUTE = "tsq/class"


class WhichClass(msgspec.Struct):
    folder: str
    lessons: str
    address: str


class CurrentClass:
    def __init__(self, address: str | None = None, note: Path | None = None) -> None:
        """`address` is where pupils reach the server, if that is not where the teacher does.

        The file `note` says which class is open, so that the server opens it again after a restart.
        """
        self._given_address, self._note = address, note
        self._address = address or ""
        self.live: RunningClass | None = None
        self.needs_address = False  # The server has restarted, perhaps on another port.
        if note and (which := lesson_files.read(note, WhichClass)) and lesson_in(Path(which.folder)):
            with contextlib.suppress(FileError):  # The teacher is told why when they open it.
                self.open(Path(which.folder), Path(which.lessons), which.address)
                self.needs_address = True

    @property
    def link(self) -> str:
        return f"{self._address.rstrip('/')}/{PUPILS_ROUTE}/{self.live.secret}" if self.live else ""

    def open(self, folder: Path, lessons: Path, server: str = "") -> None:
        if self.live and not self.needs_address:
            return
        self._address, self.needs_address = self._given_address or tasks.checked_address(server), False
        live = self.live = self.live or RunningClass(folder, lessons)
        if self._note:
            lesson_files.write(self._note, WhichClass(str(live.folder), str(live.lessons), self._address))

    def end(self) -> None:
        if self.live:
            self.live.end()
        if self._note:
            lesson_files.remove(self._note)
        self.live, self.needs_address = None, False
