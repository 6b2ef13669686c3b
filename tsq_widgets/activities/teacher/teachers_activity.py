"""What a teacher's activities share: the class, its list, and the teacher's day."""

import abc
import datetime
from collections.abc import Sequence

import msgspec

from tsq_widgets.activities.core import environment, feedback
from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.protocol import (
    MAX_FILE_NAME,
    Effort,
    Refresh,
    Request,
    Upload,
    View,
    Who,
)
from tsq_widgets.activities.teacher.copies.class_copies import ClassCopies
from tsq_widgets.activities.teacher.copies.protocol import CopiesRequest, CopiesView
from tsq_widgets.classroom.classes import Classes
from tsq_widgets.classroom.classroom import Classroom
from tsq_widgets.classroom.reports.before_and_after import periods_to_compare
from tsq_widgets.classroom.roster import class_list, spreadsheets
from tsq_widgets.classroom.roster.class_list import ListChoices, ListedName, ListReading
from tsq_widgets.classroom.roster.plans import FocusPeriod
from tsq_widgets.classroom.roster.pupil import Pupil
from tsq_widgets.language.sentences import plural, say, short_date
from tsq_widgets.progress.record import days


class PupilToChoose(msgspec.Struct):
    key: str
    name: str
    picture: int | None  # if they have a namesake
    groups: tuple[str, ...]
    in_class: bool  # They get a worksheet when it is for the whole class.


class FocusToChoose(msgspec.Struct):
    id: str
    name: str


class GiveClassList(Upload, tag="names"):
    """Pasted, or with no text from the file that comes with it."""

    name: str = ""
    text: str | None = None


class ReadListAgain(Request, tag="read_again"):
    choices: ListChoices


class AddList(Request, tag="add_list"):
    pass


class CloseList(Request, tag="close_list"):
    pass


class ListBeingRead(msgspec.Struct):
    reading: ListReading
    choices: ListChoices
    encodings: dict[str, str]  # to choose between, each with its name


class ClassView(msgspec.Struct):
    copies: CopiesView | None  # None on the teacher's page, whose own bar looks after them
    list_being_read: ListBeingRead | None
    pupils: list[ListedName]
    groups: list[str]
    on_binder: bool  # which is public, and keeps no files


class TeachersView(View, kw_only=True):
    school_class: ClassView


class TeachersActivity(Activity):
    is_for_teachers = True
    requests = GiveClassList | ReadListAgain | AddList | CloseList | Refresh | CopiesRequest

    def __init__(self, room: Classroom) -> None:
        super().__init__()
        self.room = room
        self._classes = Classes(room)
        self._copies: ClassCopies | None = ClassCopies(self._classes, self._class_changed)
        self._given: tuple[bytes, str] = (b"", "")  # the list in hand, and its name
        self._list: ListBeingRead | None = None
        self._zone: datetime.tzinfo | None = None

    def join_the_teachers_page(self, classes: Classes) -> None:
        """That page has other classes too, and its own bar looks after their copies."""
        self._classes, self._copies = classes, None

    @property
    def pupils(self) -> list[ListedName]:
        return [
            ListedName(each.name, each.tables, each.groups) for each in self.room.roster.pupils if each.listed
        ]

    def _class_view(self) -> ClassView:
        return ClassView(
            self._copies.view() if self._copies else None,
            self._list,
            self.pupils,
            self.room.roster.groups,
            environment.on_binder(),
        )

    @abc.abstractmethod
    def _view(self, who: Who) -> TeachersView: ...

    def _class_changed(self) -> None:
        """Another window has changed the class, or a file has been opened."""
        self.changed()

    def effort(self, request: Request) -> Effort:
        """Any request may read the whole class again, plot it, or print."""
        return "drawing"

    def _handle(self, who: Who, request: Request) -> object:
        match request:
            case GiveClassList(text=text) if text is not None and not text.strip():
                self.feedback = feedback.refusal(say("Paste some names first."))
            case GiveClassList(text=text, name=name):
                given = (
                    (request.content, name[:MAX_FILE_NAME])
                    if text is None
                    # Translators: This stands for a file's name, as in "{name} is empty".
                    else (class_list.pasted(text), say("The pasted list"))
                )
                reading = self._read_list(given, ListChoices())
                # A plain column of pasted names has nothing to check.
                if text and len(reading.headings) == 1 and not any(row.left_out for row in reading.rows):
                    self._use_list(reading.pupils())
            case ReadListAgain(choices) if self._list:
                self._read_list(self._given, choices)
            case AddList() if self._list:
                self._use_list(self._list.reading.pupils())
            case CloseList():
                self._list = self.feedback = None
            case Refresh() if self.room.refresh():
                self._class_changed()
            case _ if self._copies and isinstance(request, CopiesRequest):
                return self._copies.handle(request)
        return None

    def set_zone(self, minutes: int) -> None:
        self._zone = datetime.timezone(datetime.timedelta(minutes=minutes))

    @property
    def _today(self) -> datetime.date:
        """By the teacher's browser, since a server may be in another time zone."""
        return (days.now().astimezone(self._zone) if self._zone else days.now()).date()

    def _members(self) -> list[PupilToChoose]:
        roster = self.room.roster
        return [
            PupilToChoose(
                each.id,
                each.label,
                roster.picture_of_namesake(each),
                each.groups,
                each.listed or not roster.has_list,
            )
            for each in roster.by_name
        ]

    def _chosen(self, groups: Sequence[str], ids: Sequence[str]) -> list[Pupil]:
        """With no groups or ids, it is the whole class."""
        roster = self.room.roster
        if not (groups or ids):
            return [each for each in roster.pupils if each.listed or not roster.has_list]
        return [each for each in roster.pupils if each.id in ids or {*each.groups} & {*groups}]

    def _focuses(self) -> list[FocusToChoose]:
        """Returns those that have begun, the latest first."""
        return [
            FocusToChoose(each.id, _label_of(each))
            for each in reversed(periods_to_compare(self.room.roster))
            if each.since <= self._today
        ]

    def _say(self, news: str | None = None) -> None:
        """After a change to the class, unless it could not be kept."""
        problem = self.room.problem
        self.feedback = feedback.refusal(problem) if problem else feedback.news(news) if news else None

    def _read_list(self, given: tuple[bytes, str], choices: ListChoices) -> ListReading:
        """Shows a list to be checked, and adds nobody yet. Raises FileError if it has to be put right."""
        self._list = ListBeingRead(
            reading := class_list.read(*given, choices), choices, spreadsheets.ENCODINGS
        )
        self._given = given
        self.feedback = feedback.news(
            plural(
                "I read 1 pupil. Check the name, and then add it.",
                "I read {count} pupils. Check them, and then add them.",
                len(reading.pupils()),
            )
        )
        return reading

    def _use_list(self, pupils: list[ListedName]) -> None:
        self.room.add_list(pupils)
        self._list = None
        self._say(
            say(
                "Pupils on the class list: {count}.",
                count=sum(each.listed for each in self.room.roster.pupils),
            )
        )


def _label_of(period: FocusPeriod) -> str:
    day, focus = short_date(period.since), period.focus.name
    if period.group:
        # Translators: focus is what a group of pupils works on from that day, such as "Tables of 3".
        return say("{day}, {group}: {focus}", day=day, group=period.group, focus=focus)
    # Translators: focus is what the class works on from that day, such as "Tables of 3".
    return say("{day}: {focus}", day=day, focus=focus)
