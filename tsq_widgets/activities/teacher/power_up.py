"""Demonstrates squaring. The browser steps through it alone, so it still works if the kernel stops."""

import msgspec

from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.protocol import Request, View, Who
from tsq_widgets.activities.words import say

SCENES = ("grow", "double", "diagonal", "power_down", "turn", "questions", "odd_numbers", "square_of_sum")


class Limits(msgspec.Struct):
    n: tuple[int, int] = (1, 12)
    a: tuple[int, int] = (1, 8)
    b: tuple[int, int] = (1, 8)


class PowerUpView(View, kw_only=True):
    limits: Limits


class PowerUpActivity(Activity):
    requests = None
    title = say("power-up")

    def _handle(self, who: Who, request: Request) -> None:
        """Does nothing, because the demonstration takes no requests."""

    def _view(self, who: Who) -> PowerUpView:
        return PowerUpView(limits=Limits())
