"""What a teacher may ask of a live class, and what their page shows of it."""

from typing import Annotated

import msgspec

from tsq_widgets.activities.core.protocol import Request, View
from tsq_widgets.activities.live.class_exercises import HordeView, VoteView, WaysView
from tsq_widgets.activities.live.doorstep import Doorstep
from tsq_widgets.activities.live.monitoring import LatestAnswer, Stuck


class LiveClassRequest(Request):
    on_any_view = True


class OpenClass(LiveClassRequest, tag="open"):
    server: str  # its address, as the teacher's browser has it


class EndClass(LiveClassRequest, tag="end"):
    pass


class SetClass(LiveClassRequest, tag="set"):
    """Each that is None stays as it is."""

    paused: bool | None = None
    locked: bool | None = None
    projected: bool | None = None  # on this page, which then has no names


class SendEveryone(LiveClassRequest, tag="send"):
    tile: str | None  # None sends them home


class SendOut(LiveClassRequest, tag="send_out"):
    seat: str


class AnswerJoinRequest(LiveClassRequest, tag="answer_join"):
    number: int | None  # None answers everyone who is waiting.
    let_in: bool


class ChangeLink(LiveClassRequest, tag="change_link"):
    pass


class RemoveImpostor(LiveClassRequest, tag="impostor"):
    seat: str


class EraseStrangers(LiveClassRequest, tag="erase_strangers"):
    ids: tuple[str, ...]


class SayWho(LiveClassRequest, tag="say_who"):
    """Answers one of the questions in `Doorstep.unsure`."""

    pupil_id: str
    to: str


class BeginWays(LiveClassRequest, tag="ways"):
    dice: tuple[int, ...] | None = None
    target: int | None = None


class BeginVote(LiveClassRequest, tag="vote"):
    question: str


class BeginHorde(LiveClassRequest, tag="horde"):
    each: Annotated[int, msgspec.Meta(ge=1, le=20)]  # Zombies, for each pupil who is here


class ShowAnswer(LiveClassRequest, tag="answer"):
    pass


class EndExercise(LiveClassRequest, tag="end_exercise"):
    pass


class BeginTable(LiveClassRequest, tag="table"):
    scenario: str
    seats: tuple[str, ...]


class EndTable(LiveClassRequest, tag="end_table"):
    seat: str  # any that is at it


_AboutTheDoor = AnswerJoinRequest | ChangeLink | SendOut | RemoveImpostor | EraseStrangers | SayWho
LiveClassRequests = (OpenClass | EndClass | SetClass | SendEveryone | _AboutTheDoor) | (
    BeginWays | BeginVote | BeginHorde | ShowAnswer | EndExercise | BeginTable | EndTable
)


class SeatRow(msgspec.Struct):
    id: str
    name: str
    picture: int
    here: bool
    doing: str
    at_table: bool
    hits: int
    answers: int  # Skips count too, as they do in the report.
    latest: LatestAnswer | None
    stuck: Stuck | None
    listed: bool
    is_new: bool  # All that is under this name was done in this lesson, and on one device.


class RunningClassView(msgspec.Struct):
    link: str
    qr: str | None
    paused: bool
    locked: bool
    seats: list[SeatRow]
    doorstep: Doorstep
    exercise: WaysView | VoteView | HordeView | None
    problem: str | None
    name: str
    chosen_instead: str | None  # This names the class that the page has chosen, if that is another.
    needs_address: bool


class LiveView(View, kw_only=True):
    open: RunningClassView | None
    projected: bool
    on_binder: bool
    tiles: list[tuple[str, str]]  # that everyone can be sent to
    games: list[tuple[str, str]]
    votes: list[tuple[str, str]]  # each question, with where it is from
