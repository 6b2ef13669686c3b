"""The kinds of picture that a question or a page can have.

Each kind says what is stored, what it is in words, and how it is drawn. That one drawing serves the page, the
notebook and paper. A new kind needs a class here, a place in `AnyRow`, and a function in `pictures`.

Notebooks hold the tags and the fields, and a question's id is made from them, so they must not change.
"""

import functools
import itertools
import math
import textwrap
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from tsq_widgets.art import figures, pieces, split_arrays
from tsq_widgets.art.arranging import EM, in_rows, on_card
from tsq_widgets.art.drawing import Drawing
from tsq_widgets.art.shapes import (
    BLUE,
    CREAM,
    GOLD,
    INK,
    NIGHT,
    ORANGE,
    SURROUNDING,
    WHITE,
    Box,
    Dots,
    DrawnPart,
    Group,
    Label,
    Shape,
    circle,
    fitted,
    text_width,
)
from tsq_widgets.art.zombies import zombie
from tsq_widgets.games.times_square.table.card_texts import name_of
from tsq_widgets.games.times_square.table.pieces import MAX_STRENGTH, wheel
from tsq_widgets.language.languages import Language
from tsq_widgets.language.prose import plain
from tsq_widgets.language.sentences import Sentence, counting, joined, listed, plural, say, wording
from tsq_widgets.questions.pictures import town_map
from tsq_widgets.questions.pictures.town_map import TOWN, SquareGrid

Strengths = Annotated[tuple[Annotated[int, Meta(ge=1, le=MAX_STRENGTH)], ...], Meta(max_length=4)]
DiceFaces = Annotated[tuple[Annotated[int, Meta(ge=1, le=99)], ...], Meta(min_length=1, max_length=5)]
UpToSix = Annotated[int, Meta(ge=0, le=6)]
ArraySide = Annotated[int, Meta(ge=1, le=30)]
TableSide = Annotated[int, Meta(ge=1, le=12)]
Spot = tuple[Annotated[int, Meta(ge=-1, le=7)], Annotated[int, Meta(ge=-1, le=4)]]
Spots = Annotated[tuple[Spot, ...], Meta(max_length=len(TOWN.neighbours))]

_SPLITS = {
    # Translators: A screen reader says this of a picture. `first` and `sum` are such as 5 × 7 = 35.
    "more": counting(
        "Rows of dots. {first}, and {count} more are added. {sum}",
        "Rows of dots. {first}, and {count} more are added. {sum}",
    ),
    # Translators: A screen reader says this of a picture. `first` and `sum` are such as 5 × 7 = 35.
    "less": counting(
        "Rows of dots. {first}, and {count} are taken away. {sum}",
        "Rows of dots. {first}, and {count} are taken away. {sum}",
    ),
    # Translators: A screen reader says this of a picture. `first` and `sum` are such as 5 × 7 = 35.
    "half": wording("Rows of dots. {first}, and half are taken away. {sum}"),
    "same": wording("Rows of dots. {sum}"),
}


class ShownRow(msgspec.Struct, frozen=True):
    """A picture as a view carries it. Its width and height are in ems."""

    kind: str
    svg: str
    width: float
    height: float
    squares: SquareGrid | None  # The squares that can be tapped, if it is a map.


class PictureRow(msgspec.Struct, frozen=True, tag_field="kind"):
    """A picture. `str` gives it in words."""

    def __str__(self) -> str:
        raise NotImplementedError

    def _drawn(self) -> Drawing:
        raise NotImplementedError

    def drawing(self) -> Drawing:
        """Returns the picture drawn, with its words as its name."""
        drawn = self._drawn()
        return Drawing(drawn.width, drawn.height, [Group(drawn.parts, name=str(self))])

    def shown(self) -> ShownRow:
        """Returns the picture for a view."""
        return _shown(self)


@functools.lru_cache(maxsize=64)  # A page sends its pictures again with every answer.
def _shown(picture: PictureRow) -> ShownRow:
    squares = town_map.GRID if isinstance(picture, TownRow) else None
    return for_a_view(str(picture.__struct_config__.tag), picture.drawing(), squares)


def for_a_view(kind: str, drawn: Drawing, squares: SquareGrid | None = None) -> ShownRow:
    return ShownRow(kind, drawn.svg, round(drawn.width / EM, 2), round(drawn.height / EM, 2), squares)


class ZombiesRow(PictureRow, frozen=True, tag="zombies"):
    strengths: Strengths
    hit: Strengths = ()
    wheels: bool = True

    def __str__(self) -> str:
        return joined(map(self._name, self.strengths), "; ")

    def drawing(self) -> Drawing:
        """Each card has a name of its own, as it has on a board."""
        return in_rows([self._card(each) for each in self.strengths], gap=6, room=math.inf)

    def _name(self, strength: int) -> str:
        pairs = [f"{a} × {b}" for a, b in wheel(strength) if self.wheels]
        # Translators: Each Zombie is known by its number, as in Zombie 36.
        name = joined([say("Zombie {strength}", strength=strength), *pairs], ", ")
        # Translators: It says that this Zombie has been hit.
        return say("{zombie}. Hit!", zombie=name) if strength in self.hit else name

    def _card(self, strength: int) -> Drawing:
        # Translators: It is stamped on a Zombie that has been hit. Keep it very short.
        stamp = say("Hit!") if strength in self.hit else ""
        parts = pieces.card(strength, wheel(strength) if self.wheels else None, stamp)
        card = Group(parts, 1, 1, name=self._name(strength), motion="flip" if stamp else "")
        return Drawing(pieces.CARD_WIDTH + 2, pieces.CARD_HEIGHT + 4, [card])


class DiceRow(PictureRow, frozen=True, tag="dice"):
    faces: DiceFaces
    lit: tuple[UpToSix, ...] = ()  # `lit` and `used` are places in `faces`.
    used: tuple[UpToSix, ...] = ()

    def __str__(self) -> str:
        left = (str(face) for at, face in enumerate(self.faces) if at not in self.used)
        return say("Dice: {faces}", faces=joined(left, ", "))

    def _drawn(self) -> Drawing:
        return in_rows([self._die(at) for at in range(len(self.faces))], gap=2)

    def _die(self, at: int) -> Drawing:
        lit = at in self.lit and at not in self.used
        die = [Group(pieces.die(self.faces[at], lit=lit, numeral=True), scale=0.62, motion="tumble")]
        placed = Group(die, 6, 8, 0.75, opacity=0.3) if at in self.used else Group(die, 1, 0 if lit else 3)
        return Drawing(43, 44, [placed])


class LineRow(PictureRow, frozen=True, tag="line"):
    text: Annotated[str, Meta(max_length=100)]

    def __str__(self) -> str:
        return plain(self.text)

    def shown(self) -> ShownRow:
        """It is not cached, since a teacher's own words may equal one of our sentences."""
        return for_a_view("line", self.drawing())

    def _drawn(self) -> Drawing:
        text, size, room = str(self), 20, 320
        letters = int(len(text) * room / (text_width(text, size) or 1))
        lines = textwrap.wrap(text, max(letters, 1)) or [""]
        width, height = max(text_width(line, size) for line in lines) + 20, 25 * len(lines) + 6
        if isinstance(text, Sentence):
            lines = [
                Sentence(line, functools.partial(_line_of, text, at, len(lines)))
                for at, line in enumerate(lines)
            ]
        labels = [
            Label(width / 2, 22.5 + 25 * at, line, size, room=width - 8) for at, line in enumerate(lines)
        ]
        return Drawing(width, height, [Group(on_card(width, height, labels), motion="pop")])


def _line_of(text: Sentence, at: int, count: int, language: Language) -> str:
    """Returns one line of a translation that is wrapped to no more lines than the English has."""
    told = text.tell(language)
    wrappings = (
        textwrap.wrap(told, width, break_long_words=False)
        for width in itertools.count(len(told) // count + 1)
    )
    lines = next(each for each in wrappings if len(each) <= count)
    return lines[at] if at < len(lines) else ""


class ArraysRow(PictureRow, frozen=True, tag="arrays"):
    # Each shape is a number of rows, and the dots in a row.
    shapes: Annotated[tuple[tuple[ArraySide, ArraySide], ...], Meta(min_length=1, max_length=6)]
    new_rows: Annotated[int, Meta(ge=0, le=30)] = 0  # This many rows at the bottom stand out.

    def __str__(self) -> str:
        return joined((self._caption(*shape) for shape in self.shapes), ", ")

    def _drawn(self) -> Drawing:
        tallest, widest = map(max, zip(*self.shapes, strict=True))
        # They all have one size of dot, so that they can be compared.
        gap = min(24, 250 / widest, {1: 150, 2: 90}.get(len(self.shapes), 55) / tallest)
        return in_rows([self._array(down, across, gap) for down, across in self.shapes], gap=5)

    def _caption(self, down: int, across: int) -> str:
        # Translators: Each row has `across` dots.
        return plural("1 row of {across}", "{count} rows of {across}", down, across=across)

    def _array(self, down: int, across: int, gap: float) -> Drawing:
        caption = self._caption(down, across)
        width, height = max(across * gap, text_width(caption, EM)) + 12, down * gap + 23
        left = (width - across * gap) / 2
        rows: list[DrawnPart] = []
        for row in range(down):
            middles = [(left + (at + 0.5) * gap, 5 + (row + 0.5) * gap) for at in range(across)]
            is_new = row >= down - self.new_rows
            holes = [Dots(middles, gap * 0.25, WHITE)] if is_new else []
            rows.append(Group([Dots(middles, gap * 0.41, ORANGE if is_new else BLUE), *holes]))
        parts: list[DrawnPart] = [
            Group(rows, motion="appear"),
            Label(width / 2, height - 7, caption, EM, room=width - 4),
        ]
        return Drawing(width, height, on_card(width, height, parts))


class SplitArrayRow(PictureRow, frozen=True, tag="split_array"):
    """So many rows of a size, reached from `start` rows. Its sum has a ? for whatever is `asked`."""

    rows: TableSide
    size: TableSide
    start: TableSide
    asked: Literal["product", "rows", "side"] | None = None

    def __str__(self) -> str:
        first = f"{self.start} × {self.size} = {self.start * self.size}"
        change = "more" if self.rows > self.start else "less" if self.rows < self.start else "same"
        change = "half" if self.start == 2 * self.rows else change
        dots = abs(self.rows - self.start) * self.size
        return _SPLITS[change](first=first, count=dots, sum=self._sum)

    @property
    def _sum(self) -> str:
        rows = "?" if self.asked in ("rows", "side") else self.rows
        size = "?" if self.asked == "side" else self.size
        return f"{rows} × {size} = {'?' if self.asked == 'product' else self.rows * self.size}"

    def _drawn(self) -> Drawing:
        return split_arrays.on_a_card(
            self.rows, self.size, self.start, self._sum, hides_rows=self.asked == "rows"
        )


class TokensRow(PictureRow, frozen=True, tag="tokens"):
    brains: UpToSix
    pows: UpToSix

    def __str__(self) -> str:
        return joined((caption for _, _, caption in self._piles()), ", ")

    def _drawn(self) -> Drawing:
        return in_rows([self._pile(*each) for each in self._piles()], gap=12)

    def _piles(self) -> list[tuple[str, int, str]]:
        return [
            # Translators: Brains are tokens in Zombies Jr., and are a player's lives.
            ("brain", self.brains, plural("1 Brain", "{count} Brains", self.brains)),
            # Translators: POWs are tokens in Zombies Jr., and add to a roll in a fight.
            ("pow", self.pows, plural("1 POW", "{count} POWs", self.pows)),
        ]

    def _pile(self, token: str, count: int, caption: str) -> Drawing:
        width = 25.5 * count + text_width(caption, EM) + 14
        parts: list[DrawnPart] = [
            Shape(Box(0, 0, width, 30, 7), SURROUNDING, opacity=0.15),
            *(figures.icon(token, 19 + 25.5 * at, 15, 24) for at in range(count)),
            Label(8 + 25.5 * count, 18.5, caption, EM, SURROUNDING, "start", room=width - 25.5 * count - 10),
        ]
        return Drawing(width, 30, parts)


class HeroRow(PictureRow, frozen=True, tag="hero"):
    name: Literal["baker", "ninja", "pirate", "builder", "astronaut", "wizard"]
    revealed: UpToSix

    def __str__(self) -> str:
        # Translators: The name is a Hero's, such as Baker.
        return plural(
            "{name}: {count} of 6 cards showing",
            "{name}: {count} of 6 cards showing",
            self.revealed,
            name=name_of(self.name),
        )

    def _drawn(self) -> Drawing:
        parts: list[DrawnPart] = [
            Group([Shape(circle(28, 22, 22), CREAM)], decorative=True),
            figures.hero(self.name, 28, 21, 37),
            fitted(28, 55, name_of(self.name), EM, SURROUNDING, room=56),
            *(Group([self._card(at)], 59 + 40.5 * at, 6) for at in range(6)),
        ]
        return Drawing(300, 58, parts)

    def _card(self, at: int) -> Group:
        is_up = at < self.revealed
        card = Group(
            [Shape(Box(0, 0, 37, 46, 5), CREAM if is_up else NIGHT, 1.2, SURROUNDING)], decorative=True
        )
        if is_up:
            return Group([card, zombie(len(self.name) * 7 + at, 2.5, 3.5, 39)], motion="pop")
        return Group([card, Label(18.5, 29, "?", 16, SURROUNDING)])


class RollsRow(PictureRow, frozen=True, tag="rolls"):
    """Every way that one die or two can fall, with some marked."""

    rolls: Annotated[tuple[tuple[DiceFaces, bool], ...], Meta(max_length=36)]

    def __str__(self) -> str:
        count, marked = len(self.rolls), [listed(faces[:2]) for faces, is_marked in self.rolls if is_marked]
        if not marked:
            # Translators: A screen reader says this of a picture of every way that the dice can fall.
            return plural("All {count} rolls.", "All {count} rolls.", count)
        return plural(
            "All {count} rolls. Marked: {marked}",
            "All {count} rolls. Marked: {marked}",
            count,
            marked=joined(marked, "; "),
        )

    def _drawn(self) -> Drawing:
        any_marked = any(is_marked for _, is_marked in self.rolls)
        cells = [self._roll(faces, is_marked, any_marked) for faces, is_marked in self.rolls]
        return in_rows(cells, gap=2, room=300)

    def _roll(self, faces: DiceFaces, is_marked: bool, any_marked: bool) -> Drawing:
        side = 40 / len(faces)
        box = Box(1, 1, 45, side + 5, 5)
        parts: list[DrawnPart] = [Shape(box, SURROUNDING, opacity=0.12)]
        if is_marked:
            parts.append(Shape(box, None, 1.5, GOLD))
        parts += [
            Group(pieces.die(face, lit=is_marked), 3.5 + side * at, 3.5, side / pieces.DIE_SIDE)
            for at, face in enumerate(faces)
        ]
        return Drawing(47, side + 7, [Group(parts, opacity=0.55 if any_marked and not is_marked else 1)])


class TownRow(PictureRow, frozen=True, tag="town"):
    pawns: Annotated[tuple[Spot, ...], Meta(max_length=2)] = ()
    zombies: Spots = ()
    route: Spots = ()

    def __str__(self) -> str:
        return town_map.in_words(self.pawns, self.zombies)

    def _drawn(self) -> Drawing:
        return town_map.drawn(self.pawns, self.zombies, self.route)


class GroupsRow(PictureRow, frozen=True, tag="groups"):
    count: Annotated[int, Meta(ge=1, le=12)]
    size: Annotated[int, Meta(ge=0, le=12)]

    def __str__(self) -> str:
        # Translators: Each hoop is a ring round `size` counters.
        return plural(
            "1 hoop, with {size} in it", "{count} hoops, with {size} in each", self.count, size=self.size
        )

    def _drawn(self) -> Drawing:
        across, down = min(max(self.size, 1), 5), max(math.ceil(self.size / 5), 1)
        width, height = 15 * across + 18, 15 * down + 18
        middles = [(16.5 + at % across * 15, 16.5 + at // across * 15) for at in range(self.size)]
        ring = Shape(Box(1, 1, width - 2, height - 2, min(20, height / 2 - 1)), None, 1.5, SURROUNDING)
        hoop = Drawing(width, height, [ring, Dots(middles, 6.5, INK), Dots(middles, 5.8, GOLD)])
        return in_rows([hoop] * self.count, gap=6)


class TenFrameRow(PictureRow, frozen=True, tag="ten_frame"):
    first: Annotated[int, Meta(ge=0, le=20)]
    second: Annotated[int, Meta(ge=0, le=20)] = 0

    def __str__(self) -> str:
        return (
            # Translators: A ten frame is a grid of 2 by 5 for counting.
            plural(
                "A ten frame with 1 counter and {second} more",
                "A ten frame with {count} counters and {second} more",
                self.first,
                second=self.second,
            )
            if self.second
            else plural("A ten frame with 1 counter", "A ten frame with {count} counters", self.first)
        )

    def _drawn(self) -> Drawing:
        side, total = 27, self.first + self.second
        middles = [
            (1 + (at % 5 + 0.5) * side, 1 + (at // 5 + 0.5) * side + at // 10 * 8)
            for at in range(20 if total > 10 else 10)
        ]
        parts: list[DrawnPart] = [
            *(Shape(Box(x - side / 2, y - side / 2, side, side), WHITE, 1.8) for x, y in middles),
            Dots(middles[: self.first], 9.8, BLUE),
            # The second colour is hollow too, for a photocopy and for a colour-blind child.
            Dots(middles[self.first : total], 9.8, "#d96a00"),
            Dots(middles[self.first : total], 4.6, WHITE),
        ]
        return Drawing(5 * side + 2, middles[-1][1] + side / 2 + 1, parts)


AnyRow = (
    ZombiesRow
    | DiceRow
    | LineRow
    | ArraysRow
    | TokensRow
    | HeroRow
    | RollsRow
    | TownRow
    | GroupsRow
    | TenFrameRow
    | SplitArrayRow
)
