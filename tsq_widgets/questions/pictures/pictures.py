"""Pictures for a lesson's pages and questions. This module is `tsq.pictures`."""

import itertools
from collections.abc import Callable, Sequence
from typing import Any

from tsq_widgets.games.zombies_jr.odds import SIDES
from tsq_widgets.games.zombies_jr.table.town import Route, Square
from tsq_widgets.language.languages import language_of, languages
from tsq_widgets.maths.checking.checker import evaluate
from tsq_widgets.maths.reading.notation import show as written
from tsq_widgets.questions.pictures import rows
from tsq_widgets.questions.pictures.rows import AnyRow
from tsq_widgets.questions.pictures.stills import Stills
from tsq_widgets.questions.pictures.town_map import TOWN
from tsq_widgets.storage import settings
from tsq_widgets.storage.conversion import checked
from tsq_widgets.storage.errors import SettingError
from tsq_widgets.storage.settings import strict_keywords

__all__ = [
    "arrays",
    "dice",
    "groups",
    "hero",
    "line",
    "rolls",
    "route",
    "show",
    "split_array",
    "ten_frame",
    "tokens",
    "town",
    "worked",
    "zombies",
]


def _row(kind: Any, *fields: object) -> AnyRow:
    row: AnyRow = checked(f"pictures.{kind.__struct_config__.tag}", kind(*fields), kind)
    return row


@strict_keywords
def zombies(*strengths: int, hit: Sequence[int] = (), wheels: bool = True) -> AnyRow:
    return _row(rows.ZombiesRow, strengths, hit, wheels)


@strict_keywords
def dice(*faces: int, lit: Sequence[int] = (), used: Sequence[int] = ()) -> AnyRow:
    """`lit` and `used` are places in the row, from 0."""
    return _row(rows.DiceRow, faces, lit, used)


def line(text: str) -> AnyRow:
    _row(rows.LineRow, text)
    return rows.LineRow(text)  # The copy that was checked holds only the English of a sentence.


def worked(text: str) -> AnyRow:
    """A sum, with the result that the checker gives it."""
    return line(f"{text} = {written(evaluate(text))}")


@strict_keywords
def arrays(*shapes: tuple[int, int], new_rows: int = 0) -> AnyRow:
    """Each shape is its rows, and the dots in a row. The last `new_rows` stand out."""
    row = _row(rows.ArraysRow, shapes, new_rows)
    settings.whole("new_rows", new_rows, 0, min(down for down, _ in shapes))
    return row


@strict_keywords
def split_array(count: int, size: int, *, start: int, solved: bool = True) -> AnyRow:
    """Returns a picture of `count` rows of `size`, made from `start` rows by adding or taking away rows.

    Each number is 12 at most. Unless it is `solved`, the product is shown as a question mark.
    """
    return _row(
        rows.SplitArrayRow, count, size, start, None if settings.flag("solved", solved) else "product"
    )


@strict_keywords
def groups(count: int, size: int) -> AnyRow:
    """Returns a picture of `count` hoops with `size` counters in each. Each number is 12 at most."""
    return _row(rows.GroupsRow, count, size)


@strict_keywords
def ten_frame(first: int, second: int = 0) -> AnyRow:
    """Returns a picture of one ten frame, or two, with up to 20 counters of two colours."""
    row = _row(rows.TenFrameRow, first, second)
    settings.whole("second", second, 0, 20 - first)
    return row


@strict_keywords
def tokens(brains: int, pows: int) -> AnyRow:
    return _row(rows.TokensRow, brains, pows)


@strict_keywords
def hero(name: str, revealed: int) -> AnyRow:
    return _row(rows.HeroRow, name, revealed)


@strict_keywords
def rolls(dice: int, marked: Callable[..., object] = lambda *faces: False) -> AnyRow:
    """Every way that one die or two can fall. `marked` is called with the faces of each."""
    falls = itertools.product(range(1, SIDES + 1), repeat=settings.whole("dice", dice, 1, 2))
    return _row(rows.RollsRow, [(faces, bool(marked(*faces))) for faces in falls])


@strict_keywords
def town(*pawns: Square, zombies: Sequence[Square] = (), route: Sequence[Square] = ()) -> AnyRow:
    """Six tiles, from (-1, -1) to (7, 4), with the Helipad at (6, 3)."""
    return _row(rows.TownRow, pawns, zombies, route)


@strict_keywords
def route(start: Square, end: Square, zombies: Sequence[Square] = ()) -> Route:
    """The squares of a shortest way through that town, by the game's own rules, that meets no Zombie."""
    routes = TOWN.routes(start, len(TOWN.neighbours), ends=zombies) if start in TOWN.neighbours else {}
    if end not in routes:
        raise SettingError(f"The town has no route from {start} to {end}.")
    return routes[end]


@strict_keywords
def show(*pictures: AnyRow, language: str | None = None) -> Stills:
    """Returns pictures side by side for a cell's output, with their captions in `language`."""
    chosen = None if language is None else language_of(settings.one_of("language", language, languages()))
    return Stills(checked("pictures.show", pictures, list[AnyRow]), chosen)
