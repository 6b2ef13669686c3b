"""The answers to the lessons' puzzles, worked out afresh from their words and without the package."""

import itertools
import math
from fractions import Fraction

FACES = range(1, 7)
ROLLS = list(itertools.product(FACES, repeat=2))


def only(choices):
    (right,) = (choice for choice, fits in choices.items() if fits)
    return right


def chance_of_restart(brains):
    falls = list(itertools.product(FACES, repeat=brains))
    return Fraction(sum(max(fall) < 4 for fall in falls), len(falls))


# For each lesson, in order, the puzzles whose answers the checker does not work out.
KEY = {
    "start-here": ["I can try again"],
    "hit-a-zombie": [
        only({"4 ÷ 12": 4 / 12 == 3, "12 − 4": 12 - 4 == 3, "12 ÷ 4": 12 / 4 == 3}),
        only(
            {
                "4 + 3 = 7 × 5 = 35": 4 + 3 == 7 * 5 == 35,
                "(4 + 3) × 5 = 35": (4 + 3) * 5 == 35,
                "4 + 3 × 5 = 35": 4 + 3 * 5 == 35,
            }
        ),
    ],
    "invasion": [
        28 // 4,
        only({f"{a} and {b}": a * b == 18 for a, b in ((9, 9), (3, 6), (4, 5))}),
        sum(20 % factor == 0 for factor in range(1, math.isqrt(20) + 1)),
        only({n: all(n % factor for factor in range(2, n)) for n in (9, 11, 15)}),
    ],
    "transformation": [len([6, 5, 2, 1]) - len([6, 5])],
    "outnumbered": [
        min({"Pirate": 4, "Wizard": 5, "Builder": 3}.items(), key=lambda hero: hero[1])[0],
        sum(5 - revealed for revealed in (4, 3)),
        sum(a * b == 6 for a, b in ROLLS),
        min((12, 77), key=lambda strength: sum(strength in (a + b, a * b) for a, b in ROLLS)),
    ],
    "classic": [
        4 - 1,
        sum(face + 1 >= 4 for face in FACES),
        sum(face + 2 >= 4 for face in FACES),
        "It is just the same",
        Fraction(5, 6),
    ],
    "team": [(4, 2), (2, 4), (1 + 2, 3 - 1), 6 + 3, len(["up", "right", "right", "down"]), (-1, 3)],
    "sharing-and-grouping": [only({"56 ÷ 8 = 7": 56 / 8 == 7, "8 ÷ 56 = 7": 8 / 56 == 7}), 14 % 4],
    "why-squaring-helps": [
        2 * 4 * 5,
        min((49, 64, 81), key=lambda square: abs(square - 62)),
        only({n: n not in (3, 6, 3 + 6, 6 - 3, 3 * 6, 6 / 3) for n in (9, 18, 33)}),
    ],
    "squares-with-letters": [
        f"n = {next(n for n in range(20) if (n + 1) ** 2 - n**2 == 15)}",
        f"2n + {2 * 3}",
        f"n² + {3 + 3}n + {3 * 3}",
        f"(n - {math.isqrt(25)})(n + {math.isqrt(25)})",
        f"{2 + 1}n + 3",
        f"{3 - 1}n - 2",
    ],
    "any-times-table": [
        only({"35 + 2": 35 + 2 == 49, "35 + 7 + 7": 35 + 7 + 7 == 49, "70 − 7": 70 - 7 == 49})
    ],
    "write-a-bot": [next(n for n in (11, 2, 4) if n in (1, 1 + 1, (1 + 1) ** 2))],
    "cooperative": [
        40 * Fraction(1, 4),
        "We can't tell yet",
        sum(max(roll) + 1 < 4 for roll in ROLLS),
        Fraction(4, 36),
        {Fraction(1, 2): "It halves"}[chance_of_restart(3) / chance_of_restart(2)],
    ],
}
