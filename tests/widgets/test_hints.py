import random
import re

import pytest

import tsq_widgets as tsq
from tests.games.helpers import DECK, holding, invasion
from tests.widgets.helpers import ask, message, play, press, state


def rolled(faces=(8, 2, 2, 6), game=None, **settings):
    board = tsq.Invasion(game=game or invasion(), **settings)
    board.game.roll(faces)
    return board


def hint(board, card=None):
    ask(board, "hint", card=card)
    return state(board)["feedback"]


def test_hints_lead_to_the_easiest_hit_one_rung_at_a_time_and_are_counted():
    board, heard = rolled(), []
    board.on_attempt(heard.append)
    first = hint(board)
    assert (first["message"].startswith("Try Zombie 14."), first["card"], first["dice"]) == (True, 1, [])
    board.game.attack("8+2")
    assert hint(board, card=1)["dice"] == [3, 0]
    assert hint(board)["message"] == hint(board)["message"] == "Here is one way: 6 + 8 = 14"
    board.game.attack("6+8")
    board.game.attack("2+2")
    assert [attempt.hints for attempt in heard] == [1, 3, 0]


def test_a_picked_zombie_keeps_the_hint_only_if_it_is_easy():
    assert hint(rolled(), card=DECK.index(36))["card"] == DECK.index(36)
    assert hint(rolled(), card=DECK.index(80))["card"] == DECK.index(14)


def test_a_hint_says_so_when_it_found_only_a_hard_way():
    board = rolled((6, 6, 3, 3), invasion(deck=[44]))
    assert "only a hard way" in hint(board)["message"]
    *_, last = (hint(board) for _ in range(4))
    assert board.game.attack(last["message"].removeprefix("Here is one way: "))


def test_a_hint_is_for_a_way_with_few_steps_and_small_numbers_unless_it_says_that_it_is_hard():
    chance, hard = random.Random(2), 0
    for _ in range(150):
        faces = [chance.randint(1, sides) for sides in (12, 6, 6, 6)]
        game = invasion(deck=[chance.randint(3, 12) * chance.randint(7, 12)])
        game.position = game.position.but(items=())
        game.roll(faces)
        first, *rest = (each.text for each in game.hints(None))
        if "only a hard way" in first:
            hard += 1
        elif rest:
            steps = tsq.check(rest[-1].removeprefix("Here is one way: "), faces).steps
            assert len(steps) <= 4
            assert all(int(each) <= 144 for each in re.findall(r"\d+", " ".join(steps))), rest[-1]
            assert "/" not in " ".join(steps)
    assert 0 < hard < 50


def test_a_way_within_the_tables_is_preferred_to_one_beyond_them():
    assert "10²" in str(tsq.solve([10, 5, 5, 1], 22))
    board = rolled((10, 5, 5, 1), invasion(deck=[22]))
    *_, last = (hint(board) for _ in range(4))
    assert last["message"] == "Here is one way: 5² − (10 ÷ 5 + 1) = 22"


def test_hints_follow_the_teachers_rules():
    board = rolled((6, 6, 5, 1), invasion(deck=[36, 18], rules=tsq.Rules("+*", powers=False)))
    *_, last = (hint(board) for _ in range(4))
    assert last["message"].endswith("6 × 6 = 36")


def test_with_nothing_to_hit_a_hint_suggests_an_item_that_works():
    board = rolled((1, 1, 1, 1), holding("water_balloon", deck=[19]))
    assert hint(board)["help"] == "water_balloon"
    assert hint(board)["message"] == "Use the Water Balloon on Zombie 19, to make it 16."
    play(board, "item", item="water_balloon", card=0, to=16)
    assert hint(board)["message"].startswith("Try Zombie 16")


def test_with_no_hit_and_no_item_a_hint_says_only_that_it_found_none():
    game = invasion(deck=[143])
    game.position = game.position.but(items=())
    assert hint(rolled((1, 1, 1, 1), game))["message"].startswith("I found no hit")


def test_ending_a_turn_with_no_hit_offers_a_hint_once():
    board = rolled()
    play(board, "end_turn")
    assert (board.game.dice, "hint" in message(board)) == ((8, 2, 2, 6), True)
    play(board, "end_turn")
    assert board.game.dice == ()


@pytest.mark.parametrize("before", [lambda board: board.game.attack("8+6"), hint])
def test_no_hint_is_offered_after_a_hit_or_a_hint(before):
    before(board := rolled())
    play(board, "end_turn")
    assert board.game.dice == ()


def test_a_teacher_can_turn_hints_off():
    board = rolled(hints=False)
    assert (hint(board)["message"], state(board)["teaching"]) == (
        "Hints are off in this game.",
        {"dice": []},
    )
    play(board, "end_turn")
    ask(board, "review")
    assert (board.game.dice, state(board)["can_review"], "off" in message(board)) == ((), False, True)


def test_after_a_turn_a_better_one_can_be_seen():
    board = rolled((7, 2, 3, 6), invasion(deck=[14, 18, 7]))
    board.game.attack("7")
    assert not state(board)["can_review"]
    board.game.end_turn()
    ask(board, "review")
    steps = state(board)["feedback"]["steps"]
    assert all(step.startswith("Hit Zombie ") for step in steps)
    ways = [step.partition(" with ")[2].removeprefix("the ").removesuffix(" by itself") for step in steps]
    assert sorted(face for way in ways for face in tsq.check(way, [7, 2, 3, 6]).dice_used) == [2, 3, 6, 7]


def test_the_best_turn_is_not_bettered():
    board = rolled((12, 1, 1, 1), invasion(deck=[12, 143], rules=tsq.Rules("+*"), gentle=True))
    board.game.attack("12")
    board.game.end_turn()
    ask(board, "review")
    assert "no better turn" in message(board)


def test_only_the_first_turn_is_taught():
    board = rolled()
    assert sorted(state(board)["teaching"]["dice"]) == [0, 3]
    board.game.end_turn()
    press(board, "play_again")
    assert state(board)["teaching"] is None
