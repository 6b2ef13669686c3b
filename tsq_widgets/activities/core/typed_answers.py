"""Puts what a pupil typed or tapped into the common form, as soon as it comes from their browser."""

import contextlib
import contextvars
from collections.abc import Iterator
from typing import TYPE_CHECKING

from tsq_widgets.language.languages import ENGLISH, Language, being_read
from tsq_widgets.maths.reading.common_form import common_form

if TYPE_CHECKING:  # A board starts sooner with no questions loaded.
    from tsq_widgets.questions.question import Question

_own = contextvars.ContextVar("own language", default=ENGLISH)


@contextlib.contextmanager
def typing_in(language: Language) -> Iterator[None]:
    """A pupil may type in their own language even while they look at the class's."""
    token = _own.set(language)
    try:
        yield
    finally:
        _own.reset(token)


def as_meant(text: str, question: "Question | None" = None) -> str:
    """Returns an answer to the question, or an answer with dice if there is no question."""
    languages = (_own.get(), being_read())
    return question.meaning_of(text, languages) if question else common_form(text, languages)
