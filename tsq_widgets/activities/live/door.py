"""The top of a pupil's page in a live class: joining it, and then whatever the teacher says to everyone."""

from typing import Annotated, Literal

import msgspec

from tsq_widgets.activities.core import feedback
from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.protocol import Request, View, Who
from tsq_widgets.activities.live.class_exercises import Horde, HordeView
from tsq_widgets.activities.live.roster import RosterEntry
from tsq_widgets.activities.live.running_class import RunningClass
from tsq_widgets.activities.live.seat import Seat
from tsq_widgets.activities.live.words import say
from tsq_widgets.activities.words import say as say_anywhere
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import SettingError
from tsq_widgets.storage.settings import checked_name

# The class file names them, so this may only grow.
PICTURES = (
    *("lucky_coin", "spanner", "water_balloon", "parcel", "banana_skin", "pigeon"),
    *("alarm_clock", "robot", "barking_puppy", "toy_cars", "bakery", "helipad"),
)
TRIES = 3  # at a name's two pictures, from all devices together
Step = Literal["name", "new-secret", "secret", "waiting", "in"]


class DoorRequest(Request):
    on_any_view = True


class PickName(DoorRequest, tag="pick"):
    handle: str | None  # None goes back to the names


class GiveName(DoorRequest, tag="name"):
    name: Annotated[str, msgspec.Meta(max_length=20)]


class GivePictures(DoorRequest, tag="pictures"):
    pictures: tuple[str, str]


class AskToJoin(DoorRequest, tag="ask_to_join"):
    pass


class DoorView(View, kw_only=True):
    step: Step
    names: list[tuple[str, str]]  # each handle, with its name
    name: str  # that they have picked
    handle: str | None  # of their seat, by which the page rejoins
    pictures: tuple[str, ...]
    paused: bool
    horde: HordeView | None


class Door(Activity):
    bundle = "door"
    requests = PickName | GiveName | GivePictures | AskToJoin
    title = say_anywhere("pupils-page")

    def __init__(self, live: RunningClass, device: str, handle: str | None = None) -> None:
        """`device` is a secret that the browser keeps, and `handle` is of the seat that the page had."""
        super().__init__()
        self._live, self._device, self._number = live, device, next(live.door_numbers)
        self._step: Step = "name"
        self._entry = RosterEntry("")
        self.seat: Seat | None = None
        self._drawn: DoorView | None = None
        self._connected = True
        entry = live.roster.entries.get(handle or "")
        if entry and entry.pupil_id in live.seats and live.roster.knows_device(entry, device):
            self.handle(None, PickName(handle))

    def screens(self) -> list[Activity]:
        """Takes in what the teacher has done meanwhile."""
        live = self._live
        if self.seat and live.seats.get(self.seat.id) is not self.seat:
            live.sent_out |= {self._device} if self.seat.id in live.sent_out else set()
            self._leave(say("sent-out"))
        if (let_in := live.join_answers.pop(self._number, None)) is not None:
            self._leave(None if let_in else say("turned-away"))
            self._step = "new-secret" if let_in else "name"
        if (view := self._view(None)) != self._drawn:
            self._drawn = view
            self.changed()
        return [self, *(live.screens_of(self.seat) if self.seat else ())]

    def set_connected(self, connected: bool) -> None:
        """Notes whether the page has a socket. Only a page that has one counts as showing its seat."""
        if self.seat:
            self.seat.pages += connected - self._connected
        self._connected = connected
        if not connected:  # The teacher is not asked about a page that has gone.
            self._live.asking_to_join.pop(self._number, None)
        elif self._step == "waiting" and self._number not in self._live.join_answers:
            self._ask_to_join()

    @property
    def covered(self) -> bool:
        """Whether the screens below it are hidden, and take no move."""
        horde = self._horde
        return self._live.paused or bool(horde and horde.hits == horde.size)

    @property
    def _horde(self) -> HordeView | None:
        return exercise.view() if isinstance(exercise := self._live.exercise, Horde) else None

    def _view(self, who: Who) -> DoorView:
        roster, choosing = self._live.roster, self._step == "name" and not self._live.locked
        entries = roster.entries.items() if self._step == "name" else ()
        return DoorView(
            step=self._step,
            names=[
                (handle, each.name)
                for handle, each in entries
                if choosing or each.pupil_id in self._live.seats
            ],
            name=self._entry.name,
            handle=roster.handle_of(RosterEntry("", pupil_id=self.seat.id)) if self.seat else None,
            pictures=PICTURES,
            paused=self._live.paused,
            horde=self._horde,
        )

    def _handle(self, who: Who, request: Request) -> None:
        self.feedback, entries = None, self._live.roster.entries
        match request:
            case PickName(None):
                self._leave()
            case PickName(str(handle)) if self._step == "name" and handle in entries:
                self._go_to(entries[handle])
            case GiveName(name) if self._step == "name":
                self._go_to(entry := self._live.roster.called(checked_name("Your name", name)))
                if not (entry.is_free or self.seat):
                    self.feedback = feedback.news(say("taken", name=entry.name))
            case GivePictures(pictures) if self._step in ("secret", "new-secret"):
                self._try([settings.one_of("Each picture", each, PICTURES) for each in pictures])
            case AskToJoin() if self._step == "secret":
                self._ask_to_join()

    def _go_to(self, entry: RosterEntry) -> None:
        live = self._live
        live.check_room_for(entry)
        self._entry = entry
        if {entry.pupil_id, self._device} & live.sent_out:
            self._ask_to_join()
        elif entry.is_free:
            self._step = "new-secret"
        elif live.roster.knows_device(entry, self._device):
            self._sit()
        elif entry.pupil_id and live.wrong_tries[entry.pupil_id] < TRIES:
            self._step = "secret"
        else:
            self._ask_to_join()

    def _try(self, pictures: list[str]) -> None:
        live, entry = self._live, self._entry
        if self._step == "new-secret":
            if entry.is_free and not (now := live.roster.called(entry.name)).is_free:
                self._leave()  # Someone took it while they were choosing.
                raise SettingError(say("taken", name=now.name))
            self._sit(pictures)
        elif live.wrong_tries[entry.pupil_id] >= TRIES or entry.pupil_id in live.sent_out:
            self._ask_to_join()
        elif entry.secret == tuple(pictures):
            self._sit()
        else:
            live.wrong_tries[entry.pupil_id] += 1
            if live.wrong_tries[entry.pupil_id] < TRIES:
                raise SettingError(say("wrong-pictures"))
            self._ask_to_join()

    def _ask_to_join(self) -> None:
        self._step, self._live.asking_to_join[self._number] = "waiting", self._entry

    def _sit(self, pictures: list[str] | None = None) -> None:
        self.seat = self._live.seat(self._entry, self._device, pictures or ())
        self.seat.pages += self._connected
        self._step = "in"

    def _leave(self, why: str | None = None) -> None:
        if self.seat:
            self.seat.pages -= self._connected
        self._live.asking_to_join.pop(self._number, None)
        self._live.join_answers.pop(self._number, None)
        self.seat, self._step, self.feedback = None, "name", feedback.refusal(why) if why else None

    def close(self) -> None:
        self._leave()
        super().close()
