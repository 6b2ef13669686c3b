"""Read a class list as teachers really save it."""

import datetime
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from tsq_widgets import settings
from tsq_widgets.classroom import sheets
from tsq_widgets.classroom.sheets import Cell, Row
from tsq_widgets.classroom.words import say
from tsq_widgets.games.core.errors import FileError
from tsq_widgets.games.core.players import MAX_NAME, checked_name
from tsq_widgets.games.core.saves import FilePath

_HEADER_WITHIN = 20  # rows
_WHO = r"(?:pupil|student|child|learner)s?"
_HEADERS = {
    "first": rf"(?:{_WHO}|legal|preferred)?(?:first|fore|given|christian)names?|first|preferredname",
    "last": rf"(?:{_WHO}|legal|preferred)?(?:last|sur|family|second)name|last",
    "name": rf"(?:{_WHO})?(?:full|nick)?names?|{_WHO}|nameof{_WHO}",
    "tables": r"(?:times?|multiplication)?tables?(?:topracti[sc]e|tolearn)?",
}
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
# The last is a date's serial number, as a spreadsheet shows one in a cell that has lost its format.
_DATE = re.compile(rf"\d+[-/.]\d+[-/.]\d+.*|\d+/\d+|.*(?:{_MONTHS}).*|[345]\d{{4}}")
_NO_TABLES = ("", "-", "n/a", "na", "none", "any", "?", "tbc")


@dataclass(frozen=True)
class Pupil:
    name: str
    tables: tuple[int, ...] = ()  # none if the list gives none


class _Columns(NamedTuple):
    names: list[int]
    tables: int | None
    width: int


def read_class_list(path: FilePath) -> list[Pupil]:
    """From CSV or xlsx. Raises FileError, which names the row and the cause."""
    path = Path(path).expanduser()
    try:
        with path.open("rb") as file:
            content = file.read(sheets.MAX_BYTES + 1)
    except OSError as error:
        raise FileError(say("list.unreadable", name=path.name, cause=error.strerror)) from error
    return from_bytes(content, path.name)


def pupils_of(given: FilePath | Iterable[Pupil | str]) -> list[Pupil]:
    """For a `class_list` setting: a file, or pupils, or their names."""
    if isinstance(given, str) or hasattr(given, "__fspath__"):
        return read_class_list(given)  # type: ignore[arg-type]
    if not isinstance(given, Iterable):
        raise settings.refuse("class_list", "a file, or a list of pupils or names", given)
    return [
        each if isinstance(each, Pupil) else Pupil(checked_name("Each of class_list", each)) for each in given
    ]


def from_paste(text: str, name: str) -> list[Pupil]:
    """A single line is taken as names with commas between them."""
    if len(text.strip().splitlines()) == 1 and not re.search(r"\d", text):
        text = re.sub("[,;]", "\n", text)
    return from_bytes(text.encode(errors="replace"), name) if text.strip() else []


def from_bytes(content: bytes, name: str) -> list[Pupil]:
    readings = [rows for rows in sheets.readings(content, name) if rows]
    headed = [(found, rows) for rows in readings if (found := _header(rows))]
    if headed:
        (at, columns), rows = max(
            headed, key=lambda each: len(each[0][1].names) + (each[0][1].tables is not None)
        )
        body = [row for row in rows[at + 1 :] if row[1] != rows[at][1]]
    elif readings:
        body = _untitled(readings[0])
        columns = _guessed(body, name)
    else:
        body = []
    pupils = [pupil for row in body if (pupil := _pupil(row, columns, name))]
    if not pupils:
        raise FileError(say("list.empty", name=name))
    return pupils


def _header(rows: list[Row]) -> tuple[int, _Columns] | None:
    found = []
    for at, (_, cells) in enumerate(rows[:_HEADER_WITHIN]):
        plain = [
            re.sub(r"\(.*\)|[^a-z]", "", unicodedata.normalize("NFKC", str(cell)).lower()) for cell in cells
        ]
        where = {
            key: next((i for i, cell in enumerate(plain) if re.fullmatch(pattern, cell)), None)
            for key, pattern in _HEADERS.items()
        }
        first = where["name"] if where["first"] is None else where["first"]
        apart = where["last"] is not None or where["name"] is None
        names = [each for each in ((first, where["last"]) if apart else (where["name"],)) if each is not None]
        if names:
            found.append((at, _Columns(names, where["tables"], len(cells))))
    # A title can be one word too, such as "Pupils", so the fullest row wins.
    return max(found, key=lambda each: (each[1].width, each[0] < 3 and each[0]), default=None)


def _untitled(rows: list[Row]) -> list[Row]:
    """With no header, a title is known by its words."""
    title = re.compile(r"\b(class|year|grade|list|register|room|term|school)\b", re.IGNORECASE)
    while rows and len(rows[0][1]) == 1 and title.search(str(rows[0][1][0])):
        rows = rows[1:]
    return rows


def _guessed(rows: list[Row], name: str) -> _Columns:
    """With no header: perhaps a number for each row, one or two columns of names, and perhaps tables."""
    width = max((len(cells) for _, cells in rows), default=0)
    wordy = [
        column
        for column in range(width)
        if (filled := [str(cells[column]) for _, cells in rows if column < len(cells) and cells[column]])
        and sum(bool(re.search(r"\d|^all$", cell.lower())) for cell in filled)
        < len(filled) * (0.5 if column else 1)
    ]
    if width == 1:  # A name may have a digit in it, but a column of bare numbers holds no names.
        wordy = (
            [0] if sum(not re.search(r"[^\W\d]", str(cells[0])) for _, cells in rows) <= len(rows) / 2 else []
        )
    if rows and (not wordy or len(wordy) > 2 or wordy[-1] - wordy[0] > 1):
        raise FileError(say("list.row", name=name, row=rows[0][0], cause=say("list.columns")))
    after = wordy[-1] + 1 if wordy else 0
    return _Columns(wordy, after, after + 1)


def _pupil(row: Row, columns: _Columns, name: str) -> Pupil | None:
    number, cells = row
    parts = [str(cells[column]) for column in columns.names if column < len(cells)]
    if columns.width == 1:  # In a single column, "Lee, Ann" needs no quotation marks.
        parts = [", ".join(map(str, cells))]
    at = len(cells) if columns.tables is None else columns.tables
    # Tables typed with commas and no quotation marks spill past the last column.
    tables = cells[at:] if at == columns.width - 1 else cells[at : at + 1]
    try:
        if sum(part.count("\n") for part in parts) > 1:
            raise ValueError(say("list.quote"))
        full = unicodedata.normalize("NFC", " ".join(" ".join(parts).split()))
        if len(full) > MAX_NAME:
            raise ValueError(say("list.bad-name", limit=MAX_NAME))
        if not full.strip("`-=_* "):  # a line ruled across the list
            full = ""
        if not full and any(tables):
            raise ValueError(say("list.no-name"))
        return (
            Pupil(full, tuple(sorted({each for cell in tables for each in tables_in(cell)})))
            if full
            else None
        )
    except ValueError as error:
        raise FileError(say("list.row", name=name, row=number, cause=error)) from None


def tables_in(cell: Cell) -> set[int]:
    """Such as `2, 5, 10`, `2 5 10`, `2-5` or `2x and 5x`. Raises ValueError, which says why not."""
    text = unicodedata.normalize("NFKC", str(cell)).lower().strip(" '=\"")
    shown = " ".join(str(cell).removesuffix(" 00:00:00").split())[:30]
    if isinstance(cell, datetime.date) or _DATE.fullmatch(text):
        raise ValueError(say("list.date", cell=shown))
    if re.fullmatch(r"\d+\.\d*[1-9]\d*", text):
        raise ValueError(say("list.decimal", cell=shown))
    if text in _NO_TABLES or text == "all":
        return set(range(1, 13)) if text == "all" else set()
    text = re.sub(r"\.0+\b|\.$|times|tables?|['’]?s\b|[x×]", " ", text)
    found: set[int] = set()
    for part in re.split(r"[\s,;&+/]+|and", re.sub(r"\s*(?:[-‐–—−]|to)\s*", "-", text)):
        ends = [int(each) for each in part.split("-")] if re.fullmatch(r"\d{1,2}(-\d{1,2})?", part) else []
        if part and not (ends and 1 <= ends[0] <= ends[-1] <= 12):
            raise ValueError(say("list.tables", cell=shown))
        found.update(range(ends[0], ends[-1] + 1) if ends else ())
    return found
