"""What the players see of the table. No face-down card is in it, nor the order of the deck."""

import math

from tsq_widgets.games.core.game import News
from tsq_widgets.games.core.saves import Json
from tsq_widgets.games.times_square import helps, rolling
from tsq_widgets.games.times_square.events import rules_now
from tsq_widgets.games.times_square.helps import Help
from tsq_widgets.games.times_square.levels import Settings
from tsq_widgets.games.times_square.pieces import Hero, Zombie, wheel
from tsq_widgets.games.times_square.position import Happening, Position
from tsq_widgets.games.times_square.words import name_of, say, sentence
from tsq_widgets.maths.words import listed


def table(position: Position, settings: Settings) -> Json:
    rules = rules_now(position, settings)
    return {
        "level": settings.level,
        "operations": rules.operations,
        "powers": rules.powers,
        "gentle": settings.gentle,
        "sides": list(rolling.sides_to_roll(position, settings)),
        "left_out": list(settings.left_out),
        "notice": say("left-out", strengths=_some(settings.left_out)) if settings.left_out else None,
        "turn": position.turn,
        "dice": [
            {"id": at, "face": die.face, "sides": die.sides, "used": die.used, "free": die.free}
            for at, die in enumerate(position.dice)
        ],
        "places": [
            zombie and card(zombie, position.as_printed(zombie.id).strength) for zombie in position.places
        ],
        "deck_size": position.deck_size,
        "graveyard": [position.deck[each] for each in position.graveyard],
        "hits": position.hits,
        "barricaded": position.barricaded,
        "items": [_help(Help(name), position, settings) for name in _items_on_table(position)],
        "heroes": [_hero(hero, position, settings) for hero in position.heroes],
    }


def card(zombie: Zombie, printed: int) -> Json:
    return {
        "id": zombie.id,
        "strength": zombie.strength,
        "printed": printed,
        "wheel": [list(pair) for pair in wheel(zombie.strength)],
        "square": math.isqrt(zombie.strength) ** 2 == zombie.strength,
    }


def named(name: str) -> Json:
    return {"id": name, "name": say(name), "does": say(f"{name}.does")}


def news(happening: Happening) -> News:
    what, name, hero, number = happening.what, happening.card or "", happening.hero, happening.number
    key = f"{name}.did" if what == "did" else what
    facts = {"card": name_of(name), "does": name_of(f"{name}.does"), "hero": name_of(hero or "")}
    return News(sentence(key, number=number, **facts), happening.card)


def _items_on_table(position: Position) -> list[str]:
    under = [item for hero in position.heroes if hero.state == "zombie" for item in hero.items]
    return list(dict.fromkeys([*position.items, *under]))


def _hero(hero: Hero, position: Position, settings: Settings) -> Json:
    facts = {"state": hero.state, "items": list(hero.items), "spent": hero.spent}
    return _help(Help(hero=hero.name), position, settings) | facts


def _help(help_: Help, position: Position, settings: Settings) -> Json:
    calls = [_help(call, position, settings) for call in helps.calls(help_, position)]
    return named(help_.doer) | {
        "on": help_.effect.on,
        "by_chance": help_.effect.by_chance,
        "spent": help_.card in position.spent,
        "covered": help_.item is not None and help_.item not in position.items,
        "why_not": helps.why_not(help_, position, settings),
        "uses": [] if calls else [use.to_json() for use in helps.uses(help_, position, settings)],
        "calls": calls,
    }


def _some(strengths: tuple[int, ...]) -> str:
    return listed(
        strengths if len(strengths) <= 6 else [*strengths[:4], say("more", count=len(strengths) - 4)]
    )
