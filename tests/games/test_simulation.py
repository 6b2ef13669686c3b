import pytest

import tsq_widgets as tsq
from tests.games.helpers import play_out


def test_a_simulation_repeats_and_each_game_can_be_dealt_again(capsys):
    found = tsq.simulate("invasion", games=3, skill="weak", seed=1, level="tables")
    assert "games" in capsys.readouterr().err
    assert found == tsq.simulate("invasion", 3, "weak", 1, level="tables", progress_bar=False)
    assert capsys.readouterr().err == ""
    again = play_out(tsq.new_game("invasion", seed=found.seeds[2], level="tables"), "weak")
    assert (len(found), found.win_rate, found.turns[2]) == (3, 1, again.view()["turn"])
    assert "3 won, 0 lost" in repr(found)


@pytest.mark.parametrize("level", ["adding", "tables", "squares"])
def test_a_pupil_like_bot_clears_game_1_within_twenty_turns(level):
    found = tsq.simulate("invasion", 30, "weak", 1, level=level, progress_bar=False)
    assert (found.wins, found.median_turns <= 20) == (30, True)


def test_with_two_heroes_and_the_whole_deck_it_sometimes_loses():
    found = tsq.simulate("outnumbered", 30, "weak", 1, heroes=2, zombie_cards="all", progress_bar=False)
    assert set(found.outcomes) == {"won", "lost"}


@pytest.mark.parametrize(
    ("settings", "named"),
    [({"games": 0}, "games"), ({"skill": "good"}, "skill"), ({"lvel": "adding"}, "'level'")],
)
def test_a_bad_setting_is_named(settings, named):
    with pytest.raises(ValueError, match=named):
        tsq.simulate("invasion", **settings)
