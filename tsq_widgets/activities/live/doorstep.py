"""What the teacher of a live class is shown of its door: who is waiting, guessing, or not on the list."""

import dataclasses
from collections import Counter

import msgspec

from tsq_widgets.activities.live.running_class import RunningClass
from tsq_widgets.classroom.roster.unsure import UnsureMatch, unsure_matches


class JoinRequest(msgspec.Struct):
    number: int  # The pupil's screen shows it too.
    name: str
    picture: int
    is_new: bool  # They typed a name that is not in the class.
    is_connected: bool  # That pupil is in the class already, on another device.
    wrong_tries: int  # These are from this device, at any name.


class WrongTries(msgspec.Struct):
    name: str  # whose pictures were tried
    tries: int
    user: str | None  # This pupil is signed in now at the device that made the most of them.


class Stranger(msgspec.Struct):
    id: str
    name: str
    has_work: bool


class Doorstep(msgspec.Struct):
    requests: list[JoinRequest]
    wrong_tries: list[WrongTries]
    strangers: list[Stranger]
    unsure: list[UnsureMatch]


def doorstep_of(live: RunningClass) -> Doorstep:
    strangers = [Stranger(each.id, each.label, each.has_work) for each in live.strangers()]
    return Doorstep(_requests(live), _wrong_tries(live), strangers, _unsure(live))


def _requests(live: RunningClass) -> list[JoinRequest]:
    found = {}
    for door, number in live.waiting.items():
        if (member := door.member) and door.step == "waiting":
            pupil, seat = live.room.roster.find(member.id), live.seat_of(member.id)
            found[number] = JoinRequest(
                number,
                pupil.label if pupil else member.name,
                member.picture,
                is_new=not pupil,
                is_connected=bool(seat and seat.pages),
                wrong_tries=len(live.book.notes("wrong", door.device)),
            )
    return [*found.values()]


def _wrong_tries(live: RunningClass) -> list[WrongTries]:
    roster, devices = live.room.roster, dict[str, Counter[str]]()
    for note in live.book.notes("wrong"):
        devices.setdefault(note.pupil, Counter())[note.device] += 1
    found = []
    for id_, tries in devices.items():
        user = roster.find(live.book.pupil_at_noted(tries.most_common(1)[0][0]) or "")
        if pupil := roster.find(id_):
            found.append(WrongTries(pupil.label, tries.total(), user.label if user else None))
    return found


def _unsure(live: RunningClass) -> list[UnsureMatch]:
    """A pupil who came before the class's file did has a namesake in it. The teacher is asked at once."""
    pupils = [
        dataclasses.replace(each, has_work=True) if each.id in live.seats else each
        for each in live.room.roster.pupils
        if each.listed or not each.told_apart or each.has_work
    ]
    return [each for each in unsure_matches(pupils) if live.seat_of(each.pupil_id)]
