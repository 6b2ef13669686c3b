"""Finds the friendliest way to hit one target, and the best way to share dice between several."""

import functools
import itertools
import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import sympy

from tsq_widgets.art import pieces
from tsq_widgets.art.arranging import in_rows
from tsq_widgets.art.in_a_cell import image, sheet
from tsq_widgets.language.sentences import listed, say
from tsq_widgets.maths.checking.checker import MAX_FACE, MAX_TARGET
from tsq_widgets.maths.reading.notation import write
from tsq_widgets.maths.reading.steps import readings
from tsq_widgets.maths.reading.sympy_objects import as_written
from tsq_widgets.maths.reading.tree import Chain, Negative, Node, Number, Power, Root, bracketed, join
from tsq_widgets.maths.rules import Rules, rules_or_default
from tsq_widgets.maths.solving.search import Dice, Search, Way, kept_search, least_cost, subsets, without
from tsq_widgets.storage import settings

MAX_DICE = 5
MAX_TARGETS = 500


@dataclass(frozen=True)
class Solution:
    """One way to hit `target`. Its `str()` is an answer that hits, and uses exactly `dice_used`."""

    target: int
    dice_used: tuple[int, ...]
    text: str

    @property
    def expression(self) -> sympy.Expr:
        """The way in SymPy, as it is written, with nothing worked out."""
        return as_written(readings(self.text)[0].steps[-1].sum.node, {})

    def _sympy_(self) -> sympy.Expr:
        return self.expression

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        dice = in_rows([pieces.loose_die(face) for face in self.dice_used], gap=2, room=400)
        steps = readings(self.text)[0].working()
        return sheet(
            f"{self.text} = {self.target}".replace("-", "−"),
            [image(dice, say("Use your {dice}.", dice=listed(self.dice_used)), 0.8)],
            chips=steps if len(steps) > 1 else (),
        )


@settings.strict_keywords
def solve(
    dice: Iterable[int], target: int, rules: Rules | None = None, use_all: bool = False
) -> Solution | None:
    """Returns the Solution that a child would most likely find for making `target` from up to five dice.

    Returns None if it finds no way, although an unusual one may exist. With `use_all`, every die must be
    used.
    """
    faces, rules = checked_faces(dice), rules_or_default(rules)
    target = settings.whole("target", target, -MAX_TARGET, MAX_TARGET)
    choices = [faces] if settings.flag("use_all", use_all) and faces else subsets(faces)
    if target < 0 and not (rules.negatives and "-" in rules.operations):
        return None
    for search in searches(rules, len(faces)):
        if found := _friendliest(search, choices, [abs(target)]):
            return _solution(*found, target)
    return None


@settings.strict_keywords
def best_turn(dice: Iterable[int], targets: Iterable[int], rules: Rules | None = None) -> list[Solution]:
    """Returns a list of Solutions that share the dice between the targets.

    It uses as many dice as it can, and then hits as many targets as it can. The list is empty if nothing
    hits.
    """
    return _best_sharing(dice, targets, rules_or_default(rules), _most_dice)


def most_hits(dice: Iterable[int], targets: Iterable[int], rules: Rules) -> list[Solution]:
    """Returns the best turn when unused dice cost nothing, which hits most targets with fewest dice."""
    return _best_sharing(dice, targets, rules, lambda groups: (-len(groups), sum(map(len, groups))))


def _best_sharing(
    dice: Iterable[int],
    targets: Iterable[int],
    rules: Rules,
    merit: Callable[[tuple[Dice, ...]], tuple[int, int]],
) -> list[Solution]:
    faces = checked_faces(dice)
    wanted = Counter(settings.wholes("targets", targets, 1, MAX_TARGET, count=(0, MAX_TARGETS)))
    in_order = searches(rules, len(faces))

    @functools.cache
    def hits(some: Dice, search: Search) -> list[Way]:
        # The other groups cannot take more targets from this one than they have dice.
        return search.cheapest(some, wanted, len(faces) - len(some) + 1)

    for _, equally_good in itertools.groupby(sorted(_sharings(faces), key=merit), key=merit):
        sharings = list(equally_good)
        for search in in_order:
            turns = [
                (sum(way.cost for way in ways), ways, groups)
                for groups in sharings
                if all(hits(some, search) for some in groups)
                for ways in itertools.product(*(hits(some, search) for some in groups))
                if Counter(way.value[0] for way in ways) <= wanted
            ]
            if turns:
                _, ways, groups = min(turns)
                return [_solution(way, some, way.value[0]) for way, some in zip(ways, groups, strict=True)]
    return []


def easy_hits(dice: Iterable[int], targets: Iterable[int], rules: Rules) -> list[Solution]:
    """Returns the hits that a pupil would spot, which use one or two dice, either of them squared."""
    search, wanted = kept_search(rules, False), {(target, 1) for target in targets}
    ways = [
        (way, some)
        for some in subsets(checked_faces(dice), 2)
        for value, way in search.table(some).items()
        if value in wanted and _is_easy(way)
    ]
    return [
        _solution(way, some, way.value[0])
        for way, some in sorted(ways, key=lambda each: (-len(each[1]), each))
    ]


def easiest(dice: Iterable[int], targets: Iterable[int], rules: Rules) -> Solution | None:
    """Returns the friendliest way to hit any of the targets, or None."""
    faces, wanted = checked_faces(dice), sorted(set(targets))
    for search in searches(rules, len(faces)):
        if found := _friendliest(search, subsets(faces), wanted):
            return _solution(*found, found[0].value[0])
    return None


def some_ways(dice: Iterable[int], target: int, rules: Rules) -> Iterator[Solution]:
    """Yields many of the ways, friendliest first. Some may be the same way in another order."""
    faces = checked_faces(dice)
    for search in searches(rules, len(faces)):
        found = sorted((way, some) for some in subsets(faces) for way in search.ways(some, (target, 1)))
        yield from (_solution(way, some, target) for way, some in found)


def ways_within(dice: Iterable[int], targets: Iterable[int], rules: Rules, cost: int) -> Iterator[Solution]:
    """Yields the ways with whole-number steps that cost no more than `cost`, the cheapest first."""
    search, choices = kept_search(rules, False), subsets(checked_faces(dice))
    found = sorted(
        (way, some)
        for target in set(targets)
        for some in choices
        for way in search.ways(some, (target, 1), cost)
    )
    return (_solution(way, some, way.value[0]) for way, some in found)


def can_hit(dice: Iterable[int], targets: Iterable[int], rules: Rules, most_dice: int | None = None) -> bool:
    """Returns whether whole-number steps can hit any of the targets. It is quicker than solving."""
    search, wanted = kept_search(rules, False), set(targets)
    return any(
        search.makes(some, target) for some in subsets(checked_faces(dice), most_dice) for target in wanted
    )


def _friendliest(search: Search, choices: Iterable[Dice], targets: list[int]) -> tuple[Way, Dice] | None:
    best: tuple[Way, Dice] | None = None
    most = math.inf
    for some in choices:
        if most < least_cost(some):
            break
        for target in targets:
            if way := search.best(some, target, most):
                best, most = (way, some), way.cost - 1
    return best


def _is_easy(way: Way) -> bool:
    parts = way.parts if len(way.parts) == 2 else (way,)
    return all(not part.parts or (part.sign == "^" and not part.parts[0].parts) for part in parts)


def checked_faces(dice: Iterable[int]) -> Dice:
    return tuple(sorted(settings.wholes("dice", dice, 1, MAX_FACE, count=(0, MAX_DICE))))


def searches(rules: Rules, dice: int) -> list[Search]:
    """Returns the searches to try. Fractions come last, as they are slow to search and hard for a child."""
    with_fractions = (False, True) if rules.fractions and "/" in rules.operations else (False,)
    if dice == MAX_DICE:
        return [Search(rules, fractions=fractions, five_dice=True) for fractions in with_fractions]
    return [kept_search(rules, fractions) for fractions in with_fractions]


def _most_dice(groups: tuple[Dice, ...]) -> tuple[int, int]:
    return -sum(map(len, groups)), -len(groups)


def _sharings(dice: Dice) -> list[tuple[Dice, ...]]:
    """Returns each way to put some of the dice into groups. Small groups come first, as they fail quickly."""
    found = {
        tuple(sorted(groups, key=lambda some: (len(some), some))) for groups in _groupings(dice) if groups
    }
    return sorted(found)


def _groupings(dice: Dice) -> Iterator[tuple[Dice, ...]]:
    if not dice:
        yield ()
        return
    first, rest = dice[0], dice[1:]
    yield from _groupings(rest)
    for others in ((), *subsets(rest)):
        for groups in _groupings(without(rest, others)):
            yield ((first, *others), *groups)


@functools.lru_cache(maxsize=1024)
def _solution(way: Way, dice: Dice, target: int) -> Solution:
    tree = _tree(way)
    if target < 0:
        swapped = way._replace(parts=way.parts[::-1])
        tree = _tree(swapped) if way.sign == "-" else Negative(bracketed(tree))
    return Solution(target, dice, write(tree))


def _tree(way: Way) -> Node:
    if not way.parts:
        return Number(None, str(way.value[0]))
    if way.sign in "^√":
        inner = bracketed(_tree(way.parts[0]))
        return Root(inner) if way.sign == "√" else Power(inner, Number(None, "2"))
    left, right = map(_tree, way.parts)
    if way.sign in "+*" and isinstance(right, Chain) and not isinstance(left, Chain):
        left, right = right, left  # What is worked out first is written first.
    return join(left, way.sign[0], Negative(bracketed(right)) if way.sign == "--" else right)
