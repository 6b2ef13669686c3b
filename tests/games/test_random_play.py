"""What must hold in every scenario, whatever is played."""

import json
import random

import pytest

import tsq_widgets as tsq
from tsq_widgets.games.catalogue import SCENARIOS


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_random_play(scenario, seed, tmp_path):
    chance = random.Random(seed)
    game = tsq.new_game(
        scenario, seed=seed, players=2, level=["adding", "tables", "squares", "rulebook"][seed % 4]
    )
    views = [game.view()]
    while not game.outcome:
        move = chance.choice(game.legal_moves()) if chance.random() < 0.3 else tsq.bot_move(game)
        assert game.view() == views[-1], "asking a bot changes nothing"
        assert str(move) != repr(move)
        game.save(tmp_path / "game.json")
        opened = tsq.load_game(tmp_path / "game.json")
        game.play(move)
        views.append(game.view())
        assert json.loads(json.dumps(views[-1])) == views[-1]
        opened.play(json.loads(json.dumps(move.to_json())))
        assert opened.view() == views[-1]
        game.undo()
        assert game.view() == views[-2]
        game.play(move)
        assert game.view() == views[-1]
    assert game.legal_moves() == []
    for view in reversed(views[:-1]):
        opened.undo()
        assert opened.view() == view
