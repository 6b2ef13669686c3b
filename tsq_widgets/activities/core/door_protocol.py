"""What a browser may ask of the door, and what the door shows. Its rules are in pupils/door.py."""

import functools
from typing import Annotated

import msgspec

from tsq_widgets.activities.core.protocol import Query, Request, Upload
from tsq_widgets.art import figures
from tsq_widgets.language.sentences import say_as
from tsq_widgets.pupils import identity
from tsq_widgets.pupils.door import PICTURES, Door, Enrolled, Step

Device = Annotated[str, msgspec.Meta(pattern="^[0-9a-f]{32}$")]
# A browser's copy from version 0.1 has a name, and an empty id.
IdOrEmpty = Annotated[str, msgspec.Meta(pattern="^[0-9a-z]{0,24}$")]
_PICTURE_NAMES = {
    "lucky_coin": say_as("password picture", "Coin"),
    "spanner": say_as("password picture", "Spanner"),
    "water_balloon": say_as("password picture", "Balloon"),
    "parcel": say_as("password picture", "Parcel"),
    "banana_skin": say_as("password picture", "Banana"),
    "pigeon": say_as("password picture", "Bird"),
    "alarm_clock": say_as("password picture", "Clock"),
    "robot": say_as("password picture", "Robot"),
    "barking_puppy": say_as("password picture", "Puppy"),
    "toy_cars": say_as("password picture", "Car"),
    "bakery": say_as("password picture", "Cake"),
    "helipad": say_as("password picture", "Helicopter"),
}


class KnownPupil(msgspec.Struct):
    pupil_id: IdOrEmpty
    pupil: str
    picture: int  # a Zombie's Strength


class SignIn(Upload, tag="name"):
    """Gives a name that was typed or, with its id, picked. The browser's copy of the record may come too."""

    on_any_view = True
    pupil: Annotated[str, msgspec.Meta(max_length=200)]
    pupil_id: IdOrEmpty | None = None
    known: tuple[KnownPupil, ...] = ()  # These are the pupils whom the browser has kept.
    namesake: bool = False  # They are not the pupil who has this name already.


class GivePictures(Request, tag="pictures"):
    on_any_view = True
    pictures: tuple[str, str]


class AskToJoin(Request, tag="ask_to_join"):
    on_any_view = True


class BackToNames(Request, tag="back_to_names"):
    on_any_view = True


DoorRequest = SignIn | GivePictures | AskToJoin | BackToNames


class Followed(msgspec.Struct):
    pupil_id: str | None  # of whoever is signed in now
    count: int  # of their record's lines
    erased: list[str]  # These are the ids that the browser is to forget.


class FollowTabs(Query, tag="follow_tabs"):
    """Asks a kernel to catch up with the browser's other tabs, and with the class."""

    answer = Followed
    device: Device
    turn: str = ""  # This changes each time that someone signs in or hands over, in any tab.
    who: KnownPupil | None = None  # signed in at that turn, unless they are in a class
    kept: tuple[str, ...] = ()  # These are the ids of the pupils whom the browser has kept.


class SecretPicture(msgspec.Struct):
    id: str
    name: str
    shapes: list[list[str | float]]  # They come with the view, so that no widget's script has to hold them.


class DoorView(msgspec.Struct):
    step: Step
    names: list[KnownPupil]
    picked: KnownPupil | None
    notice: str | None
    pictures: list[SecretPicture]
    asks_pictures: bool
    has_list: bool
    has_teacher: bool
    is_between_lessons: bool
    number: int = 0  # The teacher's page shows it too, to tell one waiting pupil from another.


def view_of(door: Door) -> DoorView:
    house = door.house
    return DoorView(
        door.step,
        [*map(_known, door.names)],
        _known(door.member) if door.member else None,
        door.notice,
        _pictures() if door.step in ("secret", "new-secret") else [],
        house.book is not None,
        house.has_list,
        house.has_teacher,
        house.is_between_lessons,
    )


def id_in(pupil: KnownPupil | SignIn) -> str:
    return pupil.pupil_id or identity.id_by_name(pupil.pupil)


def knock(door: Door, request: Request, *, from_a_browser: bool) -> Enrolled | None:
    """Passes a request to the door, and returns the pupil whom it let in.

    `from_a_browser` says whether a pupil whom only the browser knows may come in under their own id.
    """
    match request:
        case SignIn(pupil=name, pupil_id=None):
            known = [
                Enrolled(id_in(each), each.pupil, each.picture) for each in request.known if from_a_browser
            ]
            return door.give_name(name, known, another=request.namesake)
        case SignIn(pupil=name):
            return door.pick(id_in(request), name if from_a_browser else None)
        case GivePictures(pictures):
            return door.give_pictures(pictures)
        case AskToJoin():
            door.ask_the_teacher()
        case BackToNames():
            door.go_back()
    return None


@functools.cache
def _pictures() -> list[SecretPicture]:
    art = figures.load("town") | figures.load("cards")
    return [SecretPicture(each, _PICTURE_NAMES[each], art[each]) for each in PICTURES]


def _known(member: Enrolled) -> KnownPupil:
    return KnownPupil(member.id, member.name, member.picture)
