"""One line of a record: an answer, a finished game, or a mark. See docs/reference/file-formats.md."""

import datetime
from typing import Annotated, Final, Literal

import msgspec

from tsq_widgets.maths.checking.checker import MAX_TARGET
from tsq_widgets.pupils.identity import id_by_name

VERSION: Final = 2
MAX_LINK = 4000

Factor = Annotated[int, msgspec.Meta(ge=1, le=12)]
Amount = Annotated[float, msgspec.Meta(ge=0, le=1e9)]
Count = Annotated[int, msgspec.Meta(ge=0, le=10**9)]
Short = Annotated[str, msgspec.Meta(max_length=100)]
Target = Annotated[int, msgspec.Meta(ge=-MAX_TARGET, le=MAX_TARGET)]
PupilId = Annotated[str, msgspec.Meta(pattern="^[0-9a-z]{1,24}$")]
Fact = tuple[int, int]  # smaller factor first
How = Literal["supplied", "used", "missed"]


class Entry(msgspec.Struct, frozen=True, kw_only=True, tag_field="kind", omit_defaults=True, gc=False):
    tsq_record: Literal[1, 2]  # the format version
    id: Short
    pupil: Short
    at: Annotated[datetime.datetime, msgspec.Meta(tz=True)]
    pupil_id: PupilId | None = None  # none in format 1
    class_id: PupilId | None = None  # of the class that it was written in
    first: bool = False  # it began a record, which is how a later copy of that record is known
    together: bool = False  # others worked on it too
    occasion: Short | None = None
    task: Short | None = None  # the id of the task that it was done for


class Answer(Entry, frozen=True, kw_only=True, tag="answer"):
    text: Annotated[str, msgspec.Meta(max_length=600)]
    typed: Annotated[str, msgspec.Meta(max_length=600)] | None = (
        None  # where `text` is a fuller statement of it
    )
    dice: tuple[Count, ...] | None
    target: Target | None
    status: Literal["hit", "miss", "illegal", "unreadable"]
    reason: Short | None = None
    mistake: Short | None = None
    mistake_in: Short | None = None  # the step that showed it
    avoided: tuple[Short, ...] = ()  # the mistakes that would have spoilt a step that was right
    notes: tuple[Short, ...] = ()
    dice_used: tuple[Count, ...] = ()
    techniques: tuple[Short, ...] | None = None  # Only a hit with dice has these.
    facts: tuple[tuple[Factor, Factor, How], ...] = ()
    divisions: tuple[tuple[Factor, Factor, How], ...] = ()  # each by what it divides, and its result
    skill: Short | None = None  # that the question was on
    hints: Count = 0
    seconds: Amount | None = None


class Finish(Entry, frozen=True, kw_only=True, tag="game"):
    scenario: Short
    level: Short | None = None
    outcome: Literal["won", "lost"]
    turns: Count
    seconds: Amount | None = None  # after any bonus
    spare: Amount = 0  # of the bonus, where it was more than the time taken
    setup: Short | None = None  # the same for games with the same settings and number of players


class Mark(Entry, frozen=True, kw_only=True, tag="mark"):
    """Something done that is not right or wrong. Its `occasion` says which puzzle it was on."""

    what: Literal[
        "star", "skip", "guess", "name", "picture", "placed", "mission", "round", "time-up",
        "task", "begun", "done", "handed-in", "table", "hint", "language",
    ]  # fmt: skip
    text: Short = ""
    fact: tuple[Factor, Factor] | None = None  # of a puzzle that was skipped
    score: tuple[Count, Count] | None = None  # of a round: how many were right, and how many were asked
    time: Literal["usual", "extra", "none"] = "usual"  # that a tables check allowed
    order: Count = 0  # of a name or a picture. It rises with each change, whatever the clock says.
    link: Annotated[str, msgspec.Meta(max_length=MAX_LINK)] = ""  # of a task that came by no shared folder
    # A hand-in says how many lines the record then had, and when the text that it follows on from was made.
    lines: Count = 0
    since: Annotated[datetime.datetime, msgspec.Meta(tz=True)] | None = None


class Other(Entry, frozen=True, kw_only=True, tag="other"):
    """A kind of line that this version does not know. It is kept as it is, and passed over."""

    source: bytes


class Heading(msgspec.Struct, gc=False):
    """The fields that say which line this is, and whose. A merge reads no others."""

    tsq_record: Literal[1, 2]
    id: Short
    pupil: Short
    at: Annotated[datetime.datetime, msgspec.Meta(tz=True)]
    pupil_id: Short | None = None
    class_id: Short | None = None


def id_of(line: Entry | Heading) -> str:
    """Returns the id of the pupil whose line this is."""
    return line.pupil_id or id_by_name(line.pupil)
