"""What an open class keeps in its folder, so that a server that is killed comes back as it was.

The pupils' answers do not depend on these files, so one that cannot be written or read is passed over.
"""

import contextlib
import shutil
from pathlib import Path
from typing import TypeVar

import msgspec

from tsq_widgets.activities.boards.board import Board
from tsq_widgets.activities.boards.protocol import OpenGame
from tsq_widgets.classroom.class_folder import UNFINISHED
from tsq_widgets.classroom.log.class_log import PRIVATE
from tsq_widgets.storage import disk, json_files
from tsq_widgets.storage.limits import SAVE_MEGABYTES

T = TypeVar("T")
LESSON = ".lesson.json"


class OpenLesson(msgspec.Struct):
    began: float
    last_seen: float
    seats: list[str] = []
    paused: bool = False
    locked: bool = False
    code: str | None = None  # This is the lesson's short code. There is none between lessons.


class GameInHand(msgspec.Struct):
    slot: str  # The browser's own copy is under this, so it is not offered as a second game.
    save: str

    @classmethod
    def on(cls, board: Board) -> "GameInHand":
        return cls(board.slot, json_files.encode(board.game.to_save()))

    def put_on(self, board: Board) -> None:
        board.handle(None, OpenGame(name="", slot=self.slot, files=(self.save.encode(),)))


class PupilsPlace(msgspec.Struct):
    tile: str | None
    tab: int
    game: GameInHand | None


class LaidTable(msgspec.Struct):
    scenario: str
    level: str
    players: dict[str, str]  # Each name in the game has its pupil's id.
    game: GameInHand


def place_of(folder: Path, pupil_id: str) -> Path:
    return folder / UNFINISHED / pupil_id / "place.json"


def table_of(folder: Path, pupil_id: str) -> Path:
    """A table is kept with its first pupil."""
    return folder / UNFINISHED / pupil_id / "table.json"


def read(path: Path, kind: type[T]) -> T | None:
    with contextlib.suppress(OSError, msgspec.MsgspecError):
        return msgspec.json.decode(disk.read_limited(path, 2 * SAVE_MEGABYTES), type=kind)
    return None


def write(path: Path, content: msgspec.Struct) -> bool:
    """Returns whether the file was written."""
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        disk.write_whole(path, msgspec.json.encode(content), PRIVATE)
        return True
    return False


def remove(path: Path) -> None:
    with contextlib.suppress(OSError):
        path.unlink()


def remove_all(folder: Path) -> None:
    remove(folder / LESSON)
    shutil.rmtree(folder / UNFINISHED, ignore_errors=True)
