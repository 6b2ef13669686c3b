"""A pupil's answers to one set of puzzles, as their saved notebook carries them in an output."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from tsq_widgets.course import marks, page_sets
from tsq_widgets.course.page_sets import PageSet
from tsq_widgets.language.sentences import say
from tsq_widgets.progress.record import files
from tsq_widgets.progress.record.files import Line
from tsq_widgets.storage import json_files
from tsq_widgets.storage.disk import read_limited
from tsq_widgets.storage.errors import FileError
from tsq_widgets.storage.limits import NOTEBOOK_MEGABYTES, check_size, check_version

MIME = "application/vnd.tsq-widgets.answers+json"  # frontend/hosts/jupyterlab/answers.ts stores this.
VERSION = 1


class _Stored(msgspec.Struct):
    version: int
    key: str  # of the set, by which a later sheet takes this one's place
    pupil_id: str | None  # None until the pupil has given a name
    puzzles: dict[str, Any]
    record: str  # those lines of the pupil's record that are about the puzzles


class AnswerSheet(NamedTuple):
    page_set: PageSet
    record: bytes


def written(page_set: PageSet, pupil_id: str | None, lines: Iterable[Line]) -> str:
    """Returns a sheet as JSON text. With no lines, it only says whose the notebook now is."""
    record = files.encode(marks.lines_about(page_set, lines)).decode()
    stored = _Stored(VERSION, page_set.key, pupil_id, page_set.stored() if record else {}, record)
    return json_files.encode(stored)


def is_a_notebook(content: bytes) -> bool:
    plain = content.replace(b"\0", b"")
    return b'"nbformat"' in plain and b'"cells"' in plain and b'"tsq_record"' not in plain[:100]


def in_notebook(content: bytes, name: str) -> list[AnswerSheet]:
    """Returns the sheets in a notebook, and runs none of it. Raises FileError if it is damaged."""
    check_size(len(content), NOTEBOOK_MEGABYTES, name)
    if MIME.partition("/")[2].encode() not in content.replace(b"\0", b""):
        return []
    try:
        cells = msgspec.convert(json.loads(content), _Notebook).cells
        found = [each.data[MIME] for cell in cells for each in cell.outputs if MIME in each.data]
        for each in found:
            check_version(msgspec.convert(each, dict[str, Any]).get("version"), VERSION, name)
        stored = msgspec.convert(found, list[_Stored])
        return [
            AnswerSheet(page_sets.from_stored(each.puzzles), each.record.encode())
            for each in stored
            if each.record
        ]
    except (ValueError, RecursionError, msgspec.MsgspecError) as error:
        raise FileError(say("{name} is damaged, so the answers in it can't be read.", name=name)) from error


def read(path: Path) -> list[AnswerSheet]:
    return in_notebook(read_limited(path, NOTEBOOK_MEGABYTES), path.name)


class _Output(msgspec.Struct):
    data: dict[str, Any] = {}


class _Cell(msgspec.Struct):
    outputs: list[_Output] = []


class _Notebook(msgspec.Struct):
    cells: list[_Cell]
