"""Makes dice puzzles, each of which is a roll and a target that it can hit."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tsq_widgets.maths.rules import Rules
from tsq_widgets.maths.solving.hinting import operations
from tsq_widgets.maths.solving.solver import Solution, can_hit, solve
from tsq_widgets.storage.errors import SettingError

_ROLLS, _TRIES = 200, 80


class DicePuzzle(NamedTuple):
    dice: tuple[int, ...]
    target: int


def draw(
    below: Callable[[int], int],
    sides: Sequence[int],
    targets: Sequence[int],
    rules: Rules,
    dice: tuple[int, ...] | None = None,
    most_dice: int | None = None,
) -> DicePuzzle:
    """Returns a random roll and one of the targets that it can hit. Raises SettingError if it finds none.

    `below(n)` gives a random whole number under n. If `dice` is given, only the target is drawn.
    """
    for _ in range(1 if dice else _ROLLS):
        faces = dice or tuple(below(count) + 1 for count in sides)
        left = list(targets)
        drawn = [left.pop(below(len(left))) for _ in targets]
        # A target that a die shows already is no puzzle, so it is a last resort.
        for target in sorted(drawn, key=lambda each: each in faces):
            if (dice or target not in faces) and can_hit(faces, [target], rules, most_dice):
                return DicePuzzle(faces, target)
    for target in targets if dice else ():
        if dice and solve(dice, target, rules):
            return DicePuzzle(dice, target)
    wanted = f"target={targets[0]}" if len(targets) == 1 else "any number in these tables"
    roll = f"dice={list(dice)}" if dice else "any roll"
    raise SettingError(f"I found no way to hit {wanted} with {roll} under these rules.")


def graded(
    below: Callable[[int], int],
    sides: Sequence[int],
    targets: Sequence[int],
    rules: Rules,
    steps: int,
    flaws: Callable[[Solution], int] = lambda way: 0,
) -> tuple[tuple[int, ...], Solution]:
    """Returns a roll whose easiest solution has `steps` steps and no flaws, or else the nearest found."""
    tried = []
    for _ in range(_TRIES):
        dice, target = draw(below, sides, targets, rules)
        if way := solve(dice, target, rules):
            tried.append((2 * abs(len(operations(way)) - steps) + flaws(way), dice, way))
            if tried[-1][0] == 0:
                break
    return min(tried, key=lambda each: each[0])[1:]
