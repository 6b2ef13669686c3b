"""The names that a live class offers, and what proves that a name is yours."""

import secrets
from pathlib import Path
from typing import NamedTuple

from tsq_widgets.classroom.classroom import Classroom
from tsq_widgets.classroom.roster import matching
from tsq_widgets.pupils import identity
from tsq_widgets.storage import logs


class RosterEntry(NamedTuple):
    name: str
    pupil_id: str | None = None
    secret: tuple[str, ...] = ()
    is_free: bool = True  # There is no work behind it to protect.


class DoorList:
    def __init__(self, folder: Path) -> None:
        self.room = Classroom(folder)
        self._salt = secrets.token_hex(8)
        self._devices: set[tuple[str | None, str]] = set()
        self._seen = logs.stamp(self.room.files.log.path)

    def keep_up(self) -> bool:
        """Returns whether the teacher's other tools have changed anything."""
        before, self._seen = self._seen, logs.stamp(self.room.files.log.path)
        return before != self._seen and (self.room.refresh() or True)

    @property
    def entries(self) -> dict[str, RosterEntry]:
        pupils = self.room.roster.by_name
        found = (
            RosterEntry(each.label, each.id, each.secret, not (each.has_work or each.secret))
            for each in pupils
        )
        return {self.handle_of(each): each for each in found}

    def handle_of(self, entry: RosterEntry) -> str:
        return identity.digest(f"{self._salt}{entry.pupil_id}")

    def called(self, name: str) -> RosterEntry:
        return next(
            (each for each in self.entries.values() if matching.alike(name, each.name)), RosterEntry(name)
        )

    def knows_device(self, entry: RosterEntry, device: str) -> bool:
        return (entry.pupil_id, device) in self._devices

    def admit(self, entry: RosterEntry, device: str, pictures: tuple[str, ...] = ()) -> str:
        id_ = entry.pupil_id or identity.new_id(namesake=True)
        if pictures:
            self.room.choose_secret(id_, entry.name, pictures)
        self._devices.add((id_, device))
        return id_
