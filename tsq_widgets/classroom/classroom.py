"""A class: one log of events in a folder, and all that a teacher can do to it."""

import datetime
import io
import re
import secrets
import shutil
import tempfile
import warnings
import weakref
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import IO

from msgspec.structs import replace

from tsq_widgets.classroom import left_files
from tsq_widgets.classroom.class_folder import ClassFolder
from tsq_widgets.classroom.left_files import LeftFiles
from tsq_widgets.classroom.log import class_file, class_log, events, following
from tsq_widgets.classroom.log.events import APART, Event, TaskSet
from tsq_widgets.classroom.log.following import LogNews
from tsq_widgets.classroom.log.records import Records
from tsq_widgets.classroom.merging import MayBecome, Merge, Merged
from tsq_widgets.classroom.reports.before_and_after import BeforeAndAfter, periods_to_compare
from tsq_widgets.classroom.reports.report import Report
from tsq_widgets.classroom.reports.task_results import members_of
from tsq_widgets.classroom.roster import listing
from tsq_widgets.classroom.roster.class_list import ListedName, pupils_of
from tsq_widgets.classroom.roster.plans import FocusPeriod
from tsq_widgets.classroom.roster.pupil import Pupil
from tsq_widgets.classroom.roster.roster import HIDDEN, Roster
from tsq_widgets.classroom.tasks import tasks
from tsq_widgets.classroom.tasks.tasks import Task
from tsq_widgets.games.core.levels import LEVELS
from tsq_widgets.language.languages import languages
from tsq_widgets.language.sentences import joined, say
from tsq_widgets.progress.analysis.diary import ALL_TIME, Dates
from tsq_widgets.progress.journey.guidance import Focus, Guidance, Support
from tsq_widgets.progress.journey.streets import STREETS
from tsq_widgets.progress.record import days
from tsq_widgets.pupils import identity
from tsq_widgets.storage import settings
from tsq_widgets.storage.disk import FilePath
from tsq_widgets.storage.errors import FileError, SettingError
from tsq_widgets.storage.limits import CLASS_FILE_MEGABYTES, RECORD_MEGABYTES, check_size
from tsq_widgets.storage.logs import Place

FIRST_FOLDER = "records"  # A class that is kept here has no name until its teacher gives it one.


class Classroom:
    """The class in a folder, which is made if it is not there. With no folder, nothing outlasts it.

    Users are promised only the names in docs/writing/python.md. The others are for the activities.
    """

    @settings.strict_keywords
    def __init__(self, folder: FilePath | None = None) -> None:
        self.is_kept = folder is not None
        given = tempfile.mkdtemp(prefix="tsq-") if folder is None else folder
        self.folder = settings.path("folder", given, "a folder").absolute()
        if self.folder.is_file():
            raise FileError(
                say(
                    "{name} is a file, and a class is a folder. To open a class file, give "
                    "it to the merge method of a class.",
                    name=folder,
                )
            )
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise FileError(say("Can't open {name}: {cause}.", name=folder, cause=error.strerror)) from error
        name = self.folder.name[:100] if self.is_kept and self.folder.name != FIRST_FOLDER else ""
        self.files = ClassFolder(self.folder, name)
        if not self.is_kept:
            weakref.finalize(self.files, shutil.rmtree, self.folder, ignore_errors=True)
        self._left_files = LeftFiles(self.files)
        self.refresh()
        self.files.keep_cache()

    @classmethod
    def to_read(cls, folder: Path) -> "Classroom":
        """Opens a class as usual. A folder of hand-ins is left as it is, and read from a copy."""
        if (folder / class_log.NAME).exists():
            return cls(folder)
        room = cls()
        for name in (*Records(folder, {}).names(), *left_files.names_in(folder)):
            try:
                most = CLASS_FILE_MEGABYTES if ".tsq-class" in name else RECORD_MEGABYTES
                check_size((folder / name).stat().st_size, most, name)
                (room.folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(folder / name, room.folder / name)
            except FileError as error:
                room.files.troubles[name] = str(error)
            except OSError as error:
                room.files.troubles[name] = say(
                    "Can't open {name}: {cause}.", name=name, cause=error.strerror
                )
        room.refresh()
        return room

    def __repr__(self) -> str:
        count = len(self.pupils)
        return f"<Classroom {self.name!r}: {count} pupil{'s' * (count != 1)}>"

    @property
    def pupils(self) -> list[Pupil]:
        """Everyone on the list, in its order, and then everyone else whose work has arrived."""
        self.refresh()
        return list(self.roster.pupils)

    @property
    def name(self) -> str:
        return self.roster.name or self.files.usual_name

    @property
    def roster(self) -> Roster:
        """The class as it was at the last refresh or change."""
        return self.files.roster

    @property
    def problem(self) -> str | None:
        """Why the folder is not keeping up with the class, if it is not."""
        return next(iter(self.files.troubles.values()), None)

    def refresh(self) -> bool:
        """Takes in whatever has changed in the folder, and returns whether anything had."""
        merged = self._left_files.merge()
        return self.files.refresh() or merged

    def report(
        self,
        listed: Sequence[ListedName] | None = None,
        dates: Dates = ALL_TIME,
        group: str = "",
        table: int | None = None,
    ) -> Report:
        """`listed` stands in for the class's list, in this report alone. Nobody's work is left out."""
        roster = (
            self.files.roster_with(*listing.for_one_report(self.roster, listed)) if listed else self.roster
        )
        problems = [
            *self.files.troubles.values(),
            *filter(None, [self.files.log.events.notice]),
            *self._left_files.problems,
            *self.files.records.problems,
        ]
        return Report(
            roster,
            self.files.summaries(roster, dates, table),
            problems,
            dates,
            group,
            marked=() if table else self.files.marked_sets(roster, dates),
            table=table,
        )

    def before_and_after(
        self, period_id: str, today: datetime.date, *, hidden: bool = False
    ) -> BeforeAndAfter:
        roster = self.roster
        period = _period_called(period_id, periods_to_compare(roster))
        before = self.files.summaries(roster, Dates(until=period.since - datetime.timedelta(days=1)))
        members = members_of(roster, self.files.summaries(roster, period.dates), hidden=hidden)
        return BeforeAndAfter(period, roster, members, before, self.files.summaries(roster, ALL_TIME), today)

    def own_languages(self) -> dict[str, str]:
        """Returns the code of each pupil's language, by id, if they or their teacher have chosen one."""
        roster = self.roster
        chosen = {id_: each.language_choice for id_, each in self.files.summaries(roster, ALL_TIME).items()}
        return {
            pupil.id: code
            for pupil in roster.pupils
            if (code := roster.plans.supported(pupil, Guidance()).language_after(chosen.get(pupil.id, "")))
        }

    # Pupils and groups

    def add(self, names: FilePath | Iterable[ListedName | str]) -> list[Pupil]:
        """Lists a new pupil for each name, or for each row of a class list's file, and returns them."""
        self.refresh()
        return self._list([(None, each) for each in pupils_of(names, "names")])

    def add_list(self, listed: Sequence[ListedName]) -> list[Pupil]:
        """Returns the pupils that a list adds. A name that is there already is brought up to date."""
        self.refresh()
        return self._list(listing.paired(self.roster, listed))

    def _list(self, rows: listing.Paired) -> list[Pupil]:
        before, made = self.roster, listing.events_for(self.roster, rows)
        if made:
            self.files.write(*made)
        return [
            self.roster.pupil(each.pupil)
            for each in made
            if isinstance(each, events.Listed) and not before.find(each.pupil)
        ]

    def rename(self, pupil: Pupil, name: str) -> None:
        self.files.write(
            events.Renamed(pupil=pupil.id, name=settings.checked_name(say("A pupil's name"), name))
        )

    def link(self, pupil_id: str, to: str) -> None:
        """Says whose work an id is. `to` is a pupil's id, APART, or the same id to list it as a new pupil."""
        pupil = self.roster.pupil(pupil_id)
        if to == pupil_id:
            self.files.write(events.Linked(pupil=pupil_id, to=APART), listing.listing_of(pupil))
            return
        target = self.roster.find(to)
        moved = pupil.guessed if pupil_id in pupil.guessed else (pupil_id,)
        kept = (
            [*_links_for(target), *(() if pupil_id in pupil.guessed else _links_for(pupil))] if target else []
        )
        made = [events.Linked(pupil=id_, to=to if to or id_ == pupil_id else pupil_id) for id_ in moved]
        if target and target.id != pupil.id:  # A pupil who is merged into another keeps the groups of both.
            kept += [
                events.Grouped(pupil=who.id, group=each, member=True)
                for who in (pupil, target)
                for each in who.groups
            ]
        self.files.write(*kept, *made)

    def choose_secret(self, pupil_id: str, name: str, pictures: Sequence[str]) -> None:
        """Keeps a pupil's secret pictures, or clears them. A new id makes a pupil who is on no list."""
        known = self.roster.find(pupil_id)
        chosen = events.SecretChosen(
            pupil=known.id if known else pupil_id, pictures=tuple(pictures), name=name
        )
        self.files.write(*(_links_for(known) if known else ()), chosen)

    def erase(self, *pupils: Pupil, keep_name: bool = False) -> None:
        """Erases pupils and their work for good. `keep_name` leaves a listed name, its groups and tasks."""
        made: list[Event] = [
            events.Erased(mark=identity.mark_of(id_)) for pupil in pupils for id_ in pupil.ids
        ]
        for pupil in (each for each in pupils if keep_name and each.listed):
            id_ = identity.new_id()
            made.append(listing.listing_of(pupil, pupil=id_, in_place_of=(*pupil.in_place_of, *pupil.ids)))
            made += [replace(each, pupil=id_) for each in self.roster.plans.moves_of(pupil)]
            if (support := self.roster.plans.set_for(pupil=pupil)) != Support():
                made.append(events.SupportSet(pupil=id_, support=support))
        self.files.write(*made)
        self._left_files.remove_the_old_settings()

    def keep_group(self, name: str, *, kept: bool = True) -> None:
        """Makes a group, or removes one. A group that is made again has the pupils that it had."""
        made = (
            listing.groups_made(self.roster, [name])[0]
            if kept
            else [events.GroupKept(group=self._group(name), kept=False)]
        )
        if made:
            self.files.write(*made)

    def put_in_group(self, pupil: Pupil, group: str, *, member: bool = True) -> None:
        self.files.write(events.Grouped(pupil=pupil.id, group=self._group(group), member=member))

    def _group(self, name: str) -> str:
        if name not in self.roster.groups:
            raise SettingError(say("The class has no group called {name}.", name=name))
        return name

    # Tasks and settings

    def set_task(self, task: Task, groups: Sequence[str] = (), pupils: Sequence[str] = ()) -> TaskSet:
        """Sets a task for these groups and these ids, or else for the whole class."""
        self.refresh()
        roster = self.roster
        task = _with_a_new_id(task, self._task_ids())
        members = (
            each.id for each in roster.pupils if not {*map(self._group, groups)}.isdisjoint(each.groups)
        )
        ids = tuple(dict.fromkeys([*pupils, *members])) if groups or pupils else None
        if ids == ():
            raise SettingError(say("That task would be for nobody, because its groups are empty."))
        self.files.write(
            set_ := TaskSet(task=task, set_on=days.now().date(), groups=tuple(groups), pupils=ids)
        )
        return set_

    def set_week(self, drafted: Sequence[Task], group: str, focus: Focus) -> int:
        """Sets a week of tasks, and returns how many of the group's earlier ones it takes the place of."""
        self.refresh()
        today, used, made = days.now().date(), self._task_ids(), []
        starts = [task.start or today for task in drafted] or [today]
        week, groups = events.Week(group, focus, min(starts)), (self._group(group),) if group else ()
        for task in drafted:
            used.add((task := _with_a_new_id(task, used)).id)
            made.append(TaskSet(task=task, set_on=today, groups=groups, week=week))
        replaced = [
            events.TaskWithdrawn(task_id=each.task.id, withdrawn=True)
            for each in self.roster.tasks
            if made and each.week and each.week.group == group
            # Today's tasks of an older week may be its last check, so they stay.
            if each.week.first == week.first
            or (today < each.first_day and week.first <= each.first_day <= max(starts))
        ]
        self.files.write(*replaced, *made)
        return len(replaced)

    def _task_ids(self) -> set[str]:
        return {each.task.id for each in (*self.roster.tasks, *self.roster.withdrawn)}

    def set_focus(self, group: str, focus: Focus, since: datetime.date) -> int:
        """Sets a group's focus, or ends it with an empty one. An empty name is the whole class.

        It withdraws any week that was to begin under the old focus, and returns the number of its tasks.
        """
        self.refresh()
        focus, until = (
            Focus(tuple(sorted({*focus.tables})), focus.squares),
            self.roster.plans.end_of(group, since),
        )
        outdated = [
            events.TaskWithdrawn(task_id=each.task.id, withdrawn=True)
            for each in self.roster.tasks
            if each.week and each.week.group == group and each.week.focus != focus
            if each.week.first.toordinal() in Dates(since, until).days
        ]
        self.files.write(
            events.FocusSet(group=group and self._group(group), focus=focus, since=since), *outdated
        )
        return len(outdated)

    def focus_period(self, id_: str) -> FocusPeriod:
        return _period_called(id_, self.roster.plans.periods)

    def support(self, support: Support, *, pupil: Pupil | None = None, group: str = "") -> None:
        """Replaces what was chosen for a pupil, or else for a group."""
        if support.street is not None:
            settings.one_of("street", support.street, [each.id for each in STREETS])
        if support.level is not None:
            settings.one_of("level", support.level, LEVELS)
        if support.language is not None:
            settings.one_of("language", support.language, languages())
        id_, group = (pupil.id, "") if pupil else ("", self._group(group))
        self.files.write(events.SupportSet(support=support, pupil=id_, group=group))

    def hide(self, tile: str, *, hidden: bool = True) -> None:
        self.choose(HIDDEN + tile[:80], hidden)

    def withdraw(self, task_id: str, *, withdrawn: bool = True) -> None:
        """Withdraws a task, or with `withdrawn=False` sets it again. Its results are kept either way."""
        self.files.write(events.TaskWithdrawn(task_id=task_id, withdrawn=withdrawn))

    def choose(self, setting: str, value: object) -> None:
        """Keeps one of the class's settings, which is JSON data."""
        if self.roster.settings.get(setting) != value:
            self.files.write(events.SettingChosen(setting=setting, value=value))

    def call_it(self, name: str) -> None:
        self.files.log.refresh()
        begun = self.files.log.events.begun or self.files.new_class()
        self.files.write(replace(begun, name=settings.checked_name(say("A class's name"), name)))

    # Copies

    @property
    def file_name(self) -> str:
        return (re.sub(r"[^\w-]+", "-", self.name).strip("-_")[:40] or "class") + class_file.SUFFIX

    def save(self, path: FilePath) -> None:
        """Writes the whole class as one zip file. Its name should end in `.tsq-class.zip`."""
        if ".jsonl" in (path := settings.path("path", path)).name:  # It would replace a record, or the log.
            raise settings.refuse("path", f"a name that ends in {class_file.SUFFIX}", path.name)
        class_file.write(path, self.folder, self.files.log_names())

    @settings.strict_keywords
    def merge(self, path: FilePath, *, same_class: bool = False) -> int:
        """Adds what a class file or a hand-in has, from any release. Returns how many events were new.

        Another class's file raises FileError. So does an older file that does not say which class it is,
        unless this class is empty, has met it before, or you give `same_class=True`.
        """
        merged = Merge(self.files, same_class=settings.flag("same_class", same_class)).path(
            settings.path("path", path)
        )
        if merged.problems and not (merged.hand_ins or merged.is_a_class):
            raise FileError(joined(merged.problems))
        for problem in merged.problems:
            warnings.warn(problem, stacklevel=3)
        return merged.events

    def merge_file(
        self,
        file: IO[bytes] | bytes,
        name: str,
        *,
        same_class: bool = False,
        may_become: MayBecome | None = None,
    ) -> Merged:
        """Raises AnotherClass, which says what the teacher can choose, or some other FileError."""
        opened = io.BytesIO(file) if isinstance(file, bytes) else file
        return Merge(self.files, same_class=same_class, may_become=may_become).file(opened, name[:100])

    def merge_text(
        self, text: str, *, same_class: bool = False, may_become: MayBecome | None = None
    ) -> Merged:
        return Merge(self.files, same_class=same_class, may_become=may_become).text(text)

    def news_for(self, copied: Mapping[str, Place]) -> LogNews:
        """Returns what a browser's copy lacks."""
        return following.news(self.folder, self.files.log_names(), copied)


def _period_called(id_: str, periods: Sequence[FocusPeriod]) -> FocusPeriod:
    if not (found := next((each for each in periods if each.id == id_), None)):
        raise SettingError(say("That focus is no longer set."))
    return found


def _with_a_new_id(task: Task, used: set[str]) -> Task:
    if task.kind != "game":  # A game's deal is its id.
        tries = (replace(task, number=secrets.randbelow(tasks.NUMBERS)) for _ in range(100))
        task = next(each for each in tries if each.id not in used)
    tasks.packed(task)  # It refuses one that no link could carry.
    return task


def _links_for(pupil: Pupil) -> list[Event]:
    return [events.Linked(pupil=id_, to=pupil.id) for id_ in pupil.guessed]
