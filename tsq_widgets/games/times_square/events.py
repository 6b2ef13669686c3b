"""Defines the Events of Outnumbered. An Event falls on a card at once, or waits for the next roll."""

from collections.abc import Callable
from typing import NamedTuple

from tsq_widgets.games.times_square.table import hero_rows
from tsq_widgets.games.times_square.table.game_settings import Settings
from tsq_widgets.games.times_square.table.position import Position
from tsq_widgets.maths.rules import Rules


class Event(NamedTuple):
    # This lists the places that the Event may fall on, the best for the players first.
    falls_on: Callable[[Position], list[int]] | None = None
    strike: Callable[[Position, int, Settings], Position] = lambda position, place, settings: position
    free_dice: int = 0
    after_roll: Callable[[Position], Position] = lambda position: position
    bans: str = ""  # This is the sign that the Event forbids.


def _weakest(position: Position) -> list[int]:
    least = min(position.targets, default=0)
    places = [at for at, zombie in enumerate(position.places) if zombie and zombie.strength == least]
    return sorted(places, key=lambda at: (not hero_rows.is_behind(at), -hero_rows.danger(position, at)))


def _revealed_behind(position: Position) -> list[int]:
    behind = {at: zombie for at, zombie in enumerate(position.places) if zombie and hero_rows.is_behind(at)}
    return sorted(behind, key=lambda at: (-hero_rows.danger(position, at), -behind[at].strength))


def _put_to_sleep(position: Position, place: int, settings: Settings) -> Position:
    zombie = position.places[place]
    assert zombie is not None
    return position.with_place(place, None).with_face_down(place, zombie.id)


def _behind_the_safest(position: Position) -> list[int]:
    behind = [place for place in position.hidden if hero_rows.is_behind(place)]
    fewest = min((hero_rows.danger(position, place) for place in behind), default=0)
    return [place for place in behind if hero_rows.danger(position, place) == fewest]


def _without_highest_die(position: Position) -> Position:
    # Between equal dice, it is kinder to lose one that would cost a Zombie if it were left unused.
    lost = max(position.unused, key=lambda at: (position.dice[at].face, not position.dice[at].free))
    kept = (*position.dice[:lost], *position.dice[lost + 1 :])
    return position.but(dice=kept).telling("did", card="pigeon", number=position.dice[lost].face)


EVENTS = {
    "parcel": Event(free_dice=1),
    "banana_skin": Event(
        _weakest, lambda position, at, settings: hero_rows.destroyed(position, at, hard=settings.hard)
    ),
    "lullaby": Event(_revealed_behind, _put_to_sleep),
    "fog": Event(bans="*"),
    "pigeon": Event(after_roll=_without_highest_die),
    "alarm_clock": Event(
        _behind_the_safest, lambda position, at, settings: hero_rows.turned_up(position, at)
    ),
}


def can_apply(name: str, position: Position, settings: Settings) -> bool:
    event = EVENTS[name]
    return bool(event.falls_on(position)) if event.falls_on else event.bans in settings.rules.operations


def rules_now(position: Position, settings: Settings) -> Rules:
    rules = settings.rules
    if banned := {EVENTS[name].bans for name in position.in_force} - {""}:
        signs = "".join(sign for sign in rules.operations if sign not in banned)
        return Rules(signs, rules.powers, rules.negatives, rules.fractions)
    return rules
