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
from tsq_widgets.activities.core.protocol import Query, Request, Upload, View, Who
from tsq_widgets.activities.words import say
from tsq_widgets.progress.progress import Progress
from tsq_widgets.progress.record import files, folder
from tsq_widgets.progress.record.entries import Mark, PupilId
from tsq_widgets.pupils import identity
from tsq_widgets.pupils.identity import same_name
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import FileError

_MOST_LINES = 5000  # in one message
QUIET_FILE = ".quiet"  # in the lessons folder, which the teacher writes and every pupil reads

Records = Progress | Mapping[str, Progress]


class SignIn(Upload, tag="name"):
    """The browser's backup of the pupil's record may come with it."""

    pupil: str
    pupil_id: PupilId | None = None  # of a pupil who is carrying on
    by_name: bool = False  # for a backup from version 0.1, which has no id
    taken: bool = False  # the browser knows this nickname, so "Is this you?" comes first
    namesake: bool = False  # they are not the pupil who has this nickname already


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


class KnownPupil(msgspec.Struct):
    pupil_id: str
    pupil: str
    picture: int  # a Zombie's Strength


class RecordView(msgspec.Struct):
    who: KnownPupil | None
    count: int
    token: str


class DeskView(msgspec.Struct):
    records: list[RecordView]
    namesakes: list[KnownPupil]  # in the folder, of the nickname that was just typed
    can_sign_in: bool
    asks_name: bool
    can_hand_over: bool
    backs_up: bool
    log_out: str | None  # an address
    sound: bool  # whether the teacher allows it
    in_class: bool  # a live one, where there is nothing to hand in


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
    ) -> None:
        self._by_player = None if isinstance(records, Progress) else _by_player(records)
        self.records = [records] if isinstance(records, Progress) else list(records.values())
        self._asks_name = asks_name and self._by_player is None
        self.can_hand_over, self._backs_up = can_hand_over, backs_up
        self._log_out, self._quiet = log_out, lessons and lessons / QUIET_FILE
        self._in_class = in_class
        self._namesakes: list[KnownPupil] = []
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
            self.warning = say("not-saved", cause=error)

    def mark(self, what: str, **fields: object) -> None:
        self.write(None, (), lambda record, _: record.add(Mark, what=what, **fields))

    def merge(self, content: bytes, name: str) -> int:
        if self._in_class:  # A file could claim to be anyone's.
            raise FileError(say("live.no-files"))
        with warnings.catch_warnings(action="ignore"):  # The view has the record's notices.
            return self.record.merge_content(content, name)

    def handle(self, request: Request) -> RecordCopy | None:
        match request:
            case SignIn() if self._by_player is None and not self._in_class:
                with warnings.catch_warnings(action="ignore"):
                    self._sign_in(request)
            case Rename(pupil) if self.pupil and self.can_hand_over:
                self.record.rename(pupil)
            case HandOver() if self.can_hand_over:
                self.record.hand_over()
            case CopyRecord(pupil_id, start):
                lines = next((each.lines for each in self.records if each.pupil_id == pupil_id), [])
                some = lines[max(start, 0) :][:_MOST_LINES]
                return RecordCopy(files.encode(some).decode(), max(start, 0) + len(some))
        return None

    def _sign_in(self, request: SignIn) -> None:
        record, name = self.record, request.pupil
        pupil_id = identity.id_by_name(name) if request.by_name else request.pupil_id
        self._namesakes = []
        if not record.pupil:
            if record.folder and not (pupil_id or request.namesake):
                kept = folder.pupils_in(record.folder)
                self._namesakes = [
                    _known(Progress(each.path)) for each in kept if same_name(each.name) == same_name(name)
                ]
            if self._namesakes or request.taken:
                return
            record.claim(name, pupil_id or identity.new_id(namesake=request.namesake))
        elif (
            pupil_id and not record.lines and not record.folder and same_name(name) == same_name(record.pupil)
        ):
            record.claim(record.pupil, pupil_id)  # A record that a cell names is empty again in a new kernel.
        elif pupil_id != record.pupil_id and (record.folder or same_name(name) != same_name(record.pupil)):
            return  # Someone else signed in first, at another widget.
        self.merge(request.content, say("record.backup"))

    def view(self) -> DeskView:
        return DeskView(
            [
                RecordView(_known(each) if each.pupil else None, len(each.lines), each.token)
                for each in self.records
            ],
            [] if self.record.pupil else self._namesakes,
            self._by_player is None and not self.pupil,
            self._asks_name,
            self.can_hand_over,
            self._backs_up,
            self._log_out,
            not (self._quiet and self._quiet.exists()),
            self._in_class,
        )


def _known(record: Progress) -> KnownPupil:
    return KnownPupil(record.pupil_id, record.pupil or "", record.picture)


class PupilsView(View, kw_only=True):
    desk: DeskView


class PupilsActivity(Activity):
    """One that a pupil does at a desk, and that follows who is there."""

    requests = SignIn | Rename | HandOver | CopyRecord

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self._here, self._token = desk.view().records[0].who, desk.record.token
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

    def _handle(self, who: Who, request: Request) -> object:
        if isinstance(request, SignIn):
            self.feedback = None
        return self.desk.handle(request)

    def set_zone(self, minutes: int) -> None:
        self.desk.set_zone(minutes)

    def _record_changed(self) -> None:
        handed_over, here = self._token != self.desk.record.token, self.desk.view().records[0].who
        if handed_over or here != self._here:
            self._here, self._token = here, self.desk.record.token
            if handed_over:
                self.feedback = None
                self._put_away()
            self._pupil_changed()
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
