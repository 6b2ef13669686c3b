"""Who is in the class: their names and groups, and whose work is whose."""

import msgspec

from tsq_widgets.activities.core.protocol import Request, Who
from tsq_widgets.activities.teacher.teachers_activity import TeachersActivity, TeachersView
from tsq_widgets.activities.words import say
from tsq_widgets.classroom.log.members import Member
from tsq_widgets.classroom.roster.class_list import ListedName
from tsq_widgets.classroom.roster.matching import LISTED
from tsq_widgets.pupils.identity import same_name
from tsq_widgets.storage.errors import SettingError
from tsq_widgets.storage.settings import checked_name

MAX_GROUPS = 12


class AddPupil(Request, tag="add"):
    name: str


class RenamePupil(Request, tag="rename"):
    key: str
    name: str


class MergePupils(Request, tag="merge"):
    key: str
    into: str


class RemovePupil(Request, tag="remove"):
    key: str


class KeepGroup(Request, tag="group"):
    name: str
    wanted: bool = True


class PutInGroup(Request, tag="put"):
    key: str
    group: str  # empty for none


class RegisterRow(msgspec.Struct):
    key: str
    name: str
    nickname: str | None  # if it is not their name
    group: str
    answers: int | None  # None if no work has arrived


class RegisterView(TeachersView, kw_only=True):
    rows: list[RegisterRow]


class RegisterActivity(TeachersActivity):
    bundle = "class_register"
    requests = (
        TeachersActivity.requests
        | AddPupil
        | RenamePupil
        | MergePupils
        | RemovePupil
        | KeepGroup
        | PutInGroup
    )
    title = say("register")

    def _view(self, who: Who) -> RegisterView:
        members = sorted(self.school_class.members(), key=lambda each: same_name(each.name))
        return RegisterView(school_class=self._class_view(), rows=[*map(_row, members)])

    def _handle(self, who: Who, request: Request) -> object:
        school_class = self.school_class
        match request:
            case AddPupil(name):
                school_class.set_pupils([*self.pupils, ListedName(self._free(name))])
                self._say()
            case RenamePupil(key, name):
                member = self._member(key)
                school_class.set("names", dict.fromkeys(member.keys, self._free(name, member)))
                self._say()
            case MergePupils(key, into) if key != into:
                self._merge(self._member(key), self._member(into))
            case RemovePupil(key):
                school_class.refresh()
                school_class.remove(member := self._member(key))
                self._list = None
                self._say(say("register.removed", name=member.name))
            case KeepGroup(name, wanted):
                if wanted and len(school_class.groups) >= MAX_GROUPS:
                    raise SettingError(say("register.groups", limit=MAX_GROUPS))
                school_class.set("groups", {checked_name("A group's name", name): wanted})
                self._say()
            case PutInGroup(key, group) if group in ("", *school_class.groups):
                school_class.set("grouped", dict.fromkeys(self._member(key).keys, group))
                self._say()
        return super()._handle(who, request)

    def _member(self, key: str) -> Member:
        if not (found := next((each for each in self.school_class.members() if key in each.keys), None)):
            raise SettingError(say("register.gone"))
        return found

    def _free(self, name: str, but: Member | None = None) -> str:
        name = checked_name("A pupil's name", name)
        others = (each for each in self.school_class.members() if not but or each.keys != but.keys)
        if any(same_name(each.name) == same_name(name) for each in others):
            raise SettingError(say("register.taken", name=name))
        return name

    def _merge(self, one: Member, into: Member) -> None:
        """They keep the name and group of `into`, and the tasks of both."""
        school_class, keys = self.school_class, (*one.keys, *into.keys)
        listed = into.listed_as or one.listed_as
        if one.listed_as and into.listed_as:
            school_class.set_pupils([each for each in self.pupils if each.name != one.listed_as])
        school_class.set(
            "links", dict.fromkeys((*one.ids, *into.ids), LISTED + listed if listed else into.ids[0])
        )
        school_class.set("names", dict.fromkeys(keys, into.name))
        school_class.set("grouped", dict.fromkeys(keys, into.group or one.group))
        self._say(say("register.merged", one=one.name, into=into.name))


def _row(member: Member) -> RegisterRow:
    work = member.work
    nickname = work.name if work and work.name != member.name else None
    return RegisterRow(
        member.keys[0], member.name, nickname, member.group, work.parts[0].answers if work else None
    )
