"""Checks a game's settings, and takes their defaults from its level."""

import functools
import math
from collections.abc import Mapping
from typing import Annotated, Any

import msgspec

from tsq_widgets.games.core.levels import LEVELS, TABLES, strengths_in
from tsq_widgets.games.times_square.table.pieces import MAX_SIDES, MAX_STRENGTH, Sides, Strength
from tsq_widgets.language.sentences import say
from tsq_widgets.maths.rules import Rules, rules_or_default
from tsq_widgets.maths.solving.reach import Reach, reach
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import SettingError

DICE = 4
GENTLE_DICE = 3
DEFAULT_SIDES = (12, 6, 6, 6)
MAX_DECK = 200
MAX_WEIGHT = 1_000_000
RAREST_HIT = 20  # A Strength reached on fewer than one roll in this many is left out.
_SQUARES_IN_DEALING_ORDER = (5, 10, 3, 7, 4, 12, 6, 2, 9, 8, 1, 11)
SETTING_NAMES = ("level", "tables", "rules", "sides", "table_dice", "gentle", "weights", "deck")


class Settings(msgspec.Struct, frozen=True):
    level: str
    rules: Rules
    sides: tuple[Sides, Sides, Sides, Sides]
    gentle: bool
    strengths: Annotated[tuple[Strength, ...], msgspec.Meta(min_length=1, max_length=MAX_DECK)]
    # With None, the cards are dealt in order.
    weights: tuple[Annotated[float, msgspec.Meta(gt=0, le=MAX_WEIGHT)], ...] | None
    left_out: tuple[Strength, ...] = ()
    # With None, the level's tables are used.
    tables: tuple[Annotated[int, msgspec.Meta(ge=1, le=TABLES[-1])], ...] | None = None
    table_dice: bool = False  # Two table dice take the place of the first two of `sides`.
    # Only Transformation has this setting.
    relapse: bool = False
    # Only Outnumbered has this setting.
    heroes: Annotated[int, msgspec.Meta(ge=2, le=6)] | None = None
    zombie_cards: Annotated[int, msgspec.Meta(ge=1, le=MAX_DECK)] | None = None
    events: bool = True
    hard: bool = False

    def __post_init__(self) -> None:
        if self.level not in LEVELS:
            raise ValueError("its level is not one of ours")
        if self.weights is not None and len(self.weights) != len(self.strengths):
            raise ValueError("there is not one weight for each Strength")

    @property
    def every_table(self) -> tuple[int, ...]:
        return self.tables or LEVELS[self.level].tables

    @property
    def reach(self) -> Reach:
        return _reach(self.sides, self.rules, self.gentle)


def settle(given: dict[str, Any], least_cards: int = 1) -> Settings:
    """Checks the settings and returns them complete. A setting that is given wins over the level's."""
    name = settings.one_of("level", given.get("level", "rulebook"), LEVELS)
    level = LEVELS[name]
    rules = rules_or_default(given.get("rules", level.rules))
    gentle = settings.flag("gentle", given.get("gentle", level.gentle))
    a, b, c, d = sides = _sides(given.get("sides", DEFAULT_SIDES))
    settled = functools.partial(Settings, name, rules, (a, b, c, d), gentle)
    usual, allowed = reach(sides, rules, DICE), _reach(sides, rules, gentle)
    table_dice = _table_dice(given, rules)
    if "deck" in given:
        if clash := [other for other in ("tables", "weights", "zombie_cards") if other in given]:
            raise SettingError(f"deck fixes the cards and their order, so it cannot go with {clash[0]}.")
        return settled(_deck(given["deck"], allowed, least_cards), None)
    tables = None
    if "tables" in given:
        tables = tuple(sorted({*settings.wholes("tables", given["tables"], 1, TABLES[-1], count=(1, 100))}))
    weights = _weights(given.get("weights", {}))
    wanted = [strength for strength in asked_for(name, tables) if weights.get(strength, 1)]
    kept = tuple(
        each for each in wanted if table_dice or (usual.often(each, RAREST_HIT) and allowed.ever(each))
    )
    if not kept:
        raise SettingError(
            # Translators: These are a game's settings: times tables, how often each Zombie comes, and dice.
            say("These tables, weights, sides and rules leave no Zombie that can be hit.")
        )
    shares = tuple(weights.get(strength, 1.0) for strength in kept)
    return settled(kept, shares, tuple(each for each in wanted if each not in kept), tables, table_dice)


def asked_for(level: str, tables: tuple[int, ...] | None) -> list[int]:
    """Returns the Strengths of these tables or, if none are given, of the level."""
    return strengths_in(tables) if tables else LEVELS[level].strengths


def _table_dice(given: dict[str, Any], rules: Rules) -> bool:
    """Returns whether the game has table dice. It has them if tables are chosen and dice are not."""
    can = "*" in rules.operations and "deck" not in given
    usual = can and "tables" in given and "sides" not in given
    if (wanted := settings.flag("table_dice", given.get("table_dice", usual))) and not can:
        raise SettingError("table_dice needs rules that allow ×, and cannot go with deck.")
    return wanted


def _reach(sides: tuple[int, ...], rules: Rules, gentle: bool) -> Reach:
    return reach(sides, rules, GENTLE_DICE if gentle else DICE)


def _sides(given: object) -> tuple[int, ...]:
    return settings.wholes(
        "sides", [given] * DICE if isinstance(given, int) else given, 2, MAX_SIDES, count=(DICE, DICE)
    )


def _deck(given: object, allowed: Reach, least_cards: int) -> tuple[int, ...]:
    if isinstance(given, str):
        settings.one_of("deck, unless a list,", given, ["squares"])
        given = [side * side for side in _SQUARES_IN_DEALING_ORDER] * math.ceil(least_cards / len(TABLES))
    deck = settings.wholes("deck", given, 1, MAX_STRENGTH, count=(1, MAX_DECK))
    if len(deck) < least_cards:
        raise SettingError(f"deck is too short: the deal takes {least_cards} cards, and it has {len(deck)}.")
    for strength in deck:
        if not allowed.ever(strength):
            few = " A gentle game has to hit it with three dice." if allowed.most_dice < DICE else ""
            raise SettingError(f"deck has {strength}, which these sides and rules can never hit.{few}")
    return deck


def _weights(given: object) -> dict[int, float]:
    if not isinstance(given, Mapping):
        raise settings.refuse("weights", "a mapping from Strength to weight, such as {56: 3}", given)
    return {
        settings.whole("Each Strength in weights", strength, 1, MAX_STRENGTH): (
            0.0 if weight == 0 else settings.amount("Each of weights, unless 0,", weight, MAX_WEIGHT)
        )
        for strength, weight in given.items()
    }
