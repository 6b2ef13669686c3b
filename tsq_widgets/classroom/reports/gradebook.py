"""The report as rows, for a spreadsheet."""

import csv
import io
import math
from collections.abc import Sequence
from typing import Any

Rows = Sequence[Sequence[Any]]


def as_dicts(rows: Rows) -> list[dict[str, object]]:
    """Each column has one type, as Polars needs. So a gap among numbers is NaN, and a day is text."""
    columns: dict[str, list[object]] = {}
    for heading, *cells in zip(*rows, strict=True):
        kinds = {type(cell) for cell in cells if cell != ""}
        if not kinds or not kinds <= {int, float}:
            columns[heading] = [*map(str, cells)]
        elif float in kinds or "" in cells:
            columns[heading] = [math.nan if cell == "" else float(cell) for cell in cells]
        else:
            columns[heading] = cells
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def as_csv(rows: Rows) -> bytes:
    file = io.StringIO()
    csv.writer(file).writerows([_as_text(cell) for cell in row] for row in rows)
    return file.getvalue().encode("utf-8-sig")  # Without the mark, Excel does not take it for UTF-8.


def _as_text(cell: object) -> object:
    """A spreadsheet would run =1+1, so it gets the apostrophe that marks text."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@＝＋－＠")) else cell


def as_workbook(rows: Rows) -> bytes:
    """It opens in any country, where a CSV's commas may not."""
    import openpyxl
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Font

    book, file = openpyxl.Workbook(), io.BytesIO()
    sheet = book.active
    for row in rows:
        sheet.append([ILLEGAL_CHARACTERS_RE.sub("", cell) if isinstance(cell, str) else cell for cell in row])
    for column in sheet.columns:
        column[0].font = Font(bold=True)
        sheet.column_dimensions[column[0].column_letter].width = min(
            max(len(str(cell.value or "")) for cell in column) + 3, 50
        )
        for cell in (cell for cell in column if isinstance(cell.value, str)):
            cell.data_type = "s"  # Otherwise a name such as =1+1 would be a formula.
    sheet.freeze_panes = "B2"
    book.save(file)
    return file.getvalue()
