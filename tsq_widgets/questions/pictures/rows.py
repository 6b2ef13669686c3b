"""The rows of a page's picture, as data. The browser draws them, and `pictures` makes them."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from tsq_widgets.games.times_square import views
from tsq_widgets.games.times_square.table.pieces import MAX_STRENGTH
from tsq_widgets.games.times_square.view_types import ZombieCard
from tsq_widgets.games.zombies_jr.table.town import Laid, town_of
from tsq_widgets.games.zombies_jr.view_types import TileView
from tsq_widgets.games.zombies_jr.views import tiles

TOWN = town_of(
    (
        Laid("town_square", (0, 0), "NESW"),
        Laid("junction", (3, 0), "NEW"),
        Laid("toy_shop", (6, 0), "W"),
        Laid("bakery", (0, 3), "ES"),
        Laid("school", (3, 3), "ESW"),
        Laid("helipad", (6, 3), "W"),
    )
)

Strengths = Annotated[tuple[Annotated[int, Meta(ge=1, le=MAX_STRENGTH)], ...], Meta(max_length=4)]
Faces = Annotated[tuple[Annotated[int, Meta(ge=1, le=99)], ...], Meta(min_length=1, max_length=5)]
Few = Annotated[int, Meta(ge=0, le=6)]
Side = Annotated[int, Meta(ge=1, le=30)]
Spot = tuple[Annotated[int, Meta(ge=-1, le=7)], Annotated[int, Meta(ge=-1, le=4)]]
Spots = Annotated[tuple[Spot, ...], Meta(max_length=len(TOWN.neighbours))]


class Row(msgspec.Struct, frozen=True, tag_field="kind", tag=str.lower):
    def shown(self) -> Any:
        """As one of the ShownRow types."""
        return self


class Zombies(Row, frozen=True):
    strengths: Strengths
    hit: Strengths = ()
    wheels: bool = True

    def shown(self) -> "ZombieCards":
        return ZombieCards(
            [views.card(each, at) for at, each in enumerate(self.strengths)], self.hit, self.wheels
        )


class ZombieCards(Row, frozen=True, tag="zombies"):
    cards: list[ZombieCard]
    hit: tuple[int, ...]
    wheels: bool


class Dice(Row, frozen=True):
    faces: Faces
    lit: tuple[Few, ...] = ()  # places in `faces`
    used: tuple[Few, ...] = ()


class Line(Row, frozen=True):
    text: Annotated[str, Meta(max_length=100)]


class Arrays(Row, frozen=True):
    shapes: Annotated[
        tuple[tuple[Side, Side], ...], Meta(min_length=1, max_length=6)
    ]  # rows, and dots in a row
    new_rows: Annotated[int, Meta(ge=0, le=30)] = 0  # how many at the bottom stand out


class Tokens(Row, frozen=True):
    brains: Few
    pows: Few


class Hero(Row, frozen=True):
    name: Literal["baker", "ninja", "pirate", "builder", "astronaut", "wizard"]
    revealed: Few


class Rolls(Row, frozen=True):
    """Every way that one die or two can fall, with some marked."""

    rolls: Annotated[tuple[tuple[Faces, bool], ...], Meta(max_length=36)]


class Town(Row, frozen=True):
    pawns: Annotated[tuple[Spot, ...], Meta(max_length=2)] = ()
    zombies: Spots = ()
    route: Spots = ()

    def shown(self) -> "TownMap":
        return TownMap(tiles(TOWN.tiles), self.pawns, self.zombies, self.route)


class TownMap(Row, frozen=True, tag="town"):
    tiles: list[TileView]
    pawns: Spots
    zombies: Spots
    route: Spots


class Groups(Row, frozen=True):
    count: Annotated[int, Meta(ge=1, le=12)]
    size: Annotated[int, Meta(ge=0, le=12)]


class TenFrame(Row, frozen=True, tag="ten_frame"):
    first: Annotated[int, Meta(ge=0, le=20)]
    second: Annotated[int, Meta(ge=0, le=20)] = 0


AnyRow = Zombies | Dice | Line | Arrays | Tokens | Hero | Rolls | Town | Groups | TenFrame
ShownRow = ZombieCards | Dice | Line | Arrays | Tokens | Hero | Rolls | TownMap | Groups | TenFrame
