"""Who is in the class: their names and groups, and whose work is whose."""

import msgspec

from tsq_widgets.activities.core.protocol import Request, Who
from tsq_widgets.activities.teacher.teachers_activity import TeachersActivity, TeachersView
from tsq_widgets.activities.words import say
from tsq_widgets.progress.analysis.diary import ALL_TIME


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
        summaries = self.room.files.summaries(roster := self.room.roster, ALL_TIME)
        rows = [
            RegisterRow(
                each.id,
                each.label,
                each.nickname,
                next(iter(each.groups), ""),
                summaries[each.id].answers if each.id in summaries else None,
            )
            for each in roster.by_name
        ]
        return RegisterView(school_class=self._class_view(), rows=rows)

    def _handle(self, who: Who, request: Request) -> object:
        room, pupil = self.room, self.room.roster.pupil
        match request:
            case AddPupil(name):
                room.add([name])
                self._say()
            case RenamePupil(key, name):
                room.rename(pupil(key), name)
                self._say()
            case MergePupils(key, into) if key != into:
                room.link(key, into)
                self._say(say("register.merged", one=pupil(key).name, into=pupil(into).name))
            case RemovePupil(key):
                room.erase(pupil(key))
                self._list = None
                self._say(say("register.removed", name=pupil(key).name))
            case KeepGroup(name, wanted):
                room.keep_group(name, kept=wanted)
                self._say()
            case PutInGroup(key, group):
                for each in {group, *pupil(key).groups} - {""}:
                    room.put_in_group(pupil(key), each, member=each == group)
                self._say()
        return super()._handle(who, request)
