"""Reads files up to a limit, and writes them whole or not at all."""

import contextlib
import os
import secrets
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from boltons.fileutils import atomic_save

from tsq_widgets.language.sentences import say
from tsq_widgets.storage.errors import FileError
from tsq_widgets.storage.limits import MEGABYTE, check_size

FilePath = str | os.PathLike[str]
_LOCK_SECONDS = 5


def read_limited(path: Path, megabytes: int, start: int = 0) -> bytes:
    """Returns the file's bytes from `start` on. Raises FileError if it is unreadable or over the limit."""
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            if start:  # A pipe cannot seek, even to its start.
                file.seek(start)
            content = b"" if size > megabytes * MEGABYTE else file.read(megabytes * MEGABYTE + 1)
    except OSError as error:
        # Translators: name is a file, and cause is the computer's reason, with no full stop.
        raise FileError(say("Can't open {name}: {cause}.", name=path, cause=error.strerror)) from error
    check_size(max(size, len(content)), megabytes, path.name)
    return content


def write_whole(path: Path, content: bytes, mode: int | None = None) -> None:
    with writing_whole(path, mode) as file:
        file.write(content)


@contextlib.contextmanager
def writing_whole(path: Path, mode: int | None = None) -> Iterator[IO[bytes]]:
    """Replaces the file in one step, or raises FileError and leaves the old one as it was.

    With no `mode`, a file keeps the permissions that it has. A symbolic link is replaced and not
    followed, because a teacher's page writes in folders that pupils own.
    """
    # The name is new each time, so that a writer that was killed cannot block the next.
    part = f".tsq-{secrets.token_hex(6)}.tmp"
    try:
        with atomic_save(path.absolute(), file_perms=mode, part_file=part) as file:
            yield file
    except OSError as error:
        with contextlib.suppress(OSError):  # boltons leaves it behind when the disk is full.
            (path.parent / part).unlink()
        # Translators: name is a file, and cause is the computer's reason, with no full stop.
        raise FileError(say("Can't save to {name}: {cause}.", name=path, cause=error.strerror)) from error


def flush_to_disk(path: Path) -> None:
    """Waits until what was appended to the file would outlast a power cut."""
    with path.open("r+b") as file:
        os.fsync(file.fileno())


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps other writers from the file. Raises TimeoutError if one of them will not let go."""
    if sys.platform == "emscripten":  # A browser has no real locks, and a closed tab would leave one behind.
        yield
        return
    import filelock  # It is slow to import, and a record in memory never needs it.

    path.parent.stat()  # filelock would make a missing folder, and so hide a drive that has gone.
    with filelock.FileLock(lock_of(path), timeout=_LOCK_SECONDS):
        yield


def lock_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.lock")
