"""Lists the different ways to hit one target, and the targets that one roll can hit."""

import itertools
from collections.abc import Iterable

from tsq_widgets.maths.checking.checker import MAX_TARGET, judge
from tsq_widgets.maths.checking.same_way import Way, way_of
from tsq_widgets.maths.rules import Rules, rules_or_default
from tsq_widgets.maths.solving.search import subsets
from tsq_widgets.maths.solving.solver import Solution, checked_faces, searches, some_ways
from tsq_widgets.storage import settings

MOST_LOOKED_AT = 2000  # Only this many of the friendliest sums are sorted into ways.
MAX_REACHABLE = 10_000


@settings.strict_keywords
def ways(
    dice: Iterable[int], target: int, rules: Rules | None = None, use_all: bool = False
) -> list[Solution]:
    """Returns the different ways that the solver finds to make `target`, friendliest first.

    The same dice in the same sum are one way, whatever their order. With `use_all`, every die must be used.
    """
    faces, target = checked_faces(dice), settings.whole("target", target, 1, MAX_TARGET)
    use_all = settings.flag("use_all", use_all)
    return [*different_ways(faces, target, rules_or_default(rules), use_all, MOST_LOOKED_AT).values()]


def different_ways(
    dice: tuple[int, ...], target: int, rules: Rules, use_all: bool, looked_at: int
) -> dict[Way, Solution]:
    """Returns the friendliest form of each way among the solver's first sums."""
    usable = (way for way in some_ways(dice, target, rules) if not use_all or len(way.dice_used) == len(dice))
    found: dict[Way, Solution] = {}
    for way in itertools.islice(usable, looked_at):
        found.setdefault(way_of(judge(way.text, dice, [target], rules)), way)
    return found


@settings.strict_keywords
def reachable(
    dice: Iterable[int], targets: Iterable[int], rules: Rules | None = None, use_all: bool = False
) -> list[int]:
    """Returns those of the `targets` that `solve` can hit with these dice, in the order that they came."""
    faces, rules = checked_faces(dice), rules_or_default(rules)
    wanted = settings.wholes("targets", targets, -MAX_TARGET, MAX_TARGET, count=(0, MAX_REACHABLE))
    choices = [faces] if settings.flag("use_all", use_all) and faces else subsets(faces)
    tries = list(itertools.product(searches(rules, len(faces)), choices))
    below_zero = rules.negatives and "-" in rules.operations
    return [
        target
        for target in wanted
        if (target >= 0 or below_zero) and any(search.makes(some, abs(target)) for search, some in tries)
    ]
