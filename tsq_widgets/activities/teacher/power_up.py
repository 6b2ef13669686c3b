"""Demonstrates squaring. The browser steps through it alone, so it still works if the kernel stops."""

import msgspec

from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.protocol import Request, View, Who
from tsq_widgets.language.sentences import say
from tsq_widgets.storage import settings

SCENES = (
    "grow", "double", "diagonal", "power_down", "turn", "questions", "odd_numbers", "square_of_sum",
    "next_square", "square_of_any_sum", "difference_of_squares", "in_your_head",
)  # fmt: skip


class Limits(msgspec.Struct):
    n: tuple[int, int] = (1, 12)
    a: tuple[int, int] = (1, 8)
    b: tuple[int, int] = (1, 8)
    side: tuple[int, int] = (6, 12)  # Every side is longer than every corner.
    corner: tuple[int, int] = (1, 5)
    tens: tuple[int, int] = (1, 10)
    gap: tuple[int, int] = (1, 5)


class PowerUpView(View, kw_only=True):
    limits: Limits


class PowerUpActivity(Activity):
    bundle = "power_up"
    requests = None
    # Translators: This is the game's name for squaring a number.
    title = say("Power up!")

    def __init__(
        self,
        n: int = 5,
        a: int = 3,
        b: int = 4,
        scene: str = "grow",
        side: int = 8,
        corner: int = 3,
        tens: int = 2,
        gap: int = 1,
    ) -> None:
        super().__init__()
        limits = Limits()
        self.browser_values = {
            "n": settings.whole("n", n, *limits.n),
            "a": settings.whole("a", a, *limits.a),
            "b": settings.whole("b", b, *limits.b),
            "side": settings.whole("side", side, *limits.side),
            "corner": settings.whole("corner", corner, *limits.corner),
            "tens": settings.whole("tens", tens, *limits.tens),
            "gap": settings.whole("gap", gap, *limits.gap),
            "scene": settings.one_of("scene", scene, SCENES),
        }

    def _handle(self, who: Who, request: Request) -> None:
        """Does nothing, because the demonstration takes no requests."""

    def _view(self, who: Who) -> PowerUpView:
        return PowerUpView(limits=Limits())
