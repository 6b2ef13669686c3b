import gc
import json
import random
import weakref

import ipywidgets
import pytest

import tsq_widgets as tsq
from tests.games.helpers import DECK, invasion, play_out
from tests.widgets.helpers import ask, message, play, press, state
from tsq_widgets.games.core import clock
from tsq_widgets.games.core.game import Game
from tsq_widgets.widgets.kernels_desk import KERNEL


@pytest.fixture
def board():
    board = tsq.Invasion(seed=1, deck=DECK, players=2, hints=False)
    board.game.roll([8, 2, 2, 6])
    return board


@pytest.fixture
def time(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(clock, "monotonic", lambda: now[0])
    return now


def test_with_no_settings_it_opens_on_the_start_screen_and_has_a_game():
    board = tsq.Invasion()
    assert state(board)["start"] is not None
    assert board.game.view()["level"] == "squares"
    board.game.roll()
    assert state(board)["start"] is None


@pytest.mark.parametrize("settings", [{"seed": 1}, {"wheels": False}, {"clock": False}, {"game": invasion()}])
def test_with_any_setting_it_is_ready_to_play(settings):
    assert state(tsq.Invasion(**settings))["start"] is None


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"tabels": [2]}, "Did you mean 'tables'"),
        ({"level": "hard"}, "level must be one of"),
        ({"clock": "yes"}, "clock must be True or False"),
        ({"wheels": 1}, "wheels must be True or False"),
        ({"minutes": 0}, "minutes must be"),
        ({"bots": 9}, "bots must be"),
        ({"bots": ["Green"], "players": 2}, "bots must be one of 'Red', 'Blue'"),
        ({"game": "invasion"}, "game must be"),
        ({"game": invasion(), "seed": 2}, "cannot go with seed"),
    ],
)
def test_a_bad_setting_is_named(settings, named):
    with pytest.raises(ValueError, match=named):
        tsq.Invasion(**settings)


def test_the_start_screen_deals_what_was_chosen():
    board = tsq.Invasion()
    choices = {"names": ["", "Red"], "bot": True, "level": "tables", "tables": [3], "minutes": 5}
    ask(board, "start", choices=choices, options={"wheels": False})
    assert board.game.players == ("Orange", "Red", "Robot")
    assert all(strength % 3 == 0 for strength in board.game.targets)
    shown = state(board)
    assert (shown["bots"], shown["clock"]["minutes"], shown["options"]["wheels"]) == (["Robot"], 5, False)


def test_the_start_screen_says_when_names_clash():
    board = tsq.Invasion()
    ask(board, "start", choices={"names": ["Red", " Red"]}, options={})
    assert state(board)["start"] is not None
    assert "same name" in message(board)


def test_new_game_keeps_the_game_in_hand_and_what_the_teacher_set(board):
    game = board.game
    press(board, "new_game")
    assert (state(board)["unfinished"], state(board)["start"]["fixed"]) == (True, ["hints"])
    press(board, "carry_on")
    assert (board.game is game, state(board)["start"] is not None) == (True, False)
    ask(board, "start", choices={}, options={"hints": True})
    assert not state(board)["options"]["hints"]


def test_a_move_on_an_old_view_is_ignored(board):
    play(board, "end_turn")
    old = state(board)["revision"]
    for _ in range(2):
        ask(board, "press", revision=old, button="undo")
    assert board.game.dice == (8, 2, 2, 6)


@pytest.mark.parametrize(
    "content",
    [
        None,
        {"type": "play"},
        *(
            {"id": "a", "revision": 2, "request": request}
            for request in (
                7,
                {"type": "cheat"},
                {"type": "play", "move": {"kind": "attack", "text": 5}},
                {"type": "play", "move": {"kind": "roll"}},
                {"type": "press", "button": "__class__"},
                {"type": "open", "name": "no content"},
                {"type": "start", "choices": {"level": "x"}, "options": {}},
                {"type": "start", "choices": {}, "options": {"x": True}},
            )
        ),
    ],
)
def test_a_bad_message_changes_nothing(board, content):
    assert state(board)["revision"] == 2
    game, view = board.game, board.game.view()
    board._handle_custom_msg(content, [])
    board._handle_custom_msg(json.dumps(content), [])
    assert board.game is game
    assert state(board)["game"] == game.view() == view


def test_overwriting_the_state_does_not_reach_the_game(board):
    board.set_state({"_state": {"revision": 99, "game": None}})
    play(board, "attack", text="(2+2+6)x8")
    assert state(board)["game"]["hits"] == 1


def test_a_fault_is_shown_in_the_widget(board, monkeypatch):
    monkeypatch.setattr(board.game, "make", lambda move, by: 1 / 0)
    play(board, "end_turn")
    assert "ZeroDivisionError" in message(board)


def test_listeners_hear_each_answer_but_no_preview(board):
    heard = []
    board.on_attempt(heard.append)
    assert ask(board, "preview", text="(2+6)x")["dice_used"] == [2, 6]
    play(board, "attack", text="8+2")
    board.game.attack("(2+2+6)x8")
    board.on_attempt(heard.append, remove=True)
    board.game.attack("1")
    assert [(each.player, each.verdict.status) for each in heard] == [("Red", "miss"), ("Red", "hit")]


def test_a_failing_listener_is_shown_and_the_hit_stands(board):
    board.on_attempt(lambda attempt: 1 / 0)
    play(board, "attack", text="(2+2+6)x8")
    assert message(board).startswith("Hit!")
    assert "ZeroDivisionError" in state(board)["feedback"]["warning"]
    assert 80 not in board.game.targets


def test_a_bot_takes_its_turn_unheard_and_undo_goes_back_past_it():
    board, heard = tsq.Invasion(seed=1, deck=DECK, bots=1, hints=False), []
    board.on_attempt(heard.append)
    press(board, "bot")
    assert board.game.dice == ()
    play(board, "roll", faces=[8, 2, 2, 6])
    play(board, "end_turn")
    play(board, "roll")
    assert "Blue's turn" in message(board)
    while board.game.to_move == "Blue":
        press(board, "bot")
    assert (state(board)["game"]["hits"] > 0, heard) == (True, [])
    press(board, "undo")
    assert (board.game.to_move, board.game.dice) == ("Red", (8, 2, 2, 6))


def test_the_clock_runs_from_the_first_roll_to_the_last_hit_and_pauses(time):
    board = tsq.Invasion(seed=1, deck=[12])
    time[0] = 100
    board.game.roll([3, 4, 1, 1])
    time[0] = 110
    press(board, "pause")
    time[0] = 500
    press(board, "carry_on")
    time[0] = 505
    board.game.attack("3x4")
    time[0] = 900
    assert ask(board, "clock") == {"seconds": 15, "running": False, "minutes": None, "held": False}


def test_minutes_stop_the_board_after_the_turn_in_which_they_run_out(time):
    board = tsq.Invasion(seed=1, deck=DECK, minutes=1)
    play(board, "roll", faces=[8, 2, 2, 6])
    time[0] = 61
    play(board, "attack", text="(2+2+6)x8")
    assert not state(board)["time_up"]
    play(board, "end_turn")
    play(board, "roll")
    assert (state(board)["time_up"], board.game.dice) == (True, ())
    press(board, "play_again")
    assert not state(board)["time_up"]
    assert state(board)["clock"] == {"seconds": 0, "running": False, "minutes": 1, "held": False}


def test_a_download_opens_on_another_board(board):
    other = tsq.Invasion()
    file = ask(board, "download")
    ask(other, "open", [memoryview(file["text"].encode())], name=file["name"])
    assert state(other)["game"] == board.game.view()


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda text: text[:200], "damaged"),
        (lambda text: '{"cells": []}', "not a saved game"),
        (lambda text: json.dumps(json.loads(text) | {"version": 99}), "newer version"),
    ],
)
def test_a_bad_file_is_explained_and_the_game_is_kept(board, spoil, said):
    game = board.game
    ask(board, "open", [spoil(ask(board, "download")["text"]).encode()], name="mine.json")
    assert board.game is game
    assert message(board).startswith("mine.json")
    assert said in message(board)


def test_the_plot_runs_from_the_deal_to_the_win():
    plot = ask(tsq.Invasion(game=play_out(invasion())), "plot", dark=False)
    assert (plot["counts"][0], plot["counts"][-1]) == (9, 0)
    assert "<svg" in plot["svg"]


def test_it_has_a_steady_repr_and_a_picture_where_widgets_cannot_run():
    first, second = (tsq.Invasion(seed=seed)._repr_mimebundle_()[0] for seed in (1, 2))
    assert first["text/plain"] == "Invasion()"
    assert first["text/html"] == second["text/html"]


def test_a_closed_board_is_not_kept_alive_by_its_game():
    game = invasion()
    board = tsq.Invasion(game=game)
    gone = weakref.ref(board)
    board.close()
    del board
    gc.collect()
    assert gone() is None


def test_200_closed_boards_leave_nothing_behind():
    def counts():
        gc.collect()
        kinds = (ipywidgets.Widget, Game)
        return sum(issubclass(type(each), kinds) for each in gc.get_objects()), len(KERNEL.record._watchers)

    before = counts()
    for seed in range(200):
        [tsq.Invasion, tsq.ZombiesJr][seed % 2](seed=seed).close()
    assert counts() == before


@pytest.mark.parametrize("seed", range(150))
def test_whatever_is_built_by_tapping_is_taken_as_it_was_built(seed, board):
    """Writes steps as frontend/shared/answer/pieces.ts does, on dice that often repeat."""
    chance = random.Random(seed)
    faces = [chance.randint(1, 4) for _ in range(4)]
    board.game.end_turn()
    board.game.roll(faces)
    pieces = [(str(face), [face], []) for face in faces]
    for _ in range(5):
        chance.shuffle(pieces)
        count = 2 if len(pieces) > 1 and chance.random() < 0.7 else 1
        values, dice, steps = zip(*pieces[:count], strict=True)
        shown = [value if value.isdigit() else f"({value})" for value in values]
        sum_ = chance.choice(["{}²", "√{}"] if count == 1 else [f"{{}} {s} {{}}" for s in "+−×÷"]).format(
            *shown
        )
        dice, steps = [face for some in dice for face in some], [step for some in steps for step in some]
        asked = ask(board, "preview", text=", ".join([*steps, sum_]))
        if asked["value"] is None:
            assert sum_.startswith("√") or sum_.endswith("÷ 0")
            continue
        steps.append(f"{sum_} = {asked['value']}")
        given = ask(board, "preview", text=", ".join(steps))
        assert (given["status"], given["dice_used"]) == ("hit", sorted(dice)), steps
        assert tsq.evaluate(given["value"]) == tsq.evaluate(sum_), steps
        pieces[:count] = [(given["value"], dice, steps)]


def test_a_bonus_that_outruns_the_clock_still_ranks_the_wins(time):
    progress = tsq.Progress(pupil="Otter")
    for seed, seconds in enumerate([65, 5, 300]):
        board = tsq.Invasion(seed=seed, deck=[12], progress=progress)
        board.game.roll([3, 4, 1, 1])
        time[0] += seconds
        board.game.attack("3x4")
        if seconds == 5:
            assert state(board)["results"]["lines"][2:] == [
                ["Time", "0:05"],
                ["Minutes off for Items", "4"],
                ["Final time", "0:00"],
            ]
    assert state(board)["results"]["lines"][3:] == [["Minutes off for Items", "4"], ["Final time", "1:00"]]
    assert ask(tsq.ProgressView(progress), "hand_in")["bests"] == [["Invasion, rulebook", "3:55 to spare"]]


def test_a_card_that_has_been_turned_over_cannot_be_turned_back():
    board = tsq.Outnumbered(seed=3, hints=False, events=False)
    play(board, "roll")
    play(board, "end_turn")
    assert state(board)["can_undo"]
    play(board, **state(board)["game"]["choices"][0])
    press(board, "undo")
    assert (state(board)["can_undo"], len(board.game.history)) == (False, 3)
    assert "seen that card" in message(board)


def test_a_fleeing_hero_is_said_to_take_their_items():
    told = []
    for seed in range(5):
        game = tsq.new_game("outnumbered", seed=seed, heroes=2)
        while not game.outcome:
            before = game.position
            idle = ("roll", "end_turn", "reveal", "choose")
            game.play(next(each for each in game.legal_moves() if each.kind in idle))
            said = " ".join(each.text for each in game.news())
            told += [said for item in before.items if item not in game.position.items]
    assert told
    assert all("goes with the" in each for each in told)
