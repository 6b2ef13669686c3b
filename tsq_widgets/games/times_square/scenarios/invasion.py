"""Game 1, The Invasion Begins: clear a 3 by 3 grid while each unused die brings another Zombie."""

from typing import Any

from tsq_widgets.games.core.views import Titles
from tsq_widgets.games.times_square.game import ITEMS_DEALT, TimesSquareGame, next_turn
from tsq_widgets.games.times_square.scenarios import grids
from tsq_widgets.games.times_square.table import game_settings
from tsq_widgets.games.times_square.table.game_settings import Settings
from tsq_widgets.games.times_square.table.position import Position
from tsq_widgets.games.times_square.view_types import TableGuide
from tsq_widgets.language.sentences import say

PLACES = 9


class InvasionGame(TimesSquareGame):
    scenario = "invasion"
    code_number = 0
    art = 36
    _titles = Titles(
        # Translators: This is the name of a game.
        name=say("Invasion"),
        # Translators: This is the full title of a game.
        title=say("The Invasion Begins"),
        short_title=say("Invasion"),
        # Translators: This says in a few words what the game is about.
        about=say("Hit Zombies with dice"),
    )
    _guide = TableGuide(
        goal=say("Roll four dice. Clear every Zombie to win!"),
        unused_dice=say("Each die you don't use brings one more Zombie."),
        helps=say("Each Item works once. Keep it, and it takes a minute off your time."),
    )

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

    def _headline(self) -> str:
        # Translators: Times Square is the place, and "cleared" means that no Zombies are left in it.
        return say("You cleared Times Square!")

    def _verify(self, position: Position) -> None:
        super()._verify(position)
        grids.verify(position)
        if len(position.places) != PLACES or position.heroes:
            raise ValueError("its table is not a grid of nine places")
