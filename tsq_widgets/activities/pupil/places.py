"""Lists the places that a pupil can go to from home, and the tiles that each of them holds."""

import functools
import itertools
from collections.abc import Callable, Collection, Mapping
from typing import Any

from tsq_widgets.activities.core.menu import HomeTile
from tsq_widgets.activities.core.tiles import challenge_tile, game_tile, tool
from tsq_widgets.course.widget_calls import WidgetCall
from tsq_widgets.games.catalogue import SCENARIOS
from tsq_widgets.language.sentences import say

HELIPAD = "helipad"  # It is on the map for chance and coordinates, which no mission asks about.

# A street holds the lessons, the practice and the games for what it teaches. Lessons are in their order.
IN_STREET = {
    "counting": ("start-here", "practise-adding", "practise-groups", "adding-zombies"),
    "first-tables": ("tables-and-arrays", "any-times-table", "practise-first-tables", "first-tables-zombies"),
    "middle-tables": ("any-times-table", "practise-middle-tables", "middle-tables-zombies"),
    "last-tables": ("any-times-table", "practise-last-tables", "last-tables-zombies"),
    "dividing": ("invasion", "sharing-and-grouping", "practise-dividing", "practise-gaps", "game/invasion"),
    "squares": (
        *("power-up-and-down", "why-squaring-helps", "squares-with-letters"),
        *("practise-squares", "square-zombies"),
    ),
    "brackets": ("hit-a-zombie", "transformation", "practise-dice", "game/transformation"),
    "puzzles": ("outnumbered", "write-a-bot", "challenge", "game/outnumbered"),
    HELIPAD: ("classic", "team", "cooperative", "game/classic", "game/team", "game/cooperative"),
}
IN_GAMES = (*(f"game/{name}" for name in SCENARIOS), "practice", "challenge")
PLACES = ("tasks", "city", "games", "lessons", "album", *IN_STREET)

_TABLES = {"first-tables": (2, 5, 10), "middle-tables": (3, 4, 11), "last-tables": (6, 7, 8, 9, 12)}


def games(deal: Callable[[str], dict[str, Any]]) -> dict[str, HomeTile]:
    """Returns the six games and the streets' own. `deal` gives a scenario's settings when it is opened."""
    tiles = {
        f"game/{name}": game_tile(game, functools.partial(deal, name)) for name, game in SCENARIOS.items()
    }
    tiles |= _tool("adding-zombies", 10, "Invasion", level="adding")
    for (street, tables), art in zip(_TABLES.items(), (50, 33, 56), strict=True):
        tiles |= _tool(f"{street}-zombies", art, "Invasion", level="tables", tables=tables)
    return tiles | _tool("square-zombies", 81, "Invasion", level="squares", deck="squares")


def practice() -> dict[str, HomeTile]:
    rounds = {
        "adding": ("toy_cars", "adding", None),
        "groups": ("play_dough", "groups", None),
        **{street: ("water_balloon", "facts", tables) for street, tables in _TABLES.items()},
        "dividing": ("bakery", "divisions", None),
        "gaps": ("magic_trick", "missing", None),
        "squares": ("shrink_ray", "squares", None),
        "dice": ("game_box", "dice", None),
    }
    tiles = _tool("practice", "spanner", "Practice") | {"challenge": challenge_tile()}
    for name, (art, mode, tables) in rounds.items():
        tiles |= _tool(f"practise-{name}", art, "Practice", mode=mode, tables=tables)
    return tiles | _tool("progress", "pow", "ProgressView")


def _tool(key: str, art: int | str, widget: str, **given: object) -> dict[str, HomeTile]:
    return {key: tool(key, art, functools.partial(WidgetCall, widget, given))}


def named_apart(lessons: Mapping[str, HomeTile], others: Mapping[str, HomeTile]) -> dict[str, HomeTile]:
    """Returns the lessons under names that no other tile has.

    A lesson that is called after its game goes by its topic. A teacher's lesson keeps its title, with a
    number if it needs one.
    """
    taken, named = [tile.name for tile in others.values()], dict(lessons)
    for id_, tile in sorted(lessons.items(), key=lambda each: each[0].startswith("own/")):
        if tile.name in taken and tile.about and not id_.startswith("own/"):
            tile = tile._replace(name=tile.about, about=tile.name)
        taken.append(name := unlike(tile.name, taken))
        named[id_] = tile._replace(name=name)
    return named


def unlike(name: str, taken: Collection[str]) -> str:
    """Returns the name, with the lowest number after it that sets it apart, if it needs one."""
    numbered = (say("{name} ({number})", name=name, number=number) for number in itertools.count(2))
    return next(each for each in itertools.chain([name], numbered) if each not in taken)
