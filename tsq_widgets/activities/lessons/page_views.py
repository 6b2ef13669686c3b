"""The shape of each kind of page, as a pupil sees it."""

import msgspec

from tsq_widgets.course.trials import TallyView
from tsq_widgets.games.times_square.view_types import DieView
from tsq_widgets.games.zombies_jr.table.town import Square
from tsq_widgets.questions.pictures.rows import ShownRow


class _Page(msgspec.Struct, kw_only=True, tag_field="kind"):
    text: str
    solved: bool
    has_hint: bool
    picture: list[ShownRow]


class LookPage(_Page, tag="page"):
    pass


class ChoosePage(_Page, tag="choose"):
    choices: list[str]
    chosen: list[str]


class GuessPage(ChoosePage, tag="guess"):
    pass


class NumberPage(_Page, tag="number"):
    label: str  # of the keypad
    keys: str  # that it has beside its digits


class FindPage(_Page, tag="find"):
    square: Square | None


class TryPage(_Page, tag="try"):
    tally: TallyView


class AttackPage(_Page, tag="attack"):
    dice: list[DieView]
    targets: tuple[int, ...]
    powers: bool
    hits: int


PageView = LookPage | ChoosePage | GuessPage | NumberPage | FindPage | TryPage | AttackPage
