"""Turn a class file of version 1 or 2 into events. No other code knows of those versions.

Each event's id comes from its content, so two machines that read one file make the same events. They have
no order, and so rank by their times, below everything that has been done since.
"""

import datetime
from collections import Counter
from collections.abc import Iterator
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from tsq_widgets.classroom.log import events
from tsq_widgets.classroom.log.events import Event
from tsq_widgets.classroom.tasks.tasks import Task
from tsq_widgets.language.sentences import in_english, say
from tsq_widgets.pupils import identity
from tsq_widgets.storage import json_files
from tsq_widgets.storage.errors import FileError
from tsq_widgets.storage.limits import OLD_CLASS_FILE_MEGABYTES

FORMAT = "tsq-widgets/class"
NAME = "class.tsq-class.json"
_LISTED = "list:"  # began the key of a name on the list. Any other key was an id.

T = TypeVar("T")


class _Dated(msgspec.Struct, Generic[T]):
    value: T
    at: float = 0


class _Listed(msgspec.Struct):
    name: str
    tables: tuple[int, ...] = ()


class _Assignment(msgspec.Struct):
    task: Task
    set_on: datetime.date
    groups: tuple[str, ...] = ()
    pupils: tuple[str, ...] = ()


class _Key(msgspec.Struct):
    name: str
    pictures: tuple[str, ...]
    ids: tuple[str, ...]


class _File(msgspec.Struct):
    name: str = ""
    pupils: _Dated[tuple[_Listed, ...]] | None = None
    task: _Dated[dict[str, Any] | None] | None = None
    address: _Dated[str] | None = None
    links: dict[str, _Dated[str]] = {}
    groups: dict[str, _Dated[bool]] = {}
    grouped: dict[str, _Dated[str]] = {}
    names: dict[str, _Dated[str]] = {}
    keys: dict[str, _Dated[_Key]] = {}
    tasks: dict[str, _Dated[_Assignment | None]] = {}
    removed: dict[str, _Dated[bool]] = {}
    texts: tuple[str, ...] = ()
    records: tuple[str, ...] = ()


class OldClass(NamedTuple):
    name: str
    events: list[Event]
    texts: tuple[str, ...]  # that were handed in
    records: tuple[str, ...]


def is_one(content: bytes) -> bool:
    """A record begins with a brace too, and a pupil can type the format's name as an answer."""
    plain = content.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \r\n\t")
    return plain.startswith(b"{") and b'"tsq_record"' not in plain[:100] and FORMAT.encode() in plain


def read(content: bytes, name: str) -> OldClass:
    """Raises FileError, which says what is wrong."""
    fields = json_files.decode(content, name, format_=FORMAT, latest=2, megabytes=OLD_CLASS_FILE_MEGABYTES)
    if fields is None:
        raise FileError(
            say("{name} is not a class file, a record or a hand-in from Times Square Widgets.", name=name)
        )
    with json_files.as_damage(name):
        old = msgspec.convert(fields, _File)
        made = [
            msgspec.convert(msgspec.to_builtins(each, enc_hook=in_english), type(each))
            for each in (*_pupils(old), *_rest(old))
        ]
    return OldClass(old.name[:100], [*map(named_by_content, made)], old.texts, old.records)


def named_by_content(event: Event) -> Event:
    """Returns an event that any machine would make alike, with its id."""
    return replace(event, tsq_class=events.VERSION, id=identity.digest(events.encode(event).decode()))


def _id(key: str) -> str:
    return identity.id_on_a_list(key.removeprefix(_LISTED)) if key.startswith(_LISTED) else key


def _pupils(old: _File) -> Iterator[Event]:
    above: Counter[str] = Counter()
    for each in old.pupils.value if old.pupils else ():
        assert old.pupils
        id_ = identity.id_on_a_list(each.name, above[each.name])
        # The small step in time keeps the list in its order.
        yield events.Listed(
            pupil=id_, name=each.name, tables=each.tables, at=old.pupils.at + above.total() / 1e4
        )
        above[each.name] += 1
    yield from (events.Linked(pupil=id_, to=_id(each.value), at=each.at) for id_, each in old.links.items())
    yield from (
        events.Renamed(pupil=_id(key), name=each.value, at=each.at) for key, each in old.names.items()
    )
    for id_, key in old.keys.items():
        yield events.SecretChosen(pupil=id_, pictures=key.value.pictures, name=key.value.name, at=key.at)
        yield from (events.Joined(pupil=other, to=id_) for other in key.value.ids if other != id_)
    for mark, removed in old.removed.items():
        yield events.Erased(mark=mark[:12], erased=removed.value, at=removed.at)


def _rest(old: _File) -> Iterator[Event]:
    for setting, chosen in (("form", old.task), ("address", old.address)):
        if chosen and chosen.value:
            yield events.SettingChosen(setting=setting, value=chosen.value, at=chosen.at)
    for group, kept in old.groups.items():
        yield events.GroupKept(group=group, kept=kept.value, at=kept.at)
        for key, grouped in old.grouped.items():
            yield events.Grouped(pupil=_id(key), group=group, member=grouped.value == group, at=grouped.at)
    for id_, each in old.tasks.items():
        if not (set_ := each.value):
            yield events.TaskWithdrawn(task_id=id_, withdrawn=True, at=each.at)
            continue
        keys = [*set_.pupils, *(key for key, grouped in old.grouped.items() if grouped.value in set_.groups)]
        pupils = tuple(map(_id, keys)) if set_.pupils or set_.groups else None
        yield events.TaskSet(
            task=set_.task.checked(), set_on=set_.set_on, groups=set_.groups, pupils=pupils, at=each.at
        )
