"""Makes the dice puzzles on the three shields of a mission's boss."""

from collections.abc import Sequence

from tsq_widgets.games.core.chance import Chance
from tsq_widgets.games.core.levels import LEVELS
from tsq_widgets.progress.journey.streets import Street
from tsq_widgets.questions.generators import dice_puzzle, question_on
from tsq_widgets.questions.question import Question
from tsq_widgets.questions.skills import Skill

SHIELDS = 3
_SUMS = ("adding", "bond")
_PRODUCTS = ("fact", "division", "square", "root")
_SPARE_SUMS = (Skill("adding", 4, 3), Skill("adding", 6, 4), Skill("adding", 5, 4))
_SPARE_PRODUCTS = (Skill("fact", 3, 5), Skill("fact", 4, 6), Skill("fact", 7, 8))


def shield(number: int, met: Sequence[Skill], street: Street, seed: int) -> Question:
    """Returns the puzzle on a shield, counted from 0. Each takes at least as many dice as the one before.

    `met` is the skills of the round, with those that most need practice first. They give the numbers.
    """
    chance, rules = Chance(seed, "boss", number), LEVELS[street.level].rules
    adds = "*" not in rules.operations
    usable = (
        each
        for each in (*met, *(_SPARE_SUMS if adds else _SPARE_PRODUCTS))
        if each.kind in (_SUMS if adds else _PRODUCTS) and min(each.fact) > 1
    )
    by_target: dict[int, tuple[int, int]] = {}
    for _, a, b in usable:
        by_target.setdefault(a + b if adds else a * b, (min(a, b), max(a, b)))
    target, (a, b) = [*by_target.items()][number]
    steps = 1 + (number == SHIELDS - 1) + (rules.powers and number > 0)
    if steps == 3:
        return dice_puzzle(steps, chance, rules=rules)
    if steps == 2 and not adds:
        return question_on(Skill("fact", a, b), chance, ["dice"])
    part = chance.roll(b - 1)
    used = [a, b] if steps == 1 else [a, part, b - part]
    spare = chance.shuffled([face for face in range(1, 7 if adds else 10) if face != target])
    dice = chance.shuffled([*used, *spare][: 3 if adds else 4])
    return Question(dice=dice, target=target, answer=(" + " if adds else " × ").join(map(str, used)))
