"""The boards of the six games."""

from typing import Any, ClassVar

from tsq_widgets.activities.boards import zombies_jr
from tsq_widgets.activities.boards.board import Board
from tsq_widgets.activities.boards.times_square import TimesSquareBoard
from tsq_widgets.activities.core.bundles import bundle
from tsq_widgets.activities.core.desk import Records
from tsq_widgets.games.catalogue import SCENARIOS, AnyGame
from tsq_widgets.storage import settings
from tsq_widgets.storage.disk import FilePath
from tsq_widgets.widgets.base import TakesAnswers, Widget
from tsq_widgets.widgets.kernels_desk import desk_for


class BoardWidget(TakesAnswers, Widget[Board]):
    _kind: ClassVar[type[Board]]
    _scenario: str

    def __init__(
        self,
        *,
        game: AnyGame | None = None,
        code: str | None = None,
        clock: bool | None = None,
        minutes: float | None = None,
        bots: int | str | list[str] | None = None,
        save_to: FilePath | None = None,
        progress: Records | None = None,
        layout: Any = None,
        **given: Any,
    ) -> None:
        own = {
            "game": game,
            "code": code,
            "clock": clock,
            "minutes": minutes,
            "bots": bots,
            "save_to": save_to,
        }
        names = ("seed", "players", *SCENARIOS[self._scenario].setting_names, *own, *self._kind.switches)
        settings.known_keywords(type(self).__name__, given, dict.fromkeys([*names, "progress", "layout"]))
        given |= {name: each for name, each in own.items() if each is not None}
        start_screen = not given and progress is None
        super().__init__(
            self._kind(desk_for(progress), self._scenario, start_screen=start_screen, **given), layout=layout
        )

    @property
    def game(self) -> Any:
        """The game on the board. A move made on it from a cell redraws the board."""
        return self._activity.game


class _TimesSquareWidget(BoardWidget):
    _esm = bundle("times_square")
    _kind = TimesSquareBoard


class Invasion(_TimesSquareWidget):
    """Game 1, The Invasion Begins. With no settings it opens on its start screen.

    It takes `game`, `code`, or a game's settings: seed, players, level, tables, rules, sides, gentle, weights
    and deck. Its own are clock, minutes, bots, hints, wheels, real_dice, fill_in, save_to and progress.
    """

    _scenario = "invasion"


class Transformation(_TimesSquareWidget):
    """Game 2: turn four Heroes human again. It takes what `Invasion` takes, and relapse."""

    _scenario = "transformation"


class Outnumbered(_TimesSquareWidget):
    """Game 3: keep the Heroes from fleeing.

    It takes what `Invasion` takes, and heroes, zombie_cards, events and hard.
    """

    _scenario = "outnumbered"


class ZombiesJr(BoardWidget):
    """Plays "classic", "team" or "cooperative". With no other setting it opens on its start screen.

    It takes `game`, `code`, or a game's settings: seed, players, hidden_hands, maths_fights and level. Its
    own are clock, minutes, bots, save_to and progress, and for maths fights hints, wheels and fill_in.
    """

    _esm = bundle("zombies_jr")
    _kind = zombies_jr.ZombiesJrBoard

    def __init__(self, scenario: str = "classic", **given: Any) -> None:
        self._scenario = settings.one_of("scenario", scenario, zombies_jr.SCENARIOS)
        super().__init__(**given)
