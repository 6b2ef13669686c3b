"""Read a class list as teachers really save it, and say what was left out."""

import datetime
import re
import unicodedata
import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import msgspec

from tsq_widgets.classroom.roster import spreadsheets
from tsq_widgets.classroom.roster.list_columns import Columns, filled, find_header, guess_columns, plain
from tsq_widgets.classroom.roster.spreadsheets import Cell, Row
from tsq_widgets.classroom.words import say
from tsq_widgets.storage import settings
from tsq_widgets.storage.disk import FilePath, read_limited
from tsq_widgets.storage.errors import FileError
from tsq_widgets.storage.limits import CLASS_LIST_MEGABYTES
from tsq_widgets.storage.settings import MAX_NAME, checked_name

_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
# The last is a date's serial number, as a spreadsheet shows one in a cell that has lost its format.
_DATE = re.compile(rf"\d+[-/.]\d+[-/.]\d+.*|\d+/\d+|.*(?:{_MONTHS}).*|[345]\d{{4}}")
_NO_TABLES = ("", "-", "n/a", "na", "none", "any", "?", "tbc")
_TITLE = re.compile(r"\b(class|year|grade|list|register|room|term|school)\b", re.IGNORECASE)
_MARKS_ROW = re.compile(r"points possible|max(imum)? (points|marks?|score)|out of", re.IGNORECASE)
_NO_PUPIL = re.compile(
    rf"{_MARKS_ROW.pattern}|test student|((class|grand|sub) ?)?(totals?|average|mean|median)"
    r"( ?[:=(\d].*| pupils.*)?"
    r"|\d+ (pupils|students|children)|(printed|generated|exported) (on|by|at).*|page \d+.*|(teacher|ta) ?:.*",
    re.IGNORECASE,
)
_STAFF = re.compile(
    r"teacher|staff|admin|parent|guardian|relative|aide|assistant|observer|owner|proctor|^ta$"
)


@dataclass(frozen=True)
class ListedName:
    name: str
    tables: tuple[int, ...] = ()  # none if the list gives none
    groups: tuple[str, ...] = ()


class ListChoices(msgspec.Struct, frozen=True, omit_defaults=True):
    """What a teacher has said about a list. Columns count from 0, and rows as a spreadsheet shows them."""

    encoding: str | None = None
    names: tuple[int, ...] | None = None
    tables: int | None = None  # -1 for no column
    flipped: tuple[int, ...] = ()  # rows to leave out that would be read, or to read that would be left out


class ListRow(msgspec.Struct):
    number: int
    name: str
    tables: tuple[int, ...]
    left_out: str | None  # why
    trouble: str | None = None  # what stops the list from being used


class ListReading(msgspec.Struct):
    headings: list[str]  # one for each column
    names: tuple[int, ...]
    tables: int | None
    rows: list[ListRow]
    encoding: str | None  # None for a workbook
    guessed: bool  # the encoding
    trouble: str | None

    def pupils(self) -> list[ListedName]:
        """Raises FileError if there is any trouble."""
        if self.trouble:
            raise FileError(self.trouble)
        return [ListedName(row.name, row.tables) for row in self.rows if not row.left_out]


@settings.strict_keywords
def read_class_list(
    path: FilePath,
    encoding: str | None = None,
    *,
    names: str | int | Iterable[str | int] | None = None,
    tables: str | int | None = None,
) -> list[ListedName]:
    """From CSV or xlsx. `names` and `tables` pick columns, by heading or by number from 1.

    It warns of rows left out and of a guessed encoding. Raises FileError, which names the row and the cause.
    """
    path = Path(path).expanduser()
    content = read_limited(path, CLASS_LIST_MEGABYTES)
    reading = read(content, path.name, ListChoices(encoding))
    if names is not None or tables is not None:
        several = [names] if isinstance(names, str | int) else names
        chosen = None if several is None else tuple(_column("names", each, reading) for each in several)
        reading = read(
            content,
            path.name,
            ListChoices(encoding, chosen, None if tables is None else _column("tables", tables, reading)),
        )
    pupils = reading.pupils()
    if reading.guessed:
        warnings.warn(say("list.guessed", name=path.name, encoding=reading.encoding), stacklevel=3)
    if left_out := [
        say("list.left-out.row", row=row.number, name=row.name, why=row.left_out)
        for row in reading.rows
        if row.left_out
    ]:
        warnings.warn(say("list.left-out", name=path.name, rows="; ".join(left_out[:20])), stacklevel=3)
    return pupils


def _column(setting: str, given: object, reading: ListReading) -> int:
    if isinstance(given, str):
        places = {plain(heading): at for at, heading in reversed(list(enumerate(reading.headings)))}
        if plain(given) in places:
            return places[plain(given)]
        raise settings.refuse(setting, f"a column's number, or one of {reading.headings}", given)
    return settings.whole(setting, given, 1, max(len(reading.headings), 1)) - 1


def pupils_of(given: FilePath | Iterable[ListedName | str]) -> list[ListedName]:
    """For a `class_list` setting: a file, or pupils, or their names."""
    if isinstance(given, str) or hasattr(given, "__fspath__"):
        return read_class_list(given)  # type: ignore[arg-type]
    if not isinstance(given, Iterable):
        raise settings.refuse("class_list", "a file, or a list of pupils or names", given)
    return [
        each if isinstance(each, ListedName) else ListedName(checked_name("Each of class_list", each))
        for each in given
    ]


def pasted(text: str) -> bytes:
    """A single line is taken as names with commas between them."""
    if len(text.strip().splitlines()) == 1 and not re.search(r"\d", text):
        text = re.sub("[,;]", "\n", text)
    return text.encode("utf-8-sig", errors="replace")


def read(content: bytes, name: str, choices: ListChoices) -> ListReading:
    """Raises FileError only for a file that is no list at all. Other trouble is there to be shown."""
    found = spreadsheets.read(content, name, choices.encoding)
    cuts = [rows for rows in found.cuts if rows] or [[]]
    headed = [(heading, rows) for rows in cuts if (heading := find_header(rows))]
    columns: Columns | None
    if headed:
        (at, columns), rows = max(
            headed,
            key=lambda each: (len(each[0][1].names) + (each[0][1].tables is not None), each[0][1].width),
        )
        header, body = rows[at][1], [row for row in rows[at + 1 :] if row[1] != rows[at][1]]
        titles, columns = [], _without_marks(columns, body)
    else:
        count = next(
            (
                at
                for at, (_, cells) in enumerate(cuts[0])
                if len(cells) > 1 or not _TITLE.search(str(cells[0]))
            ),
            len(cuts[0]),
        )
        rows, header, titles, body = cuts[0], [], cuts[0][:count], cuts[0][count:]
        columns = guess_columns(body)
    width = max([len(header), *(len(cells) for _, cells in body)])
    headings = [
        str(header[at]) if at < len(header) and header[at] else say("list.column", number=at + 1)
        for at in range(width)
    ]
    hidden = found.hidden[found.cuts.index(rows)] if rows else set()
    columns = _as_chosen(columns, choices, width)
    rows_read = (
        [_row(row, columns, choices, hidden, row in titles) for row in [*titles, *body]] if columns else []
    )
    listed = [row for row in rows_read if row]
    if body and not columns:
        trouble = say("list.row", name=name, row=body[0][0], cause=say("list.columns"))
    else:
        troubles = (
            say("list.row", name=name, row=row.number, cause=row.trouble) for row in listed if row.trouble
        )
        trouble = next(
            troubles, "" if any(not row.left_out for row in listed) else say("list.empty", name=name)
        )
    names, tables = (columns.names, columns.tables) if columns else ((), None)
    return ListReading(
        headings,
        names,
        tables if tables is not None and tables < width else None,
        listed,
        found.encoding,
        found.guessed,
        trouble or None,
    )


def _without_marks(columns: Columns, body: list[Row]) -> Columns:
    """In a gradebook, a column called Times Tables holds marks."""
    maximums = [row for row in body if any(_MARKS_ROW.fullmatch(str(cell)) for cell in row[1])]
    return (
        columns._replace(tables=None)
        if columns.tables is not None and filled(maximums, columns.tables)
        else columns
    )


def _as_chosen(columns: Columns | None, choices: ListChoices, width: int) -> Columns | None:
    if choices.names:
        columns = (columns or Columns((), width=width))._replace(
            names=choices.names, preferred=None, width=width
        )
        columns = columns._replace(tables=None) if columns.tables in columns.names else columns
    if columns and choices.tables is not None:
        columns = columns._replace(tables=None if choices.tables < 0 else choices.tables)
    return columns


def _row(
    row: Row, columns: Columns, choices: ListChoices, hidden: set[int], is_title: bool
) -> ListRow | None:
    """None for a row with nothing in it that matters."""
    number, cells = row

    def cell(at: int | None) -> str:
        return str(cells[at]) if at is not None and 0 <= at < len(cells) else ""

    first, *others = columns.names
    parts = [cell(columns.preferred) or cell(first), *map(cell, others)]
    if columns.width == 1:  # In a single column, "Lee, Ann" needs no quotation marks.
        parts = [", ".join(map(str, cells))]
    name = _in_speaking_order(unicodedata.normalize("NFC", " ".join(" ".join(parts).split())))
    name = name if name.strip("`-=_* ") else ""  # a line ruled across the list
    at = len(cells) if columns.tables is None else columns.tables
    # Tables typed with commas and no quotation marks spill past the last column.
    table_cells = cells[at:] if at == columns.width - 1 else cells[at : at + 1]
    if not name and not any(table_cells):
        return None
    why = _why_left_out(name, cell(columns.role), number in hidden, is_title)
    if number in choices.flipped:
        why = None if why else say("left-out.by-you")
    if why:
        return ListRow(number, name[:MAX_NAME], (), why)
    try:
        _check_name(name, parts)
        return ListRow(
            number, name, tuple(sorted({each for cell in table_cells for each in tables_in(cell)})), None
        )
    except ValueError as error:
        return ListRow(number, name[:MAX_NAME], (), None, str(error))


def _in_speaking_order(name: str) -> str:
    last, comma, first = name.partition(",")
    return f"{first.strip()} {last.strip()}".strip() if comma and "," not in first else name


def _why_left_out(name: str, role: str, hidden: bool, is_title: bool) -> str | None:
    reasons = {
        "hidden": hidden,
        "title": is_title,
        "staff": _STAFF.search(role.lower()),
        "no-pupil": _NO_PUPIL.fullmatch(name),
    }
    return next((say(f"left-out.{key}") for key, fits in reasons.items() if fits), None)


def _check_name(name: str, parts: list[str]) -> None:
    if sum(part.count("\n") for part in parts) > 1:
        raise ValueError(say("list.quote"))
    if len(name) > MAX_NAME:
        raise ValueError(say("list.bad-name", limit=MAX_NAME))
    if not name:
        raise ValueError(say("list.no-name"))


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
