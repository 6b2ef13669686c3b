"""Carries out what happens by itself in Outnumbered, from a card turning up until the next decision."""

from tsq_widgets.games.core.views import Outcome
from tsq_widgets.games.times_square.events import EVENTS, can_apply
from tsq_widgets.games.times_square.game import next_turn
from tsq_widgets.games.times_square.table import hero_rows
from tsq_widgets.games.times_square.table.game_settings import Settings
from tsq_widgets.games.times_square.table.hero_rows import AROUND, ROW
from tsq_widgets.games.times_square.table.position import Position


def set_up(position: Position, settings: Settings) -> Position:
    """Deals the cards around each Hero.

    Nobody is playing yet, so a tie falls the best way for the players.
    """
    for hero in range(len(position.heroes)):
        for place in hero_rows.around(hero):
            position = hero_rows.filled(position, place, face_up=False)
        for place in hero_rows.around(hero)[:ROW]:
            position = hero_rows.turned_up(position, place)
            while position.event or position.owed:
                position = _next_card(position, settings) or _struck(position, choices(position)[0], settings)
    return position


def outcome(position: Position) -> Outcome | None:
    if not hero_rows.standing(position):
        return "lost"
    return None if any(position.places) or position.hidden or position.deck_size else "won"


def choices(position: Position) -> list[int]:
    """Returns the places that the players may pick now, the best for them first."""
    if position.event:
        falls_on = EVENTS[position.event].falls_on
        return falls_on(position) if falls_on else []
    return _safest_first(position) if position.reveals else []


def chosen(position: Position, place: int, settings: Settings) -> Position:
    if position.event:
        return settled(_struck(position, place, settings), settings)
    return settled(hero_rows.turned_up(position.but(reveals=(position.reveals or 1) - 1), place), settings)


def settled(position: Position, settings: Settings) -> Position:
    while True:
        outnumbered = (
            hero for hero in hero_rows.standing(position) if hero_rows.revealed(position, hero) == AROUND
        )
        if (hero := next(outnumbered, None)) is not None:
            position = hero_rows.fled(position, hero)
        elif (position.event or position.owed) and hero_rows.standing(position):
            if (following := _next_card(position, settings)) is None:
                return position
            position = following
        elif position.hidden and not any(position.places):
            position = hero_rows.turned_up(position.telling("free-reveal"), _safest_first(position)[0])
        elif position.reveals is None or (position.reveals and position.hidden):
            return position
        else:
            return next_turn(position)


def _safest_first(position: Position) -> list[int]:
    def risk(place: int) -> tuple[bool, int]:
        return hero_rows.can_flee(position, place // AROUND), hero_rows.danger(position, place)

    return sorted(position.hidden, key=risk)


def _next_card(position: Position, settings: Settings) -> Position | None:
    """Applies the card that has turned up, or fills its place.

    Returns None if the players must settle a tie.
    """
    name, place = position.event, position.owed[0]
    if name is None:
        return hero_rows.filled(position.but(owed=position.owed[1:]), place, face_up=True)
    if name not in EVENTS:
        return hero_rows.given(position.but(event=None), name, place // AROUND)
    if not can_apply(name, position, settings):
        return _discarding(position, name).telling("fizzled", card=name)
    if not (places := choices(position)):
        return _discarding(position, name).but(coming=(*position.coming, name)).telling("event", card=name)
    # One Hero's face-down cards are all alike.
    alike = len({place // AROUND if place in position.hidden else -place - 1 for place in places}) == 1
    return _struck(position, places[0], settings) if alike else None


def _discarding(position: Position, event: str) -> Position:
    return position.but(event=None, discarded=(*position.discarded, event))


def _struck(position: Position, place: int, settings: Settings) -> Position:
    name, zombie = position.event or "", position.places[place]
    facts = {"hero": position.heroes[place // AROUND].name, "number": zombie and zombie.strength}
    return EVENTS[name].strike(
        _discarding(position, name).telling("did", card=name, **facts), place, settings
    )
