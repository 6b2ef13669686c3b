"""The checker and the solver, beside other people's. Each function is meant for a process of its own."""

import contextlib
import io
import itertools
import random
import statistics
import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial

import countdown_numbers_solver
from sympy.parsing.sympy_parser import parse_expr

import tsq_widgets as tsq

SHAPES = ("{} ? {}", "{} ? {} ? {}", "({} ? {}) ? {}", "{} ? {} ? {} ? {}", "({} ? {}) ? ({} ? {})")


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def percentile_99(works: Iterable[Callable[[], object]]) -> float:
    return statistics.quantiles(map(seconds, works), n=100)[-1]


def sums(count: int) -> list[tuple[str, list[int], int]]:
    """No two alike, on two to four of four dice, each with the Strength that it makes."""
    chance, found = random.Random(1), {}
    while len(found) < count:
        dice = [chance.randint(1, 12) for _ in range(4)]
        text = "".join(chance.choice("+-*/") if each == "?" else each for each in chance.choice(SHAPES))
        text = text.format(*dice)
        with contextlib.suppress(ZeroDivisionError):
            # Python's own arithmetic, so that neither side's caches are warmed.
            if 1 <= (value := eval(text)) <= 144 and value == int(value):
                found[text] = (text, dice, int(value))
    return list(found.values())


def check_beside_parse_expr() -> float:
    answers, ours, theirs = sums(4000), 0.0, 0.0
    for at in range(0, len(answers), 200):  # By turns, so that a busy moment slows both.
        some = answers[at : at + 200]
        start = time.perf_counter()
        hits = [tsq.check(*answer).status == "hit" for answer in some]
        middle = time.perf_counter()
        parsed = [parse_expr(text) == target for text, _, target in some]
        ours, theirs = ours + middle - start, theirs + time.perf_counter() - middle
        assert all(hits)
        assert all(parsed)
    return theirs / ours


def solve_beside_countdown() -> tuple[float, int, int]:
    """The ratio, how many puzzles we solve, and on how many the two differ."""
    chance, rules = random.Random(1), tsq.Rules(powers=False, fractions=False)
    ours = theirs = 0.0
    solved = differ = 0
    for dice in itertools.combinations_with_replacement(range(1, 13), 4):
        for target in [chance.randint(1, 12) * chance.randint(1, 12) for _ in range(5)]:
            with contextlib.redirect_stdout(io.StringIO()) as printed:
                theirs += seconds(partial(countdown_numbers_solver.solve, dice, target))
            start = time.perf_counter()
            found = tsq.solve(dice, target, rules) is not None
            ours += time.perf_counter() - start
            solved += found
            differ += found == ("Total: 0 " in printed.getvalue())
    return theirs / ours, solved, differ


def full_boards(count: int) -> Iterator[tuple[list[int], list[int]]]:
    chance = random.Random(1)
    for _ in range(count):
        strengths = [chance.randint(1, 12) * chance.randint(1, 12) for _ in range(9)]
        yield [chance.randint(1, sides) for sides in (12, 6, 6, 6)], strengths


def explaining_a_miss() -> float:
    """Against nine Zombies, with half of the answers stating a wrong result."""
    times, chance = [], random.Random(2)
    for (text, dice, value), (_, strengths) in zip(sums(2000), full_boards(2000), strict=True):
        game = tsq.new_game("invasion", deck=[each + (each == value) for each in strengths], sides=[12] * 4)
        game.roll(dice)
        claim = f" = {value + chance.randint(1, 9)}" if chance.random() < 0.5 else ""
        start = time.perf_counter()
        verdict = game.attack(text + claim)
        if verdict.status == "miss":
            times.append(time.perf_counter() - start)
    return statistics.quantiles(times, n=100)[-1]


def best_turn_on_a_full_board() -> float:
    return percentile_99(partial(tsq.best_turn, *board) for board in full_boards(1000))


def five_dice_at_worst() -> float:
    """Five different faces give most to search, and a target that they cannot make has it all searched."""
    chance = random.Random(1)
    rolls = [[1, 4, 9, 2, 8], [4, 9, 12, 7, 11], *(chance.sample(range(1, 13), 5) for _ in range(8))]
    return max(
        seconds(partial(work, dice, target, use_all=use_all))
        for dice in rolls
        for target in (143, 997, 999_983, 10**12 - 11)
        for work, use_all in ((tsq.solve, True), (tsq.hints, False))
    )
