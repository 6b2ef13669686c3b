"""A pupil's own bot plays fairly, and is told what to change when it goes wrong."""

import sys

import pytest

import tsq_widgets as tsq
from tsq_widgets.games.catalogue import SCENARIOS
from tsq_widgets.games.own_bots import tracing
from tsq_widgets.games.own_bots.bots_game import BotsGame


def simulate(bot, scenario="invasion", games=2, **settings):
    return tsq.simulate(scenario, games, seed=1, bot=bot, progress_bar=False, **settings)


def complaint(bot, scenario="invasion", **settings):
    with pytest.raises(tsq.BotError) as caught:
        simulate(bot, scenario, **settings)
    return str(caught.value)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_our_bot_plays_the_same_games_from_only_what_a_bot_is_shown(scenario):
    settings = {"hidden_hands": True} if scenario in ("classic", "team") else {}
    ours = tsq.simulate(scenario, 1, seed=1, progress_bar=False, **settings)
    assert simulate(lambda game: tsq.bot_move(game), scenario, 1, **settings) == ours


def test_a_move_may_be_a_word_a_sum_a_solution_or_json():
    def plain(as_move):
        def bot(game):
            if not game.rolled:
                return "roll"
            turn = tsq.best_turn(game.dice, game.targets, game.rules)
            return as_move(turn[0]) if turn else "End turn"

        return simulate(bot, level="tables")

    found = plain(lambda way: way)
    assert found.wins == 2
    assert found == plain(str) == plain(lambda way: {"kind": "attack", "text": way.text})


def test_a_bot_can_take_one_seat_against_ours():
    seats = set()

    def bot(game):
        seats.add(game.to_move)
        return tsq.bot_move(game)

    found = simulate({"Blue": bot}, "classic", skill="weak")
    assert (seats, {row["winners"] for row in found.rows()} <= {"Red", "Blue"}) == ({"Blue"}, True)


def test_the_copy_behind_a_bots_game_holds_no_secret():
    first, second = (
        tsq.new_game("outnumbered", heroes=2, seed=1, deck=[2, 3, 4, *rest[:3], 5, 6, 7, *rest[3:]])
        for rest in ([11, 12, 13, 14, 15, 16, 17], [17, 16, 15, 14, 13, 12, 11])
    )
    seen = [BotsGame(game)._copy for game in (first, second)]
    assert first.position != second.position
    assert (seen[0].position, seen[0].settings) == (seen[1].position, seen[1].settings)
    assert seen[0].seed != first.seed

    town = BotsGame(tsq.new_game("classic", hidden_hands=True))
    assert [set(pawn.hand) == {"?"} for pawn in town.pawns] == [False, True]
    assert {*town._copy.position.deck, *town._copy.position.stack} == {"?"}


def sets_the_dice(game):
    game.dice = (6, 6, 6, 6)


@pytest.mark.parametrize(
    ("bot", "told"),
    [
        (lambda game: game.dice[0], "Python says: IndexError"),
        (lambda game: sys.exit(), "Python says: SystemExit"),
        (lambda game: None, 'must end in a return with a move. Just now it could return "roll".'),
        (lambda game: 42, "gave back 42, which is not a move"),
        (lambda game: "jump", "gave back 'jump', which is not a move"),
        (lambda game: game.legal_moves(), "put [0] after it"),
        (lambda game: "roll", "which is not allowed now. "),
        (lambda game: "99 + 1" if game.rolled else "roll", "attacked with '99 + 1', which does not hit."),
        (lambda game: {"kind": "roll", "faces": [6, 6, 6, 6]}, "tried to choose how the dice fall"),
        (lambda game: game.seed, "tried to look at game.seed. That is cheating!"),
        (lambda game: game.position.deck, "tried to look at game.position"),
        (lambda game: game.view("Blue"), "tried to look at game.view('Blue')"),
        (lambda game: game.roll(), 'It must return its move, such as "roll".'),
        (lambda game: game.target, "Did you mean game.targets?"),
        (lambda game: game.xyz, "It has: game.rolled, game.dice"),
    ],
)
def test_a_bot_that_goes_wrong_is_told_why_and_where(bot, told):
    problem, line, place = complaint(bot).splitlines()
    assert told in problem
    assert line.startswith(f"Look at line {bot.__code__.co_firstlineno}: (lambda game: ")
    assert place == "This was on turn 1 of game 1."


def test_the_line_is_the_pupils_own_however_deep_the_error():
    def helper(game):
        return tsq.solve(game.dice, "twelve")

    def bot(game):
        return helper(game)

    assert ': return tsq.solve(game.dice, "twelve")' in complaint(bot)
    assert ": game.dice = (6, 6, 6, 6)" in complaint(sets_the_dice)
    assert "must take the game" in complaint(lambda: "roll")


def test_a_bot_may_not_play_anothers_card_or_pick_its_roll():
    assert "Blue's card" in complaint(lambda game: {"kind": "card", "player": "Blue", "card": "x"}, "classic")
    assert "how the dice fall" in complaint(lambda game: {"kind": "roll", "face": 6}, "classic")


def test_a_loop_that_never_ends_is_stopped(monkeypatch):
    def bot(game):
        while not game.rolled:
            try:
                tsq.solve([2, 3], 6)
            except Exception:
                continue

    monkeypatch.setattr(tracing, "MOST_SECONDS", 0.05)
    before = sys.gettrace()
    assert "a loop that never ends" in complaint(bot)
    assert sys.gettrace() is before


def test_a_bot_that_never_finishes_is_told_so_and_earlier_games_are_kept(monkeypatch):
    begun = []

    def tires(game):
        begun.extend([game] * (game.turn == 1 and not game.rolled))
        return tsq.bot_move(game) if len(begun) < 3 else game.legal_moves()[0]

    monkeypatch.setattr("tsq_widgets.games.simulation.MAX_TURNS", 50)
    with pytest.raises(tsq.BotError, match="played 50 turns") as caught:
        simulate(tires, games=5, level="tables")
    assert (caught.value.found.wins, caught.value.game.turn) == (2, 50)


@pytest.mark.parametrize(("bot", "named"), [("roll", "no brackets"), ({"Bleu": print}, "'Red'")])
def test_a_bad_bot_setting_is_named(bot, named):
    with pytest.raises(ValueError, match=named):
        simulate(bot)
