import functools
import itertools
import math
import random
from fractions import Fraction

import pytest

import tsq_widgets as tsq
from tsq_widgets import Rules
from tsq_widgets.maths.solving.reach import Reach

RULES = [
    Rules(),
    Rules(powers=False),
    Rules(negatives=False, fractions=False),
    Rules("+-", powers=False),
    Rules("+*"),
    Rules("*/"),
    Rules("-/"),
    Rules("-*", negatives=False),
    Rules(""),
]


def powered(values):
    roots = (Fraction(math.isqrt(v.numerator), math.isqrt(v.denominator)) for v in values if v >= 0)
    return values | {v * v for v in values} | {root for root in roots if root * root in values}


@functools.cache
def brute_force(dice, rules):
    """Every value of every sum on all these dice, with none of the solver's short cuts."""
    values = {Fraction(dice[0])} if len(dice) == 1 else set()
    for mask in range(1, 2 ** len(dice) - 1):
        left, right = (tuple(d for at, d in enumerate(dice) if (mask >> at & 1) == side) for side in (0, 1))
        for a, b in itertools.product(brute_force(left, rules), brute_force(right, rules)):
            made = {"+": a + b, "-": a - b, "*": a * b, "/": a / b if b else None}
            values |= {made[sign] for sign in rules.operations} - {None}
    values = {v for v in values if (rules.negatives or v >= 0) and (rules.fractions or v.denominator == 1)}
    for _ in range(rules.powers * (2 if len(dice) == 1 else 1)):
        values = powered(values)
    return values | {-v for v in values} if rules.negatives and "-" in rules.operations else values


def assert_hits(solution, dice, rules):
    verdict = tsq.check(str(solution), dice, solution.target, rules)
    assert (verdict.status, verdict.dice_used) == ("hit", solution.dice_used), (str(solution), dice)


@pytest.mark.parametrize("rules", RULES, ids=repr)
@pytest.mark.slow
def test_solve_finds_just_what_brute_force_finds(rules):
    chance = random.Random(7)
    rolls = [[chance.randint(1, 12) for _ in range(count)] for count in (1, 2, 2, 3, 3, 3)]
    rolls += [[1, 1, 2, 4]] if rules.powers else [[chance.randint(1, 12) for _ in range(4)] for _ in range(3)]
    for dice in (tuple(sorted(roll)) for roll in rolls):
        some_dice = [some for size in range(1, 5) for some in itertools.combinations(dice, size)]
        for target in range(-3, 150):
            for use_all, choices in ((True, [dice]), (False, some_dice)):
                solution = tsq.solve(dice, target, rules, use_all)
                expected = any(target in brute_force(some, rules) for some in choices)
                assert (solution is not None) == expected, (dice, target, use_all)
                if solution:
                    assert_hits(solution, dice, rules)
                    assert solution.dice_used == dice or not use_all


@pytest.mark.parametrize(
    ("dice", "target", "text"),
    [
        ([7, 2, 3, 6], 14, "2 × 7"),
        ([7, 2, 3, 6], 7, "7"),
        ([12, 6, 3, 4], 144, "12²"),
        ([12, 6, 3, 4], 49, "(3 + 4)²"),
        ([3, 3, 5, 1], 9, "3 × 3"),
    ],
)
def test_solve_prefers_what_a_child_would_find(dice, target, text):
    assert str(tsq.solve(dice, target)) == text


def test_five_dice_agree_with_brute_force():
    dice, rules = (1, 1, 2, 3, 7), Rules(powers=False)
    for target in range(1, 150):
        solution = tsq.solve(dice, target, rules, use_all=True)
        assert (solution is not None) == (target in brute_force(dice, rules)), target
        if solution:
            assert_hits(solution, dice, rules)


def test_best_turn_plays_the_rulebooks_turns():
    assert sorted(s.target for s in tsq.best_turn([7, 2, 3, 6], [14, 18, 80])) == [14, 18]
    assert sorted(s.target for s in tsq.best_turn([12, 6, 3, 4], [144, 36, 49])) == [36, 49, 144]
    assert [s.target for s in tsq.best_turn([5, 5, 5], [5, 5], Rules(""))] == [5, 5]
    assert tsq.best_turn([1, 1], [99]) == []


def best_score(dice, targets, rules):
    """(dice used, targets hit), by giving each die to a target or to none."""
    scores = []
    for shares in itertools.product(range(len(targets) + 1), repeat=len(dice)):
        groups = [
            tuple(d for d, share in zip(dice, shares, strict=True) if share == at)
            for at in range(len(targets))
        ]
        if all(
            target in brute_force(some, rules) for some, target in zip(groups, targets, strict=True) if some
        ):
            scores.append((sum(map(len, groups)), sum(map(bool, groups))))
    return max(scores)


def test_best_turn_uses_most_dice_then_hits_most():
    chance, rules = random.Random(3), Rules(powers=False)
    for _ in range(40):
        dice = tuple(sorted(chance.randint(1, 8) for _ in range(4)))
        targets = [chance.choice([2, 4, 6, 12, 18, 35, 77, 121]) for _ in range(3)]
        turn = tsq.best_turn(dice, targets, rules)
        assert (sum(len(s.dice_used) for s in turn), len(turn)) == best_score(dice, targets, rules)
        left = list(dice)
        for solution in turn:
            assert_hits(solution, left, rules)
            targets.remove(solution.target)
            for face in solution.dice_used:
                left.remove(face)


@pytest.mark.parametrize("rules", [Rules("+-", powers=False), Rules("*/"), Rules(powers=False)], ids=repr)
def test_reach_counts_the_rolls_that_solve_solves(rules):
    reach, rolls = (
        Reach((3, 3, 2, 2), rules, 4),
        list(itertools.product((1, 2, 3), (1, 2, 3), (1, 2), (1, 2))),
    )
    for target in range(1, 40):
        hits = sum(tsq.solve(roll, target, rules) is not None for roll in rolls)
        assert (reach.ever(target), reach.often(target, 4)) == (hits > 0, hits * 4 >= len(rolls)), target
