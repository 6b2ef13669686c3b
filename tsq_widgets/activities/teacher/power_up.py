"""Demonstrates squaring. The browser steps through it alone, so it still works if the kernel stops."""

import msgspec

from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.protocol import Request, View, Who
from tsq_widgets.activities.words import say
from tsq_widgets.storage import settings

SCENES = ("grow", "double", "diagonal", "power_down", "turn", "questions", "odd_numbers", "square_of_sum")


class Limits(msgspec.Struct):
    n: tuple[int, int] = (1, 12)
    a: tuple[int, int] = (1, 8)
    b: tuple[int, int] = (1, 8)


class PowerUpView(View, kw_only=True):
    limits: Limits


class PowerUpActivity(Activity):
    bundle = "power_up"
    requests = None
    title = say("power-up")

    def __init__(self, n: int = 5, a: int = 3, b: int = 4, scene: str = "grow") -> None:
        super().__init__()
        limits = Limits()
        self.browser_values = {
            "n": settings.whole("n", n, *limits.n),
            "a": settings.whole("a", a, *limits.a),
            "b": settings.whole("b", b, *limits.b),
            "scene": settings.one_of("scene", scene, SCENES),
        }

    def _handle(self, who: Who, request: Request) -> None:
        """Does nothing, because the demonstration takes no requests."""

    def _view(self, who: Who) -> PowerUpView:
        return PowerUpView(limits=Limits())
