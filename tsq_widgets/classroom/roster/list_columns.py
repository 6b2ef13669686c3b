"""Find a class list's header, and which of its columns hold the names, tables, groups and roles."""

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
        f"(?:{_WHO})?(?:full|nick|display)?names?|nameof{_WHO}",
        "(?:first|fore|given)(?:name)?(?:and)?(?:last|sur|family)(?:name)?"
        "|(?:last|sur|family)(?:name)?(?:first|fore|given)(?:name)?",
        "nom|naam|namn|navn|nimi|nomcomplet|nombrecompleto|imieinazwisko|adi?soyadi?|фио|姓名|名前|氏名|الاسم",
        _WHO,
    ),
    "tables": (
        "(?:times?|multiplication|target|focus)tables?(?:topracti[sc]e|tolearn)?|tables?to(?:practi[sc]e|learn)",
        "tables|einmaleins|tafels|tablas|tabelline",
        "table",
    ),
    "initial": ("(?:last|lastname|surname)?initiale?",),
    "groups": (
        "(?:maths?|numeracy|(?:times)?tables?|ability|teaching|learning|work|small|focus)?(?:group|set)s?(?:names?)?",
        "(?:mathe|tisch|lern)?gruppen?|groupes?(?:demaths?)?|grupos?|grupp[oi]|(?:reken)?groep(?:en)?|grup[ay]"
        "|grupp(?:er)?|ryhmat?|skupin[ay]|grup(?:lar)?|групп[аы]|小?组别?|班|グループ|المجموعة",
        "teams?|equipes?|equipos?|squadra",
    ),
    "role": (
        "(?:user|member|account)?roles?|(?:user|member|account|person)type|job(?:title)?|rolle|rol|ruolo|rola|roll"
        "|rooli|funktion|fonction|functie|funcao|cargo|роль",
    ),
}
# These are matched in the same way.
ABOUT_A_PERSON = re.compile(
    f"(?:{_WHO}|sis|user|sisuser)?(?:id|no|number)|upn|login|username|class|form|year|grade|section|e?mail|gender"
    "|sex|dob|dateofbirth|birthday|age"
)
NOTES = re.compile("|notes?|comments?|remarks?|type|kind|category|status|position")
STAFF = re.compile(
    "(?:class|co|head|supply|student|teaching|learning|support|lead)*"
    "(?:teacher|staff|admin(?:istrator)?|parent|guardian|relative|aide|assistant|observer|owner|proctor|tutor"
    "|instructor|facilitator|principal|volunteer|coach|mentor|adult)s?|ta|lsa|hlta|senco"
    "|lehrer(?:in)?|lehrkraft|enseignante?|professeure?|profesora?|professora?|maestr[oa]|docente?|insegnante"
    "|leerkracht|nauczyciel(?:ka)?|larare|opettaja|ucitel(?:ka)?|ogretmen|учитель"
)
_PUPILS_ROLE = re.compile(
    f"{_WHO}|kind|elev|estudiante|etudiante?|alun[oa]|alunn[oa]|oppilas|zak|учени(?:к|ца)"
)
_SEX = re.compile("boy|girl|male|female")
# Letters that all come from one of these may stand for a sex, a yes or no, a level, a colour or a set.
_CODES = ("mfxwdu", "bg", "jmk", "hfv", "pft", "yn", "jn", "hml", "rgbyopa", "wtegd", "abcdef", "xyz", "мжд")
_SAMPLE = 100  # rows, which are enough to tell what a column holds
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
    groups: int | None = None
    unclear: int | None = None  # a column that may or may not be part of the name


def plain(cell: object) -> str:
    letters = unicodedata.normalize("NFKD", re.sub(r"\(.*\)", "", str(cell)).casefold())
    return "".join(each for each in letters.translate(_STROKED) if each.isalnum())


_STROKED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "ð": "d", "þ": "th"})


def words_in(text: str) -> list[str]:
    return [plain(word) for word in re.findall(r"[^\W_]+", text)]


def cell_at(row: Row, column: int | None) -> str:
    cells = row[1]
    return str(cells[column]) if column is not None and 0 <= column < len(cells) else ""


def is_pupils_role(role: str) -> bool:
    words = words_in(role)
    return any(map(_PUPILS_ROLE.fullmatch, words)) and not any(map(STAFF.fullmatch, words))


def find_header(rows: list[Row]) -> tuple[int, Columns] | None:
    """Its place among the rows, and what it says. A title can be one word too, so the fullest row wins."""
    found = []
    for at, (_, cells) in enumerate(rows[:_HEADER_WITHIN]):
        words = [plain(cell) for cell in cells]
        columns = _named(words, rows[at + 1 :])
        known = sum(map(_is_heading, words))
        if columns and known == 1 and len(cells) > 1 and _holds_roles(rows[at:], columns.names[0]):
            continue  # "Pupil" is this row's role, and no heading.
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
        return next(
            (at for at in fitting if key in ("tables", "groups", "role") or not _holds_ids(body, at)), None
        )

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
    if not names:
        return None
    if last is None and (initial := column("initial")) is not None and not _holds_full_names(body, names[0]):
        names.append(initial)
    tables, groups, role = map(column, ("tables", "groups", "role"))
    if tables is not None and words[tables] == "table" and _is_wordy(body, tables):
        tables, groups = None, tables if groups is None else groups  # It says where each pupil sits.
    if role is None:
        others = (at for at in range(len(words)) if at not in (*names, preferred, groups))
        role = next((at for at in others if _holds_roles(body, at)), None)
    return Columns(tuple(names), tables, preferred, role, len(words), groups)


def filled(rows: list[Row], column: int) -> list[str]:
    return [str(cells[column]) for _, cells in rows if column < len(cells) and cells[column]]


def _holds_ids(rows: list[Row], column: int) -> bool:
    cells = filled(rows, column)
    return sum(not re.search(r"[^\W\d]{2}|^\D+$", cell) or "@" in cell for cell in cells) > len(cells) / 2


def _holds_roles(rows: list[Row], column: int) -> bool:
    cells = [plain(cell) for cell in filled(rows[:_SAMPLE], column)]
    pupils, staff = (sum(bool(kind.fullmatch(cell)) for cell in cells) for kind in (_PUPILS_ROLE, STAFF))
    return pupils > 0 and (pupils + staff) * 2 > len(cells)


def _holds_full_names(rows: list[Row], column: int) -> bool:
    cells = filled(rows, column)
    return sum(" " in cell for cell in cells) * 2 > len(cells)


def holds_letters(rows: list[Row], column: int) -> bool:
    """A character with no capital does not count, since one Chinese character can be a whole name."""
    cells = [cell.removesuffix(".") for cell in filled(rows, column)]
    return sum(len(cell) == 1 and cell.lower() != cell.upper() for cell in cells) * 2 > len(cells)


def _are_initials(cells: list[str]) -> bool:
    """Initials have full stops, or are too varied to be a code."""
    letters = {cell.lower() for cell in cells}
    varied = len(letters) * 2 > min(max(len(cells), 2), 14) and not any(
        letters <= set(code) for code in _CODES
    )
    return varied or all(cell.endswith(".") for cell in cells)


def _is_wordy(rows: list[Row], column: int, share: float = 0.5) -> bool:
    cells = filled(rows, column)
    return sum(bool(re.search(r"\d|^all$", cell.lower())) for cell in cells) < len(cells) * share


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
    wordy = [at for at in range(width) if at not in emails and _is_wordy(rows, at, 0.5 if at else 1)]
    if not wordy:
        return None
    role = next((at for at in wordy[1:] if _holds_roles(rows, at)), None)
    names = [wordy[0], *(at for at in wordy[1:] if at != role and not _holds_remarks(rows, at))]
    unclear = None
    lettered = [at for at in names if holds_letters(rows, at)]
    if 0 < len(lettered) < len(names):
        names, letters = [at for at in names if at not in lettered], lettered[0]
        if len(names) == 1 and not _holds_full_names(rows, names[0]):
            if _are_initials(filled(rows, letters)):
                names = sorted([*names, letters])
            else:
                unclear = letters
    elif len(names) == 2 and _may_be_groups(rows, *names):
        unclear = names.pop()
    if len(names) > 2 or names[-1] - names[0] > 1:
        return None
    after = wordy[-1] + 1 if wordy[-1] - wordy[0] < len(wordy) else names[-1] + 1
    if after in emails or after in wordy:
        return Columns(tuple(names), role=role, width=width, unclear=unclear)
    return Columns(tuple(names), after, role=role, width=after + 1, unclear=unclear)


def _holds_remarks(rows: list[Row], column: int) -> bool:
    return all(
        _SEX.fullmatch(word) or STAFF.fullmatch(word) for word in map(plain, filled(rows[:_SAMPLE], column))
    )


def _may_be_groups(rows: list[Row], first: int, second: int) -> bool:
    """A second column is in doubt if it follows whole names, or repeats too much to hold surnames."""
    cells = filled(rows, second)
    follows_whole_names = _holds_full_names(rows, first) and not _holds_full_names(rows, second)
    return follows_whole_names or (len(cells) > 3 and len(set(cells)) * 2 <= len(cells))
