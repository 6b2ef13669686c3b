"""Packs settings into whole numbers for a game code. A setting that the level gives anyway is left out."""

import json
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from tsq_widgets.games.core.levels import LEVELS, TABLES
from tsq_widgets.games.times_square.table.game_settings import DEFAULT_SIDES, Settings, asked_for
from tsq_widgets.games.times_square.table.pieces import MAX_SIDES, MAX_STRENGTH
from tsq_widgets.maths.rules import Rules

_SIGNS = "+-*/"
_LEVELS = tuple(LEVELS)


class Packing(NamedTuple):
    pack: Callable[[Any], int]
    unpack: Callable[[int], Any]


def _bits(flags: Iterable[bool]) -> int:
    return sum(flag << at for at, flag in enumerate(flags))


def _digits(most: int) -> Packing:
    """Returns the packing for a list of numbers from 1 to `most`."""

    def unpack(number: int) -> list[int]:
        found = []
        while number:
            number, digit = divmod(number, most + 1)
            found.append(digit)
        return found

    return Packing(lambda numbers: sum(each * (most + 1) ** at for at, each in enumerate(numbers)), unpack)


def _unpack_rules(number: int) -> Rules:
    signs = "".join(sign for at, sign in enumerate(_SIGNS) if number >> at & 1)
    return Rules(signs, *(bool(number >> at & 1) for at in (4, 5, 6)))


def _unpack_weights(number: int) -> dict[int, float]:
    return dict(json.loads(number.to_bytes(number.bit_length() // 8 + 1).lstrip(b"\0")))


_FLAG, _NUMBER = Packing(int, bool), Packing(int, int)
_PACKINGS = {
    "level": Packing(_LEVELS.index, _LEVELS.__getitem__),
    "tables": Packing(
        lambda tables: _bits(table in tables for table in TABLES),
        lambda number: [table for at, table in enumerate(TABLES) if number >> at & 1],
    ),
    "rules": Packing(
        lambda r: _bits([*(sign in r.operations for sign in _SIGNS), r.powers, r.negatives, r.fractions]),
        _unpack_rules,
    ),
    "sides": _digits(MAX_SIDES),
    "deck": _digits(MAX_STRENGTH),
    "weights": Packing(
        lambda weights: int.from_bytes(json.dumps([*weights.items()], separators=(",", ":")).encode()),
        _unpack_weights,
    ),
    **dict.fromkeys(("gentle", "relapse", "events", "hard", "table_dice"), _FLAG),
    **dict.fromkeys(("heroes", "zombie_cards"), _NUMBER),
}


def pack(settings: Settings, usual_cards: int | None) -> dict[str, int]:
    level = LEVELS[settings.level]
    usual = {"level": "rulebook", "rules": level.rules, "gentle": level.gentle, "sides": DEFAULT_SIDES}
    usual |= {"tables": None, "relapse": False, "heroes": None, "events": True, "hard": False}
    usual |= {"table_dice": False}
    given = {name: getattr(settings, name) for name in usual if getattr(settings, name) != usual[name]}
    if settings.weights is None:
        given["deck"] = settings.strengths
    else:
        weights = dict(zip(settings.strengths, settings.weights, strict=True))
        asked = (each for each in asked_for(settings.level, settings.tables) if each not in settings.left_out)
        if uneven := {each: weights.get(each, 0) for each in asked if weights.get(each) != 1}:
            given["weights"] = uneven
        if settings.zombie_cards != usual_cards:
            given["zombie_cards"] = settings.zombie_cards
    return {name: _PACKINGS[name].pack(value) for name, value in given.items()}


def unpack(packed: dict[str, int]) -> dict[str, Any]:
    given = {name: _PACKINGS[name].unpack(number) for name, number in packed.items()}
    # Tables alone would bring table dice, which a code has only if it says so.
    return {"table_dice": False} | given if "tables" in given else given
