"""What the players see of the table. The order of the deck is not in it."""

import math

from tsq_widgets.games.core.saves import Json
from tsq_widgets.games.times_square import items
from tsq_widgets.games.times_square.levels import Settings
from tsq_widgets.games.times_square.pieces import Zombie, wheel
from tsq_widgets.games.times_square.position import Position
from tsq_widgets.games.times_square.words import say
from tsq_widgets.maths.words import listed


def table(position: Position, settings: Settings) -> Json:
    return {
        "level": settings.level,
        "operations": settings.rules.operations,
        "powers": settings.rules.powers,
        "gentle": settings.gentle,
        "sides": list(settings.sides),
        "left_out": list(settings.left_out),
        "notice": say("left-out", strengths=_some(settings.left_out)) if settings.left_out else None,
        "turn": position.turn,
        "dice": [
            {"id": at, "face": die.face, "sides": die.sides, "used": die.used, "free": die.free}
            for at, die in enumerate(position.dice)
        ],
        "places": [zombie and card(zombie, position) for zombie in position.places],
        "deck_size": position.deck_size,
        "hits": position.dealt - len(position.zombies),
        "barricaded": position.barricaded,
        "items": [_item(name, position, settings) for name in position.items],
    }


def card(zombie: Zombie, position: Position) -> Json:
    return {
        "id": zombie.id,
        "strength": zombie.strength,
        "printed": position.deck[zombie.id],
        "wheel": [list(pair) for pair in wheel(zombie.strength)],
        "square": math.isqrt(zombie.strength) ** 2 == zombie.strength,
    }


def _item(name: str, position: Position, settings: Settings) -> Json:
    return {
        "id": name,
        "name": say(name),
        "does": say(f"{name}.does"),
        "on": items.ITEMS[name].on,
        "by_chance": items.ITEMS[name].by_chance,
        "spent": name in position.spent,
        "why_not": items.why_not(name, position, settings),
        "uses": [use.to_json() for use in items.uses(name, position, settings)],
    }


def _some(strengths: tuple[int, ...]) -> str:
    return listed(
        strengths if len(strengths) <= 6 else [*strengths[:4], say("more", count=len(strengths) - 4)]
    )
