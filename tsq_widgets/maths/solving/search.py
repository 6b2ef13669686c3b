"""Finds the ways to make a number from given dice. It works on plain integers, for speed.

For one or two dice it builds a table of every value that they make. For more it searches back from the
target. No step goes below zero, because putting the larger number first reaches the same values.
"""

import functools
import itertools
import math
import weakref
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from tsq_widgets.maths.rules import Rules
from tsq_widgets.maths.solving import sieve
from tsq_widgets.maths.solving.sieve import Ratio

Dice = tuple[int, ...]  # The faces are in rising order.
_TABLED = 2  # A table is built for up to this many dice.

# These costs say how hard a child finds each thing. The cheapest way is called the friendliest.
STEP_COSTS = {"+": 10, "-": 11, "*": 10, "/": 12, "--": 150, "^": 13, "√": 17}
CHEAPEST_STEP = min(STEP_COSTS.values())
SECOND_POWER_COST = 12
BEYOND_TABLES_COST = 6
TWO_RESULTS_COST = 1  # This is for holding one result in mind while making another.
BIG_NUMBER_COST = 15
FRACTION_COST = 300
_EXTRA_COSTS = (12, 32, math.inf)  # These allow about no Power step, then two, and then any number.


class Way(NamedTuple):
    cost: int
    value: Ratio
    sign: str  # A die has the sign "". The sign "--" adds by taking away a negative, for Rules without +.
    parts: tuple["Way", ...]


def least_cost(dice: Dice) -> int:
    return CHEAPEST_STEP * (len(dice) - 1)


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


@functools.lru_cache(maxsize=512)
def splits(dice: Dice) -> tuple[tuple[Dice, Dice], ...]:
    """Returns each way to split the dice into two parts, with the smaller part first."""
    found = []
    for size in range(1, len(dice) // 2 + 1):
        for few in dict.fromkeys(itertools.combinations(dice, size)):
            rest = without(dice, few)
            if len(few) < len(rest) or few <= rest:
                found.append((few, rest))
    return tuple(found)


def without(dice: Dice, taken: Dice) -> Dice:
    rest = list(dice)
    for face in taken:
        rest.remove(face)
    return tuple(rest)


@functools.lru_cache(maxsize=64)
def subsets(dice: Dice, most: int | None = None) -> tuple[Dice, ...]:
    """Returns each different choice of up to `most` dice, with the fewest dice first."""
    sizes = range(1, min(len(dice), most or len(dice)) + 1)
    return tuple({some: None for size in sizes for some in itertools.combinations(dice, size)})


class Search:
    """Finds ways that use all the given dice, with at most one Power step in a row (or two on one die)."""

    def __init__(self, rules: Rules, *, fractions: bool, five_dice: bool = False) -> None:
        self.powers = rules.powers
        self.fractions = fractions and rules.fractions
        # With Power steps, a sieve for three dice is so large that only a search of five repays it.
        self._sieved = 3 if five_dice or not rules.powers else 2
        signs = rules.operations
        self.adding = "+" if "+" in signs else "--" if "-" in signs and rules.negatives else ""
        self.subtracts, self.multiplies, self.divides = ("-" in signs, "*" in signs, "/" in signs)
        # The reference is weak, or old searches would pile up and cause one long garbage collection.
        me = weakref.proxy(self)
        # The caches have room for everything that 12-sided dice need.
        self.table = functools.lru_cache(maxsize=100)(functools.partial(Search._table, me))
        self._sieve = functools.lru_cache(maxsize=100 if rules.powers else 500)(
            functools.partial(Search._make_sieve, me)
        )

    def best(self, dice: Dice, target: int, most: float = math.inf) -> Way | None:
        """Returns the cheapest way to the target that costs at most `most`, or None."""
        if len(dice) <= self._sieved and target not in self._sieve(dice):
            return None
        # A small target has a great many ways, and the cheap ones are found long before all are listed.
        limits = [least_cost(dice) + extra for extra in _EXTRA_COSTS] if len(dice) > self._sieved else []
        for limit in [*(each for each in limits if each < most), most]:
            if way := min(self.ways(dice, (target, 1), limit), default=None):
                return way
        return None

    def cheapest(self, dice: Dice, targets: Collection[int], count: int) -> list[Way]:
        """Returns the best way to each of the `count` easiest targets."""
        found: list[Way] = []
        for extra in _EXTRA_COSTS if len(dice) > self._sieved else [math.inf]:
            ways = (self.best(dice, target, least_cost(dice) + extra) for target in targets)
            if len(found := sorted(filter(None, ways))) >= count:
                break
        return found[:count]

    def makes(self, dice: Dice, target: int) -> bool:
        return any(self.ways(dice, (target, 1)))

    def ways(self, dice: Dice, value: Ratio, most: float = math.inf) -> Iterable[Way]:
        """Returns the ways to make the value that cost at most `most`."""
        if len(dice) <= _TABLED:
            way = self.table(dice).get(value)
            return (way,) if way and way.cost <= most else ()
        if len(dice) <= self._sieved and value[0] / value[1] not in self._sieve(dice):
            return ()
        if not self.powers or not value[0] or value == (1, 1):
            return self._joins(dice, value, most)
        return itertools.chain(self._joins(dice, value, most), self._powered(dice, value, most))

    def _powered(self, dice: Dice, value: Ratio, most: float) -> Iterator[Way]:
        for sign, before in (("^", _root(value)), ("√", (value[0] ** 2, value[1] ** 2))):
            for way in self._joins(dice, before, most - STEP_COSTS[sign]) if before else ():
                if (step := _step(sign, value, way)).cost <= most:
                    yield step

    def _table(self, dice: Dice) -> dict[Ratio, Way]:
        """Returns the friendliest way to each value that one or two dice can make."""
        table: dict[Ratio, Way] = {}
        if len(dice) == 1:
            _keep(table, Way(0, (dice[0], 1), "", ()))
            self._add_powers(table)
            self._add_powers(table, SECOND_POWER_COST)
        else:
            for a, b in itertools.product(self.table(dice[:1]).values(), self.table(dice[1:]).values()):
                for way in self._joined(a, b):
                    _keep(table, way)
            self._add_powers(table)
        return table

    def _make_sieve(self, dice: Dice) -> sieve.Sieve:
        if len(dice) <= _TABLED:
            return sieve.of_values(self.table(dice))
        sides = [(self.table(few), self.table(rest)) for few, rest in splits(dice)]
        return sieve.of_joins(sides, powers=self.powers)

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

    def _joins(self, dice: Dice, value: Ratio, most: float) -> Iterator[Way]:
        """Yields the ways whose last step joins two parts with + − × or ÷."""
        if most < least_cost(dice):
            return
        for few, rest in splits(dice):
            table, spare = self.table(few), most - CHEAPEST_STEP * len(rest)
            knowns = table if most == math.inf else [each for each, way in table.items() if way.cost <= spare]
            sieved = len(rest) <= self._sieved
            for ratio in sieve.passing(knowns, value, self._sieve(rest)) if sieved else knowns:
                known = table[ratio]
                for sign, known_first, top, bottom in self._partners(ratio, value):
                    shared = math.gcd(top, bottom)
                    if shared != bottom and not self.fractions:
                        continue
                    needed = (top // shared, bottom // shared)
                    for way in self.ways(rest, needed, most - known.cost - STEP_COSTS[sign]):
                        step = (
                            _step(sign, value, known, way) if known_first else _step(sign, value, way, known)
                        )
                        if step.cost <= most:
                            yield step

    def _partners(self, known: Ratio, value: Ratio) -> list[tuple[str, bool, int, int]]:
        """Returns each number that some sign joins to `known` to make `value`.

        Each is given as (sign, whether `known` comes first, numerator, denominator).
        """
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


@functools.lru_cache(maxsize=6)
def kept_search(rules: Rules, fractions: bool) -> Search:
    """Returns a cached search, whose tables serve many rolls. A `five_dice` search is too large to cache."""
    return Search(rules, fractions=fractions)


def _keep(table: dict[Ratio, Way], way: Way) -> None:
    old = table.get(way.value)
    if old is None or way.cost < old.cost:
        table[way.value] = way
