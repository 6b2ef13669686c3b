import pytest

import tsq_widgets as tsq
from tests.games.helpers import play_out
from tests.games.zombies_jr.helpers import asking, table, zombie_roll
from tests.widgets.helpers import ask, message, play, press, state


def hands_shown(board):
    return [pawn["hand"] is not None for pawn in state(board)["game"]["pawns"]]


def test_the_start_screen_deals_any_scenario_with_bots_in_any_seats():
    board = tsq.ZombiesJr(scenario="team")
    assert (board.game.scenario, state(board)["start"]["choices"]["scenario"]) == ("team", "team")
    ask(board, "start", choices={"scenario": "team", "names": ["", "", ""]}, options={})
    assert "4 or 6 players" in message(board)
    ask(
        board,
        "start",
        choices={"scenario": "cooperative", "names": ["", "Zoë", ""], "bots": [0, 2]},
        options={},
    )
    assert (board.game.scenario, state(board)["bots"], state(board)["start"] is not None) == (
        "cooperative",
        ["Red", "Green"],
        False,
    )


@pytest.mark.parametrize(
    ("scenario", "bots", "seats"), [("classic", 1, 2), ("team", 1, 4), ("cooperative", 2, 3)]
)
def test_a_count_of_bots_fills_enough_seats(scenario, bots, seats):
    assert len(tsq.ZombiesJr(scenario, bots=bots).game.players) == seats


def test_a_window_that_only_a_bot_could_answer_does_not_stop_a_person():
    board = tsq.ZombiesJr(game=table(hands=[[], ["big_wheel"]]), bots=["Blue"])
    play(board, "roll", face=5)
    assert (asking(board.game), "rolls 5" in message(board)) == (("Red", "walk"), True)


def test_one_continue_does_for_the_people_but_a_bot_after_them_has_its_say():
    board = tsq.ZombiesJr(
        game=table(players=3, hands=[["bad_luck"], ["bad_luck"], ["toy_cars"]]), bots=["Green"]
    )
    play(board, "roll", face=6)
    play(board, "continue")
    assert board.game.pawns[0].waiting == ("toy_cars",)
    play(board, "continue")
    assert (asking(board.game), state(board)["game"]["decision"]["left"]) == (("Red", "walk"), 3)


def test_a_person_may_break_in_on_a_bots_turn_but_not_play_for_it():
    board = tsq.ZombiesJr(game=table(hands=[["time_out"], ["time_out"]]), bots=["Red"])
    play(board, "roll")
    assert "Red's turn" in message(board)
    play(board, "card", player="Red", card="time_out", target="Red")
    assert "its own cards" in message(board)
    play(board, "card", player="Blue", card="time_out", target="Red")
    assert board.game.pawns[0].waiting == ("time_out",)
    press(board, "bot")
    press(board, "undo")
    assert board.game.pawns[1].hand == ("time_out",)


def test_a_hidden_hand_shows_only_while_its_player_has_the_device():
    board = tsq.ZombiesJr(seed=1, players=3, hidden_hands=True, bots=["Green"])
    assert hands_shown(board) == [False] * 3
    for player, shown in [("Green", [False] * 3), ("Red", [True, False, False])]:
        ask(board, "look", player=player)
        assert hands_shown(board) == shown
    while board.game.to_move == "Red":
        board.game.play(tsq.bot_move(board.game))
    assert hands_shown(board) == [False] * 3
    assert hands_shown(tsq.ZombiesJr(hidden_hands=True, bots=1)) == [True, False]


def test_a_maths_fight_is_heard_by_listeners_and_its_hints_stop_short():
    game = table(pawns=[{"square": (3, 0)}], zombies=((3, 0),), settings={"maths_fights": True})
    board, heard = tsq.ZombiesJr(game=game), []
    board.on_attempt(heard.append)
    play(board, "roll", face=1)
    play(board, "maths")
    dice, strength = game.view()["decision"]["dice"], state(board)["fight"]["zombie"]["strength"]
    *gentle, whole = tsq.hints(dice, strength)
    for _ in range(5):
        ask(board, "hint")
    assert message(board) == gentle[-1]
    play(board, "attack", text=whole)
    assert [(each.player, each.verdict.status, each.hints) for each in heard] == [("Red", "hit", len(gentle))]


def test_the_plot_follows_each_pawn_and_keeps_names_as_text():
    names = ["$x^2$ <b>", "_李"]
    board = tsq.ZombiesJr(game=play_out(tsq.new_game("classic", seed=2, players=names)))
    plot = ask(board, "plot", dark=False)
    winner = next(each for each in plot["journeys"] if each["name"] in board.game.winners)
    assert (winner["steps"][0] > 0, winner["steps"][-1], winner["tokens"][0]) == (True, 0, 5)
    assert "$x^2$ &lt;b&gt;" in plot["svg"]
    assert "_李" in plot["svg"]
    assert all(ask(board, "replay", step=step)["feedback"]["message"] for step in range(0, 99, 7))


def test_a_rival_bots_hand_is_hidden_and_a_buddys_is_not():
    assert hands_shown(tsq.ZombiesJr("team", bots=3)) == [True, False, True, False]


@pytest.mark.parametrize(("face", "asked"), [(1, "walk"), (2, "window move")])
def test_nobody_is_asked_for_a_card_that_would_do_nothing(face, asked):
    board = tsq.ZombiesJr(game=table(hands=[[], ["toy_cars"]]))
    play(board, "roll", face=face)
    assert asking(board.game)[1] == asked
    (held,) = state(board)["game"]["pawns"][1]["hand"]
    assert (bool(held["plays"]), "change nothing" in (held["why_not"] or "")) == (face == 2, face == 1)


@pytest.mark.parametrize("hidden", [False, True])
@pytest.mark.parametrize("held", ["time_out", "big_wheel", "narf_gun"])
def test_a_card_that_can_wait_does_not_stop_the_game(held, hidden):
    board = tsq.ZombiesJr(game=table(hands=[[held]], settings={"hidden_hands": hidden}), bots=["Blue"])
    play(board, "roll", face=3)
    assert (asking(board.game), message(board)) == (("Red", "walk"), "Red rolls 3 to move.")
    (card,) = state(board)["game"]["pawns"][0]["hand"]
    assert bool(card["plays"]) == (held != "narf_gun")
    press(board, "undo")
    assert (asking(board.game), state(board)["can_undo"]) == (("Red", "roll move"), False)


def test_undo_gives_back_a_chance_to_play_a_card():
    board = tsq.ZombiesJr(game=table(hands=[["bad_luck"]]))
    play(board, "roll", face=1)
    play(board, "continue")
    press(board, "undo")
    ask(board, "move_on")
    assert (asking(board.game), state(board)["asked"]) == (("Red", "window move"), True)


def test_a_game_that_was_left_waiting_for_no_choice_moves_on():
    game = table(hands=[[], ["toy_cars"]])
    game.play({"kind": "roll", "face": 1})
    board = tsq.ZombiesJr(game=game)
    assert not state(board)["asked"]
    ask(board, "move_on")
    assert asking(game) == ("Red", "walk")


@pytest.mark.parametrize(("far_one", "forced"), [((4, 0), True), ((3, 1), False)])
def test_the_zombies_hunt_by_themselves_unless_there_is_a_tie(far_one, forced):
    board = tsq.ZombiesJr(game=zombie_roll(2, "cooperative", zombies=((1, 0), far_one)))
    assert (state(board)["asked"], bool(state(board)["moves_on_in"])) == (not forced, forced)
    ask(board, "move_on")
    assert ((0, 0) in board.game.zombies) == forced
    press(board, "undo")
    assert asking(board.game) == ("Red", "walk")


def test_a_shared_screen_with_hidden_hands_shows_the_same_whatever_is_held():
    seen = []
    for held in ("bad_luck", "narf_gun"):
        board = tsq.ZombiesJr(game=table(hands=[[], [held]], settings={"hidden_hands": True}))
        play(board, "roll", face=3)
        seen.append([state(board)[each] for each in ("game", "asked", "moves_on_in", "moves", "feedback")])
        ask(board, "move_on")
        assert asking(board.game) == ("Red", "walk")
    assert seen[0] == seen[1]


def test_a_card_to_be_answered_says_what_it_does():
    board = tsq.ZombiesJr(game=table(hands=[["big_wheel"], ["magic_trick"]]))
    play(board, "card", player="Red", card="big_wheel")
    assert (
        state(board)["game"]["decision"]["text"] == "Big Wheel: Double a roll to move. Will anyone stop it?"
    )


def test_a_race_that_runs_out_of_time_names_its_leader():
    race = table(pawns=[{}, {"square": (3, 0)}])
    assert race.results(None).lines[0] == ("Nearest to the helicopter", "Blue")
    assert [name for name, _ in table("cooperative").results(None).lines] == ["Turns"]


@pytest.mark.parametrize("scenario", ["classic", "team", "cooperative"])
def test_maths_fights_are_on_when_it_is_opened_from_a_pupils_home(scenario):
    page = tsq.PupilsPage()
    ask(page.children[0], "name", pupil="Otter")
    ask(page.children[0], "go", tile=f"game/{scenario}")
    game = state(page.children[1])["game"]
    assert (game["scenario"], game["maths_fights"]) == (scenario, True)
