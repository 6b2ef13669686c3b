"""What a pupil takes home: a page for their family, and a certificate."""

import textwrap
import warnings
from collections.abc import Iterator

from tsq_widgets.classroom.printing.paper import Page
from tsq_widgets.classroom.reports.report import Report, short_date
from tsq_widgets.classroom.words import WORDS, say
from tsq_widgets.games.core.levels import TABLES
from tsq_widgets.maths.mistakes.deriving import derive
from tsq_widgets.progress.analysis.facts import FACTS
from tsq_widgets.progress.analysis.summary import Summary
from tsq_widgets.progress.record import days

_MOST_FACTS = 5
_SQUARE = 8.5


def family_page(report: Report, pupil: Summary, number: int, size: tuple[float, float]) -> Page:
    page = Page(*size)
    page.text(page.MARGIN, 20, say("family.title"), 20, weight="bold")
    _name(page, page.MARGIN, 32, pupil, number, 16, "left")
    page.zombie(page.width - 44, 12, 32, 49, coloured=True)
    y = _paragraphs(page, 48, _how_it_is_going(report, pupil))
    page.text(page.MARGIN, y + 4, say("family.at-home"), 14, weight="bold")
    y = _paragraphs(page, y + 11, _how_to_help(pupil))
    if pupil.letters.strip("."):
        page.text(page.MARGIN, y + 4, say("family.grid"), 11)
        _grid(page, (page.width - 13 * _SQUARE) / 2, y + 8, pupil)
    return page


def _how_it_is_going(report: Report, pupil: Summary) -> Iterator[str]:
    if not pupil.answers:
        yield say("family.no-work")
    else:
        dated = [day.day for day in pupil.diary if day.day in report.dates.days]
        if dated and not pupil.partial:
            yield WORDS.count(
                "family.days", pupil.days, first=short_date(dated[0]), last=short_date(dated[-1])
            )
        yield say("family.answers", hits=pupil.hits, answers=pupil.answers)
    yield say("family.known", known=pupil.known, all=len(FACTS))
    before = [day.known for day in pupil.diary if day.day < report.dates.days.start]
    if before and pupil.known > before[-1]:
        yield say("family.gained", count=pupil.known - before[-1])
    for check in [each for each in pupil.checks if each.all_tables][-1:]:
        yield say("family.check", right=check.right, asked=check.asked, day=short_date(check.day))


def _how_to_help(pupil: Summary) -> Iterator[str]:
    missed = pupil.having("missed")[:_MOST_FACTS]
    yield say("family.these" if missed else "family.any")
    for a, b in missed:
        yield say("family.fact", a=a, b=b, product=a * b, way=derive((a, b), pupil.having("known")).sentence)


def _paragraphs(page: Page, y: float, paragraphs: Iterator[str]) -> float:
    """Returns where they end."""
    for paragraph in paragraphs:
        lines = textwrap.wrap(paragraph, 82)
        page.text(page.MARGIN, y, "\n".join(lines), 11.5, va="top", linespacing=1.3)
        y += 5.3 * len(lines) + 1.6
    return y


def _grid(page: Page, x: float, y: float, pupil: Summary) -> None:
    known = set(pupil.having("known"))
    for a in TABLES:
        page.text(x + (a + 0.5) * _SQUARE, y + _SQUARE / 2, str(a), 10, weight="bold", ha="center")
        page.text(x + _SQUARE / 2, y + (a + 0.5) * _SQUARE, str(a), 10, weight="bold", ha="center")
        for b in TABLES:
            left, top = x + a * _SQUARE, y + b * _SQUARE
            page.box(
                left, top, _SQUARE, _SQUARE, 0.1, "#ffd84d" if (min(a, b), max(a, b)) in known else "none"
            )
            page.text(left + _SQUARE / 2, top + _SQUARE / 2, str(a * b), 9, ha="center")


def certificate(report: Report, pupil: Summary, number: int, size: tuple[float, float]) -> Page:
    page = Page(*reversed(size))
    middle = page.width / 2
    page.box(8, 8, page.width - 16, page.height - 16, 8, "#ffd84d")
    page.box(13, 13, page.width - 26, page.height - 26, 5, "white")
    page.text(middle, 36, say("certificate.title"), 34, weight="bold", ha="center")
    _name(page, middle, 64, pupil, number, 34, "center")
    page.line(middle - 90, 74, middle + 90, 74)
    kind, count = ("known", pupil.known) if pupil.known else ("hits", pupil.hits)
    page.text(middle, 88, WORDS.count(f"certificate.{kind}", count), 20, ha="center")
    for at, strength in enumerate((9, 25, 49, 81, 144)):
        page.zombie(middle - 113 + 47 * at, 104, 46, strength, coloured=True)
    day = min(filter(None, [days.now().date(), report.dates.until]))
    page.text(30, page.height - 28, say("certificate.date", day=short_date(day), year=day.year), 14)
    page.text(middle + 10, page.height - 28, say("certificate.signed"), 14)
    page.line(middle + 32, page.height - 25, page.width - 30, page.height - 25)
    return page


def _name(page: Page, x: float, y: float, pupil: Summary, number: int, size: float, ha: str) -> None:
    if not page.own_words(x, y, pupil.pupil, size, ha):
        warnings.warn(say("sheet.no-font", number=number), stacklevel=1)
