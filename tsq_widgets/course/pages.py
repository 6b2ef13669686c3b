"""The pages of a lesson that are not questions: something to look at, and dice to try."""

import functools
from collections.abc import Callable, Mapping
from typing import Any, Self

import msgspec

from tsq_widgets.course.trials import MOST_DICE, OTHER, Outcomes, every_fall
from tsq_widgets.language.sentences import in_english, say
from tsq_widgets.questions.kinds.kind import Pictures, ShortText
from tsq_widgets.questions.pictures.rows import AnyRow
from tsq_widgets.storage import settings
from tsq_widgets.storage.conversion import checked
from tsq_widgets.storage.errors import SettingError


class PageSettings(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a page's author wrote, within its limits. A notebook stores exactly this."""

    text: ShortText
    picture: Pictures = []
    trial: Outcomes | None = None
    exact: bool = False  # whether the exact odds are drawn beside a trial's tally


class Page:
    """Something to look at: a sentence, and any pictures."""

    def __init__(self, text: str, *picture: AnyRow) -> None:
        self.text = text
        self._given: dict[str, Any] = {"text": text, "picture": picture}

    @classmethod
    def from_settings(cls, given: PageSettings) -> Self:
        page = cls.__new__(cls)
        page.text, page.settings = given.text, given
        return page

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.text!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Page) and self.settings == other.settings

    def __hash__(self) -> int:
        return hash(self.text)

    @functools.cached_property
    def settings(self) -> PageSettings:
        found: PageSettings = checked(say("It"), self._given, PageSettings)
        return found

    @property
    def picture(self) -> list[AnyRow]:
        return self.settings.picture

    @property
    def answer(self) -> str | None:
        """A trial's exact odds. Any other page has no answer."""
        if not (trial := self.settings.trial):
            return None
        return ", ".join(f"{name}: {odds}" for name, odds in zip(trial.results, trial.odds(), strict=True))

    def stored(self) -> dict[str, Any]:
        return dict(msgspec.to_builtins(self.settings, enc_hook=in_english))

    def numbered(self, number: int) -> Self:
        """Returns it checked, or raises SettingError with its place in its set and what is wrong."""
        try:
            self.answer  # noqa: B018
        except ValueError as error:
            raise SettingError(
                say("Page {number}, “{text}”: {cause}", number=number, text=str(self.text)[:60], cause=error)
            ) from None
        return self


class Trial(Page):
    """Dice to roll many times, with a tally. Each roll counts for the first of `results` that it fits.

    `results` maps a name to a function of the faces. With `exact`, the true odds are drawn beside the tally.
    With `stop_early`, a die that could not change the result is not rolled.
    """

    @settings.strict_keywords
    def __init__(
        self,
        text: str,
        *,
        dice: int,
        results: Mapping[str, Callable[..., object]],
        otherwise: str = OTHER,
        exact: bool = False,
        stop_early: bool = False,
    ) -> None:
        super().__init__(text)
        if not (isinstance(results, Mapping) and results and all(map(callable, results.values()))):
            raise settings.refuse("results", "names, each mapped to a function of the faces", results)
        fits = [*results.values(), lambda *faces: True]
        falls = every_fall(settings.whole("dice", dice, 1, MOST_DICE))
        table = tuple(next(at for at, fit in enumerate(fits) if fit(*faces)) for faces in falls)
        self._given |= {"trial": Outcomes((*results, otherwise), dice, table, stop_early), "exact": exact}
