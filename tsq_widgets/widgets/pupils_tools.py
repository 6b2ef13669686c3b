"""What a pupil uses beside the games."""

from collections.abc import Iterable
from typing import Any

from tsq_widgets.activities.core.bundles import bundle
from tsq_widgets.activities.pupil.challenge import ChallengeActivity
from tsq_widgets.activities.pupil.practice import PracticeActivity
from tsq_widgets.activities.pupil.progress_view import ProgressActivity
from tsq_widgets.maths.rules import Rules
from tsq_widgets.progress.progress import Progress
from tsq_widgets.storage import settings
from tsq_widgets.widgets.base import TakesAnswers, Widget
from tsq_widgets.widgets.kernels_desk import desk_for_one


class Challenge(TakesAnswers, Widget[ChallengeActivity]):
    """Whichever of `dice` and `target` is not given is drawn, so that there is always a way to hit.

    `mode` may instead be "ladder", of harder and harder rolls, or "daily", which is the same for everyone.
    """

    _esm = bundle("challenge")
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
        layout: Any = None,
    ) -> None:
        options = {"hints": hints, "wheels": wheels, "fill_in": fill_in, "use_all": use_all}
        activity = ChallengeActivity(
            desk_for_one(progress), dice, target, rules, tables, seed, mode, **options
        )
        super().__init__(activity, layout=layout)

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
    """Short rounds of questions. `mode` names a kind of round, such as "facts", or the pupil chooses."""

    _esm = bundle("practice")

    @settings.strict_keywords
    def __init__(
        self,
        progress: Progress | None = None,
        *,
        mode: str | None = None,
        tables: Iterable[int] | None = None,
        seed: int | None = None,
        layout: Any = None,
    ) -> None:
        super().__init__(
            PracticeActivity(desk_for_one(progress, asks_name=True), mode, tables, seed), layout=layout
        )


class ProgressView(Widget[ProgressActivity]):
    """With no record, it shows the one that this kernel's other widgets write to when given none."""

    _esm = bundle("progress_view")

    @settings.strict_keywords
    def __init__(self, progress: Progress | None = None, *, layout: Any = None) -> None:
        super().__init__(ProgressActivity(desk_for_one(progress, asks_name=True)), layout=layout)
