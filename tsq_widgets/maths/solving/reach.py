"""Works out how often a set of dice can hit a target."""

import functools
import itertools
import math
from collections import Counter

from tsq_widgets.maths.rules import Rules
from tsq_widgets.maths.solving.search import Dice, Search, kept_search, subsets

# The likeliest rolls are tried first, with whole steps, because they settle most targets.
_QUICK_ROLLS = 40


class Reach:
    """Says which targets dice with these sides can hit under these Rules, using at most `most_dice`."""

    def __init__(self, sides: tuple[int, ...], rules: Rules, most_dice: int) -> None:
        self.most_dice = most_dice
        self._rules = rules
        self._every_roll = math.prod(sides)
        rolls = itertools.product(*(range(1, count + 1) for count in sides))
        self._rolls = Counter(tuple(sorted(roll)) for roll in rolls).most_common()
        self._whole = kept_search(rules, False)
        self._exact = kept_search(rules, True)
        self._known: dict[tuple[int, int], bool] = {}

    def on_roll(self, faces: Dice, target: int) -> bool:
        """Returns whether this roll can hit the target with whole-number steps."""
        return self._hits(self._whole, tuple(sorted(faces)), target)

    def ever(self, target: int) -> bool:
        return self._on_at_least(1, target)

    def often(self, target: int, one_in: int) -> bool:
        return self._on_at_least(math.ceil(self._every_roll / one_in), target)

    def _hits(self, search: Search, faces: Dice, target: int) -> bool:
        some_dice = subsets(faces, self.most_dice)
        return not self._ruled_out(faces, target) and any(search.makes(some, target) for some in some_dice)

    def _ruled_out(self, faces: Dice, target: int) -> bool:
        """Returns True if the Rules plainly put the target out of reach, which saves a search."""
        signs = set(self._rules.operations)
        if signs <= set("+-") and not self._rules.powers:
            return target > sum(faces)
        # Without + or −, no new prime factor can appear.
        return signs <= set("*/") and pow(math.prod(faces), target.bit_length(), target) != 0

    def _on_at_least(self, needed: int, target: int) -> bool:
        if (needed, target) not in self._known:
            passes = (
                (self._whole, self._rolls[:_QUICK_ROLLS]),
                (self._whole, self._rolls),
                (self._exact, self._rolls),
            )
            self._known[needed, target] = any(self._enough(*each, needed, target) for each in passes)
        return self._known[needed, target]

    def _enough(self, search: Search, rolls: list[tuple[Dice, int]], needed: int, target: int) -> bool:
        for faces, count in rolls:
            needed -= count * self._hits(search, faces, target)
            if needed <= 0:
                return True
        return False


@functools.lru_cache(maxsize=4)
def reach(sides: tuple[int, ...], rules: Rules, most_dice: int) -> Reach:
    return Reach(sides, rules, most_dice)
