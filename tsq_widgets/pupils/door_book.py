"""What a class's door remembers for one lesson: who is at each device, and who has tried what.

It is a small log, so it is shared by every kernel on one folder, and it outlasts a killed server.
"""

import contextlib
from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from typing import Literal

import msgspec

from tsq_widgets.pupils import identity
from tsq_widgets.storage import logs
from tsq_widgets.storage.errors import FileError

LESSON_SECONDS = 45 * 60  # A device that has done nothing for this long forgets its pupil.
_BARRED_SECONDS = 2 * LESSON_SECONDS
DAY_SECONDS = 24 * 3600
_RENEW_SECONDS = 120
_PRIVATE = 0o660

What = Literal["sat", "left", "wrong", "chose", "barred"]


class Note(msgspec.Struct, array_like=True):
    at: float
    what: What
    device: str  # This is a digest, since whoever has a device's own secret can sit where it sits.
    pupil: str


class DoorBook:
    def __init__(self, path: Path, now: Callable[[], float]) -> None:
        self._path, self._now = path, now
        self._start_again()
        if not any(self._is_within(each, DAY_SECONDS) for each in self._read()):
            self.close()

    def close(self) -> None:
        """Forgets everything, because the lesson is over."""
        with contextlib.suppress(FileError):
            if logs.stamp(self._path)[0]:
                logs.take_out(self._path, lambda _: True)

    def write(self, what: What, device: str = "", pupil: str = "") -> None:
        self._append([Note(self._now(), what, device and identity.digest(device), pupil)])

    def _append(self, notes: Iterable[Note]) -> None:
        if content := msgspec.json.Encoder().encode_lines(notes):
            with contextlib.suppress(FileError):  # The notes then wait, and are read all the same.
                logs.append(self._path, content, _PRIVATE)

    def pupil_at(self, device: str) -> str | None:
        """Returns the id of the pupil who is signed in at this device."""
        return self.pupil_at_noted(identity.digest(device))

    def pupil_at_noted(self, device: str) -> str | None:
        """Does the same for a device as a note has it."""
        self._read()
        note = self._sittings.get(device)
        return note.pupil if note and self._is_within(note, LESSON_SECONDS) else None

    def keep_sitting(self, device: str) -> None:
        """Notes that the pupil at this device is still working."""
        pupil = self.pupil_at(device)
        if pupil and not self._is_within(self._sittings[identity.digest(device)], _RENEW_SECONDS):
            self.write("sat", device, pupil)

    def devices_used_by(self, ids: Collection[str]) -> int:
        self._read()
        return len({device for device, pupil in self._visits if pupil in ids})

    def sign_out(self, ids: Collection[str]) -> None:
        """Signs a pupil out everywhere. Their pictures let them in again."""
        self._read()
        at = [each.device for each in self._sittings.values() if each.pupil in ids]
        self._append(Note(self._now(), "left", device, "") for device in at)

    def bar(self, ids: Collection[str], *, devices: bool) -> None:
        """Signs a pupil out everywhere. Their name then needs the teacher's word, as their devices may."""
        self._read()
        at = [each.device for each in self._sittings.values() if devices and each.pupil in ids]
        self._append(Note(self._now(), "barred", device, id_) for device in ("", *at) for id_ in ids)

    def notes(self, what: What, device: str | None = None, seconds: float = LESSON_SECONDS) -> list[Note]:
        """Returns the recent notes of one kind that still stand, about one device or about all."""
        self._read()
        wanted, seconds = device and identity.digest(device), _BARRED_SECONDS if what == "barred" else seconds
        found = (each for each in self._notes if each.what == what and wanted in (None, each.device))
        return [each for each in found if self._is_within(each, seconds)]

    def _is_within(self, note: Note, seconds: float) -> bool:
        return abs(self._now() - note.at) < seconds

    def _start_again(self) -> None:
        self._place = logs.Place()
        self._stamp: tuple[int, ...] = ()
        self._sittings: dict[str, Note] = {}  # by device
        self._visits: set[tuple[str, str]] = set()  # each device, with a pupil who has sat at it
        self._notes: list[Note] = []

    def _read(self) -> list[Note]:
        """Takes in the notes that have been added since the last look, and returns them."""
        new: list[Note] = []
        if (stamp := logs.stamp(self._path)) != self._stamp:
            with contextlib.suppress(FileError):
                if not logs.has(self._path, self._place):
                    self._start_again()
                content = logs.read(self._path, self._place.offset)
                content = content[: content.rfind(b"\n") + 1]
                self._place = logs.place_at(self._path, self._place.offset + len(content))
                self._stamp = stamp
                for line in content.splitlines():
                    with contextlib.suppress(msgspec.MsgspecError):
                        new.append(note := msgspec.json.decode(line, type=Note))
                        self._take_in(note)
        return new

    def _take_in(self, note: Note) -> None:
        if note.what == "left":
            self._sittings.pop(note.device, None)
            return
        if note.what in ("chose", "barred"):
            self._sittings = {key: each for key, each in self._sittings.items() if each.pupil != note.pupil}
        self._notes = [each for each in self._notes if not _settles(note, each)]
        if note.what == "sat":
            self._sittings[note.device] = note
            self._visits.add((note.device, note.pupil))
        else:
            self._notes.append(note)


def _settles(note: Note, earlier: Note) -> bool:
    """A pupil who gets in is forgiven their own slips. New pictures end all tries at the old, and any bar."""
    is_theirs, is_here = earlier.pupil == note.pupil, earlier.device == note.device
    if earlier.what == "wrong":
        return is_theirs and (note.what == "chose" or (note.what == "sat" and is_here))
    if earlier.what == "barred":
        return note.what == "chose" and (is_here or (is_theirs and not earlier.device))
    return False
