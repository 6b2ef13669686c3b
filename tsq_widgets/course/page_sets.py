"""A set of pages and questions under one title, and the name by which a record knows each of them."""

import contextlib
import copy
import functools
import hashlib
import itertools
import zlib
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Annotated, Any, Self

import msgspec
from msgspec import Meta

from tsq_widgets.course import originals, version_1
from tsq_widgets.course.pages import Page, PageSettings
from tsq_widgets.course.pieces import table_title
from tsq_widgets.language.prose import plain
from tsq_widgets.language.sentences import Sentence, in_english, say
from tsq_widgets.questions.kinds.kind import QuestionSettings
from tsq_widgets.questions.pictures.rows import LineRow
from tsq_widgets.questions.question import MAX_QUESTIONS, Guess, Question
from tsq_widgets.questions.typed_lines import question_in
from tsq_widgets.storage import settings
from tsq_widgets.storage.conversion import checked
from tsq_widgets.storage.errors import SettingError

Title = Annotated[str, Meta(min_length=1, max_length=60)]
AnyPage = Page | Question
TABLES_TO_PICK = range(2, 13)
SAMPLE_TABLE = 7  # A set that is written for any table has this one's pages, until a table is picked.
# Translators: This is the title of some puzzles.
PUZZLES = say("Puzzles")
# Translators: This is the title of some pages that show a worked example.
WATCH = say("Watch")


class _Stored(msgspec.Struct):
    title: Title
    pages: Annotated[list[dict[str, Any]], Meta(min_length=1, max_length=MAX_QUESTIONS)]


class _StoredWithTables(_Stored):
    tables: dict[int, _Stored] = {}


class PageSet:
    """A set that is written for any times table has a set for each in `by_table`, with stars of its own."""

    def __init__(
        self, title: str, pages: Sequence[AnyPage], by_table: "Mapping[int, PageSet] | None" = None
    ) -> None:
        self.title, self.pages, self.by_table = title, list(pages), dict(by_table or {})

    @classmethod
    def of(cls, title: object, given: object, setting: str) -> Self:
        """Returns the set that an author wrote, or raises SettingError with which page is wrong and why."""
        if callable(given):
            return cls._for_any_table(_checked_title(title), given, setting)
        is_a_list = isinstance(given, Iterable) and not isinstance(given, str | Mapping)
        items = [*itertools.islice(given, MAX_QUESTIONS + 1)] if is_a_list else []  # type: ignore[call-overload]
        if not 0 < len(items) <= MAX_QUESTIONS:
            raise settings.refuse(setting, f"a list of 1 to {MAX_QUESTIONS} {setting}", given)
        for number, item in enumerate(items, 1):
            if not isinstance(item, str | Page | Question):
                raise SettingError(
                    say(
                        "Question {number}, “{text}”: It must be a sum in quotation marks, or a "
                        "tsq.Question.",
                        number=number,
                        text=str(item)[:60],
                    )
                )
        named, items = _with_our_words(_checked_title(title), items)
        pages = (question_in(item, at) if isinstance(item, str) else item for at, item in enumerate(items, 1))
        return cls(named, [page.numbered(at) for at, page in enumerate(pages, 1)])

    @classmethod
    def _for_any_table(cls, title: str, pages_for: Callable[[int], object], setting: str) -> Self:
        by_table = {}
        for table in TABLES_TO_PICK:
            try:
                by_table[table] = cls.of(table_title(title, table), pages_for(table), setting)
            except SettingError as error:
                raise SettingError(
                    say("For the {table} times table: {cause}", table=table, cause=error)
                ) from None
        return cls(*_with_our_words(title, by_table[SAMPLE_TABLE].pages), by_table)

    def stored(self) -> dict[str, Any]:
        tables = {str(table): each.stored() for table, each in self.by_table.items()}
        return {
            "title": in_english(self.title),
            "pages": [{"kind": _stored_kind(page), **page.stored()} for page in self.pages],
        } | ({"tables": tables} if tables else {})

    def furthest(self, occasions: Collection[str | None]) -> "PageSet":
        """Returns the table's set that these occasions get furthest through, or itself if it has none."""
        return max(
            self.by_table.values(),
            key=lambda each: len(each.named_in(occasions)) / max(len(each.puzzles), 1),
            default=self,
        )

    @functools.cached_property
    def names(self) -> list[str]:
        """What a record calls each page. Two questions with one id are told apart by their order.

        The title is part of the name, so that 7 × 8 in a new lesson is a new star to win. All sets with no
        title of their own share one, so there a story with only an answer is also known by its numbers.
        """
        seen: Counter[str] = Counter()
        names = []
        for page in self.pages:
            id_, scope = "page", self.title
            if isinstance(page, Question):
                id_ = page.id
                if self.title == PUZZLES and not page.settings.id:
                    scope = " ".join([scope, *page.kind.numbers_in_its_story])
            seen[name := f"question/{zlib.crc32(ascii(scope).encode()):08x}.{id_}"] += 1
            names.append(name + f"~{seen[name]}" * (seen[name] > 1))
        return names

    @functools.cached_property
    def puzzles(self) -> dict[str, Question]:
        """The questions that win a star, by name."""
        named = zip(self.names, self.pages, strict=True)
        return {
            name: page for name, page in named if isinstance(page, Question) and not isinstance(page, Guess)
        }

    @functools.cached_property
    def key(self) -> str:
        """The same for any set with the same puzzles, however they are worded."""
        return hashlib.sha256(" ".join(self.puzzles).encode()).hexdigest()[:12]

    def named_in(self, occasions: Iterable[str | None]) -> set[str]:
        """Returns the names of the puzzles that a record's lines with these occasions were about."""
        return {name for each in {*occasions} for name in self.names_for(each)}

    def names_for(self, occasion: str | None) -> list[str]:
        """Returns the puzzle that one line was about. A name from version 1 may fit several."""
        given = "/".join((occasion or "").split("/")[:2])
        if given.startswith(version_1.PREFIX):
            return [name for name, earlier in self._earlier_names.items() if given in earlier]
        return [given] if given in self.puzzles else []

    @functools.cached_property
    def _earlier_names(self) -> dict[str, set[str]]:
        return {name: version_1.names_of(question, self.title) for name, question in self.puzzles.items()}


def _checked_title(title: object) -> str:
    found: str = checked("The title", title, Title)
    return title if isinstance(title, Sentence) else found


def _with_our_words(title: str, items: Sequence[Any]) -> tuple[str, list[Any]]:
    """Returns a set's title and pages, with sentences for whatever words it has from a shipped lesson."""
    given = [*map(_settings_of, items)]
    words = originals.copied_from(title, given)
    title = next((each for each in (PUZZLES, WATCH) if each == title), None) or originals.marked(title, words)
    return title, [
        _with_settings(item, originals.marked(each, words)) if originals.needs_marking(each, words) else item
        for item, each in zip(items, given, strict=True)
    ]


def _settings_of(item: object) -> object:
    with contextlib.suppress(SettingError):  # It is refused later, with its number.
        return getattr(item, "settings", None)
    return None


def _with_settings(page: AnyPage, given: Any) -> AnyPage:
    """Returns a copy with equal settings. They are not checked again, which would leave only the English."""
    again = copy.copy(page)
    again.settings = given
    if isinstance(again, Page):
        again.text = given.text
    else:
        vars(again).pop("kind", None)
    return again


def wording_of(page: AnyPage) -> str:
    """Returns what a page says or asks, for a list with no pictures."""
    return plain(page.kind.wording if isinstance(page, Question) else page.text)


def authors_words(page: AnyPage) -> list[str]:
    """Returns each piece of a page that its author may have written with Markdown or LaTeX."""
    if isinstance(page, Page):
        return [page.text]
    given = page.settings
    replies = [*(given.slips or {}).values(), *(given.replies or {}).values()]
    return [given.text, given.hint, given.why or "", *(given.choices or ()), *replies]


def sums_in(page: AnyPage) -> list[str]:
    """Returns the lines of maths in a page's picture."""
    return [str(row) for row in page.picture if isinstance(row, LineRow)]


def _stored_kind(page: AnyPage) -> str:
    return "page" if isinstance(page, Page) else "guess" if isinstance(page, Guess) else "question"


def from_stored(data: Mapping[str, Any]) -> PageSet:
    """Returns the set that a notebook holds. Raises msgspec.ValidationError if it is damaged."""
    return _decoded(msgspec.json.encode(data, enc_hook=in_english))


@functools.lru_cache(maxsize=128)
def _decoded(content: bytes) -> PageSet:
    """The result is kept, so that the puzzles of a lesson are solved once for a whole class."""
    stored = msgspec.json.decode(content, type=_StoredWithTables)
    if stored.tables and stored.tables.keys() != {*TABLES_TO_PICK}:
        raise msgspec.ValidationError(say("Its file is damaged."))
    by_table = {table: PageSet(*_contents(each)) for table, each in sorted(stored.tables.items())}
    return PageSet(*_contents(stored), by_table)


def _contents(stored: _Stored) -> tuple[str, list[AnyPage]]:
    return _with_our_words(stored.title, [_page_from(each) for each in stored.pages])


def _page_from(data: dict[str, Any]) -> AnyPage:
    if data.get("kind") == "page":
        return Page.from_settings(msgspec.convert(data, PageSettings))
    given = msgspec.convert(data, QuestionSettings, str_keys=True)
    return (Guess if data.get("kind") == "guess" else Question).from_settings(given)
