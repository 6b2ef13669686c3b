"""How tasks reach pupils through a shared folder: a file beside their record, with only what is theirs.

On a hub each pupil has a folder that no other pupil can read, and cannot read the class's own.
"""

import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec

from tsq_widgets.classroom.log import class_file
from tsq_widgets.classroom.log.class_file import Assignment
from tsq_widgets.classroom.log.collected_work import HANDED_IN, OTHER_CLASSES, CollectedWork
from tsq_widgets.classroom.log.members import Member
from tsq_widgets.classroom.roster import matching
from tsq_widgets.classroom.tasks.tasks import Task
from tsq_widgets.storage.disk import read_limited, write_whole
from tsq_widgets.storage.limits import CLASS_FILE_MEGABYTES

NAME = "tasks.tsq-tasks.json"


class _Notice(msgspec.Struct):
    listed_as: str | None
    ids: tuple[str, ...]
    tasks: list[Task]


class _Board(msgspec.Struct):
    for_anyone: list[Task] = []
    notices: list[_Notice] = []

    def tasks_of(self, pupil_id: str, name: str) -> list[Task]:
        fit = matching.only_fit(name, [each.listed_as for each in self.notices if each.listed_as])
        by_name = (each for each in self.notices if fit and each.listed_as == fit)
        theirs = next((each for each in self.notices if pupil_id in each.ids), None) or next(by_name, None)
        return theirs.tasks if theirs else self.for_anyone


def put_up(
    folder: Path, collected: CollectedWork, members: Sequence[Member], set_: Sequence[Assignment]
) -> None:
    """Raises OSError if a folder will not take its file, once all the others have theirs."""
    board = _Board(
        [each.task for each in set_ if not (each.groups or each.pupils)],
        [_Notice(who.listed_as, who.ids, [each.task for each in set_ if who.has(each)]) for who in members],
    )
    owners = {home: who for who in members for home in collected.homes_of(who.ids)}
    boards = {folder: (board if set_ else _Board(), 0o660)}
    for home in _pupils_folders(folder):
        # A folder with no record yet is named after its pupil's login.
        id_ = owners[home].ids[0] if home in owners else ""
        boards[home] = (_Board(board.tasks_of(id_, home.name)), 0o644)
    troubles = []
    for home, (theirs, mode) in boards.items():
        try:
            if theirs != _read(home):
                write_whole(home / NAME, msgspec.json.encode(theirs), mode=mode)
        except OSError as error:
            troubles.append(error)
    if troubles:
        raise troubles[0]


def _pupils_folders(folder: Path) -> Iterator[Path]:
    for path in folder.iterdir():
        ours = path.name in (HANDED_IN, OTHER_CLASSES) or path.name.startswith((".", "class-", "own."))
        if path.is_dir() and not (ours or (path / class_file.NAME).exists()):
            yield path


def _read(folder: Path) -> _Board:
    with contextlib.suppress(OSError, msgspec.MsgspecError):  # The teacher's page writes it again.
        return msgspec.json.decode(read_limited(folder / NAME, CLASS_FILE_MEGABYTES), type=_Board)
    return _Board()


def tasks_of(folder: Path, pupil_id: str, name: str) -> list[Task]:
    return _read(folder).tasks_of(pupil_id, name)
