"""The one merge. Whatever a class is given is read as events, and it gains those that it did not have."""

import dataclasses
from collections.abc import Callable
from pathlib import Path
from typing import IO

from msgspec.structs import replace

from tsq_widgets.classroom.class_folder import ClassFolder
from tsq_widgets.classroom.log import class_file, old_class_files, records
from tsq_widgets.classroom.log.class_log import Events
from tsq_widgets.classroom.log.events import Begun, Event, Joined, PuzzlesSeen, SettingChosen, TotalsGiven
from tsq_widgets.classroom.log.old_class_files import OldClass, named_by_content
from tsq_widgets.course import answer_sheets
from tsq_widgets.language.sentences import say
from tsq_widgets.progress.analysis import hand_in
from tsq_widgets.progress.record import files
from tsq_widgets.progress.record.entries import Heading
from tsq_widgets.pupils import identity
from tsq_widgets.storage import logs
from tsq_widgets.storage.errors import FileError
from tsq_widgets.storage.limits import MEGABYTE, OLD_CLASS_FILE_MEGABYTES, RECORD_MEGABYTES, check_size

# Says whether an empty class may become the class with this id, if that is known, and this name.
MayBecome = Callable[[str | None, str], bool]


class AnotherClass(FileError):
    """What was given is not, or may not be, a copy of this class. Nothing of it has been merged."""

    def __init__(
        self, message: str, begun: Begun | None = None, name: str = "", *, may_be_same: bool
    ) -> None:
        super().__init__(message)
        self.class_id = begun.class_id if begun else None
        self.class_name = begun.name if begun else name
        self.may_be_same = may_be_same  # so the teacher can say that it is
        self.is_a_class = True  # and not one pupil's hand-in


@dataclasses.dataclass
class Merged:
    events: int = 0  # that were new, answers included
    hand_ins: int = 0  # records and texts that were read
    is_a_class: bool = False
    problems: list[str] = dataclasses.field(default_factory=list)  # with parts of it. The rest was merged.
    refused: int = 0  # records that were not merged at all, so whatever held them is still needed


class Merge:
    """Merges one file or text. With `same_class`, the teacher has said that it belongs to this class."""

    def __init__(
        self, folder: ClassFolder, *, same_class: bool = False, may_become: MayBecome | None = None
    ) -> None:
        self._folder, self._same_class, self._may_become = folder, same_class, may_become
        folder.refresh()
        self._before = folder.roster
        self.result = Merged()

    def path(self, path: Path, name: str = "") -> Merged:
        try:
            file = path.open("rb")
        except OSError as error:
            raise FileError(say("Can't open {name}: {cause}.", name=path, cause=error.strerror)) from error
        with file:
            return self.file(file, name or path.name)

    def file(self, file: IO[bytes], name: str) -> Merged:
        """Raises FileError if none of it can be merged."""
        try:
            if class_file.is_one(file):
                self._zip(class_file.OpenClassFile(file, name), name)
            else:
                check_size(file.seek(0, 2), OLD_CLASS_FILE_MEGABYTES, name)
                file.seek(0)
                self._content(file.read(), name)
        finally:
            self._folder.forget_roster()
        return self.result

    def text(self, text: str, name: str = "") -> Merged:
        found = hand_in.read(text)
        self.result.problems += [
            say("{name}: {problem}", name=name, problem=each) if name else each for each in found.problems
        ]
        for content in found.records:
            try:
                self._record(content, name or say("A text that you pasted"))
            except FileError as error:
                if isinstance(error, AnotherClass) and len(found.records) == 1:
                    raise
                self.result.problems.append(str(error))
        self._add([TotalsGiven(totals=each, at=each.span[1]) for each in found.totals])
        self.result.hand_ins += len(found.totals)
        self._folder.forget_roster()
        return self.result

    def _content(self, content: bytes, name: str) -> None:
        if answer_sheets.is_a_notebook(content):
            self._notebook(content, name)
        elif old_class_files.is_one(content):
            self._old_class(old_class_files.read(content, name), name)
        elif b'"tsq_class"' in content[:200].replace(b"\0", b""):  # A class's log, out of its zip.
            self._class(Events(content, name), name)
        elif hand_in.is_in(
            text := content[: 4 * hand_in.MAX_CHARACTERS].replace(b"\0", b"").decode("ascii", "ignore")
        ):
            self.text(text, name)
        else:
            self._record(content, name)

    def _zip(self, opened: class_file.OpenClassFile, name: str) -> None:
        if events := opened.events():
            self._class(events, name)
        for member, content in opened.others(self.result.problems):
            try:
                if not events:
                    self._content(content, member[-100:])
                elif records.is_a_record(member.split("/")):
                    self._record(content, member[-100:])
            except FileError as error:
                self.result.problems.append(str(error))
                self.result.refused += 1
            self._check_room(name)
            if self.result.is_a_class and self._before.is_empty and not events:
                self._folder.refresh()  # This class is no longer free to become the next one in the zip.
                self._before = self._folder.roster
        if not (self.result.is_a_class or self.result.hand_ins):
            raise FileError(
                say("{name} is not a class file, a record or a hand-in from Times Square Widgets.", name=name)
            )

    # Whose it is

    def _is_free_for(self, class_id: str | None, name: str = "") -> bool:
        """Returns whether this class is empty, and so simply becomes the other."""
        return self._before.is_empty and (not self._may_become or self._may_become(class_id, name))

    def _class(self, theirs: Events, name: str) -> None:
        if not (begun := theirs.begun):
            raise FileError(
                say("{name} is not a class file, a record or a hand-in from Times Square Widgets.", name=name)
            )
        ours = self._folder.log.events.begun
        is_new_to_us = not ours or ours.class_id != begun.class_id
        if is_new_to_us and not self._is_free_for(begun.class_id, begun.name):
            # Pupils may have come before their class's file, or two machines have converted one old file.
            may_be_same = not self._before.is_set_up or bool(ours and ours.converted and begun.converted)
            if not (may_be_same and self._same_class):
                said = (
                    say(
                        "{name} is another class, {theirs}, so it was not merged with this one.",
                        name=name,
                        theirs=begun.name,
                    )
                    if begun.name
                    else say("{name} is another class, so it was not merged with this one.", name=name)
                )
                raise AnotherClass(said, begun, may_be_same=may_be_same)
        self.result.is_a_class = True
        if (
            is_new_to_us
        ):  # This comes first, and outranks both, so that a merge that is cut short can be finished.
            self._folder.log.write([begun], after=max(each.order for each in theirs.all))
        self.result.events += self._folder.log.unite(theirs)
        named = next((each for each in (begun, ours) if each and each.name), None)
        if named and (now := self._folder.log.events.begun) and not now.name:
            self._folder.log.write([replace(now, name=named.name)])
        self.result.problems += filter(None, [theirs.notice])

    def _old_class(self, old: OldClass, name: str) -> None:
        here = self._folder.log.events
        telling = {each.id for each in old.events if each.at and not isinstance(each, SettingChosen)}
        is_named_otherwise = bool(old.name and self._before.name and old.name != self._before.name)
        is_known = not is_named_otherwise and (
            telling & here.by_id.keys() if telling else self._has_work_of(old)
        )
        if not (self._is_free_for(None, old.name) or self._same_class or is_known):
            raise AnotherClass(
                say("{name} does not say which class it is, so it was not merged with this one.", name=name),
                name=old.name,
                may_be_same=True,
            )
        self.result.is_a_class = True
        if not here.begun or self._before.is_empty:
            self._folder.log.write([self._folder.new_class(old.name, converted=True)])
        self.result.events += self._folder.log.unite(Events.of(old.events))
        for text in old.texts:
            self.text(text, name)
        for record in old.records:
            try:
                self._record(record.encode(errors="replace"), name)
            except FileError as error:
                self.result.problems.append(str(error))
                self.result.refused += 1
            self._check_room(name)

    def _has_work_of(self, old: OldClass) -> bool:
        """For a file with no list or tasks to know it by. A random id is in no other class."""
        lines = (
            line
            for each in old.records
            for line in files.decode(each[:2000].encode(), "", whole=False).lines[:1]
        )
        ids = {line.pupil_id for line in lines if line.pupil_id and identity.is_random(line.pupil_id)}
        return not (old.records or old.texts) or any(map(self._before.find, ids))

    def _check_whose(self, pupil_id: str, lines: list[Heading], name: str) -> None:
        """Refuses a hand-in that was written in another class, unless its pupil is in this one too."""
        theirs = next((line.class_id for line in reversed(lines) if line.class_id), None)
        is_ours = identity.is_random(pupil_id) and self._before.find(pupil_id)
        ours = self._folder.log.events.begun
        if theirs is None or (ours and ours.class_id == theirs):
            return
        if self._is_free_for(theirs) and not self.result.hand_ins:
            self._folder.log.write([Begun(class_id=theirs)])
        elif not (is_ours or self._same_class):
            refusal = AnotherClass(
                say("{name} is work from another class, so it was not added to this one.", name=name),
                may_be_same=True,
            )
            refusal.class_id, refusal.is_a_class = theirs, False
            raise refusal

    # Work

    def _notebook(self, content: bytes, name: str) -> None:
        if not (sheets := answer_sheets.in_notebook(content, name)):
            raise FileError(
                say("{name} carries no answers. Save it in JupyterLab after answering.", name=name)
            )
        self._record(b"".join(each.record for each in sheets), name)
        self._add([PuzzlesSeen(key=each.page_set.key, puzzles=each.page_set.stored()) for each in sheets])

    def _record(self, content: bytes, name: str) -> None:
        contents, result, erasures = files.headings(content, name), self.result, self._folder.log.erasures
        places = records.by_pupil(contents.lines)
        by_id = {id_: [contents.lines[at] for at in theirs] for id_, theirs in places.items()}
        for id_, lines in by_id.items() if not result.is_a_class else ():
            self._check_whose(id_, lines, name)
        result.problems += filter(None, [contents.notice(name)])
        if sum(map(len, places.values())) < len(contents.lines):
            result.problems.append(say("{name} has answers with no pupil's name.", name=name))
        elif not (contents.lines or contents.damaged or result.is_a_class):
            raise FileError(say("{name} is empty.", name=name))
        kept = 0
        for id_, theirs in places.items():
            lines = by_id[id_]
            if (until := erasures.until(id_)) is not None:
                theirs = [at for at in theirs if contents.lines[at].at.timestamp() > until]
                lines = [contents.lines[at] for at in theirs]
            texts = [contents.texts[at] for at in theirs]
            result.events += self._folder.records.unite(id_, lines, texts) if theirs else 0
            kept += len(theirs)
        if places and not (kept or result.is_a_class):
            raise FileError(
                say("{name} is the work of a pupil who was erased, so it was not added.", name=name)
            )
        result.hand_ins += bool(kept)
        if len(by_id) > 1:
            names = {id_: records.names_in(lines) for id_, lines in by_id.items()}
            self._add([Joined(pupil=one, to=other) for one, other in records.merged_by_their_pupil(names)])

    def _add(self, made: list[Event]) -> None:
        if made:
            if not self._folder.log.events.begun:
                self._folder.log.write([self._folder.new_class()])
            self.result.events += self._folder.log.unite(Events.of(map(named_by_content, made)))

    def _check_room(self, name: str) -> None:
        """Lines that cannot be written wait in memory. The file still has them, so not too many need to."""
        if sum(logs.waiting_in(self._folder.path).values()) > RECORD_MEGABYTES * MEGABYTE:
            raise FileError(
                say("There is no room for the rest of {name}. Make room, and then open it again.", name=name)
            )
