"""Files of lines that only grow: a pupil's record, and a class's log.

What cannot be written waits in this process's memory, and is tried again with the next write. Until then
it is read as the end of its file, so a full disk hides nothing from a report or a download.
"""

import codecs
import contextlib
import json
import os
import re
import threading
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from tsq_widgets.language.sentences import say
from tsq_widgets.storage import disk
from tsq_widgets.storage.errors import FileError
from tsq_widgets.storage.limits import MEGABYTE, RECORD_MEGABYTES

_CHECKED_BYTES = 512
_waiting: dict[Path, bytes] = {}
_guard = threading.RLock()  # A reader must not see a line both on the disk and waiting, or in neither.


class Place(NamedTuple):
    """How far a reader has got. The check tells whether the log is still the one that it read."""

    offset: int = 0
    check: int = 0  # of the bytes just before the offset


def append(path: Path, content: bytes, mode: int = 0o666) -> None:
    """Adds whole lines to a log. Raises FileError if they have to wait."""
    with _guard:
        _waiting[path] = _waiting.get(path, b"") + content
    try:
        with disk.locked(path), _guard:
            if path in _waiting:
                _write(path, _waiting[path], mode)
                del _waiting[path]
    except OSError as error:
        cause = (
            # Translators: This is the cause in "Can't write to {name}: {cause}." It is about a file.
            say("another program is holding it")
            if isinstance(error, TimeoutError)
            else error.strerror or str(error).rstrip(".")
        )
        raise FileError(
            say(
                "Can't write to {name}: {cause}. Nothing is lost, and it will be tried again.",
                name=path,
                cause=cause,
            )
        ) from error


def _write(path: Path, content: bytes, mode: int) -> None:
    if path.is_file() and _is_recoded(_on_the_disk(path, 0, 16)):
        disk.write_whole(path, as_utf8(disk.read_limited(path, RECORD_MEGABYTES)))
    with open(path, "a+b", buffering=0, opener=lambda name, flags: os.open(name, flags, mode)) as file:
        size = file.seek(0, os.SEEK_END)
        file.seek(max(size - 1, 0))
        rest = memoryview(b"\n" * (file.read(1) not in (b"", b"\n")) + content)
        if size + len(rest) > RECORD_MEGABYTES * MEGABYTE:
            # Translators: This is the cause in "Can't write to {name}: {cause}." It is about a file.
            raise OSError(0, say("it has reached the limit of {limit} MB", limit=RECORD_MEGABYTES))
        try:
            while rest:
                rest = rest[file.write(rest) :]
        except OSError:
            file.truncate(size)  # A disk that fills up takes half a line.
            raise


def waiting_in(folder: Path) -> dict[Path, int]:
    """Returns how many bytes wait for each log in or below a folder."""
    with _guard:
        return {path: len(content) for path, content in _waiting.items() if path.is_relative_to(folder)}


def try_again(folder: Path, mode: int) -> None:
    """Writes what waits for a folder's logs. Raises FileError at the first that still has to wait."""
    for path in waiting_in(folder):
        append(path, b"", mode)


def stamp(path: Path) -> tuple[int, ...]:
    """Returns something that changes whenever the log does. Its first item is the log's size."""
    with _guard:
        waiting = len(_waiting.get(path, b""))
        try:
            status = path.stat()
        except OSError:
            return (waiting,)
        return status.st_size + waiting, status.st_mtime_ns, status.st_ino


def read(path: Path, start: int = 0, most: int | None = None) -> bytes:
    """Returns a log's bytes from `start` on, or just `most` of them. A log that is not there is empty."""
    with _guard:
        size = path.stat().st_size if path.is_file() else 0
        if start >= size:
            written = b""
        else:
            written = (
                disk.read_limited(path, RECORD_MEGABYTES, start)
                if most is None
                else _on_the_disk(path, start, most)
            )
        if not (waiting := _waiting.get(path)):
            return written
        torn = size > 0 and _on_the_disk(path, size - 1, 1) != b"\n"
        return (written + (b"\n" * torn + waiting)[max(start - size, 0) :])[:most]


def _on_the_disk(path: Path, start: int, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            file.seek(start)
            return file.read(most)
    except OSError as error:
        raise FileError(say("Can't open {name}: {cause}.", name=path, cause=error.strerror)) from error


def place_at(path: Path, offset: int) -> Place:
    start = max(offset - _CHECKED_BYTES, 0)
    return Place(offset, zlib.crc32(read(path, start, offset - start)))


def has(path: Path, place: Place) -> bool:
    """Returns whether the log still begins with what a reader at this place has read."""
    return place.offset >= 0 and place_at(path, place.offset) == place


def take_out(path: Path, is_unwanted: Callable[[bytes], bool]) -> None:
    """Removes some lines for good, and the file if none is left. Raises FileError if it cannot."""
    try:
        with disk.locked(path), _guard:
            lines = as_utf8(read(path)).splitlines(keepends=True)
            if rest := b"".join(line for line in lines if line.strip() and not is_unwanted(line)):
                disk.write_whole(path, rest)
            else:
                path.unlink(missing_ok=True)
            _waiting.pop(path, None)
    except FileError:
        raise
    except OSError as error:
        raise FileError(
            say(
                "Can't save to {name}: {cause}.",
                name=path,
                cause=error.strerror or say("another program is holding it"),
            )
        ) from error
    if not rest:
        with contextlib.suppress(OSError):  # The lock's name has the log's name in it.
            disk.lock_of(path).unlink()


def as_utf8(content: bytes) -> bytes:
    """Returns a whole log as UTF-8. Notepad may have saved it as UTF-16, or with a byte-order mark."""
    encoding = json.detect_encoding(content := without_holes(content))
    return content if encoding == "utf-8" else content.decode(encoding, "replace").encode()


def without_holes(content: bytes) -> bytes:
    """A failing disk leaves runs of zeros, which would pass for UTF-32 or spoil the next whole line."""
    return re.sub(rb"\0{8,}", b"?\n", content) if b"\0" in content else content


def _is_recoded(start: bytes) -> bool:
    return json.detect_encoding(without_holes(start).removeprefix(codecs.BOM_UTF8)) != "utf-8"
