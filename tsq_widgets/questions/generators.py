"""Make a question on a skill. Practice, missions, votes and worksheets all draw theirs from here."""

from collections.abc import Callable, Sequence

from tsq_widgets.games.core.chance import Chance
from tsq_widgets.games.core.levels import TABLES, strengths_in
from tsq_widgets.language.sentences import say
from tsq_widgets.maths.rules import DEFAULT_RULES, Rules
from tsq_widgets.maths.solving import puzzles
from tsq_widgets.maths.solving.solver import Solution
from tsq_widgets.questions.pictures import pictures
from tsq_widgets.questions.question import Guess, Question
from tsq_widgets.questions.skills import Skill

# The ways that each skill can be asked, where c is a × b. A skill's usual forms are drawn between.
FORMS = {
    "fact": {"product": "{a} × {b}", "turned": "{b} × {a}"},
    "division": {"divide": "{c} ÷ {a}", "second": "{a} × ? = {c}", "first": "? × {a} = {c}"},
    "square": {"square": "{a}²"},
    "root": {"root": "√{c}"},
}
_UNUSUAL_FORMS = {"dividend": "? ÷ {a} = {b}"}
# Sums of several steps, easiest first. Their numbers are drawn so that each step is whole.
STEPS = (
    *("{a} × {b} + {c}", "({a} + {b}) × {c}", "{a} + {b} × {c}", "{ab} ÷ {a} + {c}"),
    *("{big} − {a} × {b}", "{c} × ({big} − {near})", "{ab} ÷ {a} × {c}", "{a}² + {b} × {c}"),
)
# A fact can be asked as the last step of a sum with brackets, which is then a question on this skill.
IN_BRACKETS = Skill("steps", 1, 0)
# Each of these is a kind of sum that brings out one misunderstanding.
TRAPS = tuple(Skill("trap", at, 0) for at in range(3))
LEFT_OVER, TAKE_THEN_ADD, BELOW_ZERO = TRAPS
TOP_RUNG = 5
RUNG_SIDES = (12, 12, 6, 6)  # so that 7 and 8 can fall together


def question_on(skill: Skill, chance: Chance, forms: Sequence[str] = ()) -> Question:
    """Returns a question in one of `forms`, or in any usual one. A fact also has the form "dice"."""
    kind, a, b = skill
    match kind:
        case "groups":
            question = Question(f"{a} groups of {b}", picture=pictures.groups(a, b))
        case "adding":
            question = Question(f"{a} + {b}", picture=pictures.ten_frame(a, b))
        case "bond":
            question = Question(f"{a} + ? = {a + b}", picture=pictures.ten_frame(a))
        case "steps":
            x, y, z = (chance.roll(5) + 2 for _ in range(3))
            big = 50 + chance.roll(9)
            question = Question(STEPS[a].format(a=x, b=y, c=z, ab=x * y, big=big, near=big - y))
        case "trap":
            question = Question(_trap(skill, chance))
        case "puzzle":
            question = dice_puzzle(a, chance)
        case "fact" if "dice" in forms:
            question = _fact_on_dice(*chance.shuffled([a, b]), chance=chance)
        case _:
            form = chance.shuffled(forms or [*FORMS[kind]])[0]
            question = Question((FORMS[kind] | _UNUSUAL_FORMS)[form].format(a=a, b=b, c=a * b))
    question.skill = skill
    return question


def _trap(skill: Skill, chance: Chance) -> str:
    small, other = chance.roll(4) + 2, chance.roll(5) + 2
    if skill == LEFT_OVER:
        return f"{small * other + chance.roll(small - 1)} ÷ {small}"
    if skill == TAKE_THEN_ADD:
        return f"{small + other + chance.roll(9)} − {small} + {other}"
    return f"{small} − {small + other}"


def in_brackets(skill: Skill, chance: Chance) -> Question:
    """Returns a sum whose last step is this product or division, as (3 + 2) × 7 is for 5 × 7."""
    kind, a, b = skill
    made = a * b if kind == "division" else a
    part = chance.roll(min(made - 1, 9)) if made > 4 else chance.roll(8) + 10
    inside = f"({made - part} + {part})" if made > part else f"({made + part} − {part})"
    forms = [f"{inside} ÷ {a}"] if kind == "division" else [f"{inside} × {b}", f"{b} × {inside}"]
    question = Question(chance.shuffled(forms)[0])
    question.skill = IN_BRACKETS
    return question


def dice_puzzle(
    steps: int,
    chance: Chance,
    targets: Sequence[int] = (),
    rules: Rules = DEFAULT_RULES,
    flaws: Callable[[Solution], int] = lambda way: 0,
) -> Question:
    """Returns a roll whose friendliest way takes so many steps and has no flaws, or the nearest found."""
    targets = targets or (strengths_in(TABLES) if steps < 4 else range(50, 200))
    dice, way = puzzles.graded(chance.below, RUNG_SIDES, targets, rules, steps, flaws)
    return Question(dice=dice, target=way.target, answer=way.text, powers=rules.powers)


def _fact_on_dice(a: int, b: int, *, chance: Chance) -> Question:
    """One factor is on a die, and two other dice make the second, so the fact is always a way."""
    part = chance.roll(min(max(b - 1, 1), 6))
    other, made = (b - part, f"{part} + {b - part}") if b > part else (b + part, f"{b + part} − {part}")
    dice = chance.shuffled([a, part, other, chance.roll(6)])
    return Question(dice=dice, target=a * b, answer=f"{a} × ({made})", powers=True)


def votes_on_squaring(side: int) -> list[Guess]:
    """Returns a square, its root and a false claim to vote on. Their wrong choices are the usual mistakes."""
    chance, square, zombie = Chance(side, "vote"), side * side, pictures.zombies(side, wheels=False)
    up, down = (question_on(Skill(kind, side, side), chance) for kind in ("square", "root"))
    claim = f"{side}² = {2 * side}"
    return [
        Guess(
            up.text, zombie, choices=_in_order(side + 2, 2 * side, square, 10 * side + 2), answer=up.answer
        ),
        Guess(
            down.text,
            pictures.zombies(square, wheels=False),
            choices=_in_order(side, square // 2, 2 * square),
            answer=down.answer,
        ),
        Guess(
            # Translators: The claim is a calculation, such as 6² = 12.
            say("A Zombie says that {claim}. Is it right?", claim=claim),
            zombie,
            choices=[say("Yes"), say("No")],
            answer=say("No"),
        ),
    ]


def vote_on_a_fact(rows: int, size: int) -> Guess:
    """Returns a product to vote on. Its wrong choices are its neighbours in both tables, and the sum."""
    question, product = Question(f"{rows} × {size}"), rows * size
    above = product + size if (rows + size) % 2 else product - size  # The answer is not always in one place.
    return Guess(
        question.text, choices=_in_order(rows + size, product - rows, product, above), answer=question.answer
    )


def _in_order(*choices: int) -> list[str]:
    return [str(each) for each in sorted({*choices})]
