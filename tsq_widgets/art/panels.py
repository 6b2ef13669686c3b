"""What the small pictures in feedback are made of. They hold sums, and no words."""

from collections.abc import Iterable

from tsq_widgets.art.drawing import Drawing
from tsq_widgets.art.shapes import BLUE, INK, ORANGE, Box, Dots, DrawnPart, Group, Label, Shape, fitted
from tsq_widgets.language.sentences import joined

WIDTH, HEIGHT = 360, 96
MOST_DOTS = 24  # More than this along a side would be specks, so the block is drawn plain.
PAPER = "#fffdf6"
TRUE, OTHER = BLUE, ORANGE  # What is right is blue, and what it is compared with is orange.


def panel(facts: tuple[str, ...], *parts: DrawnPart) -> Drawing:
    """Returns the parts on a small sheet of paper, which is light in both themes."""
    return Drawing(WIDTH, HEIGHT, (Shape(Box(0, 0, WIDTH, HEIGHT, 10), PAPER), *parts), spoken(facts))


def spoken(facts: Iterable[str]) -> tuple[str, ...]:
    """Returns sums as sentences, so that a screen reader is given its reader's signs."""
    return tuple(joined([fact]) for fact in facts)


def dots(
    x: float, y: float, across: int, down: int, gap: float, colour: str, hollow: bool = False
) -> DrawnPart:
    """Returns an array of dots on a tinted block, with its top left corner at (x, y)."""
    block = Box(x, y, across * gap, down * gap, 2)
    if max(across, down) > MOST_DOTS:
        return Shape(block, colour, opacity=0.35 if hollow else 0.9)
    middles = [(x + (i + 0.5) * gap, y + (j + 0.5) * gap) for i in range(across) for j in range(down)]
    holes = [Dots(middles, gap * 0.21, PAPER)] if hollow else []
    return Group([Shape(block, colour, opacity=0.12), Dots(middles, gap * 0.4, colour), *holes])


def text(x: float, y: float, words: str, colour: str, size: float = 24, room: float = 180) -> Label:
    return fitted(x, y, words, size, colour, room=room)


def fact_lines(facts: tuple[str, ...], x: float = 272) -> list[Label]:
    """Returns the facts, one below another. The last stands out, since the others lead to it."""
    top, room = HEIGHT / 2 + 7 - 14 * (len(facts) - 1), 2 * (WIDTH - x) - 12
    return [
        text(x, top + 28 * at, fact, TRUE if fact == facts[-1] else INK, 21, room)
        for at, fact in enumerate(facts)
    ]
