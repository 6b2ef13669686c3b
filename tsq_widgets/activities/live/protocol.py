"""What a teacher may ask of a live class, and what their page shows of it."""

from typing import Annotated

import msgspec

from tsq_widgets.activities.core.protocol import Request, View
from tsq_widgets.activities.live.class_exercises import ExerciseView, Stage
from tsq_widgets.activities.live.doorstep import Doorstep
from tsq_widgets.activities.live.monitoring import LatestAnswer, Stuck


class LiveClassRequest(Request):
    on_any_view = True


class OpenClass(LiveClassRequest, tag="open"):
    server: str  # its address, as the teacher's browser has it


class GiveAddress(OpenClass, tag="address"):
    """Begins no lesson."""


class EndClass(LiveClassRequest, tag="end"):
    pass


class CloseClass(LiveClassRequest, tag="close"):
    """Stops taking homework too."""


class StayOpen(LiveClassRequest, tag="stay_open"):
    stays: bool


class SetClass(LiveClassRequest, tag="set"):
    """Each that is None stays as it is."""

    paused: bool | None = None
    locked: bool | None = None
    shows_link: bool | None = None
    shows_names: bool | None = None  # on the projector


class SendPupils(LiveClassRequest, tag="send"):
    tile: str | None  # None sends them home
    seats: tuple[str, ...] | None = None  # None sends everyone.


class Watch(LiveClassRequest, tag="watch"):
    """Shows a pupil's screen on this page. Help is for that pupil."""

    seat: str | None


class SendHint(LiveClassRequest, tag="send_hint"):
    effort = "slow"


class SendEasierQuestion(LiveClassRequest, tag="send_easier"):
    effort = "slow"


class ShareMiss(LiveClassRequest, tag="share_miss"):
    """Asks the class the sum that the watched pupil last got wrong."""

    miss: str  # This is as the page showed it, since the pupil may have answered again.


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
    pass


class PickWay(LiveClassRequest, tag="pick_way"):
    at: int
    picked: bool


class AskTheClass(LiveClassRequest, tag="ask"):
    effort = "slow"
    line: Annotated[str, msgspec.Meta(max_length=300)]


class BeginVote(LiveClassRequest, tag="vote"):
    question: str  # This is its id in `LiveView.votes`.


class BeginHorde(LiveClassRequest, tag="horde"):
    each: Annotated[int, msgspec.Meta(ge=1, le=20)]  # Zombies, for each pupil who is here


class ShowStage(LiveClassRequest, tag="show"):
    stage: Stage


class EndExercise(LiveClassRequest, tag="end_exercise"):
    pass


class BeginTable(LiveClassRequest, tag="table"):
    scenario: str
    seats: tuple[str, ...]


class EndTable(LiveClassRequest, tag="end_table"):
    seat: str  # any that is at it


_AboutTheDoor = AnswerJoinRequest | ChangeLink | SendOut | RemoveImpostor | EraseStrangers | SayWho
_AboutOnePupil = Watch | SendHint | SendEasierQuestion | ShareMiss
ExerciseRequests = BeginWays | PickWay | ShowStage | EndExercise
_OpeningAndClosing = OpenClass | GiveAddress | EndClass | CloseClass | StayOpen
LiveClassRequests = (_OpeningAndClosing | SetClass | SendPupils | _AboutTheDoor | _AboutOnePupil) | (
    ExerciseRequests | AskTheClass | BeginVote | BeginHorde | BeginTable | EndTable
)


class SeatRow(msgspec.Struct):
    id: str
    name: str
    picture: int
    here: bool
    doing: str
    groups: tuple[str, ...]
    at_table: bool
    has_a_robot: bool  # A robot is holding their seat at the table.
    in_a_game: bool  # They have a game that would end if they were sent somewhere else.
    hits: int
    answers: int  # Skips count too, as they do in the report.
    latest: LatestAnswer | None
    stuck: Stuck | None
    listed: bool


class WatchedPupil(msgspec.Struct):
    seat: str
    miss: str | None  # Their latest answer got this wrong, and it can be put to the class.
    is_new: bool  # All that is under this name was done in this lesson, and on one device.


class Invitation(msgspec.Struct):
    link: str
    qr: str | None
    joining_page: str
    code: str | None  # It is typed at that page, and ends with the lesson.


class BetweenLessons(msgspec.Struct):
    name: str
    invitation: Invitation
    working: int  # This many pupils are connected.
    is_another: bool  # The page has chosen some other class.


class RunningClassView(msgspec.Struct):
    invitation: Invitation
    stays_open: bool
    paused: bool
    locked: bool
    shows_link: bool
    shows_names: bool
    seats: list[SeatRow]
    watched: WatchedPupil | None
    tasks: list[tuple[str, str]]  # These are the class's tasks that pupils can be sent to.
    doorstep: Doorstep
    exercise: ExerciseView | None
    problem: str | None
    name: str
    chosen_instead: str | None  # This names the class that the page has chosen, if that is another.


class LiveView(View, kw_only=True):
    open: RunningClassView | None
    between: BetweenLessons | None
    needs_address: bool
    projector: str  # This is its route, after the server's base URL.
    on_binder: bool
    tiles: list[tuple[str, str]]  # that everyone can be sent to
    games: list[tuple[str, str]]
    votes: list[tuple[str, str]]  # These are the id and the label of each question.
