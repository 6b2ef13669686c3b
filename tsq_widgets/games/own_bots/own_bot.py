"""Asks a pupil's function for a move, and checks the move before it is made."""

import difflib
import reprlib
from collections.abc import Callable
from typing import Any

from tsq_widgets.games.core.game import Game
from tsq_widgets.games.core.moves import Move
from tsq_widgets.games.core.words import say as old_say
from tsq_widgets.games.own_bots import tracing
from tsq_widgets.games.own_bots.bots_game import BotsGame, Meddled, Peeked
from tsq_widgets.maths.solving.solver import Solution
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import BotError, IllegalMove

BotFunction = Callable[[Any], object]


class _Fault(Exception):
    """What a bot did wrong, as the key of a sentence and its details."""

    def __init__(self, key: str, **details: object) -> None:
        self.key, self.details = key, details


class OwnBot:
    """A bot that a pupil wrote, as a function that takes the game and returns a move."""

    def __init__(self, function: object, setting: str = "bot") -> None:
        if not callable(function):
            raise settings.refuse(setting, "a function's name with no brackets, such as my_bot", function)
        self._function: BotFunction = function
        self.name = getattr(function, "__name__", type(function).__name__)

    def move(self, game: Game[Any, Any]) -> Move:
        """Returns the bot's move, which is legal and fair. Raises BotError, and leaves the game as it was."""
        tracer = tracing.Tracer()
        try:
            return _fair_move(self._answer(game, tracer), game)
        except _Fault as fault:
            seen = BotsGame(game)
            example = _as_code(seen.legal_moves()[0])
            allowed = ", ".join(f"game.{name}" for name in seen.__dir__())
            problem = old_say(fault.key, bot=self.name, example=example, allowed=allowed, **fault.details)
            error = BotError(f"{problem}\n{tracer.where}".strip())
            error.game = game
            raise error from fault.__cause__

    def _answer(self, game: Game[Any, Any], tracer: tracing.Tracer) -> object:
        seen, moves = BotsGame(game), len(game.history)
        try:
            return tracer.call(self._function, seen)
        except tracing.OutOfTime:
            raise _Fault("bot.stuck", seconds=tracing.MOST_SECONDS) from None
        except (Exception, SystemExit) as error:
            raise (_explained(error) if tracer.started else _Fault("bot.no-game")) from error
        finally:
            # A notebook's own variable can still lead a bot to the real game.
            if len(game.history) > moves:
                while len(game.history) > moves:
                    game.undo()
                raise _Fault("bot.meddled")


def _explained(error: BaseException) -> _Fault:
    match error:
        case Meddled():
            return _Fault("bot.meddled")
        case Peeked():
            return _Fault("bot.peeked", name=error)
        case AttributeError(obj=BotsGame() as seen, name=str(name)):
            near = difflib.get_close_matches(name, dir(seen), 1)
            return _Fault("bot.misspelt" if near else "bot.no-such-name", name=name, near="".join(near))
    return _Fault("bot.raised", error=f"{type(error).__name__}: {error}"[:300].rstrip(": "))


def _fair_move(given: object, game: Game[Any, Any]) -> Move:
    shown = given.text if isinstance(given, Solution) else reprlib.repr(given)
    try:
        move = game.checked(_as_move(given))
    except IllegalMove:
        key = "nothing" if given is None else "several" if isinstance(given, list) else "nonsense"
        raise _Fault(f"bot.{key}", given=shown) from None
    if any(getattr(move, name, None) is not None for name in ("face", "faces")):
        raise _Fault("bot.chose-dice")
    if (mover := game.mover(move, game.position)) != game.to_move:
        raise _Fault("bot.not-its-card", player=mover)
    try:
        miss = game.rehearse(move)
    except IllegalMove as error:
        raise _Fault("bot.illegal", given=shown, cause=error) from None
    if miss is not None:
        raise _Fault("bot.missed", given=shown, cause=miss.message)
    return move


def _as_move(given: object) -> object:
    """Reads a Solution or a sum as an attack, and any other text as a kind of move, such as "roll"."""
    if not isinstance(given, Solution | str):
        return given
    text = str(given)
    if any(map(str.isdigit, text)):
        return {"kind": "attack", "text": text}
    return {"kind": "_".join(text.lower().split())}


def _as_code(move: Move) -> str:
    """Returns what a bot could write after `return`, to make its first legal move."""
    return f'"{move.kind}"' if len(move.to_json()) == 1 else "game.legal_moves()[0]"
