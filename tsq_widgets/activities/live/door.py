"""The top of a pupil's page in a live class: the door, and then whatever the teacher says to everyone."""

import secrets

import msgspec

from tsq_widgets.activities.core import door_protocol, environment
from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.door_protocol import DoorRequest, DoorView
from tsq_widgets.activities.core.protocol import Query, Request, View, Who
from tsq_widgets.activities.live.class_exercises import Horde, HordeView
from tsq_widgets.activities.live.running_class import RunningClass
from tsq_widgets.activities.live.seat import Seat
from tsq_widgets.classroom import sealed_work
from tsq_widgets.classroom.sealed_work import SealedPiece
from tsq_widgets.language.sentences import say
from tsq_widgets.pupils.door import Door

_LINES_IN_A_PIECE = 8


class TakenBack(msgspec.Struct):
    had_it_all: bool  # So a second place has kept this work.
    erased: list[str]  # These are ids, whose pieces the browser is to drop.


class GiveBack(Query, tag="give_back"):
    """Brings the work that this browser kept in an earlier run of the server."""

    answer = TakenBack
    pieces: list[SealedPiece]


class Keeping(msgspec.Struct):
    """What the browser needs in order to keep its pupils' work for the class."""

    run: str  # This is new each time that the class is opened, or its server starts.
    keys: list[str]  # These are the names of the keys whose pieces the class takes back.
    # These are the last two pieces by name, so that a view that is never drawn loses nothing.
    pieces: dict[str, SealedPiece]


class LiveDoorView(View, kw_only=True):
    door: DoorView | None  # until they are in
    paused: bool
    horde: HordeView | None
    keeping: Keeping | None


class LiveDoor(Activity):
    bundle = "door"
    requests = DoorRequest | GiveBack
    title = say("Times Square")

    def __init__(self, live: RunningClass, device: str, *, leaving: bool = False) -> None:
        """`device` is a secret that the browser keeps. With `leaving`, its pupil has pressed Log out."""
        super().__init__()
        self._live, self.door = live, Door(live, device)
        self.seat: Seat | None = None
        self._connected = True
        self._drawn: LiveDoorView | None = None
        self._pieces: dict[str, SealedPiece] = {}
        self._name, self._first_line, self._sealed_to = "", 0, 0
        if leaving:
            self.door.leave()
        self._keep_up()

    def screens(self) -> list[Activity]:
        """Takes in what the teacher, and this device's other tabs, have done meanwhile."""
        self._keep_up()
        shown = self._live.screens_of(self.seat) if self.seat else []
        if (view := self._view(None)) != self._drawn:
            self._drawn = view
            self.changed()
        return [self, *shown]

    def set_connected(self, connected: bool) -> None:
        """Notes whether the page has a socket. Only a page that has one shows its seat, or asks to join."""
        if self.seat:
            self.seat.pages += connected - self._connected
        self._connected = connected
        self._live.note_waiting(self.door, is_waiting=connected and self.door.step == "waiting")

    def note_work(self) -> None:
        self._live.book.keep_sitting(self.door.device)

    def _keep_up(self) -> None:
        pupil = None if self._live.ended else self.door.pupil
        seat = self._live.seat_for(pupil.id) if pupil else None
        if seat is not self.seat:
            self.door.go_back(self.door.why_they_left(self.seat.id) if self.seat and not seat else None)
            self._move_to(seat)
        self.door.keep_up()
        self.set_connected(self._connected)

    def _move_to(self, seat: Seat | None) -> None:
        for each, change in ((self.seat, -1), (seat, 1)):
            if each:
                each.pages += change * self._connected
        self.seat, self.feedback, self._name, self._pieces = seat, None, secrets.token_hex(6), {}
        self._first_line = self._sealed_to = len(seat.record.lines) if seat else 0

    @property
    def covered(self) -> bool:
        """Whether the screens below it are hidden, and take no move."""
        horde = self._horde
        return self._live.paused or bool(horde and horde.hits == horde.size)

    @property
    def _horde(self) -> HordeView | None:
        return exercise.view(projected=True) if isinstance(exercise := self._live.exercise, Horde) else None

    def _view(self, who: Who) -> LiveDoorView:
        live, door = self._live, None if self.seat else door_protocol.view_of(self.door)
        if door:
            door.number = live.waiting.get(self.door, 0)
        keeping = Keeping(live.run, [*sealed_work.keys_of(live.room)], self._latest_pieces())
        return LiveDoorView(
            door=door,
            paused=live.paused,
            horde=self._horde,
            keeping=keeping if environment.browser_may_keep() else None,
        )

    def _latest_pieces(self) -> dict[str, SealedPiece]:
        lines = self.seat.record.lines if self.seat else []
        if len(lines) > self._sealed_to:
            self._sealed_to = len(lines)
            self._pieces = {
                f"{self._name}-{at}": sealed_work.seal(self._live.room, lines[at : at + _LINES_IN_A_PIECE])
                for at in range(self._first_line, len(lines), _LINES_IN_A_PIECE)[-2:]
            }
        return self._pieces

    def _handle(self, who: Who, request: Request) -> TakenBack | None:
        if isinstance(request, GiveBack):
            gained = self._live.take_back(request.pieces)
            erased = filter(self._live.is_erased, {each.pupil_id for each in request.pieces})
            return TakenBack(not (gained or self._live.room.problem), [*erased])
        self.feedback = None
        if not self.seat:
            door_protocol.knock(self.door, request, from_a_browser=False)
            self._keep_up()
        return None

    def close(self) -> None:
        self.set_connected(False)
        self._move_to(None)
        super().close()
