"""The pupils' records in a class's folder, and an index that says whose lines each one holds."""

import contextlib
import itertools
import operator
import re
from collections.abc import Callable, Collection, Iterable, Sequence
from pathlib import Path

import msgspec

from tsq_widgets.classroom.log import class_log
from tsq_widgets.classroom.log.events import Erasures
from tsq_widgets.language.sentences import say
from tsq_widgets.progress.record import files
from tsq_widgets.progress.record import folder as record_folder
from tsq_widgets.progress.record.entries import Heading, Mark, id_of
from tsq_widgets.progress.record.files import Contents, Line, Read
from tsq_widgets.pupils.identity import same_name
from tsq_widgets.storage import logs
from tsq_widgets.storage.errors import FileError
from tsq_widgets.storage.logs import Place

MAX_RECORDS = 2000
OTHER_CLASSES = "other-classes"  # the folder for a teacher's further classes
DEPTHS = ("*", "*/*", "*/*/*")  # Some systems give each pupil a folder.


class Trace(msgspec.Struct):
    """What the roster needs to know of the work under one id. The order of its lines changes none of it."""

    first: tuple[float, int]  # the time and the day of its first line
    last: float
    name: tuple[int, float, str]  # The greatest of these is the latest, and ends with the value.
    picture: tuple[int, float, int] = (0, 0, 0)
    class_id: tuple[float, str] = (0, "")
    names: frozenset[str] = frozenset()

    def __add__(self, other: "Trace") -> "Trace":
        return Trace(
            min(self.first, other.first),
            max(self.last, other.last),
            max(self.name, other.name),
            max(self.picture, other.picture),
            max(self.class_id, other.class_id),
            self.names | other.names,
        )


def by_pupil(lines: Sequence[Line] | Sequence[Heading]) -> dict[str, list[int]]:
    """Returns the places of each id's lines. A line with no name is nobody's."""
    by_id: dict[str, list[int]] = {}
    start = 0
    for _, run in itertools.groupby(map(operator.attrgetter("pupil_id", "pupil"), lines)):
        end = start + len([*run])
        if lines[start].pupil:
            by_id.setdefault(id_of(lines[start]), []).extend(range(start, end))
        start = end
    return by_id


def names_in(lines: Iterable[Line | Heading]) -> frozenset[str]:
    return frozenset(map(same_name, {line.pupil for line in lines}))


def trace_of(lines: Sequence[Line]) -> Trace:
    first, last = min(lines, key=lambda line: line.at), max(lines, key=lambda line: (line.at, line.pupil))
    marks = [line for line in lines if isinstance(line, Mark)]
    names = ((mark.order, mark.at.timestamp(), mark.pupil) for mark in marks if mark.what == "name")
    pictures = (each for each in marks if each.what == "picture" and re.fullmatch("[0-9]{1,3}", each.text))
    in_a_class = max((line for line in lines if line.class_id), key=lambda line: line.at, default=None)
    return Trace(
        (first.at.timestamp(), first.at.toordinal()),
        last.at.timestamp(),
        max([(0, last.at.timestamp(), last.pupil), *names]),
        max(((mark.order, mark.at.timestamp(), int(mark.text)) for mark in pictures), default=(0, 0, 0)),
        (in_a_class.at.timestamp(), in_a_class.class_id or "") if in_a_class else (0, ""),
        names_in(lines),
    )


def merged_by_their_pupil(names: dict[str, frozenset[str]]) -> list[tuple[str, str]]:
    """Returns the pairs of ids that have one nickname in one file. `Progress.merge` makes such a file."""
    return [
        (one, other) for one, other in itertools.combinations(sorted(names), 2) if names[one] & names[other]
    ]


class IndexedRecord(msgspec.Struct):
    stamp: tuple[int, ...] = ()
    place: Place = msgspec.field(default_factory=Place)
    traces: dict[str, Trace] = {}  # by id
    problems: list[str] = []


class Records:
    def __init__(self, folder: Path, index: dict[str, IndexedRecord]) -> None:
        """`index` is what was known of each record before, by its name within the folder."""
        self._folder, self.index = folder, index
        self._written: dict[str, Path] = {}  # by id, since the last refresh

    def names(self) -> list[str]:
        """Returns the name of each record within the folder. Raises FileError if there are too many."""
        on_the_disk = (
            path for depth in DEPTHS for path in self._folder.glob(f"{depth}.jsonl*") if path.is_file()
        )
        paths = {path.relative_to(self._folder) for path in (*on_the_disk, *logs.waiting_in(self._folder))}
        found = sorted(path.as_posix() for path in paths if is_a_record(path.parts))
        if len(found) > MAX_RECORDS:
            raise FileError(
                say(
                    "{name} has more than {limit} records. Report on one class at a time.",
                    name=self._folder,
                    limit=MAX_RECORDS,
                )
            )
        return found

    def refresh(self) -> bool:
        """Reads what has been added to the records, and returns whether anything had changed."""
        before, self._written = self.index, {}
        self.index = {name: self._indexed(name, before.get(name, IndexedRecord())) for name in self.names()}
        return before != self.index

    def _indexed(self, name: str, known: IndexedRecord) -> IndexedRecord:
        if (stamp := logs.stamp(path := self._folder / name)) == known.stamp:
            return known
        try:
            has_grown = known.stamp[2:] == stamp[2:] and not known.problems and logs.has(path, known.place)
            known = known if has_grown else IndexedRecord()
            content = logs.read(path, start := known.place.offset)
            contents = files.decode(content, name, whole=not start)
            place = logs.place_at(path, start + len(content)) if content.endswith(b"\n") else known.place
        except FileError as error:
            return IndexedRecord(stamp, problems=[str(error)])
        traces, places = dict(known.traces), by_pupil(contents.lines)
        for id_, theirs in places.items():
            trace = trace_of([contents.lines[at] for at in theirs])
            traces[id_] = traces[id_] + trace if id_ in traces else trace
        has_nameless = sum(map(len, places.values())) < len(contents.lines)
        problems = [
            contents.notice(name),
            say("{name} has answers with no pupil's name.", name=name) if has_nameless else None,
        ]
        return IndexedRecord(stamp, place, traces, [*filter(None, problems)])

    @property
    def problems(self) -> list[str]:
        return [problem for each in self.index.values() for problem in each.problems]

    def traces(self, erasures: Erasures) -> dict[str, Trace]:
        found: dict[str, Trace] = {}
        for id_, trace in (pair for each in self.index.values() for pair in each.traces.items()):
            if (until := erasures.until(id_)) is None or trace.first[0] > until:
                found[id_] = found[id_] + trace if id_ in found else trace
        return found

    def joins(self) -> list[tuple[str, str]]:
        names = ({id_: trace.names for id_, trace in each.traces.items()} for each in self.index.values())
        return [pair for each in names for pair in merged_by_their_pupil(each)]

    def holding(self, ids: Collection[str]) -> dict[str, IndexedRecord]:
        """Returns the records that have lines under any of these ids."""
        return {name: each for name, each in self.index.items() if not each.traces.keys().isdisjoint(ids)}

    def lines_of(self, ids: Collection[str]) -> list[Line]:
        """Returns each line under these ids once."""
        return self._read(ids, files.decode)

    def _read(self, ids: Collection[str], decode: Callable[[bytes, str], Contents[Read]]) -> list[Read]:
        paths = {self._folder / name for name in self.holding(ids)} | {
            *filter(None, map(self._written.get, ids))
        }
        found: dict[str, Read] = {}
        for path in sorted(paths):
            with contextlib.suppress(FileError):  # It has changed since it was read. A refresh will say how.
                lines = decode(logs.read(path), path.name).lines
                for id_, places in by_pupil(lines).items():
                    found |= {lines[at].id: lines[at] for at in places} if id_ in ids else {}
        return list(found.values())

    def unite(self, pupil_id: str, lines: Sequence[Heading], texts: Sequence[bytes]) -> int:
        """Adds those of one id's lines that no record here has, and returns how many there were."""
        known = {line.id for line in self._read([pupil_id], files.headings)}
        if new := {line.id: text for line, text in zip(lines, texts, strict=True) if line.id not in known}:
            path = self._written[pupil_id] = self._file_for(pupil_id, lines[-1].pupil)
            with contextlib.suppress(FileError):  # The lines then wait, and the class says so.
                logs.append(path, b"\n".join([*new.values(), b""]), class_log.PRIVATE)
        return len(new)

    def _file_for(self, pupil_id: str, name: str) -> Path:
        """Returns their own record in the class's own folder. A hub's other folders belong to pupils."""
        own = (
            each for each, record in self.index.items() if "/" not in each and [*record.traces] == [pupil_id]
        )
        found = next(own, None)
        return self._written.get(pupil_id) or (
            self._folder / found if found else record_folder.new_path(self._folder, pupil_id, name)
        )

    def sweep(self, erasures: Erasures) -> bool:
        """Takes the work of erased pupils out of the files, and returns whether there was any."""
        names = [
            name
            for name, record in self.index.items()
            if any(
                (until := erasures.until(id_)) and each.first[0] <= until
                for id_, each in record.traces.items()
            )
        ]
        for name in names:
            path = self._folder / name
            contents = files.headings(logs.read(path), name)
            pairs = zip(contents.lines, contents.texts, strict=True)
            kept = {text for line, text in pairs if line.at.timestamp() > (erasures.until(id_of(line)) or 0)}
            logs.take_out(path, lambda text: text.strip() not in kept)  # noqa: B023
        return bool(names)


def is_a_record(parts: Sequence[str]) -> bool:
    """Returns whether the file with this path, within a class's folder or file, is one of its records."""
    is_hidden = any(part.startswith((".", "__MACOSX")) for part in parts)
    return ".jsonl" in parts[-1] and not (is_hidden or OTHER_CLASSES in parts or class_log.STEM in parts[-1])
