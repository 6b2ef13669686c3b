"""Game 2, Transformation: turn four Heroes human again, and clear a grid that has no limit."""

from typing import Any

from msgspec.structs import replace

from tsq_widgets.games.core.views import Titles
from tsq_widgets.games.times_square.game import ITEMS_DEALT, TimesSquareGame, next_turn
from tsq_widgets.games.times_square.scenarios import grids
from tsq_widgets.games.times_square.table import game_settings
from tsq_widgets.games.times_square.table.game_settings import Settings
from tsq_widgets.games.times_square.table.pieces import GRID, Hero
from tsq_widgets.games.times_square.table.position import Position
from tsq_widgets.games.times_square.view_types import Switch, TableGuide, TableView
from tsq_widgets.language.sentences import plural, say
from tsq_widgets.storage import settings

# These are the places of the Transformation cards, which are also their ids.
HEROES = range(GRID, GRID + ITEMS_DEALT)


class TransformationGame(TimesSquareGame):
    scenario = "transformation"
    code_number = 1
    art = "wizard"
    layout = "covered-items"
    # Translators: This is an option. After a turn with no hit, a saved Hero becomes a Zombie again.
    switches = (Switch("relapse", True, say("A turn with no hit turns a Hero back")),)
    setting_names = (*game_settings.SETTING_NAMES, "relapse")
    _titles = Titles(
        # Translators: This is the name of a game.
        name=say("Transformation"),
        title=say("Transformation"),
        short_title=say("Transformation"),
        # Translators: This says in a few words what the game is about.
        about=say("Save four Heroes"),
    )
    _guide = TableGuide(
        goal=say("Roll four dice. Save all four Heroes, and clear every Zombie!"),
        unused_dice=say("Each die you don't use brings one more Zombie."),
        helps=say("Hit a Hero's number to save them. Then the Hero and their Item can each help once."),
    )

    @classmethod
    def _settle(cls, given: dict[str, Any], players: int) -> Settings:
        relapse = settings.flag("relapse", given.get("relapse", False))
        return replace(game_settings.settle(given, HEROES.stop), relapse=relapse)

    def _deal(self) -> Position:
        covering = zip(self._heroes(len(HEROES)), self._items(heroes=True), strict=False)
        heroes = tuple(Hero(name, "zombie", (item,)) for name, item in covering)
        return grids.invaded(Position(tuple(self._strengths(HEROES.stop)), 0, (), heroes=heroes), HEROES.stop)

    def _hit(self, position: Position, place: int) -> Position:
        if place not in HEROES:
            return position.burying(place)
        at = HEROES.index(place)
        hero = position.heroes[at]
        freed = [item for item in hero.items if item not in position.items]
        saved = position.with_place(place, None).with_hero(at, state="human").telling("saved", card=hero.name)
        for item in freed:
            saved = saved.telling("freed", card=item)
        return saved.but(items=(*position.items, *freed), saved=(*position.saved, at))

    def _room(self, position: Position) -> int:
        return position.deck_size

    def _pay(self, position: Position, cost: int) -> Position:
        if self._relapses(position):
            *others, at = position.saved
            turned = position.with_hero(at, state="zombie").with_place(
                HEROES[at], position.as_printed(HEROES[at])
            )
            position = turned.but(saved=tuple(others)).telling("relapsed", card=position.heroes[at].name)
        return next_turn(grids.told_of(grids.invaded(position, cost, HEROES), cost))

    def _relapses(self, position: Position) -> bool:
        return self.settings.relapse and bool(position.saved) and not position.has_hit

    def _headline(self) -> str:
        return say("You saved all four Heroes!")

    def _cost_in_words(self, dice_left: str) -> str:
        if not self._relapses(self.position):
            return super()._cost_in_words(dice_left)
        if not (cost := self._cost()):
            # Translators: If the turn ends now, a saved Hero becomes a Zombie again.
            return say("No hit: a Hero turns back")
        # Translators: If the turn ends now, a Hero becomes a Zombie again, and {count} new Zombies come.
        return plural(
            "No hit: a Hero turns back, and {count} more comes",
            "No hit: a Hero turns back, and {count} more come",
            cost,
        )

    def seen_by(self, player: str | None) -> TableView:
        return replace(super().seen_by(player), relapse=self.settings.relapse, hero_places=list(HEROES))

    def _verify(self, position: Position) -> None:
        super()._verify(position)
        grids.verify(position)
        human = [at for at, hero in enumerate(position.heroes) if hero.state == "human"]
        cards = [zombie and zombie.id for zombie in position.places[HEROES.start : HEROES.stop]]
        expected = [None if at in human else card for at, card in enumerate(HEROES)]
        if len(position.heroes) != len(HEROES) or sorted(position.saved) != human or cards != expected:
            raise ValueError("its Heroes do not match their cards")
        if position.dealt < HEROES.stop:
            raise ValueError("its Heroes have not been dealt")
