"""What a browser may ask of any board."""

from tsq_widgets.games.core.saves import Json
from tsq_widgets.widgets.backups import CatchUp
from tsq_widgets.widgets.base import Question, Request


class Play(Request, tag="play"):
    move: Json


class Open(Request, tag="open"):
    name: str
    options: dict[str, bool] | None = None  # with the browser's backup: what its start screen chose


class Press(Request, tag="press"):
    button: str


class ReadClock(Question, tag="clock"):
    pass


class Download(Question, tag="download"):
    pass


class Start(Request, tag="start"):
    choices: Json
    options: dict[str, bool]


class Replay(Question, tag="replay"):
    step: int


class Plot(Question, tag="plot"):
    dark: bool


ANY = Play | Open | Press | ReadClock | Download | CatchUp | Start | Replay | Plot
