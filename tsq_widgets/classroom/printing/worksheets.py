"""Printable puzzles with an answer key, and a printable deck."""

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tsq_widgets.classroom.printing.print_job import PrintJob, size_of
from tsq_widgets.classroom.roster.class_list import Pupil, pupils_of
from tsq_widgets.classroom.words import say
from tsq_widgets.course.page_sets import PageSet
from tsq_widgets.games.core.chance import Chance, seed_or_new
from tsq_widgets.games.core.levels import TABLES, strengths_in
from tsq_widgets.games.times_square.table.pieces import MAX_STRENGTH
from tsq_widgets.maths.reading.notation import SIGNS
from tsq_widgets.maths.rules import Rules, rules_or_default
from tsq_widgets.maths.solving import hinting, puzzles
from tsq_widgets.maths.solving.solver import Solution
from tsq_widgets.questions.generators import question_on
from tsq_widgets.questions.question import Question
from tsq_widgets.questions.skills import Skill
from tsq_widgets.storage import settings
from tsq_widgets.storage.disk import FilePath, write_whole
from tsq_widgets.storage.errors import SettingError

if TYPE_CHECKING:
    from tsq_widgets.classroom.printing.question_sheets import Worksheet

GRADES = (1, 1, 1, 1, 2, 2, 2, 2, 3, 3)  # the steps in each puzzle's friendliest way
_SIDES = (12, 12, 6, 6)  # so that 7 and 8 can fall together


@settings.strict_keywords
def worksheet(
    path: FilePath,
    *,
    tables: Iterable[int] | None = None,
    seed: int | None = None,
    paper: str = "a4",
    class_list: FilePath | Iterable[Pupil | str] | None = None,
    rules: Rules | None = None,
    cards: bool = False,
    facts: bool = False,
    questions: Any = None,
    title: str | None = None,
) -> None:
    """Write a PDF: one sheet, or one for each pupil on their own tables.

    A sheet has dice puzzles or, with `facts`, products, divisions and missing numbers. With `questions`,
    which is a tsq.Puzzles or its list, it has those. With `cards`, it is the deck.
    """
    path = Path(path).expanduser()
    if path.suffix.lower() != ".pdf":
        raise settings.refuse("path", "the name of a .pdf file", path.name)
    pupils = [] if class_list is None else pupils_of(class_list)
    kinds = {"cards": settings.flag("cards", cards), "facts": settings.flag("facts", facts)}
    if sum(kinds.values()) + (questions is not None) > 1:
        raise SettingError("Give only one of cards, facts and questions.")
    if questions is None:
        kind = next((name for name, chosen in kinds.items() if chosen), "dice")
        content = job(tables, seed, paper, pupils, rules_or_default(rules), kind=kind).finished()
    else:
        named = title or getattr(questions, "title", say("sheet.title"))
        page_set = PageSet.of(named, getattr(questions, "questions", questions), "questions")
        content = of_questions(page_set, paper, pupils)
    write_whole(path.resolve(), content)


def job(
    tables: Iterable[int] | None,
    seed: int | None,
    paper: str,
    pupils: list[Pupil],
    rules: Rules,
    *,
    kind: str,
    strongest: int = MAX_STRENGTH,
) -> PrintJob:
    """`kind` is "dice", "facts" or "cards"."""
    from tsq_widgets.classroom.printing import deck
    from tsq_widgets.classroom.printing.question_sheets import Worksheet, sections

    size, seed = size_of(paper, len(pupils)), seed_or_new(seed)
    usual = settings.wholes("tables", TABLES if tables is None else tables, 1, TABLES[-1], count=(1, 100))
    if kind == "cards":
        strengths = _strengths(usual, strongest)
        return PrintJob(deck.sections(strengths, size), math.ceil(len(strengths) / 9))
    if kind == "dice":
        return PrintJob(sections(sheets(usual, seed, pupils, rules, strongest), size), len(pupils) + 1)
    drawn = [
        Worksheet(
            say("sheet.title.facts"),
            pupil.name,
            facts_sheet(Chance(seed, "facts", number), pupil.tables or usual),
        )
        for number, pupil in enumerate(pupils or [Pupil("")])
    ]
    return PrintJob(sections(drawn, size), len(pupils) + 1)


def of_questions(page_set: PageSet, paper: str, pupils: Sequence[Pupil] = ()) -> bytes:
    from tsq_widgets.classroom.printing.question_sheets import Worksheet, sections

    copies = [Worksheet(page_set.title, pupil.name, page_set.pages) for pupil in pupils or [Pupil("")]]
    return PrintJob(sections(copies, size_of(paper, len(pupils)))).finished()


def facts_sheet(chance: Chance, tables: Iterable[int]) -> list[Question]:
    """Eight each of products, divisions and missing numbers, in that order."""
    facts = chance.shuffled([(table, times) for table in tables for times in TABLES[1:]])
    forms = ["turned"] * 8 + ["divide"] * 8 + ["second", "first"] * 3 + ["dividend"] * 2
    return [
        question_on(Skill("fact" if form == "turned" else "division", a, b), chance, [form])
        for form, (a, b) in zip(forms, itertools.cycle(facts))
    ]


def sheets(
    tables: tuple[int, ...], seed: int, pupils: list[Pupil], rules: Rules, strongest: int = MAX_STRENGTH
) -> Iterator["Worksheet"]:
    from tsq_widgets.classroom.printing.question_sheets import Worksheet

    signs = "  ".join([*map(SIGNS.__getitem__, rules.operations), *"²√" * rules.powers])
    wanted = [(pupil.name, pupil.tables or tables) for pupil in pupils or [Pupil("")]]
    for number, (name, own) in enumerate(wanted):
        found = _graded(Chance(seed, "worksheet", number), _strengths(own, strongest), rules)
        asked = [Question(dice=dice, target=way.target, answer=way.text) for dice, way in found]
        stars = [min(len(hinting.operations(way)), 3) for _, way in found]
        ways = [f"{way} = {way.target}" for _, way in found]
        yield Worksheet(say("sheet.title"), name, asked, say("sheet.rule", signs=signs), stars, ways)


def _strengths(tables: Iterable[int], strongest: int) -> list[int]:
    return [each for each in strengths_in(tables) if each <= strongest]


def _graded(chance: Chance, strengths: list[int], rules: Rules) -> list[tuple[tuple[int, ...], Solution]]:
    """Where the tables are too small for a grade, the nearest puzzle found stands in."""
    found: list[tuple[tuple[int, ...], Solution]] = []

    def flaws(way: Solution) -> int:
        """A sheet on the tables should need them, and each Zombie should come once."""
        needs_no_table = "*" in rules.operations and not {"×", "²"} & set(way.text)
        return needs_no_table + sum(way.target == other.target for _, other in found)

    for grade in GRADES:
        found.append(puzzles.graded(chance.below, _SIDES, strengths, rules, grade, flaws))
    return sorted(found, key=lambda each: len(hinting.operations(each[1])))
