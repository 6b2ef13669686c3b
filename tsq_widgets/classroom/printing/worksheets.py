"""Printable puzzles with an answer key, and a printable deck."""

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from tsq_widgets.classroom.printing.print_job import PrintJob, size_of
from tsq_widgets.classroom.roster.class_list import Pupil, pupils_of
from tsq_widgets.classroom.words import say
from tsq_widgets.course.pages import Work
from tsq_widgets.course.widget_calls import PageSet, Title
from tsq_widgets.course.writing import pages_of
from tsq_widgets.games.core.chance import Chance, seed_or_new
from tsq_widgets.games.core.levels import TABLES, strengths_in
from tsq_widgets.games.times_square.table.pieces import MAX_STRENGTH, wheel
from tsq_widgets.maths.reading.notation import SIGNS
from tsq_widgets.maths.rules import Rules, rules_or_default
from tsq_widgets.maths.solving import hinting, puzzles
from tsq_widgets.maths.solving.solver import Solution
from tsq_widgets.storage import settings
from tsq_widgets.storage.conversion import checked
from tsq_widgets.storage.disk import FilePath, write_whole
from tsq_widgets.storage.errors import SettingError

if TYPE_CHECKING:
    from tsq_widgets.classroom.printing.paper import Page

GRADES = (1, 1, 1, 1, 2, 2, 2, 2, 3, 3)  # the steps in each puzzle's friendliest way
_SIDES = (12, 12, 6, 6)  # so that 7 and 8 can fall together
_KEYS_ON_A_PAGE = 8
_CARD = (58, 80)


class Sheet(NamedTuple):
    pupil: str
    puzzles: list[tuple[tuple[int, ...], Solution]]
    signs: str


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
        named = checked("The title", title or getattr(questions, "title", say("sheet.title")), Title)
        listed = pages_of(getattr(questions, "questions", questions), "questions")
        content = of_questions(PageSet(named, listed), paper, pupils)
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
    from tsq_widgets.classroom.printing.question_sheets import QuestionSheet, booklet

    size, seed = size_of(paper, len(pupils)), seed_or_new(seed)
    usual = settings.wholes("tables", TABLES if tables is None else tables, 1, TABLES[-1], count=(1, 100))
    if kind == "cards":
        return PrintJob(_deck(strengths := _strengths(usual, strongest), size), math.ceil(len(strengths) / 9))
    if kind == "dice":
        return PrintJob(_booklet(sheets(usual, seed, pupils, rules, strongest), size), len(pupils) + 1)
    drawn = [
        QuestionSheet(
            say("sheet.title.facts"),
            pupil.name,
            facts_sheet(Chance(seed, "facts", number), pupil.tables or usual),
        )
        for number, pupil in enumerate(pupils or [Pupil("")])
    ]
    return PrintJob(booklet(drawn, size), len(pupils) + 1)


def of_questions(page_set: PageSet, paper: str, pupils: Sequence[Pupil] = ()) -> bytes:
    from tsq_widgets.classroom.printing.question_sheets import QuestionSheet, booklet

    copies = [QuestionSheet(page_set.title, pupil.name, page_set.pages) for pupil in pupils or [Pupil("")]]
    return PrintJob(booklet(copies, size_of(paper, len(pupils)))).finished()


def facts_sheet(chance: Chance, tables: Iterable[int]) -> list[Work]:
    """Eight each of products, divisions and missing numbers, in that order."""
    facts = chance.shuffled([(table, times) for table in tables for times in TABLES[1:]])
    forms = (
        ["{b} × {a}"] * 8 + ["{c} ÷ {a}"] * 8 + ["{a} × ? = {c}", "? × {a} = {c}"] * 3 + ["? ÷ {a} = {b}"] * 2
    )
    return [
        Work(text="", sum=form.format(a=a, b=b, c=a * b))
        for form, (a, b) in zip(forms, itertools.cycle(facts))
    ]


def sheets(
    tables: tuple[int, ...], seed: int, pupils: list[Pupil], rules: Rules, strongest: int = MAX_STRENGTH
) -> Iterator[Sheet]:
    signs = "  ".join([*map(SIGNS.__getitem__, rules.operations), *"²√" * rules.powers])
    wanted = [(pupil.name, pupil.tables or tables) for pupil in pupils or [Pupil("")]]
    for number, (name, own) in enumerate(wanted):
        yield Sheet(
            name, _graded(Chance(seed, "worksheet", number), _strengths(own, strongest), rules), signs
        )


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


def _booklet(made: Iterable[Sheet], size: tuple[float, float]) -> Iterator["Page"]:
    from tsq_widgets.classroom.printing.paper import Page

    all_sheets = []
    for number, sheet in enumerate(made, 1):
        all_sheets.append(sheet)
        yield _puzzles(Page(*size), sheet, number)
    for first in range(0, len(all_sheets), _KEYS_ON_A_PAGE):
        page = Page(*size)
        page.text(page.MARGIN, 18, say("sheet.key"), 12, weight="bold")
        for at, sheet in enumerate(all_sheets[first : first + _KEYS_ON_A_PAGE]):
            x, y = page.MARGIN + at % 2 * (page.width / 2 - 8), 30 + at // 2 * 60
            page.text(x, y, say("sheet.number", number=first + at + 1), 10, weight="bold")
            page.own_words(x + 22, y, sheet.pupil, 10)
            ways = (f"{line}.  {way} = {way.target}" for line, (_, way) in enumerate(sheet.puzzles, 1))
            page.text(x, y + 4, "\n".join(ways), 10, va="top", linespacing=1.35)
        yield page


def _puzzles(page: "Page", sheet: Sheet, number: int) -> "Page":
    right = page.width - page.MARGIN
    page.headed(say("sheet.title"), number, sheet.pupil)
    page.text(page.MARGIN, 38, say("sheet.rule", signs=sheet.signs), 11)
    width, height = (right - page.MARGIN - 4) / 2, (page.height - 44 - page.MARGIN) / 5
    for at, (dice, way) in enumerate(sheet.puzzles):
        x, y = page.MARGIN + at % 2 * (width + 4), 44 + at // 2 * height
        page.box(x, y, width, height - 3)
        page.text(x + 2.5, y + 4.5, f"{at + 1}.  " + "★" * min(len(hinting.operations(way)), 3), 10)
        page.zombie(x + 4, y + 8, 22, way.target, coloured=False)
        page.text(x + 13, y + height - 9, str(way.target), 20, weight="bold", ha="center")
        for place, face in enumerate(dice):
            page.die(x + 30 + place * 14, y + 4, face)
        for down in (height - 18, height - 8):
            page.line(x + 28, y + down, x + width - 4, y + down)
    return page


def _deck(strengths: list[int], size: tuple[float, float]) -> Iterator["Page"]:
    from tsq_widgets.classroom.printing.paper import Page

    width, height = _CARD
    for first in range(0, len(strengths), 9):
        page = Page(*size)
        for at, strength in enumerate(strengths[first : first + 9]):
            x = (page.width - 3 * width) / 2 + at % 3 * width
            y = (page.height - 3 * height) / 2 + at // 3 * height
            page.box(x, y, width, height, 3)
            page.zombie(x + 2, y + 31, 38, strength, coloured=True)
            page.text(x + width - 3, y + height - 9, str(strength), 34, weight="bold", ha="right")
            _wheel(page, x + 39, y + 19, strength)
        yield page


def _wheel(page: "Page", x: float, y: float, strength: int) -> None:
    pairs = wheel(strength)
    page.circle(x, y, 16)
    for at, pair in enumerate(pairs):
        across, down = math.cos(math.pi * at / len(pairs)), math.sin(math.pi * at / len(pairs))
        page.line(x - 7.5 * across, y - 7.5 * down, x + 7.5 * across, y + 7.5 * down)
        for side, factor in zip((-11.5, 11.5), pair, strict=True):
            page.text(x + side * across, y + side * down, str(factor), 13, weight="bold", ha="center")
    if math.isqrt(strength) ** 2 == strength:
        page.box(x - 4, y - 4, 8, 8, 0.1, "#ffd84d")
    else:
        page.circle(x, y, 4, "white")
    page.text(x, y, "×", 13, ha="center")
