import itertools

import tsq_widgets as tsq

DECK = [80, 14, 18, 144, 36, 49, 24, 7, 60, 11, 12, 20, 21, 22]


def invasion(**settings):
    return tsq.new_game("invasion", **{"seed": 1, "deck": DECK, **settings})


def item_names(game):
    return [item["id"] for item in game.view()["items"]]


def holding(*items, **settings):
    """The first deal that has these Items."""
    games = (invasion(seed=seed, **settings) for seed in itertools.count())
    return next(game for game in games if set(items) <= set(item_names(game)))


def use(game, item, **choices):
    game.play({"kind": "item", "item": item, **choices})


def play_out(game, skill="strong"):
    while not game.outcome:
        game.play(tsq.bot_move(game, skill))
    return game
