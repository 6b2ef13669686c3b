"""Makes hints that say what to notice, then which dice, then the first step, and only then the whole way."""

import itertools
from collections.abc import Collection, Iterable
from typing import NamedTuple

import sympy

from tsq_widgets.language.sentences import listed, say, wording
from tsq_widgets.maths.reading.notation import show, write_sum
from tsq_widgets.maths.reading.steps import readings
from tsq_widgets.maths.reading.working import Operation
from tsq_widgets.maths.rules import Rules
from tsq_widgets.maths.solving.solver import Solution, checked_faces, easiest, solve, ways_within
from tsq_widgets.maths.values.surds import as_int
from tsq_widgets.storage import settings

TABLE = range(2, 13)
# A way that a child can follow keeps within these.
MOST_STEPS, MOST_POWERS, LARGEST_STEP = 4, 2, 144
_DEAREST = 65  # No way that keeps within them costs the solver more than this.
_MOST_LOOKED_AT = 60
_BY_LAST_SIGN = {
    "+": wording("You can make {target} by adding."),
    "-": wording("You can make {target} by taking away."),
    "*": wording("You can make {target} by multiplying."),
    "/": wording("You can make {target} by dividing."),
    "negative": wording("Take a bigger number from a smaller one to go below zero."),
    "^": wording("{target} is a square number. Which number times itself makes it?"),
    # Translators: Power down is the game's name for the square root.
    "√": wording("Power down (a square root) can make {target}."),
}


class Rung(NamedTuple):
    """One hint in a ladder of hints that tell more and more."""

    text: str
    dice: tuple[int, ...] = ()  # These are the faces that the hints have named so far.


@settings.strict_keywords
def hints(
    dice: Iterable[int], target: int, rules: Rules | None = None, use_all: bool = False
) -> tuple[str, ...]:
    """Returns hints for making `target` from the dice, each of which tells more than the one before.

    The last hint is an answer that hits. If no way is found, the only hint says so.
    """
    faces = checked_faces(dice)
    solution = solve(faces, target, rules, use_all)
    if solution is None:
        return (say("I found no way to make {target} with these dice.", target=target),)
    return tuple(rung.text for rung in ladder(solution, faces))


def operations(solution: Solution) -> list[Operation]:
    return readings(solution.text)[0].steps[0].sum.working


def can_follow(solution: Solution) -> bool:
    """Returns whether a child who knows the tables could work through this way in their head."""
    steps = operations(solution)
    return (
        len(steps) <= MOST_STEPS
        and sum(step.sign in ("^", "√") for step in steps) <= MOST_POWERS
        and all(_is_in_reach(step, max(LARGEST_STEP, solution.target)) for step in steps)
    )


def _is_in_reach(step: Operation, largest: int) -> bool:
    numbers = [as_int(each) for each in (*step.operands, step.result)]
    wholes = [each for each in numbers if each is not None and 0 <= each <= largest]
    if len(wholes) < len(numbers):
        return False
    if step.sign not in ("*", "/") or max(wholes) > LARGEST_STEP:
        return True
    small, big = sorted(wholes[:2] if step.sign == "*" else wholes[1:])
    return big in TABLE or small <= 3 or small == 10 or (step.sign == "*" and small <= 6 and big <= 25)


def to_hint_at(dice: Collection[int], targets: Collection[int], rules: Rules) -> Solution | None:
    """Returns the easiest way that a child can follow. Failing that it returns a hard one, or else None."""
    if not (way := easiest(dice, targets, rules)) or can_follow(way):
        return way
    others = itertools.islice(ways_within(dice, targets, rules, _DEAREST), _MOST_LOOKED_AT)
    return next(filter(can_follow, others), way)


def ladder(solution: Solution, dice: tuple[int, ...]) -> list[Rung]:
    """Returns the hints for one way. If it is a hard one, the first of them says so."""
    return [Rung(say("The way that I found is a hard one. Ask for another hint to see it."))] * (
        not can_follow(solution)
    ) + rungs_of(solution, dice)


def rungs_of(solution: Solution, dice: tuple[int, ...]) -> list[Rung]:
    working, used, target = operations(solution), solution.dice_used, show(sympy.Integer(solution.target))
    if not working:
        return [
            # Translators: Signs are + − × and ÷.
            Rung(say("You don't need any signs for this one.")),
            Rung(say("One die is enough. Look at each one.")),
            Rung(solution.text, used),
        ]
    rungs = [
        Rung(_to_notice(working, dice, target)),
        Rung(
            (
                # Translators: The blank lists the numbers on some dice, as in "3 and 4".
                say("Use your {dice}.", dice=listed(used))
                if len(used) > 1
                # Translators: The blank is the number on one die.
                else say("You only need your {dice}.", dice=listed(used))
            ),
            used,
        ),
    ]
    if working[0].result != solution.target:
        step = f"{write_sum(working[0])} = {show(working[0].result)}"
        # Translators: The step is a calculation, such as 3 + 4 = 7.
        rungs.append(Rung(say("Start with {step}.", step=step), used))
    return [*rungs, Rung(f"{solution} = {target}", used)]


def _to_notice(working: list[Operation], dice: tuple[int, ...], target: str) -> str:
    *earlier, last = working
    if len(last.operands) == 2 and last.sign != "^":
        made = [show(each) for each in last.operands if any(step.result is each for step in earlier)]
        # If the dice show both parts, naming the sum would give the answer away.
        plain = all(each.isdigit() and each != target for each in made)
        if made and plain and not all(each in dice for each in last.operands):
            # Translators: As in "42 is 6 × 7. Can your dice make 6 and 7?"
            return say(
                "{target} is {sum}. Can your dice make {made}?",
                target=target,
                sum=write_sum(last),
                made=listed(dict.fromkeys(made)),
            )
        tables = [table for table in TABLE if table in last.operands and str(table) != target]
        if last.sign == "*" and tables:
            return say("{target} is in the {table} times table.", target=target, table=tables[-1])
    return _BY_LAST_SIGN[last.sign](target=target)
