"""A class's folder: its logs, what is known of them, and whatever is going wrong with it."""

import contextlib
import secrets
import shutil
import weakref
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

import msgspec

from tsq_widgets.classroom.log import cache, class_log
from tsq_widgets.classroom.log.class_log import ClassLog
from tsq_widgets.classroom.log.events import Begun, Event
from tsq_widgets.classroom.log.records import IndexedRecord, Records
from tsq_widgets.classroom.reports.grids import MarkedSet
from tsq_widgets.classroom.roster import matching
from tsq_widgets.classroom.roster.pupil import Pupil
from tsq_widgets.classroom.roster.roster import HIDDEN, LANGUAGE, Roster
from tsq_widgets.classroom.tasks import task_files
from tsq_widgets.classroom.tasks.task_files import PupilsTasks, TaskFile
from tsq_widgets.course import page_sets
from tsq_widgets.course.marks import QuestionMark, marks_for
from tsq_widgets.course.page_sets import PageSet
from tsq_widgets.language.sentences import Wording, wording
from tsq_widgets.progress.analysis import evidence, gaps, old_texts, summary
from tsq_widgets.progress.analysis.diary import ALL_TIME, Dates
from tsq_widgets.progress.analysis.summary import Summary
from tsq_widgets.progress.journey.guidance import Guidance, GuidanceFile
from tsq_widgets.progress.progress import Progress
from tsq_widgets.progress.record import days
from tsq_widgets.progress.record.entries import id_of
from tsq_widgets.progress.record.files import Line
from tsq_widgets.pupils import identity
from tsq_widgets.storage import logs

UNFINISHED = "unfinished"  # has a folder for each id, with the games that a live class is keeping for it
_NOT_KEPT = wording("The class is not being saved in its folder. A download has all of it. {cause}")
_NOT_REMOVED = wording("An erased pupil's work is hidden, but is still on the disk. {cause}")
_NOT_HANDED_OUT = wording("Not every pupil could be given their tasks, so use the links. {cause}")


class ClassFolder:
    def __init__(self, path: Path, name: str) -> None:
        """`name` is the class's, unless its log has another."""
        self.path, self.usual_name = path, name
        self.cache = cache.read(path)
        self.log, self.records = ClassLog(path), Records(path, self.cache.index)
        self.troubles: dict[str, str] = {}  # by what was being tried
        self._roster: Roster | None = None
        self._events_in_roster = self.log.events
        self._open_records: weakref.WeakValueDictionary[str, Progress] = weakref.WeakValueDictionary()
        # These are as the cache's summaries, for the last few dates and tables that were asked about.
        self._narrowed: dict[object, dict[str, tuple[str, Summary]]] = {}
        self._handed_out: tuple[object, TaskFile, GuidanceFile] | None = None
        self._cache_is_behind = False

    @property
    def roster(self) -> Roster:
        """The class as it was at the last refresh or change."""
        if self._roster is None:
            self.refresh()
        assert self._roster
        return self._roster

    def forget_roster(self) -> None:
        """After a merge, the records are read when they are next needed."""
        self._roster = None

    def refresh(self) -> bool:
        """Takes in whatever has changed in the folder, and returns whether anything had."""
        troubles, changed = dict(self.troubles), self._roster is None
        with self._trying("class.not-kept", _NOT_KEPT):
            logs.try_again(self.path, class_log.PRIVATE)
        self.log.refresh()
        changed |= self.log.events is not self._events_in_roster  # The log is read at other times too.
        grown = self.records.refresh()
        with self._trying("class.not-removed", _NOT_REMOVED):
            grown |= self._sweep()
        if changed or grown:
            self._roster, self._events_in_roster = self.roster_with(()), self.log.events
        with self._trying("class.not-handed-out", _NOT_HANDED_OUT):
            self._hand_out(self.roster)
        self._cache_is_behind |= grown
        return changed or grown or troubles != self.troubles

    def roster_with(self, more: Sequence[Event], without: Collection[str] = ()) -> Roster:
        erasures = self.log.erasures
        kept = (each for each in self.log.events.all if not (erasures.covers(each) or each.pupil in without))
        return Roster([*kept, *more], self.records.traces(erasures), self.records.joins(), self._record_of)

    def write(self, *made: Event) -> None:
        """Adds events to the log. The first of all gives the class its id."""
        self.log.refresh()
        first = (
            ()
            if self.log.events.begun or any(isinstance(each, Begun) for each in made)
            else [self.new_class()]
        )
        self.log.write([*first, *made])
        self.forget_roster()
        self.refresh()

    def new_class(self, name: str = "", *, converted: bool = False) -> Begun:
        return Begun(class_id=secrets.token_hex(6), name=name or self.usual_name, converted=converted)

    def log_names(self) -> list[str]:
        """Returns the names of the logs that make a whole copy of the class."""
        self.log.refresh()
        if not self.log.events.begun:
            self.write()
        if self.log.erasures:
            self.refresh()
        return [class_log.NAME, *self.records.names()]

    # Work

    def lines_of(self, pupil: Pupil) -> list[Line]:
        """Returns each of the pupil's lines once, oldest first, and in today's form."""
        return _in_order(self.records.lines_of(pupil.ids))

    def summaries(self, roster: Roster, dates: Dates, table: int | None = None) -> dict[str, Summary]:
        """Returns the work of each pupil who has any, by id. With a table, only answers on it are counted."""
        is_whole, known = dates == ALL_TIME and not table, self.cache.summaries
        if not is_whole:
            known = self._narrowed.pop((dates, table), {})
            self._narrowed = dict([*self._narrowed.items()][-2:]) | {(dates, table): known}
        made, found = {}, {}
        for pupil in (each for each in roster.pupils if each.has_work):
            if records := self.records.holding(pupil.ids):
                source = _source(pupil, records, dates)
                if known.get(pupil.id, ("",))[0] == source:
                    made[pupil.id] = known[pupil.id]
                elif lines := self.records.lines_of(pupil.ids):
                    made[pupil.id] = (
                        source,
                        summary.summarise(pupil.name, _in_order(lines), dates, gaps.gaps_in(lines), table),
                    )
            of_lines, texts = (
                made[pupil.id][1] if pupil.id in made else None,
                [] if table else roster.totals_of(pupil),
            )
            if of_lines or texts:
                found[pupil.id] = old_texts.combined(texts, of_lines, dates)
        self._cache_is_behind |= is_whole and made != known
        known.clear()
        known.update(made)
        self.keep_cache()
        return found

    def marked_sets(self, roster: Roster, dates: Dates) -> list[MarkedSet]:
        """Returns each set of puzzles that notebooks were handed in for, with each pupil's marks."""
        sets = {each.key: found for each in roster.puzzles_seen if (found := _page_set(each.puzzles))}
        known, made = self.cache.marks, {}
        for pupil in roster.pupils if sets else ():
            if records := self.records.holding(pupil.ids):
                source = " ".join([_source(pupil, records, dates), *sets])
                is_known = known.get(pupil.id, ("",))[0] == source
                made[pupil.id] = known[pupil.id] if is_known else (source, self._marks(pupil, sets, dates))
        self.cache.marks = made
        self.keep_cache(changed=made != known)
        found_in = {
            key: {id_: theirs[key] for id_, (_, theirs) in made.items() if key in theirs} for key in sets
        }
        return [MarkedSet(sets[key], by_pupil) for key, by_pupil in found_in.items() if by_pupil]

    def _marks(
        self, pupil: Pupil, sets: Mapping[str, PageSet], dates: Dates
    ) -> dict[str, list[QuestionMark]]:
        span = dates.days
        lines = [line for line in self.lines_of(pupil) if line.occasion and line.at.toordinal() in span]
        marked = {key: marks_for(each, lines) for key, each in sets.items()}
        return {key: marks for key, marks in marked.items() if any(each.last for each in marks)}

    def keep_cache(self, *, changed: bool = False) -> None:
        if changed or self._cache_is_behind:
            self.cache.index, self._cache_is_behind = self.records.index, False
            cache.write(self.path, self.cache)

    def _record_of(self, pupil: Pupil) -> Progress:
        record = self._open_records.get(pupil.working_id)
        # After a merge is undone, the open record still has the other pupil's lines.
        if not record or any(id_of(line) not in pupil.ids for line in record.lines):
            record = self._open_records[pupil.working_id] = Progress()
            record.claim(pupil.name, pupil.working_id)
            record.keep_in(self.path)
        self.catch_up(record, pupil)
        return record

    def catch_up(self, record: Progress, pupil: Pupil) -> None:
        """Gives a pupil's open record their name in this class, and the lines that their other files hold."""
        record.class_id = self.roster.class_id
        record.relabel(pupil.name)
        holding = {self.path / name for name in self.records.holding(pupil.ids)}
        if holding - {record.path} or holding & logs.waiting_in(self.path).keys():
            record.read_beside(self.records.lines_of(pupil.ids))

    # Keeping the folder in step with the log

    def _sweep(self) -> bool:
        if not (erasures := self.log.erasures):
            return False
        for id_, record in [*self._open_records.items()]:
            if erasures.until(id_) == float("inf"):  # An open record would write its file again.
                record.folder = None
                record.hand_over()
                del self._open_records[id_]
        for games in self.path.glob(f"{UNFINISHED}/*"):
            if erasures.until(games.name) == float("inf"):
                shutil.rmtree(games)
        self.log.sweep()
        if swept := self.records.sweep(erasures):
            self.records.refresh()
            self.cache.summaries, self.cache.marks, self._narrowed = {}, {}, {}
            self.keep_cache(changed=True)
        return swept

    def _hand_out(self, roster: Roster) -> None:
        if not (
            roster.tasks
            or roster.withdrawn
            or roster.plans
            or LANGUAGE in roster.settings
            or any(HIDDEN in name for name in roster.settings)
        ):
            return
        today, plans = days.now().date(), roster.plans
        # More work makes a new roster, but changes neither file.
        source = self.log.events, today, [(each.ids, each.joined) for each in roster.pupils]
        if not self._handed_out or self._handed_out[0] != source:
            tasks = TaskFile(
                [
                    each.task
                    for each in roster.tasks
                    if each.pupils is None and not (each.week and each.week.group)
                ],
                [
                    PupilsTasks(who.ids, [each.task for each in roster.tasks if roster.is_for(each, who)])
                    for who in roster.pupils
                ],
            )
            for_all = Guidance(hidden=tuple(roster.hidden), class_language=roster.language)
            by_id = {id_: plans.guidance_for(who, for_all, today) for who in roster.pupils for id_ in who.ids}
            self._handed_out = (
                source,
                tasks,
                GuidanceFile(plans.guidance_for(None, for_all, today), by_id),
            )
        owners = dict(self._owners(roster, task_files.pupils_folders(self.path)))
        task_files.put_up(self.path, *self._handed_out[1:], owners)

    def _owners(self, roster: Roster, homes: Iterable[Path]) -> Iterator[tuple[Path, str | None]]:
        """Yields whose each folder is. One with no record yet is named after its pupil's login."""
        listed = [each for each in roster.pupils if each.listed]
        by_folder = {
            (self.path / name).parent: id_ for name, each in self.records.index.items() for id_ in each.traces
        }
        for home in homes:
            places = (
                [] if home in by_folder else matching.closest(home.name, [each.name for each in listed])[1]
            )
            yield home, listed[places[0]].id if len(places) == 1 else by_folder.get(home)

    @contextlib.contextmanager
    def _trying(self, trouble: str, told: Wording) -> Iterator[None]:
        try:
            yield
            self.troubles.pop(trouble, None)
        except OSError as error:
            self.troubles[trouble] = told(cause=error)


def _source(pupil: Pupil, records: Mapping[str, IndexedRecord], dates: Dates) -> str:
    """Returns a digest of all that a pupil's summary depends on."""
    last = max(trace.last for each in records.values() for trace in each.traces.values())
    # A line from a clock that was ahead is counted otherwise until its time has come.
    hour = int(now // 3600) if last > (now := days.now().timestamp()) + 3600 else None
    return identity.digest(
        repr([sorted(pupil.ids), dates, hour, {name: each.stamp for name, each in records.items()}])
    )


def _in_order(lines: Iterable[Line]) -> list[Line]:
    by_id = sorted(lines, key=lambda line: line.id)  # This settles any tie in time.
    return evidence.migrated(days.dated(by_id))


def _page_set(stored: Mapping[str, object]) -> PageSet | None:
    """Returns None for puzzles that this version cannot mark, such as a later kind."""
    try:
        found = page_sets.from_stored(stored)
        return PageSet.of(found.title, found.pages, "questions")
    except (ValueError, msgspec.MsgspecError):
        return None
