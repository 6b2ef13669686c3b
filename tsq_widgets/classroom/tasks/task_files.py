"""How tasks and guidance reach pupils through a folder: files beside their record, made from the class's log.

On a hub each pupil has a folder that no other pupil can read, and cannot read the class's own.
"""

import contextlib
from collections.abc import Iterator, Mapping
from pathlib import Path

import msgspec

from tsq_widgets.classroom.tasks.tasks import Task
from tsq_widgets.language.sentences import in_english
from tsq_widgets.progress.journey import guidance
from tsq_widgets.progress.journey.guidance import GuidanceFile
from tsq_widgets.storage.disk import read_limited, write_whole
from tsq_widgets.storage.limits import RECORD_MEGABYTES

NAME = "tasks.tsq-tasks.json"


class PupilsTasks(msgspec.Struct):
    ids: tuple[str, ...]
    tasks: list[Task]


class TaskFile(msgspec.Struct):
    for_anyone: list[Task] = []
    notices: list[PupilsTasks] = []

    def tasks_of(self, pupil_id: str | None) -> list[Task]:
        return next((each.tasks for each in self.notices if pupil_id in each.ids), self.for_anyone)


def put_up(folder: Path, tasks: TaskFile, guided: GuidanceFile, owners: Mapping[Path, str | None]) -> None:
    """Writes the class's files, and those in each pupil's own folder, which have only what is theirs.

    Raises OSError if a folder will not take a file, once all the others have theirs.
    """
    wanted: dict[Path, tuple[msgspec.Struct, int]] = {
        folder / NAME: (tasks, 0o660),
        folder / guidance.NAME: (guided, 0o660),
    }
    for home, id_ in owners.items():
        wanted[home / NAME] = TaskFile(tasks.tasks_of(id_)), 0o644
        wanted[home / guidance.NAME] = GuidanceFile(guided.of(id_)), 0o644
    troubles = []
    for path, (theirs, mode) in wanted.items():
        try:
            content, is_there = msgspec.json.encode(theirs, enc_hook=in_english), path.exists()
            if content != read_limited(path, RECORD_MEGABYTES) if is_there else theirs != type(theirs)():
                write_whole(path, content, mode=mode)
        except OSError as error:
            troubles.append(error)
    if troubles:
        raise troubles[0]


def pupils_folders(folder: Path) -> Iterator[Path]:
    for path in folder.iterdir():
        is_ours = path.name in ("handed-in", "other-classes", "unfinished") or path.name.startswith(
            (".", "class-", "own.")
        )
        if path.is_dir() and not (is_ours or any(path.glob("class.tsq-*"))):
            yield path


def _read(folder: Path) -> TaskFile:
    with contextlib.suppress(OSError, msgspec.MsgspecError):  # The teacher's page writes it again.
        return msgspec.json.decode(read_limited(folder / NAME, RECORD_MEGABYTES), type=TaskFile)
    return TaskFile()


def tasks_of(folder: Path, pupil_id: str) -> list[Task]:
    return _read(folder).tasks_of(pupil_id)
