"""Defines what each Item and each Hero's ability does, and what it is used on."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from msgspec.structs import replace

from tsq_widgets.games.core.chance import Chance
from tsq_widgets.games.times_square import rolling
from tsq_widgets.games.times_square.table.game_settings import Settings
from tsq_widgets.games.times_square.table.moves import Use
from tsq_widgets.games.times_square.table.pieces import MAX_DICE, MAX_FACE, MAX_STRENGTH, Die, Zombie, wheel
from tsq_widgets.games.times_square.table.position import Position
from tsq_widgets.language.sentences import plural, say


class Using(NamedTuple):
    move: Use
    position: Position
    settings: Settings
    chance: Chance


class Effect(NamedTuple):
    on: Literal["turn", "die", "dice", "zombie", "hero"]
    apply: Callable[[Using], Position]
    # This lists what the chosen face or Strength may change to.
    becomes: Callable[[int], list[int]] | None = None
    obstacle: Callable[[Position, Settings], str | None] = lambda position, settings: None
    by_chance: bool = False


def _roll_again(using: Using) -> Position:
    move, position, settings, chance = using
    return rolling.rolled_again(position, settings, chance, move.dice, getattr(move, "faces", None))


def _change_face(using: Using) -> Position:
    (at,) = using.move.dice
    return using.position.with_dice({at: replace(using.position.dice[at], face=using.move.to)})


def _change_strength(using: Using) -> Position:
    card, strength = using.move.card, using.move.to
    assert card is not None
    assert strength is not None
    return using.position.with_place(using.position.place_of(card), Zombie(card, strength))


def _adding(position: Position, die: Die) -> Position:
    return position.but(dice=(*position.dice, die))


def _copy_die(using: Using) -> Position:
    return _adding(using.position, replace(using.position.dice[using.move.dice[0]], free=True))


def _split_die(using: Using) -> Position:
    die = using.position.dice[using.move.dice[0]]
    assert using.move.to is not None
    return _adding(_change_face(using), replace(die, face=die.face - using.move.to))


def _no_room(position: Position, settings: Settings) -> str | None:
    if len(position.dice) != MAX_DICE:
        return None
    return plural(
        "A turn can't have more than {count} die.", "A turn can't have more than {count} dice.", MAX_DICE
    )


def _nothing_to_stop(position: Position, settings: Settings) -> str | None:
    costly = any(not die.free for die in position.unused.values())
    more_can_come = position.hidden if position.face_down else position.deck_size
    return (
        None
        if costly and more_can_come and not settings.gentle
        else say("No Zombies can come this turn, so keep your Barricade.")
    )


def _by_up_to(reach: int) -> Callable[[int], list[int]]:
    return lambda number: list(range(number - reach, number + reach + 1))


def _smaller_factors(strength: int) -> list[int]:
    return sorted({factor for pair in wheel(strength) for factor in pair})


def _nearest_ten(strength: int) -> list[int]:
    return [(strength + 5) // 10 * 10] if strength > 10 else []


def choices(effect: Effect, number: int) -> list[int]:
    """Returns the numbers within the limits that an effect can change this face or Strength to."""
    most = MAX_STRENGTH if effect.on == "zombie" else MAX_FACE
    return [to for to in effect.becomes(number) if to != number and 1 <= to <= most] if effect.becomes else []


ITEMS = {
    "lucky_coin": Effect("dice", _roll_again, by_chance=True),
    "spanner": Effect("die", _change_face, _by_up_to(1)),
    "water_balloon": Effect("zombie", _change_strength, _by_up_to(3)),
    "shrink_ray": Effect("zombie", _change_strength, _smaller_factors),
    "mirror": Effect("die", _copy_die, obstacle=_no_room),
    "barricade": Effect("turn", lambda using: using.position.but(barricaded=True), obstacle=_nothing_to_stop),
    "walkie_talkie": Effect("hero", lambda using: using.position),  # The Hero who is called does the rest.
}

ABILITIES = {
    "baker": Effect("die", _change_face, lambda face: [face * 2]),
    "ninja": Effect("die", _change_face, lambda face: [] if face % 2 else [face // 2]),
    "pirate": Effect("die", _split_die, lambda face: list(range(1, face)), _no_room),
    "builder": Effect("die", _change_face, lambda face: [1, 4, 9]),
    "astronaut": Effect(
        "turn", lambda using: _adding(using.position, Die(1, 6, free=True)), obstacle=_no_room
    ),
    "wizard": Effect("zombie", _change_strength, _nearest_ten),
}
