"""The class file: a zip of a class's logs, which is written and read one log at a time."""

import contextlib
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from typing import IO

from tsq_widgets.classroom.log import class_log, old_class_files
from tsq_widgets.classroom.log.class_log import Events
from tsq_widgets.classroom.log.events import Begun
from tsq_widgets.classroom.log.records import MAX_RECORDS, OTHER_CLASSES
from tsq_widgets.language.sentences import say
from tsq_widgets.storage import disk, logs
from tsq_widgets.storage.errors import FileError
from tsq_widgets.storage.limits import CLASS_FILE_MEGABYTES, MEGABYTE, RECORD_MEGABYTES, check_size

SUFFIX = ".tsq-class.zip"
_MOST_FILES = 3 * MAX_RECORDS  # A browser's copy may hold a record from two launches.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)


def write(path: Path, folder: Path, names: Iterable[str]) -> None:
    """Writes the logs with these names in a class's folder, with any lines that wait for the disk."""
    with disk.writing_whole(path) as file, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in names:
            with archive.open(name, "w") as member:
                done = 0
                while piece := logs.read(folder / name, done, MEGABYTE):
                    done += member.write(piece)


def is_one(file: IO[bytes]) -> bool:
    """Returns whether a file is a zip, even one that is cut off."""
    start = file.read(4)
    file.seek(0)
    return start in (b"PK\3\4", b"PK\5\6")


class OpenClassFile:
    """A class file, or any zip of hand-ins. It may have been unzipped and zipped again inside a folder."""

    def __init__(self, file: IO[bytes], name: str) -> None:
        self._name = name
        with self._as_damage(name):
            self._archive = zipfile.ZipFile(file)
        listed = self._archive.infolist()
        check_size(sum(each.file_size for each in listed), CLASS_FILE_MEGABYTES, name)
        if len(listed) > _MOST_FILES:
            raise FileError(
                say(
                    "{name} has more than {limit} records. Report on one class at a time.",
                    name=name,
                    limit=MAX_RECORDS,
                )
            )
        self._members = sorted(filter(_is_wanted, listed), key=lambda each: each.filename.count("/"))

    def events(self) -> Events | None:
        """Returns the class's events, or None if the zip has no class's log.

        Raises FileError if it has the folders of two classes side by side.
        """
        members = [*filter(_is_a_log, self._members)]
        logs_in_it = [Events(self._read(each), self._name) for each in members]
        if not logs_in_it:
            if old := [each for each in self._members if each.filename.endswith(old_class_files.NAME)]:
                self._check_within(old[0], old)
            return None
        pairs = zip(members, logs_in_it, strict=True)
        self._check_within(members[0], (each for each, log in pairs if not _ids(log) & _ids(logs_in_it[0])))
        if not (begun := (found := logs_in_it[0]).begun):
            raise FileError(
                say("{name} is damaged, so it can't be opened: it is cut off or jumbled.", name=self._name)
            )
        for other in logs_in_it[1:]:  # A school's folder holds the logs of its classes too.
            found.by_id |= other.by_id if other.begun and other.begun.class_id == begun.class_id else {}
        return found

    def _check_within(self, first: zipfile.ZipInfo, others: Iterable[zipfile.ZipInfo]) -> None:
        folder = PurePosixPath(first.filename).parent
        if not all(PurePosixPath(each.filename).is_relative_to(folder) for each in others):
            raise FileError(
                say("{name} holds more than one class. Put each class in a zip of its own.", name=self._name)
            )

    def others(self, problems: list[str]) -> Iterator[tuple[str, bytes]]:
        """Yields the name and the content of each other file. One that is damaged is added to `problems`."""
        for each in (each for each in self._members if not _is_a_log(each)):
            try:
                yield each.filename, self._read(each)
            except FileError as error:
                problems.append(str(error))

    def _read(self, member: zipfile.ZipInfo) -> bytes:
        check_size(member.file_size, RECORD_MEGABYTES, name := f"{self._name}: {member.filename[-100:]}")
        with self._as_damage(name), self._archive.open(member) as file:
            return file.read(member.file_size + 1)

    @staticmethod
    @contextlib.contextmanager
    def _as_damage(name: str) -> Iterator[None]:
        try:
            yield
        except _DAMAGE as error:
            raise FileError(
                say("{name} is damaged, so it can't be opened: it is cut off or jumbled.", name=name)
            ) from error


def _is_wanted(member: zipfile.ZipInfo) -> bool:
    parts = PurePosixPath(member.filename).parts
    is_hidden = any(part.startswith((".", "__MACOSX")) for part in parts)
    return not (member.is_dir() or is_hidden or OTHER_CLASSES in parts)


def _ids(log: Events) -> set[str]:
    """Returns each id that the class has had."""
    return {each.class_id for each in log.all if isinstance(each, Begun)}


def _is_a_log(member: zipfile.ZipInfo) -> bool:
    return class_log.STEM in PurePosixPath(member.filename).name
