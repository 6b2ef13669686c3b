"""Draws a question in a notebook's cell, as a pupil first meets it. Its answer and its hint are left out."""

from tsq_widgets.art.in_a_cell import image, sheet
from tsq_widgets.language.prose import plain
from tsq_widgets.questions.kinds.kind import DiceTray, Kind
from tsq_widgets.questions.pictures.rows import DiceRow, ZombiesRow


def as_html(kind: Kind) -> str:
    pictures, (text, *lines) = list(kind.picture), map(plain, kind.lines)
    if isinstance(tray := kind.controls, DiceTray):
        pictures, lines = [*pictures, ZombiesRow(tray.targets), DiceRow(tray.dice)], []
    return sheet(text, (image(each.drawing(), str(each), 1.25) for each in pictures), chips=lines)
