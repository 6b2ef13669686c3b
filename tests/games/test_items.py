import pytest

import tsq_widgets as tsq
from tests.games.helpers import holding, use


def rolled(*items, faces=(12, 6, 1, 7), **settings):
    game = holding(*items, **settings)
    game.roll(faces)
    return game


def offers(game, item, card):
    return [
        move.to
        for move in game.legal_moves()
        if move.kind == "item" and (move.item, move.card) == (item, card)
    ]


def test_lucky_coin_rolls_only_the_chosen_dice_again():
    game = rolled("lucky_coin", faces=(12, 12, 12, 12))
    use(game, "lucky_coin", dice=[2, 1, 0])
    assert game.dice[3] == 12
    assert game.dice[:3] != (12, 12, 12)


def test_lucky_coin_takes_real_dice():
    game = rolled("lucky_coin")
    use(game, "lucky_coin", dice=[1, 3], faces=[2, 5])
    assert game.dice == (12, 2, 1, 5)


def test_spanner_moves_a_die_by_one_but_not_below_one():
    game = rolled("spanner")
    for choice in ({"dice": [2], "to": 0}, {"dice": [1], "to": 8}):
        with pytest.raises(tsq.IllegalMove, match="Spanner can't"):
            use(game, "spanner", **choice)
    use(game, "spanner", dice=[0], to=13)
    assert game.dice == (13, 6, 1, 7)


def test_water_balloon_moves_a_strength_by_up_to_three_even_before_the_roll():
    game = holding("water_balloon", deck=[80, 2])
    assert offers(game, "water_balloon", 0) == [77, 78, 79, 81, 82, 83]
    assert offers(game, "water_balloon", 1) == [1, 3, 4, 5]
    use(game, "water_balloon", card=0, to=81)
    game.roll([9, 1, 1, 1])
    assert game.attack("9²", 81).status == "hit"


def test_water_balloon_never_makes_a_strength_impossible():
    game = holding("water_balloon", deck=[30], rules=tsq.Rules("+-", powers=False))
    assert offers(game, "water_balloon", 0) == [27, 28, 29]
    with pytest.raises(tsq.IllegalMove, match="never hit 31"):
        use(game, "water_balloon", card=0, to=31)


def test_shrink_ray_leaves_a_smaller_factor_from_the_wheel():
    game = holding("shrink_ray", deck=[24, 7, 1])
    assert [offers(game, "shrink_ray", card) for card in range(3)] == [[2, 3, 4, 6, 8, 12], [1], []]
    use(game, "shrink_ray", card=0, to=8)
    assert game.targets == (8, 7, 1)


def test_mirror_copies_a_die_that_is_spent_last_and_costs_nothing():
    game = rolled("mirror")
    use(game, "mirror", dice=[3])
    assert game.dice == (12, 6, 1, 7, 7)
    for text in ("12²", "6²", "7"):
        game.attack(text)
    assert (game.dice, game.view()["cost"]) == ((1, 7), 1)


def test_barricade_lasts_one_turn():
    game = rolled("barricade")
    game.attack("7")
    use(game, "barricade")
    game.end_turn()
    assert len(game.targets) == 8
    game.roll()
    game.end_turn()
    assert len(game.targets) == 9


def test_an_item_is_used_once_and_is_kept_when_it_cannot_apply():
    game = holding("mirror")
    with pytest.raises(tsq.IllegalMove, match="Roll the dice first"):
        use(game, "mirror", dice=[0])
    game.roll()
    use(game, "mirror", dice=[0])
    with pytest.raises(tsq.IllegalMove, match="don't have"):
        use(game, "mirror", dice=[1])
