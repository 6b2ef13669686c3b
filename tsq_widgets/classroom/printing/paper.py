"""Flows blocks of text and drawings down pages, and goes on to a new page when one is full."""

import dataclasses
from collections.abc import Iterator, Sequence
from typing import Any

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Frame, KeepInFrame, Table

from tsq_widgets.art.drawing import Drawing
from tsq_widgets.classroom.printing.inking import InkedDrawing
from tsq_widgets.classroom.printing.lettering import can_print, own_font
from tsq_widgets.language.languages import Language, being_read, reading
from tsq_widgets.language.sentences import say

MARGIN = 14
_OTHER_SIDE = {"LEFTPADDING": "RIGHTPADDING", "RIGHTPADDING": "LEFTPADDING"}


@dataclasses.dataclass(frozen=True)
class PrintSection:
    """Something that starts on a page of its own, such as one pupil's sheet. Sizes are in millimetres."""

    size: tuple[float, float]
    blocks: Sequence[Flowable]
    heading: Sequence[Flowable] = ()  # It stands at the top of each of the section's pages.
    notices: Sequence[str] = ()  # They tell the teacher what could not be printed.
    margin: float = MARGIN
    backdrop: Drawing | None = None
    language: Language = dataclasses.field(default_factory=being_read)  # It is drawn as it was made.


def draw_pages(canvas: Canvas, section: PrintSection) -> Iterator[None]:
    """Draws the section, and yields after each page.

    A block that does not fit goes whole to the next page. One that is taller than any page is split if it
    can be, and otherwise shrunk, so nothing is ever cut off.
    """
    width, height, margin = (each * mm for each in (*section.size, section.margin))
    left = list(section.blocks)
    while left:
        with reading(section.language):
            canvas.setPageSize((width, height))
            if section.backdrop:
                backdrop = InkedDrawing(section.backdrop, mm)
                backdrop.wrapOn(canvas, width, height)
                backdrop.drawOn(canvas, 0, 0)
            frame = Frame(margin, margin, width - 2 * margin, height - 2 * margin, 0, 0, 0, 0)
            frame.addFromList(list(section.heading), canvas)
            if not frame.add(first := left.pop(0), canvas):
                first, *rest = frame.split(first, canvas) or [shrunk_to_fit([first])]
                frame.addFromList([first], canvas)
                left[:0] = rest
            while left and frame.add(left[0], canvas):
                del left[0]
        canvas.showPage()
        yield


def shrunk_to_fit(blocks: Sequence[Flowable], height: float = 0) -> Flowable:
    """Returns the blocks as one, shrunk if they need more than `height` points or the rest of the page."""
    return KeepInFrame(0, height, list(blocks), mode="shrink", fakeWidth=False)


def grid(
    rows: Sequence[Sequence[Any]],
    widths: Sequence[float | str],
    *style: Any,
    mirrors: bool = True,
    **settings: Any,
) -> Flowable:
    """Returns a table that has no lines or padding but those in `style`, which holds ReportLab's commands.

    Its first column is on the side where the language begins, unless `mirrors` is False.
    """
    whole = ((0, 0), (-1, -1))
    plain = [(f"{side}PADDING", *whole, 0) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")]
    usual = [("VALIGN", *whole, "TOP"), ("FONT", *whole, own_font().fontName, 1)]
    if mirrors and being_read().is_right_to_left:
        rows, widths = [row[::-1] for row in rows], widths[::-1]
        style = (("ALIGN", *whole, "RIGHT"), *(_mirrored(each, len(widths)) for each in style))
    return Table(list(map(list, rows)), list(widths), style=[*plain, *usual, *style], **settings)


def _mirrored(command: Sequence[Any], columns: int) -> tuple[Any, ...]:
    name, (first, top), (last, bottom), *rest = command
    return _OTHER_SIDE.get(name, name), ((-1 - last) % columns, top), ((-1 - first) % columns, bottom), *rest


def name_notices(name: str, number: int) -> list[str]:
    """Returns a notice if the name on this sheet cannot be printed."""
    notice = say(
        "The name on sheet {number} can't be printed rightly here, so it is left blank.", number=number
    )
    return [] if can_print(name) else [notice]
