import itertools
from fractions import Fraction

import pytest
import sympy

import tsq_widgets as tsq
from tests.games.zombies_jr.helpers import (
    asking,
    both_forms,
    kinds,
    left,
    play,
    refused,
    stand_still,
    table,
    tokens,
    zombie_roll,
)


def fighting(scenario="classic", brains=3, pows=2, **more):
    return table(
        scenario, pawns=[{"square": (3, 0), "brains": brains, "pows": pows}], zombies=((3, 0), (7, 1)), **more
    )


def test_the_five_phases_come_in_order():
    game = table(
        tiles=table().position.tiles[:1], stack=("pool",), zombies=((0, 0),), deck=("play_dough",) * 5
    )
    seen = []
    for kind, fields in [
        ("lay", {"square": (0, 3)}),
        ("auto", {}),
        ("roll", {"face": 6}),
        ("roll", {}),
        ("stop", {}),
        ("auto", {}),
    ]:
        seen.append((asking(game)[1], len(game.pawns[0].hand)))
        play(game, kind, **fields)
    assert seen == [
        ("tile", 0),
        ("stock", 0),
        ("roll fight", 0),
        ("roll move", 3),
        ("walk", 3),
        ("shamble", 3),
    ]
    assert game.to_move == "Blue"


def test_discards_are_reshuffled_when_the_deck_runs_out():
    game = table(deck=("play_dough",), discards=("time_out", "play_date", "play_date"))
    assert (len(game.pawns[0].hand), game.view()["deck_size"], game.view()["discards"]) == (3, 1, [])


@both_forms
def test_a_pawn_steps_sideways_and_crosses_only_at_an_arrow(scenario):
    game = table(scenario, pawns=[{"square": (1, 1)}])
    play(game, "roll", face=2)
    assert {move.square for move in game.legal_moves() if move.kind == "walk"} == {
        (0, 1),
        (-1, 1),
        (1, 0),
        (0, 0),
        (1, -1),
        (2, 0),
    }
    for why, square in [
        ("at an arrow", (2, 1)),
        ("diagonal", (-1, -1)),
        ("not in the town", (1, 2)),
        ("6 steps away", (6, 0)),
    ]:
        refused(game, why, "walk", square=square)
    play(game, "walk", square=(1, 0))
    assert left(game) == 1
    play(game, "stop")
    assert (game.pawns[0].square, game.to_move) == ((1, 0), "Blue")


@both_forms
def test_a_pawn_collects_each_token_that_it_passes_once_no_zombie_is_there(scenario):
    game = table(scenario, brains=((1, 0), (3, 0)), pows=((2, 0),), zombies=((3, 0),))
    play(game, "roll", face=5)
    refused(game, "stop on the way", "walk", square=(4, 0))
    play(game, "walk", square=(3, 0))
    assert (asking(game), tokens(game)) == (("Red", "roll fight"), (4, 3))
    play(game, "roll", face=4)
    assert (tokens(game), game.zombies, left(game)) == ((5, 3), (), 2)


@both_forms
@pytest.mark.parametrize(("face", "pows"), [(1, 0), (2, 1), (3, 2), (4, 3), (6, 3)])
def test_exactly_the_pows_that_reach_4_are_spent(scenario, face, pows):
    game = fighting(scenario, pows=3)
    play(game, "roll", face=face)
    if face < 4:
        play(game, "pow")
    assert (tokens(game), game.zombies, asking(game)[1]) == ((3, pows), ((7, 1),), "roll move")


@both_forms
def test_a_brain_rolls_again_and_the_last_may_go_only_when_pows_cannot_win(scenario):
    game = fighting(scenario, brains=2)
    play(game, "roll", face=1)
    refused(game, "need 3 POWs, and you have 2", "pow")
    refused(game, "no maths fights", "maths")
    play(game, "brain")
    play(game, "roll", face=2)
    refused(game, "before your last Brain", "brain")
    assert kinds(game) == {"pow"}


def test_a_restart_ends_the_move_but_the_player_still_draws_and_moves_zombies():
    game = fighting(brains=1, pows=0, deck=("play_dough",) * 3)
    game.position = game.position.adding("zombie", (0, 0))
    play(game, "roll", face=3)
    play(game, "brain")
    assert (game.pawns[0].square, tokens(game), len(game.pawns[0].hand)) == ((0, 0), (3, 2), 3)
    assert (asking(game), len(game.zombies)) == (("Red", "shamble"), 3)


def test_in_cooperative_a_restart_loses_for_everyone():
    game = fighting("cooperative", brains=1, pows=0)
    play(game, "roll", face=3)
    play(game, "brain")
    assert (game.outcome, game.winners, game.legal_moves()) == ("lost", (), [])


def test_the_zombie_roll_is_shared_and_may_be_left_partly_unused():
    game = zombie_roll(5, zombies=((2, 0), (3, 0)))
    refused(game, "only one Zombie", "move_zombie", square=(3, 0), to=(2, 0))
    refused(game, "in the way", "move_zombie", square=(3, 0), to=(1, 0))
    refused(game, "no Zombie", "move_zombie", square=(4, 0), to=(5, 0))
    play(game, "move_zombie", square=(2, 0), to=(0, 0))
    play(game, "move_zombie", square=(3, 0), to=(3, 1))
    assert left(game) == 2
    play(game, "stop")
    assert asking(game) == ("Blue", "roll fight"), "a Zombie that arrives is fought in the next phase 2"


def test_in_cooperative_different_zombies_each_step_closer_nearest_first():
    game = zombie_roll(2, "cooperative", zombies=((1, 1), (3, 0), (7, 0)))
    assert {(move.square, move.to) for move in game.legal_moves() if move.kind == "move_zombie"} == {
        ((1, 1), (0, 1)),
        ((1, 1), (1, 0)),
    }
    refused(game, "nearest to a player moves first", "move_zombie", square=(3, 0), to=(2, 0))
    refused(game, "closer", "move_zombie", square=(3, 0), to=(4, 0))
    refused(game, "all their steps", "stop")
    play(game, "move_zombie", square=(1, 1), to=(0, 1))
    refused(game, "just one step", "move_zombie", square=(0, 1), to=(0, 0))
    play(game, "auto")
    assert (game.zombies, game.to_move) == (((0, 1), (2, 0), (7, 0)), "Blue")


def test_in_cooperative_a_zombie_that_cannot_get_closer_is_passed_over():
    game = zombie_roll(
        1, "cooperative", pawns=[{"square": (-1, 1)}, {"square": (1, 0)}], zombies=((1, 0), (2, 0), (7, 0))
    )
    play(game, "auto")
    assert game.zombies == ((1, 0), (2, 0), (6, 0))


def test_the_first_to_the_helipad_wins_classic_but_must_clear_it():
    game = table(pawns=[{"square": (5, 0)}], zombies=((6, 0),))
    play(game, "roll", face=6)
    play(game, "walk", square=(6, 0))
    assert game.outcome is None
    play(game, "roll", face=5)
    assert (game.outcome, game.winners, game.pawns[0].square) == ("won", ("Red",), None)


@pytest.mark.parametrize(
    ("scenario", "players", "winners"),
    [("team", 4, ("Red", "Green")), ("team", 6, ("Red", "Yellow")), ("cooperative", 2, ("Red", "Blue"))],
)
def test_an_escaped_pawn_is_skipped_until_its_whole_team_is_out(scenario, players, winners):
    game = table(scenario, players=players, pawns=[{"square": (5, 0)}] * players)
    game.position = game.position.with_pawn(0, hand=("play_dough",), waiting=("narf_gun",))
    play(game, "roll", face=1)
    play(game, "walk", square=(6, 0))
    assert (game.outcome, game.pawns[0].hand, game.pawns[0].waiting) == (None, (), ())
    order = []
    while not game.outcome:
        order.append(game.to_move)
        if asking(game)[1] == "card":  # Blue has drawn one of Red's discards.
            game.position = game.position.done()
        game.position = game.position.with_pawn(1, hand=()).but(deck=())
        play(game, "roll", face=1)
        if game.to_move in winners and order.count(game.to_move) == 2:
            play(game, "walk", square=(6, 0))
        else:
            play(game, "stop")
    assert ("Red" in order, game.winners) == (False, winners)


def exact_risk(game):
    """Plays every roll of a fight in the engine, spending POWs whenever they win it."""
    if game.pawns[0].square == (0, 0) or (3, 0) not in game.zombies:
        return Fraction(game.pawns[0].square == (0, 0))
    if "roll" not in kinds(game):
        tries = [{"kind": "pow" if "pow" in kinds(game) else "brain"}]
    else:
        tries = [{"kind": "roll", "face": face} for face in range(1, 7)]
    total = 0
    for move in tries:
        game.play(move)
        total += exact_risk(game)
        game.undo()
    return total / len(tries)


@pytest.mark.parametrize(("brains", "pows"), list(itertools.product((1, 2, 3, 4), (0, 1, 2, 3))))
def test_fight_risk_agrees_with_fights_played_out(brains, pows):
    game, risk = fighting(brains=brains, pows=pows), tsq.fight_risk(brains=brains, pows=pows)
    assert exact_risk(game) == Fraction(risk.p, risk.q)
    assert game.view()["decision"]["odds"][0]["now"] == [str(risk.p), str(risk.q)]


def test_the_odds_of_each_choice():
    assert (tsq.fight_risk(3, 2), tsq.fight_risk(3, 0)) == (sympy.Rational(1, 216), sympy.Rational(1, 8))
    game = fighting()
    play(game, "roll", face=2)
    odds = {each["kind"]: (each["now"], each["next"]) for each in game.view()["decision"]["odds"]}
    assert odds == {"pow": (["0", "1"], ["1", "8"]), "brain": (["1", "36"], ["1", "36"])}
    with pytest.raises(ValueError, match="brains must be"):
        tsq.fight_risk(brains=0)


def puzzled(scenario, seed=1):
    game = fighting(scenario, settings={"maths_fights": True}, seed=seed)
    play(game, "roll", face=1)
    play(game, "maths")
    decision = game.view()["decision"]
    return game, decision["dice"], decision["strength"]


@both_forms
@pytest.mark.parametrize("seed", range(10))
def test_a_maths_fight_always_has_a_way_and_a_hit_wins_it(scenario, seed):
    game, dice, strength = puzzled(scenario, seed)
    assert play(game, "attack", text=str(tsq.solve(dice, strength))).status == "hit"
    assert (tokens(game), game.zombies) == ((3, 2), ((7, 1),))


@both_forms
def test_a_maths_fight_has_one_try_which_only_a_miss_uses_up(scenario):
    game, dice, _ = puzzled(scenario)
    assert [play(game, "attack", text=text).status for text in ("3+", "99", str(dice[0]))] == [
        "unreadable",
        "illegal",
        "miss",
    ]
    refused(game, "one maths try", "maths")
    play(game, "brain")
    play(game, "roll", face=1)
    assert kinds(game) == {"brain"}


def test_a_move_out_of_its_phase_says_what_to_do():
    game = table()
    refused(game, "Not just now. Red, roll to move", "walk", square=(1, 0))
    refused(game, "1 to 6", "roll", face=7)
    stand_still(game)
    assert game.to_move == "Blue"


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.slow
def test_good_cooperative_play_is_neither_hopeless_nor_certain(players):
    found = tsq.simulate("cooperative", 40, seed=1, players=players, progress_bar=False)
    assert (None in found.outcomes, 0.5 < found.win_rate < 0.95) == (False, True)


@pytest.mark.parametrize(("scenario", "players"), [("team", 4), ("cooperative", 2)])
def test_a_player_still_moves_the_zombies_in_the_turn_of_their_escape(scenario, players, tmp_path):
    game = table(scenario, players=players, pawns=[{"square": (5, 0)}], zombies=((3, 1),))
    play(game, "roll", face=1)
    play(game, "walk", square=(6, 0))
    game.save(tmp_path / "game.json")
    game = tsq.load_game(tmp_path / "game.json")
    assert (game.pawns[0].square, asking(game)) == (None, ("Red", "shamble"))
    play(game, "auto")
    assert (game.zombies != ((3, 1),), game.to_move) == (True, "Blue")


def test_one_zombie_has_to_take_a_step_and_the_rest_of_the_roll_may_be_left():
    game = zombie_roll(4, zombies=((3, 1),))
    refused(game, "At least one Zombie", "stop")
    play(game, "move_zombie", square=(3, 1), to=(3, 0))
    play(game, "stop")
    assert game.to_move == "Blue"


@pytest.mark.parametrize(("level", "strongest"), [("adding", 20), ("tables", 120)])
def test_a_maths_fight_keeps_to_the_level(level, strongest):
    rules = tsq.new_game("invasion", level=level).rules
    for seed in range(60):
        game = fighting(settings={"maths_fights": True, "level": level}, seed=seed)
        play(game, "roll", face=1)
        play(game, "maths")
        dice, strength = (game.view()["decision"][name] for name in ("dice", "strength"))
        assert strength <= strongest
        assert play(game, "attack", text=str(tsq.solve(dice, strength, rules))).status == "hit"
    assert tsq.game_from_code(game.code).level == level
