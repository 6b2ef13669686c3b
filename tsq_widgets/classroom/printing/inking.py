"""Puts a drawing on paper."""

import functools
import re
from collections.abc import Iterable
from typing import Any

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject
from reportlab.platypus import Flowable

from tsq_widgets.art.drawing import Drawing
from tsq_widgets.art.shapes import (
    INK,
    SURROUNDING,
    WHITE,
    Box,
    Dots,
    DrawnPart,
    Group,
    Label,
    Oval,
    Shape,
    text_width,
)
from tsq_widgets.classroom.printing.lettering import trace, write_line
from tsq_widgets.language.languages import being_read


class InkedDrawing(Flowable):  # type: ignore[misc]
    """A drawing at `scale` points to its unit, or smaller if it is wider than its room.

    With `save_ink`, its decorations are left white, which also lets a pupil colour them in.
    """

    def __init__(
        self, drawing: Drawing, scale: float, *, save_ink: bool = False, centred: bool = False
    ) -> None:
        super().__init__()
        self._drawing, self._full_scale, self._save_ink = drawing, scale, save_ink
        self.hAlign = "CENTER" if centred else "LEFT"

    def wrap(self, room: float, _: float) -> tuple[float, float]:
        scale = min(self._full_scale, room / self._drawing.width)
        self.width, self.height = self._drawing.width * scale, self._drawing.height * scale
        return self.width, self.height

    def draw(self) -> None:
        scale = self.width / self._drawing.width
        self.canv.transform(scale, 0, 0, -scale, 0, self.height)
        self.canv.setLineCap(1)
        self.canv.setLineJoin(1)
        self._paint(self._drawing.parts, 1, whiten=False)

    def _paint(self, parts: Iterable[DrawnPart], opacity: float, *, whiten: bool) -> None:
        canvas = self.canv
        for part in parts:
            canvas.saveState()
            alpha = opacity * (part.opacity if isinstance(part, Shape | Group) else 1)
            if alpha < 1:
                canvas.setFillAlpha(alpha)
                canvas.setStrokeAlpha(alpha)
            match part:
                case Shape():
                    _shape(canvas, part, whiten)
                case Dots():
                    _dots(canvas, part)
                case Label():
                    _label(canvas, part)
                case Group():
                    canvas.transform(part.scale, 0, 0, part.scale, part.x, part.y)
                    if part.turn:
                        canvas.rotate(part.turn)
                    self._paint(part.parts, alpha, whiten=whiten or (part.decorative and self._save_ink))
            canvas.restoreState()


def _shape(canvas: Canvas, shape: Shape, whiten: bool) -> None:
    if shape.fill:
        canvas.setFillColorRGB(*_rgb(WHITE if whiten and shape.fill != INK else shape.fill))
    if shape.line_width:
        canvas.setStrokeColorRGB(*_rgb(shape.line))
        canvas.setLineWidth(shape.line_width)
    if shape.dash:
        canvas.setDash(shape.dash, shape.dash)
    canvas.drawPath(_path(shape.outline), stroke=int(shape.line_width > 0), fill=int(shape.fill is not None))


def _dots(canvas: Canvas, dots: Dots) -> None:
    canvas.setStrokeColorRGB(*_rgb(dots.colour))
    canvas.setLineWidth(2 * dots.radius)
    # A very short line with round ends is a dot. Some printers drop a line of no length at all.
    canvas.lines([(x, y, x + 0.01, y) for x, y in dots.middles])


def _label(canvas: Canvas, label: Label) -> None:
    label = label.shown_in(being_read())
    canvas.transform(1, 0, 0, -1, label.x, label.y)
    canvas.setFillColorRGB(*_rgb(label.colour))
    room = text_width(label.text, label.size)
    if label.halo:
        canvas.saveState()
        canvas.setStrokeColorRGB(*_rgb(WHITE))
        canvas.setLineWidth(label.size * 0.3)
        write_line(canvas, label.text, label.size, room, label.anchor, edge=True)
        canvas.restoreState()
    write_line(canvas, label.text, label.size, room, label.anchor)


@functools.cache
def _rgb(colour: str) -> Any:
    digits = (INK if colour == SURROUNDING else colour).removeprefix("#")
    return HexColor("#" + ("".join(2 * each for each in digits) if len(digits) == 3 else digits)).rgb()


@functools.lru_cache(maxsize=1024)  # The Zombies share their parts.
def _path(outline: str | Box | Oval) -> Any:
    path = PDFPathObject()
    match outline:
        case Box(x, y, width, height, 0):
            path.rect(x, y, width, height)
        case Box(x, y, width, height, corner):
            path.roundRect(x, y, width, height, corner)
        case Oval(x, y, across, down):
            path.ellipse(x - across, y - down, 2 * across, 2 * down)
        case str():
            last = (0.0, 0.0)
            for command, numbers in re.findall(r"([MLQCZ])([^A-Z]*)", outline):
                values = list(map(float, numbers.split()))
                points = list(zip(values[::2], values[1::2], strict=True))
                trace(path, command, last, points)
                last = points[-1] if points else last
    return path
