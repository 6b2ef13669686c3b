"""Every release's game codes keep their deals, and its saves open whole."""

import shutil

import pytest

import tsq_widgets as tsq
from tests.release.samples import DATA, FIRST, LAST, as_released, sample
from tests.widgets.helpers import ask, state

BOARDS = {"invasion": tsq.Invasion, "transformation": tsq.Transformation, "outnumbered": tsq.Outnumbered}


def first_chance(game):
    """Returns the first roll of Times Square, or the first tile of Zombies!!! Jr."""
    return list(game.roll()) if hasattr(game, "roll") else game.view()["decision"]["tile"]["id"]


@pytest.mark.parametrize(
    "deal", sample(FIRST / "codes.json") + sample(LAST / "codes.json"), ids=lambda deal: deal["code"][:11]
)
def test_a_released_code_keeps_its_deal(deal):
    game = tsq.game_from_code(deal["code"])
    assert as_released(game.view(), deal["view"]) == deal["view"]
    assert first_chance(game) == deal["first"]


@pytest.mark.parametrize("save", sample(FIRST / "save-views.json"), ids=lambda save: save["name"])
def test_a_save_of_format_1_shows_what_it_showed(save):
    game = tsq.load_game(DATA / "saves" / save["name"])
    if decision := save["view"].get("decision"):
        del decision["can_stop"]  # The release let a player stop before any Zombie had moved.
    if save["view"].get("event"):
        # The release left the Event's own place out of a Hero's count, and so misordered the choices.
        assert sorted(game.view()["choices"], key=str) == sorted(save["view"].pop("choices"), key=str)
        save["view"]["heroes"][game.position.owed[0] // 6]["revealed"] += 1
    assert as_released(game.view(), save["view"]) == save["view"]


@pytest.mark.parametrize("save", sample(LAST / "save-views.json"), ids=lambda save: save["name"])
def test_a_save_of_format_2_resumes_with_its_moves_and_options(save, tmp_path):
    path = shutil.copy(LAST / "saves" / save["name"], tmp_path)
    board = BOARDS.get(save["name"].removesuffix(".json"), tsq.ZombiesJr)(save_to=path)
    assert as_released(board.game.view(), save["view"]) == save["view"]
    assert as_released(state(board), save["board"]) == save["board"]
    board.game.play(tsq.bot_move(board.game))
    assert len(tsq.load_game(path).history) == save["board"]["moves"] + 1


@pytest.mark.parametrize(("name", "option"), [("invasion", "hints"), ("team", "wheels")])
def test_a_save_of_format_2_is_opened_on_a_board(name, option):
    board = BOARDS.get(name, tsq.ZombiesJr)()
    ask(board, "open", [(DATA / f"saves/v2-{name}.json").read_bytes()], name=name)
    assert (board.game.players[0], state(board)["moves"]) == ("Otter", 4)
    assert state(board)["options"][option] is False
