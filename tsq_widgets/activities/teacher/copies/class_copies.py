"""Answers the browser's requests about copies, for the teacher's home page or for a tool by itself."""

import contextlib
import zlib
from collections.abc import Callable

from tsq_widgets.activities.core import environment
from tsq_widgets.activities.teacher.copies import downloads, protocol
from tsq_widgets.activities.teacher.copies.opening import FileOpening
from tsq_widgets.activities.teacher.copies.protocol import ClassLabel, ClassState, CopiesView, FileOutcome
from tsq_widgets.activities.teacher.copies.uploads import ArrivingFile
from tsq_widgets.classroom.classes import Classes
from tsq_widgets.classroom.log.following import LogNews
from tsq_widgets.classroom.log.records import OTHER_CLASSES
from tsq_widgets.language.sentences import say
from tsq_widgets.pupils import identity
from tsq_widgets.storage import logs
from tsq_widgets.storage.errors import FileError, SettingError

_MOST_ARRIVING = 4  # A file can wait for the teacher's answer while the browser sends back its own copy.


class ClassCopies:
    def __init__(self, classes: Classes, changed: Callable[[], None]) -> None:
        """`changed` is called when a class may have changed, or another has been chosen."""
        self._classes, self._changed = classes, changed
        self._arriving: dict[str, ArrivingFile] = {}

    def view(self) -> CopiesView:
        classes = self._classes
        labels = [ClassLabel(at, label, bool(classes.name(at))) for at, label in classes.labels().items()]
        return CopiesView(
            labels,
            classes.chosen,
            classes.has_others,
            environment.browser_may_keep(),
            environment.on_binder(),
        )

    def handle(self, request: protocol.CopiesRequest) -> object:
        classes = self._classes
        match request:
            case protocol.Survey():
                return self._survey()
            case protocol.FollowLogs():
                return self._follow(request)
            case protocol.MarkDownloaded(place, sizes):
                downloads.mark(classes.room(place), sizes)
            case protocol.SendPart():
                return self._take(request)
            case protocol.OpenSent():
                return self._open(request)
            case protocol.NameClass(name):
                classes.rename(classes.chosen, name)
            case protocol.AddClasses(names) if classes.has_others:
                for name in (each for each in names if classes.called(each) is None):
                    classes.add(name)
                self._changed()
                return True
        return None

    def _survey(self) -> list[ClassState]:
        found, changed = [], False
        for place in self._classes.places():
            with contextlib.suppress(FileError, SettingError):  # Its own tools say why it cannot be read.
                changed |= self._classes.room(place).refresh()
                found.append(self._state_of(place))
        if changed or self._classes.has_others:
            self._changed()
        return found

    def _state_of(self, place: str) -> ClassState:
        room = self._classes.room(place)
        roster = room.roster
        # A name that the teacher gave makes even an empty class worth keeping.
        is_named = place.startswith(OTHER_CLASSES) or roster.name not in ("", room.files.usual_name)
        names = room.files.log_names() if is_named or not roster.is_empty else []
        folder = str(room.folder if room.is_kept else "")
        return ClassState(
            place=place,
            class_id=room.roster.class_id if names else None,
            former_ids=self._classes.former_ids(place),
            name=room.name,
            pupils=len(roster.pupils),
            is_set_up=roster.is_set_up or is_named,
            file_name=room.file_name,
            old_key=f"{zlib.crc32(folder.encode(errors='replace')):08x}",
            mark=identity.digest(ascii([(name, logs.stamp(room.folder / name)) for name in names])),
            has_new_work=downloads.has_new_work(room),
            problem=room.problem,
        )

    def _follow(self, request: protocol.FollowLogs) -> LogNews | None:
        """Another window may have made it another class, whose logs must not go into this one's copy."""
        room = self._classes.room(request.place)
        news = room.news_for(request.copied)
        begun = room.files.log.events.begun
        return news if begun and request.class_id in (None, begun.class_id) else None

    def _take(self, part: protocol.SendPart) -> str:
        try:
            if part.upload not in self._arriving:
                self._arriving[part.upload] = ArrivingFile(part)
            self._arriving[part.upload].take(part)
        except FileError as error:
            self._arriving.pop(part.upload, None)
            return str(error)
        # Those that are finished go first. A file that is forgotten closes itself.
        for upload in sorted(self._arriving, key=lambda id_: not self._arriving[id_].opened)[
            :-_MOST_ARRIVING
        ]:
            del self._arriving[upload]
        return ""

    def _open(self, request: protocol.OpenSent) -> FileOutcome:
        if not (file := self._arriving.get(request.upload)):
            return FileOutcome(
                problems=[
                    # Translators: name is a file's name, or else the words "The file".
                    say("{name} did not all arrive, so it was not opened. Try again.", name=say("The file"))
                ]
            )
        if file.opened:
            return file.opened
        try:
            opened = FileOpening(self._classes, file, request).run()
        except (FileError, SettingError) as error:
            opened = FileOutcome(problems=[str(error)])
        if not opened.question:
            file.opened = opened
            file.close()
            self._changed()
        return opened
