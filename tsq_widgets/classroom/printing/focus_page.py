"""Before and after a focus, on one page."""

from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Spacer

from tsq_widgets.art.shapes import INK
from tsq_widgets.classroom.printing.lettering import paragraph, width_of
from tsq_widgets.classroom.printing.paper import MARGIN, PrintSection, grid, name_notices, shrunk_to_fit
from tsq_widgets.classroom.reports.before_and_after import BeforeAndAfter
from tsq_widgets.language.sentences import shown

_WIDTHS = (0.17, 0.16, 0.16, 0.085, 0.085, 0.07, 0.11, 0.16)  # as shares of the page
_PADDING = 0.9 * mm


def section(found: BeforeAndAfter, size: tuple[float, float]) -> PrintSection:
    """A big class is printed smaller, so that it stays on its page."""
    rooms = [share * (size[0] - 2 * MARGIN) * mm - _PADDING for share in _WIDTHS]
    rows = [
        [*map(_head, found.heads, rooms)],
        *([paragraph(cell, 8) for cell in (each.member.name, *found.cells(each))] for each in found.outcomes),
    ]
    whole = ((0, 0), (-1, -1))
    padding = [(f"{side}PADDING", *whole, _PADDING) for side in ("TOP", "BOTTOM", "RIGHT")]
    blocks = [
        paragraph(found.title, 17, bold=True),
        *_spaced([found.subtitle, *found.headlines], 10.5),
        Spacer(0, 4 * mm),
        grid(rows, [f"{share:.1%}" for share in _WIDTHS], ("LINEBELOW", *whole, 0.4, INK), *padding),
        *_spaced(found.notes, 8),
    ]
    names = (each.member.name for each in found.outcomes)
    notices = [each for number, name in enumerate(names, 1) for each in name_notices(name, number)]
    return PrintSection(size, [shrunk_to_fit(blocks)], notices=notices)


def _head(text: str, room: float) -> Flowable:
    """A word that is too long for its column is made smaller, so that it is not broken."""
    widest = max(1, *(width_of(word, 1, bold=True) for word in shown(text).split()))
    return paragraph(text, min(8, 0.98 * room / widest), bold=True)


def _spaced(texts: list[str], size: float) -> list[Flowable]:
    return [block for text in texts for block in (Spacer(0, 2 * mm), paragraph(text, size))]
