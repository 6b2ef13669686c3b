"""Builds what the players see of the table, which never includes a face-down card or the deck's order."""

import math
from collections.abc import Container, Sequence
from typing import Any

from msgspec.structs import asdict

from tsq_widgets.games.core.levels import LEVELS
from tsq_widgets.games.core.saves import Json
from tsq_widgets.games.times_square import helps, rolling, table_dice
from tsq_widgets.games.times_square.events import rules_now
from tsq_widgets.games.times_square.helps import Help
from tsq_widgets.games.times_square.table.card_texts import CARD_TEXTS
from tsq_widgets.games.times_square.table.game_settings import Settings
from tsq_widgets.games.times_square.table.pieces import Hero, wheel
from tsq_widgets.games.times_square.table.position import Position
from tsq_widgets.games.times_square.view_types import DieView, HelpView, HeroView, ZombieCard
from tsq_widgets.language.sentences import joined, listed, plural, say


def table(position: Position, settings: Settings) -> Json:
    """Returns the fields of a TableView that are the same in every scenario."""
    rules = rules_now(position, settings)
    return {
        "level": settings.level,
        "tables": settings.every_table,
        "operations": rules.operations,
        "powers": rules.powers,
        "gentle": settings.gentle,
        "sides": tuple(rolling.sides_to_roll(position, settings)),
        "table_dice": () if position.dice else table_dice.faces(position, settings),
        "left_out": settings.left_out,
        "notice": _left_at_home(settings.left_out) if settings.left_out else None,
        "dice": [
            DieView(at, die.face, die.sides, die.used, die.free, bool(die.faces))
            for at, die in enumerate(position.dice)
        ],
        "places": [
            zombie
            and card(zombie.strength, zombie.id, position.as_printed(zombie.id).strength, settings.level)
            for zombie in position.places
        ],
        "deck_size": position.deck_size,
        "graveyard": [position.deck[each] for each in position.graveyard],
        "hits": position.hits,
        "barricaded": position.barricaded,
        "items": [_help(Help(name), position, settings) for name in _items_on_table(position)],
        "heroes": [_hero(hero, position, settings) for hero in position.heroes],
    }


def card(strength: int, id_: int = 0, printed: int | None = None, level: str | None = None) -> ZombieCard:
    first = 10 if strength > 10 else 5 if strength > 5 else strength - 1
    bond = (first, strength - first) if level == "adding" and strength <= LEVELS[level].strongest else None
    return ZombieCard(
        id_, strength, printed or strength, wheel(strength), math.isqrt(strength) ** 2 == strength, bond
    )


def loose_dice(faces: Sequence[int], used: Container[int] = (), sides: Sequence[int] = ()) -> list[DieView]:
    """Returns views of a puzzle's dice.

    Without `sides`, each die has 6 sides, or 12 if its face needs them.
    """
    sides = sides or [6 if face <= 6 else 12 for face in faces]
    return [DieView(at, face, sides[at], at in used, False) for at, face in enumerate(faces)]


def named(name: str) -> tuple[str, str, str]:
    """Returns the fields of a NamedCard: the card's id, its name and what it does."""
    return name, CARD_TEXTS[name].name, CARD_TEXTS[name].does


def _items_on_table(position: Position) -> list[str]:
    under = [item for hero in position.heroes if hero.state == "zombie" for item in hero.items]
    return list(dict.fromkeys([*position.items, *under]))


def _hero(hero: Hero, position: Position, settings: Settings) -> HeroView:
    ability = asdict(_help(Help(hero=hero.name), position, settings))
    ability["spent"] = hero.spent
    return HeroView(**ability, state=hero.state, items=hero.items)


def _help(help_: Help, position: Position, settings: Settings) -> HelpView:
    calls = [_help(call, position, settings) for call in helps.calls(help_, position)]
    uses: list[Any] = [] if calls else list(helps.uses(help_, position, settings))
    return HelpView(
        *named(help_.doer),
        on=help_.effect.on,
        by_chance=help_.effect.by_chance,
        spent=help_.card in position.spent,
        covered=help_.item is not None and help_.item not in position.items,
        why_not=helps.why_not(help_, position, settings),
        uses=uses,
        calls=calls,
    )


def _left_at_home(strengths: tuple[int, ...]) -> str:
    some = listed(strengths)
    if len(strengths) > 6:
        first, others = joined(strengths[:4], ", "), len(strengths) - 4
        # Translators: This ends a list of numbers, as in "49, 64, 77, 81 and 5 more".
        some = plural("{numbers} and {count} more", "{numbers} and {count} more", others, numbers=first)
    # Translators: {strengths} is a list of Zombies' numbers. Those Zombies are left out of the game.
    return say("These dice hardly ever make {strengths}, so those Zombies stay at home.", strengths=some)
