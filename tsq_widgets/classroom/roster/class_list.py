"""Read a class list as teachers really save it, and say what was left out."""

import datetime
import re
import unicodedata
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

import msgspec

from tsq_widgets.classroom.roster import spreadsheets
from tsq_widgets.classroom.roster.list_columns import (
    Columns,
    cell_at,
    filled,
    find_header,
    guess_columns,
    holds_letters,
    plain,
)
from tsq_widgets.classroom.roster.list_rows import MARKS_ROW, MONTH, NotAPupil, not_pupils
from tsq_widgets.classroom.roster.spreadsheets import Cell, Row
from tsq_widgets.language.sentences import joined, say
from tsq_widgets.pupils.identity import same_name
from tsq_widgets.storage import settings
from tsq_widgets.storage.disk import FilePath, read_limited
from tsq_widgets.storage.errors import FileError
from tsq_widgets.storage.limits import CLASS_LIST_MEGABYTES
from tsq_widgets.storage.names import tidy
from tsq_widgets.storage.settings import MAX_NAME, checked_name

# The last is a date's serial number, as a spreadsheet shows one in a cell that has lost its format.
_DATE = re.compile(rf"\d+[-/.]\d+[-/.]\d+.*|\d+/\d+|.*{MONTH}.*|[345]\d{{4}}")
_NONE = ("", "-", "n/a", "na", "none", "any", "?", "tbc")
_TITLE = re.compile(r"\b(class|year|grade|list|register|room|term|school)\b", re.IGNORECASE)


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
    groups: int | None = None  # -1 for no column
    pupils: tuple[int, ...] = ()  # rows to read, whatever they look like
    not_pupils: tuple[int, ...] = ()


class ListRow(msgspec.Struct):
    number: int
    name: str
    tables: tuple[int, ...] = ()
    groups: tuple[str, ...] = ()
    left_out: str | None = None  # why
    doubt: str | None = None  # why it may not be a pupil, until the teacher has said
    trouble: str | None = None  # what stops the list from being used


class UnclearColumn(msgspec.Struct):
    """A column that may be part of the names, until the teacher has said."""

    column: int
    row: int  # the first that has something in it
    cell: str


class ListReading(msgspec.Struct):
    headings: list[str]  # one for each column
    names: tuple[int, ...]
    unclear: UnclearColumn | None
    tables: int | None
    groups: int | None
    rows: list[ListRow]
    encoding: str | None  # None for a workbook
    guessed: bool  # the encoding
    trouble: str | None

    def pupils(self) -> list[ListedName]:
        """Raises FileError if there is any trouble."""
        if self.trouble:
            raise FileError(self.trouble)
        return [ListedName(row.name, row.tables, row.groups) for row in self.rows if not row.left_out]


@settings.strict_keywords
def read_class_list(
    path: FilePath,
    encoding: str | None = None,
    *,
    names: str | int | Iterable[str | int] | None = None,
    tables: str | int | None = None,
    groups: str | int | None = None,
) -> list[ListedName]:
    """Reads CSV or xlsx. `names`, `tables` and `groups` pick columns, by heading or by number from 1.

    It warns of rows left out and of a guessed encoding. Raises FileError, which names the row and the cause.
    """
    path = settings.path("path", path)
    content = read_limited(path, CLASS_LIST_MEGABYTES)
    reading = read(content, path.name, ListChoices(encoding))
    if (names, tables, groups) != (None, None, None):
        several = [names] if isinstance(names, str | int) else names
        choices = ListChoices(
            encoding,
            None if several is None else tuple(_column("names", each, reading) for each in several),
            None if tables is None else _column("tables", tables, reading),
            None if groups is None else _column("groups", groups, reading),
        )
        reading = read(content, path.name, choices)
    # The form has buttons for these two questions. Here the answer has to go in the file.
    if reading.unclear is not None:
        raise FileError(
            say(
                "{trouble} Put a heading above each column, such as Name, Initial or Group.",
                trouble=reading.trouble,
            )
        )
    if next((row.doubt for row in reading.rows if row.doubt or row.trouble), None):
        raise FileError(
            say(
                "{trouble} Delete the row, or add a Role column that says Pupil in it.",
                trouble=reading.trouble,
            )
        )
    pupils = reading.pupils()
    if reading.guessed:
        warnings.warn(
            say(
                "I guessed that {name} is in {encoding}. Check the names, or give its encoding.",
                name=path.name,
                encoding=reading.encoding,
            ),
            stacklevel=3,
        )
    if left_out := [
        say("row {row}, {name} ({why})", row=row.number, name=row.name, why=row.left_out)
        for row in reading.rows
        if row.left_out
    ]:
        warnings.warn(
            say("Left out of {name}: {rows}.", name=path.name, rows=joined(left_out[:20], "; ")), stacklevel=3
        )
    return pupils


def _column(setting: str, given: object, reading: ListReading) -> int:
    if isinstance(given, str):
        places = {plain(heading): at for at, heading in reversed(list(enumerate(reading.headings)))}
        if plain(given) in places:
            return places[plain(given)]
        raise settings.refuse(setting, f"a column's number, or one of {reading.headings}", given)
    return settings.whole(setting, given, 1, max(len(reading.headings), 1)) - 1


def pupils_of(given: FilePath | Iterable[ListedName | str], setting: str = "class_list") -> list[ListedName]:
    """For a setting that is a file, or pupils, or their names."""
    if isinstance(given, str) or hasattr(given, "__fspath__"):
        return read_class_list(given)  # type: ignore[arg-type]
    if not isinstance(given, Iterable):
        raise settings.refuse(setting, "a file, or a list of pupils or names", given)
    return [
        each if isinstance(each, ListedName) else ListedName(checked_name(f"Each of {setting}", each))
        for each in given
    ]


def pasted(text: str) -> bytes:
    """A single line is taken as names with commas between them."""
    if len(text.strip().splitlines()) == 1 and not re.search(r"\d", text):
        text = re.sub("[,;]", "\n", text)
    return text.encode("utf-8-sig", errors="replace")


class _Table(NamedTuple):
    header: list[Cell]
    body: list[Row]
    columns: Columns | None
    left_out: dict[int, str]  # the titles and hidden rows, by number, each with the reason


def read(content: bytes, name: str, choices: ListChoices) -> ListReading:
    """Raises FileError only for a file that is no list at all. Other trouble is there to be shown."""
    found = spreadsheets.read(content, name, choices.encoding)
    table = _table(found)
    width = max([len(table.header), *(len(cells) for _, cells in table.body)])
    headings = [
        cell_at((0, table.header), at) or say("Column {number}", number=at + 1) for at in range(width)
    ]
    columns = _as_chosen(table.columns, choices, width)
    rows = _rows(table, columns, choices) if columns else []
    trouble = next(_troubles(table, columns, rows, name), None)
    columns = columns or Columns(())
    tables, groups = (
        at if at is not None and at < width else None for at in (columns.tables, columns.groups)
    )
    return ListReading(
        headings,
        columns.names,
        _unclear(table, columns),
        tables,
        groups,
        rows,
        found.encoding,
        found.guessed,
        trouble,
    )


def _table(found: spreadsheets.Sheets) -> _Table:
    """Picks the sheet or delimiter with the best header, or else the first."""
    cuts = [rows for rows in found.cuts if rows] or [[]]
    columns: Columns | None
    if headed := [(heading, rows) for rows in cuts if (heading := find_header(rows))]:
        (at, columns), rows = max(
            headed,
            key=lambda each: (len(each[0][1].names) + (each[0][1].tables is not None), each[0][1].width),
        )
        header, titles, body = rows[at][1], [], [row for row in rows[at + 1 :] if row[1] != rows[at][1]]
        beside_names = columns.width == 1 and holds_letters(body, 1)
        columns = guess_columns(body) if beside_names else _without_marks(columns, body)
    else:
        rows = body = cuts[0]
        header, titles = (
            [],
            [*takewhile(lambda row: len(row[1]) == 1 and _TITLE.search(str(row[1][0])), rows)],
        )
        columns = guess_columns(rows[len(titles) :])
    hidden = found.hidden[found.cuts.index(rows)] if rows else set()
    # Translators: These two say why a row of a class list was left out.
    left_out = {number: say("a title") for number, _ in titles} | dict.fromkeys(
        hidden, say("hidden in the workbook")
    )
    return _Table(header, body, columns, left_out)


def _unclear(table: _Table, columns: Columns) -> UnclearColumn | None:
    for row in table.body:
        if columns.unclear is not None and (cell := cell_at(row, columns.unclear)):
            return UnclearColumn(columns.unclear, row[0], tidy(cell)[:30])
    return None


def _troubles(table: _Table, columns: Columns | None, rows: list[ListRow], name: str) -> Iterator[str]:
    body = [row for row in table.body if row[0] not in table.left_out]
    if body and not columns:
        yield say(
            "{name}, row {row}: {cause}",
            name=name,
            row=body[0][0],
            cause=say("I can't tell which column holds the names. Put Name above it."),
        )
    if unclear := columns and _unclear(table, columns):
        yield say(
            "{name}, row {row}: {cause}",
            name=name,
            row=unclear.row,
            cause=say("I can't tell whether “{cell}” is part of the name.", cell=unclear.cell),
        )
    for row in rows:
        if (
            cause := say("I can't tell whether “{name}” is a pupil. {why}", name=row.name, why=row.doubt)
            if row.doubt
            else row.trouble
        ):
            yield say("{name}, row {row}: {cause}", name=name, row=row.number, cause=cause)
    if all(row.left_out for row in rows):
        yield say("{name} has no names in it.", name=name)


def _without_marks(columns: Columns, body: list[Row]) -> Columns:
    """In a gradebook, a column called Times Tables holds marks."""
    maximums = [row for row in body if any(MARKS_ROW.fullmatch(str(cell)) for cell in row[1])]
    return (
        columns._replace(tables=None)
        if columns.tables is not None and filled(maximums, columns.tables)
        else columns
    )


def _as_chosen(columns: Columns | None, choices: ListChoices, width: int) -> Columns | None:
    """A column that the teacher has chosen for one thing is no longer guessed to hold another."""
    if choices.names:
        columns = (columns or Columns(()))._replace(
            names=choices.names, preferred=None, unclear=None, width=width
        )
    if not columns:
        return None
    taken = (*(choices.names or ()), choices.tables, choices.groups)

    def column(guessed: int | None, chosen: int | None = None) -> int | None:
        if chosen is None:
            return None if guessed in taken else guessed
        return None if chosen < 0 else chosen

    return columns._replace(
        tables=column(columns.tables, choices.tables),
        groups=column(columns.groups, choices.groups),
        unclear=column(columns.unclear),
        width=width if (choices.groups or 0) >= columns.width else columns.width,
    )


def _rows(table: _Table, columns: Columns, choices: ListChoices) -> list[ListRow]:
    names = {row[0]: _name(row, columns) for row in table.body}
    shown = [row for row in table.body if row[0] not in table.left_out]
    others = not_pupils(shown, names, columns, [*map(plain, table.header)])
    others |= {number: NotAPupil(why, True) for number, why in table.left_out.items()}
    for number in choices.pupils:
        others.pop(number, None)
    for number in choices.not_pupils:
        if number not in others or not others[number].sure:
            # Translators: This is why a row of a class list was left out.
            others[number] = NotAPupil(say("your choice"), True)
    spellings: dict[str, str] = {}  # A group is spelt as it is in the first row that has it.
    rows = []
    for row in table.body:
        name, other = names[row[0]], others.get(row[0])
        if not name and not any(_cells(row, columns.tables, columns)):
            continue
        rows.append(listed := ListRow(row[0], name[:MAX_NAME]))
        if other and other.sure:
            listed.left_out = other.why
            continue
        listed.doubt = other.why if other else None
        try:
            _check_name(name, [cell_at(row, at) for at in columns.names])
            tables = {each for cell in _cells(row, columns.tables, columns) for each in tables_in(cell)}
            groups = [each for cell in _cells(row, columns.groups, columns) for each in _groups_in(cell)]
        except ValueError as error:
            listed.trouble = str(error)
        else:
            listed.tables = tuple(sorted(tables))
            listed.groups = tuple(
                dict.fromkeys(spellings.setdefault(same_name(each), each) for each in groups)
            )
    return rows


def _cells(row: Row, at: int | None, columns: Columns) -> list[Cell]:
    """Tables or groups that were typed with commas and no quotation marks spill past the last column."""
    if at is None:
        return []
    return row[1][at:] if at == columns.width - 1 else row[1][at : at + 1]


def _name(row: Row, columns: Columns) -> str:
    first, *others = columns.names
    parts = [cell_at(row, columns.preferred) or cell_at(row, first), *(cell_at(row, at) for at in others)]
    if columns.width == 1:  # In a single column, "Lee, Ann" needs no quotation marks.
        parts = [", ".join(map(str, row[1]))]
    name = _in_speaking_order(unicodedata.normalize("NFC", tidy(" ".join(parts))))
    return name if name.strip("`-=_* ") else ""  # a line ruled across the list


def _in_speaking_order(name: str) -> str:
    last, comma, first = name.partition(",")
    return f"{first.strip()} {last.strip()}".strip() if comma and "," not in first else name


def _check_name(name: str, parts: list[str]) -> None:
    if sum(part.count("\n") for part in parts) > 1:
        # Translators: This follows "row 3:".
        raise ValueError(say("a quotation mark opens and never closes."))
    if not name:
        # Translators: This follows "row 3:". The tables are times tables.
        raise ValueError(say("it has tables but no name."))
    # Translators: This begins a sentence that says what a name must be.
    checked_name(say("a name"), name)


def _groups_in(cell: Cell) -> list[str]:
    """Reads such cells as `Red`, `Red, Blue` and `Red/Blue`. A slash between digits, as in `3/4`, is kept."""
    if isinstance(cell, datetime.date):
        raise ValueError(
            say("“{cell}” is a date, not a group. Put commas between groups.", cell=str(cell)[:10])
        )
    parts = [] if cell.lower() in _NONE else re.split(r"[,;|\n、，،]| \+ |(?<!\d)/|/(?!\d)", cell)
    groups = (unicodedata.normalize("NFC", tidy(part)) for part in parts)
    return [
        checked_name(say("a group's name"), re.sub(r"^(\d+)\.0+$", r"\1", each)) for each in groups if each
    ]


def tables_in(cell: Cell) -> set[int]:
    """Such as `2, 5, 10`, `2 5 10`, `2-5` or `2x and 5x`. Raises ValueError, which says why not."""
    text = unicodedata.normalize("NFKC", str(cell)).lower().strip(" '=\"")
    shown = " ".join(str(cell).removesuffix(" 00:00:00").split())[:30]
    if isinstance(cell, datetime.date) or _DATE.fullmatch(text):
        raise ValueError(
            # Translators: Keep "2 to 5" in English, or write 2 3 4 5, since it is to be typed.
            say("“{cell}” is a date. A spreadsheet turns 2-5 into one, so type 2 to 5.", cell=shown)
        )
    if re.fullmatch(r"\d+\.\d*[1-9]\d*", text):
        raise ValueError(
            # Translators: Keep "2 and 5" in English, or write 2 5, since it is to be typed.
            say("“{cell}” is not a table. A spreadsheet turns 2,5 into a decimal: type 2 and 5.", cell=shown)
        )
    if text in _NONE or text == "all":
        return set(range(1, 13)) if text == "all" else set()
    text = re.sub(r"\.0+\b|\.$|times|tables?|['’]?s\b|[x×]", " ", text)
    found: set[int] = set()
    for part in re.split(r"[\s,;&+/]+|and", re.sub(r"\s*(?:[-‐–—−]|to)\s*", "-", text)):
        ends = [int(each) for each in part.split("-")] if re.fullmatch(r"\d{1,2}(-\d{1,2})?", part) else []
        if part and not (ends and 1 <= ends[0] <= ends[-1] <= 12):
            raise ValueError(
                say("I can't read “{cell}” as tables from 1 to 12. Try 2, 5, 10 or 2-5.", cell=shown)
            )
        found.update(range(ends[0], ends[-1] + 1) if ends else ())
    return found
