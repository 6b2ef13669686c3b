"""A server's one place for an open class, in a lesson or between two."""

import contextlib
from pathlib import Path

import msgspec

from tsq_widgets.activities.live import lesson_files
from tsq_widgets.activities.live.running_class import RunningClass, has_a_lesson
from tsq_widgets.classroom.tasks import tasks
from tsq_widgets.storage.errors import FileError

PUPILS_ROUTE, JOINING_ROUTE = "tsq/class", "tsq/join"
STAYS_OPEN = "stays-open"  # This is a setting of the class, and the ending of a file that a hub looks for.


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
        if note and (which := lesson_files.read(note, WhichClass)):
            folder, stays_open = Path(which.folder), note.with_suffix(f".{STAYS_OPEN}").exists()
            if (in_a_lesson := has_a_lesson(folder)) or (stays_open and folder.is_dir()):
                with contextlib.suppress(FileError):  # The teacher is told why when they open it.
                    self.live = RunningClass(folder, Path(which.lessons), between_lessons=not in_a_lesson)
                    self._address, self.needs_address = which.address, True

    @property
    def in_a_lesson(self) -> RunningClass | None:
        return self.live if self.live and not self.live.is_between_lessons else None

    @property
    def link(self) -> str:
        return f"{self._address.rstrip('/')}/{PUPILS_ROUTE}/{self.live.secret}" if self.live else ""

    @property
    def joining_page(self) -> str:
        """Where a short code is typed. A port that is only for pupils has that page at its root."""
        return self._address.rstrip("/") + ("" if self._given_address else f"/{JOINING_ROUTE}")

    @property
    def stays_open(self) -> bool:
        return bool(self.live and self.live.room.roster.settings.get(STAYS_OPEN))

    def stay_open(self, *, stays: bool) -> None:
        if self.live:
            self.live.room.choose(STAYS_OPEN, stays)
            self._write_the_note()

    def reached_at(self, server: str) -> None:
        self._address, self.needs_address = self._given_address or tasks.checked_address(server), False
        self._write_the_note()

    def open(self, folder: Path, lessons: Path, server: str = "") -> None:
        """Begins a lesson, unless one is going on."""
        if not self.in_a_lesson:
            self._address = self._given_address or tasks.checked_address(server)
            self.close()
            self.live = RunningClass(folder, lessons)
            self._write_the_note()

    def end(self) -> None:
        """Ends the lesson. A class that stays open then waits for homework, at the same link."""
        live, stays_open = self.in_a_lesson, self.stays_open
        if live:
            self.close()
        if live and stays_open:
            self.live = RunningClass(live.folder, live.lessons, between_lessons=True)
            self._write_the_note()

    def end_if_lapsed(self) -> None:
        if self.live and self.live.has_lapsed:
            self.end()

    def close(self) -> None:
        if self.live:
            self.live.end()
        self.live, self.needs_address = None, False
        self._write_the_note()

    def _write_the_note(self) -> None:
        if not (note := self._note):
            return
        which = self.live and WhichClass(str(self.live.folder), str(self.live.lessons), self._address)
        for path, content in ((note, which), (note.with_suffix(f".{STAYS_OPEN}"), self.stays_open and which)):
            if content:
                lesson_files.write(path, content)
            else:
                lesson_files.remove(path)
