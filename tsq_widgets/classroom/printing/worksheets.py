"""Makes a PDF of worksheets with their key, or of the deck."""

import itertools
import math
from collections.abc import Iterable, Sequence
from typing import Any

from tsq_widgets.classroom.printing.contents import Worksheet, dice_sheet, facts_sheet
from tsq_widgets.classroom.printing.print_job import PrintJob, size_of
from tsq_widgets.classroom.roster.class_list import ListedName, pupils_of
from tsq_widgets.course.page_sets import PageSet
from tsq_widgets.games.core.chance import Chance, seed_or_new
from tsq_widgets.games.core.levels import TABLES, strengths_in
from tsq_widgets.games.times_square.table.pieces import MAX_STRENGTH
from tsq_widgets.language.languages import Language, being_read, language_of, languages, reading
from tsq_widgets.language.sentences import say
from tsq_widgets.maths.rules import Rules, rules_or_default
from tsq_widgets.storage import settings
from tsq_widgets.storage.disk import FilePath, write_whole
from tsq_widgets.storage.errors import SettingError


@settings.strict_keywords
def worksheet(
    path: FilePath,
    *,
    tables: Iterable[int] | None = None,
    seed: int | None = None,
    paper: str = "a4",
    class_list: FilePath | Iterable[ListedName | str] | None = None,
    rules: Rules | None = None,
    cards: bool = False,
    facts: bool = False,
    questions: Any = None,
    title: str | None = None,
    language: str = "en",
) -> None:
    """Writes a PDF of one sheet, or one for each pupil on their own tables.

    A sheet has dice puzzles or, with `facts`, products, divisions and missing numbers. With `questions`,
    which is a tsq.Puzzles or its list, it has those. With `cards`, it is the deck. `language` is a code,
    such as "es". Your own questions and title stay as you wrote them.
    """
    path = settings.path("path", path)
    if path.suffix.lower() != ".pdf":
        raise settings.refuse("path", "the name of a .pdf file", path.name)
    pupils = [] if class_list is None else pupils_of(class_list)
    kinds = {"cards": settings.flag("cards", cards), "facts": settings.flag("facts", facts)}
    if sum(kinds.values()) + (questions is not None) > 1:
        raise SettingError("Give only one of cards, facts and questions.")
    with reading(language_of(settings.one_of("language", language, languages()))):
        if questions is None:
            kind = next((name for name, chosen in kinds.items() if chosen), "dice")
            content = job(tables, seed, paper, pupils, rules_or_default(rules), kind=kind).finished()
        else:
            named = title or getattr(questions, "title", say("Times Square puzzles"))
            page_set = PageSet.of(named, getattr(questions, "questions", questions), "questions")
            content = of_questions(page_set, paper, pupils)
    write_whole(path.resolve(), content)


def job(
    tables: Iterable[int] | None,
    seed: int | None,
    paper: str,
    pupils: list[ListedName],
    rules: Rules,
    *,
    kind: str,
    strongest: int = MAX_STRENGTH,
    pictures: Sequence[int | None] = (),
    read_in: Sequence[Language] = (),
) -> PrintJob:
    """Returns a job that prints a sheet for each pupil, or the deck. `kind` is "dice", "facts" or "cards".

    `pictures` and the languages of `read_in` go with the pupils, in their order. The deck takes the first.
    """
    size, seed = size_of(paper, len(pupils)), seed_or_new(seed)
    usual = settings.wholes("tables", TABLES if tables is None else tables, 1, TABLES[-1], count=(1, 100))
    read_in = read_in or [being_read()] * max(len(pupils), 1)
    if kind == "cards":
        from tsq_widgets.classroom.printing import deck

        strengths = _strengths(usual, strongest)
        return PrintJob(deck.sections(strengths, size, read_in[0]), math.ceil(len(strengths) / 9))

    def sheet(number: int, pupil: ListedName) -> Worksheet:
        own = pupil.tables or usual
        made = (
            facts_sheet(pupil.name, Chance(seed, "facts", number), own)
            if kind == "facts"
            else dice_sheet(pupil.name, Chance(seed, "worksheet", number), _strengths(own, strongest), rules)
        )
        return made._replace(picture=pictures[number] if pictures else None, language=read_in[number])

    return _booklet(itertools.starmap(sheet, enumerate(pupils or [ListedName("")])), size, len(pupils))


def of_questions(page_set: PageSet, paper: str, pupils: Sequence[ListedName] = ()) -> bytes:
    """Returns a PDF with a copy of these questions for each pupil."""
    copies = [
        Worksheet(page_set.title, pupil.name, page_set.pages, language=being_read())
        for pupil in pupils or [ListedName("")]
    ]
    return _booklet(copies, size_of(paper, len(pupils)), len(pupils)).finished()


def _booklet(sheets: Iterable[Worksheet], size: tuple[float, float], count: int) -> PrintJob:
    from tsq_widgets.classroom.printing import question_sheets

    return PrintJob(question_sheets.sections(sheets, size), count + 1)


def _strengths(tables: Iterable[int], strongest: int) -> list[int]:
    return [each for each in strengths_in(tables) if each <= strongest]
