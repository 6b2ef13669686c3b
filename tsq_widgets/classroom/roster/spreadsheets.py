"""Rows of cells, from a CSV or xlsx file however it was saved."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any, NamedTuple

import chardet

from tsq_widgets.language.sentences import plural, say
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import FileError
from tsq_widgets.storage.limits import CLASS_LIST_MEGABYTES, MEGABYTE, UNZIPPED_XLSX_MEGABYTES, check_size

MAX_BYTES = CLASS_LIST_MEGABYTES * MEGABYTE
MAX_ROWS = 5000
_MAX_COLUMNS = 200
# Those that spreadsheets write. A short list gives a detector little to go on, so it is held to these.
ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16": "Unicode (UTF-16)",
    "cp1252": "Western",
    "mac-roman": "Western (Mac)",
    "cp1250": "Central European",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp874": "Thai",
    "cp932": "Japanese",
    "cp949": "Korean",
    "gb18030": "Chinese",
    "big5hkscs": "Chinese (traditional)",
}
_DETECTED = (*ENCODINGS, "ascii", "utf-8-sig", "utf-16-le", "utf-32")
_SURE = ("utf-8", "utf-8-sig", "utf-16", "utf-32")  # Valid bytes or a mark at the start leave no doubt.

Cell = str | datetime.date
Row = tuple[int, list[Cell]]  # its number, as a spreadsheet shows it


class Sheets(NamedTuple):
    cuts: list[
        list[Row]
    ]  # each way to cut the file into rows: by sheet, or by each delimiter that it may use
    hidden: list[set[int]]  # for each of those, the rows that a filter hides
    encoding: str | None = None
    guessed: bool = False


def read(content: bytes, name: str, encoding: str | None = None) -> Sheets:
    check_size(len(content), CLASS_LIST_MEGABYTES, name)
    if content.startswith(b"PK\3\4"):
        return _workbook(content, name)
    used = (
        encoding
        or chardet.detect(content, max_bytes=MAX_BYTES, include_encodings=_DETECTED, compat_names=False)[
            "encoding"
        ]
    )
    text = _text(content, used, name)
    if named := re.match(r'"?sep=(.)"?[,;]*\r?\n', text):  # Excel's own hint
        cuts = [_limited(_cut(text[named.end() :], named[1], name), name)]
    else:
        cuts = [_limited(_cut(text, each, name), name) for each in "\t;,|" if each in text or each == ","]
    return Sheets(
        cuts,
        [set() for _ in cuts],
        used,
        not encoding and not text.isascii() and used not in _SURE,
    )


def _text(content: bytes, encoding: str | None, name: str) -> str:
    try:
        text = content.decode(encoding).replace("\ufeff", "").rstrip("\x1a\0") if encoding else "\0"
    except (LookupError, TypeError):
        raise settings.refuse("encoding", "the name of an encoding, such as 'cp1250'", encoding) from None
    except UnicodeError as error:
        raise FileError(
            say("{name} is not in the encoding {encoding}.", name=name, encoding=encoding)
        ) from error
    if re.search(r"[\0-\x08\x0e-\x1f]", text) or text.lstrip().startswith(("%PDF", "<", "{")):
        raise FileError(say("{name} is not a class list. Save it as CSV or xlsx.", name=name))
    return text


def _cut(text: str, delimiter: str, name: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        for number, cells in enumerate(reader, 1):
            yield number, list(cells[:_MAX_COLUMNS])
    except csv.Error as error:
        raise FileError(
            say(
                "{name}, row {row}: {cause}",
                name=name,
                row=reader.line_num,
                cause=say("a quotation mark opens and never closes."),
            )
        ) from error


def _workbook(content: bytes, name: str) -> Sheets:
    import openpyxl

    try:
        members = (archive := zipfile.ZipFile(io.BytesIO(content))).infolist()
        if sum(member.file_size for member in members) > UNZIPPED_XLSX_MEGABYTES * MEGABYTE:
            raise FileError(
                say(
                    "{name} is too big for a class list: the limit is {limit}.",
                    name=name,
                    limit=say("{size} MB unzipped", size=UNZIPPED_XLSX_MEGABYTES),
                )
            )
        if not any(member.filename.startswith("xl/") for member in members):
            raise FileError(say("{name} is not a class list. Save it as CSV or xlsx.", name=name))
        with warnings.catch_warnings(action="ignore"):  # of styles that it does not keep
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            sheets = sorted(book.worksheets, key=lambda sheet: sheet is not book.active)
            cuts = {
                sheet: _limited(_sheet_rows(sheet), name)
                for sheet in sheets
                if sheet.sheet_state == "visible"
            }
        hidden = {sheet: _hidden_rows(archive.read(sheet._worksheet_path)) for sheet in cuts}
        return Sheets(list(cuts.values()), list(hidden.values()))
    except FileError:
        raise
    except Exception as error:  # A broken workbook can make openpyxl raise nearly anything.
        raise FileError(say("{name} is damaged, so it can't be read as a spreadsheet.", name=name)) from error


def _hidden_rows(xml: bytes) -> set[int]:
    """openpyxl tells this only if it loads every cell, which a sheet's empty formatting can make slow."""
    tags = re.findall(rb'<(?:\w+:)?row\b[^>]*\bhidden="(?:1|true)"[^>]*>', xml)
    return {int(number) for tag in tags for number in re.findall(rb'\br="(\d+)"', tag)}


def _sheet_rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # Some programs state the size wrongly.
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        yield (
            number,
            [
                each if isinstance(each, datetime.date) else "" if each is None else str(each)
                for each in values[:_MAX_COLUMNS]
            ],
        )


def _limited(rows: Iterator[Row], name: str) -> list[Row]:
    """Without empty rows, or empty cells at the end of one."""
    kept = []
    for number, cells in rows:
        tidy = [
            re.sub("[\u200b\u2060]", "", cell).strip() if isinstance(cell, str) else cell for cell in cells
        ]
        while tidy and not tidy[-1]:
            tidy.pop()
        if tidy:
            kept.append((number, tidy))
        if len(kept) > MAX_ROWS:
            raise FileError(
                say(
                    "{name} is too big for a class list: the limit is {limit}.",
                    name=name,
                    limit=plural("1 row", "{count} rows", MAX_ROWS),
                )
            )
    return kept
