import json
import random
from pathlib import Path

import pytest

import tsq_widgets as tsq
from tests.games.helpers import invasion, play_out
from tsq_widgets.games.times_square.scenarios.invasion import InvasionGame
from tsq_widgets.storage.limits import SAVE_MEGABYTES

SAMPLES = Path(__file__).parents[1] / "data/saves"
SAMPLE = SAMPLES / "v1-invasion.json"


def opened(tmp_path, content):
    (path := tmp_path / "game.json").write_bytes(content)
    return tsq.load_game(path)


def edited(**changes):
    return json.dumps(json.loads(SAMPLE.read_text()) | changes).encode()


def test_a_version_1_save_opens_whole_and_plays_on():
    game = tsq.load_game(SAMPLE)
    assert (game.players, game.to_move, game.dice) == (("Red", "Blue"), "Blue", (3, 6, 6))
    assert game.targets == (11, 18, 144, 36, 49, 24, 8, 60)
    assert (game.bots, game.clock.seconds, game.clock.minutes) == (("Blue",), 42.5, 10)
    assert play_out(tsq.load_game(SAMPLE)).outcome == "won"
    for _ in range(7):
        game.undo()
    assert game.targets == (80, 14, 18, 144, 36, 49, 24, 7, 60)


@pytest.mark.parametrize(
    ("scenario", "moves", "targets", "dice"),
    [
        ("transformation", 3, (30, 32, 27, 33, 12, 28, 15, 44, 4, 24, 8, 3, 2, 21), ()),
        ("outnumbered", 16, (40, 24, 16, 12, 48, 21, 18, 20, 10, 15, 14, 33, 22), (4, 1)),
    ],
)
def test_version_1_saves_of_games_2_and_3_open_whole(scenario, moves, targets, dice):
    game = tsq.load_game(SAMPLES / f"v1-{scenario}.json")
    assert (len(game.history), game.targets, game.dice) == (moves, targets, dice)
    assert play_out(game).outcome == "won"


@pytest.mark.parametrize(
    ("scenario", "moves", "squares", "zombies"),
    [
        ("classic", 40, [(-3, 1), (0, -1), (0, 0)], 2),
        ("team", 28, [(-3, 1), (0, 0), (0, 0), (0, 0)], 8),
        ("cooperative", 33, [(-3, 1), (1, 0)], 11),
    ],
)
def test_version_1_saves_of_zombies_jr_open_whole(scenario, moves, squares, zombies):
    game = tsq.load_game(SAMPLES / f"v1-{scenario}.json")
    assert (len(game.history), [pawn.square for pawn in game.pawns], len(game.zombies)) == (
        moves,
        squares,
        zombies,
    )
    assert play_out(game).outcome


def test_opening_and_undo_run_no_rules(monkeypatch):
    for rule in ("_after", "_deal", "_settle"):
        monkeypatch.setattr(InvasionGame, rule, None)
    game = tsq.load_game(SAMPLE)
    game.undo()
    assert game.dice == (3, 6)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_save_opens_however_an_editor_wrote_it(tmp_path, encoding):
    text = json.dumps(
        json.loads(edited(players=["Zoë", "Blue"])), indent=2, sort_keys=True, ensure_ascii=False
    )
    assert opened(tmp_path, text.replace("\n", "\r\n").encode(encoding)).players == ("Zoë", "Blue")


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (lambda: b"", "empty"),
        (lambda: SAMPLE.read_bytes()[:8], "damaged"),
        (lambda: SAMPLE.read_bytes()[:500], "damaged"),
        (lambda: edited(position={}), "damaged"),
        (lambda: edited(players=[]), "damaged"),
        (lambda: edited(version="one"), "damaged"),
        (lambda: SAMPLE.read_bytes().replace(b'"dealt":10', b'"dealt":11', 1), "damaged"),
        (lambda: b"\x89PNG\r\n", "not a saved game"),
        (lambda: b'{"cells": []}', "not a saved game"),
        (lambda: b"[" * 100_000, "not a saved game"),
        (lambda: edited(version=4, position=None), "newer version"),
        (lambda: edited(scenario="chess"), "chess"),
        (lambda: b" " * (SAVE_MEGABYTES * 10**6 + 1), "too big"),
    ],
)
def test_a_bad_file_says_which_kind_of_bad(tmp_path, content, why):
    with pytest.raises(tsq.FileError, match=f"game.json.*{why}"):
        opened(tmp_path, content())


def test_a_missing_file_or_folder_is_a_file_error(tmp_path):
    with pytest.raises(tsq.FileError, match=r"Can't open.*No such file"):
        tsq.load_game(tmp_path / "none.json")
    with pytest.raises(tsq.FileError, match="Can't save"):
        invasion().save(tmp_path / "none" / "game.json")


def test_a_failed_save_keeps_the_old_file(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    (path := tmp_path / "game.json").write_text("old")
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(tsq.FileError, match="No space left"):
        invasion().save(path)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize("sample", sorted(SAMPLES.iterdir()), ids=lambda path: path.stem)
@pytest.mark.slow
def test_any_changed_value_is_refused_or_leaves_a_playable_game(sample, tmp_path):
    chance, refused = random.Random(5), 0
    for _ in range(300):
        save = holder = json.loads(sample.read_text())
        while True:
            key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not (holder[key] and isinstance(holder[key], dict | list) and chance.random() < 0.85):
                break
            holder = holder[key]
        holder[key] = chance.choice([None, -1, 0, 3, 10**30, "x", [], {}, True, 1.5])
        try:
            game = opened(tmp_path, json.dumps(save).encode())
        except tsq.FileError:
            refused += 1
            continue
        if not game.outcome:
            game.play(tsq.bot_move(game))
        while game.history:
            game.undo()
            assert game.view()["players"]
            assert game.code
            game.news()
    assert 100 < refused < 300


@pytest.mark.parametrize("scenario", ["classic", "team", "cooperative"])
@pytest.mark.parametrize("names", [{"Red": "Otter"}, {"Red": "Blue", "Blue": "Red"}])
def test_a_town_saved_with_its_players_renamed_but_not_its_pawns_opens(scenario, names, tmp_path):
    save = json.loads((SAMPLES / f"v1-{scenario}.json").read_text())
    for field in ("players", "bots"):
        save[field] = [names.get(name, name) for name in save[field]]
    game, whole = opened(tmp_path, json.dumps(save).encode()), tsq.load_game(SAMPLES / f"v1-{scenario}.json")
    assert [pawn.name for pawn in game.pawns] == save["players"]
    movers = [whole.mover(*past) for past in whole.history]
    assert [game.mover(*past) for past in game.history] == [names.get(name, name) for name in movers]
    assert play_out(game).outcome
