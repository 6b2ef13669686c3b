"""What the browser asks about copies of a class. See frontend/teacher/copies.

Each is a Query, because it must count on any view. Asking one again does no harm.
"""

from typing import Annotated, Literal

import msgspec

from tsq_widgets.activities.core.protocol import Query, Request, Upload
from tsq_widgets.classroom.log.following import LogNews
from tsq_widgets.storage.logs import Place

Size = Annotated[int, msgspec.Meta(ge=0, le=2**53)]
# The class that is chosen, the one here that a hand-in is from, or a new one.
Destination = Literal["here", "there", "own"]


class ClassLabel(msgspec.Struct):
    place: str
    label: str
    is_named: bool


class CopiesView(msgspec.Struct):
    classes: list[ClassLabel]
    chosen: str  # its place
    has_others: bool  # so another class can be opened beside this one
    may_keep: bool  # whether the browser may keep copies
    on_binder: bool


class ClassState(msgspec.Struct):
    place: str
    class_id: str | None  # None until it has something worth keeping
    former_ids: list[str]
    name: str
    pupils: int
    is_set_up: bool  # by a teacher. Until then, the browser's copies of other classes are offered.
    file_name: str
    old_key: str  # under which version 0.2 kept its copy in the browser
    mark: str  # changes whenever a log does
    has_new_work: bool  # that is not yet downloaded
    problem: str | None


class ClassQuestion(msgspec.Struct):
    text: str
    warning: str
    choices: list[tuple[Destination, str]]
    about: str | None  # One answer does for all files whose questions are about the same class.


class FileOutcome(msgspec.Struct):
    message: str = ""  # about a class that was opened
    hand_ins: int = 0
    problems: list[str] = []
    is_all_here: bool = False  # so the sender need not keep it
    question: ClassQuestion | None = None  # Nothing is merged until it is answered.


class Survey(Query, tag="survey"):
    answer = list[ClassState]


class FollowLogs(Query, tag="follow"):
    answer = LogNews
    place: str
    class_id: str | None
    copied: dict[str, Place]


class MarkDownloaded(Query, tag="downloaded"):
    """The browser has made a whole file, with this much of each log."""

    place: str
    sizes: dict[str, Size]


class SendPart(Upload, Query, tag="part"):
    """The answer says why the file is refused, or is empty."""

    answer = str
    upload: str
    name: str
    size: Size  # of the whole file
    start: Size


class OpenSent(Query, tag="open_sent"):
    answer = FileOutcome
    upload: str
    choice: Destination | None = None  # the teacher's answer to the question
    is_from_browser: bool = False  # Then it is no sign that the teacher has a download.
    into: str | None = None  # The place of the one class that may take it. Nobody is asked or moved.


class NameClass(Request, tag="name_class"):
    on_any_view = True
    name: str


class AddClasses(Query, tag="add_classes"):
    """Makes each of these classes that is not there. Version 0.2 kept their names in the browser."""

    answer = bool
    names: Annotated[list[str], msgspec.Meta(max_length=100)]


CopiesRequest = Survey | FollowLogs | MarkDownloaded | SendPart | OpenSent | NameClass | AddClasses
