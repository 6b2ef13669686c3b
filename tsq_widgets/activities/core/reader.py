"""Which language one page is shown in. It belongs to the person who is there."""

import contextlib
import functools
import json
from collections.abc import Callable, Iterator
from typing import Annotated, Literal

import msgspec

from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.core.protocol import Query
from tsq_widgets.activities.core.typed_answers import typing_in
from tsq_widgets.language.languages import ENGLISH, Language, first_shipped, language_of, names, reading

Tags = Annotated[list[Annotated[str, msgspec.Meta(max_length=40)]], msgspec.Meta(max_length=40)]


class ChooseLanguage(Query, tag="language"):
    """A browser starts with its own. A pupil's choice is theirs, and a teacher's is for the device."""

    wanted: Tags
    by: Literal["browser", "pupil", "teacher"]


class ShowClassLanguage(Query, tag="class_language"):
    on: bool


LanguageRequest = ChooseLanguage | ShowClassLanguage


class Reader:
    def __init__(self, changed: Callable[[], None] = lambda: None) -> None:
        """`changed` is called when the page may need to be shown in another language."""
        self.of_the_browser, self._changed = ENGLISH.code, changed
        self._of_the_teacher: str | None = None
        self._at_the_door: str | None = None  # This is chosen by a pupil who has not yet signed in.
        self._looking: object = None  # This is the record of a pupil who is looking at the class's language.

    def hear(self, request: LanguageRequest, desk: Desk | None) -> None:
        match request:
            case ShowClassLanguage(on):
                self._looking = _whose(desk) if on else None
            case ChooseLanguage(wanted, "browser"):
                self.of_the_browser = first_shipped(wanted)
            case ChooseLanguage(wanted, by) if by == "teacher" or not desk:
                self._of_the_teacher = first_shipped(wanted)
            case ChooseLanguage(wanted):
                self._at_the_door, self._looking = first_shipped(wanted), None
        self.follow(desk)

    def follow(self, desk: Desk | None) -> None:
        """Takes in who is here now. A pupil who has come in is given the language chosen at the door."""
        if self._at_the_door and desk and desk.pupil:
            chosen, self._at_the_door = self._at_the_door, None
            desk.choose_language(chosen)
        self._changed()

    def own(self, desk: Desk | None, given: str | None = None) -> str:
        """A teacher's screen has no desk. `given` is a widget's own setting, which outranks the browser's."""
        personal = (self._at_the_door or desk.language) if desk else self._of_the_teacher
        return language_of(personal or given or self.of_the_browser).code

    def language(self, desk: Desk | None, given: str | None = None) -> Language:
        is_looking = desk and self._looking == _whose(desk)
        return language_of(_of_the_class(desk) if is_looking else self.own(desk, given))

    @contextlib.contextmanager
    def reading(self, desk: Desk | None, given: str | None = None) -> Iterator[None]:
        with reading(self.language(desk, given)), typing_in(language_of(self.own(desk, given))):
            yield

    def for_the_page(self, desk: Desk | None, given: str | None = None) -> str:
        """Returns the JSON that frontend/shared/language reads. It has the words of one language alone."""
        own = self.own(desk, given)
        of_the_class = language_of(_of_the_class(desk)).code if desk else own
        return _page_text(self.language(desk, given), own, of_the_class, self.of_the_browser)


def _whose(desk: Desk | None) -> object:
    return desk and desk.record.token


def _of_the_class(desk: Desk | None) -> str:
    return (desk and desk.class_language) or ENGLISH.code


@functools.lru_cache(maxsize=32)
def _page_text(language: Language, own: str, of_the_class: str, of_the_browser: str) -> str:
    fields = {name: each for name, each in vars(language).items() if name != "in_python"}
    whose = {"own": own, "of_the_class": of_the_class, "of_the_browser": of_the_browser, "names": names()}
    return json.dumps(fields | whose, ensure_ascii=False, separators=(",", ":"))
