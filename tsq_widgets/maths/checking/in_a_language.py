"""Chooses what an answer in another language means, and gives its verdict in that language."""

import dataclasses
import functools
from collections.abc import Callable, Sequence

from tsq_widgets.art.drawing import Drawing
from tsq_widgets.language.languages import Language, language_of, languages
from tsq_widgets.language.sentences import in_english, shown
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.reading.common_form import common_forms
from tsq_widgets.storage import settings


@dataclasses.dataclass(frozen=True)
class _Finished(Drawing):
    """It is a drawing whose words are already in one language."""

    finished: str = dataclasses.field(default="", repr=False)

    @functools.cached_property
    def svg(self) -> str:
        return self.finished


def language_called(code: object) -> Language:
    """Raises SettingError unless the language is shipped."""
    return language_of(settings.one_of("language", code, languages()))


def form_meant(text: str, typed_in: Sequence[Language], judged: Callable[[str], Verdict]) -> str:
    """Returns the common form that is right if one is, and otherwise the first that can be read."""
    forms = common_forms(text, typed_in)
    if len(forms) == 1:
        return forms[0]
    readable = []
    for form in forms:
        if verdict := judged(form):
            return form
        readable += [form] * (verdict.status != "unreadable")
    return (readable or forms)[0]


def told_in(verdict: Verdict, language: Language) -> Verdict:
    """Returns the verdict with all that it says as plain text in one language."""
    more, picture = shown(verdict.more, language), verdict.picture
    # The message is made from its parts, so that its headline can still be cut from it.
    has_parts = more and verdict.headline != verdict.message
    if picture:
        facts = tuple(shown(each, language) for each in picture.facts)
        picture = _Finished(picture.width, picture.height, picture.parts, facts, shown(picture.svg, language))
    return dataclasses.replace(
        verdict,
        text=in_english(verdict.text),
        message=f"{shown(verdict.headline, language)} {more}".lstrip()
        if has_parts
        else shown(verdict.message, language),
        more=more,
        picture=picture,
        reading=shown(verdict.reading, language),
        steps=tuple(shown(each, language) for each in verdict.steps),
        correction=verdict.correction and shown(verdict.correction, language),
    )
