from collections import Counter

import pytest

import tsq_widgets as tsq
from benchmarks.table_dice import share_of_rolls
from tests.games.helpers import item_names, use
from tsq_widgets.games.core import codes


def sevens(scenario="invasion", **settings):
    return tsq.new_game(scenario, **{"seed": 1, "level": "tables", "tables": [7], **settings})


@pytest.mark.parametrize("tables", [(7,), (12,), (6, 7, 8), (7, 9, 11, 12)])
def test_two_rolls_in_three_offer_a_product_that_is_on_the_board(tables):
    assert share_of_rolls("invasion", tables, games=12) >= 2 / 3


def test_the_faces_are_shown_before_the_roll_and_each_is_as_likely_as_another():
    game = sevens(tables=[6, 7, 8], gentle=False)
    shown, rolls = game.view()["table_dice"], []
    for turn in range(1, 1201):
        game.position = game.position.but(turn=turn)
        rolls.append(game.roll())
        game.undo()
    for faces, fell in zip(shown, zip(*rolls, strict=True), strict=False):
        counts = Counter(fell)
        assert sorted(counts) == faces
        assert all(abs(count * len(faces) / len(rolls) - 1) < 0.25 for count in counts.values())
    # The dice fall separately, so every pair turns up, whether or not it makes a Zombie.
    assert len({roll[:2] for roll in rolls}) == len(shown[0]) * len(shown[1])


def test_the_faces_follow_the_zombies_that_are_left():
    game = sevens()
    _, times, *_ = game.roll()
    game.attack(f"7 x {times}")
    game.end_turn()
    assert game.view()["table_dice"] == [[7], sorted(each // 7 for each in game.targets)]
    assert times not in game.view()["table_dice"][1]


def test_a_saved_table_die_is_rolled_again_from_its_own_faces(tmp_path):
    games = (sevens(seed=seed) for seed in range(20))
    for game in (each for each in games if "lucky_coin" in item_names(each)):
        game.roll()
        game.save(tmp_path / "game.json")
        use(game := tsq.load_game(tmp_path / "game.json"), "lucky_coin", dice=[0, 1])
        assert game.dice[0] == 7
        assert 7 * game.dice[1] in game.targets


@pytest.mark.parametrize(
    "settings", [{"table_dice": False}, {"sides": 12}, {"level": "adding"}, {"tables": None}], ids=str
)
def test_other_games_have_ordinary_dice_and_so_do_their_codes(settings):
    game = sevens(**settings)
    assert game.view()["table_dice"] == tsq.game_from_code(game.code).view()["table_dice"] == []


def test_fog_and_real_dice_bring_ordinary_dice():
    game = sevens("outnumbered", events=False)
    game.roll([1, 2, 3, 4])
    assert not any(die["of_tables"] for die in game.view()["dice"])
    game.undo()
    game.position = game.position.but(coming=("fog",))
    assert game.view()["table_dice"] == []
    assert tsq.Invasion(tables=[7], real_dice=True).game.view()["table_dice"] == []


@pytest.mark.parametrize("settings", [{"deck": [7]}, {"level": "adding"}], ids=str)
def test_table_dice_that_could_not_work_are_refused(settings):
    with pytest.raises(ValueError, match="table_dice needs"):
        tsq.new_game("invasion", table_dice=True, **settings)


def test_a_short_code_has_table_dice_only_if_its_game_had():
    for table_dice, mark in ((True, "A"), (False, "E")):
        game = sevens(table_dice=table_dice)
        code = codes.with_board_settings(game.code, {"hints": 1, "wheels": 1})
        assert (code[0], len(code) <= 10) == (mark, True)
        assert tsq.game_from_code(code).settings == game.settings
