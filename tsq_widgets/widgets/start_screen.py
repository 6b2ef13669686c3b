"""Turn the choices on a Times Square start screen into a game."""

import msgspec

from tsq_widgets.games import catalogue
from tsq_widgets.games.core.players import MAX_NAME, MAX_PLAYERS
from tsq_widgets.games.core.saves import Json
from tsq_widgets.games.core.words import PLAYER_NAMES
from tsq_widgets.games.times_square.levels import DEFAULT_SIDES, LEVELS
from tsq_widgets.games.times_square.outnumbered import usual_heroes
from tsq_widgets.settings import SettingError
from tsq_widgets.widgets import sitting
from tsq_widgets.widgets.words import say

FIRST_LEVEL = "squares"


class Choices(msgspec.Struct, forbid_unknown_fields=True):
    names: tuple[str, ...] = ("",)
    bot: bool = False
    level: str = FIRST_LEVEL
    tables: tuple[int, ...] | None = None  # None: the level's own
    sides: tuple[int, ...] = DEFAULT_SIDES
    minutes: float | None = None
    code: str = ""  # if given, it stands for the level, tables, sides and extras
    extras: dict[str, bool | int | str] = {}  # the settings of this scenario alone


def view(choices: Choices) -> Json:
    return {
        "choices": msgspec.json.decode(msgspec.json.encode(choices)),
        "levels": {name: list(level.tables) for name, level in LEVELS.items()},
        "spare_names": list(PLAYER_NAMES),
        "max_players": MAX_PLAYERS,
        "max_name": MAX_NAME,
        "usual_heroes": [usual_heroes(players) for players in range(MAX_PLAYERS + 1)],
    }


def deal(scenario: str, choices: Choices) -> catalogue.AnyGame:
    typed = [" ".join(name.split()) for name in choices.names]
    spare = [name for name in PLAYER_NAMES if name not in typed]
    names = [name or _spare_name(seat, spare) for seat, name in enumerate(typed[:MAX_PLAYERS])]
    bots = (say("bot"),) if choices.bot else ()
    if len({*names, *bots}) < len(names) + len(bots):
        raise SettingError(say("same-names"))
    if choices.code.strip():
        game = sitting.from_code(choices.code, scenario, [*names, *bots])
    else:
        chosen = {"level": choices.level, "tables": choices.tables, "sides": choices.sides}
        game = catalogue.new_game(scenario, **choices.extras | chosen | {"players": [*names, *bots]})
    game._bots = bots
    return game


def _spare_name(seat: int, spare: list[str]) -> str:
    """The name that its empty box showed, unless someone has typed that."""
    return spare.pop(spare.index(PLAYER_NAMES[seat]) if PLAYER_NAMES[seat] in spare else -1)
