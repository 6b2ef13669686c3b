"""Both games reach each reader in their own language, and keep nothing of that language."""

import msgspec
import pytest

import tsq_widgets as tsq
from tests.language.false_language import english_in, falsified
from tsq_widgets.activities.boards.protocol import OpenGame
from tsq_widgets.activities.boards.times_square import TimesSquareBoard
from tsq_widgets.activities.boards.times_square_protocol import (
    PlayTable,
    ReplayTable,
    StartTable,
    TableChoices,
)
from tsq_widgets.activities.boards.zombies_jr import ZombiesJrBoard
from tsq_widgets.activities.boards.zombies_jr_protocol import ReplayTown, StartTown, TownChoices
from tsq_widgets.activities.core import connection
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.live.game_table import GameTable
from tsq_widgets.games.catalogue import SCENARIOS, ZOMBIES_JR_SCENARIOS
from tsq_widgets.games.own_bots.own_bot import OwnBot
from tsq_widgets.games.times_square.table.moves import Attack, Roll
from tsq_widgets.games.zombies_jr.table import moves as town_moves
from tsq_widgets.language.languages import ENGLISH, reading
from tsq_widgets.language.sentences import shown
from tsq_widgets.progress.journey.guidance import Guidance
from tsq_widgets.storage import json_files
from tsq_widgets.storage.errors import BotError, IllegalMove

NAMES = ["Оля", "Іван", "Ната", "Юрко"]
# These fields hold ids and codes. Anything else that is text is for a person to read.
IDS = {
    *("type", "kind", "id", "art", "scenario", "scenarios", "outcome", "tone", "layout", "level", "on"),
    *("state", "item", "items", "hero", "card", "help", "about", "piece", "roads", "discards", "setting"),
    *("value", "deal", "slot", "cell", "host", "code", "address"),
}


def texts(data, field=""):
    if isinstance(data, dict):
        return [text for name, each in data.items() if name != "desk" for text in texts(each, name)]
    if isinstance(data, list | tuple):
        return [text for each in data for text in texts(each, field)]
    return [data] if isinstance(data, str) and field not in IDS else []


def english_left(content, false):
    with reading(false):
        return {text for text in texts(connection.as_data(content)) if english_in(text)}


def board_for(scenario, **given):
    kind = ZombiesJrBoard if scenario in ZOMBIES_JR_SCENARIOS else TimesSquareBoard
    return kind(Desk(tsq.Progress()), scenario, **given)


def refusals(game, step):
    square = (step % 9 - 4, step % 7 - 3)
    for kind in (town_moves.Lay, town_moves.Put, town_moves.Walk):
        try:
            game.rehearse(kind(square))
        except IllegalMove as error:
            yield str(error)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_game_its_save_and_its_replay_leave_no_english(scenario, false):
    in_town = scenario in ZOMBIES_JR_SCENARIOS
    given = {"maths_fights": True, "hidden_hands": True} if in_town else {"level": "squares"}
    board = board_for(scenario, seed=2, players=NAMES, **given)
    game, seen = board.game, []
    while not game.outcome and len(game.history) < 150:
        move = game.bot_move("strong")
        seen += [str(move), *(refusals(game, len(game.history)) if in_town else game.hints(None)[-1:])]
        game.play(move)
        seen.append(board.view(game.to_move))
    opened = board_for(scenario)
    request = OpenGame("гра.json")
    request.files = (json_files.encode(game.to_save()).encode(),)
    opened.handle(None, request)
    assert opened.game.position == game.position
    replay = ReplayTown if in_town else ReplayTable
    seen += [opened.handle(None, replay(step)) for step in range(len(game.history) + 1)]
    seen += [opened.view(None), game.results(75), game.stars(NAMES), [*game.titles()]]
    assert english_left([getattr(each, "text", each) for each in seen], false) == set()


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_save_and_the_view_in_python_are_english_for_every_reader(scenario, false):
    def played():
        game = tsq.new_game(scenario, seed=5)
        for _ in range(6):
            game.play(tsq.bot_move(game))
        return game.view(), game.code, json_files.encode(game.to_save())

    with reading(false):
        theirs = played()
    assert theirs == played()


@pytest.mark.parametrize(
    ("scenario", "start"),
    [
        ("invasion", StartTable(TableChoices(names=("", "Оля"), bot=True), {})),
        ("classic", StartTown(TownChoices("classic", names=("", "Оля", ""), bots=(2,)), {})),
    ],
)
def test_a_name_that_was_offered_is_then_the_same_for_every_reader(scenario, start, false):
    board = board_for(scenario, start_screen=True)
    with reading(false):
        offered = connection.as_data(board.view(None))["start"]
        board.handle(None, start)
    assert offered["spare_names"][0] == falsified("Red")
    assert english_left(offered["switches" if scenario == "invasion" else "scenarios"], false) == set()
    robot = falsified("Robot" if scenario == "invasion" else "Green")
    for language in (false, ENGLISH):
        with reading(language):
            view = connection.as_data(board.view(None))
        assert ([*view["game"]["players"]], [*view["bots"]]) == ([falsified("Red"), "Оля", robot], [robot])


def test_seats_that_nobody_named_are_named_in_the_readers_language(false):
    with reading(false):
        board = board_for("classic", bots=1)
    assert board.game.players == tuple(pawn.name for pawn in board.game.pawns)
    assert (board.game.players[0], board.game.bots) == (falsified("Red"), (falsified("Blue"),))


def test_the_same_answers_give_the_same_record_whatever_the_seats_are_called(false):
    varying = {"id", "pupil_id", "at", "seconds"}

    def recorded(language):
        with reading(language):
            board = board_for("invasion", players=2, deck=[12], seed=1, clock=False)
            for move in (Roll((3, 4, 7, 2)), Attack("3x4=13"), Attack("3x4=12")):
                board.handle(None, PlayTable(move))
        record = board.desk.record
        entries = map(msgspec.structs.asdict, (*record.attempts, *record.games))
        return [{name: each[name] for name in each.keys() - varying} for each in entries]

    assert len(recorded(ENGLISH)) == 3
    assert recorded(false) == recorded(ENGLISH)


def test_two_pupils_at_a_table_read_the_same_news_each_in_their_own_language(false):
    table = GameTable("classic", "tables", {name: Desk(tsq.Progress(pupil=name)) for name in NAMES[:3]})
    table.hold_seats([NAMES[2]])
    mine, yours = (table.boards[name].view(None) for name in NAMES[:2])
    assert "has dropped out" in connection.as_data(mine)["feedback"]["message"]
    assert english_left(yours, false) == set()


def test_a_tables_robot_has_a_name_in_the_class_language_whoever_is_reading(false, monkeypatch):
    def table():
        return GameTable("team", "tables", {name: Desk(tsq.Progress(pupil=name)) for name in NAMES[:3]})

    with reading(false):
        assert table().board.game.bots == ("Robot 1",)
    monkeypatch.setattr(Desk, "guidance", Guidance(class_language=false.code))
    assert table().board.game.bots == (falsified("Robot 1"),)


@pytest.mark.parametrize(
    "bot", [lambda game: None, lambda game: [], lambda game: game.dise, lambda game: game.deck, lambda: 2.5]
)
def test_a_bots_error_is_translated_and_its_python_is_not(bot, false):
    with pytest.raises(BotError) as raised:
        OwnBot(bot).move(tsq.new_game("invasion", seed=1))
    problem = shown(raised.value, false).splitlines()[0]
    python = ["lambda def game roll dise", *dir(tsq.new_game("invasion")), "deck"]
    assert "<lambda>" in problem
    assert english_in(problem, python) == []


def test_a_board_says_in_the_readers_language_that_its_robot_took_over(false):
    board = board_for("invasion", players=NAMES[:2], bots={NAMES[0]: lambda game: []})
    board._play_bot()
    assert english_in(shown(board.view(None).feedback.warning, false).splitlines()[0]) == ["lambda"]
