"""A demonstration of squaring, for a teacher at a projector."""

from typing import Any

from tsq_widgets import settings
from tsq_widgets.widgets.base import Widget, bundle
from tsq_widgets.widgets.traits import OneOf, Whole
from tsq_widgets.widgets.words import say

SCENES = ("grow", "double", "diagonal", "power_down", "turn", "questions", "odd_numbers", "square_of_sum")


class PowerUp(Widget):
    """`n` is the number to square, and `a` and `b` are those of (a + b)². They and `scene` are traits.

    The browser steps through it alone, so that a lesson outlasts a stopped kernel.
    """

    _esm = bundle("power_up")
    n = Whole(5, 1, 12).tag(sync=True)
    a = Whole(3, 1, 8).tag(sync=True)
    b = Whole(4, 1, 8).tag(sync=True)
    scene = OneOf(SCENES).tag(sync=True)

    @settings.strict_keywords
    def __init__(
        self, n: int = 5, *, a: int = 3, b: int = 4, scene: str = "grow", layout: Any = None
    ) -> None:
        super().__init__(n=n, a=a, b=b, scene=scene, layout=layout)
        self._state = {"limits": {name: list(self.traits()[name].limits) for name in "nab"}}

    @property
    def _title(self) -> str:
        return say("power-up")
