import tsq_widgets as tsq
from tests.games.helpers import play_out
from tests.widgets.helpers import state


def win(progress, wasted, **settings):
    """Wins with one hit after this many turns with none, and returns the end screen."""
    board = tsq.Invasion(**{"deck": [12], "progress": progress} | settings)
    for _ in range(wasted):
        board.game.roll([1, 1, 1, 1])
        board.game.end_turn()
    board.game.roll([3, 4, 1, 1])
    board.game.attack("3x4")
    return state(board)["results"]


def earned(board):
    return [star["goal"] for star in state(board)["results"]["stars"] if star["earned"]]


def test_a_best_is_the_fewest_turns_in_a_game_with_the_same_settings():
    otter = tsq.Progress(pupil="Otter")
    assert [win(otter, wasted, seed=1)["best"] for wasted in (3, 5, 2, 2)] == [
        "Your best is a win in 4 turns. Can you beat it?",
        "Your best is a win in 4 turns. Can you beat it?",
        "A new best! You won in 3 turns. Your old best was 4.",
        "Your best is a win in 3 turns. Can you beat it?",
    ]
    assert "in 6 turns" in win(otter, 5, level="squares")["best"]
    assert "in 6 turns" in win(tsq.Progress(pupil="Otter"), 5)["best"]


def test_each_star_is_for_a_goal_that_was_met():
    for attacks, stars in [
        (["3x4", None, "2"], ["Win the game"]),
        (["3x4", "2"], ["Win the game", "Hit 2 Zombies in one turn"]),
        (["3x4x(2-1)", None, "2"], ["Win the game", "Use all your dice in one turn"]),
    ]:
        board = tsq.Invasion(deck=[12, 2])
        board.game.roll([3, 4, 2, 1])
        for text in attacks:
            if text:
                board.game.attack(text)
            else:
                board.game.end_turn()
                board.game.roll([3, 4, 2, 1])
        assert earned(board) == stars


def test_a_robots_turn_wins_no_star_for_a_pupil():
    board = tsq.Invasion(deck=[12, 2], bots=1)
    board.game.roll([1, 1, 1, 1])
    board.game.end_turn()
    board.game.roll([3, 4, 2, 1])
    board.game.attack("3x4")
    board.game.attack("2x1")
    assert earned(board) == ["Win the game"]


def test_only_the_winner_of_a_race_has_its_star():
    game = play_out(tsq.new_game("classic", seed=1, players=2))
    for player in game.players:
        won, finished, _ = game.stars([player])
        assert (won.earned, finished.earned) == (player in game.winners, True)
    assert earned(tsq.ZombiesJr(game=game)) == ["Win the game", "Play to the end", "Beat 3 Zombies"]
