import pytest

import tsq_widgets as tsq
from tests.games.zombies_jr.helpers import STREET, asking, both_forms, kinds, play, refused, table
from tsq_widgets.games.zombies_jr.cards import DECK
from tsq_widgets.games.zombies_jr.table.tiles import TILES
from tsq_widgets.games.zombies_jr.table.town import Laid


def drawing(name, scenario="classic", tiles=STREET[:1], **changes):
    return table(scenario, tiles=tiles, stack=(name, "helipad"), **changes)


def spots(game):
    return {move.square for move in game.legal_moves() if move.kind == "put"}


@pytest.mark.parametrize(("scenario", "cards"), [("classic", 3), ("team", 3), ("cooperative", 1)])
def test_the_set_up(scenario, cards):
    game = tsq.new_game(scenario, seed=1, players=["Young", "B", "C", "D"])
    assert {(p.square, p.brains, p.pows, len(p.hand)) for p in game.pawns} == {((0, 0), 3, 2, cards)}
    assert (game.to_move, game.zombies, game.position.stack[-1]) == ("Young", (), "helipad")
    assert (len(TILES), sum(tile.plain for tile in TILES.values()), len(DECK), len(set(DECK))) == (
        15,
        4,
        30,
        12,
    )


@pytest.mark.parametrize(
    ("scenario", "players", "said"),
    [
        ("classic", 1, "2 to 6 players, not 1"),
        ("team", 5, "4 or 6 players, not 5"),
        ("cooperative", 7, "1 to 6"),
    ],
)
def test_a_wrong_number_of_players_says_which_work(scenario, players, said):
    with pytest.raises(ValueError, match=said):
        tsq.new_game(scenario, players=players)


@both_forms
def test_a_tile_may_be_turned_but_must_join_a_road(scenario):
    game = drawing("straight", scenario)
    assert {(move.square, move.turns) for move in game.legal_moves()} == {
        ((3, 0), 1),
        ((-3, 0), 1),
        ((0, 3), 0),
        ((0, -3), 0),
    }
    for why, square, turns in [
        ("join a road", (3, 3), 0),
        ("block", (3, 0), 0),
        ("already", (0, 0), 0),
        ("line up", (4, 0), 1),
    ]:
        refused(game, why, "lay", square=square, turns=turns)
    play(game, "lay", square=(3, 0), turns=3)
    assert game.view()["tiles"][1]["roads"] == "EW"


def test_on_every_shared_side_arrow_meets_arrow_or_blank_meets_blank():
    game = drawing("junction", tiles=(*STREET[:2], Laid("bend", (0, 3), "ES")))
    assert {move.turns for move in game.legal_moves() if move.square == (3, 3)} == {2}
    refused(game, "block a road", "lay", square=(3, 3), turns=0)


DEAD_ENDS = (STREET[0], Laid("pool", (3, 0), "W"), Laid("zoo", (-3, 0), "E"), Laid("park", (0, 3), "S"))


def test_no_tile_may_leave_the_helipad_nowhere_to_go():
    # Two roads are open. A bend could lead one into the other's gap, where no one-road tile fits.
    tiles = (STREET[0], *DEAD_ENDS[2:], Laid("bend", (3, 0), "SW"))
    game = drawing("bakery", tiles=tiles)
    refused(game, "nowhere for the Helipad", "lay", square=(0, -3), turns=3)
    play(game, "lay", square=(0, -3), turns=2)


def test_a_tile_with_no_place_is_set_aside_and_the_next_is_drawn():
    game = drawing("toy_shop", tiles=DEAD_ENDS)
    assert (game.position.set_aside, game.view()["decision"]["tile"]["id"]) == (("toy_shop",), "helipad")


def test_once_the_stack_is_empty_phase_1_is_skipped():
    assert asking(table()) == ("Red", "roll move")


@both_forms
def test_tokens_go_one_to_a_square_and_zombies_go_on_them_first(scenario):
    game = drawing("library", scenario)
    play(game, "lay", square=(0, 3))
    play(game, "put", square=(1, 4))
    refused(game, "only one token", "put", square=(1, 4))
    refused(game, "new tile", "put", square=(0, 0))
    for square in ((0, 4), (-1, 4)):
        play(game, "put", square=square)
    refused(game, "tokens first", "put", square=(0, 3))
    play(game, "put", square=(1, 4))
    refused(game, "only one Zombie", "put", square=(1, 4))
    play(game, "auto")
    assert (len(game.zombies), set(game.zombies) < set(game.position.brains)) == (2, True)


def test_a_plain_road_gets_three_zombies_on_its_road():
    game = drawing("junction")
    play(game, "lay", square=(0, 3))
    assert spots(game) == {(0, 3), (0, 2), (1, 3), (-1, 3)}
    refused(game, "on the road", "put", square=(1, 4))
    play(game, "auto")
    assert len(game.zombies) == 3


def test_the_helipad_gets_three_zombies_its_middle_first():
    game = table(tiles=STREET[:1], stack=("helipad",))
    play(game, "lay", square=(0, 3))
    refused(game, "middle of the Helipad", "put", square=(0, 2))
    play(game, "put", square=(0, 3))
    assert len(spots(game)) == 8
    play(game, "auto")
    assert len(game.zombies) == 3


def test_when_the_fifty_figures_run_short_those_that_remain_are_placed():
    tiles = (STREET[0], *(Laid("straight", (x, 0), "EW") for x in range(3, 21, 3)))
    crowd = tuple(square for tile in tiles[1:] for square in tile.squares)[:49]
    game = drawing("crossroads", tiles=tiles, zombies=crowd)
    play(game, "lay", square=(0, 3))
    play(game, "put", square=(0, 3))
    assert (len(game.zombies), kinds(game)) == (50, {"roll"})
