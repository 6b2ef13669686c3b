"""Objects draw themselves and give rows, widgets have traits to follow, and a pupil's bot takes a seat."""

import base64
import math
import re
from xml.etree import ElementTree

import ipywidgets
import pandas as pd
import polars as pl
import pytest
import traitlets
from IPython.core.formatters import DisplayFormatter

import tsq_widgets as tsq
from tests.widgets.helpers import ask, play, press, state
from tsq_widgets.art import charts
from tsq_widgets.games.catalogue import SCENARIOS

NAME = "<i>&$x$"


def shown(thing):
    """Returns the plain text and the HTML that a cell would store, and the words inside its pictures."""
    data, _ = DisplayFormatter().format(thing)
    pictures = map(
        base64.b64decode, re.findall(r'src="data:image/svg\+xml;base64,([^"]+)"', data["text/html"])
    )
    labels = [text for each in pictures for text in ElementTree.fromstring(each).itertext()]
    assert "http" not in data["text/html"]
    return data["text/plain"], data["text/html"], labels


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_game_draws_itself_from_its_deal_to_its_end(scenario):
    game = tsq.new_game(scenario, seed=2, players=[NAME, "Blue", "Green", "Yellow"])
    plain, html, _ = shown(game)
    assert (plain, NAME in html, "&lt;i&gt;&amp;$x$ to move" in html) == (repr(game), False, True)
    while not game.outcome:
        game.play(tsq.bot_move(game))
        if len(game.history) % 25 == 1 and scenario == "invasion":
            assert {*map(str, (*game.targets, *game.dice))} <= {*shown(game)[2]}
    assert "to move" not in shown(game)[1]


def test_a_drawing_shows_nothing_that_is_hidden():
    first, second = (
        tsq.new_game("outnumbered", heroes=2, seed=1, deck=[2, 3, 4, *rest[:3], 5, 6, 7, *rest[3:]])
        for rest in (range(11, 18), range(21, 28))
    )
    assert shown(first) == shown(second)
    town = tsq.new_game("classic", seed=1, hidden_hands=True)
    before = shown(town)
    town.position = town.position.with_pawn(0, hand=("narf_gun",) * len(town.pawns[0].hand))
    assert shown(town) == before


def test_a_solution_draws_its_dice_and_steps():
    _, html, labels = shown(tsq.solve([3, 4], 49))
    assert (labels, "(3 + 4)² = 49" in html, "3 + 4 = 7" in html) == (["3", "4"], True, True)


@pytest.mark.parametrize(
    ("question", "secret"),
    [
        (tsq.Question(f"How old is {NAME}?", answer=873, hint="873!", why="It is 873."), "873"),
        (tsq.Question("17 x ? = 391"), "23"),
        (tsq.Question(dice=[9, 8], target=72, answer="9 x 8"), "9 x 8|9 × 8"),
        (tsq.Question("Where is the zoo?", square=(5, 3)), r"5, 3"),
    ],
    ids=["words", "gap", "dice", "square"],
)
def test_a_question_draws_itself_without_its_answer(question, secret):
    plain, html, labels = shown(question)
    words = re.sub(r'(src|style|width)="[^"]*"', "", html)
    assert question.text.replace("$", "") in plain
    assert NAME not in html
    assert not re.search(secret, " ".join([plain, words, *labels]))


def test_a_choice_looks_the_same_whichever_is_right():
    first, second = (tsq.Question("Pick.", choices=["Red", NAME], answer=each) for each in ("Red", NAME))
    assert shown(first) == shown(second)
    assert "&lt;i&gt;" in shown(first)[1]


def test_a_record_draws_its_facts():
    record = tsq.Progress(pupil=NAME)
    record.record(tsq.check("7 x 8 = 54"))
    _, html, labels = shown(record)
    assert (labels.count("?"), "Missed: 1" in html, NAME in html) == (2, True, False)


def test_a_histogram_counts_every_game_in_bars_of_one_width():
    assert charts.bars_for([7, 9, 9]) == {"7": 1, "8": 0, "9": 2}
    wide = charts.bars_for([1, 5, 999, 2000])
    assert (len(wide), wide["0–199"], sum(wide.values())) == (11, 2, 4)


@pytest.mark.parametrize("table", [pd.DataFrame, pl.DataFrame])
def test_rows_go_straight_into_a_table(table):
    record = tsq.Progress(pupil="Red")
    for _ in range(101):  # Polars guesses each column's type from the first hundred rows.
        record.record(tsq.check("what"))
    record.record(tsq.check("2 + 6 x 8", [2, 6, 8], 64), seconds=2.5)
    answers = table(record.rows())
    assert [answers[name][101] for name in ("target", "seconds", "reason")] == [64, 2.5, "left-to-right"]

    found = tsq.simulate("invasion", 3, seed=1, level="adding", progress_bar=False)
    assert table(found.rows())["turns"].median() == found.median_turns
    assert "Games: 3. Won: 3." in shown(found)[1]


@pytest.mark.parametrize("table", [pd.DataFrame, pl.DataFrame])
def test_a_reports_rows_go_straight_into_a_table(table, tmp_path):
    _, pupil = tsq.Classroom(tmp_path).add(["Blue", "=Red"])
    report = tsq.ClassReport(tmp_path)
    pupil.progress.record(tsq.check("7 x 8 = 56"))
    rows = {row["Name"]: row for row in report.rows()}
    assert (rows["Blue"]["Handed in"], math.isnan(rows["Blue"]["Hits"])) == ("no", True)
    assert table([*[rows["Blue"]] * 101, rows["=Red"]])["Hits"][101] == 1


def test_a_boards_traits_follow_its_game_and_cannot_be_set():
    board, heard = tsq.Invasion(players=2, deck=[14, 18], real_dice=True), []
    board.observe(lambda change: heard.append((change.new, board.dice)), "targets")
    ipywidgets.link((board, "turn"), (slider := ipywidgets.IntSlider(), "value"))
    play(board, "roll", faces=[7, 2, 3, 5])
    play(board, "attack", text="7 x 2")
    board.game.end_turn()
    assert (heard, slider.value, board.to_move, board.outcome) == ([((18,), (3, 5))], 2, "Blue", None)

    board.set_state({"turn": 9, "outcome": "won"})  # A browser's changes arrive in this way.
    with pytest.raises(traitlets.TraitError, match="read-only"):
        board.turn = 9
    assert (board.turn, board.outcome, tsq.ZombiesJr(seed=1).to_move) == (2, None, "Red")


def test_the_traits_of_puzzles_follow_the_stars():
    puzzles = tsq.Puzzles(["7 x 8", "6 x 6"], progress=(record := tsq.Progress(pupil="Red")))
    ask(puzzles, "give", text="56")
    puzzles.set_state({"stars": 2, "finished": True})
    assert (puzzles.solved, puzzles.stars, puzzles.finished) == ((True, False), 1, False)
    again = tsq.Puzzles(["7 x 8", "6 x 6"], progress=record)
    ask(puzzles, "step", forward=True)
    ask(puzzles, "give", text="36")
    assert (again.stars, again.finished) == (2, True)


def test_a_pupils_bot_plays_its_seat_and_its_save_opens_without_it(tmp_path):
    board = tsq.Invasion(bots=lambda game: game.legal_moves()[0], seed=1, save_to=tmp_path / "game.json")
    board.game.roll()
    board.game.end_turn()
    press(board, "bot")
    press(board, "bot")
    assert (board.turn, board.game.view()["hits"]) == (3, 0)  # Ours would have hit.
    assert tsq.Invasion(game=tsq.load_game(tmp_path / "game.json")).game.bots == ("Blue",)


@pytest.mark.parametrize("board", [tsq.Invasion, tsq.ZombiesJr])
def test_our_bot_takes_over_from_one_that_goes_wrong(board):
    def my_bot(game):
        return 1 / 0

    board = board(players=2, bots={"Red": my_bot, "Blue": tsq.bot_move}, seed=1)
    for _ in range(3):
        press(board, "bot")
        warning = state(board)["feedback"]["warning"]
        assert warning.startswith("Our robot has taken over from Red. Your bot my_bot stopped")
        assert warning.endswith("return 1 / 0")
    assert len(board.game.history) >= 3


def test_a_move_that_a_bot_makes_on_the_real_game_is_taken_back():
    def my_bot(game):
        board.game.roll([6, 6, 6, 6])
        return "end_turn"

    board = tsq.Invasion(players=["Red"], bots={"Red": my_bot}, seed=1)
    press(board, "bot")
    assert board.dice == tsq.new_game("invasion", seed=1).roll()
    assert "tried to change the game" in state(board)["feedback"]["warning"]
