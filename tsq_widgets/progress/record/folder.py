"""The pupils who have a record in a folder."""

import contextlib
from pathlib import Path
from typing import NamedTuple

from tsq_widgets.progress.record import files
from tsq_widgets.progress.record.entries import id_of
from tsq_widgets.pupils import identity
from tsq_widgets.storage.errors import FileError

_TAIL = 8000  # bytes, which hold several lines


class Kept(NamedTuple):
    pupil_id: str
    name: str
    path: Path


def pupils_in(folder: Path) -> list[Kept]:
    """From the last line of each record, which has its pupil's latest name."""
    found = []
    for path in sorted(folder.glob(f"*{files.SUFFIX}")):
        with contextlib.suppress(FileError, OSError):
            tail = files.read(path, max(path.stat().st_size - _TAIL, 0))
            for line in files.decode(tail, path.name, whole=False).lines[-1:]:
                found.append(Kept(id_of(line), line.pupil, path))
    return found


def path_for(folder: Path, pupil_id: str, name: str) -> Path:
    """The file that this pupil has there, or a name for one."""
    ending = f"-{pupil_id.removeprefix('r')}-results{files.SUFFIX}"
    named = next(iter(sorted(folder.glob(f"*{ending}"))), None)
    return (
        named
        or next((each.path for each in pupils_in(folder) if each.pupil_id == pupil_id), None)
        or new_path(folder, pupil_id, name)
    )


def new_path(folder: Path, pupil_id: str, name: str) -> Path:
    return folder / files.file_name(f"{identity.same_name(name)[:24]} {pupil_id.removeprefix('r')}")
