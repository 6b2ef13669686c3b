"""Who is here, and which record is theirs."""

import copy
import datetime
import warnings
import weakref
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import msgspec

from tsq_widgets.activities.core import feedback
from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.door_protocol import DoorRequest, DoorView, Followed, FollowTabs, KnownPupil
from tsq_widgets.activities.core.entrance import Entrance
from tsq_widgets.activities.core.protocol import Query, Request, View, Who
from tsq_widgets.language.sentences import say
from tsq_widgets.progress.journey.guidance import Focus, Guidance, guidance_in
from tsq_widgets.progress.progress import Progress
from tsq_widgets.progress.record import files
from tsq_widgets.progress.record.entries import Mark
from tsq_widgets.pupils import identity
from tsq_widgets.pupils.identity import same_name
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import FileError

_MOST_LINES = 5000  # in one message
QUIET_FILE = ".quiet"  # in the lessons folder, which the teacher writes and every pupil reads

Records = Progress | Mapping[str, Progress]


class Rename(Request, tag="rename"):
    pupil: str


class HandOver(Request, tag="hand_over"):
    """Someone else has sat down."""


class RecordCopy(msgspec.Struct):
    text: str
    end: int


class CopyRecord(Query, tag="record"):
    answer = RecordCopy
    pupil_id: str
    start: int


class RecordView(msgspec.Struct):
    who: KnownPupil | None
    count: int
    token: str


class DeskView(msgspec.Struct):
    records: list[RecordView]
    door: DoorView | None  # until someone has signed in
    asks_pictures: bool  # The record is in a class's folder, so a name alone lets nobody in.
    can_sign_in: bool  # with only a name
    asks_name: bool
    can_hand_over: bool
    backs_up: bool
    log_out: str | None  # an address
    sound: bool  # whether the teacher allows it
    in_class: bool  # a live one, where there is nothing to hand in
    aloud: bool  # Questions and feedback are read aloud with no press.


class Desk:
    """Has one record for whoever plays or, on a board, a record for each player."""

    def __init__(
        self,
        records: Records,
        *,
        asks_name: bool = True,
        can_hand_over: bool = False,
        backs_up: bool = True,
        log_out: str | None = None,
        lessons: Path | None = None,
        in_class: bool = False,
        entrance: Entrance | None = None,
    ) -> None:
        """`entrance` is for desks that share a record, and so have one door."""
        self._by_player = None if isinstance(records, Progress) else _by_player(records)
        self.records = [records] if isinstance(records, Progress) else list(records.values())
        self._asks_name = asks_name and self._by_player is None
        self.can_hand_over, self._backs_up = can_hand_over, backs_up
        self._log_out, self._quiet = log_out, lessons and lessons / QUIET_FILE
        self._in_class = in_class
        has_a_door = (
            self._by_player is None and not in_class
        )  # A live class has its door in front of the desk.
        self._entrance = (
            (entrance or Entrance(self.record, takes_turns=can_hand_over)) if has_a_door else None
        )
        self.keep_up()
        self.warning: str | None = None  # while a record cannot be written
        self.task: str | None = None  # the id of the task that is being done at it

    @classmethod
    def unrecorded(cls) -> "Desk":
        """Returns a desk for a teacher to try or to show something at. Its answers are nobody's."""
        return cls(Progress(), asks_name=False, backs_up=False)

    def for_task(self, task: str | None) -> "Desk":
        desk = copy.copy(self)
        desk.task = task
        return desk

    @property
    def record(self) -> Progress:
        """For an activity that one pupil does."""
        return self.records[0]

    @property
    def pupil(self) -> str | None:
        """None until they give a name, or if each player has a record."""
        return self.record.pupil if self._by_player is None else None

    @property
    def pupil_id(self) -> str | None:
        return self.record.pupil_id if self.pupil else None

    @property
    def guidance(self) -> Guidance:
        """What the teacher has chosen for this pupil. Several players at one desk have none."""
        return guidance_in(self.record.folder, self.pupil_id) if self.pupil else Guidance()

    @property
    def focus(self) -> Focus:
        return self.guidance.focus_on(self.record.today)

    @property
    def language(self) -> str | None:
        """The code of the pupil's own language, if they or their teacher have chosen one."""
        return self.guidance.language_after(self.record.language_choice) if self.pupil else None

    @property
    def class_language(self) -> str | None:
        """The code of the class's language, which a pupil at the door can ask to see too."""
        return guidance_in(self.record.folder, self.pupil_id).class_language

    def choose_language(self, code: str) -> None:
        """The choice is no part of whatever task is open."""
        if (text := self.guidance.choice_of(code)) != self.record.language_choice:
            self.for_task(None).mark("language", text=text)

    def set_zone(self, minutes: int) -> None:
        for record in self.records:
            record.zone = datetime.timezone(datetime.timedelta(minutes=minutes))

    def record_of(self, player: str | None) -> Progress | None:
        return self.record if self._by_player is None else self._by_player.get(same_name(player or ""))

    def credited(self, people: Sequence[str]) -> Sequence[str]:
        """Those whose game it is. One record is about the player of its name, or else the first."""
        if self._by_player is not None:
            return people
        return [name for name in people if same_name(name) == same_name(self.pupil or "")] or people[:1]

    def write(
        self, player: str | None, people: Sequence[str], add: Callable[[Progress, bool], object]
    ) -> None:
        """Calls `add(record, together)`. With one record, all but its own pupil's work is done together."""
        name, record = same_name(player or ""), self.record_of(player)
        together = self._by_player is None and len(people) > 1 and name != same_name(self.pupil or "?")
        try:
            if record:
                with record.working_on(self.task):
                    add(record, together)
                self.warning = None
        except FileError as error:  # A full disk must not stop play.
            # Translators: cause is a whole sentence about a file.
            self.warning = say("You can play on, but show your teacher this: {cause}", cause=error)

    def mark(self, what: str, **fields: object) -> None:
        self.write(None, (), lambda record, _: record.add(Mark, what=what, **fields))

    def merge(self, content: bytes, name: str) -> int:
        if self._in_class:  # A file could claim to be anyone's.
            raise FileError(say("In a live class, give your file to your teacher to add."))
        with warnings.catch_warnings(action="ignore"):  # The view has the record's notices.
            return self.record.merge_content(content, name)

    def keep_up(self, *, working: bool = False) -> None:
        """Takes in what the teacher and the browser's other tabs have done about who is here."""
        if self._entrance:
            self._entrance.keep_up()
            if working:
                self._entrance.note_work()

    def handle(self, request: Request) -> RecordCopy | Followed | None:
        entrance = self._entrance
        match request:
            case FollowTabs() if entrance:
                return entrance.follow(request)
            case _ if entrance and isinstance(request, DoorRequest):
                entrance.handle(request)
            case Rename(pupil) if (
                entrance and self.pupil and self.can_hand_over and not entrance.asks_pictures
            ):
                self.record.rename(pupil)
            case HandOver() if entrance and self.can_hand_over:
                entrance.hand_over()
            case CopyRecord(pupil_id, start):
                lines = next((each.lines for each in self.records if each.pupil_id == pupil_id), [])
                some = lines[max(start, 0) :][:_MOST_LINES]
                return RecordCopy(files.encode(some).decode(), max(start, 0) + len(some))
        return None

    def view(self) -> DeskView:
        entrance = self._entrance
        door, asks_pictures = (entrance.view(), entrance.asks_pictures) if entrance else (None, False)
        return DeskView(
            [
                RecordView(_known(each) if each.pupil else None, len(each.lines), each.token)
                for each in self.records
            ],
            door,
            asks_pictures,
            door is not None and not asks_pictures,
            self._asks_name,
            self.can_hand_over,
            self._backs_up,
            self._log_out,
            not (self._quiet and self._quiet.exists()),
            self._in_class,
            bool(self.guidance.support.aloud),
        )


def _known(record: Progress) -> KnownPupil:
    return KnownPupil(record.pupil_id, record.pupil or "", record.picture)


class PupilsView(View, kw_only=True):
    desk: DeskView


class PupilsActivity(Activity):
    """One that a pupil does at a desk, and that follows who is there."""

    requests = DoorRequest | FollowTabs | Rename | HandOver | CopyRecord

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self._here, self._token, self._door = *self._who_is_here(), desk.view().door
        # Weakly, or a long-lived record would keep every activity alive.
        heard = weakref.WeakMethod(self._record_changed)
        self._record_watcher: Callable[[], None] = lambda: (heard() or (lambda: None))()
        for record in desk.records:
            record.watch(self._record_watcher)

    def close(self) -> None:
        for record in self.desk.records:
            record.unwatch(self._record_watcher)
        super().close()

    def view(self, who: Who) -> View:
        view = super().view(who)
        if view.feedback and self.desk.warning:
            view.feedback = feedback.warned(view.feedback, self.desk.warning)
        return view

    def handle(self, who: Who, request: Request) -> object:
        token = self.desk.record.token
        if not isinstance(request, FollowTabs):
            self.desk.keep_up(working=not isinstance(request, Query))
        # A request that was made for one pupil must not be done for whoever is here now.
        return super().handle(who, request) if token == self.desk.record.token else None

    def _handle(self, who: Who, request: Request) -> object:
        if isinstance(request, DoorRequest):
            self.feedback = None
        return self.desk.handle(request)

    def set_zone(self, minutes: int) -> None:
        self.desk.set_zone(minutes)

    def _who_is_here(self) -> tuple[KnownPupil | None, str]:
        record = self.desk.record
        return _known(record) if record.pupil else None, record.token

    def _record_changed(self) -> None:
        before, door = (self._here, self._token), self._door
        (self._here, self._token), self._door = self._who_is_here(), self.desk.view().door
        if self._token != before[1]:
            self.feedback = None
            self._put_away()
        if before != (self._here, self._token):
            self._pupil_changed()
        if before != (self._here, self._token) or door != self._door:
            self.changed()

    def _put_away(self) -> None:
        """The pupil has handed over, so nothing of theirs may stay in hand."""

    def _pupil_changed(self) -> None:
        """Someone has signed in, handed over, or changed their nickname."""


def _by_player(given: object) -> dict[str, Progress]:
    if not (
        isinstance(given, Mapping)
        and given
        and all(isinstance(name, str) and name.strip() for name in given)
        and all(isinstance(each, Progress) for each in given.values())
    ):
        raise settings.refuse("progress", "a tsq.Progress or, on a board, names mapped to them", given)
    for name, record in given.items():
        if not record.pupil:
            record.claim(name, identity.id_by_name(name))  # Nobody can be asked whether it is them.
    return {same_name(name): record for name, record in given.items()}
