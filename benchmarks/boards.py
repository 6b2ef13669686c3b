"""Measures what a board costs its kernel when it loads, late in a game, and after it is closed."""

import gc
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from typing import Any

import tsq_widgets as tsq

LOADING = """
import psutil, time
start = time.process_time()
{}
print(time.process_time() - start, psutil.Process().memory_info().rss / 1e6)
"""


def loading(language: str = "en") -> tuple[float, float]:
    """Returns the CPU time to load, as a ratio to anywidget and SymPy alone, and the extra megabytes."""
    codes = (f"import tsq_widgets as tsq; tsq.Invasion(language={language!r})", "import anywidget, sympy")
    with tempfile.TemporaryDirectory() as cache:  # Both are compiled first, as an install would have done.
        env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
        runs = [
            [subprocess.check_output([sys.executable, "-c", LOADING.format(code)], env=env) for code in codes]
            for _ in range(16)
        ][1:]
    (ours, our_memory), (theirs, their_memory) = (
        [statistics.median(float(run[side].split()[column]) for run in runs) for column in (0, 1)]
        for side in (0, 1)
    )
    return ours / theirs, our_memory - their_memory


def move(board: Any, **fields: object) -> float:
    """Makes a move as the browser does, and returns the seconds until its view is ready."""
    message = {"id": "", "revision": board._state["revision"], "request": {"type": "play", "move": fields}}
    start = time.perf_counter()
    board._handle_custom_msg(json.dumps(message), [])
    board.get_state("_state")
    return time.perf_counter() - start


def late_beside_early(turns: int = 150) -> float:
    """Returns the time of a late turn as a ratio to an early one.

    Every turn is the same, so only the length of the game differs. The two games move by turns.
    """
    early, late = (
        tsq.Invasion(deck=[12] * 200, level="squares", real_dice=True, hints=False, progress=tsq.Progress())
        for _ in range(2)
    )

    def turn(board: Any) -> float:
        before = len(board.game.history)
        spent = move(board, kind="roll", faces=[1, 2, 4, 6]) + move(board, kind="attack", text="2+4+6")
        spent += move(board, kind="end_turn")
        assert len(board.game.history) == before + 3, board._state["feedback"]
        return spent

    for _ in range(turns):
        turn(late)
    first, last = zip(*((turn(early), turn(late)) for _ in range(20)), strict=True)
    return statistics.median(last) / statistics.median(first)


def kilobytes_kept(boards: int = 200) -> list[float]:
    """Returns the memory kept after each of three batches of boards has been made, played and closed."""
    kinds = (tsq.Invasion, tsq.Transformation, tsq.Outnumbered, tsq.ZombiesJr)
    tracemalloc.start()
    kept = []
    for batch in range(3):
        for number in range(boards):
            board = kinds[number % 4](seed=batch * boards + number)
            board.game.play(tsq.bot_move(board.game, "weak"))
            board.close()
        gc.collect()
        kept.append(tracemalloc.get_traced_memory()[0] / 1000)
    return kept
