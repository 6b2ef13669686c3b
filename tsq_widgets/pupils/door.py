"""The one door, for a live class, a shared folder and a notebook. It settles who is at a device.

A pupil on their own gives a nickname. In a class they also need their two pictures, or the teacher's word.
"""

import abc
import itertools
from collections.abc import Sequence
from typing import Literal, NamedTuple

from tsq_widgets.language.sentences import say
from tsq_widgets.pupils import identity
from tsq_widgets.pupils.door_book import DAY_SECONDS, LESSON_SECONDS, DoorBook
from tsq_widgets.pupils.identity import same_name
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import SettingError

# A class's log names them, so this may only grow.
PICTURES = (
    *("lucky_coin", "spanner", "water_balloon", "parcel", "banana_skin", "pigeon"),
    *("alarm_clock", "robot", "barking_puppy", "toy_cars", "bakery", "helipad"),
)
# Wrong tries in a lesson count against the device that made them, so that they lock out nobody else.
TRIES_AT_A_NAME, TRIES_AT_A_DEVICE = 3, 5
# A new private window is a new device, so a name that has had many wrong tries gives each device only one.
# Past the last figure, someone has used seven browsers on it, and it needs the teacher's word.
TRIES_BEFORE_ONE_EACH, TRIES_IN_ALL = 6, 11
NEW_PUPILS_AT_A_DEVICE = 3
_TAKING_TURNS_SECONDS = 300  # With no teacher to ask, a device takes that many more after this long.

Step = Literal["name", "which", "new-secret", "secret", "waiting"]


class Enrolled(NamedTuple):
    """A pupil, as the door knows them."""

    id: str
    name: str
    picture: int
    secret: tuple[str, ...] = ()
    is_shown: bool = False  # on the door's list of names
    is_guarded: bool = False  # They have work and no pictures, so only the teacher can say who they are.
    nickname: str | None = None  # that their work has, if that is not their name


class House(abc.ABC):
    """What a door leads into."""

    has_teacher = False  # whether a teacher can be asked to let someone in
    is_between_lessons = False  # Its door then lists no names, and lets in only those who have pictures.

    @property
    def book(self) -> DoorBook | None:
        """A class has one. With none, a name is all that is asked for."""
        return None

    @property
    def has_list(self) -> bool:
        return False

    @abc.abstractmethod
    def members(self) -> Sequence[Enrolled]:
        """Returns everyone, in the order of their names."""

    def find(self, pupil_id: str) -> Enrolled | None:
        return next((each for each in self.members() if each.id == pupil_id), None)

    def called(self, name: str) -> list[Enrolled]:
        """Returns those who have just this name. One that is only like it is someone else's."""
        return [
            each
            for each in self.members()
            if same_name(name) in map(same_name, (each.name, each.nickname or ""))
        ]

    def is_erased(self, pupil_id: str) -> bool:
        return False

    def check_room_for(self, member: Enrolled) -> None:  # noqa: B027
        """Raises SettingError if this pupil cannot come in just now."""

    def keep_secret(self, member: Enrolled, pictures: Sequence[str]) -> None:  # noqa: B027
        """Keeps a pupil's new pictures. That makes a newcomer a member."""


class Door:
    """One page's way in. A method that returns a member has let that pupil in."""

    def __init__(self, house: House, device: str) -> None:
        """`device` is a secret that the browser keeps."""
        self.house, self.device = house, device
        self.go_back()

    def go_back(self, notice: str | None = None) -> None:
        self.step: Step = "name"
        self.member: Enrolled | None = None  # whom they say that they are
        self.namesakes: list[Enrolled] = []  # of the name that they typed
        self.notice = notice
        self._has_teachers_word = False

    @property
    def pupil(self) -> Enrolled | None:
        """The pupil of a class who is signed in at this device, in any of its tabs."""
        book = self.house.book
        member = self.house.find(id_) if book and (id_ := book.pupil_at(self.device)) else None
        return member if member and member.secret else None

    @property
    def names(self) -> list[Enrolled]:
        """The pupils to choose from, at this step."""
        if self.step == "name" and self.house.book and not self.house.is_between_lessons:
            return [each for each in self.house.members() if each.is_shown]
        return self.namesakes if self.step == "which" else []

    def leave(self) -> None:
        if (book := self.house.book) and book.pupil_at(self.device):
            book.write("left", self.device)
        self.go_back()

    def why_they_left(self, pupil_id: str) -> str | None:
        """Returns what to tell a pupil who was signed in here, and is not now."""
        if self.house.is_erased(pupil_id):
            return say("Your teacher has taken that name out of the class.")
        barred = book.notes("barred") if (book := self.house.book) else []
        return (
            say("Your teacher has taken you out of the class for now.")
            if any(each.pupil == pupil_id for each in barred)
            else None
        )

    def keep_up(self) -> None:
        """Takes in what the teacher has done meanwhile to the name that was picked."""
        if (before := self.member) and self.step in ("secret", "waiting"):
            self.member = now = self.house.find(before.id) or before
            if self.house.is_erased(before.id):
                self.go_back(say("Your teacher has changed the names. Find yours again."))
            elif self.house.is_between_lessons and not now.secret:
                self.go_back(say("I can't let that name in. Type it as it is in class, or ask your teacher."))
            elif before.secret and not now.secret and not self._needs_the_teacher(now):
                self.step, self.notice = "new-secret", None

    def give_name(
        self, name: str, known: Sequence[Enrolled] = (), *, another: bool = False
    ) -> Enrolled | None:
        """`known` are those whom the browser has kept. With `another`, they are none of their namesakes."""
        self.go_back()
        name = settings.checked_name(say("Your name"), name)
        namesakes = self.house.called(name) + [
            each
            for each in known
            if same_name(each.name) == same_name(name)
            and not (self.house.find(each.id) or self.house.is_erased(each.id))
        ]
        if self.house.is_between_lessons:
            # A nickname is not taken, since the door would answer it with the pupil's real name.
            namesakes = [
                each for each in namesakes if each.secret and same_name(each.name) == same_name(name)
            ]
            if len(namesakes) == 1 and not another:
                return self._approach(namesakes[0])
        # Someone who could have picked a name, and has not, is never matched to one later.
        ids = (identity.new_id(namesake=another or self.house.has_list) for _ in itertools.count())
        taken = {each.picture for each in namesakes[:100]}
        id_ = next(each for each in ids if identity.picture(each) not in taken)
        member = Enrolled(id_, name, identity.picture(id_))
        if namesakes and not another:
            self.step, self.member, self.namesakes = "which", member, namesakes
            return None
        return self._approach(member)

    def pick(self, pupil_id: str, name: str | None = None) -> Enrolled | None:
        """A `name` is given where a browser may bring a pupil whom the house does not know."""
        is_offered = not self.house.is_between_lessons or any(each.id == pupil_id for each in self.names)
        self.go_back()
        member = self.house.find(pupil_id) if is_offered else None
        if self.house.is_erased(pupil_id) or not (member or name):
            raise SettingError(
                say("Your teacher has taken that name out of the class.")
                if name
                else say("Your teacher has changed the names. Find yours again.")
            )
        name = member.name if member else settings.checked_name(say("Your name"), name)
        brought = Enrolled(pupil_id, name, identity.picture(pupil_id))
        return self._approach(member if member and self.house.book else brought)

    def give_pictures(self, given: Sequence[str]) -> Enrolled | None:
        pictures = tuple(settings.one_of("Each picture", each, PICTURES) for each in given)
        if not (self.member and (book := self.house.book) and self.step in ("secret", "new-secret")):
            return None
        member = self.member = self.house.find(self.member.id) or self.member
        self.notice = None
        if self.house.is_erased(member.id):
            self.go_back(say("Your teacher has changed the names. Find yours again."))
        elif self.house.is_between_lessons and not member.secret:
            self.go_back(say("I can't let that name in. Type it as it is in class, or ask your teacher."))
        elif not self._has_teachers_word and self._needs_the_teacher(member):
            self._approach(member)
        elif self.step == "new-secret":
            return self._choose(book, member, pictures)
        elif member.secret == pictures:
            return self._sit(book, member)
        else:
            book.write("wrong", self.device, member.id)
            self._approach(member)
            self.notice = (
                # Translators: A pupil's password is two pictures, which are tapped in order.
                say("Those are not the pictures. Which one comes first?") if self.step == "secret" else None
            )
        return None

    def ask_the_teacher(self) -> None:
        if self.step == "secret":
            self.step, self.notice = "waiting", None

    def hear_the_teacher(self, *, let_in: bool) -> None:
        if self.step == "waiting" and let_in:
            self.step, self._has_teachers_word = "new-secret", True
        elif self.step == "waiting":
            self.go_back(say("Your teacher said no. Is that your name?"))

    def _approach(self, member: Enrolled) -> Enrolled | None:
        if not self.house.book:
            return member
        if self.house.is_between_lessons and not member.secret:
            self.go_back()
            raise SettingError(
                say("I can't let that name in. Type it as it is in class, or ask your teacher.")
            )
        self.house.check_room_for(member)
        needs_the_teacher = self._needs_the_teacher(member)
        if needs_the_teacher and not (member.secret or self.house.has_teacher):
            self.go_back()
            raise SettingError(
                say("That is a lot of new names for one device. Wait five minutes, or use another device.")
            )
        self.member = member
        self.step = "waiting" if needs_the_teacher else "secret" if member.secret else "new-secret"
        return None

    def _needs_the_teacher(self, member: Enrolled) -> bool:
        book, has_teacher = self.house.book, self.house.has_teacher
        assert book
        if book.notes("barred", self.device) or any(
            each.pupil == member.id and not each.device for each in book.notes("barred")
        ):
            return True
        if not member.secret:
            made = book.notes("chose", self.device, LESSON_SECONDS if has_teacher else _TAKING_TURNS_SECONDS)
            return len(made) >= NEW_PUPILS_AT_A_DEVICE or (member.is_guarded and has_teacher)
        from_here = book.notes("wrong", self.device)
        # Between lessons nobody is watching, so a guesser does not get a fresh start every lesson's length.
        seconds = DAY_SECONDS if self.house.is_between_lessons else LESSON_SECONDS
        in_all = sum(each.pupil == member.id for each in book.notes("wrong", seconds=seconds))
        allowed = 0 if in_all >= TRIES_IN_ALL else 1 if in_all >= TRIES_BEFORE_ONE_EACH else TRIES_AT_A_NAME
        return (
            sum(each.pupil == member.id for each in from_here) >= allowed
            or len(from_here) >= TRIES_AT_A_DEVICE
        )

    def _choose(self, book: DoorBook, member: Enrolled, pictures: Sequence[str]) -> Enrolled | None:
        if member.secret and not self._has_teachers_word:
            self.go_back(say("Someone has just chosen pictures for {name}.", name=member.name))
            return None
        self.house.check_room_for(member)
        self.house.keep_secret(member, pictures)
        book.write("chose", self.device, member.id)
        return self._sit(book, member)

    def _sit(self, book: DoorBook, member: Enrolled) -> Enrolled:
        self.house.check_room_for(member)
        book.write("sat", self.device, member.id)
        self.go_back()
        return member
