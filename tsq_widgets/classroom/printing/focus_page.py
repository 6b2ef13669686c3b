"""Before and after a focus, on one page."""

from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Spacer

from tsq_widgets.art.shapes import INK
from tsq_widgets.classroom.printing.lettering import paragraph
from tsq_widgets.classroom.printing.paper import PrintSection, grid, name_notices, shrunk_to_fit
from tsq_widgets.classroom.reports.before_and_after import BeforeAndAfter

_WIDTHS = ("17%", "16%", "16%", "8.5%", "8.5%", "7%", "11%", "16%")


def section(found: BeforeAndAfter, size: tuple[float, float]) -> PrintSection:
    """A big class is printed smaller, so that it stays on its page."""
    rows = [
        [paragraph(each, 8, bold=True) for each in found.heads],
        *([paragraph(cell, 8) for cell in (each.member.name, *found.cells(each))] for each in found.outcomes),
    ]
    whole = ((0, 0), (-1, -1))
    padding = [(f"{side}PADDING", *whole, 0.9 * mm) for side in ("TOP", "BOTTOM", "RIGHT")]
    blocks = [
        paragraph(found.title, 17, bold=True),
        *_spaced([found.subtitle, *found.headlines], 10.5),
        Spacer(0, 4 * mm),
        grid(rows, _WIDTHS, ("LINEBELOW", *whole, 0.4, INK), *padding),
        *_spaced(found.notes, 8),
    ]
    names = (each.member.name for each in found.outcomes)
    notices = [each for number, name in enumerate(names, 1) for each in name_notices(name, number)]
    return PrintSection(size, [shrunk_to_fit(blocks)], notices=notices)


def _spaced(texts: list[str], size: float) -> list[Flowable]:
    return [block for text in texts for block in (Spacer(0, 2 * mm), paragraph(text, size))]
