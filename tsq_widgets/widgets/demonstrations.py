"""Widgets for a teacher at a projector. Their settings are traits, so that other widgets can drive them."""

from typing import Any

import traitlets

from tsq_widgets.activities.registry import open_activity
from tsq_widgets.activities.teacher.power_up import SCENES, Limits, PowerUpActivity
from tsq_widgets.activities.teacher.targeting_wheel import ChangeWheel, WheelActivity
from tsq_widgets.games.times_square.table.pieces import MAX_STRENGTH
from tsq_widgets.storage import settings
from tsq_widgets.widgets.base import Widget
from tsq_widgets.widgets.kernels_desk import desk_for
from tsq_widgets.widgets.traits import Flag, OneOf, Whole


class PowerUp(Widget[PowerUpActivity]):
    """A step-by-step demonstration of squaring, for a projector.

    `scene` is where it starts, such as "grow" or "difference_of_squares". `n` is the number to square, and
    `a` and `b` are the numbers in (a + b)². A square of `side` loses a square `corner`. `tens=2` and `gap=1`
    multiply 19 by 21. All are traits, so other widgets can be linked to them. It runs in the browser, so it
    keeps working if the kernel stops.
    """

    n = Whole(5, *Limits().n).tag(sync=True)
    a = Whole(3, *Limits().a).tag(sync=True)
    b = Whole(4, *Limits().b).tag(sync=True)
    side = Whole(8, *Limits().side).tag(sync=True)
    corner = Whole(3, *Limits().corner).tag(sync=True)
    tens = Whole(2, *Limits().tens).tag(sync=True)
    gap = Whole(1, *Limits().gap).tag(sync=True)
    scene = OneOf(SCENES).tag(sync=True)

    @settings.strict_keywords
    def __init__(
        self,
        n: int = 5,
        *,
        a: int = 3,
        b: int = 4,
        side: int = 8,
        corner: int = 3,
        tens: int = 2,
        gap: int = 1,
        scene: str = "grow",
        language: str | None = None,
        layout: Any = None,
    ) -> None:
        numbers = {"n": n, "a": a, "b": b, "side": side, "corner": corner, "tens": tens, "gap": gap}
        activity = open_activity("PowerUp", desk_for(None), scene=scene, **numbers)
        super().__init__(activity, **activity.browser_values, language=language, layout=layout)


class TargetingWheel(Widget[WheelActivity]):
    """Shows the times-table pairs that make a number, each as an array of dots.

    `strength` is the number, from 1 to 999. `all_pairs=True` shows every factor pair, and `hidden=True`
    reveals the pairs one at a time so that a class can guess them. All three are traits.
    """

    strength = Whole(36, 1, MAX_STRENGTH)
    all_pairs = Flag()
    hidden = Flag()

    @settings.strict_keywords
    def __init__(
        self,
        strength: int = 36,
        *,
        all_pairs: bool = False,
        hidden: bool = False,
        language: str | None = None,
        layout: Any = None,
    ) -> None:
        given = {"strength": strength, "all_pairs": all_pairs, "hidden": hidden}
        super().__init__(
            open_activity("TargetingWheel", desk_for(None), **given),
            **given,
            language=language,
            layout=layout,
        )

    @traitlets.observe("strength", "all_pairs", "hidden")
    def _tell_the_activity(self, change: traitlets.Bunch) -> None:
        if getattr(self._activity, change.name) != change.new:
            self._activity.handle(None, ChangeWheel(**{change.name: change.new}))
            self._redraw()

    def _redraw(self) -> None:
        super()._redraw()
        for name in ChangeWheel.__struct_fields__:
            setattr(self, name, getattr(self._activity, name))
