"""Reads and writes a save, which holds the position and each past move.

See docs/reference/file-formats.md.
"""

from collections.abc import Iterator
from typing import Annotated, Any

import msgspec

from tsq_widgets.language.sentences import say
from tsq_widgets.storage import json_files
from tsq_widgets.storage.errors import FileError
from tsq_widgets.storage.limits import SAVE_MEGABYTES

FORMAT = "tsq-widgets/save"
VERSION = 3

Json = dict[str, Any]
GameId = Annotated[str, msgspec.Meta(pattern="^[0-9a-f]{1,32}$")]


class PastMove(msgspec.Struct):
    move: Json
    # Each field of the position that changed has its value before and after.
    changed: dict[str, tuple[Any, Any]]


class SavedClock(msgspec.Struct):
    seconds: Annotated[float, msgspec.Meta(ge=0, le=1e9)]
    minutes: Annotated[float, msgspec.Meta(gt=0, le=1e6)] | None


class SavedBoard(msgspec.Struct, frozen=True):
    """What a board adds to a game's save. Format 1 has none of it, and format 2 has no seat or id."""

    options: dict[str, bool] = {}
    # A teacher's code fixed these settings.
    work: dict[str, Annotated[int, msgspec.Meta(ge=0, le=10**6)]] = {}
    pupil_id: Annotated[str, msgspec.Meta(max_length=24)] | None = None
    seat: Annotated[int, msgspec.Meta(ge=0)] | None = None  # The pupil has this place in `players`.
    id: GameId | None = None  # Every save of one game has the same id.


class Save(msgspec.Struct, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    scenario: str
    seed: int
    players: tuple[str, ...]
    bots: tuple[str, ...]
    clock: SavedClock | None
    board: SavedBoard = msgspec.field(default_factory=SavedBoard)
    settings: Json
    position: Json
    history: list[PastMove]


def changes(before: Json, after: Json) -> dict[str, tuple[Any, Any]]:
    return {field: (before[field], value) for field, value in after.items() if before[field] != value}


def earlier_positions(save: Save) -> Iterator[Json]:
    """Yields the position before each move, latest first, without running any rule."""
    position = save.position
    for number, past in reversed(list(enumerate(save.history, 1))):
        if any(position.get(field) != after for field, (_, after) in past.changed.items()):
            raise ValueError(f"move {number} does not lead to the next position")
        position = position | {field: before for field, (before, _) in past.changed.items()}
        yield position


def decode(content: bytes, name: str) -> Save:
    """Returns the save in a file of any released format. Raises FileError, which says what is wrong."""
    fields = json_files.decode(content, name, format_=FORMAT, latest=VERSION, megabytes=SAVE_MEGABYTES)
    if fields is None:
        # Translators: {name} is a file's name.
        raise FileError(say("{name} is not a saved game from Times Square Widgets.", name=name))
    with json_files.as_damage(name):
        return msgspec.convert(fields, Save)
