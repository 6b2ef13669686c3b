"""What a teacher may ask of a live class, and what their page shows of it."""

from typing import Annotated

import msgspec

from tsq_widgets.activities.core.protocol import Request, View
from tsq_widgets.activities.live.together import HordeView, VoteView, WaysView
from tsq_widgets.activities.live.watching import Latest, Stuck


class Order(Request):
    on_any_view = True


class OpenClass(Order, tag="open"):
    server: str  # its address, as the teacher's browser has it


class EndClass(Order, tag="end"):
    pass


class SetClass(Order, tag="set"):
    """Each that is None stays as it is."""

    paused: bool | None = None
    locked: bool | None = None
    projected: bool | None = None  # on this page, which then has no names


class SendEveryone(Order, tag="send"):
    tile: str | None  # None sends them home


class SendOut(Order, tag="send_out"):
    seat: str


class AnswerKnock(Order, tag="knock"):
    door: int
    let_in: bool


class BeginWays(Order, tag="ways"):
    dice: tuple[int, ...] | None = None
    target: int | None = None


class BeginVote(Order, tag="vote"):
    question: str


class BeginHorde(Order, tag="horde"):
    each: Annotated[int, msgspec.Meta(ge=1, le=20)]  # Zombies, for each pupil who is here


class ShowAnswer(Order, tag="answer"):
    pass


class EndTogether(Order, tag="apart"):
    pass


class LayTable(Order, tag="table"):
    scenario: str
    seats: tuple[str, ...]


class EndTable(Order, tag="end_table"):
    seat: str  # any that is at it


Orders = (OpenClass | EndClass | SetClass | SendEveryone | SendOut | AnswerKnock) | (
    BeginWays | BeginVote | BeginHorde | ShowAnswer | EndTogether | LayTable | EndTable
)


class SeatRow(msgspec.Struct):
    id: str
    name: str
    picture: int
    here: bool
    doing: str
    at_table: bool
    hits: int
    answers: int
    latest: Latest | None
    stuck: Stuck | None


class OpenView(msgspec.Struct):
    link: str
    qr: str | None
    paused: bool
    locked: bool
    seats: list[SeatRow]
    knocking: list[tuple[int, str]]  # each door, with the name that is asked for
    together: WaysView | VoteView | HordeView | None
    problem: str | None


class LiveView(View, kw_only=True):
    open: OpenView | None
    projected: bool
    has_new_work: bool  # that is not yet downloaded
    on_binder: bool
    tiles: list[tuple[str, str]]  # that everyone can be sent to
    games: list[tuple[str, str]]
    votes: list[tuple[str, str]]  # each question, with where it is from
