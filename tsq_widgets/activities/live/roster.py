"""The names that a live class offers, and what proves that a name is yours. The class file keeps it all."""

import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from tsq_widgets.classroom.log import class_file
from tsq_widgets.classroom.log.class_file import Key, digest
from tsq_widgets.classroom.log.collected_work import HANDED_IN
from tsq_widgets.classroom.roster import matching
from tsq_widgets.classroom.school_class import SchoolClass, changed_at
from tsq_widgets.progress.record.files import Line
from tsq_widgets.pupils import identity

_MOST_DEVICES = 8


class RosterEntry(NamedTuple):
    name: str
    listed_as: str | None = None
    ids: tuple[str, ...] = ()  # of the work that is theirs
    pupil_id: str | None = None  # once they have been admitted, and have a Key

    @property
    def is_free(self) -> bool:
        """There is no work behind it to protect."""
        return not (self.ids or self.pupil_id)


class Roster:
    def __init__(self, folder: Path) -> None:
        self.folder, self.school_class = folder, SchoolClass(folder)
        self.school_class.hand_out_tasks()
        self._salt = secrets.token_hex(8)
        self._seen = self._marks()
        self._given: dict[str, tuple[set[str], int]] = {}  # to each seat: whose lines, and as they were when
        self._read()

    def _marks(self) -> tuple[int, int]:
        return changed_at(self.folder / class_file.NAME), changed_at(self.folder / HANDED_IN)

    def keep_up(self) -> bool:
        """With the teacher's other tools. Returns whether they have changed anything."""
        if (marks := self._marks()) == self._seen:
            return False
        self.school_class.read_settings()
        if marks[1] != self._seen[1] or any(map(self.school_class.kept.is_removed, self._ids())):
            self.school_class.collected.refresh()
        self._seen = marks
        self._read()
        return True

    def _ids(self) -> list[str]:
        return [id_ for entry in self.entries.values() for id_ in entry.ids]

    def _read(self) -> None:
        kept, entries = self.school_class.kept, []
        keyed = dict(kept.keys)
        for member in self.school_class.members():
            theirs = [
                id_
                for id_ in keyed
                if id_ in member.ids or (id_ in kept.links and kept.links[id_].value in member.keys)
            ]
            latest = max(theirs, key=lambda id_: keyed[id_].at, default=None)
            keyed = {id_: each for id_, each in keyed.items() if id_ not in theirs}
            entries.append(RosterEntry(member.name, member.listed_as, member.ids, latest))
        entries += [
            RosterEntry((kept.names.get(id_) or class_file.Dated(each.value.name)).value, pupil_id=id_)
            for id_, each in keyed.items()
        ]
        self.entries = {
            self.handle_of(each): each
            for each in sorted(entries, key=lambda each: identity.same_name(each.name))
        }

    def handle_of(self, entry: RosterEntry) -> str:
        """A pupil's id is not shown to the others."""
        return digest(f"{self._salt}{entry.pupil_id or (entry.listed_as, entry.ids)}")[:12]

    def called(self, name: str) -> RosterEntry:
        """The place with this name, however it is typed, or else a new one."""
        entries = self.entries.values()
        fit = matching.only_fit(name, [each.listed_as for each in entries if each.listed_as])
        alike = (each for each in entries if matching.alike(name, each.name))
        return next(alike, None) or next(
            (each for each in entries if fit and each.listed_as == fit), RosterEntry(name)
        )

    def key_of(self, entry: RosterEntry) -> Key | None:
        found = self.school_class.kept.keys.get(entry.pupil_id or "")
        return found.value if found else None

    def knows_device(self, entry: RosterEntry, device: str) -> bool:
        return (key := self.key_of(entry)) is not None and digest(device) in key.devices

    def admit(self, entry: RosterEntry, device: str, pictures: Sequence[str] = ()) -> str:
        """Returns their id. New `pictures` are for a free name, or one that the teacher has vouched for."""
        id_ = entry.pupil_id or (entry.ids[-1] if entry.ids else identity.new_id(namesake=True))
        before = self.key_of(entry)
        key = Key(entry.name, tuple(pictures), (), entry.ids) if pictures or not before else before
        key = replace(key, devices=tuple(dict.fromkeys([*key.devices, digest(device)]))[-_MOST_DEVICES:])
        if key != before:
            self.school_class.admit(id_, key, entry.listed_as if entry.is_free else None)
            self._read()
        return id_

    def news_for(self, pupil_id: str, *, afresh: bool = False) -> list[Line]:
        """Their lines, unless they have had them. Work whose name merely fits could be anyone's."""
        kept = self.school_class.kept
        links = {id_: link.value for id_, link in kept.links.items() if link.value}
        linked = {id_ for id_, target in links.items() if target == links.get(pupil_id)}
        vouched = kept.keys[pupil_id].value.ids if pupil_id in kept.keys else ()
        ids = {pupil_id, *vouched, *linked}
        before, self._given[pupil_id] = self._given.get(pupil_id), (ids, self._seen[1])
        return self.school_class.collected.lines_of(ids) if afresh or before != self._given[pupil_id] else []
