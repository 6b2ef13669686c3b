"""What an open class keeps in its folder, so that a server that is killed comes back as it was.

The pupils' answers do not depend on these files, so one that cannot be written or read is passed over.
"""

import contextlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from tsq_widgets.activities.boards.board import Board
from tsq_widgets.activities.boards.protocol import OpenGame
from tsq_widgets.classroom.class_folder import UNFINISHED
from tsq_widgets.classroom.log.class_log import PRIVATE
from tsq_widgets.language.sentences import in_english
from tsq_widgets.storage import disk
from tsq_widgets.storage.limits import SAVE_MEGABYTES

T = TypeVar("T")
LESSON = ".lesson.json"
_AT_HOME = "homework.json"
_MOST_LINES = 100  # A game's file is then written afresh.


class OpenLesson(msgspec.Struct):
    began: float
    last_seen: float
    seats: list[str] = []
    paused: bool = False
    locked: bool = False
    code: str | None = None  # This is the lesson's short code. There is none between lessons.


class GameInHand(msgspec.Struct):
    slot: str  # The browser's own copy is under this, so it is not offered as a second game.
    since: int  # The save leaves out this many moves, which the lines before it have.
    save: dict[str, Any]

    def put_on(self, board: Board) -> None:
        board.handle(None, OpenGame(name="", slot=self.slot, files=(json.dumps(self.save).encode(),)))


class PupilsPlace(msgspec.Struct):
    tile: str | None
    tab: int
    game: GameInHand | None


class LaidTable(msgspec.Struct):
    scenario: str
    level: str
    players: dict[str, str]  # Each name in the game has its pupil's id.
    game: GameInHand


Kept = TypeVar("Kept", PupilsPlace, LaidTable)


class GameFile:
    """A file with a line for each change, so that keeping a move costs the same however long the game is."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lines, self._moves, self._last_move = 0, 0, object()

    def keep(self, board: Board | None, line_for: Callable[[Any], PupilsPlace | LaidTable]) -> bool:
        """Returns whether it was written. `line_for` is given the game in hand, or None."""
        history = board.game.history if board else ()
        goes_on = 0 < self._moves <= len(history) and history[self._moves - 1] is self._last_move
        since = self._moves if goes_on and self._lines < _MOST_LINES else 0
        game = board and GameInHand(
            board.slot, since, msgspec.to_builtins(board.game.to_save(since), enc_hook=in_english)
        )
        content = json.dumps(msgspec.to_builtins(line_for(game), enc_hook=in_english)).encode() + b"\n"
        self._moves = 0
        with contextlib.suppress(OSError):
            if since:
                with self.path.open("ab") as file:
                    file.write(content)
            else:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                disk.write_whole(self.path, content, PRIVATE)
            self._lines, self._moves = self._lines + 1 if since else 1, len(history)
            self._last_move = history[-1] if history else None
            return True
        return False

    def read(self, kind: type[Kept]) -> Kept | None:
        """Returns the last whole line, with every move of its game."""
        found: Kept | None = None
        moves: list[object] = []
        with contextlib.suppress(OSError, ValueError, msgspec.MsgspecError):
            for text in disk.read_limited(self.path, 2 * SAVE_MEGABYTES).splitlines():
                line: Kept = msgspec.convert(json.loads(text), kind)
                moves = _join_moves(line, moves)
                found = line
        return found


def _join_moves(line: PupilsPlace | LaidTable, earlier: list[object]) -> list[object]:
    """Puts the earlier lines' moves in front of this line's, and returns them all."""
    if line.game is None:
        return earlier
    moves = [*earlier[: line.game.since], *line.game.save.get("history", ())]
    line.game.save["history"] = moves
    return moves


def place_of(folder: Path, pupil_id: str, *, at_home: bool) -> GameFile:
    """A game at home has a file of its own, so that it outlasts the lessons in between."""
    return GameFile(folder / UNFINISHED / pupil_id / (_AT_HOME if at_home else "place.json"))


def table_of(folder: Path, pupil_id: str) -> GameFile:
    """A table is kept with its first pupil."""
    return GameFile(folder / UNFINISHED / pupil_id / "table.json")


def read(path: Path, kind: type[T]) -> T | None:
    with contextlib.suppress(OSError, msgspec.MsgspecError):
        return msgspec.json.decode(disk.read_limited(path, 2 * SAVE_MEGABYTES), type=kind)
    return None


def write(path: Path, content: msgspec.Struct) -> bool:
    """Returns whether the file was written."""
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        disk.write_whole(path, msgspec.json.encode(content, enc_hook=in_english), PRIVATE)
        return True
    return False


def remove(path: Path) -> None:
    with contextlib.suppress(OSError):
        path.unlink()


def remove_the_lessons(folder: Path) -> None:
    """Removes what a lesson kept, and leaves the games that were begun at home."""
    remove(folder / LESSON)
    for path in [*folder.glob(f"{UNFINISHED}/*/*")]:
        if path.name != _AT_HOME:
            remove(path)
    for emptied in (*folder.glob(f"{UNFINISHED}/*"), folder / UNFINISHED):
        with contextlib.suppress(OSError):
            emptied.rmdir()
