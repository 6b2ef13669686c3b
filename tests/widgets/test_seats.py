"""A seat in a saved game belongs to its pupil, and opening a save moves nobody."""

import json

import pytest

import tsq_widgets as tsq
from tests.release.samples import DATA
from tests.widgets.helpers import ask, state


def save_of(record, players):
    board = tsq.ZombiesJr("classic", players=players, seed=3, progress=record)
    for _ in range(12):
        board.game.play(tsq.bot_move(board.game))
    return board.game, ask(board, "download")["text"]


def opened(text, record):
    board = tsq.ZombiesJr(progress=record)
    ask(board, "open", [text.encode()], name="game")
    return board


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize(
    ("pupil", "players"), [("Red", ("Otter", "Red")), ("red", ("Otter", "red")), ("Otter", ("Otter", "Red"))]
)
def test_either_player_opens_it_on_another_computer_and_nobody_moves(version, pupil, players):
    game, text = save_of(tsq.Progress(pupil="Red"), ["Otter", "Red"])
    save = json.loads(text) | {"version": version}
    if version == 2:
        del save["board"]["seat"], save["board"]["id"]
    again = opened(json.dumps(save), tsq.Progress(pupil=pupil)).game
    game.rename(dict(zip(game.players, players, strict=True)))
    assert (again.players, again.position) == (players, game.position)


def test_a_pupil_with_a_new_nickname_on_another_computer_has_their_own_seat():
    _, text = save_of(tsq.Progress(pupil="Red"), ["Otter", "Red"])
    assert opened(text, tsq.Progress(pupil="Stoat")).game.players == ("Otter", "Stoat")


def test_a_pupil_who_has_taken_the_other_players_name_keeps_their_seat():
    _, text = save_of(record := tsq.Progress(pupil="Mole"), ["Otter", "Mole"])
    record.rename("Otter")
    assert opened(text, record).game.players == ("Red", "Otter")


def test_a_seat_that_the_game_does_not_have_is_passed_over():
    _, text = save_of(record := tsq.Progress(pupil="Red"), ["Otter", "Red"])
    (save := json.loads(text))["board"]["seat"] = 9
    assert opened(json.dumps(save), record).game.board.seat == 1


def test_the_sample_of_format_3_has_its_seat_and_its_id():
    text = (DATA / "saves/v3-classic.json").read_text()
    board = opened(text, tsq.Progress(pupil="Stoat"))
    assert (board.game.players, state(board)["slot"]) == (("Otter", "Stoat"), json.loads(text)["board"]["id"])


@pytest.mark.parametrize("name", ["v1-classic.json", "v2-team.json", "v3-classic.json"])
def test_a_save_that_is_opened_twice_has_one_place_in_the_browser(name):
    text = (DATA / "saves" / name).read_text()
    first, second = (opened(text, tsq.Progress()) for _ in range(2))
    third = opened(ask(second, "download")["text"], tsq.Progress())
    assert state(first)["slot"] == state(second)["slot"] == state(third)["slot"]
    assert state(first)["slot"] != state(tsq.ZombiesJr())["slot"]
