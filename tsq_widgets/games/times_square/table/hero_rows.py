"""Handles the cards around each Hero in Outnumbered, which lie three in front and three behind."""

from tsq_widgets.games.times_square.table.position import Position

ROW = 3
AROUND = 2 * ROW
MOST_ITEMS = 2


def around(hero: int) -> range:
    return range(hero * AROUND, (hero + 1) * AROUND)


def is_behind(place: int) -> bool:
    return place % AROUND >= ROW


def revealed(position: Position, hero: int) -> int:
    return sum(position.places[place] is not None for place in around(hero))


def danger(position: Position, place: int) -> int:
    """Returns how many Zombies are revealed around the Hero whom this place belongs to."""
    return revealed(position, place // AROUND)


def about_to_show(position: Position, hero: int) -> int:
    """Returns how many Zombies will be revealed around a Hero once an Event's own place is filled again."""
    owed = position.owed[: position.deck_size]
    return revealed(position, hero) + sum(place in around(hero) for place in owed)


def standing(position: Position) -> list[int]:
    return [at for at, hero in enumerate(position.heroes) if hero.state == "human"]


def held(position: Position, hero: int) -> list[str]:
    return [item for item in position.heroes[hero].items if item in position.unspent]


def can_flee(position: Position, hero: int) -> bool:
    """Returns whether six Zombies could still be revealed around a Hero. An empty deck can fill no gap."""
    filled = (position.places[place] or position.face_down[place] is not None for place in around(hero))
    return hero in standing(position) and (all(filled) or position.deck_size > 0)


def turned_up(position: Position, place: int) -> Position:
    card = position.face_down[place]
    assert card is not None
    return _shown(position.with_face_down(place, None), place, card)


def filled(position: Position, place: int, *, face_up: bool) -> Position:
    if not position.deck_size:
        return position
    card, drawn = position.dealt, position.but(dealt=position.dealt + 1)
    return _shown(drawn, place, card) if face_up else drawn.with_face_down(place, card)


def destroyed(position: Position, place: int, *, hard: bool) -> Position:
    return filled(position.burying(place), place, face_up=hard or not is_behind(place))


def _shown(position: Position, place: int, card: int) -> Position:
    name = position.deck[card]
    if not isinstance(name, str):
        return position.with_place(place, position.as_printed(card))
    # The card is an Item or an Event, and `settling` deals with it.
    return position.but(event=name, owed=(place, *position.owed))


def given(position: Position, item: str, finder: int) -> Position:
    """Gives an Item to its finder or the safest Hero with room. If nobody has room, it is thrown away."""
    with_room = [hero for hero in standing(position) if len(held(position, hero)) < MOST_ITEMS]
    if not with_room:
        return position.but(discarded=(*position.discarded, item)).telling("dropped", card=item)
    hero = min(with_room, key=lambda each: (each != finder, revealed(position, each)))
    holder = position.heroes[hero]
    found = position.with_hero(hero, items=(*holder.items, item)).but(items=(*position.items, item))
    return found.telling("found", card=item, hero=holder.name)


def fled(position: Position, hero: int) -> Position:
    lost = held(position, hero)
    for place in around(hero):
        position = position.burying(place)
    kept = tuple(item for item in position.items if item not in lost)
    gone = position.with_hero(hero, state="fled").but(items=kept, discarded=(*position.discarded, *lost))
    name = position.heroes[hero].name
    gone = gone.telling("fled", card=name)
    for item in lost:
        gone = gone.telling("carried-off", card=item, hero=name)
    return gone
