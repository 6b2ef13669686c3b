"""The door in front of a kernel's record. It keeps that record with whoever is at the browser."""

import contextlib
import secrets
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tsq_widgets.activities.core import door_protocol
from tsq_widgets.activities.core.door_protocol import DoorView, Followed, FollowTabs, SignIn
from tsq_widgets.activities.core.protocol import Request
from tsq_widgets.language.sentences import say
from tsq_widgets.progress.progress import Progress
from tsq_widgets.progress.record import folder
from tsq_widgets.pupils import identity
from tsq_widgets.pupils.door import Door, Enrolled, House
from tsq_widgets.pupils.identity import same_name
from tsq_widgets.storage.errors import FileError

if TYPE_CHECKING:
    from tsq_widgets.classroom.class_house import ClassHouse


class RecordsHouse(House):
    """The pupils who have a record in a folder that holds no class."""

    def __init__(self, record: Progress) -> None:
        self._record = record

    def members(self) -> Sequence[Enrolled]:
        return [Enrolled(each.pupil_id, each.name, identity.picture(each.pupil_id)) for each in self._kept()]

    def called(self, name: str) -> list[Enrolled]:
        """Only these few records are read whole, for the picture that each pupil chose."""
        paths = {each.pupil_id: each.path for each in self._kept()}
        with warnings.catch_warnings(action="ignore"):
            return [each._replace(picture=Progress(paths[each.id]).picture) for each in super().called(name)]

    def _kept(self) -> list[folder.Kept]:
        return folder.pupils_in(where) if (where := self._record.folder) else []


class Entrance:
    """Every desk that has this record can share it."""

    def __init__(self, record: Progress, *, takes_turns: bool) -> None:
        """With `takes_turns`, the record changes hands. Otherwise it stays with its first pupil."""
        self._record, self._takes_turns = record, takes_turns
        self._door = Door(RecordsHouse(record), secrets.token_hex(16))
        self._class: ClassHouse | None = None
        self._folder: Path | None = None
        self._turn: str | None = None
        self._let_in: str | None = None  # This is the record's token, if a class's door let its pupil in.

    @property
    def asks_pictures(self) -> bool:
        return self._door.house.book is not None

    def view(self) -> DoorView | None:
        return None if self._record.pupil else door_protocol.view_of(self._door)

    def handle(self, request: Request) -> None:
        try:
            if self._class:
                self._class.room.refresh()
            if not self._record.pupil:
                if member := door_protocol.knock(self._door, request, from_a_browser=True):
                    self._seat(member)
            elif isinstance(request, SignIn):
                self._take_an_earlier_id(request)
            if isinstance(request, SignIn) and request.content and self._is_here(request):
                with warnings.catch_warnings(action="ignore"):  # The view has the record's notices.
                    # Translators: This stands for a file's name, as in "{name} is damaged".
                    self._record.merge_content(request.content, say("The record that this browser kept"))
        finally:
            self._record.tell()

    def hand_over(self) -> None:
        self._door.leave()
        self._record.hand_over()

    def note_work(self) -> None:
        if book := self._door.house.book:
            book.keep_sitting(self._door.device)

    def follow(self, request: FollowTabs) -> Followed:
        record, who, is_a_new_turn = self._record, request.who, self._turn not in (None, request.turn)
        self._door.device, self._turn = request.device, request.turn
        if self._takes_turns and is_a_new_turn and self._let_in != record.token:
            if record.pupil and record.pupil_id != (who and who.pupil_id):
                record.hand_over()
            if who and record.pupil:
                record.relabel(who.pupil)
            elif who and not self.asks_pictures:
                self.handle(SignIn(who.pupil, who.pupil_id))
        self.keep_up()
        record.catch_up()
        erased = [*filter(self._door.house.is_erased, request.kept)]
        return Followed(record.pupil_id if record.pupil else None, len(record.lines), erased)

    def keep_up(self) -> None:
        """Takes in what the teacher has done, and who has come or gone in the browser's other tabs."""
        if not self._takes_turns:
            return
        record, door, before = self._record, self._door, self.view()
        has_changed = self._open_the_class()
        door.keep_up()
        member = door.pupil
        if record.pupil and self._is_erased():
            door.go_back(say("Your teacher has taken that name out of the class."))
            record.hand_over()
        elif self._let_in == record.token and not (member and member == door.house.find(record.pupil_id)):
            door.go_back()
            record.hand_over()
        if member and not record.pupil:
            self._seat(member)
        elif has_changed:
            self._catch_up()
        if before != self.view():
            record.tell()

    def _open_the_class(self) -> bool:
        """Opens the class in the record's folder, if there is one. Returns whether it has changed."""
        where = self._record.folder
        if where != self._folder:
            self._folder, self._class, self._door.house = where, None, RecordsHouse(self._record)
            self._door.go_back()
        with contextlib.suppress(FileError):  # A class that cannot be read must not stop play.
            if self._class:
                return self._class.keep_up()
            if where and any(where.glob("class.tsq-*")):
                # These are slow to import, and a pupil on their own never needs them.
                from tsq_widgets.classroom.class_house import ClassHouse
                from tsq_widgets.classroom.classroom import Classroom

                self._class = self._door.house = ClassHouse(Classroom(where))
                return True
        return False

    def _is_erased(self) -> bool:
        until = self._class.room.files.log.erasures.until(self._record.pupil_id) if self._class else None
        lines = self._record.lines
        is_for_good = self._door.house.is_erased(self._record.pupil_id)
        return is_for_good or bool(until and lines and lines[0].at.timestamp() <= until)

    def _seat(self, member: Enrolled) -> None:
        pupil = self._class.room.roster.find(member.id) if self._class and self.asks_pictures else None
        self._let_in = self._record.token if pupil else None
        with warnings.catch_warnings(action="ignore"):
            self._record.claim(member.name, pupil.working_id if pupil else member.id)
        self._catch_up()

    def _catch_up(self) -> None:
        if (
            self._class
            and self._record.pupil
            and (pupil := self._class.room.roster.find(self._record.pupil_id))
        ):
            self._class.room.files.catch_up(self._record, pupil)

    def _take_an_earlier_id(self, request: SignIn) -> None:
        """A record that a cell names is empty again in a new kernel, and can carry on from the browser's."""
        record = self._record
        is_new = not (record.lines or record.folder or self._takes_turns)
        if (
            is_new
            and request.pupil_id is not None
            and same_name(request.pupil) == same_name(record.pupil or "")
        ):
            record.claim(record.pupil or "", door_protocol.id_in(request))

    def _is_here(self, request: SignIn) -> bool:
        """Returns whether the request is from the record's pupil. Someone else may have signed in first."""
        record = self._record
        if not record.pupil or door_protocol.id_in(request) == record.pupil_id:
            return bool(record.pupil)
        return not (record.folder or self._takes_turns) and same_name(request.pupil) == same_name(
            record.pupil
        )
