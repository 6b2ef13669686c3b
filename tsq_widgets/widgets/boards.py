"""The boards of the six games."""

from collections.abc import Mapping
from typing import Any

import traitlets

from tsq_widgets.activities.boards.board import Board
from tsq_widgets.activities.core import environment
from tsq_widgets.activities.core.desk import Records
from tsq_widgets.activities.registry import board_class, open_activity
from tsq_widgets.games.catalogue import SCENARIOS, ZOMBIES_JR_SCENARIOS, AnyGame
from tsq_widgets.games.own_bots.own_bot import BotFunction
from tsq_widgets.storage import settings
from tsq_widgets.storage.disk import FilePath
from tsq_widgets.widgets.base import TakesAnswers, Widget
from tsq_widgets.widgets.kernels_desk import desk_for

_FOLLOWED = ("turn", "to_move", "outcome", "dice", "targets")  # Each trait follows the game's attribute.


class BoardWidget(TakesAnswers, Widget[Board]):
    _scenario: str

    turn = traitlets.Int(read_only=True)
    to_move = traitlets.Unicode(None, allow_none=True, read_only=True)
    outcome = traitlets.Unicode(None, allow_none=True, read_only=True)

    def __init__(
        self,
        *,
        game: AnyGame | None = None,
        code: str | None = None,
        clock: bool | None = None,
        minutes: float | None = None,
        bots: int | str | list[str] | BotFunction | Mapping[str, BotFunction] | None = None,
        save_to: FilePath | None = None,
        progress: Records | None = None,
        language: str | None = None,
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
        switches = board_class(self._scenario).switches
        names = ("seed", "players", *SCENARIOS[self._scenario].setting_names, *own, *switches)
        settings.known_keywords(
            type(self).__name__, given, dict.fromkeys([*names, "progress", "language", "layout"])
        )
        given |= {name: each for name, each in own.items() if each is not None}
        given["start_screen"] = not given and progress is None
        board = open_activity("Board", desk_for(progress), scenario=self._scenario, **given)
        board.place = environment.notebook()
        super().__init__(board, language=language, layout=layout)

    @property
    def game(self) -> Any:
        """The game on the board. A move made on it from a cell redraws the board."""
        return self._activity.game

    def _followed(self) -> dict[str, object]:
        return {name: getattr(self.game, name) for name in self.trait_names() if name in _FOLLOWED}


class TimesSquareWidget(BoardWidget):
    dice = traitlets.Tuple(read_only=True)
    targets = traitlets.Tuple(read_only=True)


class Invasion(TimesSquareWidget):
    """The board of The Invasion Begins, in which players clear nine Zombies with sums made from four dice.

    With no settings it opens on its start screen. `Invasion(level="tables", tables=[3, 4])` is ready to play.

    To choose the game, give an existing `game`, a game `code`, or any of `seed`, `players`, `level`,
    `tables`, `rules`, `sides`, `table_dice`, `gentle`, `weights` and `deck`. The levels are "adding",
    "tables", "squares" and "rulebook".

    `hints`, `wheels` and `clock` turn the Hint button, the Targeting Wheels and the stopwatch on or off.
    `minutes` sets a time limit, `bots` says which players are bots, `real_dice` asks for the faces of dice
    thrown in class, and `fill_in` works out each tapped step. `save_to` is a file to save to after every
    move, and `progress` is the record that answers go into.

    `language` is a code from `tsq.languages()`. Every widget takes it, and a pupil's own choice outranks it.

    To seat a bot of your own, give `bots=my_bot`, or map players' names to functions.
    """

    _scenario = "invasion"


class Transformation(TimesSquareWidget):
    """The board of Transformation, in which players turn four Heroes human again and clear the table.

    It takes the same settings as `Invasion`. With `relapse=True`, a turn with no hit turns the last Hero who
    was saved back into a Zombie.
    """

    _scenario = "transformation"


class Outnumbered(TimesSquareWidget):
    """The board of Outnumbered, in which players must get through the deck before every Hero flees.

    It takes the same settings as `Invasion`, and four more. `heroes` and `zombie_cards` say how many of each
    there are, `events=False` leaves out the Events, and `hard=True` refills the back rows face up.
    """

    _scenario = "outnumbered"


class ZombiesJr(BoardWidget):
    """The board of Zombies!!! Jr., in which players cross a growing town to reach the Helipad.

    `scenario` is "classic", "team" or "cooperative". With no other setting it opens on its start screen.

    To choose the game, give an existing `game`, a game `code`, or any of `seed`, `players`, `hidden_hands`,
    `maths_fights` and `level`. It takes `clock`, `minutes`, `bots`, `save_to` and `progress` as `Invasion`
    does, and `hints`, `wheels` and `fill_in` for its maths fights.
    """

    def __init__(self, scenario: str = "classic", **given: Any) -> None:
        self._scenario = settings.one_of("scenario", scenario, ZOMBIES_JR_SCENARIOS)
        super().__init__(**given)
