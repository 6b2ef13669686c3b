"""Each thing that can be practised, and a question on it."""

from typing import Literal, NamedTuple

import msgspec

from tsq_widgets.games.core.chance import Chance
from tsq_widgets.games.core.levels import TABLES, strengths_in
from tsq_widgets.maths.mistakes.deriving import Fact
from tsq_widgets.maths.rules import DEFAULT_RULES
from tsq_widgets.maths.solving import missing_numbers, puzzles
from tsq_widgets.maths.solving.missing_numbers import Asked

# Sums of several steps, easiest first. Their numbers are drawn so that each step is whole.
STEPS = (
    *("{a} × {b} + {c}", "({a} + {b}) × {c}", "{a} + {b} × {c}", "{ab} ÷ {a} + {c}"),
    *("{big} − {a} × {b}", "{c} × ({big} − {near})", "{ab} ÷ {a} × {c}", "{a}² + {b} × {c}"),
)
TOP_RUNG = 5
RUNG_SIDES = (12, 12, 6, 6)


class Skill(NamedTuple):
    kind: str
    a: int
    b: int

    def __str__(self) -> str:
        return f"{self.kind}/{self.a}/{self.b}"


class Counters(msgspec.Struct, frozen=True):
    """To count, for a pupil who cannot yet recall."""

    kind: Literal["groups", "frame"]
    a: int  # groups, or counters of the first colour
    b: int  # in each group, or of the second colour


class Question(NamedTuple):
    skill: Skill
    sum: str  # of a dice puzzle: one way to its target
    dice: tuple[int, ...] | None = None
    counters: Counters | None = None

    @property
    def fact(self) -> Fact:
        return self.skill.a, self.skill.b

    @property
    def asked(self) -> Asked:
        return missing_numbers.read(self.sum)

    @property
    def answer(self) -> int:
        return int(self.asked.answers[0])

    @property
    def solved(self) -> str:
        return self.asked.filled(self.asked.answers[0])


def question_on(skill: Skill, chance: Chance) -> Question:
    kind, a, b = skill
    match kind:
        case "groups":
            return Question(skill, f"{a} groups of {b}", counters=Counters("groups", a, b))
        case "adding":
            return Question(skill, f"{a} + {b}", counters=Counters("frame", a, b))
        case "bond":
            return Question(skill, f"{a} + ? = {a + b}", counters=Counters("frame", a, 0))
        case "division":
            return Question(skill, chance.shuffled([f"{a * b} ÷ {a}", *gaps(a, b)])[0])
        case "square" | "root":
            return Question(skill, f"{a}²" if kind == "square" else f"√{a * a}")
        case "steps":
            x, y, z = (chance.roll(5) + 2 for _ in range(3))
            big = 50 + chance.roll(9)
            return Question(skill, STEPS[a].format(a=x, b=y, c=z, ab=x * y, big=big, near=big - y))
        case "puzzle":
            dice, way = on_rung(a, chance)
            return Question(skill, way, dice)
    return Question(skill, "{} × {}".format(*chance.shuffled([a, b])))


def gaps(factor: int, missing: int) -> list[str]:
    return [f"{factor} × ? = {factor * missing}", f"? × {factor} = {factor * missing}"]


def on_rung(rung: int, chance: Chance) -> tuple[tuple[int, ...], str]:
    """A roll, and the friendliest way to its target, which takes as many steps as the rung is high."""
    targets = strengths_in(TABLES) if rung < 4 else range(50, 200)
    dice, way = puzzles.graded(chance.below, RUNG_SIDES, targets, DEFAULT_RULES, rung)
    return dice, way.text
