import itertools

import tsq_widgets as tsq
from tsq_widgets.games.times_square.scenarios import settling
from tsq_widgets.games.times_square.table.pieces import Hero
from tsq_widgets.games.times_square.table.position import Position

DECK = [80, 14, 18, 144, 36, 49, 24, 7, 60, 11, 12, 20, 21, 22]
# Twelve for the grid, four for the Heroes, and six to come.
LONG_DECK = [*DECK[:12], 1, 2, 3, 4, 25, 27, 28, 30, 32, 33]
HEROES = ("baker", "ninja", "pirate", "builder", "astronaut", "wizard")


def invasion(**settings):
    return tsq.new_game("invasion", **{"seed": 1, "deck": DECK, **settings})


def transformation(**settings):
    return tsq.new_game("transformation", **{"seed": 1, "deck": LONG_DECK, **settings})


def outnumbered(cards, heroes=HEROES[:2], **settings):
    """Deals these cards as they stand. Unlike a `deck`, they may include Items and Events."""
    game = tsq.new_game("outnumbered", seed=1, heroes=len(heroes), **settings)
    empty = (None,) * 6 * len(heroes)
    position = Position(tuple(cards), 0, empty, heroes=tuple(map(Hero, heroes)), face_down=empty)
    game.position = settling.set_up(position, game.settings)
    return game


def item_names(game):
    return [item["id"] for item in game.view()["items"]]


def holding(*items, **settings):
    """The first deal that has these Items."""
    games = (invasion(seed=seed, **settings) for seed in itertools.count())
    return next(game for game in games if set(items) <= set(item_names(game)))


def use(game, item, **choices):
    game.play({"kind": "item", "item": item, **choices})


def ask_hero(game, hero, **choices):
    game.play({"kind": "ability", "hero": hero, **choices})


def reveal(game, *places):
    for place in places:
        game.play({"kind": "reveal", "place": place})


def waste_turn(game):
    game.roll([1, 1, 1, 1])
    game.end_turn()


def play_out(game, skill="strong"):
    while not game.outcome:
        game.play(tsq.bot_move(game, skill))
    return game
