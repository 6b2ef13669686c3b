"""Print a list of questions, two to a row, and then their answers."""

import textwrap
import warnings
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tsq_widgets.classroom.printing.paper import Page, font_for
from tsq_widgets.classroom.words import say
from tsq_widgets.course import pages
from tsq_widgets.course.pages import AnyPage, Attack, Choose, Work
from tsq_widgets.questions.pictures import rows, stills

_TOP, _LINE, _LETTERS = 38, 5.6, 36
_PICTURE = 26
_KEY_LINE = 4.6


class QuestionSheet(NamedTuple):
    title: str
    pupil: str
    questions: Sequence[AnyPage]


def booklet(sheets: Sequence[QuestionSheet], size: tuple[float, float]) -> Iterator[Page]:
    for number, sheet in enumerate(sheets, 1):
        yield from _questions(sheet, number, size)
    yield from _keys(sheets, size)


def _questions(sheet: QuestionSheet, number: int, size: tuple[float, float]) -> Iterator[Page]:
    width, y = (size[0] - 2 * Page.MARGIN - 4) / 2, _TOP * 1.0
    page = Page(*size).headed(sheet.title, number, sheet.pupil)
    for first in range(0, len(sheet.questions), 2):
        pair = sheet.questions[first : first + 2]
        height = max(map(_height, pair))
        if y + height > size[1] - Page.MARGIN:
            yield page
            page, y = Page(*size).headed(sheet.title, number, sheet.pupil), _TOP
        for at, question in enumerate(pair):
            x = Page.MARGIN + at * (width + 4)
            page.box(x, y, width, height)
            _question(page, x, y, width, height, first + at + 1, question)
        y += height + 2.5
    yield page


def _is_bare(question: AnyPage) -> bool:
    return isinstance(question, Work) and not question.label and len(question.sum) < 18


def _lines(question: AnyPage) -> list[str]:
    """With any picture that paper does not draw put into words."""
    told = [stills.described(row) for row in question.picture if not isinstance(row, _DRAWN)]
    choices = [f"○ {each}" for each in question.choices] if isinstance(question, Choose) else []
    return [line for each in (question.wording, *told, *choices) for line in textwrap.wrap(each, _LETTERS)]


def _pictures(question: AnyPage) -> list[rows.AnyRow]:
    own: list[rows.AnyRow] = (
        [rows.Zombies(question.targets), rows.Dice(question.dice)] if isinstance(question, Attack) else []
    )
    return [*own, *(row for row in question.picture if isinstance(row, _DRAWN))]


def _height(question: AnyPage) -> float:
    answered_below = isinstance(question, pages.Puzzle) and not isinstance(question, Choose)
    words = 11 if _is_bare(question) else _LINE * len(_lines(question)) + 11 * answered_below
    return 5 + words + _PICTURE * len(_pictures(question))


def _question(
    page: Page, x: float, y: float, width: float, height: float, number: int, question: AnyPage
) -> None:
    page.text(x + 2, y + 4.8, f"{number}.", 9)
    if isinstance(question, Work) and _is_bare(question):
        blank = question.sum if question.asked.has_blank else f"{question.sum} = ?"
        page.text(x + 12, y + 8.5, blank.replace("?", "____"), 16)
        top = y + 14
    else:
        words = "\n".join(lines := _lines(question))
        if not (font := font_for(words.replace("\n", ""))):
            warnings.warn(say("sheet.no-font.question", number=number), stacklevel=1)
        page.text(x + 10, y + 2.8, words if font else "", 11, va="top", linespacing=1.35, fontproperties=font)
        top = y + 3 + _LINE * len(lines)
        if isinstance(question, pages.Puzzle) and not isinstance(question, Choose):
            page.line(x + 10, y + height - 3.5, x + width - 4, y + height - 3.5)
    for at, row in enumerate(_pictures(question)):
        _draw(page, x + 10, top + _PICTURE * at, width - 14, row)


_DRAWN = (rows.Zombies, rows.Dice, rows.Arrays, rows.Town, rows.Rolls)


def _draw(page: Page, x: float, y: float, width: float, row: rows.AnyRow) -> None:
    match row:
        case rows.Zombies():
            for at, strength in enumerate(row.strengths):
                page.zombie(x + 19 * at, y, 18, strength, coloured=False)
                page.text(x + 19 * at + 7.5, y + 22, str(strength), 14, weight="bold", ha="center")
        case rows.Dice():
            for at, face in enumerate(row.faces):
                page.die(x + 14 * at, y + 6, face)
        case rows.Arrays():
            across_all = sum(across + 1 for _, across in row.shapes)
            gap = min(4.5, (_PICTURE - 2) / max(down for down, _ in row.shapes), width / across_all)
            for down, across in row.shapes:
                page.dots(x, y, across, down, gap)
                x += (across + 1) * gap
        case rows.Rolls():
            for at, (faces, marked) in enumerate(row.rolls):
                left, top = x + 10 * (at % 6), y + 4.1 * (at // 6)
                page.box(left, top, 9.4, 3.7, 0.5, "#ffd84d" if marked else "none")
                page.text(left + 4.7, top + 2, " ".join(map(str, faces)), 7, ha="center")
        case rows.Town():
            marks = (
                {rows.TOWN.helipad: "H"}
                | dict.fromkeys(row.zombies, "Z")
                | dict(zip(row.pawns, "RB", strict=False))
            )
            for across, up in rows.TOWN.neighbours:
                left, top = x + 3.8 * (across + 2), y + 3.8 * (4 - up)
                page.box(left, top, 3.8, 3.8, 0.1)
                page.text(left + 1.9, top + 2.1, marks.get((across, up), ""), 7, ha="center")
            for each in range(-1, 8):
                page.text(x + 3.8 * (each + 2.5), y + 24.7, str(each), 6, ha="center")
                page.text(x + 1.5, y + 3.8 * (4.5 - each), str(each) if each < 5 else "", 6, ha="center")


def _keys(sheets: Sequence[QuestionSheet], size: tuple[float, float]) -> Iterator[Page]:
    lines: list[str] = []
    for number, sheet in enumerate(sheets, 1):
        # A space that does not break keeps each answer with its number.
        answers = (f"{at})\u00a0{each.answer}" for at, each in enumerate(sheet.questions, 1) if each.answer)
        lines += [say("sheet.number", number=number), *textwrap.wrap("     ".join(answers), 96), ""]
    room = int((size[1] - 28 - Page.MARGIN) / _KEY_LINE)
    for first in range(0, len(lines), room):
        page, words = Page(*size), lines[first : first + room]
        page.text(Page.MARGIN, 18, say("sheet.key"), 12, weight="bold")
        page.text(
            Page.MARGIN,
            26,
            "\n".join(words),
            10,
            va="top",
            linespacing=1.25,
            fontproperties=font_for("".join(words)),
        )
        yield page
