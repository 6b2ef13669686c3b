"""What a board adds to a game's rules: the deal that a code gives, who is a bot, and when the clock runs."""

from collections.abc import Iterable
from typing import Any

from tsq_widgets import settings
from tsq_widgets.games.catalogue import AnyGame, game_from_code
from tsq_widgets.games.core.game import Notice
from tsq_widgets.games.core.saves import Json
from tsq_widgets.widgets.words import say, title


def bot_names(given: object, players: tuple[str, ...]) -> tuple[str, ...]:
    """From names, or from a count of the last seats."""
    if isinstance(given, str):
        given = [given]
    if isinstance(given, Iterable):
        return tuple(settings.one_of("Each of bots", name, players) for name in given)
    return players[len(players) - settings.whole("bots", given, 0, len(players)) :]


def from_code(code: str, scenario: str, players: Any = 1) -> AnyGame:
    game: AnyGame = game_from_code(code, players)
    if game.scenario != scenario:
        raise settings.SettingError(say("other-code", game=title(game.scenario)))
    return game


def undo_for_people(game: AnyGame) -> None:
    """Go back past the bots' moves, which they would only make again."""
    for _ in range(moves_to_undo(game) or 1):
        game.undo()


def moves_to_undo(game: AnyGame) -> int:
    movers = (game.players[game._seat(position)] for _, position in reversed(game._past))
    return next((count for count, name in enumerate(movers, 1) if name not in game._bots), 0)


def keep_time(game: AnyGame, notice: Notice) -> None:
    if not (clock := game._clock):
        return
    if game.outcome or (clock.run_out and game._between_turns):
        clock.pause()
    elif clock.seconds or (notice.move and notice.move.kind == "roll"):
        clock.run()


def time_is_up(game: AnyGame) -> bool:
    clock = game._clock
    return bool(clock and clock.run_out and not clock.running and game._between_turns and not game.outcome)


def clock_view(game: AnyGame) -> Json | None:
    if not (clock := game._clock):
        return None
    return {"seconds": clock.seconds, "running": clock.running, "minutes": clock.minutes}
