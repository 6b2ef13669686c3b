"""What a pupil takes home: a page for their family, and a certificate."""

from collections.abc import Iterable, Iterator, Sequence

from reportlab.lib.units import mm
from reportlab.platypus import Flowable, HRFlowable, Spacer

from tsq_widgets.art import zombies
from tsq_widgets.art.drawing import Drawing
from tsq_widgets.art.shapes import GOLD, INK, WHITE, Box, Shape
from tsq_widgets.classroom.printing.inking import InkedDrawing
from tsq_widgets.classroom.printing.lettering import own_font, paragraph
from tsq_widgets.classroom.printing.paper import PrintSection, grid, name_notices, shrunk_to_fit
from tsq_widgets.classroom.reports.report import Report
from tsq_widgets.classroom.reports.task_results import ReportedPupil
from tsq_widgets.games.core.levels import TABLES
from tsq_widgets.language.languages import being_read
from tsq_widgets.language.sentences import plural, say, short_date, wording
from tsq_widgets.maths.strategies import Knowledge, best_strategy
from tsq_widgets.progress.analysis.facts import FACTS
from tsq_widgets.progress.analysis.summary import Summary
from tsq_widgets.progress.record import days
from tsq_widgets.progress.record.entries import Fact

_MOST_FACTS = 5
_SQUARE = 8.5 * mm
_ASKED = TABLES[1:]  # Practice does not ask the 1 times table, unless it is chosen.
_CHECKS = {
    "usual": wording("In a timed tables check on {day}, they got {right} out of {asked}."),
    "extra": wording("In a tables check with extra time on {day}, they got {right} out of {asked}."),
    "none": wording("In a tables check with no clock on {day}, they got {right} out of {asked}."),
}


def family_page(
    report: Report, member: ReportedPupil, number: int, size: tuple[float, float]
) -> PrintSection:
    """Returns one page that says how the pupil is doing, and how their family can help."""
    pupil = member.summary
    assert pupil
    name = paragraph(member.pupil.name, 16)
    blocks = [
        grid(
            [
                [
                    [paragraph(say("Times tables: how it is going"), 20, bold=True), Spacer(0, 3 * mm), name],
                    _zombies([member.pupil.picture], 32),
                ]
            ],
            ["*", 28 * mm],
        ),
        *_paragraphs(_how_it_is_going(report, pupil)),
        Spacer(0, 4 * mm),
        paragraph(say("How you can help"), 14, bold=True),
        *_paragraphs(_how_to_help(pupil)),
    ]
    if pupil.letters.strip("."):
        blocks += [
            Spacer(0, 4 * mm),
            paragraph(say("The shaded squares are the facts that your child has shown that they know.")),
            Spacer(0, 2 * mm),
            _known_facts(pupil),
        ]
    return PrintSection(size, [shrunk_to_fit(blocks)], notices=name_notices(member.pupil.name, number))


def _how_it_is_going(report: Report, pupil: Summary) -> Iterator[str]:
    if not pupil.asked:
        yield say("We have no answers from your child for these dates.")
    else:
        dated = [day.day for day in pupil.diary if day.day in report.dates.days]
        if dated and not pupil.lacks(report.dates.days):
            first, last = short_date(dated[0]), short_date(dated[-1])
            if pupil.days == 1:
                yield say("Your child practised on {first}.", first=first)
            else:
                yield plural(
                    "Your child practised on {count} day, from {first} to {last}.",
                    "Your child practised on {count} days, from {first} to {last}.",
                    pupil.days,
                    first=first,
                    last=last,
                )
        # Translators: On the page for a family, "they" is their one child, who may be a girl or a boy.
        yield plural(
            "They were right 1 time out of {asked}.",
            "They were right {count} times out of {asked}.",
            pupil.hits,
            asked=pupil.asked,
        )
        if pupil.skipped:
            yield plural(
                "They skipped 1 question, which is counted as not right.",
                "They skipped {count} questions, which are counted as not right.",
                pupil.skipped,
            )
    if pupil.lacks_history:
        yield say("Some of their work has not reached us, so this page does not show it all.")
    ones = len(pupil.having("known")) - len(_asked(pupil.having("known")))
    yield say(
        "They have shown that they know {known} of the {all} facts from 2 × 2 "
        "to 12 × 12. A fact counts once they give it without help on two "
        "different days. They may well know others too.",
        known=pupil.known - ones,
        all=len(_asked(FACTS)),
    )
    if ones:
        yield plural(
            "They also know 1 fact in the 1 times table.",
            "They also know {count} facts in the 1 times table.",
            ones,
        )
    before = [day.known for day in pupil.diary if day.day < report.dates.days.start]
    if before and pupil.known > before[-1] and not pupil.gaps:
        # Translators: "They" is the child, and this counts facts.
        yield plural(
            "They know 1 more than before these dates.",
            "They know {count} more than before these dates.",
            pupil.known - before[-1],
        )
    for check in [each for each in pupil.checks if each.all_tables][-1:]:
        yield _CHECKS[check.time](right=check.right, asked=check.asked, day=short_date(check.day))


def _asked(facts: Iterable[Fact]) -> list[Fact]:
    return [fact for fact in facts if fact[0] in _ASKED]


def _how_to_help(pupil: Summary) -> Iterator[str]:
    missed = _asked(pupil.having("missed"))[:_MOST_FACTS]
    yield (
        say("Ask these for a minute or two each day. If one will not come, try its tip.")
        if missed
        else say("Ask a few facts for a minute or two each day, and ask how they know.")
    )
    for a, b in missed:
        way = best_strategy((a, b), Knowledge(pupil.having("known"), pupil.having("missed")))
        # Translators: {way} is a tip for working the fact out.
        yield say("{a} × {b} = {product}. {way}", a=a, b=b, product=a * b, way=way.sentence)


def _paragraphs(texts: Iterable[str]) -> list[Flowable]:
    return [block for text in texts for block in (Spacer(0, 1.6 * mm), paragraph(text, 11.5))]


def _known_facts(pupil: Summary) -> Flowable:
    """Returns the multiplication square, with the facts that the pupil knows shaded."""
    rows: list[Sequence[object]] = [
        [being_read().times, *_ASKED],
        *([a, *(a * b for b in _ASKED)] for a in _ASKED),
    ]
    cells = ((a - 1, b - 1) for fact in _asked(pupil.having("known")) for a, b in (fact, fact[::-1]))
    shaded = [("BACKGROUND", cell, cell, GOLD) for cell in cells]
    plain, bold = own_font().fontName, own_font(True).fontName
    return grid(
        rows,
        [_SQUARE] * len(rows),
        ("FONT", (0, 0), (-1, -1), bold, 10),
        ("FONT", (1, 1), (-1, -1), plain, 9),
        ("TEXTCOLOR", (0, 0), (-1, -1), INK),
        ("ALIGN", (0, 0), (-1, -1), "CENTER"),
        ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
        ("GRID", (1, 1), (-1, -1), 0.7, INK),
        *shaded,
        mirrors=False,
        rowHeights=_SQUARE,
    )


def certificate(
    report: Report, member: ReportedPupil, number: int, size: tuple[float, float]
) -> PrintSection:
    """Returns a certificate, on paper that is turned sideways."""
    pupil = member.summary
    assert pupil
    height, width = size
    border = (
        Shape(Box(8, 8, width - 16, height - 16, 8), GOLD, 0.3),
        Shape(Box(13, 13, width - 26, height - 26, 5), WHITE, 0.3),
    )
    day = min(filter(None, [days.now().date(), report.dates.until]))
    # Translators: This is a whole date. {day} is like "1 Mar".
    dated = paragraph(say("{day} {year}", day=short_date(day), year=day.year), 14)
    name = shrunk_to_fit([paragraph(member.pupil.name, 34, align="middle")], 24 * mm)
    blocks = [
        paragraph(say("Hero of Times Square"), 34, bold=True, align="middle"),
        grid([[name]], ["100%"], ("VALIGN", (0, 0), (0, 0), "BOTTOM"), rowHeights=28 * mm),
        HRFlowable(180 * mm, 0.6, color=INK, spaceBefore=2 * mm, spaceAfter=8 * mm),
        paragraph(_feat(pupil), 20, align="middle"),
        Spacer(0, 10 * mm),
        _zombies([member.picture] if member.picture else [9, 25, 49, 81, 144], 46),
        Spacer(0, (height - 188) * mm),
        grid(
            # Translators: This stands before the line for the teacher's signature.
            [[dated, paragraph(say("Signed"), 14, align="end"), ""]],
            ["*", 50 * mm, 85 * mm],
            ("RIGHTPADDING", (1, 0), (1, 0), 3 * mm),
            ("LINEBELOW", (2, 0), (2, 0), 0.6, INK),
        ),
    ]
    notices, backdrop = name_notices(member.pupil.name, number), Drawing(width, height, border)
    return PrintSection(
        (width, height), [shrunk_to_fit(blocks)], notices=notices, margin=27, backdrop=backdrop
    )


def _feat(pupil: Summary) -> str:
    if pupil.known:
        # Translators: This follows a child's name on a certificate. The child may be a girl or a boy.
        return plural("knows their first times-table fact", "knows {count} times-table facts", pupil.known)
    if pupil.hits:
        # Translators: This follows a child's name on a certificate. The child may be a girl or a boy.
        return plural("has got their first answer right", "has got {count} answers right", pupil.hits)
    # Translators: This follows a child's name on a certificate. The child may be a girl or a boy.
    return say("has joined the fight against the Zombies")


def _zombies(strengths: list[int], height: float) -> Flowable:
    """Returns a row of Zombies in colour, `height` millimetres tall."""
    pitch = 1.25 * zombies.WIDTH
    row = [zombies.zombie(strength, pitch * at) for at, strength in enumerate(strengths)]
    drawing = Drawing(pitch * (len(row) - 1) + zombies.WIDTH, zombies.HEIGHT, row)
    return InkedDrawing(drawing, height * mm / zombies.HEIGHT, centred=True)
