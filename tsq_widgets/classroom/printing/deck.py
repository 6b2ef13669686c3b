"""The Zombie cards, to be printed and cut out."""

from collections.abc import Iterator, Sequence

from reportlab.lib.units import mm

from tsq_widgets.art.drawing import Drawing
from tsq_widgets.art.pieces import DECK_CARD_HEIGHT, DECK_CARD_WIDTH, deck_card
from tsq_widgets.classroom.printing.inking import InkedDrawing
from tsq_widgets.classroom.printing.paper import PrintSection, grid
from tsq_widgets.games.times_square.table.pieces import wheel
from tsq_widgets.language.languages import Language, reading

_ACROSS, _SCALE = 3, 0.5 * mm  # A card is 58 by 80 millimetres.


def sections(
    strengths: Sequence[int], size: tuple[float, float], language: Language
) -> Iterator[PrintSection]:
    """Yields a card for each Strength. They touch, so that one cut parts two of them."""
    with reading(language):
        cards = [
            InkedDrawing(Drawing(DECK_CARD_WIDTH, DECK_CARD_HEIGHT, deck_card(each, wheel(each))), _SCALE)
            for each in strengths
        ]
        rows = [[*cards[at : at + _ACROSS], "", ""][:_ACROSS] for at in range(0, len(cards), _ACROSS)]
        section = PrintSection(
            size, [grid([row], [DECK_CARD_WIDTH * _SCALE] * _ACROSS) for row in rows], margin=17
        )
    yield section
