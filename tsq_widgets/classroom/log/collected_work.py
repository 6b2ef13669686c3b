"""Gather a class's results from its folder and from what is handed in, counting nothing twice."""

import contextlib
import functools
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from tsq_widgets.classroom.roster import matching
from tsq_widgets.classroom.roster.matching import PupilsWork
from tsq_widgets.classroom.words import say
from tsq_widgets.progress.analysis import evidence, hand_in, summary
from tsq_widgets.progress.analysis.diary import ALL_TIME, Dates
from tsq_widgets.progress.analysis.summary import Summary
from tsq_widgets.progress.record import days, files
from tsq_widgets.progress.record.entries import id_of
from tsq_widgets.progress.record.files import Line
from tsq_widgets.pupils import identity
from tsq_widgets.storage.disk import write_whole
from tsq_widgets.storage.errors import FileError

MAX_FILES = 2000
HANDED_IN = "handed-in"  # the folder for records that are dropped on the report
OTHER_CLASSES = "other-classes"  # the folder for a teacher's further classes
_DEPTH = ("*", "*/*", "*/*/*")  # Some systems give each pupil a folder.

T = TypeVar("T")


class _Source(NamedTuple):
    """One file. Only its summaries are kept, so that a whole school fits in memory."""

    summaries: list[Summary]  # one for each pupil in it
    problems: list[str]
    content: bytes | Path

    @property
    def handed_in(self) -> bool:
        return not isinstance(self.content, Path) or self.content.parent.name == HANDED_IN


class CollectedWork:
    def __init__(self, folder: Path | None = None) -> None:
        if folder is not None and not folder.is_dir():
            raise FileError(say("folder.missing", name=folder))
        self.folder = folder
        self._read: dict[Path, tuple[tuple[int, int], _Source]] = {}
        self._held: dict[bytes, _Source] = {}
        self._joined: dict[tuple[frozenset[Summary], Dates], Summary] = {}

    def refresh(self) -> bool:
        """Read again whatever has changed in the folder. Returns whether anything had."""
        before, self._read = self._read, {}
        for path in self._paths():
            try:
                status = path.stat()
            except OSError:
                continue
            mark, name = (status.st_mtime_ns, status.st_size), str(path.relative_to(self.folder or ""))
            self._read[path] = (
                before[path] if before.get(path, (None,))[0] == mark else (mark, _source(path, name))
            )
        return [(path, mark) for path, (mark, _) in before.items()] != [
            (path, mark) for path, (mark, _) in self._read.items()
        ]

    def _paths(self) -> list[Path]:
        if self.folder is None:
            return []
        found = [
            path
            for depth in _DEPTH
            for path in self.folder.glob(f"{depth}.jsonl*")
            if path.is_file()
            and not any(part.startswith(".") for part in path.relative_to(self.folder).parts)
            and not path.is_relative_to(self.folder / OTHER_CLASSES)
        ]
        if len(found) > MAX_FILES:
            raise FileError(say("folder.too-many", name=self.folder, limit=MAX_FILES))
        return sorted(found)

    def hold(self, content: bytes) -> None:
        """For a record that has no folder to go into."""
        self._held[content] = _source(content, "")

    @property
    def holding(self) -> bool:
        return bool(self._held)

    @property
    def _sources(self) -> list[_Source]:
        return [*(source for _, source in self._read.values()), *self._held.values()]

    @property
    def problems(self) -> list[str]:
        return [problem for source in self._sources for problem in source.problems]

    def has(self, lines: Sequence[Line]) -> bool:
        theirs = self._having(set(map(id_of, lines)))
        return {line.id for line in lines} <= {line.id for line in _lines_of(theirs)}

    def contents(self, *, handed_in_only: bool) -> list[bytes]:
        """One record for each pupil, with each line once."""
        sources = [each for each in self._sources if each.handed_in or not handed_in_only]
        by_id = {id_of(theirs[0]): theirs for theirs in _by_pupil(_lines_of(sources))}
        merged = _linked((part.ids, set(part.ids)) for source in sources for part in source.summaries)
        return [
            files.encode([line for id_ in sorted(set().union(*ids)) for line in by_id.get(id_, ())])
            for ids in merged
        ]

    def lines_of(self, ids: Collection[str]) -> list[Line]:
        return [line for line in _lines_of(self._having(ids)) if id_of(line) in ids]

    def homes_of(self, ids: Collection[str]) -> set[Path]:
        """The folders that these pupils work in."""
        return {
            each.content.parent
            for each in self._having(ids)
            if isinstance(each.content, Path) and not each.handed_in
        }

    def _having(self, ids: Collection[str]) -> list[_Source]:
        return [
            each for each in self._sources if any(id_ in ids for part in each.summaries for id_ in part.ids)
        ]

    def remove(self, ids: Collection[str]) -> None:
        """Every line of theirs. Raises OSError if a file cannot be changed."""
        for source in self._having(ids):
            rest = files.encode(
                line for line in _contents(source.content, "").lines if id_of(line) not in ids
            )
            if not isinstance(path := source.content, Path):
                del self._held[path]
                if rest:
                    self.hold(rest)
            elif rest:
                write_whole(path, rest)
            else:
                path.unlink()
                path.with_name(f".{path.name}.lock").unlink(
                    missing_ok=True
                )  # Its name has the pupil's in it.
        self.refresh()

    def works(
        self, texts: Sequence[str], listed: Sequence[str], links: Mapping[str, str], dates: Dates = ALL_TIME
    ) -> list[PupilsWork]:
        """Each has one part, which sums up that pupil."""
        sources: dict[Summary, list[_Source]] = {}
        for source in self._sources:
            for part in source.summaries:
                sources.setdefault(part, []).append(source)
        parts = [(part, not all(each.handed_in for each in theirs)) for part, theirs in sources.items()]
        works = matching.matched(
            [*parts, *((part, False) for text in texts for part in summaries_in(text))], listed, links
        )
        known = self._joined
        # A report on some dates comes beside the class as a whole, so each is kept for the next refresh.
        self._joined = {
            key: each
            for key, each in known.items()
            if ALL_TIME in (key[1], dates) and key[1] != dates and key[0] <= sources.keys()
        }
        for work in works:
            parts_once = [summary.within(part, dates) for part in work.parts if part not in sources]
            for copies in _linked((part, {*part.all_ids, *part.all_origins}) for part in work.parts):
                # The same lines may be in several files, so those are read again.
                if in_files := frozenset(part for part in copies if part in sources):
                    key = (in_files, dates)
                    self._joined[key] = known.get(key) or _together(in_files, sources, dates)
                    parts_once.append(self._joined[key])
            work.parts = [summary.combined(parts_once)]
        return works


@functools.lru_cache(maxsize=4096)
def summaries_in(text: str) -> list[Summary]:
    return hand_in.read(text).summaries


def _linked(things: Iterable[tuple[T, set[str]]]) -> list[list[T]]:
    """Those that share a key are put together, and so on."""
    found: list[tuple[list[T], set[str]]] = []
    for thing, keys in things:
        group = [thing]
        for other in [each for each in found if each[1] & keys]:
            found.remove(other)
            group, keys = group + other[0], keys | other[1]
        found.append((group, keys))
    return [group for group, _ in found]


def _together(parts: frozenset[Summary], sources: Mapping[Summary, list[_Source]], dates: Dates) -> Summary:
    if len(parts) == 1 and dates == ALL_TIME:
        return next(iter(parts))
    ids = {id_ for part in parts for id_ in part.ids}
    lines = [line for line in _lines_of(sources[part][0] for part in parts) if id_of(line) in ids]
    return _summary(lines, dates) if lines else next(iter(parts))


def _contents(content: bytes | Path, name: str) -> files.Contents:
    return files.decode(files.read(content) if isinstance(content, Path) else content, name)


def _lines_of(sources: Iterable[_Source]) -> list[Line]:
    lines: dict[str, Line] = {}
    for source in sources:
        with contextlib.suppress(FileError):  # It has changed since it was read. A refresh will say how.
            lines |= {line.id: line for line in _contents(source.content, "").lines if line.pupil}
    return list(lines.values())


def _by_pupil(lines: Iterable[Line]) -> list[list[Line]]:
    by_label: dict[tuple[str | None, str], list[Line]] = {}
    for line in lines:
        by_label.setdefault((line.pupil_id, line.pupil), []).append(line)
    by_id: dict[str, list[Line]] = {}
    for theirs in by_label.values():
        by_id.setdefault(id_of(theirs[0]), []).extend(theirs)
    return list(by_id.values())


def _source(content: bytes | Path, name: str) -> _Source:
    try:
        contents = _contents(content, name)
    except FileError as error:
        return _Source([], [str(error)], content)
    named = [line for line in contents.lines if line.pupil]
    problems = [*filter(None, [contents.notice(name)])] + [say("no-name", name=name)] * (
        len(named) < len(contents.lines)
    )
    return _Source(
        [_summary(theirs) for theirs in _merged_by_their_pupil(_by_pupil(named))], problems, content
    )


def _merged_by_their_pupil(records: list[list[Line]]) -> list[list[Line]]:
    """Two ids under one nickname in one file are two records that their pupil has merged."""
    named = ((lines, set(map(identity.same_name, {line.pupil for line in lines}))) for lines in records)
    return [[line for lines in group for line in lines] for group in _linked(named)]


def _summary(lines: list[Line], dates: Dates = ALL_TIME) -> Summary:
    once = in_order(lines)
    return summary.summarise(once[-1].pupil, once, dates)


def in_order(lines: Iterable[Line]) -> list[Line]:
    """Returns each of one pupil's lines once, oldest first, and in today's form."""
    return evidence.migrated(days.dated({line.id: line for line in lines}.values()))
