"""Find the ways to make a number from given dice, on plain integers for speed.

Small sets of dice have a table of all they make. Larger ones are searched back from the target.
No step goes below zero: whatever a negative step reaches is also reached with the larger number first.
"""

import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

from tsq_widgets.maths.rules import Rules

Dice = tuple[int, ...]  # ascending
Ratio = tuple[int, int]  # in lowest terms

# How hard a child finds each thing. The way that costs least is the friendliest.
STEP_COSTS = {"+": 10, "-": 11, "*": 10, "/": 12, "--": 150, "^": 13, "√": 17}
CHEAPEST_STEP = min(STEP_COSTS.values())
SECOND_POWER_COST = 12
BEYOND_TABLES_COST = 6
TWO_RESULTS_COST = 1  # for holding one result in mind while making another
BIG_NUMBER_COST = 15
FRACTION_COST = 300


class Way(NamedTuple):
    cost: int
    value: Ratio
    sign: str  # "" for a die; "--" adds by taking away a negative, for Rules without +
    parts: tuple["Way", ...]


def _ratio(top: int, bottom: int) -> Ratio:
    shared = math.gcd(top, bottom)
    return top // shared, bottom // shared


def _root(value: Ratio) -> Ratio | None:
    top, bottom = math.isqrt(value[0]), math.isqrt(value[1])
    return (top, bottom) if (top * top, bottom * bottom) == value else None


def _step(sign: str, value: Ratio, *parts: Way) -> Way:
    cost = STEP_COSTS[sign] + parts[0].cost + (parts[1].cost if len(parts) > 1 else 0)
    top, bottom = value
    if len(parts) > 1 and parts[0].parts and parts[1].parts:
        cost += TWO_RESULTS_COST
    if bottom > 1:
        cost += FRACTION_COST
    if top > 144:
        cost += BIG_NUMBER_COST + top.bit_length()
    if sign in "*^" and max(parts[0].value[0], parts[-1].value[0]) > 12:
        cost += BEYOND_TABLES_COST
    return Way(cost, value, sign, parts)


def splits(dice: Dice) -> list[tuple[Dice, Dice]]:
    """Each way to part the dice in two, the smaller part first."""
    found = []
    for size in range(1, len(dice) // 2 + 1):
        for few in dict.fromkeys(itertools.combinations(dice, size)):
            rest = without(dice, few)
            if len(few) < len(rest) or few <= rest:
                found.append((few, rest))
    return found


def without(dice: Dice, taken: Dice) -> Dice:
    rest = list(dice)
    for face in taken:
        rest.remove(face)
    return tuple(rest)


def subsets(dice: Dice, most: int | None = None) -> Iterator[Dice]:
    """Fewest dice first."""
    for size in range(1, min(len(dice), most or len(dice)) + 1):
        yield from dict.fromkeys(itertools.combinations(dice, size))


class Search:
    """Ways that use every one of the dice given, with one Power step in a row at most (two on a die)."""

    def __init__(self, rules: Rules, *, fractions: bool, tabled: int = 2) -> None:
        self.powers = rules.powers
        self.fractions = fractions and rules.fractions
        self.tabled = tabled
        signs = rules.operations
        self.adding = "+" if "+" in signs else "--" if "-" in signs and rules.negatives else ""
        self.subtracts, self.multiplies, self.divides = ("-" in signs, "*" in signs, "/" in signs)
        self._tables: dict[Dice, dict[Ratio, Way]] = {}
        self._splits: dict[Dice, list[tuple[Dice, Dice]]] = {}

    def best(self, dice: Dice, target: int) -> Way | None:
        return min(self.ways(dice, (target, 1)), default=None)

    def makes(self, dice: Dice, target: int) -> bool:
        return any(self.ways(dice, (target, 1)))

    def ways(self, dice: Dice, value: Ratio) -> Iterator[Way]:
        if len(dice) <= self.tabled:
            if way := self.table(dice).get(value):
                yield way
            return
        yield from self._joins(dice, value)
        if self.powers and value[0] and value != (1, 1):
            if root := _root(value):
                yield from (_step("^", value, way) for way in self._joins(dice, root))
            yield from (_step("√", value, way) for way in self._joins(dice, (value[0] ** 2, value[1] ** 2)))

    def table(self, dice: Dice) -> dict[Ratio, Way]:
        """The friendliest way to each value."""
        if dice not in self._tables:
            table: dict[Ratio, Way] = {}
            if len(dice) == 1:
                _keep(table, Way(0, (dice[0], 1), "", ()))
                self._add_powers(table)
                self._add_powers(table, SECOND_POWER_COST)
            else:
                for few, rest in splits(dice):
                    for a, b in itertools.product(self.table(few).values(), self.table(rest).values()):
                        for way in self._joined(a, b):
                            _keep(table, way)
                self._add_powers(table)
            self._tables[dice] = table
        return self._tables[dice]

    def _add_powers(self, table: dict[Ratio, Way], extra_cost: int = 0) -> None:
        for way in list(table.values()) if self.powers else ():
            top, bottom = way.value
            for sign, value in (("^", (top * top, bottom * bottom)), ("√", _root(way.value))):
                if value:
                    step = _step(sign, value, way)
                    _keep(table, step._replace(cost=step.cost + extra_cost) if extra_cost else step)

    def _joined(self, a: Way, b: Way) -> Iterator[Way]:
        (p, q), (r, s) = a.value, b.value
        if self.adding:
            yield _step(self.adding, _ratio(p * s + r * q, q * s), a, b)
        if self.subtracts:
            gap = p * s - r * q
            yield _step("-", _ratio(abs(gap), q * s), *((a, b) if gap >= 0 else (b, a)))
        if self.multiplies:
            yield _step("*", _ratio(p * r, q * s), a, b)
        if self.divides and r and (self.fractions or p % r == 0):
            yield _step("/", _ratio(p * s, q * r), a, b)
        if self.divides and p and (self.fractions or r % p == 0):
            yield _step("/", _ratio(q * r, p * s), b, a)

    def _joins(self, dice: Dice, value: Ratio) -> Iterator[Way]:
        """Ways whose last step joins two parts."""
        if dice not in self._splits:
            self._splits[dice] = splits(dice)
        for few, rest in self._splits[dice]:
            table = self.table(rest) if len(rest) <= self.tabled else None
            for known in self.table(few).values():
                for sign, known_first, top, bottom in self._partners(known.value, value):
                    shared = math.gcd(top, bottom)
                    if shared != bottom and not self.fractions:
                        continue
                    needed = (top // shared, bottom // shared)
                    if table is None or needed in table:
                        for way in self.ways(rest, needed):
                            yield _step(sign, value, *((known, way) if known_first else (way, known)))

    def _partners(self, known: Ratio, value: Ratio) -> list[tuple[str, bool, int, int]]:
        """What `known` must be joined to, to make `value`: (sign, whether known comes first, top, bottom)."""
        (p, q), (r, s) = known, value
        gap = r * q - p * s
        partners = []
        if self.multiplies and p:
            partners.append(("*", False, r * q, s * p))
        if self.adding and gap >= 0:
            partners.append((self.adding, False, gap, q * s))
        if self.subtracts:
            partners.append(("-", False, r * q + p * s, q * s))
            if gap <= 0:
                partners.append(("-", True, -gap, q * s))
        if self.divides and p:
            partners.append(("/", False, r * p, s * q))
            if r:
                partners.append(("/", True, p * s, q * r))
        return partners


def _keep(table: dict[Ratio, Way], way: Way) -> None:
    old = table.get(way.value)
    if old is None or way.cost < old.cost:
        table[way.value] = way
