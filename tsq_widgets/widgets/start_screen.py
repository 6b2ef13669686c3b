"""Turn the choices on a Times Square start screen into a game."""

import msgspec

from tsq_widgets.games import catalogue
from tsq_widgets.games.core.players import MAX_NAME, MAX_PLAYERS
from tsq_widgets.games.core.saves import Json
from tsq_widgets.games.core.words import PLAYER_NAMES
from tsq_widgets.games.times_square.levels import DEFAULT_SIDES, LEVELS
from tsq_widgets.settings import SettingError
from tsq_widgets.widgets.words import say

FIRST_LEVEL = "squares"


class Choices(msgspec.Struct, forbid_unknown_fields=True):
    names: tuple[str, ...] = ("",)
    bot: bool = False
    level: str = FIRST_LEVEL
    tables: tuple[int, ...] | None = None  # None: the level's own
    sides: tuple[int, ...] = DEFAULT_SIDES
    minutes: float | None = None


def view(choices: Choices) -> Json:
    return {
        "choices": msgspec.json.decode(msgspec.json.encode(choices)),
        "levels": {name: list(level.tables) for name, level in LEVELS.items()},
        "spare_names": list(PLAYER_NAMES),
        "max_players": MAX_PLAYERS,
        "max_name": MAX_NAME,
    }


def deal(scenario: str, choices: Choices) -> catalogue.AnyGame:
    typed = [" ".join(name.split()) for name in choices.names]
    spare = [name for name in PLAYER_NAMES if name not in typed]
    names = [name or _spare_name(seat, spare) for seat, name in enumerate(typed[:MAX_PLAYERS])]
    bots = (say("bot"),) if choices.bot else ()
    if len({*names, *bots}) < len(names) + len(bots):
        raise SettingError(say("same-names"))
    game: catalogue.AnyGame = catalogue.new_game(
        scenario, players=[*names, *bots], level=choices.level, tables=choices.tables, sides=choices.sides
    )
    game._bots = bots
    return game


def _spare_name(seat: int, spare: list[str]) -> str:
    """The name that its empty box showed, unless someone has typed that."""
    return spare.pop(spare.index(PLAYER_NAMES[seat]) if PLAYER_NAMES[seat] in spare else -1)
