"""A class, as its door sees it."""

import math
from collections.abc import Sequence

from tsq_widgets.classroom.classroom import Classroom
from tsq_widgets.classroom.roster.pupil import Pupil
from tsq_widgets.classroom.roster.roster import Roster
from tsq_widgets.progress.record import days
from tsq_widgets.pupils import identity
from tsq_widgets.pupils.door import Enrolled, House
from tsq_widgets.pupils.door_book import DoorBook
from tsq_widgets.storage import logs


class ClassHouse(House):
    _book_name = ".door.log"

    def __init__(self, room: Classroom) -> None:
        self.room = room
        self._book = DoorBook(room.folder / self._book_name, lambda: days.now().timestamp())
        self._stamp = logs.stamp(room.files.log.path)
        self._roster = room.roster
        self._members: tuple[Roster | None, dict[str, Enrolled]] = (None, {})

    def keep_up(self) -> bool:
        """Takes in a change to the class's log, and returns whether there was one. It costs one `stat`."""
        before, self._stamp = self._stamp, logs.stamp(self.room.files.log.path)
        if before != self._stamp:
            self.room.refresh()
            earlier, self._roster = self._roster, self.room.roster
            for pupil in earlier.pupils:
                now = self._roster.find(pupil.id)
                if now and pupil.secret and now.ids != pupil.ids:
                    was_split = not {*pupil.ids} <= {*now.ids}
                    if was_split or now.secret != pupil.secret:
                        self._ask_again(pupil)
        return before != self._stamp

    def _ask_again(self, pupil: Pupil) -> None:
        """Signs out a pupil who was split in two, or merged with one whose pictures are different."""
        self._book.sign_out(pupil.ids)

    @property
    def book(self) -> DoorBook | None:
        """A folder with no list and no pictures only keeps the records of pupils who came by themselves."""
        return self._book if self.has_list or any(each.secret for each in self.room.roster.pupils) else None

    @property
    def has_list(self) -> bool:
        return self.room.roster.has_list

    def members(self) -> Sequence[Enrolled]:
        return [*self._by_id().values()]

    def find(self, pupil_id: str) -> Enrolled | None:
        pupil = self.room.roster.find(pupil_id)
        return self._by_id()[pupil.id] if pupil else None

    def is_erased(self, pupil_id: str) -> bool:
        return self.room.files.log.erasures.until(pupil_id) == math.inf

    def keep_secret(self, member: Enrolled, pictures: Sequence[str]) -> None:
        self.room.choose_secret(member.id, member.name, pictures)
        if self.room.roster.settings.get(_off_the_door(member.id)):
            self.room.choose(_off_the_door(member.id), False)

    def take_off_the_door(self, pupil: Pupil) -> None:
        """Stops showing a name that a pupil typed, until they have chosen new pictures."""
        if not pupil.listed:
            self.room.choose(_off_the_door(pupil.id), True)

    def _by_id(self) -> dict[str, Enrolled]:
        if self._members[0] is not (roster := self.room.roster):
            self._members = (roster, {each.id: self._member(each) for each in roster.by_name})
        return self._members[1]

    def _has_come(self, pupil: Pupil) -> bool:
        return pupil.has_work

    def _member(self, pupil: Pupil) -> Enrolled:
        # A typed name is shown only where there is no list, and a name with no work behind it soon goes.
        is_hidden = self.has_list or self.room.roster.settings.get(_off_the_door(pupil.id))
        return Enrolled(
            pupil.id,
            pupil.name,
            pupil.picture,
            pupil.secret,
            is_shown=pupil.listed or (self._has_come(pupil) and not is_hidden),
            is_guarded=pupil.has_work and not (pupil.secret or pupil.secret_was_cleared),
            nickname=pupil.nickname,
        )


def _off_the_door(pupil_id: str) -> str:
    return f"off-the-door/{identity.mark_of(pupil_id)}"
