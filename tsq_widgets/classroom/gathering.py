"""Gather a class's results from a folder, from files and from pasted texts, counting nothing twice."""

import operator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from tsq_widgets.classroom.words import say
from tsq_widgets.games.core.errors import FileError
from tsq_widgets.progress import files, hand_in, summary
from tsq_widgets.progress import words as record_words
from tsq_widgets.progress.files import Line
from tsq_widgets.progress.record import same_name
from tsq_widgets.progress.summary import Summary

MAX_FILES = 2000
_DEPTH = ("*", "*/*", "*/*/*")  # Some systems give each pupil a folder.


class _Source(NamedTuple):
    """One file. Only its summaries are kept, so that a whole school fits in memory."""

    summaries: dict[str, Summary]  # by pupil
    problems: list[str]
    content: bytes | Path


class Gathering:
    def __init__(self, folder: Path | None = None) -> None:
        if folder is not None and not folder.is_dir():
            raise FileError(say("folder.missing", name=folder))
        self.folder = folder
        self._read: dict[Path, tuple[object, _Source]] = {}
        self._dropped: dict[bytes, _Source] = {}
        self._texts: list[Summary] = []
        self._joined: dict[str, tuple[list[_Source], Summary]] = {}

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
        ]
        if len(found) > MAX_FILES:
            raise FileError(say("folder.too-many", name=self.folder, limit=MAX_FILES))
        return sorted(found)

    def add_file(self, content: bytes, name: str) -> list[str]:
        """Returns what was wrong with it."""
        source = _source(content, name)
        if source.summaries:
            self._dropped[content] = source._replace(problems=[])
        return source.problems

    def add_text(self, text: str) -> hand_in.Found:
        found = hand_in.read(text)
        self._texts += found.summaries
        return found

    @property
    def _sources(self) -> list[_Source]:
        return [*(source for _, source in self._read.values()), *self._dropped.values()]

    @property
    def problems(self) -> list[str]:
        return [problem for source in self._sources for problem in source.problems]

    def summaries(self) -> list[Summary]:
        """One for each pupil, in order of name."""
        sources: dict[str, list[_Source]] = {}
        for source in self._sources:
            for pupil in source.summaries:
                sources.setdefault(pupil, []).append(source)
        texts: dict[str, list[Summary]] = {}
        for text in self._texts:
            texts.setdefault(same_name(text.pupil), []).append(text)
        return [
            self._of(pupil, sources.get(pupil, []), texts.get(pupil, []))
            for pupil in sorted({*sources, *texts})
        ]

    def _of(self, pupil: str, sources: list[_Source], texts: list[Summary]) -> Summary:
        parts = list(texts)
        if sources:
            whole = self._whole(pupil, sources)
            # A text from any of these records is an older or a newer view of the same work.
            origins = {source.summaries[pupil].origin for source in sources}
            parts = [
                whole,
                *(replace(text, origin=whole.origin) if text.origin in origins else text for text in texts),
            ]
        fullest = {part.origin: part for part in sorted(parts, key=lambda part: (part.answers, part.games))}
        return summary.combined(list(fullest.values()))

    def _whole(self, pupil: str, sources: list[_Source]) -> Summary:
        if len(sources) == 1:
            return sources[0].summaries[pupil]
        known = self._joined.get(pupil)
        if not known or len(known[0]) != len(sources) or not all(map(operator.is_, known[0], sources)):
            lines = [
                line for source in sources for line in _lines_again(source) if same_name(line.pupil) == pupil
            ]
            known = self._joined[pupil] = (sources, _summary(lines) if lines else sources[0].summaries[pupil])
        return known[1]


def _contents(content: bytes | Path, name: str) -> files.Contents:
    return files.decode(files.read(content) if isinstance(content, Path) else content, name)


def _lines_again(source: _Source) -> list[Line]:
    try:
        return _contents(source.content, "").lines
    except FileError:  # It has changed since it was read. The next refresh will say how.
        return []


def _source(content: bytes | Path, name: str) -> _Source:
    try:
        lines, damaged = _contents(content, name)
    except FileError as error:
        return _Source({}, [str(error)], content)
    as_typed: dict[str, list[Line]] = {}
    for line in lines:
        as_typed.setdefault(line.pupil, []).append(line)
    by_pupil: dict[str, list[Line]] = {}
    for typed, theirs in as_typed.items():
        by_pupil.setdefault(same_name(typed), []).extend(theirs)
    problems = [record_words.say("torn", name=name, count=damaged)] if damaged else []
    if by_pupil.pop("", None):
        problems.append(say("no-name", name=name))
    return _Source({pupil: _summary(theirs) for pupil, theirs in by_pupil.items()}, problems, content)


def _summary(lines: list[Line]) -> Summary:
    once = sorted({line.id: line for line in lines}.values(), key=operator.attrgetter("at"))
    return summary.summarise(once[-1].pupil, once)
