"""The report as rows, for a spreadsheet."""

import csv
import io
import math
import re
from collections.abc import Sequence
from typing import Any

from tsq_widgets.language.languages import being_read
from tsq_widgets.language.notation import END, LEFT_TO_RIGHT, OWN_WAY
from tsq_widgets.language.sentences import Sentence, in_english, shown

Rows = Sequence[Sequence[Any]]


def as_dicts(rows: Rows) -> list[dict[str, object]]:
    """Each column has one type, as Polars needs. So a gap among numbers is NaN, and a day is text."""
    columns: dict[str, list[object]] = {}
    for given, *cells in zip(*rows, strict=True):
        heading = in_english(given)
        kinds = {type(cell) for cell in cells if cell != ""}
        if not kinds or not kinds <= {int, float}:
            columns[heading] = [in_english(str(cell)) for cell in cells]
        elif float in kinds or "" in cells:
            columns[heading] = [math.nan if cell == "" else float(cell) for cell in cells]
        else:
            columns[heading] = cells
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def as_csv(rows: Rows) -> bytes:
    file = io.StringIO()
    csv.writer(file).writerows([_as_text(_for_the_reader(cell)) for cell in row] for row in rows)
    return file.getvalue().encode("utf-8-sig")  # Without the mark, Excel does not take it for UTF-8.


def _for_the_reader(cell: object) -> object:
    """Some spreadsheets draw isolates as boxes, so a sum stands between the older left-to-right marks."""
    if not isinstance(cell, Sentence):
        return cell
    text = re.sub(f"{LEFT_TO_RIGHT}([^{END}]*){END}", "\u200e\\1\u200e", shown(cell))
    return re.sub(f"[{OWN_WAY}{END}\u2060]", "", text)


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
    sheet.sheet_view.rightToLeft = being_read().is_right_to_left
    for row in (map(_for_the_reader, each) for each in rows):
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
