"""Who is in the class: their names, groups and support, and whose work is whose."""

from typing import Literal

import msgspec

from tsq_widgets.activities.core.protocol import Request, Who
from tsq_widgets.activities.teacher.teachers_activity import TeachersActivity, TeachersView
from tsq_widgets.classroom.log.events import APART
from tsq_widgets.classroom.roster.pupil import Pupil
from tsq_widgets.classroom.roster.roster import LANGUAGE
from tsq_widgets.classroom.roster.unsure import UnsureMatch, unsure_matches
from tsq_widgets.games.core.levels import LEVELS
from tsq_widgets.language.languages import ENGLISH, language_of, languages
from tsq_widgets.language.sentences import say
from tsq_widgets.progress.analysis.diary import ALL_TIME
from tsq_widgets.progress.analysis.summary import Summary
from tsq_widgets.progress.journey.guidance import Support
from tsq_widgets.progress.journey.streets import STREETS
from tsq_widgets.progress.record.entries import PupilId
from tsq_widgets.storage import settings
from tsq_widgets.storage.conversion import checked


class AddPupil(Request, tag="add"):
    name: str


class RenamePupil(Request, tag="rename"):
    key: str
    name: str


class MergePupils(Request, tag="merge"):
    key: str
    into: str


class SplitPupil(Request, tag="split"):
    """Undoes a merge, or a match that was guessed from a name."""

    key: str  # of the part that is someone else


class LinkWork(Request, tag="link"):
    """Answers a question about whose work something is."""

    pupil_id: PupilId
    target: str


class ClearSecret(Request, tag="clear_secret"):
    key: str


class ErasePupil(Request, tag="remove"):
    key: str
    keep_name: bool = False


class KeepGroup(Request, tag="group"):
    name: str
    wanted: bool = True


class PutInGroup(Request, tag="put"):
    on_any_view = True  # A teacher taps down the list faster than the views come.
    key: str
    group: str
    member: bool = True


class ChooseSupport(Request, tag="support"):
    """Changes one part of what a pupil has, or else a group. None goes back to the usual."""

    on_any_view = True
    part: Literal["street", "level", "time", "pictures", "aloud", "language"]
    value: str | bool | None
    key: str = ""
    group: str = ""


class ChooseClassLanguage(Request, tag="taught_in"):
    """Sets the language that the projector shows, and that any pupil can switch to."""

    on_any_view = True
    code: str


class MergedWork(msgspec.Struct):
    key: str
    name: str
    guessed: bool  # from its name, so the teacher has not said so


class RegisterRow(msgspec.Struct, kw_only=True):
    key: str
    name: str
    label: str  # for a menu, where no picture can go
    picture: int
    nickname: str | None  # if it is not their name
    listed: bool
    groups: tuple[str, ...]
    answers: int | None  # None if no work has arrived
    has_secret: bool
    merged: list[MergedWork]
    own_support: Support
    support: Support  # This has their groups' too.


class RegisterView(TeachersView, kw_only=True):
    rows: list[RegisterRow]
    queries: list[UnsureMatch]
    removed_groups: list[str]
    groups_support: dict[str, Support]
    streets: dict[str, str]
    levels: list[str]
    taught_in: str  # This is a language's code.


class RegisterActivity(TeachersActivity):
    bundle = "class_register"
    requests = (TeachersActivity.requests | AddPupil | RenamePupil | MergePupils | SplitPupil | LinkWork) | (
        ClearSecret | ErasePupil | KeepGroup | PutInGroup | ChooseSupport | ChooseClassLanguage
    )
    title = say("Pupils and groups")

    def _view(self, who: Who) -> RegisterView:
        summaries = self.room.files.summaries(roster := self.room.roster, ALL_TIME)
        return RegisterView(
            school_class=self._class_view(),
            rows=[self._row(each, summaries.get(each.id)) for each in roster.by_name],
            queries=[*unsure_matches(roster.pupils)],
            removed_groups=roster.removed_groups,
            groups_support={each: roster.plans.set_for(each) for each in roster.groups},
            streets={
                # Translators: This is a street's name, and then a sum that shows what is learnt there.
                each.id: say("{name} ({sign})", name=each.name, sign=each.sign)
                for each in STREETS
            },
            levels=[*LEVELS],
            taught_in=language_of(roster.language or ENGLISH.code).code,
        )

    def _row(self, pupil: Pupil, work: Summary | None) -> RegisterRow:
        return RegisterRow(
            key=pupil.id,
            name=pupil.name,
            label=pupil.label,
            picture=pupil.picture,
            nickname=pupil.nickname,
            listed=pupil.listed,
            groups=pupil.groups,
            answers=work.answers if work else None,
            has_secret=bool(pupil.secret),
            own_support=self.room.roster.plans.set_for(pupil=pupil),
            support=self.room.roster.plans.support_of(pupil),
            merged=[
                MergedWork(*each, each[0] in pupil.guessed) for each in self.room.roster.merged_into(pupil)
            ],
        )

    def _handle(self, who: Who, request: Request) -> object:
        match request:
            case AddPupil(name):
                self.room.add([name])
                self._say()
            case KeepGroup(name, wanted):
                self.room.keep_group(name, kept=wanted)
                self._say(
                    None
                    if wanted
                    else say(
                        "The group {name} is removed. Its tasks stay, and you can put it back.", name=name
                    )
                )
            case ChooseSupport(part, value, key, group):
                self.room.refresh()
                pupil = self.room.roster.pupil(key) if key else None
                before = msgspec.structs.asdict(self.room.roster.plans.set_for("" if pupil else group, pupil))
                self.room.support(
                    checked("support", before | {part: value}, Support), pupil=pupil, group=group
                )
                self._say()
            case ChooseClassLanguage(code):
                self.room.refresh()
                self.room.choose(LANGUAGE, settings.one_of("language", code, languages()))
                self._say()
            case LinkWork(pupil_id, target):
                self.room.link(pupil_id, target)
                self._say()
            case RenamePupil() | MergePupils() | SplitPupil() | ClearSecret() | ErasePupil() | PutInGroup():
                self.room.refresh()
                self._say(self._change(self.room.roster.pupil(request.key), request))
        return super()._handle(who, request)

    def _change(self, pupil: Pupil, request: Request) -> str | None:
        """Returns what to tell the teacher."""
        room, roster = self.room, self.room.roster
        match request:
            case RenamePupil(name=name):
                room.rename(pupil, name)
            case PutInGroup(group=group, member=member):
                room.put_in_group(pupil, group, member=member)
            case MergePupils(into=into) if (other := roster.pupil(into)).id != pupil.id:
                room.link(roster.unlinked_id(pupil), other.id)
                # Translators: Change is the button beside each pupil in the list.
                return say(
                    "{one} and {other} are now one pupil, {name}. You can undo that under Change.",
                    one=pupil.label,
                    other=other.label,
                    name=room.roster.pupil(into).name,
                )
            case SplitPupil(key):
                room.link(key, APART)
                return say("They are two pupils again, each with their own work.")
            case ClearSecret():
                room.choose_secret(pupil.id, pupil.name, ())
                # Translators: A pupil signs in by choosing secret pictures, in place of a password.
                return say("{name} can choose new pictures when they next join.", name=pupil.label)
            case ErasePupil(keep_name=keep_name):
                room.erase(pupil, keep_name=keep_name)
                self._list = None
                return (
                    say("{name}'s work is erased. Earlier downloads still have it.", name=pupil.label)
                    if keep_name
                    else say(
                        "{name} is erased, with all their work. Earlier downloads still have it.",
                        name=pupil.label,
                    )
                )
        return None
