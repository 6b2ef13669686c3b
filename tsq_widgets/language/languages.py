"""The languages that are shipped, as `make catalogues` built them, and the one that is being read."""

import contextlib
import contextvars
import dataclasses
import functools
import json
from collections.abc import Iterable, Iterator, Sequence
from importlib import resources

CONTEXT = "\x04"  # As in gettext, this parts a context from its sentence.
PLURALS = 200  # Every language's plurals repeat each hundred after this.


# Every Jupyter server imports this file for the live class's routes, so it needs only the standard library.
@dataclasses.dataclass(frozen=True, eq=False)
class Language:
    code: str
    is_right_to_left: bool = False
    decimal_mark: str = "."
    thousands_mark: str = ","
    times: str = "×"
    divide: str = "÷"
    plurals: Sequence[int] = ()  # This says which form each count takes.
    # Each has the forms of a sentence, by its English. A browser is sent only the second.
    in_python: dict[str, list[str]] = dataclasses.field(default_factory=dict, repr=False)
    in_browsers: dict[str, list[str]] = dataclasses.field(default_factory=dict, repr=False)

    def wording(self, key: str, count: int | None = None) -> str | None:
        """Returns a sentence with its blanks unfilled, or None if it has no translation."""
        if not (forms := self.in_python.get(key)):
            return None
        size = abs(int(count or 0))
        return forms[0 if count is None else self.plurals[size if size < PLURALS else 100 + size % 100]]


ENGLISH = Language("en")
_being_read = contextvars.ContextVar("language", default=ENGLISH)


def _built(name: str) -> bytes:
    return resources.files("tsq_widgets").joinpath(f"static/languages/{name}.json").read_bytes()


@functools.cache
def names() -> dict[str, str]:
    """Returns what each language calls itself, by its code. English is first."""
    return dict(json.loads(_built("names")))


def languages() -> list[str]:
    """Returns the codes of the languages that are shipped. English is first."""
    return [*names()]


@functools.cache
def language_of(code: str) -> Language:
    """Returns English for a code that is not shipped, such as one that a later version stored."""
    return Language(**json.loads(_built(code))) if code != "en" and code in names() else ENGLISH


def first_shipped(wanted: Iterable[str]) -> str:
    """Returns the code that best fits a browser's list of tags, such as es-MX and en."""
    codes = (tag.replace("_", "-").partition("-")[0].strip().lower() for tag in wanted)
    return next((code for code in codes if code in names()), ENGLISH.code)


def being_read() -> Language:
    """Returns the language of the person whose request, view or printed page is being made."""
    return _being_read.get()


@contextlib.contextmanager
def reading(language: Language) -> Iterator[None]:
    token = _being_read.set(language)
    try:
        yield
    finally:
        _being_read.reset(token)
