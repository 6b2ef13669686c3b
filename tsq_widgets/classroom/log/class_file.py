"""The class file: what a teacher has set and pasted. As a download it holds the records too."""

import datetime
import hashlib
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
from msgspec.structs import replace

from tsq_widgets.classroom.log.collected_work import summaries_in
from tsq_widgets.classroom.roster.class_list import ListedName
from tsq_widgets.classroom.roster.matching import LISTED
from tsq_widgets.classroom.tasks.tasks import Task
from tsq_widgets.classroom.words import say
from tsq_widgets.storage import json_files
from tsq_widgets.storage.disk import read_limited
from tsq_widgets.storage.errors import FileError
from tsq_widgets.storage.limits import CLASS_FILE_MEGABYTES, MEGABYTE
from tsq_widgets.storage.packing import unpack

FORMAT = "tsq-widgets/class"
VERSION = 2
NAME = "class.tsq-class.json"

T = TypeVar("T")


class Dated(msgspec.Struct, Generic[T], frozen=True):
    """When two copies of a class meet, the later of two settings stands."""

    value: T
    at: float = 0  # seconds since 1970


class Form(msgspec.Struct, frozen=True):
    """The game that the Set work form shows."""

    seed: int
    scenario: str
    level: str
    tables: tuple[int, ...] | None
    hints: bool
    wheels: bool
    minutes: int | None


class Assignment(msgspec.Struct, frozen=True):
    """A task, and who it is for. With no groups or pupils, it is for the whole class."""

    task: Task
    set_on: datetime.date
    groups: tuple[str, ...] = ()
    pupils: tuple[str, ...] = ()  # keys


class Key(msgspec.Struct, frozen=True):
    """What lets a pupil back in to a live class."""

    name: str
    pictures: tuple[str, ...]
    devices: tuple[str, ...]  # each as a digest
    ids: tuple[str, ...]  # whose lines are theirs


class ClassFile(msgspec.Struct, frozen=True, kw_only=True):
    """A pupil's key is one of their ids, or their name on the list after `matching.LISTED`."""

    format: str = FORMAT
    version: int = VERSION
    pupils: Dated[tuple[ListedName, ...]] = Dated(())
    task: Dated[Form | None] = Dated(None)
    links: dict[str, Dated[str]] = {}  # see matching.py
    texts: tuple[str, ...] = ()  # that were handed in
    records: tuple[str, ...] = ()  # each as JSON Lines
    # Version 1 has none of these
    name: str = ""  # none for a teacher's first class
    address: Dated[str] = Dated("")  # of the pupils' page
    groups: dict[str, Dated[bool]] = {}  # False once it is removed
    grouped: dict[str, Dated[str]] = {}  # by key
    names: dict[str, Dated[str]] = {}  # by key
    keys: dict[str, Dated[Key]] = {}  # by id
    tasks: dict[str, Dated[Assignment | None]] = {}  # by id
    removed: dict[str, Dated[bool]] = {}  # by the digest of a key, so that no name is left

    def merged(self, other: "ClassFile") -> "ClassFile":
        """Without any records, which have files of their own, and with nothing of a removed pupil's."""
        both: dict[str, Any] = {
            name: _later(getattr(other, name), getattr(self, name)) for name in ("pupils", "task", "address")
        }
        for name in ("links", "groups", "grouped", "names", "keys", "tasks", "removed"):
            mine, theirs = getattr(self, name), getattr(other, name)
            both[name] = {key: _later(theirs.get(key), mine.get(key)) for key in mine | theirs}
        found = ClassFile(name=self.name, texts=tuple(dict.fromkeys(self.texts + other.texts)), **both)
        return found._without_the_removed() if found.removed else found

    def is_removed(self, key: str) -> bool:
        return self.removed.get(digest(key), Dated(False)).value

    def _without_the_removed(self) -> "ClassFile":
        def kept(settings: dict[str, Dated[Any]]) -> dict[str, Dated[Any]]:
            return {key: each for key, each in settings.items() if not self.is_removed(key)}

        def for_the_rest(set_: Assignment | None) -> Assignment | None:
            if not (set_ and set_.pupils):
                return set_
            pupils = tuple(key for key in set_.pupils if not self.is_removed(key))
            return replace(set_, pupils=pupils) if pupils or set_.groups else None

        listed = tuple(each for each in self.pupils.value if not self.is_removed(LISTED + each.name))
        return replace(
            self,
            pupils=Dated(listed, self.pupils.at),
            links={id_: each for id_, each in kept(self.links).items() if not self.is_removed(each.value)},
            texts=tuple(
                text
                for text in self.texts
                if not any(self.is_removed(id_) for each in summaries_in(text) for id_ in each.all_ids)
            ),
            grouped=kept(self.grouped),
            names=kept(self.names),
            keys=kept(self.keys),
            tasks={id_: Dated(for_the_rest(each.value), each.at) for id_, each in self.tasks.items()},
        )


def _later(*settings: Any) -> Any:
    return max(filter(None, settings), key=lambda each: each.at)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:24]


def unzipped(content: bytes, name: str) -> bytes:
    """Returns a big file that the browser sent as gzip, to fit it into one of Jupyter's messages."""
    return unpack(content, CLASS_FILE_MEGABYTES * MEGABYTE, name)


def is_one(content: bytes) -> bool:
    plain = content.replace(b"\0", b"")
    return FORMAT.encode() in plain and plain.lstrip(b"\xef\xbb\xbf\xff\xfe \r\n\t").startswith(b"{")


def decode(content: bytes, name: str) -> ClassFile:
    """Returns the class in a file of any released format. Raises FileError, which says what is wrong."""
    fields = json_files.decode(content, name, format_=FORMAT, latest=VERSION, megabytes=CLASS_FILE_MEGABYTES)
    if fields is None:
        raise FileError(say("class.foreign", name=name))
    with json_files.as_damage(name):
        opened = msgspec.convert(fields, ClassFile)
        for each in opened.tasks.values():
            if each.value:
                each.value.task.checked()
    return opened


def read(path: Path) -> ClassFile:
    return decode(read_limited(path, CLASS_FILE_MEGABYTES), path.name)
