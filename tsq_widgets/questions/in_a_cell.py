"""Draws a question in a notebook's cell, as a pupil first meets it. Its answer and its hint are left out."""

from tsq_widgets.art.in_a_cell import image, sheet
from tsq_widgets.questions.kinds.kind import Buttons, DiceTray, Kind
from tsq_widgets.questions.pictures.rows import DiceRow, ZombiesRow


def as_html(kind: Kind) -> str:
    pictures, (text, *lines) = list(kind.picture), kind.lines
    choices: tuple[str, ...] = ()
    match kind.controls:
        case Buttons(choices):
            lines = []
        case DiceTray(dice, targets):
            pictures, lines = [*pictures, ZombiesRow(targets), DiceRow(dice)], []
    return sheet(text, (image(each.drawing(), str(each), 1.25) for each in pictures), lines, choices)
