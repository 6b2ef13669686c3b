"""Lists every scenario by name, and starts a game, opens one, or asks a bot for its move."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from tsq_widgets.games.core import codes, saves
from tsq_widgets.games.core.game import Game, Skill
from tsq_widgets.games.core.moves import Move
from tsq_widgets.games.own_bots.bots_game import BotsGame
from tsq_widgets.games.times_square.scenarios.invasion import InvasionGame
from tsq_widgets.games.times_square.scenarios.outnumbered import OutnumberedGame
from tsq_widgets.games.times_square.scenarios.transformation import TransformationGame
from tsq_widgets.games.zombies_jr.game import ZombiesJrGame
from tsq_widgets.games.zombies_jr.scenarios.classic import ClassicGame
from tsq_widgets.games.zombies_jr.scenarios.cooperative import CooperativeGame
from tsq_widgets.games.zombies_jr.scenarios.team import TeamGame
from tsq_widgets.language.sentences import say
from tsq_widgets.storage import json_files, settings
from tsq_widgets.storage.disk import FilePath, read_limited
from tsq_widgets.storage.errors import FileError, IllegalMove, SettingError
from tsq_widgets.storage.limits import SAVE_MEGABYTES

AnyGame = Game[Any, Any]
SCENARIOS: dict[str, type[AnyGame]] = {
    game.scenario: game
    for game in (InvasionGame, TransformationGame, OutnumberedGame, ClassicGame, TeamGame, CooperativeGame)
}
ZOMBIES_JR_SCENARIOS = {name: game for name, game in SCENARIOS.items() if issubclass(game, ZombiesJrGame)}


def new_game(scenario: str, **game_settings: Any) -> Any:
    """Deals a game and returns it.

    Every scenario takes `seed` and `players` (a count or names), and has settings of its own.
    """
    return SCENARIOS[settings.one_of("scenario", scenario, SCENARIOS)].new(**game_settings)


@settings.strict_keywords
def game_from_code(code: str, players: int | str | Iterable[str] | None = None) -> Any:
    """Deals the game that a game code stands for, and returns it."""
    game, (_, seed, packed) = scenario_of(code), codes.read(code)
    try:
        given = game.unpacked(
            {name: each for name, each in packed.items() if name not in codes.BOARD_SETTINGS}
        )
        game.new(seed=seed, **given)
    except (LookupError, TypeError, ValueError, RecursionError) as error:
        raise SettingError(
            say("That game code is mistyped, or is from a newer version of Times Square Widgets.")
        ) from error
    # The players are given only here, so that a wrong number of them is not blamed on the code.
    return game.new(seed=seed, players=players, **given)


def scenario_of(code: str) -> type[AnyGame]:
    number = codes.read(code).scenario
    if not (game := next((each for each in SCENARIOS.values() if each.code_number == number), None)):
        raise SettingError(
            say("That game code is mistyped, or is from a newer version of Times Square Widgets.")
        )
    return game


def load_game(path: FilePath) -> Any:
    """Returns a saved game, with its history. Raises FileError, which says what is wrong with the file."""
    path = Path(path).expanduser()
    return from_save(saves.decode(read_limited(path, SAVE_MEGABYTES), path.name), path.name)


def from_save(save: saves.Save, name: str) -> AnyGame:
    if save.scenario not in SCENARIOS:
        raise FileError(
            # Translators: {name} is a file's name, and {scenario} is the id of a game that is not known.
            say(
                "{name} holds {scenario}, which may be from a newer version than this one.",
                name=name,
                scenario=ascii(save.scenario[:40]),
            )
        )
    with json_files.as_damage(name):
        return SCENARIOS[save.scenario].from_save(save)


@settings.strict_keywords
def bot_move(game: AnyGame | BotsGame, skill: Skill = "strong") -> Move:
    """Returns the move that a "strong" or "weak" bot would make now. The game is left as it is."""
    settings.one_of("skill", skill, ("strong", "weak"))
    if isinstance(game, BotsGame):
        game = game._copy
    if not isinstance(game, Game):
        raise settings.refuse("game", "a game from new_game or load_game", game)
    if game.outcome:
        raise IllegalMove(say("This game is over. Play again for a new one!"))
    return game.bot_move(skill)
