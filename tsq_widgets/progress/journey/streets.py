"""Lists the streets of the city, in the order that they are cleared, and what is learnt in each."""

from collections.abc import Iterator
from typing import NamedTuple

from tsq_widgets.language.sentences import say
from tsq_widgets.progress.analysis.facts import FACTS
from tsq_widgets.progress.record.entries import Answer, How
from tsq_widgets.questions.generators import BELOW_ZERO, LEFT_OVER, STEPS, TAKE_THEN_ADD, TOP_RUNG
from tsq_widgets.questions.skills import Skill

CLEARED_AT = 0.8  # A street is cleared when this share of its skills is known.
_EASIEST_FIRST = (2, 10, 5, 1, 3, 4, 11, 9, 6, 8, 7, 12)


class Street(NamedTuple):
    id: str
    name: str
    sign: str
    level: str  # The street's games are at this level.
    skills: list[Skill]  # The easiest comes first.
    probes: tuple[Skill, ...]  # These are asked first, to show whether the street is too easy.
    extras: tuple[Skill, ...] = ()  # These are asked here too, but do not count towards clearing it.


def _tables(*tables: int) -> list[Skill]:
    def easier(fact: tuple[int, int]) -> int:
        return min(fact, key=_EASIEST_FIRST.index)

    own = [fact for fact in FACTS if easier(fact) in tables]
    return [
        Skill("fact", *each) for each in sorted(own, key=lambda fact: (tables.index(easier(fact)), sum(fact)))
    ]


STREETS = (
    Street(
        "counting",
        # Translators: This street on the map is for counting and adding.
        say("Counting Corner"),
        "7 + 3",
        "adding",
        [
            *(
                Skill("adding", a, b)
                for a, b in ((2, 1), (2, 2), (3, 2), (3, 3), (4, 2), (4, 3), (4, 4), (5, 3))
            ),
            *(Skill("groups", count, size) for size in (2, 10, 5) for count in (2, 3, 4)),
            *(Skill("bond", a, 10 - a) for a in (9, 5, 8, 7, 6)),
            *(Skill("adding", a, b) for a, b in ((10, 4), (6, 6), (9, 3), (8, 5), (7, 6))),
        ],
        (Skill("bond", 7, 3), Skill("adding", 8, 5), Skill("groups", 3, 5)),
    ),
    Street(
        "first-tables",
        # Translators: This street on the map is for the 2, 5 and 10 times tables.
        say("Twos and Tens Road"),
        "×2 ×5 ×10",
        "tables",
        _tables(2, 10, 5, 1),
        (Skill("fact", 5, 7), Skill("fact", 2, 8)),
    ),
    Street(
        "middle-tables",
        # Translators: This street on the map is for the 3, 4 and 11 times tables.
        say("Threes Lane"),
        "×3 ×4 ×11",
        "tables",
        _tables(3, 4, 11),
        (Skill("fact", 4, 7), Skill("fact", 3, 8)),
    ),
    Street(
        "last-tables",
        # Translators: This street on the map is for the 6 to 9 times tables.
        say("Sevens Hill"),
        "×6 ×7 ×8 ×9",
        "tables",
        _tables(9, 6, 8, 7, 12),
        (Skill("fact", 7, 8), Skill("fact", 6, 9)),
    ),
    Street(
        "dividing",
        # Translators: This street on the map is for dividing.
        say("Sharing Street"),
        "56 ÷ 7",
        "tables",
        [Skill("division", by, result) for by in _EASIEST_FIRST if by > 1 for result in range(2, 13)],
        (Skill("division", 6, 7), Skill("division", 8, 9)),
        (LEFT_OVER,),
    ),
    Street(
        "squares",
        # Translators: This street on the map is for square numbers. It also names the game.
        say("Times Square"),
        "7² √49",
        "squares",
        [
            Skill(kind, side, side)
            for side in (3, 4, 5, 10, 2, 6, 7, 8, 9, 11, 12)
            for kind in ("square", "root")
        ],
        (Skill("root", 8, 8), Skill("square", 7, 7)),
    ),
    Street(
        "brackets",
        # Translators: This street on the map is for sums with brackets.
        say("Bracket Bridge"),
        "(2 + 3) × 4",
        "squares",
        [Skill("steps", form, 0) for form in range(len(STEPS))],
        (Skill("steps", 0, 0), Skill("steps", 2, 0)),
        (TAKE_THEN_ADD, BELOW_ZERO),
    ),
    Street(
        "puzzles",
        # Translators: This street on the map is for dice puzzles.
        say("Puzzle Tower"),
        "? ? ?",
        "rulebook",
        [Skill("puzzle", rung, 0) for rung in range(1, TOP_RUNG + 1)],
        (),
    ),
)
STREET_OF = {skill: at for at, street in enumerate(STREETS) for skill in (*street.skills, *street.extras)}
SKILL_NAMED = {str(skill): skill for skill in STREET_OF}


def skills_in(answer: Answer) -> Iterator[tuple[Skill, How]]:
    """Yields each skill that an answer is evidence of, and how.

    A fact counts wherever it is shown. Any other skill counts only where it was asked for.
    """
    for a, b, how in answer.facts:
        yield Skill("fact", a, b), how
    for a, b, how in answer.divisions:
        yield Skill("division", a, b), how
    skill = SKILL_NAMED.get(answer.skill or "")
    if skill and skill.kind not in ("fact", "division") and is_a_test(answer):
        yield skill, "missed" if answer.status == "miss" else "used" if answer.hints else "supplied"


def is_a_test(answer: Answer) -> bool:
    """Returns whether the answer says if its skill is known. A miss with dice is only a try."""
    return answer.status == "hit" or (answer.status == "miss" and not answer.dice)
