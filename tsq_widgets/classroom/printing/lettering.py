"""Text on paper, in any script.

ReportLab sets whatever our own font, DejaVu Sans, can show letter by letter. It needs libraries that Pyodide
lacks to join or reorder letters, so Matplotlib shapes the rest, in any installed font, as outlines.
"""

import functools
import re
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

Align = Literal["start", "middle", "end"]
SHARE_BEFORE = {
    "start": 0,
    "middle": 0.5,
    "end": 1,
}  # This much of a line lies before the place it is set at.

_LEADING = 1.3
_ALIGNMENTS = {"start": TA_LEFT, "middle": TA_CENTER, "end": TA_RIGHT}
_OWN_FAMILY = "DejaVu Sans"
_CONTROLS = dict.fromkeys({*range(32), *range(127, 160)} - {ord("\n")}, " ")


@functools.cache
def own_font(bold: bool = False) -> Any:
    """Returns the font that comes with Matplotlib, and so is on every computer that we run on."""
    name = "DejaVuSans-Bold" if bold else "DejaVuSans"
    font = TTFont(name, Path(matplotlib.get_data_path(), "fonts", "ttf", f"{name}.ttf"))
    registerFont(font)
    return font


def can_print(text: str) -> bool:
    """Returns whether this computer can print the text rightly. If not, it is left blank."""
    text = _tidied(text)
    return _is_simple(text, bold=False) or _shaping_font(text) is not None


def paragraph(text: str, size: float = 11, *, bold: bool = False, align: Align = "start") -> Flowable:
    """Returns text that wraps to the room that it is given. Nothing in it is read as markup."""
    text = _tidied(text)
    if not _is_simple(text, bold):
        return _ShapedParagraph(text if can_print(text) else "", size, align)
    return Paragraph(escape(text, quote=False).replace("\n", "<br/>"), _style(size, bold, align))


def write_line(
    canvas: Canvas, text: str, size: float, room: float, align: Align, *, edge: bool = False
) -> None:
    """Writes one bold line at the canvas's origin, narrowed to `room`. `edge` draws only its outline."""
    text = _tidied(text)
    is_simple = _is_simple(text, bold=True)
    if not (text and (is_simple or can_print(text))):
        return
    font = own_font(True).fontName
    width = stringWidth(text, font, size) if is_simple else _shaped_width(text, _shaping_font(text), size)
    if width > room:
        canvas.scale(room / width, 1)
    left = -width * SHARE_BEFORE[align]
    if is_simple:
        canvas.setFont(font, size)
        canvas.drawString(left, 0, text, mode=1 if edge else None)
    elif not edge:
        _draw_shaped(canvas, left, 0, text, _shaping_font(text), size)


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
    return unicodedata.normalize("NFC", text).translate(_CONTROLS)


def _runs_leftwards(text: str) -> bool:
    return any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)


def _is_simple(text: str, bold: bool) -> bool:
    glyphs = own_font(bold).face.charToGlyph
    return text.isascii() or not (
        _runs_leftwards(text)
        or any(ord(each) not in glyphs or unicodedata.combining(each) for each in text.replace("\n", ""))
    )


@functools.lru_cache(maxsize=256)
def _shaping_font(text: str) -> Any:
    """Returns the installed fonts that between them have every letter, or None if there are none."""
    from matplotlib import font_manager

    if _runs_leftwards(text) and matplotlib.__version_info__ < (3, 11):  # It would print them backwards.
        return None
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
            return font_manager.FontProperties(family=families or [_OWN_FAMILY])
    return None


def _letters_in(family: str) -> set[int]:
    from matplotlib import font_manager

    try:
        file = font_manager.findfont(font_manager.FontProperties(family=[family]))
        return set(font_manager.get_font(file).get_charmap())
    except (OSError, RuntimeError):  # The font's file has gone, or is of a kind that Matplotlib cannot read.
        return set()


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
    def __init__(self, text: str, size: float, align: Align) -> None:
        super().__init__()
        self._text, self._size, self._align, self._font = text, size, align, _shaping_font(text)
        self._lines: list[str] = []

    def wrap(self, room: float, _: float) -> tuple[float, float]:
        self._lines = [line for given in self._text.split("\n") for line in self._wrapped(given, room)]
        self.width, self.height = room, len(self._lines) * self._size * _LEADING
        return self.width, self.height

    def _wrapped(self, text: str, room: float) -> list[str]:
        """Returns the lines, broken at spaces, and inside any word that is wider than a line."""
        lines = [""]
        for word in re.findall(r"[^ ]+ *", text):
            for piece in [word] if self._width(word) <= room else word:
                is_mark = unicodedata.category(piece[0]).startswith("M")
                if lines[-1] and not is_mark and self._width(lines[-1] + piece) > room:
                    lines.append("")
                lines[-1] += piece
        return [line.strip() for line in lines]

    def _width(self, line: str) -> float:
        return _shaped_width(line.strip(), self._font, self._size)

    def draw(self) -> None:
        from_right = self._align == "start" and len(self._lines) > 1 and _runs_leftwards(self._text)
        self.canv.setFillColor(INK)
        for at, line in enumerate(self._lines):
            x = (self.width - self._width(line)) * SHARE_BEFORE["end" if from_right else self._align]
            _draw_shaped(
                self.canv, x, self.height - self._size * (1 + at * _LEADING), line, self._font, self._size
            )
