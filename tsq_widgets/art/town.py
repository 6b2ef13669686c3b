"""The pieces of Zombies Jr.: tiles and pawns. Each is drawn round (0, 0), and a square is 10 units wide."""

from tsq_widgets.art.figures import icon, load
from tsq_widgets.art.shapes import INK, WHITE, Box, DrawnPart, Group, Label, Shape, circle

SQUARE = 10

_TURNS = {"N": 0, "E": 90, "S": 180, "W": 270}
_GRASS = "#c9ecb0"
_PAWN_COLOURS = ("#ff8a80", "#82c4ff", "#8be06a", "#ffd84d", "#cfa9ff", "#ffb066")
_PAWN = (
    "M-3.6 4.4Q-3.6 -0.5 -1.4 -1.2C-3.1 -2.6 -2.1 -5.1 0 -5.1C2.1 -5.1 3.1 -2.6 1.4 -1.2Q3.6 -0.5 3.6 4.4Z"
)


def tile(place: str, title: str, roads: str) -> list[DrawnPart]:
    """Returns a tile of three squares by three. `roads` has a compass letter for each side that is open."""
    ground = load("grounds").get(place)
    road = Shape(Box(-5, -15, 10, 20), "#7b7896")
    opening = [
        Shape("M0 -1.3L0 -10", None, 0.6, WHITE, opacity=0.7, dash=2),
        Shape("M-2.2 -11.5L0 -14L2.2 -11.5Z", WHITE),
        Shape("M-15 -15L-5 -15M5 -15L15 -15", None, 0.9),
    ]
    wall = [Shape("M-15 -15L15 -15", None, 0.9)]
    parts: list[DrawnPart] = [
        Group([Shape(Box(-15, -15, 30, 30), ground or _GRASS)], decorative=True),
        *(Group([road], turn=_TURNS[side]) for side in roads),
        Shape("M-15 -5L15 -5M-15 5L15 5M-5 -15L-5 15M5 -15L5 15", None, 0.3, INK, opacity=0.3),
        *(Group(opening if side in roads else wall, turn=turn) for side, turn in _TURNS.items()),
    ]
    if place == "helipad":
        pad = Shape(circle(0, 0, 6.5), WHITE, 1, "#ef5350")
        return [*parts, pad, icon(place, 0, 0, 11), Label(0, 13.6, title, 3.1, halo=True, room=28)]
    scenery = [icon(place if ground else "house", -10, -10, 8), icon(place if ground else "park", 10, 10, 7)]
    parts.append(Group(scenery, opacity=0.45))
    return [*parts, Label(-14, 13.6, title, 3.1, anchor="start", halo=True, room=28)] if ground else parts


def pawn(seat: int, initial: str) -> list[DrawnPart]:
    """Returns a pawn. It bears its player's initial, so that colour is not all that tells two apart."""
    return [
        Shape(_PAWN, None, 1.7, WHITE),
        Shape(_PAWN, _PAWN_COLOURS[seat], 0.7),
        Label(0, 3.5, initial, 4.4, room=5),
    ]
