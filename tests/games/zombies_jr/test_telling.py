"""Every sentence has the numbers of the position that it is said in."""

import pytest

import tsq_widgets as tsq
from tests.games.zombies_jr.helpers import card, play, table, zombie_roll
from tsq_widgets.games.zombies_jr.table.position import Position
from tsq_widgets.games.zombies_jr.table.town import Laid


def asked(game):
    return game.view()["decision"]["text"]


def news(game):
    return [each.text for each in game.news()]


def fighting(waiting=(), hands=(), settings=None, **tokens):
    pawn = {"square": (3, 0), "waiting": waiting, **tokens}
    return table(pawns=[pawn], zombies=((3, 0),), hands=hands, settings=settings)


@pytest.mark.parametrize(
    ("guns", "said", "least"), [(0, "roll 4, 5 or 6", 4), (1, "roll 2 or more", 2), (2, "any roll wins", 1)]
)
def test_a_fight_names_the_least_roll_that_wins(guns, said, least):
    assert said in asked(fighting(("narf_gun",) * guns))
    for face in range(1, 7):
        play(game := fighting(("narf_gun",) * guns), "roll", face=face)
        assert (not game.zombies) == (face >= least)


def test_a_roll_to_be_answered_counts_the_cards_that_wait():
    play(game := fighting(("narf_gun",), hands=[["bad_luck"]]), "roll", face=3)
    assert "3 + 2 = 5" in asked(game)
    play(game := table(pawns=[{"waiting": ("big_wheel",)}], hands=[["bad_luck"]]), "roll", face=3)
    assert "rolled 3, and will have 6 steps" in asked(game)


@pytest.mark.parametrize(
    ("brains", "pows", "said"),
    [(3, 2, "Spend POWs or a Brain"), (3, 1, "It will cost a Brain"), (1, 2, "A POW adds 1")],
)
def test_after_a_maths_fight_only_what_can_be_spent_is_offered(brains, pows, said):
    play(game := fighting(settings={"maths_fights": True}, brains=brains, pows=pows), "roll", face=2)
    play(game, "maths")
    play(game, "stop")
    assert said in asked(game)


def test_the_zombies_are_counted_and_not_the_die():
    game = zombie_roll(5, "cooperative", zombies=((1, 0), (4, 0)))
    assert asked(game) == "Red, move 2 Zombies one step closer. No more can move."
    play(game, "auto")
    assert news(game) == ["2 Zombies shuffle along. Red will have to fight! Blue will have to fight!"]
    game = zombie_roll(3, zombies=((4, 0),))
    assert asked(game) == "Red, move the Zombie up to 3 steps."
    play(game, "move_zombie", square=(4, 0), to=(2, 0))
    assert news(game) == ["A Zombie shuffles along."]


def test_as_many_zombies_hunt_as_was_said():
    kinds = set()
    for seed in range(4):
        game = tsq.new_game("cooperative", seed=seed)
        while not game.outcome:
            said = asked(game) if game.position.task.kind == "shamble" else None
            game.play(tsq.bot_move(game))
            if said:
                moved = sum(each.what == "shambled" for each in game.position.happenings)
                number = int(next(word for word in said.split() if word.isdigit()))
                assert moved <= number if "up to" in said else moved == number
                kinds.add("No more" in said)
    assert kinds == {True, False}


def test_the_puppy_offers_only_the_zombies_that_are_left(monkeypatch):
    monkeypatch.setattr(Position, "supply", 2)
    card(game := table(hands=[["barking_puppy"]]), "Red", "barking_puppy")
    assert "up to 2 Zombies" in asked(game)


def test_a_card_is_explained_unless_its_effect_is_told():
    card(game := table(hands=[[], ["time_out"]]), "Blue", "time_out", "Red")
    assert news(game) == ["Blue plays Time Out on Red. A player misses their next turn."]
    card(game := table(hands=[["narf_gun"], ["play_dough"]]), "Blue", "play_dough")
    assert news(game) == ["Blue plays Play Dough.", "Squish! Everyone's cards are gone."]


def test_a_crowd_of_equally_near_zombies_is_not_searched_to_the_end():
    tiles = tuple(Laid("crossroads", (x, y), "NESW") for x in (-3, 0, 3) for y in (-3, 0, 3))
    pawns = [{"square": tile.middle} for tile in tiles[1:7]]
    middles = [pawn["square"] for pawn in pawns]
    corners = sorted((x + a, y + b) for x, y in middles for a in (-1, 1) for b in (-1, 1))
    game = zombie_roll(6, "cooperative", pawns=pawns, players=6, tiles=tiles, zombies=tuple(corners))
    assert asked(game) == "Red, move up to 6 Zombies one step closer."


def test_a_zombie_that_was_beaten_once_counts_once_towards_a_star():
    game = table(players=3, zombies=((1, 0), (5, 0)), settings={"hidden_hands": True})
    for move in ({"face": 1}, None, {"kind": "walk", "square": (1, 0)}, {"face": 6}):
        game.play({"kind": "roll"} | move if move else {"kind": "continue"})
    for _ in range(6):
        game.play({"kind": "pass"})
    assert "That Zombie goes to Time Out!" in news(game)
    assert not game.stars(["Red"])[2].earned
