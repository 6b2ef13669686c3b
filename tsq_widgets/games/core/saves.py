"""The save file, which holds the position and each past move. See docs/reference/file-formats.md."""

import contextlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import msgspec

from tsq_widgets.games.core.words import say
from tsq_widgets.storage.disk import FilePath, write_whole
from tsq_widgets.storage.errors import FileError

FORMAT = "tsq-widgets/save"
VERSION = 2
MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 1_000_000

Json = dict[str, Any]


class PastMove(msgspec.Struct):
    move: Json
    changed: dict[str, tuple[Any, Any]]  # a field of the position: before, after


class SavedClock(msgspec.Struct):
    seconds: Annotated[float, msgspec.Meta(ge=0, le=1e9)]
    minutes: Annotated[float, msgspec.Meta(gt=0, le=1e6)] | None


class SavedBoard(msgspec.Struct, frozen=True):
    """What a board adds to a game. Format 1 has none of it."""

    options: dict[str, bool] = {}
    work: dict[str, Annotated[int, msgspec.Meta(ge=0, le=10**6)]] = {}  # what a teacher's code fixed
    pupil_id: Annotated[str, msgspec.Meta(max_length=24)] | None = None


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
    """The position before each move, latest first, found without running any rule."""
    position = save.position
    for number, past in reversed(list(enumerate(save.history, 1))):
        if any(position.get(field) != after for field, (_, after) in past.changed.items()):
            raise ValueError(f"move {number} does not lead to the next position")
        position = position | {field: before for field, (before, _) in past.changed.items()}
        yield position


def encode(save: Save) -> str:
    # ASCII, so that no editor's choice of encoding can change a name.
    return json.dumps(msgspec.to_builtins(save), separators=(",", ":")) + "\n"


def decode(content: bytes, name: str) -> Save:
    if len(content) > MAX_BYTES:
        raise FileError(say("file.too-big", name=name, limit=MAX_MEGABYTES))
    if not content.strip():
        raise FileError(say("file.empty", name=name))
    try:
        found = json.loads(content)  # Tells UTF-8 from UTF-16, with or without a byte-order mark.
    except (ValueError, RecursionError):
        start = content[:200].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \r\n\t")
        if FORMAT.encode() in start or f'{{"format":"{FORMAT}'.encode().startswith(start):
            raise FileError(say("file.damaged", name=name, cause=say("file.cut-off"))) from None
        found = None
    if not isinstance(found, dict) or found.get("format") != FORMAT:
        raise FileError(say("file.foreign", name=name))
    version = found.get("version")
    if isinstance(version, int) and version > VERSION:
        raise FileError(say("file.newer", name=name))
    with as_damage(name):
        if version not in range(1, VERSION + 1):
            raise ValueError("it has no format version")
        return msgspec.convert(found, Save)


@contextlib.contextmanager
def as_damage(name: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, msgspec.ValidationError, RecursionError) as error:
        cause = ascii(str(error)[:200].rstrip("."))[1:-1]
        raise FileError(say("file.damaged", name=name, cause=cause)) from error


def read(path: FilePath) -> Save:
    path = Path(path).expanduser()
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise FileError(say("file.unreadable", name=path, cause=error.strerror)) from error
    return decode(content, path.name)


def write(save: Save, path: FilePath) -> None:
    path = Path(path).expanduser()
    content = encode(save).encode()
    if len(content) > MAX_BYTES:
        raise FileError(say("file.too-big", name=path.name, limit=MAX_MEGABYTES))
    write_whole(path, content)
