"""Rows of cells, from a CSV or xlsx file however it was saved."""

import csv
import datetime
import io
import json
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from tsq_widgets.classroom.words import say
from tsq_widgets.games.core.errors import FileError

MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 1_000_000
MAX_ROWS = 5000
_MAX_COLUMNS = 200
_MAX_UNZIPPED = 50_000_000

Cell = str | datetime.date
Row = tuple[int, list[Cell]]  # its number, as a spreadsheet shows it


def readings(content: bytes, name: str) -> list[list[Row]]:
    """Each way to cut the file into rows: one for each sheet, or for each delimiter that it may use."""
    if len(content) > MAX_BYTES:
        raise FileError(say("list.too-big", name=name, limit=f"{MAX_MEGABYTES} MB"))
    if content.startswith(b"PK\3\4"):
        return _workbook(content, name)
    text = _text(content, name)
    if named := re.match(r'"?sep=(.)"?[,;]*\r?\n', text):  # Excel's own hint
        return [_limited(_cut(text[named.end() :], named[1], name), name)]
    return [_limited(_cut(text, each, name), name) for each in "\t;,|" if each in text or each == ","]


def _text(content: bytes, name: str) -> str:
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        text = _legacy(content)
    text = text.replace("\ufeff", "").rstrip("\x1a\0")
    if re.search(r"[\0-\x08\x0e-\x1f]", text) or text.lstrip().startswith(("%PDF", "<", "{")):
        raise FileError(say("list.not-a-list", name=name))
    return text


def _legacy(content: bytes) -> str:
    """A short list gives a detector little to go on, so Windows-1252 is believed wherever it makes words."""
    western = content.decode("cp1252", "replace")
    if "\0" in western or not re.search(r"[^\x00-\x7f]{3}|\ufffd|[A-Za-z][ƒ‡ˆ‰Ÿ£³¹¿]", western):
        return western
    import charset_normalizer

    return str(charset_normalizer.from_bytes(content).best() or "\0")


def _cut(text: str, delimiter: str, name: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        for number, cells in enumerate(reader, 1):
            yield number, list(cells[:_MAX_COLUMNS])
    except csv.Error as error:
        raise FileError(say("list.row", name=name, row=reader.line_num, cause=say("list.quote"))) from error


def _workbook(content: bytes, name: str) -> list[list[Row]]:
    import openpyxl

    try:
        members = zipfile.ZipFile(io.BytesIO(content)).infolist()
        if sum(member.file_size for member in members) > _MAX_UNZIPPED:
            raise FileError(say("list.too-big", name=name, limit=f"{_MAX_UNZIPPED // 10**6} MB unzipped"))
        if not any(member.filename.startswith("xl/") for member in members):
            raise FileError(say("list.not-a-list", name=name))
        with warnings.catch_warnings(action="ignore"):  # of styles that it does not keep
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            sheets = sorted(book.worksheets, key=lambda sheet: sheet is not book.active)
            return [_limited(_sheet_rows(sheet), name) for sheet in sheets if sheet.sheet_state == "visible"]
    except FileError:
        raise
    except Exception as error:  # A broken workbook can make openpyxl raise nearly anything.
        raise FileError(say("list.damaged", name=name)) from error


def _sheet_rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # Some programs state the size wrongly.
    for number, values in enumerate(sheet.iter_rows(max_col=_MAX_COLUMNS, values_only=True), 1):
        yield (
            number,
            [
                each if isinstance(each, datetime.date) else "" if each is None else str(each)
                for each in values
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
            raise FileError(say("list.too-big", name=name, limit=f"{MAX_ROWS} rows"))
    return kept
