"""Draw on a page with Matplotlib, in millimetres from its top left corner."""

import functools
import re
import unicodedata
import warnings
from collections.abc import Callable, Mapping
from typing import Any, Self

import matplotlib
from matplotlib import font_manager
from matplotlib.artist import Artist
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.patches import BoxStyle
from matplotlib.path import Path
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D

from tsq_widgets.art import shapes, zombies
from tsq_widgets.classroom.words import say

INK = "#2b2140"
_POINTS = 72 / 25.4  # in a millimetre
_CAPITALS = 0.73  # their height, as a share of the size of the type
_CODES = {"M": Path.MOVETO, "L": Path.LINETO, "Q": Path.CURVE3, "C": Path.CURVE4}


class Page(Artist):
    """One artist draws it all. An artist for each word and shape takes several times as long."""

    MARGIN = 14

    def __init__(self, width: float, height: float) -> None:
        super().__init__()
        self.width, self.height = width, height
        self._mm = Affine2D().scale(_POINTS, -_POINTS).translate(0, height * _POINTS)
        self._strokes: list[Callable[[Any, Any], None]] = []

    def on_paper(self) -> Figure:
        figure = Figure(figsize=(self.width / 25.4, self.height / 25.4))
        figure.add_artist(self)
        return figure

    def draw(self, renderer: Any) -> None:
        pen = renderer.new_gc()
        pen.set_foreground(INK)
        pen.set_joinstyle("round")
        for stroke in self._strokes:
            stroke(renderer, pen)
        pen.restore()

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float = 11,
        *,
        weight: str = "normal",
        ha: str = "left",
        va: str = "center",
        linespacing: float = 1.2,
        fontproperties: FontProperties | None = None,
    ) -> None:
        """`y` is the middle of the first line or, with `va="top"`, its top."""
        font = _font(fontproperties.get_file() if fontproperties else None, size, weight)
        baseline = (self.height - y) * _POINTS - size * _CAPITALS * (1 if va == "top" else 0.5)

        def write(renderer: Any, pen: Any) -> None:
            for at, line in enumerate(text.split("\n")):
                back = {"left": 0, "center": 0.5, "right": 1}[ha]
                left = x * _POINTS - (back and back * _width(line, font))
                if line:
                    renderer.draw_text(pen, left, baseline - at * size * linespacing, line, font, 0)

        self._strokes.append(write)

    def headed(self, title: str, number: int, pupil: str) -> Self:
        self.own_words(self.MARGIN, 17, title, 18)
        self.text(self.width - self.MARGIN, 17, say("sheet.number", number=number), 10, ha="right")
        self.text(self.MARGIN, 28, say("sheet.name"), 12)
        self.line(self.MARGIN + 16, 31, self.MARGIN + 110, 31)
        if not self.own_words(self.MARGIN + 18, 28, pupil, 13):
            warnings.warn(say("sheet.no-font", number=number), stacklevel=1)
        return self

    def own_words(self, x: float, y: float, words: str, size: float, ha: str = "left") -> bool:
        """A name or a title, in any script, shrunk to fit. Returns whether it could be printed."""
        if font := font_for(words) if words else None:
            self.text(x, y, words, min(size, size * 32 / len(words)), ha=ha, fontproperties=font)
        return bool(font) or not words

    def die(self, x: float, y: float, face: int) -> None:
        self.box(x, y, 11, 11)
        self.text(x + 5.5, y + 5.5, str(face), 15, weight="bold", ha="center")

    def dots(self, x: float, y: float, across: int, down: int, gap: float) -> None:
        middles = ((x + (i + 0.5) * gap, y + (j + 0.5) * gap) for i in range(across) for j in range(down))
        self._add(Path.make_compound_path(*(Path.circle(each, gap / 3) for each in middles)), INK, 0)

    def box(
        self, x: float, y: float, width: float, height: float, corner: float = 2, fill: str = "none"
    ) -> None:
        self._add(BoxStyle.Round(0, corner)(x, y, width, height, 1), fill, 0.3)

    def circle(self, x: float, y: float, radius: float, fill: str = "none") -> None:
        self._add(Path.circle((x, y), radius), fill, 0.3)

    def line(self, x: float, y: float, to_x: float, to_y: float) -> None:
        self._add(Path([(x, y), (to_x, to_y)]), "none", 0.2)

    def zombie(self, x: float, y: float, height: float, strength: int, *, coloured: bool) -> None:
        drawn, colours = zombies.parts_of(strength)
        scale = height / zombies.HEIGHT
        palette: Mapping[str, str] = shapes.load("palette") | colours
        moved = (Affine2D().scale(scale).translate(x, y) + self._mm).frozen()
        for outline, fill, *width in drawn:
            paint = palette.get(fill, fill) if coloured or fill in ("ink", "none") else "white"
            self._add(_path(outline), paint, (width[0] if width else shapes.LINE_WIDTH) * scale, moved)

    def _add(self, path: Path, fill: str, stroke: float, moved: Any = None) -> None:
        def paint(renderer: Any, pen: Any) -> None:
            pen.set_linewidth(stroke * _POINTS)
            renderer.draw_path(pen, path, moved or self._mm, None if fill == "none" else to_rgb(fill))

        self._strokes.append(paint)


@functools.lru_cache(maxsize=64)
def _font(file: Any, size: float, weight: str) -> FontProperties:
    return FontProperties(
        fname=file or font_manager.findfont(FontProperties(family="DejaVu Sans", weight=weight)), size=size
    )


@functools.lru_cache(maxsize=512)
def _width(line: str, font: FontProperties) -> float:
    return float(text_to_path.get_text_width_height_descent(line, font, False)[0])


@functools.cache
def _path(outline: str) -> Path:
    if outline.startswith("O"):
        x, y, across, down = map(float, outline.split()[1:])
        return Path.unit_circle().transformed(Affine2D().scale(across, down).translate(x, y))
    points, codes = [], []
    for command, numbers in re.findall(r"([MLQCZ])([^A-Z]*)", outline):
        values = list(map(float, numbers.split())) or [0.0, 0.0]
        points += list(zip(values[::2], values[1::2], strict=True))
        codes += [_CODES.get(command, Path.CLOSEPOLY)] * (len(values) // 2)
    return Path(points, codes)


def font_for(text: str) -> font_manager.FontProperties | None:
    """Matplotlib's own font if it has every letter, or else any installed font that does."""
    right_to_left = any(unicodedata.bidirectional(each) in ("R", "AL") for each in text)
    if right_to_left and matplotlib.__version_info__ < (3, 11):  # It would print them backwards.
        return None
    usual = font_manager.findfont("DejaVu Sans")
    for file in (
        usual,
        *(font.fname for font in font_manager.fontManager.ttflist if "Last" not in font.name),
    ):
        try:
            if set(map(ord, text)) <= font_manager.get_font(file).get_charmap().keys():
                return font_manager.FontProperties(fname=file)
        except (OSError, RuntimeError):
            continue
    return None
