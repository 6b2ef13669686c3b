"""Prints the speeds in docs/reference/figures.md. Each row is measured in a fresh process."""

import gc
import multiprocessing
import statistics
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from benchmarks import boards, in_jupyter, maths

T = TypeVar("T")
OTHERS = ("uk", "ar")


def fresh(work: Callable[[], T]) -> T:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        # Collecting the imports' garbage must not be timed as this row's work.
        pool.submit(gc.collect).result()
        return pool.submit(work).result()


def main() -> None:
    with in_jupyter.opened() as jupyter:
        ours, theirs = in_jupyter.waits(*jupyter)
        english, *others = map(statistics.median, in_jupyter.waits_by_language(*jupyter, ("en", *OTHERS)))
        megabytes, lesson = in_jupyter.heaviest_lesson(*jupyter)
    echo = statistics.median(theirs)
    print(f"The echo: median {echo * 1000:.1f} ms, worst {max(theirs) / echo:.1f} echoes")
    print(
        f"Enter to feedback: median {statistics.median(ours) / echo:.2f} echoes, worst {max(ours) / echo:.1f}"
    )
    for work in (
        maths.explaining_a_miss,
        maths.a_verdict_with_letters,
        maths.best_turn_on_a_full_board,
        maths.five_dice_at_worst,
    ):
        print(f"{work.__name__}: {fresh(work) / echo:.2f} echoes")

    ratio, extra = boards.loading()
    print(f"Import and first board: {ratio:.2f} times the CPU time of importing anywidget and SymPy")
    for code, wait in zip(OTHERS, others, strict=True):
        start = boards.loading(code)[0] / ratio
        print(f"In {code}, beside English: feedback {wait / english:.2f}, import and first board {start:.2f}")
    print(f"Memory after the first board: {extra:.0f} MB more than theirs")
    print(f"A late move: {fresh(boards.late_beside_early):.2f} times an early one")
    print("kB kept after 200, 400 and 600 boards:", *map(round, fresh(boards.kilobytes_kept)))
    print(f"The heaviest lesson's kernel: {megabytes:.0f} MB, for {lesson}")


if __name__ == "__main__":
    main()
