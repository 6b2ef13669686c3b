"""Asks a pupil's function for a move, and checks the move before it is made."""

import difflib
import reprlib
from collections.abc import Callable
from typing import Any

from tsq_widgets.games.core.game import Game
from tsq_widgets.games.core.moves import Move
from tsq_widgets.games.own_bots import tracing
from tsq_widgets.games.own_bots.bots_game import BotsGame, Meddled, Peeked
from tsq_widgets.language.sentences import Wording, as_typed, counting, joined, wording
from tsq_widgets.maths.solving.solver import Solution
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import BotError, IllegalMove

BotFunction = Callable[[Any], object]

# Translators: A bot is a Python function by a pupil, and {bot} is its name. {error} is Python's own text.
_RAISED = wording("Your bot {bot} stopped with an error. Python says: {error}")
# Translators: {bot} is the name of a pupil's Python function.
_STUCK = counting(
    "Your bot {bot} thought for {count} second and gave no move. Does it have a loop that never ends?",
    "Your bot {bot} thought for {count} seconds and gave no move. Does it have a loop that never ends?",
)
# Translators: {bot} is a Python function's name, and {code} is a line of Python.
_NO_GAME = wording("Your bot {bot} must take the game, and nothing else. Start it with: {code}")
# Translators: Keep None and the first "return", which are Python's words. {example} is Python.
_NOTHING = wording(
    "Your bot {bot} gave back None, and not a move. Every way through it must end in a return with a move. "
    "Just now it could return {example}."
)
# Translators: {bot} is a function's name. {given} and {example} are Python.
_NONSENSE = wording(
    "Your bot {bot} gave back {given}, which is not a move. Just now it could return {example}."
)
# Translators: {bot} is a function's name. Keep [0], which is Python.
_SEVERAL = wording(
    "Your bot {bot} gave back a list. Return one move at a time, and it will be asked again. "
    "To get the first of a list, put [0] after it."
)
# Translators: {given} and {example} are Python. {cause} is a whole sentence.
_ILLEGAL = wording(
    "Your bot {bot} gave back {given}, which is not allowed now. {cause} Just now it could return {example}."
)
# Translators: {given} is a sum, and {cause} is a whole sentence.
_MISSED = wording("Your bot {bot} attacked with {given}, which does not hit. {cause}")
# Translators: Keep "faces", which is a name in Python.
_CHOSE_DICE = wording(
    "Your bot {bot} tried to choose how the dice fall. That is cheating! Give its move no faces."
)
# Translators: {player} is another player's name, and {code} is Python for the player to move.
_NOT_ITS_CARD = wording(
    "Your bot {bot} tried to play {player}'s card. That is cheating! It may play only the cards of {code}."
)
# Translators: {name} is Python, such as game.deck, and {allowed} is a list of such names.
_PEEKED = wording(
    "Your bot {bot} tried to look at {name}. That is cheating! It may see only what its player sees: "
    "{allowed}."
)
# Translators: {example} is Python.
_MEDDLED = wording(
    "Your bot {bot} tried to change the game by itself. A bot only chooses. It must return its move, "
    "such as {example}."
)
# Translators: {name} is Python, such as game.deck, and {allowed} is a list of such names.
_NO_SUCH_NAME = wording("Your bot {bot} asked for {name}, but the game has no such thing. It has: {allowed}.")
# Translators: {name} and {near} are Python, such as game.dise and game.dice.
_MISSPELT = wording("Your bot {bot} asked for {name}. Did you mean {near}?")


class _Fault(Exception):
    """What a bot did wrong, as a sentence and what fills some of its blanks."""

    def __init__(self, problem: Wording, **details: object) -> None:
        self.problem, self.details = problem, details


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
            problem = fault.problem(
                bot=as_typed(self.name), example=example, allowed=allowed, **fault.details
            )
            error = BotError(joined(filter(None, [problem, tracer.where]), "\n"))
            error.game = game
            raise error from fault.__cause__

    def _answer(self, game: Game[Any, Any], tracer: tracing.Tracer) -> object:
        seen, moves = BotsGame(game), len(game.history)
        try:
            return tracer.call(self._function, seen)
        except tracing.OutOfTime:
            raise _Fault(_STUCK, count=tracing.MOST_SECONDS) from None
        except (Exception, SystemExit) as error:
            if not tracer.started:
                raise _Fault(_NO_GAME, code=f"def {self.name}(game):") from error
            raise _explained(error) from error
        finally:
            # A notebook's own variable can still lead a bot to the real game.
            if len(game.history) > moves:
                while len(game.history) > moves:
                    game.undo()
                raise _Fault(_MEDDLED)


def _explained(error: BaseException) -> _Fault:
    match error:
        case Meddled():
            return _Fault(_MEDDLED)
        case Peeked():
            return _Fault(_PEEKED, name=error)
        case AttributeError(obj=BotsGame() as seen, name=str(name)):
            near = difflib.get_close_matches(name, dir(seen), 1)
            if near:
                return _Fault(_MISSPELT, name=f"game.{name}", near=f"game.{near[0]}")
            return _Fault(_NO_SUCH_NAME, name=f"game.{name}")
    return _Fault(_RAISED, error=f"{type(error).__name__}: {error}"[:300].rstrip(": "))


def _fair_move(given: object, game: Game[Any, Any]) -> Move:
    quoted = as_typed(given.text if isinstance(given, Solution) else reprlib.repr(given))
    try:
        move = game.checked(_as_move(given))
    except IllegalMove:
        problem = _NOTHING if given is None else _SEVERAL if isinstance(given, list) else _NONSENSE
        raise _Fault(problem, given=quoted) from None
    if any(getattr(move, name, None) is not None for name in ("face", "faces")):
        raise _Fault(_CHOSE_DICE)
    if (mover := game.mover(move, game.position)) != game.to_move:
        raise _Fault(_NOT_ITS_CARD, player=mover, code="game.to_move")
    try:
        miss = game.rehearse(move)
    except IllegalMove as error:
        raise _Fault(_ILLEGAL, given=quoted, cause=error) from None
    if miss is not None:
        raise _Fault(_MISSED, given=quoted, cause=miss.message)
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
