"""Keep a browser's copy of a class up to date, by sending it what each log has gained."""

import gzip
from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec

from tsq_widgets.storage import logs
from tsq_widgets.storage.errors import FileError
from tsq_widgets.storage.limits import MEGABYTE
from tsq_widgets.storage.logs import Place

MOST_AT_ONCE = 4 * MEGABYTE  # before it is packed


class LogPiece(msgspec.Struct):
    log: str  # its name in a class file
    start: int
    packed: bytes  # as gzip
    end: Place


class LogNews(msgspec.Struct):
    # The copy's logs that are not the start of any log here. They may hold events that are not here, so the
    # browser sends them to be merged, and drops them only when it has caught up.
    strays: list[str]
    pieces: list[LogPiece]
    bytes_left: int
    unreadable: list[str]  # logs that the copy therefore lacks


def news(folder: Path, names: Sequence[str], copied: Mapping[str, Place]) -> LogNews:
    """Returns the next pieces for a copy that has got so far in each log. A stray is sent from its start."""
    found, room = LogNews([name for name in copied if name not in names], [], 0, []), MOST_AT_ONCE
    for name in names:
        path, place = folder / name, copied.get(name, Place())
        try:
            if not logs.has(path, place):
                found.strays.append(name)
                place = Place()
            content = logs.read(path, place.offset, room)
            end = logs.place_at(path, place.offset + len(content))
        except FileError:
            found.unreadable.append(name)
            continue
        if content:
            found.pieces.append(LogPiece(name, place.offset, gzip.compress(content, 3), end))
        room -= len(content)
        found.bytes_left += max(logs.stamp(path)[0] - end.offset, 0)
    return found
