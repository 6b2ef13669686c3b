"""The Items. Each says what it is used on and what it does; the game, views and bots need know no more."""

import itertools
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from tsq_widgets.games.core.chance import Chance
from tsq_widgets.games.core.errors import IllegalMove
from tsq_widgets.games.times_square import rolling
from tsq_widgets.games.times_square.levels import Settings
from tsq_widgets.games.times_square.moves import UseItem
from tsq_widgets.games.times_square.pieces import MAX_DICE, MAX_FACE, MAX_STRENGTH, Die, Zombie, wheel
from tsq_widgets.games.times_square.position import Position
from tsq_widgets.games.times_square.words import say


class Use(NamedTuple):
    move: UseItem
    position: Position
    settings: Settings
    chance: Chance


class Item(NamedTuple):
    on: Literal["turn", "die", "dice", "zombie"]
    effect: Callable[[Use], Position]
    becomes: Callable[[int], list[int]] | None = None  # what the chosen face or Strength may change to
    obstacle: Callable[[Position, Settings], str | None] = lambda position, settings: None
    by_chance: bool = False


def _roll_again(use: Use) -> Position:
    move, position = use.move, use.position
    if move.faces is None:
        kept = [die.face for at, die in position.unused.items() if at not in move.dice]
        sides = [position.dice[at].sides for at in move.dice]
        faces = rolling.roll(sides, use.chance, use.settings, position.targets, kept)
    else:
        faces = rolling.real_faces(move.faces, len(move.dice))
    rolled = zip(move.dice, faces, strict=True)
    return position.with_dice({at: replace(position.dice[at], face=face) for at, face in rolled})


def _change_face(use: Use) -> Position:
    (at,) = use.move.dice
    return use.position.with_dice({at: replace(use.position.dice[at], face=use.move.to)})


def _change_strength(use: Use) -> Position:
    card, strength = use.move.card, use.move.to
    assert card is not None
    assert strength is not None
    return use.position.with_card(card, Zombie(card, strength))


def _copy_die(use: Use) -> Position:
    die = use.position.dice[use.move.dice[0]]
    return use.position.but(dice=(*use.position.dice, Die(die.face, die.sides, free=True)))


def _no_room(position: Position, settings: Settings) -> str | None:
    return say("too-many-dice", most=MAX_DICE) if len(position.dice) == MAX_DICE else None


def _nothing_to_stop(position: Position, settings: Settings) -> str | None:
    costly = any(not die.free for die in position.unused.values())
    return None if costly and position.deck_size and not settings.gentle else say("nothing-to-stop")


def _nearby(number: int, reach: int, most: int) -> list[int]:
    return [
        near for near in range(number - reach, number + reach + 1) if near != number and 1 <= near <= most
    ]


def _smaller_factors(strength: int) -> list[int]:
    return sorted({factor for pair in wheel(strength) for factor in pair if factor < strength})


ITEMS = {
    "lucky_coin": Item("dice", _roll_again, by_chance=True),
    "spanner": Item("die", _change_face, lambda face: _nearby(face, 1, MAX_FACE)),
    "water_balloon": Item("zombie", _change_strength, lambda strength: _nearby(strength, 3, MAX_STRENGTH)),
    "shrink_ray": Item("zombie", _change_strength, _smaller_factors),
    "mirror": Item("die", _copy_die, obstacle=_no_room),
    "barricade": Item("turn", lambda use: use.position.but(barricaded=True), obstacle=_nothing_to_stop),
}


def why_not(name: str, position: Position, settings: Settings) -> str | None:
    """What stops this Item from being used now, if anything."""
    if name not in position.unspent:
        return say("no-such-item")
    item = ITEMS[name]
    if item.on == "zombie":
        return None if any(_uses(name, position, settings)) else say("no-zombie-fits", item=say(name))
    if not position.unused:
        return say("no-dice-left" if position.dice else "roll-first")
    return item.obstacle(position, settings)


def uses(name: str, position: Position, settings: Settings) -> list[UseItem]:
    return [] if why_not(name, position, settings) else list(_uses(name, position, settings))


def _uses(name: str, position: Position, settings: Settings) -> Iterator[UseItem]:
    item, dice = ITEMS[name], position.unused
    if item.on == "turn":
        yield UseItem(name)
    elif item.on == "dice":
        for count in range(1, len(dice) + 1):
            yield from (UseItem(name, some) for some in itertools.combinations(dice, count))
    elif item.becomes is None:
        yield from (UseItem(name, (at,)) for at in dice)
    elif item.on == "die":
        yield from (UseItem(name, (at,), to=face) for at in dice for face in item.becomes(dice[at].face))
    else:
        for zombie in position.zombies:
            possible = filter(settings.reach.ever, item.becomes(zombie.strength))
            yield from (UseItem(name, card=zombie.id, to=strength) for strength in possible)


def after(use: Use) -> Position:
    move, position, settings, _ = use
    if obstacle := why_not(move.item, position, settings):
        raise IllegalMove(obstacle)
    item = ITEMS[move.item]
    chosen = replace(move, dice=tuple(sorted(move.dice)), faces=None if item.by_chance else move.faces)
    if chosen not in _uses(move.item, position, settings):
        zombie = next((each for each in position.zombies if each.id == move.card), None)
        if zombie and item.on == "zombie" and item.becomes and move.to in item.becomes(zombie.strength):
            raise IllegalMove(say("out-of-reach", strength=move.to))
        raise IllegalMove(say("item-misused", item=say(move.item), does=say(f"{move.item}.does")))
    return item.effect(use).but(spent=(*position.spent, move.item))
