"""Shows a Strength's factor pairs, each as an array of dots."""

import msgspec

from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.protocol import Request, View, Who
from tsq_widgets.games.times_square import views
from tsq_widgets.games.times_square.table.pieces import MAX_STRENGTH, factor_pairs, wheel
from tsq_widgets.games.times_square.view_types import ZombieCard
from tsq_widgets.language.sentences import say
from tsq_widgets.storage import settings


class ChangeWheel(Request, tag="change"):
    strength: int | None = None
    all_pairs: bool | None = None
    hidden: bool | None = None


class RevealPair(Request, tag="reveal"):
    factor: int


class PairView(msgspec.Struct):
    pair: tuple[int, int]
    shown: bool


class WheelView(View, kw_only=True):
    zombie: ZombieCard
    most: int
    all_pairs: bool
    hidden: bool
    pairs: list[PairView]


class WheelActivity(Activity):
    bundle = "targeting_wheel"
    requests = ChangeWheel | RevealPair
    title = say("Targeting Wheel")

    def __init__(self, strength: int = 36, all_pairs: bool = False, hidden: bool = False) -> None:
        super().__init__()
        self.strength = settings.whole("strength", strength, 1, MAX_STRENGTH)
        self.all_pairs, self.hidden = settings.flag("all_pairs", all_pairs), settings.flag("hidden", hidden)
        self._revealed: set[int] = set()

    def _view(self, who: Who) -> WheelView:
        pairs = factor_pairs(self.strength) if self.all_pairs else wheel(self.strength)
        shown = [pair for pair in pairs if not self.hidden or pair[0] in self._revealed]
        zombie = views.card(self.strength)
        zombie.wheel = [pair for pair in zombie.wheel if pair in shown]
        listed = [PairView(pair, pair in shown) for pair in pairs]
        return WheelView(
            zombie=zombie, most=MAX_STRENGTH, all_pairs=self.all_pairs, hidden=self.hidden, pairs=listed
        )

    def _handle(self, who: Who, request: Request) -> None:
        match request:
            case RevealPair(factor):
                self._revealed.add(factor)
            case ChangeWheel(strength, all_pairs, hidden):
                before = (self.strength, self.hidden)
                if strength is not None:
                    self.strength = settings.whole("strength", strength, 1, MAX_STRENGTH)
                self.all_pairs = self.all_pairs if all_pairs is None else all_pairs
                self.hidden = self.hidden if hidden is None else hidden
                self.feedback = None
                if before != (self.strength, self.hidden):
                    self._revealed.clear()
