"""For the random-play suite: each scenario's settings, and what is always true of its table."""

import itertools

import tsq_widgets as tsq
from tsq_widgets.games.catalogue import SCENARIOS
from tsq_widgets.games.zombies_jr.cards import DECK
from tsq_widgets.games.zombies_jr.game import ZombiesJrGame
from tsq_widgets.games.zombies_jr.table.town import SIDES, beyond, turned


def settings(scenario, seed):
    game = SCENARIOS[scenario]
    if issubclass(game, ZombiesJrGame):
        counts = [count for count in game.player_counts if count != 5]
        return {
            "players": counts[seed % len(counts)],
            "hidden_hands": seed % 4 == 1,
            "maths_fights": seed > 3,
        }
    own = {"relapse": seed > 3, "heroes": 2 + seed % 5, "hard": seed > 3}
    level = ["adding", "tables", "squares", "rulebook"][seed % 4]
    return {"players": 2, "level": level} | {name: own[name] for name in own if name in game.setting_names}


def check(game, chance):
    (check_town if isinstance(game, ZombiesJrGame) else check_times_square)(game, chance)


def check_town(game, chance):
    position = game.position
    for squares in (position.zombies, position.brains + position.pows):
        assert len(set(squares)) == len(squares), "one Zombie and one token to a square"
    assert len(position.zombies) <= 50
    held = [card for pawn in position.pawns for card in (*pawn.hand, *pawn.waiting)]
    assert sorted(
        [*held, *position.deck, *position.discards, *(each.card for each in position.played)]
    ) == sorted(DECK)
    roads = {tile.middle: tile.roads for tile in position.tiles}
    for middle, side in itertools.product(roads, SIDES):
        theirs = roads.get(beyond(middle, side, 3))
        assert theirs is None or (side in roads[middle]) == (turned(side, 2) in theirs), "every road matches"
    assert "helipad" not in position.set_aside
    assert position.town.helipad or game.outcome == "lost" or position.town.placings("helipad")

    # Shuffle all that the player to move may not know. Neither their view nor their bot should notice.
    player = game.to_move or game.players[0]
    others = [seat for seat, name in enumerate(game.players) if name != player and game.settings.hidden_hands]
    unseen = [*position.deck, *(card for seat in others for card in position.pawns[seat].hand)]
    chance.shuffle(unseen)
    for seat in others:
        position = position.with_pawn(seat, hand=tuple(unseen.pop() for _ in position.pawns[seat].hand))
    twin = game.rewound(len(game.history))
    twin.position = position.but(
        deck=tuple(unseen), stack=tuple(chance.sample(position.stack, len(position.stack)))
    )
    assert twin.view(player) == game.view(player), "no view shows a hidden card"
    assert game.outcome or tsq.bot_move(twin) == tsq.bot_move(game)


def check_times_square(game, chance):
    position = game.position
    assert len(position.dice) <= 5
    assert position.deck == (game.history[0][1] if game.history else position).deck
    hidden = [position.face_down[place] for place in position.hidden]
    named = [*position.discarded, *filter(None, [position.event]), *position.items]
    everywhere = [
        *(zombie.id for zombie in position.zombies),
        *hidden,
        *position.graveyard,
        *(12 + hero for hero in position.saved),
        *(position.deck.index(name) for name in named if name in position.deck),
    ]
    assert sorted(everywhere) == list(range(position.dealt)), "each card dealt is in just one place"

    unseen = [*hidden, *range(position.dealt, len(position.deck))]
    swaps = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
    twin = game.rewound(len(game.history))
    twin.position = position.but(
        deck=tuple(position.deck[swaps.get(at, at)] for at in range(len(position.deck)))
    )
    assert twin.view() == game.view(), "no view shows a hidden card"
