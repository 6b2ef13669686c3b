"""The events of a class that are not a pupil's own work. See docs/reference/file-formats.md."""

import datetime
import json
from collections.abc import Iterable
from typing import Annotated, Any, Final

import msgspec
from msgspec import Meta

from tsq_widgets.classroom.tasks.tasks import Task
from tsq_widgets.language.sentences import in_english
from tsq_widgets.progress.analysis.old_texts import Totals
from tsq_widgets.progress.journey.guidance import Focus, Support
from tsq_widgets.progress.record.entries import Factor, PupilId, Short
from tsq_widgets.pupils import identity

VERSION: Final = 3  # Versions 1 and 2 were the class files that came before the log.
APART: Final = ""  # as the target of a link: this id is nobody else's, whatever its name


class Event(msgspec.Struct, frozen=True, kw_only=True, tag_field="kind", omit_defaults=True):
    tsq_class: int = 0  # the format's version
    id: Short = ""
    # Each writer raises this past all that it has seen, so a wrong clock cannot undo a later change.
    order: Annotated[int, Meta(ge=0, le=2**53)] = 0
    at: Annotated[float, Meta(ge=-1e11, le=1e11)] = 0  # seconds since 1970
    pupil: Short = ""  # the id of the pupil whom it is about

    @property
    def rank(self) -> tuple[int, float, str]:
        """Of two events about one thing, the one with the higher rank stands."""
        return self.order, self.at, self.id

    @property
    def about(self) -> object:
        """The thing that it settles, among the events of its kind."""
        return self.pupil

    @property
    def pupils_named(self) -> tuple[str, ...]:
        """The ids of those whose erasure takes this event with it."""
        return (self.pupil,) if self.pupil else ()


class Begun(Event, frozen=True, kw_only=True, tag="class"):
    """Says which class this is. A later one renames it, or makes it a copy of another."""

    class_id: PupilId
    name: Short = ""
    converted: bool = False  # from a file with no id, so another copy of it may have another id


class Listed(Event, frozen=True, kw_only=True, tag="listed"):
    name: Short
    tables: tuple[Factor, ...] = ()
    on: datetime.date | None = None
    in_place_of: tuple[Short, ...] = ()  # ids that were erased, whose tasks are now this pupil's


class Renamed(Event, frozen=True, kw_only=True, tag="renamed"):
    name: Short


class SecretChosen(Event, frozen=True, kw_only=True, tag="secret"):
    pictures: tuple[Short, ...]  # none once the teacher has cleared them
    name: Short = ""  # A copy may have this event before it has any of the pupil's work.


class Linked(Event, frozen=True, kw_only=True, tag="linked"):
    """The teacher's word on whose work an id is."""

    to: Short

    @property
    def pupils_named(self) -> tuple[str, ...]:
        return (self.pupil, self.to) if self.to else (self.pupil,)


class Joined(Linked, frozen=True, kw_only=True, tag="joined"):
    """Two ids that their pupil merged into one record. The teacher's word outranks it."""

    @property
    def about(self) -> object:
        return self.pupil, self.to


class GroupKept(Event, frozen=True, kw_only=True, tag="group"):
    group: Short
    kept: bool

    @property
    def about(self) -> object:
        return self.group


class Grouped(Event, frozen=True, kw_only=True, tag="grouped"):
    group: Short
    member: bool
    since: datetime.date | None = None  # It is given only if that is not the day of the event.

    @property
    def about(self) -> object:
        return self.pupil, self.group


class Week(msgspec.Struct, frozen=True):
    """Each of its tasks is for whoever has the group's focus on that task's first day."""

    group: Short  # This is empty for the whole class.
    focus: Focus
    first: datetime.date


class TaskSet(Event, frozen=True, kw_only=True, tag="task"):
    task: Task
    set_on: datetime.date
    groups: tuple[Short, ...] = ()
    # Those who were chosen, or were in the groups when it was set. None is the whole class.
    pupils: tuple[Short, ...] | None = None
    week: Week | None = None

    @property
    def about(self) -> object:
        return self.task.id

    @property
    def first_day(self) -> datetime.date:
        return self.task.start or self.set_on


class TaskWithdrawn(Event, frozen=True, kw_only=True, tag="withdrawn"):
    task_id: Short
    withdrawn: bool

    @property
    def about(self) -> object:
        return self.task_id


class FocusSet(Event, frozen=True, kw_only=True, tag="focus"):
    """It lasts until the next one for its group. An empty focus only ends the last."""

    group: Short = ""  # This is empty for the whole class.
    focus: Focus
    since: datetime.date

    @property
    def about(self) -> object:
        return self.group, self.since


class SupportSet(Event, frozen=True, kw_only=True, tag="support"):
    """It is for a pupil, or else for a group."""

    group: Short = ""
    support: Support

    @property
    def about(self) -> object:
        return self.pupil, self.group


class SettingChosen(Event, frozen=True, kw_only=True, tag="setting"):
    setting: Short
    value: Any

    @property
    def about(self) -> object:
        return self.setting


class TotalsGiven(Event, frozen=True, kw_only=True, tag="totals"):
    """What a handed-in text of versions 1 to 3 held. Those had totals, and no answers."""

    totals: Totals

    @property
    def about(self) -> object:
        return self.id

    @property
    def pupils_named(self) -> tuple[str, ...]:
        return self.totals.all_ids


class PuzzlesSeen(Event, frozen=True, kw_only=True, tag="puzzles"):
    """A set of puzzles that a notebook was handed in for. The report has a grid for each."""

    key: Short
    puzzles: dict[str, Any]  # as a lesson's output stores them

    @property
    def about(self) -> object:
        return self.key


class Erased(Event, frozen=True, kw_only=True, tag="erased"):
    """Keeps a pupil out of every copy that it reaches. It holds no name and no id."""

    mark: Short
    erased: bool = True  # Class files of version 2 could take an erasure back.

    @property
    def about(self) -> object:
        return self.mark


class UnknownEvent(Event, frozen=True, kw_only=True, tag="unknown"):
    """A kind that this version does not know. Its line is kept as it is, and passed over."""


_KINDS = (Begun, Listed, Renamed, SecretChosen, Linked, Joined, GroupKept, Grouped, TaskSet, TaskWithdrawn)
_BY_TAG = {
    kind.__struct_config__.tag: kind
    for kind in (*_KINDS, FocusSet, SupportSet, SettingChosen, TotalsGiven, PuzzlesSeen, Erased)
}


def encode(event: Event) -> bytes:
    """Returns the event's line. It is ASCII, so that no editor's choice of encoding can change a name."""
    return json.dumps(msgspec.to_builtins(event, enc_hook=in_english), separators=(",", ":")).encode()


def decode(line: bytes) -> Event | None:
    """Returns None for a line that is damaged."""
    try:
        fields = msgspec.convert(json.loads(line), dict[str, Any])
        event = msgspec.convert(fields, _BY_TAG.get(str(fields.pop("kind", "")), UnknownEvent))
    except (ValueError, RecursionError, msgspec.ValidationError):
        return None
    if isinstance(event, TaskSet):
        try:
            event.task.checked()
        except ValueError:  # A later version may have more games.
            return msgspec.convert(fields, UnknownEvent)
    return event if event.id and event.tsq_class else None


def standing(events: Iterable[Event]) -> list[Event]:
    """Returns the events that no later one has replaced, the earliest first."""
    latest = {(type(each), each.about): each for each in sorted(events, key=lambda each: each.rank)}
    return sorted(latest.values(), key=lambda each: each.rank)


class Erasures:
    """Says whose events and work a class no longer holds."""

    def __init__(self, events: Iterable[Event]) -> None:
        markers = standing(each for each in events if isinstance(each, Erased))
        self._by_mark = {each.mark: each for each in markers if isinstance(each, Erased) and each.erased}

    def __bool__(self) -> bool:
        return bool(self._by_mark)

    def until(self, pupil_id: str) -> float | None:
        """Returns the time up to which this id's work is erased, or None if none is.

        A school may give a login to another child, so an id that came from a name can begin again.
        """
        if not (self._by_mark and (marker := self._by_mark.get(identity.mark_of(pupil_id)))):
            return None
        return marker.at if identity.is_by_name(pupil_id) else float("inf")

    def covers(self, event: Event) -> bool:
        return any(
            (marker := self._by_mark.get(identity.mark_of(id_))) is not None
            and (not identity.is_by_name(id_) or event.rank < marker.rank)
            for id_ in event.pupils_named
        )
