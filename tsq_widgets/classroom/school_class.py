"""A class: a folder with the pupils' records and one class file. With no folder, it is kept in memory."""

import contextlib
import secrets
import time
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from tsq_widgets.classroom.log import class_file, classes, task_files
from tsq_widgets.classroom.log.class_file import Assignment, ClassFile, Dated, Form, Key, digest
from tsq_widgets.classroom.log.collected_work import HANDED_IN, CollectedWork
from tsq_widgets.classroom.log.members import Member, members_of
from tsq_widgets.classroom.reports.report import Report
from tsq_widgets.classroom.roster.class_list import ListedName
from tsq_widgets.classroom.roster.matching import LISTED
from tsq_widgets.classroom.tasks import tasks
from tsq_widgets.classroom.tasks.tasks import Task
from tsq_widgets.classroom.words import say
from tsq_widgets.progress.analysis import hand_in
from tsq_widgets.progress.analysis.diary import ALL_TIME, Dates
from tsq_widgets.progress.record import days, files
from tsq_widgets.progress.record.entries import id_of
from tsq_widgets.storage import json_files
from tsq_widgets.storage.disk import locked, write_whole
from tsq_widgets.storage.errors import FileError

DOWNLOADED = ".downloaded"  # an empty file, whose time is that of the last download


class SchoolClass:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder, self.collected = folder, CollectedWork(folder)
        self.kept = ClassFile(name=classes.name_of(folder))
        self.problem: str | None = None  # with reading or writing the folder
        self.read_settings()
        self.collected.refresh()

    def refresh(self) -> bool:
        """Take in whatever has changed in the folder. Returns whether anything had."""
        before = (self.kept, self.problem)
        self.read_settings()
        changed = self.collected.refresh()
        self.hand_out_tasks()
        return changed or before != (self.kept, self.problem)

    def read_settings(self) -> None:
        self._change(ClassFile())

    def members(self, listed: list[ListedName] | None = None, dates: Dates = ALL_TIME) -> list[Member]:
        names = [pupil.name for pupil in (self.kept.pupils.value if listed is None else listed)]
        links = {id_: link.value for id_, link in self.kept.links.items()}
        return members_of(self.collected.works(self.kept.texts, names, links, dates), names, self.kept)

    @property
    def groups(self) -> list[str]:
        return [name for name, each in self.kept.groups.items() if each.value]

    @property
    def assignments(self) -> list[Assignment]:
        """In the order that they were set."""
        return [
            each.value for each in sorted(self.kept.tasks.values(), key=lambda each: each.at) if each.value
        ]

    def report(
        self, listed: list[ListedName] | None = None, dates: Dates = ALL_TIME, group: str = ""
    ) -> Report:
        problems = [*filter(None, [self.problem]), *self.collected.problems]
        return Report(self.members(listed, dates), self.assignments, problems, dates, group)

    # What the teacher sets

    def set_pupils(self, listed: list[ListedName]) -> None:
        self._welcome_back(LISTED + pupil.name for pupil in listed)
        self._change(ClassFile(pupils=Dated(tuple(listed), self._now(self.kept.pupils))))
        self.hand_out_tasks()

    def set_form(self, form: Form) -> None:
        self._change(ClassFile(task=Dated(form, self._now(self.kept.task))))

    def offer_form(self, form: Form) -> None:
        """The form's first code may go on the whiteboard unchanged. Any that was chosen outranks it."""
        self._change(ClassFile(task=Dated(form, 1 / time.time())))  # Of two offers, the earlier stands.

    def set_address(self, address: str) -> None:
        self._change(ClassFile(address=Dated(address, self._now(self.kept.address))))

    def set(self, table: str, values: Mapping[str, Any]) -> None:
        """`table` is one of the class file's mappings, such as "links" or "tasks"."""
        old = getattr(self.kept, table)
        new: dict[str, Any] = {
            key: Dated(each, self._now(old.get(key, Dated("")))) for key, each in values.items()
        }
        self._change(replace(ClassFile(), **{table: new}))
        self.hand_out_tasks()

    def set_task(self, task: Task, groups: tuple[str, ...] = (), keys: tuple[str, ...] = ()) -> Assignment:
        """It gets an id that the class has not had, unless it is a game, whose deal is its id."""
        if task.kind != "game":
            tries = (replace(task, number=secrets.randbelow(tasks.NUMBERS)) for _ in range(100))
            task = next(each for each in tries if each.id not in self.kept.tasks)
        tasks.packed(task)  # It refuses one that no link could carry.
        self.set("tasks", {task.id: (set_ := Assignment(task, days.now().date(), groups, keys))})
        return set_

    def admit(self, pupil_id: str, key: Key, listed_as: str | None) -> None:
        """To a live class."""
        now = self._now(self.kept.keys.get(pupil_id, Dated("")))
        links = {pupil_id: Dated(LISTED + listed_as, now)} if listed_as else {}
        self._change(ClassFile(keys={pupil_id: Dated(key, now)}, links=links))

    def remove(self, member: Member) -> None:
        """With all their work. No backup or older download brings them back, but handing in again does."""
        try:
            self.collected.remove(member.ids)
        except OSError as error:
            raise FileError(say("class.not-removed", cause=error)) from error
        self.set("removed", {digest(key): True for key in member.keys})

    def _welcome_back(self, keys: Iterable[str]) -> None:
        if back := {digest(key): False for key in keys if self.kept.is_removed(key)}:
            self.set("removed", back)

    def hand_out_tasks(self) -> None:
        if self.folder and self.kept.tasks:
            try:
                task_files.put_up(self.folder, self.collected, self.members(), self.assignments)
            except OSError as error:
                self.problem = say("class.not-handed-out", cause=error)

    @staticmethod
    def _now(replacing: Dated[Any]) -> float:
        """Later than what it replaces, even if that came from a clock that is ahead."""
        return max(time.time(), replacing.at + 0.001)

    # What is handed in

    def add_text(self, text: str) -> hand_in.HandIns:
        found = hand_in.read(text)
        self._welcome_back(id_ for each in found.summaries for id_ in each.all_ids)
        self._change(ClassFile(texts=tuple(map(hand_in.write, found.summaries))))
        return found

    def add_files(self, named: Iterable[tuple[str, bytes]], *, zipped: bool) -> tuple[int, list[str]]:
        results = [self.add_file(content, name[:100], zipped=zipped) for name, content in named]
        self.hand_out_tasks()
        return sum(added for added, _ in results), [each for _, problems in results for each in problems]

    def add_file(self, content: bytes, name: str, *, zipped: bool = False) -> tuple[int, list[str]]:
        """A record, a class file, or results as text. Returns how many were added, and what was wrong."""
        try:
            content = class_file.unzipped(content, name) if zipped else content
            if class_file.is_one(content):
                return 1, self._open(class_file.decode(content, name), name)
            if hand_in.is_in(text := content.replace(b"\0", b"").decode("ascii", "ignore")):
                found = self.add_text(text)
                return len(found.summaries), [
                    say("in-file", name=name, problem=each) for each in found.problems
                ]
            return self._add_record(content, name, handed_in=True)
        except FileError as error:
            return 0, [str(error)]

    def _add_record(self, content: bytes, name: str, *, handed_in: bool) -> tuple[int, list[str]]:
        contents = files.decode(content, name)
        lines = [line for line in contents.lines if line.pupil]
        problems = [*filter(None, [contents.notice(name)])]
        if len(lines) < len(contents.lines) or not (lines or problems):
            problems.append(say("no-name" if contents.lines else "no-work", name=name))
        ids = set(map(id_of, lines))
        if handed_in:
            self._welcome_back(ids)
        if lines and not any(map(self.kept.is_removed, ids)) and not self.collected.has(lines):
            self._keep_record(files.encode(lines))
        return int(bool(lines)), problems

    def _keep_record(self, content: bytes) -> None:
        try:
            if self.folder:
                (self.folder / HANDED_IN).mkdir(mode=0o770, exist_ok=True)
                write_whole(
                    self.folder / HANDED_IN / f"{zlib.crc32(content):08x}-{len(content)}{files.SUFFIX}",
                    content,
                )
                self.collected.refresh()
                return
        except OSError as error:
            self.problem = say("class.not-kept", cause=error)
        self.collected.hold(content)

    def _open(self, other: ClassFile, name: str) -> list[str]:
        if other.name and self.kept.name and other.name != self.kept.name:
            raise FileError(say("class.other", name=name, theirs=other.name, ours=self.kept.name))
        texts = {text: hand_in.read(text).problems for text in other.texts}
        self._change(replace(other, texts=tuple(text for text, problems in texts.items() if not problems)))
        return [say("in-file", name=name, problem=problems[0]) for problems in texts.values() if problems] + [
            problem
            for each in other.records
            for problem in self._add_record(each.encode(errors="replace"), name, handed_in=False)[1]
        ]

    def as_file(self, *, every_record: bool) -> str:
        """The browser's backup has only the records that were handed in, since its room is small."""
        records = self.collected.contents(handed_in_only=not every_record)
        return json_files.encode(replace(self.kept, records=tuple(each.decode() for each in records)))

    def download(self) -> tuple[str, str]:
        """The name of a file with the whole class, and its text."""
        if self.folder:
            with contextlib.suppress(OSError):
                (self.folder / DOWNLOADED).touch()
        self.refresh()
        return "-".join(filter(None, [self.kept.name, class_file.NAME])), self.as_file(every_record=True)

    def _change(self, change: ClassFile) -> None:
        """Merged with the folder's file under a lock, so that two windows on one class lose no change."""
        self.kept = self.kept.merged(change)
        if not self.folder:
            return
        path = self.folder / class_file.NAME
        try:
            if self._merged_with(path):
                with locked(path):
                    self._merged_with(path)
                    write_whole(path, json_files.encode(self.kept).encode(), mode=0o660)
            self.problem = None if not self.collected.holding else self.problem
        except OSError as error:
            self.problem = say("class.not-kept", cause=error)

    def _merged_with(self, path: Path) -> bool:
        """Returns whether the file lacks something. One that will not open raises, so it is left alone."""
        there = class_file.read(path) if path.exists() else ClassFile()
        self.kept = self.kept.merged(there)
        return there.merged(self.kept) != there.merged(there)


def changed_at(path: Path) -> int:
    """0 if it is not there."""
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


def has_new_work(folder: Path) -> bool:
    """Whether a record in a class's own folder has grown since the class was last downloaded."""
    downloaded = changed_at(folder / DOWNLOADED)
    return any(changed_at(each) > downloaded for each in folder.glob(f"*{files.SUFFIX}"))
