"""Whether a class has anything that its last download did not."""

import contextlib
from collections.abc import Mapping

from tsq_widgets.classroom.classroom import Classroom
from tsq_widgets.pupils import identity
from tsq_widgets.storage import disk, logs
from tsq_widgets.storage.errors import FileError

_MARKER = ".downloaded"  # holds a digest of the sizes that the logs had


def sizes_in(room: Classroom) -> dict[str, int]:
    return {name: logs.stamp(room.folder / name)[0] for name in room.files.log_names()}


def mark(room: Classroom, sizes: Mapping[str, int]) -> None:
    with contextlib.suppress(FileError):  # On a full disk the page then goes on asking for a download.
        disk.write_whole(room.folder / _MARKER, _digest(sizes))


def has_new_work(room: Classroom) -> bool:
    if room.roster.is_empty:
        return False
    try:
        return (room.folder / _MARKER).read_bytes() != _digest(sizes_in(room))
    except OSError:
        return True


def _digest(sizes: Mapping[str, int]) -> bytes:
    return identity.digest(ascii(sorted(each for each in sizes.items() if each[1]))).encode()
