"""A task: what a teacher sets, and the link or the typed code that carries it."""

import base64
import contextlib
import datetime
import re
import zlib
from typing import Annotated, Literal
from urllib.parse import parse_qsl, urlencode, urlsplit

import msgspec
from msgspec import Meta

from tsq_widgets.course import catalogue
from tsq_widgets.course.page_sets import TABLES_TO_PICK, PageSet
from tsq_widgets.games.catalogue import scenario_of
from tsq_widgets.games.core import codes
from tsq_widgets.games.core.levels import TABLES
from tsq_widgets.language.sentences import in_english, listed, plural, say
from tsq_widgets.progress.record.entries import MAX_LINK, Factor, Short
from tsq_widgets.questions.typed_lines import read_lines
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import FileError, SettingError
from tsq_widgets.storage.limits import check_version
from tsq_widgets.storage.packing import pack, unpack

Kind = Literal["game", "lesson", "puzzles", "practice", "missions", "check"]
MAX_QUESTIONS, MAX_TYPED, MAX_MISSIONS = 40, 2000, 20
NUMBERS = 5000  # as many as leave a code ten characters
# A typed code holds places in these, so each may only grow at its end.
_CODED: tuple[Kind, ...] = ("lesson", "practice", "missions", "check")
PRACTICE_MODES = ("facts", "divisions", "missing", "squares", "dice", "adding", "groups")
_MARK, _COUNTS = "U", (8, 64, 2 ** len(TABLES))
_LINK_VERSION = 1
# Translators: This names a task on the facts that pupils have missed.
FACTS_TO_LEARN = say("Facts to learn")
_NAMES = {  # by kind, or by mode of Practice
    "check": say("Tables check"),
    "puzzles": say("Puzzles"),
    "lesson": say("A lesson"),
    "facts": say("Practise tables"),
    "divisions": say("Practise dividing"),
    "missing": say("Missing numbers"),
    "squares": say("Practise squares"),
    "dice": say("Dice puzzles"),
    "adding": say("Practise adding"),
    "groups": say("Equal groups"),
}


class Task(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    kind: Kind
    choice: Short = ""  # a game's code, a lesson's tile, or a mode of Practice
    tables: tuple[Factor, ...] = ()
    count: Annotated[int, Meta(ge=1, le=MAX_MISSIONS)] = 1  # of missions
    title: Annotated[str, Meta(max_length=60)] = ""  # of a lesson or of puzzles
    questions: Annotated[str, Meta(max_length=MAX_TYPED)] = ""  # one to a line
    number: Annotated[int, Meta(ge=0, lt=NUMBERS)] = 0  # tells it from the same work on another day
    day: datetime.date | None = None  # that it is to be done by
    start: datetime.date | None = None  # Pupils do not see it before this day.
    homework: bool = False

    @property
    def code(self) -> str | None:
        """None for the teacher's own puzzles and lessons. A code does not hold the days."""
        choices = {"lesson": _lessons(), "practice": dict(enumerate(PRACTICE_MODES))}.get(self.kind)
        place = (
            next((at for at, each in choices.items() if each == self.choice), None) if choices else self.count
        )
        if self.kind not in _CODED or place is None:
            return self.choice if self.kind == "game" else None
        chosen = (_CODED.index(self.kind), place, sum(1 << table - 1 for table in {*self.tables}))
        return codes.write_short(_MARK, [*zip(chosen, _COUNTS, strict=True)], self.number)

    @property
    def id(self) -> str:
        """The same however it reaches a pupil."""
        return (
            self.code or f"own-{zlib.crc32(ascii([self.choice, self.questions, self.number]).encode()):08x}"
        )

    @property
    def name(self) -> str:
        if self.kind == "game":
            return scenario_of(self.choice).titles().title
        if self.kind == "missions":
            return plural("A mission", "{count} missions", self.count)
        name = self._title or _NAMES[self.choice if self.kind == "practice" else self.kind]
        if self.kind == "lesson" and self.tables:
            # Translators: {name} is a lesson's title, and "the 7s" is the 7 times table.
            return say("{name}: the {table}s", name=name, table=self.tables[0])
        # Translators: {name} is a task, and {tables} lists its times tables, as in "3 and 4".
        return say("{name}: {tables}", name=name, tables=listed(self.tables)) if self.tables else name

    @property
    def _title(self) -> str:
        """A title of ours is stored in English, and is shown in its reader's language."""
        lessons = catalogue.shipped().values() if self.kind == "lesson" else ()
        ours = [FACTS_TO_LEARN, *(each.opening.title for each in lessons if each.name == self.choice)]
        return next((each for each in ours if each == self.title), self.title)

    def puzzles(self, *, doubts: bool = False) -> PageSet:
        """With `doubts`, a line that can be read in two ways is refused. A task that is set already opens."""
        typed = read_lines(self.questions)
        if not 0 < len(typed) <= MAX_QUESTIONS:
            raise SettingError(
                say("Type from 1 to {limit} questions, one on each line.", limit=MAX_QUESTIONS)
            )
        return PageSet(self.name, [each.checked(at, doubts=doubts) for at, each in enumerate(typed, 1)])

    def checked(self) -> "Task":
        """For one that came from a link or a file. Raises SettingError."""
        if self.kind == "game":
            scenario_of(self.choice)
        elif self.kind == "practice":
            settings.one_of("mode", self.choice, PRACTICE_MODES)
        elif self.kind == "lesson":
            settings.wholes("tables", self.tables, TABLES_TO_PICK[0], TABLES_TO_PICK[-1], count=(0, 1))
        return self


def _lessons() -> dict[int, str]:
    return {each.number: each.name for each in catalogue.shipped().values() if each.number is not None}


def from_code(code: str) -> Task:
    if not (letters := codes.letters_of(code)).startswith(_MARK):
        deal = codes.read(code)
        # As the teacher's form wrote it, so that its id is the same.
        return Task(kind="game", choice=codes.with_board_settings(codes.write(deal), {})).checked()
    (at, place, bits), number = codes.read_short(letters, _COUNTS)
    try:
        kind, tables = _CODED[at], [table for table in TABLES if bits >> table - 1 & 1]
        given: dict[str, object] = {"kind": kind, "tables": tables, "number": number}
        if kind == "lesson":
            name = _lessons()[place]
            given |= {"choice": name, "title": in_english(catalogue.lesson(name).opening.title)}
        else:
            given |= {"choice": PRACTICE_MODES[place]} if kind == "practice" else {"count": place}
        return msgspec.convert(given, Task).checked()
    except (LookupError, msgspec.ValidationError):
        raise SettingError(
            say("That game code is mistyped, or is from a newer version of Times Square Widgets.")
        ) from None


def packed(task: Task) -> str:
    """Returns the task as text that can go in a link."""
    content = pack(msgspec.json.encode(task, enc_hook=in_english))
    if len(text := str(_LINK_VERSION) + base64.urlsafe_b64encode(content).decode().rstrip("=")) > MAX_LINK:
        raise SettingError(
            say("Those questions are too long for a task: the limit is {limit} characters.", limit=MAX_TYPED)
        )
    return text


def unpacked(text: str) -> Task:
    """Returns the task in a link's text. Raises FileError if it is damaged, or from a newer version."""
    version, name = int(text[0]) if re.match("[0-9]", text) else None, say("That task link")
    check_version(version, _LINK_VERSION, name)
    if version == _LINK_VERSION:
        with contextlib.suppress(ValueError, msgspec.MsgspecError):
            content = unpack(base64.urlsafe_b64decode(f"{text[1:MAX_LINK]}=="), 10 * MAX_TYPED, name)
            return msgspec.json.decode(content, type=Task).checked()
    raise FileError(say("That task link was cut short or changed. Ask your teacher for it again."))


def checked_address(address: str) -> str:
    if not re.fullmatch(r"https?://[^\s\[\]/]+(/\S{0,500})?", address := address.strip()):
        raise SettingError(
            say("The address of the pupils' page starts with https:// or http://, and has no spaces.")
        )
    return address


def link(pupils_page: str, task: Task) -> str:
    """Binder opens the page that `urlpath` names, so the task goes inside that. No token is passed on."""
    address, extra = urlsplit(checked_address(pupils_page)), {"task": packed(task)}
    query = {name: each for name, each in parse_qsl(address.query) if name != "token"}
    if "urlpath" in query:
        extra = {"urlpath": f"{query['urlpath'].partition('?')[0]}?{urlencode(extra)}"}
    return address._replace(query=urlencode(query | extra), fragment="").geturl()
