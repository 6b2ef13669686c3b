"""Measures the checker and the solver. Each function is meant to run in a process of its own."""

import contextlib
import random
import statistics
import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial

import tsq_widgets as tsq
from tsq_widgets.games.times_square.table.pieces import MAX_STRENGTH

SHAPES = ("{} ? {}", "{} ? {} ? {}", "({} ? {}) ? {}", "{} ? {} ? {} ? {}", "({} ? {}) ? ({} ? {})")


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def percentile_99(works: Iterable[Callable[[], object]]) -> float:
    return statistics.quantiles(map(seconds, works), n=100)[-1]


def sums(count: int) -> list[tuple[str, list[int], int]]:
    """Returns different sums on two to four of four dice, each with its dice and its value."""
    chance, found = random.Random(1), {}
    while len(found) < count:
        dice = [chance.randint(1, 12) for _ in range(4)]
        text = "".join(chance.choice("+-*/") if each == "?" else each for each in chance.choice(SHAPES))
        text = text.format(*dice)
        with contextlib.suppress(ZeroDivisionError):
            if 1 <= (value := eval(text)) <= 144 and value == int(value):
                found[text] = (text, dice, int(value))
    return list(found.values())


def full_boards(count: int) -> Iterator[tuple[list[int], list[int]]]:
    chance = random.Random(1)
    for _ in range(count):
        strengths = [chance.randint(1, 12) * chance.randint(1, 12) for _ in range(9)]
        yield [chance.randint(1, sides) for sides in (12, 6, 6, 6)], strengths


def explaining_a_miss() -> float:
    """Times a miss against nine Zombies. Half of the answers state a wrong result."""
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


def a_verdict_with_letters() -> float:
    """Times right answers, false rules, near misses and working, each against a target that is new."""
    chance, works = random.Random(3), []
    for _ in range(400):
        a, b, k = (chance.randint(2, 12) for _ in range(3))
        n, m = chance.sample("abnxy", 2)
        product, square = f"({n}+{a})({n}-{b})", f"{n}²+{2 * a}{n}+{a * a}"
        asked = [
            (f"{n}²+{a}{n}-{b}{n}-{a * b + chance.randint(0, 1)}", product, "expanded"),
            (f"({n}+{a})({n}+{a}) = {n}²+{a}{n}+{a}{n}+{a * a} = {square}", f"({n}+{a})²", "simplest"),
            (f"{n}²+{a * a}", f"({n}+{a})²", None),
            (chance.choice([f"({n}+{a})²", square]), square, "factorised"),
            (f"{k}({n}²-{a * a}{m}²)", f"{k}{n}²-{k * a * a}{m}²", "factorised"),
            (f"{a + b}{n}{m}", f"{a}({n}+{k})+{b}({m}-{k})", "simplest"),
            (f"{k}{n}={k * b + 2 * a}, {n}={b}", f"{k}{n}+{a}={k * b + a}", None),
        ]
        works += [partial(tsq.check, text, target=target, form=form) for text, target, form in asked]
    return percentile_99(works)


def best_turn_on_a_full_board() -> float:
    return percentile_99(partial(tsq.best_turn, *board) for board in full_boards(1000))


def five_dice_at_worst() -> float:
    """Times the slowest search found, among rolls of five dice and large prime Strengths."""
    chance = random.Random(1)
    rolls = [[1, 4, 9, 2, 8], [4, 9, 12, 7, 11], [1, 1, 1, 2, 3], [24, 23, 19, 16, 9]]
    rolls += [chance.sample(range(1, 13), 5) for _ in range(16)]
    return max(
        seconds(partial(work, dice, target, use_all=use_all))
        for dice in rolls
        for target in (1, 143, 787, 907, 983, 997, MAX_STRENGTH)
        for work, use_all in ((tsq.solve, True), (tsq.hints, False))
    )
