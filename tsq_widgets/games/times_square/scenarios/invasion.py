"""Game 1, The Invasion Begins: clear a 3 by 3 grid while each unused die brings another Zombie."""

from typing import Any

from tsq_widgets.games.times_square.game import ITEMS_DEALT, TimesSquareGame, next_turn
from tsq_widgets.games.times_square.scenarios import grids
from tsq_widgets.games.times_square.table import game_settings
from tsq_widgets.games.times_square.table.game_settings import Settings
from tsq_widgets.games.times_square.table.position import Position

PLACES = 9


class InvasionGame(TimesSquareGame):
    scenario = "invasion"
    code_number = 0
    art = 36

    @classmethod
    def _settle(cls, given: dict[str, Any], players: int) -> Settings:
        return game_settings.settle(given)

    def _deal(self) -> Position:
        items = tuple(self._items(heroes=False)[:ITEMS_DEALT])
        return grids.invaded(Position(tuple(self._strengths(PLACES)), 0, (None,) * PLACES, items), PLACES)

    def _hit(self, position: Position, place: int) -> Position:
        return position.burying(place)

    def _room(self, position: Position) -> int:
        return min(position.places.count(None), position.deck_size)

    def _pay(self, position: Position, cost: int) -> Position:
        return next_turn(grids.told_of(grids.invaded(position, cost), cost))

    def _verify(self, position: Position) -> None:
        super()._verify(position)
        grids.verify(position)
        if len(position.places) != PLACES or position.heroes:
            raise ValueError("its table is not a grid of nine places")
