"""A lesson's pictures as plain images, which a notebook shows before it is run."""

from html import escape

from tsq_widgets.art import shapes, zombies
from tsq_widgets.art.drawing import INK, OTHER, PAPER, TRUE, address, dots, text
from tsq_widgets.questions.pictures import rows
from tsq_widgets.questions.pictures.rows import TOWN, AnyRow
from tsq_widgets.questions.pictures.words import WORDS, say

_HEIGHT = 170
_SQUARE = 24


class Stills:
    def __init__(self, pictures: list[AnyRow]) -> None:
        self._pictures = pictures

    def __repr__(self) -> str:
        return f"<{'; '.join(map(described, self._pictures))}>"

    def _repr_html_(self) -> str:
        images = " ".join(
            f'<img src="{address(_svg(each))}" alt="{escape(described(each))}">' for each in self._pictures
        )
        return f"<div>{images}</div>"


def described(row: AnyRow) -> str:
    match row:
        case rows.Line():
            return row.text
        case rows.Arrays():
            return ", ".join(WORDS.count("still.array", down, across=across) for down, across in row.shapes)
        case rows.Zombies():
            return ", ".join(say("still.zombie", strength=each) for each in row.strengths)
        case rows.Dice():
            return say("still.dice", faces=", ".join(map(str, row.faces)))
        case rows.Tokens():
            return say("still.tokens", brains=row.brains, pows=row.pows)
        case rows.Hero():
            return say("still.hero", name=row.name.title(), revealed=row.revealed)
        case rows.Rolls():
            return say("still.rolls", marked=sum(on for _, on in row.rolls), count=len(row.rolls))
        case rows.Town():
            return say("still.town")
        case rows.Groups():
            return WORDS.count("still.groups", row.count, size=row.size)
        case rows.TenFrame():
            return say(
                "still.frame.more" if row.second else "still.frame", first=row.first, second=row.second
            )


def _svg(row: AnyRow) -> str:
    width, drawn = _drawn(row)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{_HEIGHT}" font-weight="bold" '
        f'font-family="Trebuchet MS, Arial, sans-serif" text-anchor="middle">'
        f'<rect width="100%" height="100%" rx="12" fill="{PAPER}"/>{"".join(drawn)}</svg>'
    )


def _drawn(row: AnyRow) -> tuple[float, list[str]]:
    """Its width, and its parts."""
    match row:
        case rows.Line():
            width = 40 + 16 * len(row.text)
            return width, [text(width / 2, 95, row.text, INK, 28, width)]
        case rows.Arrays():
            return _arrays(row)
        case rows.Zombies():
            return 110 * len(row.strengths) + 10, [
                _at(10 + 110 * at, 6, zombies.zombie(each) + text(50, 154, str(each), INK, 30))
                for at, each in enumerate(row.strengths)
            ]
        case rows.Dice():
            return 64 * len(row.faces) + 22, [
                _tile(16 + 64 * at, 58, 54, 54, str(face), at in row.lit) for at, face in enumerate(row.faces)
            ]
        case rows.Tokens():
            art = shapes.load("town")
            return 50 * max(row.brains, row.pows) + 30, [
                _at(15 + 50 * at, y, shapes.draw(art[name], {}))
                for name, count, y in (("brain", row.brains, 28), ("pow", row.pows, 92))
                for at in range(count)
            ]
        case rows.Hero():
            cards = [
                _at(
                    16 + 46 * (at % 3),
                    86 - 66 * (at // 3),
                    f'<g transform="scale(.42)">{zombies.zombie(at + 7)}</g>',
                )
                if at < row.revealed
                else _tile(16 + 46 * (at % 3), 86 - 66 * (at // 3), 42, 52, "?", lit=False)
                for at in range(6)
            ]
            return 166, [*cards, text(83, 161, row.name.title(), INK, 18)]
        case rows.Rolls():
            wide, tall, top = (44, 23, 10) if len(row.rolls) > 6 else (44, 44, 63)
            return 308, [
                _tile(12 + 48 * (at % 6), top + 25.5 * (at // 6), wide, tall, " ".join(map(str, faces)), on)
                for at, (faces, on) in enumerate(row.rolls)
            ]
        case rows.Town():
            return 10.5 * _SQUARE, _town(row)
        case rows.Groups():
            return 30 * row.count + 10, [
                dots(14 + 30 * at, 12, 1, row.size, 12, TRUE) for at in range(row.count)
            ]
        case rows.TenFrame():
            places = [(15 + 34 * (at % 5), 15 + 34 * (at // 5)) for at in range(20)]
            colours = [TRUE] * row.first + [OTHER] * row.second
            return 200, [
                *(_tile(x, y, 34, 34, "", lit=False) for x, y in places[: 20 if len(colours) > 10 else 10]),
                *(dots(x, y, 1, 1, 34, colour) for (x, y), colour in zip(places, colours, strict=False)),
            ]


def _at(x: float, y: float, drawn: str) -> str:
    return f'<g transform="translate({x} {y})">{drawn}</g>'


def _tile(x: float, y: float, wide: float, tall: float, words: str, lit: bool) -> str:
    fill, size = "#ffd84d" if lit else "#fff", tall * 0.6
    box = f'<rect x="{x}" y="{y}" width="{wide}" height="{tall}" rx="6" fill="{fill}" stroke="{INK}"/>'
    return box + text(x + wide / 2, y + tall / 2 + size * 0.36, words, INK, size, wide)


def _arrays(row: rows.Arrays) -> tuple[float, list[str]]:
    gap, x, drawn = min(22, 120 / max(down for down, _ in row.shapes)), 20.0, []
    for down, across in row.shapes:
        room, old = max(across * gap, 100), down - row.new_rows
        left, top = x + (room - across * gap) / 2, 72 - down * gap / 2
        drawn += [
            dots(left, top, across, old, gap, TRUE),
            dots(left, top + old * gap, across, row.new_rows, gap, OTHER),
            text(x + room / 2, 158, WORDS.count("still.array", down, across=across), INK, 17),
        ]
        x += room + 20
    return x, drawn


def _town(row: rows.Town) -> list[str]:
    def middle(square: tuple[int, int]) -> tuple[float, float]:
        return (square[0] + 2.6) * _SQUARE, (4.7 - square[1]) * _SQUARE

    half = _SQUARE / 2
    drawn = [
        _tile(x - half, y - half, _SQUARE, _SQUARE, "", lit=False) for x, y in map(middle, TOWN.neighbours)
    ]
    drawn += [text(middle((x, 0))[0], 165, str(x).replace("-", "−"), INK, 13) for x in range(-1, 8)]
    drawn += [text(14, middle((0, y))[1] + 5, str(y).replace("-", "−"), INK, 13) for y in range(-1, 5)]
    points = " ".join(f"{x:.0f},{y:.0f}" for x, y in map(middle, row.route))
    drawn.append(f'<polyline points="{points}" fill="none" stroke="{OTHER}" stroke-width="5"/>')
    for squares, colours in ((row.pawns, ("#d6453d", TRUE)), (row.zombies, ("#3f9b4f",) * len(row.zombies))):
        for (x, y), colour in zip(map(middle, squares), colours, strict=False):
            drawn.append(f'<circle cx="{x:.0f}" cy="{y:.0f}" r="9" fill="{colour}" stroke="{INK}"/>')
    return drawn
