"""What is on a worksheet, and how the questions of a dice sheet or a facts sheet are chosen."""

import itertools
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tsq_widgets.course.page_sets import AnyPage
from tsq_widgets.games.core.chance import Chance
from tsq_widgets.games.core.levels import TABLES
from tsq_widgets.language.languages import ENGLISH, Language
from tsq_widgets.language.sentences import say
from tsq_widgets.maths.reading.notation import SIGNS
from tsq_widgets.maths.rules import Rules
from tsq_widgets.maths.solving import hinting
from tsq_widgets.maths.solving.solver import Solution
from tsq_widgets.questions.generators import dice_puzzle, question_on
from tsq_widgets.questions.kinds.dice import DiceKind
from tsq_widgets.questions.question import Question
from tsq_widgets.questions.skills import Skill

GRADES = (1, 1, 1, 1, 2, 2, 2, 2, 3, 3)  # These are the steps in each dice puzzle's friendliest way.
_FACT_FORMS = ["turned"] * 8 + ["divide"] * 8 + ["second", "first"] * 3 + ["dividend"] * 2


class Worksheet(NamedTuple):
    title: str
    pupil: str
    questions: Sequence[AnyPage]
    rule: str = ""  # It says once what every question asks, in place of their own words.
    stars: Sequence[int] = ()  # They show how hard each question is.
    picture: int | None = None  # the Strength of the Zombie who tells its pupil from a namesake
    language: Language = ENGLISH


def facts_sheet(pupil: str, chance: Chance, tables: Iterable[int]) -> Worksheet:
    """Returns eight each of products, divisions and missing numbers, in that order."""
    facts = chance.shuffled([(table, times) for table in tables for times in TABLES[1:]])
    questions = [
        question_on(Skill("fact" if form == "turned" else "division", a, b), chance, [form])
        for form, (a, b) in zip(_FACT_FORMS, itertools.cycle(facts))
    ]
    # Translators: This is a worksheet's title. The gap is a missing number.
    return Worksheet(say("Times, divide, and find the gap"), pupil, questions)


def dice_sheet(pupil: str, chance: Chance, strengths: Sequence[int], rules: Rules) -> Worksheet:
    """Returns ten dice puzzles, easiest first. Small tables may have none as hard as a grade asks for."""
    questions: list[Question] = []

    def flaws(way: Solution) -> int:
        """A sheet on the tables should need them, and each Zombie should come once."""
        needs_no_table = "*" in rules.operations and not {"×", "²"} & set(way.text)
        return needs_no_table + sum(way.target == _way(other).target for other in questions)

    for grade in GRADES:
        questions.append(dice_puzzle(grade, chance, strengths, rules, flaws))
    questions.sort(key=_steps)
    signs = " ".join([*map(SIGNS.__getitem__, rules.operations), *"²√" * rules.powers])
    stars = [min(_steps(each), GRADES[-1]) for each in questions]
    return Worksheet(
        say("Times Square puzzles"),
        pupil,
        questions,
        # Translators: {signs} is a row of signs, such as + − × ÷.
        say("Make each Zombie's number with  {signs}  and some dice. Use a die only once.", signs=signs),
        stars,
    )


def _way(puzzle: Question) -> Solution:
    assert isinstance(puzzle.kind, DiceKind)
    return puzzle.kind.ways[0]


def _steps(puzzle: Question) -> int:
    return len(hinting.operations(_way(puzzle)))
