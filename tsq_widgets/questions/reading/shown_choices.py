"""Finds the choice that a pupil tapped or typed, as their own language showed it."""

from collections.abc import Sequence

from tsq_widgets.language.languages import ENGLISH, Language
from tsq_widgets.language.prose import plain
from tsq_widgets.language.sentences import in_english, shown
from tsq_widgets.maths.reading.characters import plain_text
from tsq_widgets.maths.reading.tokens import MAX_CHARACTERS
from tsq_widgets.maths.reading.vocabularies.vocabulary import folded


def choice_shown_as(text: str, choices: Sequence[str], languages: Sequence[Language]) -> str | None:
    """Returns None unless just one choice fits. A tap is exact, so it outranks a loose spelling."""
    views = [[shown(each, language) for each in choices] for language in languages if language is not ENGLISH]
    views.append([*map(in_english, choices)])
    for spelling in (str, _loosely):
        typed = spelling(text[:MAX_CHARACTERS])
        for view in views:
            same = [choice for choice, seen in zip(choices, view, strict=True) if spelling(seen) == typed]
            if len(same) == 1:
                return same[0]
    return None


def _loosely(text: str) -> str:
    return " ".join(folded(plain_text(plain(text))[0])[0].split()).strip("¡!").rstrip(".")
