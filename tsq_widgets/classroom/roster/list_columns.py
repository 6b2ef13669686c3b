"""Find a class list's header, and which of its columns hold the names and the tables."""

import re
import unicodedata
from typing import NamedTuple

from tsq_widgets.classroom.roster.spreadsheets import Row

_HEADER_WITHIN = 20  # rows
_WHO = "(?:pupil|student|child|children|learner|eleve|schuler(?:in)?|alumn[oa]|leerling|uczen|ogrenci)s?"
_OF = f"(?:{_WHO}|legal|preferred)?"
# Each is matched against a whole cell, with no case, accents, spaces or brackets. The best comes first.
_HEADERS = {
    "preferred": ("preferred(?:first|fore)?name|knownas|chosenname",),
    "first": (
        f"{_OF}(?:first|fore|given|christian)names?|first",
        "prenoms?|vorname|voornaam|imie|nombres?|nome|fornamn|fornavn|etunimi|jmeno|ad|adi|имя",
    ),
    "last": (
        f"{_OF}(?:last|sur|family|second)name|last",
        "nomdefamille|nachname|familienname|achternaam|nazwisko|apellidos?|cognome|sobrenome|apelido"
        "|efternamn|efternavn|etternavn|sukunimi|prijmeni|soyadi?|фамилия",
    ),
    "name": (
        f"(?:{_WHO})?(?:full|nick|display)?names?|nameof{_WHO}|lastfirst|firstlast",
        "nom|naam|namn|navn|nimi|nomcomplet|nombrecompleto|imieinazwisko|adi?soyadi?|фио|姓名|名前|氏名|الاسم",
        _WHO,
    ),
    "tables": (
        "(?:times?|multiplication|target|focus)tables?(?:topracti[sc]e|tolearn)?|tables?to(?:practi[sc]e|learn)",
        "tables|einmaleins|tafels|tablas|tabelline",
        "table",
    ),
    "role": ("(?:user)?(?:role|type)|rolle|rol",),
}
# These are what else a header has. They tell it from a pupil whose surname is Child, or Name.
_OTHER_HEADERS = re.compile(
    r"id|no|number|class|year|grade|group|score|marks?|notes?|e?mail|gender|dob|section"
)


class Columns(NamedTuple):
    names: tuple[int, ...]  # joined in this order
    tables: int | None = None
    preferred: int | None = None  # stands in for the first of `names` where it is filled
    role: int | None = None
    width: int = 1


def plain(cell: object) -> str:
    letters = unicodedata.normalize("NFKD", re.sub(r"\(.*\)", "", str(cell)).casefold())
    return "".join(each for each in letters.translate(_STROKED) if each.isalnum())


_STROKED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "ð": "d", "þ": "th"})


def find_header(rows: list[Row]) -> tuple[int, Columns] | None:
    """Its place among the rows, and what it says. A title can be one word too, so the fullest row wins."""
    found = []
    for at, (_, cells) in enumerate(rows[:_HEADER_WITHIN]):
        words = [plain(cell) for cell in cells]
        columns = _named(words, rows[at + 1 :])
        known = sum(map(_is_heading, words))
        # A lone word that could be a surname heads a list only at its top.
        if columns and (known > 1 or at == 0 or not re.fullmatch(f"{_WHO}|ad", words[columns.names[0]])):
            found.append(((known, len(cells), at if at < 3 else 0), at, columns))
    best = max(found, key=lambda each: each[0], default=None)
    return best and (best[1], best[2])


def _is_heading(word: str) -> bool:
    patterns = (pattern for group in _HEADERS.values() for pattern in group)
    return bool(_OTHER_HEADERS.fullmatch(word)) or any(re.fullmatch(each, word) for each in patterns)


def _named(words: list[str], body: list[Row]) -> Columns | None:
    def column(key: str) -> int | None:
        fitting = (
            at for pattern in _HEADERS[key] for at, word in enumerate(words) if re.fullmatch(pattern, word)
        )
        return next((at for at in fitting if key == "tables" or not _holds_ids(body, at)), None)

    preferred, first, last, name = map(column, ("preferred", "first", "last", "name"))
    if first == preferred:
        first, preferred = first, None
    elif first is None:
        first, preferred = preferred, None
    if first is not None and last is None and name is not None and not _has_both_names(body, name, first):
        last = name  # As in "Name; Vorname" and "Nom; Prénom".
    if last is None and name is not None:
        names, preferred = [name], None
    else:
        names = [each for each in (name if first is None else first, last) if each is not None]
    return Columns(tuple(names), column("tables"), preferred, column("role"), len(words)) if names else None


def filled(rows: list[Row], column: int) -> list[str]:
    return [str(cells[column]) for _, cells in rows if column < len(cells) and cells[column]]


def _holds_ids(rows: list[Row], column: int) -> bool:
    cells = filled(rows, column)
    return sum(not re.search(r"[^\W\d]{2}|^\D+$", cell) or "@" in cell for cell in cells) > len(cells) / 2


def _has_both_names(rows: list[Row], name: int, first: int) -> bool:
    pairs = [cells for _, cells in rows if max(name, first) < len(cells) and cells[first]]
    return sum(
        " " in str(cells[name]) and str(cells[first])[:2] in str(cells[name]) for cells in pairs
    ) * 2 >= len(pairs)


def guess_columns(rows: list[Row]) -> Columns | None:
    """With no header: perhaps a number for each row, one or two columns of names, and perhaps tables."""
    width = max((len(cells) for _, cells in rows), default=0)
    if width == 1:  # A name may have a digit in it, but a column of bare numbers holds no names.
        bare = sum(not re.search(r"[^\W\d]", cell) for cell in filled(rows, 0))
        headed = bool(rows) and any(re.fullmatch(each, plain(rows[0][1][0])) for each in _HEADERS["tables"])
        return Columns((0,), 1, width=2) if bare <= len(rows) / 2 and not headed else None
    emails = [at for at in range(width) if any("@" in cell for cell in filled(rows, at))]
    wordy = [
        at
        for at in range(width)
        if (cells := filled(rows, at))
        and at not in emails
        and sum(bool(re.search(r"\d|^all$", cell.lower())) for cell in cells)
        < len(cells) * (0.5 if at else 1)
    ]
    if not wordy or len(wordy) > 2 or wordy[-1] - wordy[0] > 1:
        return None
    after = wordy[-1] + 1
    return (
        Columns(tuple(wordy), None, width=width)
        if after in emails
        else Columns(tuple(wordy), after, width=after + 1)
    )
