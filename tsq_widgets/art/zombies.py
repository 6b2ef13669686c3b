"""Each Strength has a Zombie of its own, put together from parts."""

from tsq_widgets.art.drawing import Drawing
from tsq_widgets.art.figures import figure, load
from tsq_widgets.art.shapes import GOLD, INK, WHITE, Box, Group, Label, Shape

WIDTH, HEIGHT = 100, 122


def look(strength: int) -> dict[str, int]:
    """Returns which part of each kind it has. Any two Zombies of the deck differ in three parts or more."""
    parts = load("zombies")
    code, chosen = strength * parts["scramble"], {}
    for part in parts["varied"]:
        code, chosen[part] = divmod(code, len(parts[part]))
    return chosen


def zombie(strength: int, x: float = 0, y: float = 0, height: float = HEIGHT) -> Group:
    """Returns the Zombie of this Strength, with its top left corner at (x, y)."""
    parts = load("zombies")
    own = {part: parts[part][at] for part, at in look(strength).items()}
    shapes = [*parts["body"], *own["head"], *own["eyes"], *own["mouth"], *own["top"]]
    return Group([figure(shapes, skin=own["skin"], shirt=own["shirt"])], x, y, height / HEIGHT)


def poster(title: str, button: str, caption: str) -> Drawing:
    """Returns the picture that stands in for a widget wherever widgets cannot run."""
    parts = (
        Shape(Box(0, 0, 560, 190, 16), "#352a6b"),
        zombie(36, 20, 18, 152),
        Label(170, 52, title, 26, GOLD, "start", room=376),
        Shape(Box(170, 72, 340, 60, 14), "#8be06a"),
        Shape("M192 88L216 102L192 116Z", INK),
        Label(230, 111, button, 24, INK, "start", room=270),
        Label(170, 164, caption, 15, WHITE, "start", room=376),
    )
    return Drawing(560, 190, parts)
