"""Text on paper, in any script and in the language that is being read.

ReportLab sets whatever our own font, DejaVu Sans, can show letter by letter. It needs libraries that Pyodide
lacks to join or reorder letters, so Matplotlib shapes the rest, in any installed font, as outlines.
"""

import functools
import unicodedata
from html import escape
from pathlib import Path
from typing import Any, Literal

import matplotlib
from reportlab.lib.enums import TA_CENTER, TA_LEFT, TA_RIGHT
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas
from reportlab.platypus import Flowable, Paragraph

from tsq_widgets.art.shapes import INK
from tsq_widgets.language.languages import being_read
from tsq_widgets.language.lines import directed, runs_leftwards, without_idle_marks, wrapped
from tsq_widgets.language.notation import has_right_to_left
from tsq_widgets.language.sentences import shown

Align = Literal["start", "middle", "end"]
# This much of a line lies before the place it is set at.
SHARE_BEFORE = {"start": 0, "middle": 0.5, "end": 1}

_LEADING = 1.3
_ALIGNMENTS = {"start": TA_LEFT, "middle": TA_CENTER, "end": TA_RIGHT}
_MIRRORED: dict[Align, Align] = {"start": "end", "middle": "middle", "end": "start"}
_OWN_FAMILY = "DejaVu Sans"
_CONTROLS = dict.fromkeys({*range(32), *range(127, 160)} - {ord("\n")}, " ")


@functools.cache
def own_font(bold: bool = False) -> Any:
    """Returns the font that comes with Matplotlib, and so is on every computer that we run on."""
    name = "DejaVuSans-Bold" if bold else "DejaVuSans"
    font = TTFont(name, Path(matplotlib.get_data_path(), "fonts", "ttf", f"{name}.ttf"))
    registerFont(font)
    return font


def can_run_leftwards() -> bool:
    """An older Matplotlib would print Arabic backwards, and with its letters apart."""
    return matplotlib.__version_info__ >= (3, 11)


def can_print(text: str) -> bool:
    """Returns whether this computer can print the text rightly. If not, it is left blank."""
    text = _tidied(text)
    return _is_simple(text, bold=False) or _font_for(text, bold=False) is not None


def width_of(text: str, size: float, *, bold: bool = False) -> float:
    """Returns the room that the text needs on one line."""
    text = _tidied(text)
    if _is_simple(text, bold):
        return float(stringWidth(text, own_font(bold).fontName, size))
    font = _font_for(text, bold)
    return _shaped_width(text, font, size) if font else 0


def paragraph(text: str, size: float = 11, *, bold: bool = False, align: Align = "start") -> Flowable:
    """Returns text that wraps to the room that it is given. Nothing in it is read as markup."""
    text = _tidied(text)
    align = _MIRRORED[align] if being_read().is_right_to_left else align
    if not _is_simple(text, bold):
        font = _font_for(text, bold)
        return _ShapedParagraph(text if font else "", font, size, align)
    return Paragraph(escape(text, quote=False).replace("\n", "<br/>"), _style(size, bold, align))


def write_line(
    canvas: Canvas, text: str, size: float, room: float, align: Align, *, edge: bool = False
) -> None:
    """Writes one bold line at the canvas's origin, narrowed to `room`. `edge` draws only its outline."""
    width, text = width_of(text, size, bold=True), _tidied(text)
    if not width:
        return
    if width > room:
        canvas.scale(room / width, 1)
    left = -width * SHARE_BEFORE[align]
    if _is_simple(text, bold=True):
        canvas.setFont(own_font(True).fontName, size)
        canvas.drawString(left, 0, text, mode=1 if edge else None)
    elif not edge:
        _draw_shaped(canvas, left, 0, directed(text), _font_for(text, bold=True), size)


@functools.cache
def _style(size: float, bold: bool, align: Align) -> ParagraphStyle:
    return ParagraphStyle(
        "text",
        fontName=own_font(bold).fontName,
        fontSize=size,
        leading=size * _LEADING,
        textColor=INK,
        alignment=_ALIGNMENTS[align],
    )


def _tidied(text: str) -> str:
    return without_idle_marks(unicodedata.normalize("NFC", shown(text)).translate(_CONTROLS))


def _is_simple(text: str, bold: bool) -> bool:
    glyphs = own_font(bold).face.charToGlyph
    return text.isascii() or not (
        has_right_to_left(text)
        or any(ord(each) not in glyphs or unicodedata.combining(each) for each in text.replace("\n", ""))
    )


def _font_for(text: str, bold: bool) -> Any:
    return _shaping_font(text, bold) if can_run_leftwards() or not has_right_to_left(text) else None


@functools.lru_cache(maxsize=256)
def _shaping_font(text: str, bold: bool) -> Any:
    """Returns the installed fonts that between them have every letter, or None if there are none."""
    from matplotlib import font_manager

    # A joiner or a direction mark guides the shaping, and needs no glyph.
    missing = {ord(each) for each in text if each != "\n" and unicodedata.category(each) != "Cf"}
    families = []
    # Matplotlib's Last Resort font has a placeholder for every letter.
    installed = sorted({font.name for font in font_manager.fontManager.ttflist if "Last" not in font.name})
    for family in (_OWN_FAMILY, *installed):
        if found := missing & _letters_in(family):
            families.append(family)
            missing -= found
        if not missing:
            # Another font may have no bold.
            weight = "bold" if bold and families == [_OWN_FAMILY] else "normal"
            return font_manager.FontProperties(family=families or [_OWN_FAMILY], weight=weight)
    return None


@functools.lru_cache(maxsize=4)
def _letters_in(family: str) -> set[int]:
    from matplotlib import font_manager

    try:
        file = font_manager.findfont(font_manager.FontProperties(family=[family]))
        return set(font_manager.get_font(file).get_charmap())
    except (OSError, RuntimeError):  # The font's file has gone, or is of a kind that Matplotlib cannot read.
        return set()


@functools.lru_cache(maxsize=4096)  # A page is wrapped several times as it is fitted.
def _shaped_width(line: str, font: Any, size: float) -> float:
    from matplotlib.textpath import text_to_path

    width = text_to_path.get_text_width_height_descent(line, font, ismath=False)[0]
    return float(width * size / font.get_size_in_points())


def _draw_shaped(canvas: Canvas, x: float, y: float, line: str, font: Any, size: float) -> None:
    from matplotlib.path import Path as Outline
    from matplotlib.textpath import text_to_path

    if not line.strip():
        return
    points, codes = text_to_path.get_text_path(font, line, ismath=False)
    scale, path, last = size / text_to_path.FONT_SCALE, canvas.beginPath(), (0.0, 0.0)
    for numbers, code in Outline(points, codes).iter_segments(simplify=False) if len(codes) else ():
        placed = [(x + across * scale, y + up * scale) for across, up in numbers.reshape(-1, 2)]
        trace(path, {Outline.MOVETO: "M", Outline.CLOSEPOLY: "Z"}.get(code, "L"), last, placed)
        last = placed[-1]
    canvas.drawPath(path, stroke=0, fill=1, fillMode=FILL_NON_ZERO)


def trace(path: Any, command: str, last: tuple[float, float], points: list[tuple[float, float]]) -> None:
    """Adds one step of an outline to a PDF path. One point is a line, and two or three are a curve."""
    if command == "Z":
        path.close()
    elif len(points) == 1:
        (path.moveTo if command == "M" else path.lineTo)(*points[0])
    elif len(points) == 2:  # A PDF has only cubic curves.
        (pull_x, pull_y), end = points
        first, second = (((x + 2 * pull_x) / 3, (y + 2 * pull_y) / 3) for x, y in (last, end))
        path.curveTo(*first, *second, *end)
    else:
        path.curveTo(*points[0], *points[1], *points[2])


class _ShapedParagraph(Flowable):  # type: ignore[misc]
    def __init__(self, text: str, font: Any, size: float, align: Align) -> None:
        super().__init__()
        self._text, self._size, self._align, self._font = text, size, align, font
        self._lines: list[str] = []

    def wrap(self, room: float, _: float) -> tuple[float, float]:
        self._lines = wrapped(self._text, room, self._width)
        self.width, self.height = room, len(self._lines) * self._size * _LEADING
        return self.width, self.height

    def _width(self, line: str) -> float:
        return _shaped_width(line, self._font, self._size) if line else 0

    def draw(self) -> None:
        from_right = self._align == "start" and len(self._lines) > 1 and runs_leftwards(self._text)
        self.canv.setFillColor(INK)
        for at, line in enumerate(self._lines):
            x = (self.width - self._width(line)) * SHARE_BEFORE["end" if from_right else self._align]
            _draw_shaped(
                self.canv, x, self.height - self._size * (1 + at * _LEADING), line, self._font, self._size
            )
