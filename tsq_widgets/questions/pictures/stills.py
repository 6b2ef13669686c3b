"""Pictures as a cell's output, which a notebook shows even before it is run."""

from html import escape

from tsq_widgets.art.drawing import Drawing
from tsq_widgets.art.in_a_cell import STREET
from tsq_widgets.art.shapes import Box, Group, Shape
from tsq_widgets.language.languages import Language, being_read, reading
from tsq_widgets.language.sentences import shown
from tsq_widgets.questions.pictures.rows import AnyRow

_MARGIN, _SCALE = 12, 1.25


class Stills:
    """Pictures side by side."""

    def __init__(self, pictures: list[AnyRow], language: Language | None = None) -> None:
        self._pictures, self._language = pictures, language

    def __repr__(self) -> str:
        return f"<{'; '.join(map(str, self._pictures))}>"

    def _repr_html_(self) -> str:
        with reading(self._language or being_read()):
            drawings = [each.drawing() for each in self._pictures]
            height = _SCALE * max((each.height for each in drawings), default=0) + 2 * _MARGIN
            images = " ".join(
                f'<img src="{shown(_on_street(drawn, height).address)}" alt="{escape(shown(picture))}">'
                for picture, drawn in zip(self._pictures, drawings, strict=True)
            )
        return f"<div>{images}</div>"


def _on_street(drawn: Drawing, height: float) -> Drawing:
    """Returns the drawing on a page's dark ground, so that it can be read in any notebook's theme."""
    width = _SCALE * drawn.width + 2 * _MARGIN
    placed = Group(drawn.parts, _MARGIN, (height - _SCALE * drawn.height) / 2, _SCALE)
    return Drawing(width, height, [Shape(Box(0, 0, width, height, 12), STREET), placed])
