"""Sentences that are put into a language only when they are shown, for whoever sees them.

Babel extracts the English from each call of `say`, `say_as`, `plural`, `wording` and `counting`.
"""

import datetime
import re
import string
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Self

from tsq_widgets.language import notation
from tsq_widgets.language.languages import CONTEXT, ENGLISH, Language, being_read

Telling = Callable[[Language], str]
Wording = Callable[..., str]
_FORMATTER = string.Formatter()


class Sentence(str):
    """It is its English as text, so what is stored or decided is the same in every language.

    `+`, `joined` and another sentence's blank keep it whole. An f-string or a slice leaves only the English.
    """

    __slots__ = ("tell",)
    tell: Telling

    def __new__(cls, english: str, tell: Telling) -> Self:
        sentence = super().__new__(cls, english)
        sentence.tell = tell
        return sentence

    def shown_in(self, language: Language) -> str:
        if language is ENGLISH and not notation.has_right_to_left(self):
            return in_english(self)
        return notation.written(self.tell(language), language)

    def __str__(self) -> str:
        return self  # So the text of an error is still its sentence.

    def __add__(self, other: str) -> str:
        return joined((self, other), "")

    def __radd__(self, other: str) -> str:
        return joined((other, self), "")

    def __reduce__(self) -> tuple[Any, ...]:
        return str, (in_english(self),)  # A pickle is like any other file, and holds only the English.

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self


class _Finished(Sentence):
    __slots__ = ()

    def shown_in(self, language: Language) -> str:
        return in_english(self) if language is ENGLISH else self.tell(language)


def say(english: str, /, **blanks: object) -> str:
    """Returns a sentence with its named blanks filled in."""
    return _filled(english, english, None, blanks)


def say_as(context: str, english: str, /, **blanks: object) -> str:
    """It is for English that has two meanings, such as "square". The context tells a translator which."""
    return _filled(f"{context}{CONTEXT}{english}", english, None, blanks)


def plural(one: str, many: str, number: int, /, **blanks: object) -> str:
    """Returns the sentence in the form that the number needs. The number fills the blank `count`."""
    return _filled(one, one if number == 1 else many, number, {"count": number, **blanks})


def wording(english: str, /) -> Wording:
    """Returns a sentence for a table. Call it with its blanks, and it passes over any that it lacks."""
    return lambda **blanks: say(english, **blanks)


def counting(one: str, many: str, /) -> Wording:
    """It is `wording` for a sentence that has plurals. Call it with `count=`."""
    return lambda **blanks: plural(one, many, blanks["count"], **blanks)


def joined(parts: Iterable[object], between: str = " ") -> str:
    """Returns whole sentences, names or sums one after another. Commas become the language's own."""
    pieces = [each if isinstance(each, str) else str(each) for each in parts]
    gap = _GAPS.get(between, between)
    return Sentence(
        between.join(pieces),
        lambda language: _told(gap, language).join(_told(each, language) for each in pieces),
    )


def listed(things: Iterable[object]) -> str:
    *rest, last = things
    # Translators: This ends a list, as in "3, 4 and 5".
    return say("{first} and {last}", first=joined(rest, ", "), last=last) if rest else joined([last])


def short_date(day: datetime.date | int) -> str:
    """Returns a day and its month, as in 1 Mar. `day` may be an ordinal."""
    date = datetime.date.fromordinal(day) if isinstance(day, int) else day

    def tell(language: Language) -> str:
        from babel.dates import format_date  # It is slow to import, and a game shows no dates.

        return format_date(date, "d MMM", locale=language.code)

    return Sentence(tell(ENGLISH), tell)


def as_typed(text: str) -> str:
    """Returns text for a blank that no language may rewrite, such as an example of what to type."""
    return Sentence(text, lambda _: notation.kept(text))


def for_each_language(make: Telling) -> str:
    """Returns finished text, such as a picture's address, that is made for each reader. It fills no blank."""
    return _Finished(make(ENGLISH), make)


def shown(text: object, language: Language | None = None) -> str:
    """Returns a sentence or a sum for its reader. Any other text is someone's own, and stays as it is."""
    language = language or being_read()
    if isinstance(text, Sentence):
        return text.shown_in(language)
    plain = text if isinstance(text, str) else str(text)
    if isinstance(plain, Sentence):
        return plain.shown_in(language)
    return (
        notation.written(plain, language) if language is not ENGLISH and notation.is_maths(plain) else plain
    )


def in_english(sentence: object) -> str:
    """Returns a sentence as plain text. It is also the `enc_hook` for whatever msgspec stores."""
    if not isinstance(sentence, str):
        raise TypeError(f"Encoding objects of type {type(sentence).__name__} is unsupported")
    return str.__str__(sentence)


def for_the_reader(sentence: object) -> str:
    """It is the `enc_hook` for whatever msgspec sends to a browser."""
    return sentence.shown_in(being_read()) if isinstance(sentence, Sentence) else in_english(sentence)


def unbroken(sentence: str) -> str:
    """Returns finished text with no-break spaces in its sums, so that each sum stays on one line."""
    return re.sub(r"(?<=[\d)²]) ([+−×÷=·:]) (?=[\d(√−])", "\u00a0\\1\u00a0", sentence)


def _filled(key: str, english: str, number: int | None, given: Mapping[str, object]) -> str:
    # A blank is settled now, since whatever filled it may change before the sentence is shown.
    blanks = {
        name: each if isinstance(each, str | int | float) else str(each) for name, each in given.items()
    }

    def tell(language: Language) -> str:
        pieces: list[str] = []
        for words, name, spec, _ in _FORMATTER.parse(language.wording(key, number) or english):
            # A short month may have ended in a full stop already.
            pieces.append(words.removeprefix(".") if pieces and pieces[-1].endswith(".") else words)
            if name is not None:
                pieces.append(_told(blanks[name], language, spec or ""))
        return "".join(pieces)

    return Sentence(english.format_map(blanks), tell)


def _told(blank: object, language: Language, spec: str = "") -> str:
    if isinstance(blank, Sentence):
        return blank.tell(language)
    text = format(blank, spec)
    is_own_words = any(each.isalpha() for each in text) and not notation.is_maths(text)
    return notation.kept(text) if is_own_words else text


# Translators: Each of these stands between the things in a list. Keep the space.
_GAPS = {", ": say_as("between things", ", "), "; ": say_as("between things", "; ")}
