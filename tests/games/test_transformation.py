import pytest

import tsq_widgets as tsq
from tests.games.helpers import LONG_DECK, item_names, play_out, transformation, waste_turn


def states(game):
    return [hero["state"] for hero in game.view()["heroes"]]


def usable(game, kind):
    return {
        move.to_json()["item" if kind == "item" else "hero"]
        for move in game.legal_moves()
        if move.kind == kind
    }


def test_the_deal_is_twelve_zombies_and_four_heroes_on_four_of_seven_items():
    games = [tsq.new_game("transformation", seed=seed) for seed in range(20)]
    assert {(len(game.targets), game.deck_size, len(item_names(game))) for game in games} == {(16, 43, 4)}
    assert len({name for game in games for name in item_names(game)}) == 7
    assert len({hero["id"] for game in games for hero in game.view()["heroes"]}) == 6


def test_a_given_deck_deals_the_twelve_first_and_must_cover_the_deal():
    assert transformation().targets == tuple(LONG_DECK[:16])
    with pytest.raises(ValueError, match=r"deck is too short.*16"):
        transformation(deck=LONG_DECK[:15])


def test_cards_repeat_only_to_fill_the_deal():
    game = tsq.new_game("transformation", tables=[2])
    assert (len(game.targets), len(set(game.targets)), game.deck_size) == (16, 12, 0)


def test_a_covered_item_or_a_zombie_hero_cannot_be_used_and_earns_no_bonus():
    game = transformation()
    game.roll([12, 6, 4, 2])
    hero = game.view()["heroes"][0]
    assert ([move.kind for move in game.legal_moves()], game.view()["bonus_seconds"]) == (["end_turn"], 0)
    with pytest.raises(tsq.IllegalMove, match=f"under the {hero['name']}"):
        game.play({"kind": "item", "item": hero["items"][0]})
    with pytest.raises(tsq.IllegalMove, match="still a Zombie"):
        game.play({"kind": "ability", "hero": hero["id"]})


def test_a_hit_turns_a_hero_human_and_frees_the_item_and_the_ability():
    game = transformation()
    game.roll([12, 6, 4, 2])
    game.attack("2", 2)
    hero = game.view()["heroes"][1]
    assert states(game) == ["zombie", "human", "zombie", "zombie"]
    assert (usable(game, "ability"), usable(game, "item")) == ({hero["id"]}, set(hero["items"]))
    assert game.view()["bonus_seconds"] == 60


def test_there_is_no_cap_on_zombies_and_it_cannot_be_lost():
    game = tsq.new_game("transformation", seed=2)
    for _ in range(12):
        waste_turn(game)
    assert (len(game.targets), game.deck_size, game.outcome) == (59, 0, None)
    assert play_out(game).outcome == "won"


def test_a_new_zombie_never_takes_a_heros_place():
    game = transformation()
    game.roll([1, 2, 5, 5])
    game.attack("1")
    game.attack("2")
    game.end_turn()
    assert [place and place["strength"] for place in game.view()["places"][12:]] == [None, None, 3, 4, 25, 27]


@pytest.mark.parametrize("last", [5, 6])
def test_winning_takes_every_hero_and_every_zombie(last):
    game = transformation(deck=[5] * 12 + [6] * 4)
    while game.targets != (last,):
        game.roll([5, 6, 5, 6])
        for face in game.dice:
            if game.targets.count(face) > (face == last):
                game.attack(str(face))
        game.end_turn()
    assert game.outcome is None
    game.roll([5, 6, 5, 6])
    game.attack(str(last))
    assert (game.outcome, states(game)) == ("won", ["human"] * 4)


def saved_two(**settings):
    game = transformation(**settings)
    game.roll([3, 1, 5, 5])
    game.attack("3")
    game.attack("1")
    return game


def test_without_relapse_a_hero_stays_human():
    game = saved_two()
    game.end_turn()
    waste_turn(game)
    assert states(game).count("human") == 2


def test_relapse_turns_back_the_hero_saved_last_after_a_turn_with_no_hit():
    game = saved_two(relapse=True)
    game.end_turn()
    assert states(game) == ["human", "zombie", "human", "zombie"]
    waste_turn(game)
    assert (states(game), 1 in game.targets) == (["zombie", "zombie", "human", "zombie"], True)
    waste_turn(game)
    waste_turn(game)
    assert states(game) == ["zombie"] * 4


def test_relapse_takes_back_no_item_and_renews_no_ability():
    game = saved_two(relapse=True)
    hero = game.view()["heroes"][0]
    game.end_turn()
    game.roll([12, 6, 4, 2])
    game.play(next(move for move in game.legal_moves() if move.kind == "ability" and move.hero == hero["id"]))
    game.end_turn()
    game.roll([1, 6, 4, 2])
    assert states(game)[0] == "zombie"
    assert hero["items"][0] in [item["id"] for item in game.view()["items"] if not item["covered"]]
    game.attack("1", card=12)
    assert (states(game)[0], hero["id"] in usable(game, "ability")) == ("human", False)
