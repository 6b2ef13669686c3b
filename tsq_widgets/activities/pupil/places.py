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

_FIRST, _MIDDLE, _LAST = (2, 5, 10), (3, 4, 11), (6, 7, 8, 9, 12)


def _tool(name: str, about: str, art: int | str, widget: str, **given: object) -> HomeTile:
    return tool(name, about, art, functools.partial(WidgetCall, widget, given))


def _on_tables(name: str, art: int, tables: tuple[int, ...]) -> HomeTile:
    about = " ".join(f"×{table}" for table in tables)
    return _tool(name, about, art, "Invasion", level="tables", tables=tables)


def _round(name: str, about: str, art: str, mode: str, tables: tuple[int, ...] | None = None) -> HomeTile:
    return _tool(name, about, art, "Practice", mode=mode, tables=tables)


def games(deal: Callable[[str], dict[str, Any]]) -> dict[str, HomeTile]:
    """Returns the six games and the streets' own. `deal` gives a scenario's settings when it is opened."""
    tiles = {
        f"game/{name}": game_tile(game, functools.partial(deal, name)) for name, game in SCENARIOS.items()
    }
    return tiles | {
        "adding-zombies": _tool(
            # Translators: This names a game in which the dice are only added.
            say("Adding Zombies"),
            say("Add up the dice"),
            10,
            "Invasion",
            level="adding",
        ),
        # Translators: This game is named after the street Twos and Tens Road.
        "first-tables-zombies": _on_tables(say("Twos and Tens Zombies"), 50, _FIRST),
        # Translators: This game is named after the street Threes Lane.
        "middle-tables-zombies": _on_tables(say("Threes Lane Zombies"), 33, _MIDDLE),
        # Translators: This game is named after the street Sevens Hill.
        "last-tables-zombies": _on_tables(say("Sevens Hill Zombies"), 56, _LAST),
        "square-zombies": _tool(
            # Translators: This names a game in which every Zombie has a square number.
            say("Square Zombies"),
            say("Only square numbers"),
            81,
            "Invasion",
            level="squares",
            deck="squares",
        ),
    }


def practice() -> dict[str, HomeTile]:
    return {
        # Translators: A fact is one product from the times tables, such as 7 × 8.
        "practice": _tool(say("Practice"), say("Your tricky facts"), "spanner", "Practice"),
        "challenge": challenge_tile(),
        "practise-adding": _round(say("Quick adding"), "7 + ? = 10", "toy_cars", "adding"),
        "practise-groups": _round(say("Count the groups"), say("3 groups of 5"), "play_dough", "groups"),
        "practise-first-tables": _round(
            # Translators: These are times tables.
            say("2s, 5s and 10s"),
            "5 × 8 = ?",
            "water_balloon",
            "facts",
            _FIRST,
        ),
        "practise-middle-tables": _round(
            # Translators: These are times tables.
            say("3s, 4s and 11s"),
            "4 × 7 = ?",
            "water_balloon",
            "facts",
            _MIDDLE,
        ),
        "practise-last-tables": _round(
            # Translators: These are times tables.
            say("6s to 9s, and 12s"),
            "7 × 8 = ?",
            "water_balloon",
            "facts",
            _LAST,
        ),
        "practise-dividing": _round(say("Quick dividing"), "56 ÷ 7 = ?", "bakery", "divisions"),
        # Translators: The gap is the missing number in a sum.
        "practise-gaps": _round(say("Find the gap"), "7 × ? = 42", "magic_trick", "missing"),
        # Translators: These are square numbers.
        "practise-squares": _round(say("Quick squares"), "7² = ?", "shrink_ray", "squares"),
        # Translators: To make a number is to reach it with a sum from the dice.
        "practise-dice": _round(say("Dice puzzles"), say("Make 56"), "game_box", "dice"),
        "progress": _tool(say("My progress"), say("See what you know"), "pow", "ProgressView"),
    }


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
    # Translators: The number tells apart two lessons or tasks that have one name.
    numbered = (say("{name} ({number})", name=name, number=number) for number in itertools.count(2))
    return next(each for each in itertools.chain([name], numbered) if each not in taken)
