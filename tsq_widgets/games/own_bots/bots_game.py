"""The game as a pupil's bot is given it, which can be looked at but not changed."""

from typing import Any

from tsq_widgets.games.core.game import Game
from tsq_widgets.games.core.moves import Move
from tsq_widgets.games.core.saves import Json

_OPEN_IN_EVERY_GAME = ("scenario", "players", "to_move", "turn", "outcome")
_CHANGES = ("play", "make", "roll", "attack", "end_turn", "undo", "take_back", "rename")


class Meddled(AttributeError):
    """A bot tried to change the game."""


class Peeked(AttributeError):
    """A bot tried to see what its player may not."""


class BotsGame:
    """The part of a game that the player to move may see. Even its private copy holds no secret."""

    _copy: Game[Any, Any]

    def __init__(self, game: Game[Any, Any]) -> None:
        object.__setattr__(self, "_copy", game.without_secrets())

    def legal_moves(self) -> list[Move]:
        """Returns this player's legal moves, except typed attacks."""
        game = self._copy
        return [move for move in game.legal_moves() if game.mover(move, game.position) == game.to_move]

    def view(self, player: str | None = None) -> Json:
        """Returns all that this player may see, ready for JSON."""
        if player not in (None, self.to_move):
            raise Peeked(f"game.view({player!r})")
        return self._copy.view(self.to_move)

    def __dir__(self) -> list[str]:
        return [*self._copy.open_to_bots, *_OPEN_IN_EVERY_GAME, "legal_moves", "view"]

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name in self.__dir__():
            return getattr(self._copy, name)
        if name in _CHANGES:
            raise Meddled(name)
        if hasattr(self._copy, name) or name == "deck":
            raise Peeked(f"game.{name}")
        raise AttributeError(name, name=name, obj=self)

    def __setattr__(self, name: str, value: object) -> None:
        raise Meddled(name)

    def __repr__(self) -> str:
        return repr(self._copy)

    def _repr_html_(self) -> str:
        return self._copy._repr_html_()
