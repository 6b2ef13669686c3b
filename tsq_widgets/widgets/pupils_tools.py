"""The widgets that a pupil uses beside the games: Challenge, Practice and ProgressView."""

from collections.abc import Iterable
from typing import Any, Literal

from tsq_widgets.activities.pupil.challenge import ChallengeActivity
from tsq_widgets.activities.pupil.practice import PracticeActivity
from tsq_widgets.activities.pupil.progress_view import ProgressActivity
from tsq_widgets.activities.registry import open_activity
from tsq_widgets.maths.rules import Rules
from tsq_widgets.progress.progress import Progress
from tsq_widgets.storage import settings
from tsq_widgets.widgets.base import TakesAnswers, Widget
from tsq_widgets.widgets.kernels_desk import desk_for_one


class Challenge(TakesAnswers, Widget[ChallengeActivity]):
    """One roll of the dice and one Zombie, for a pupil to hit in as many ways as they can find.

    If you leave out `dice` or `target`, they are drawn so that a hit is possible. `tables` limits the targets
    that are drawn, and with `use_all=True` an answer must use every die.

    `mode` is "any" for random rolls, "ladder" for harder and harder ones, or "daily" for a puzzle that is the
    same for everyone that day. `hints`, `wheels`, `fill_in` and `progress` work as on `Invasion`.
    """

    _activity: ChallengeActivity

    @settings.strict_keywords
    def __init__(
        self,
        dice: Iterable[int] | None = None,
        target: int | None = None,
        *,
        rules: Rules | None = None,
        tables: Iterable[int] | None = None,
        seed: int | None = None,
        hints: bool = True,
        wheels: bool = True,
        fill_in: bool = False,
        use_all: bool = False,
        mode: str = "any",
        progress: Progress | None = None,
        language: str | None = None,
        layout: Any = None,
    ) -> None:
        puzzle = {"dice": dice, "target": target, "rules": rules, "tables": tables, "seed": seed}
        options = {"hints": hints, "wheels": wheels, "fill_in": fill_in, "use_all": use_all}
        activity = open_activity("Challenge", desk_for_one(progress), mode=mode, **puzzle, **options)
        super().__init__(activity, language=language, layout=layout)

    @property
    def dice(self) -> tuple[int, ...]:
        return self._activity.puzzle.dice

    @property
    def target(self) -> int:
        return self._activity.puzzle.target

    @property
    def ways(self) -> tuple[str, ...]:
        """The different ways found so far, each as it was first written."""
        return tuple(self._activity.ways.values())


class Practice(TakesAnswers, Widget[PracticeActivity]):
    """Short rounds of questions that bring back the facts that a pupil missed or was slow on.

    `mode` is "adding", "groups", "facts", "divisions", "missing", "squares", "dice" or "check". Without it,
    the pupil chooses. `tables` limits the times tables, or is "picked" to follow the table that the pupil
    picked in a lesson. `progress` is the record that answers go into.
    """

    @settings.strict_keywords
    def __init__(
        self,
        progress: Progress | None = None,
        *,
        mode: str | None = None,
        tables: Iterable[int] | Literal["picked"] | None = None,
        seed: int | None = None,
        language: str | None = None,
        layout: Any = None,
    ) -> None:
        desk = desk_for_one(progress, asks_name=True)
        super().__init__(
            open_activity("Practice", desk, mode=mode, tables=tables, seed=seed),
            language=language,
            layout=layout,
        )


class ProgressView(Widget[ProgressActivity]):
    """Shows plots of a pupil's record that follow their play, and lets them hand in their work.

    With no `progress`, it shows the record that the notebook's other widgets use by default.
    """

    @settings.strict_keywords
    def __init__(
        self, progress: Progress | None = None, *, language: str | None = None, layout: Any = None
    ) -> None:
        super().__init__(
            open_activity("ProgressView", desk_for_one(progress, asks_name=True)),
            language=language,
            layout=layout,
        )
