import pytest

import tsq_widgets as tsq
from tsq_widgets.games.zombies_jr import turns
from tsq_widgets.games.zombies_jr.table.town import Laid

# Town Square, then eastwards a straight road and the Helipad, whose middle is (6, 0).
STREET = (Laid("town_square", (0, 0), "NESW"), Laid("straight", (3, 0), "EW"), Laid("helipad", (6, 0), "W"))
both_forms = pytest.mark.parametrize("scenario", ["classic", "cooperative"])


def table(scenario="classic", hands=(), pawns=(), seed=1, players=None, settings=None, **changes):
    """Red's turn begins on this table. There is nothing to draw, so only `hands` are in play."""
    game = tsq.new_game(scenario, seed=seed, players=players, **settings or {})
    position = game.position.but(
        **{"tiles": STREET, "stack": (), "deck": (), "turn": 0, "happenings": ()} | changes
    )
    for seat in range(len(game.players)):
        position = position.with_pawn(seat, hand=tuple(hands[seat]) if seat < len(hands) else ())
    for seat, pawn in enumerate(pawns):
        position = position.with_pawn(seat, **pawn)
    game.position = turns.settled(turns.begun(position, 0, game._rules), game._rules)
    return game


def play(game, kind, **fields):
    """Discards are swept away, so that none is drawn again to muddle a test."""
    game.position = game.position.but(discards=())
    return game.play({"kind": kind, **fields})


def card(game, player, name, target=None):
    game.play({"kind": "card", "player": player, "card": name, "target": target})


def refused(game, why, kind, **fields):
    before = game.view()
    with pytest.raises(tsq.IllegalMove, match=why):
        game.play({"kind": kind, **fields})
    assert game.view() == before


def asking(game):
    decision = game.view()["decision"]
    return game.to_move, " ".join(filter(None, [decision["kind"], decision["about"]]))


def left(game):
    return game.view()["decision"]["left"]


def kinds(game):
    return {move.kind for move in game.legal_moves()}


def tokens(game, seat=0):
    return game.pawns[seat].brains, game.pawns[seat].pows


def stand_still(game):
    play(game, "roll", face=1)
    play(game, "stop")


def zombie_roll(face, *arguments, **keywords):
    """Red has stood still, and the Zombie die shows this face."""
    for seed in range(99):
        stand_still(game := table(*arguments, seed=seed, **keywords))
        if any((each.what, each.number) == ("rolled.zombies", face) for each in game.position.happenings):
            return game
    raise AssertionError("no seed gives that roll")
