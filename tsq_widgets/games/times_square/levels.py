"""A game's settings, and the levels that give them their defaults."""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

import msgspec

from tsq_widgets import settings
from tsq_widgets.games.times_square.pieces import (
    MAX_SIDES,
    MAX_STRENGTH,
    TABLES,
    Sides,
    Strength,
    strengths_in,
)
from tsq_widgets.maths.reach import Reach, reach
from tsq_widgets.maths.rules import Rules, rules_or_default

DICE = 4
GENTLE_DICE = 3
DEFAULT_SIDES = (12, 6, 6, 6)
MAX_DECK = 200
MAX_WEIGHT = 1_000_000
RAREST_HIT = 20  # A Strength reached on fewer than one roll in this many is left out.
SETTING_NAMES = ("level", "tables", "rules", "sides", "gentle", "weights", "deck")


class Level(NamedTuple):
    rules: Rules
    tables: tuple[int, ...]
    gentle: bool
    strongest: int = MAX_STRENGTH


LEVELS = {
    "adding": Level(Rules("+-", powers=False), tuple(TABLES), gentle=True, strongest=20),
    "tables": Level(Rules(powers=False), (2, 5, 10), gentle=True),
    "squares": Level(Rules(), (2, 3, 4), gentle=False),
    "rulebook": Level(Rules(), tuple(TABLES), gentle=False),
}


class Settings(msgspec.Struct, frozen=True):
    level: str
    rules: Rules
    sides: tuple[Sides, Sides, Sides, Sides]
    gentle: bool
    strengths: Annotated[tuple[Strength, ...], msgspec.Meta(min_length=1, max_length=MAX_DECK)]
    weights: tuple[Annotated[float, msgspec.Meta(gt=0, le=MAX_WEIGHT)], ...] | None  # None: deal in order
    left_out: tuple[Strength, ...] = ()

    def __post_init__(self) -> None:
        if self.weights is not None and len(self.weights) != len(self.strengths):
            raise ValueError("there is not one weight for each Strength")

    @property
    def reach(self) -> Reach:
        return _reach(self.sides, self.rules, self.gentle)


def settle(given: dict[str, Any]) -> Settings:
    """A setting given beside a level wins over it. None stands for a setting not given."""
    given = {name: value for name, value in given.items() if value is not None}
    name = settings.one_of("level", given.get("level", "rulebook"), LEVELS)
    level = LEVELS[name]
    rules = rules_or_default(given.get("rules", level.rules))
    gentle = settings.flag("gentle", given.get("gentle", level.gentle))
    a, b, c, d = sides = _sides(given.get("sides", DEFAULT_SIDES))
    if "deck" in given:
        if clash := [other for other in ("tables", "weights") if other in given]:
            raise settings.SettingError(
                f"deck fixes the cards and their order, so it cannot go with {clash[0]}."
            )
        return Settings(
            name, rules, (a, b, c, d), gentle, _deck(given["deck"], _reach(sides, rules, gentle)), None
        )
    if "tables" in given:
        wanted = strengths_in(settings.wholes("tables", given["tables"], 1, TABLES[-1], count=(1, 100)))
    else:
        wanted = [strength for strength in strengths_in(level.tables) if strength <= level.strongest]
    weights = _weights(given.get("weights", {}))
    wanted = [strength for strength in wanted if weights.get(strength, 1)]
    usual, allowed = reach(sides, rules, DICE), _reach(sides, rules, gentle)
    kept = tuple(each for each in wanted if usual.often(each, RAREST_HIT) and allowed.ever(each))
    if not kept:
        raise settings.SettingError("These tables, weights, sides and rules leave no Zombie that can be hit.")
    shares = tuple(weights.get(strength, 1.0) for strength in kept)
    return Settings(
        name, rules, (a, b, c, d), gentle, kept, shares, tuple(s for s in wanted if s not in kept)
    )


def _reach(sides: tuple[int, ...], rules: Rules, gentle: bool) -> Reach:
    return reach(sides, rules, GENTLE_DICE if gentle else DICE)


def _sides(given: object) -> tuple[int, ...]:
    return settings.wholes(
        "sides", [given] * DICE if isinstance(given, int) else given, 2, MAX_SIDES, count=(DICE, DICE)
    )


def _deck(given: object, allowed: Reach) -> tuple[int, ...]:
    deck = settings.wholes("deck", given, 1, MAX_STRENGTH, count=(1, MAX_DECK))
    for strength in deck:
        if not allowed.ever(strength):
            few = " A gentle game has to hit it with three dice." if allowed.most_dice < DICE else ""
            raise settings.SettingError(
                f"deck has {strength}, which these sides and rules can never hit.{few}"
            )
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
