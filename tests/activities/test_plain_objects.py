"""Activities stand apart from Jupyter and from each other, and each player gets their own view."""

import subprocess
import sys

import tsq_widgets as tsq
from tsq_widgets.activities.boards.times_square import TimesSquareBoard
from tsq_widgets.activities.boards.times_square_protocol import PlayTable
from tsq_widgets.activities.boards.zombies_jr import ZombiesJrBoard
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.games.times_square.table.moves import Attack, Roll
from tsq_widgets.maths.checking import candidates


def test_thirty_boards_in_one_process_keep_their_own_records():
    records = [tsq.Progress(pupil=f"Otter {number}") for number in range(30)]
    boards = [TimesSquareBoard(Desk(record), "invasion", deck=[12, 14]) for record in records]
    for board in boards:
        board.handle(None, PlayTable(Roll((3, 4, 7, 2))))
    for number, board in enumerate(boards):
        board.handle(None, PlayTable(Attack(f"3x4={number}")))
    assert [[each.text for each in record.attempts] for record in records] == [
        [f"3x4={n}"] for n in range(30)
    ]
    assert [board.game.players for board in boards] == [(record.pupil,) for record in records]


def test_a_player_on_their_own_device_moves_only_their_own_seat():
    board = TimesSquareBoard(Desk(tsq.Progress()), "invasion", players=["Otter", "Wren"])
    board.handle("Wren", PlayTable(Roll()))
    assert (board.game.dice, board.view("Wren").feedback.message) == (
        (),
        "Wait a moment. It is Otter's turn.",
    )
    board.handle("Otter", PlayTable(Roll()))
    assert len(board.game.dice) == 4


def test_a_player_on_their_own_device_sees_only_their_own_hand():
    board = ZombiesJrBoard(Desk(tsq.Progress()), "classic", players=["Otter", "Wren"], hidden_hands=True)
    seen = {
        who: [pawn.hand is not None for pawn in board.view(who).game.pawns] for who in ("Otter", "Wren", None)
    }
    assert seen == {"Otter": [True, False], "Wren": [False, True], None: [False, False]}


def test_an_answer_is_read_once_and_gives_one_new_view(monkeypatch):
    record, read, views = tsq.Progress(), [], []
    board = TimesSquareBoard(Desk(record), "invasion", deck=[12, 14], hints=False)
    board.handle(None, PlayTable(Roll((3, 4, 7, 2))))
    board.watch(lambda: views.append(board.view(None)))
    readings = candidates.readings
    monkeypatch.setattr(candidates, "readings", lambda text: read.append(text) or readings(text))
    board.handle(None, PlayTable(Attack("3x4=12")))
    assert (read, [view.feedback.tone for view in views]) == (["3x4=12"], ["hit"])
    assert record.attempts[0].facts == ((3, 4, "used"),)


def test_no_activity_loads_jupyter():
    script = (
        "import sys, scripts.schema as s; s.schema(); print({'ipywidgets', 'traitlets'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
