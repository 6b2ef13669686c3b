"""Tells a class list's pupils from its staff, totals, and rows of dates or marks."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from tsq_widgets.classroom.roster.list_columns import (
    ABOUT_A_PERSON,
    NOTES,
    STAFF,
    Columns,
    cell_at,
    filled,
    is_pupils_role,
    plain,
    words_in,
)
from tsq_widgets.classroom.roster.spreadsheets import Row
from tsq_widgets.language.sentences import say

MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
MARKS_ROW = re.compile(r"points possible|max(imum)?\.? (points|marks?|score)|(marks? )?out of", re.IGNORECASE)
_NO_PUPIL = re.compile(
    rf"{MARKS_ROW.pattern}|((class|grand|sub) ?)?(totals?|average|mean|median)( ?[:=(\d].*| pupils.*)?"
    r"|\d+ (pupils|students|children)|(printed|generated|exported) (on|by|at)\b.*|page \d+.*"
    r"|(# |```).*",
    re.IGNORECASE,
)
_DATE = re.compile(
    r"([a-z]+day,? )?(\d{1,4}([-/.])\d\d?\3\d{1,4}( [\d:]+)?"
    rf"|\d\d?(st|nd|rd|th|\.)?[- ]{MONTH}[a-z]*\.?([- ]\d+)?|{MONTH}[a-z]*\.?( \d\d?,)?[- ]\d{{4}})",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"\d[\d.,/: ]*%?")
# Nobody is called by one of these words, so a name that has one among others is asked about.
_LABEL = re.compile(
    "tests?|quiz|exam|homework|deadline|scores?|results?|(?:sub)?totals?|averages?|avg|median|maximum|minimum"
    "|highest|lowest|weighting|percent(?:age)?|deviation|attendance|class|group|table|year|teachers?|report"
    "|moyenne|bareme|coefficient|effectif|gesamt|summe|durchschnitt|mittelwert|datum|punkte|promedio|fecha"
    "|totale|totaal|gemiddelde?|razem|srednia|totalt|medel|yhteensa|keskiarvo|celkem|prumer|toplam|ortalama"
    "|итого|всего|среднее|дата|合计|合計|平均|المجموع"
)
# These make a label only when the name has no other word.
_WEAK_LABEL = re.compile(
    "due|dates?|set|week|term|points|possible|pass|weight|target|topic|count|number|range|mode|overall|boys"
    "|girls|absent|present|standard|std|dev|grade|staff|adults|notes?|marks|pupils|students|children"
)
# These go with a label, but alone they may be a name or a nickname.
_BESIDE_A_LABEL = re.compile(r"\d+[a-z]?|of|out|no|on|by|in|de|la|max|min|mark|mean|sum|top|pupil|student")
_NAME_HEADING = {"name", "names", "nom", "noms", "naam", "namn", "navn", "nombre", "nome", "list", "liste"}
_ADULTS_TITLE = re.compile(
    r"(mrs?|ms|mx|miss|dr|prof|rev|sir|coach|mme|mlle|madame|monsieur|frau|herr|sra?|srta|señora?|signora?"
    r"|juf|meester|mevr|dhr|pani)(\.|\s|$)",
    re.IGNORECASE,
)


class NotAPupil(NamedTuple):
    why: str
    sure: bool  # If it is not, the teacher is asked.


# Translators: This is why a row of a class list was left out.
_NO_PUPIL_AT_ALL = NotAPupil(say("not a pupil"), True)
_PERHAPS_A_LABEL = NotAPupil(say("It reads like a heading or a total."), False)
_PERHAPS_MARKS = NotAPupil(say("It looks like a row of dates or marks."), False)
_PERHAPS_STAFF = NotAPupil(say("It seems to be listed as staff."), False)
# Translators: The title is one such as Mrs or Dr.
_PERHAPS_AN_ADULT = NotAPupil(say("It has an adult's title."), False)


def _listed_as(role: str) -> NotAPupil:
    # Translators: This is why a row of a class list was left out. {role} is a word such as Teacher.
    return NotAPupil(say("listed as “{role}”", role=role), True)


def _perhaps_listed_as(role: str) -> NotAPupil:
    return NotAPupil(say("The row says “{role}”.", role=role), False)


def not_pupils(
    rows: list[Row], names: dict[int, str], columns: Columns, header: list[str]
) -> dict[int, NotAPupil]:
    """Returns the rows that are not pupils, or may not be. They and `names` go by the rows' numbers."""
    rows = [row for row in rows if names[row[0]]]
    found = {number: why for number, _ in rows if (why := _by_name(names[number]))}
    numbered = [number for number, _ in rows if _NUMBER.fullmatch(names[number])]
    if len(numbered) * 2 <= len(rows):  # Some schools list every pupil by a number.
        found |= dict.fromkeys(numbered, _NO_PUPIL_AT_ALL)
    roles = dict(_by_role([row for row in rows if row[0] not in found or not found[row[0]].sure], columns))
    unknown = [row for row in rows if row[0] not in found]
    doubts = dict(_adults(rows, names, columns, header)) | dict(_odd_ends(unknown, names, columns, header))
    if not header:
        doubts |= dict.fromkeys(_titles(rows, names, columns), _PERHAPS_A_LABEL)
    return {number: why for number, why in (doubts | found | roles).items() if why}


def _by_name(name: str) -> NotAPupil | None:
    words = words_in(name)
    labels = {word for word in words if _LABEL.fullmatch(word) or _WEAK_LABEL.fullmatch(word)}
    if _NO_PUPIL.fullmatch(name) or _DATE.fullmatch(name):
        return _NO_PUPIL_AT_ALL
    if labels and all(word in labels or _BESIDE_A_LABEL.fullmatch(word) for word in words):
        # Max Weight could be a child.
        could_be_a_name = (
            len(words) == 2 and words[0] in ("max", "mark", "min") and _WEAK_LABEL.fullmatch(words[1])
        )
        return _PERHAPS_A_LABEL if could_be_a_name else _NO_PUPIL_AT_ALL
    # A role counts only where it stands apart, as in "Kerr (TA)", since Parent and Ta are surnames too.
    if len(parts := re.split(r"[(:\[]| [-–] ", name)) > 1:
        for role in (part.strip(" )]") for part in parts):
            if STAFF.fullmatch(plain(role)):
                return _listed_as(role)
    return _PERHAPS_A_LABEL if any(map(_LABEL.fullmatch, words)) else None


def _by_role(rows: list[Row], columns: Columns) -> Iterator[tuple[int, NotAPupil | None]]:
    """Yields None for a row whose role says that it is a pupil, which settles every doubt about it."""
    roles = {row[0]: cell_at(row, columns.role) for row in rows}
    counts = Counter(roles.values())
    pupils_are_marked = any(map(is_pupils_role, counts))
    usual = "" if counts[""] else max(counts, key=counts.__getitem__, default="")
    for number, role in roles.items():
        if is_pupils_role(role):
            yield number, None
        elif role and (pupils_are_marked or any(map(STAFF.fullmatch, words_in(role)))):
            yield number, _listed_as(role[:30])
        elif plain(role) != plain(usual):
            yield number, _perhaps_listed_as(role[:30])


def _adults(
    rows: list[Row], names: dict[int, str], columns: Columns, header: list[str]
) -> Iterator[tuple[int, NotAPupil]]:
    """Yields the rows that look like staff in a list that gives no roles."""
    titles = [
        at for at, heading in enumerate(header) if heading in ("title", "salutation", "anrede", "civilite")
    ]
    titled = [
        row[0]
        for row in rows
        if any(map(_ADULTS_TITLE.match, [names[row[0]], *(cell_at(row, at) for at in titles)]))
    ]
    under_staff = False
    for number, cells in rows:
        name = plain(names[number])
        remarks = (
            str(cell)
            for at, cell in enumerate(cells)
            if cell and at not in columns.names and (at >= len(header) or NOTES.fullmatch(header[at]))
        )
        if role := next((each for each in remarks if STAFF.fullmatch(plain(each))), None):
            yield number, _perhaps_listed_as(role)
        elif name in ("staff", "teachers", "adults", "pupils", "students", "children"):
            under_staff = name in ("staff", "teachers", "adults")
        elif under_staff or STAFF.fullmatch(name):
            yield number, _PERHAPS_STAFF
    if len(titled) < len(rows):  # Some schools call every child Mr or Miss.
        yield from ((number, _PERHAPS_AN_ADULT) for number in titled)


def _titles(rows: list[Row], names: dict[int, str], columns: Columns) -> Iterator[int]:
    """Yields the rows at the top of a list with no header that may be a title or an unknown heading."""
    # A pupil may well have no tables, so a row is not short for lack of those.
    wide = [row for row in rows if any(row[1][1 : columns.tables])]
    for at, row in enumerate(rows[:3]):
        name, below = names[row[0]], rows[at + 1 :]
        is_heading = _NAME_HEADING.intersection(words_in(name)) or ABOUT_A_PERSON.fullmatch(plain(name))
        is_short = len(row[1]) == 1 and len(wide) * 2 > len(rows)
        stands_apart = len(below) > 1 and below[0][0] > row[0] + 1 and below[-1][0] - below[0][0] < len(below)
        if not (is_heading or is_short or stands_apart):
            return
        yield row[0]


def _odd_ends(
    rows: list[Row], names: dict[int, str], columns: Columns, header: list[str]
) -> Iterator[tuple[int, NotAPupil]]:
    """Yields the rows of dates or marks at the top and bottom of a gradebook, whatever they are called."""
    used = (*columns.names, columns.preferred, columns.tables, columns.groups, columns.role)
    others = [at for at in range(len(header)) if at not in used]
    personal = [at for at in others if ABOUT_A_PERSON.fullmatch(header[at]) or at < min(columns.names)]
    personal = [at for at in personal if len(filled(rows, at)) * 2 >= len(rows)]
    marks = {
        at: numbers
        for at in others
        if at not in personal and (numbers := [each for each in filled(rows, at) if _NUMBER.fullmatch(each)])
    }
    highest = {at: max(map(_value, numbers)) for at, numbers in marks.items()}
    dated = {at for at, numbers in marks.items() if all(map(_DATE.fullmatch, numbers))}
    full_names = sum(" " in names[number] for number, _ in rows) * 2 >= len(rows)

    def is_odd(row: Row) -> bool:
        cells = {at: cell for at in marks if (cell := cell_at(row, at))}
        if not cells or any(cell_at(row, at) for at in personal):
            return False
        name = names[row[0]]
        if personal or (full_names and " " not in name):
            return True
        if plain(name) == "max":
            return all(_value(cell) >= highest[at] for at, cell in cells.items())
        return all(_DATE.fullmatch(cell) and at not in dated for at, cell in cells.items())

    for from_one_end in (rows, rows[::-1]):
        for row in from_one_end:
            if not is_odd(row):
                break
            yield row[0], _PERHAPS_MARKS


def _value(mark: str) -> int:
    whole = re.match(r"\d{1,9}", mark)
    return int(whole[0]) if whole else 0
