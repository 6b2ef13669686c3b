"""What must hold in every scenario, whatever is played."""

import json
import random

import pytest

import tsq_widgets as tsq
from tests.games import invariants
from tsq_widgets.games.catalogue import SCENARIOS


def same_after_saving(game, path):
    game.save(path)
    opened = tsq.load_game(path)
    assert opened.view() == game.view()
    return opened


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 5))])
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_random_play(scenario, seed, tmp_path):
    chance = random.Random(seed)
    game = tsq.new_game(scenario, seed=seed, **invariants.settings(scenario, seed))
    views = [game.view()]
    while not game.outcome:
        invariants.check(game, chance)
        moves = game.legal_moves()
        assert moves, "a game that is not over has a legal move"
        # A kind first, or the many uses of an Item would crowd out all else.
        kind = chance.choice(sorted({move.kind for move in moves}))
        at_random = chance.choice([move for move in moves if move.kind == kind])
        move = at_random if chance.random() < 0.3 else tsq.bot_move(game, chance.choice(["weak", "strong"]))
        assert game.view() == views[-1], "asking a bot changes nothing"
        assert str(move) != repr(move)
        # Less often as the history grows, which keeps a long game quick.
        saving = chance.random() * len(views) < 12
        opened = same_after_saving(game, tmp_path / "game.json") if saving else None
        game.play(move)
        views.append(game.view())
        assert json.loads(json.dumps(views[-1])) == views[-1]
        assert all(news.text for news in game.news())
        if opened:
            opened.play(json.loads(json.dumps(move.to_json())))
            assert opened.view() == views[-1]
        game.undo()
        assert game.view() == views[-2]
        game.play(move)
        assert game.view() == views[-1]
    invariants.check(game, chance)
    assert game.legal_moves() == []
    opened = same_after_saving(game, tmp_path / "game.json")
    for view in reversed(views[:-1]):
        opened.undo()
        assert opened.view() == view
