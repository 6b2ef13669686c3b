"""Which requests would hold up a class, and so run beside the server's event loop."""

import gc
import os
import sys
from concurrent.futures import ThreadPoolExecutor

import msgspec

from tsq_widgets.activities.boards.times_square import TimesSquareBoard
from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.live.game_table import PlayersBoard
from tsq_widgets.activities.live.teachers_view import LiveActivity
from tsq_widgets.activities.pupil.challenge import ChallengeActivity
from tsq_widgets.activities.pupil.home import PupilsHome
from tsq_widgets.activities.teacher.home import TeachersHome
from tsq_widgets.activities.teacher.lesson_writer import WriterActivity
from tsq_widgets.activities.teacher.teachers_activity import TeachersActivity
from tsq_widgets.progress.plots import game_plots

_USUAL_DICE = 4


class _Kind(msgspec.Struct):
    type: str


class _Message(msgspec.Struct):
    request: _Kind


def kind_of(text: str) -> str:
    try:
        return msgspec.json.decode(text, type=_Message).request.type
    except (msgspec.MsgspecError, RecursionError):
        return ""


def _give_way() -> None:
    """On a core that it shares with the event loop. Only Linux gives each thread a priority of its own."""
    if sys.platform == "linux":
        os.nice(10)


def _settle_in() -> None:
    """Sweeping these libraries for garbage would now and then stop the class for a third of a second."""
    while not game_plots.load_a_little():
        pass
    gc.freeze()


class WorkerThreads:
    def __init__(self) -> None:
        # The loop waits this long for a busy thread after each read and write. Python's own is 5 ms.
        sys.setswitchinterval(0.0005)
        # Matplotlib has global settings, so one thread does all the drawing.
        self._drawing = ThreadPoolExecutor(1, "tsq-drawing", _give_way)
        self._thinking = ThreadPoolExecutor(3, "tsq-thinking", _give_way)
        self._drawing.submit(_settle_in)

    def for_request(self, activity: Activity, kind: str) -> ThreadPoolExecutor | None:
        if isinstance(activity, PlayersBoard):
            activity = activity.table.board
        if kind in ("plot", "prepare") or isinstance(
            activity, TeachersActivity | TeachersHome | WriterActivity
        ):
            return self._drawing
        searches = (
            kind in ("hint", "review", "start", "hand_in")
            or (isinstance(activity, LiveActivity) and kind in ("download", "drop"))
            or (isinstance(activity, PupilsHome) and kind in ("go", "code", "turn"))
            or (isinstance(activity, ChallengeActivity) and not activity.ways)
            or (isinstance(activity, TimesSquareBoard) and len(activity.game.dice) > _USUAL_DICE)
        )
        return self._thinking if searches else None
