"""Chooses the moves of a board's bots, which are ours unless a pupil has written their own."""

from collections.abc import Mapping
from typing import Any

from tsq_widgets.games.catalogue import AnyGame
from tsq_widgets.games.core.game import Skill
from tsq_widgets.games.core.moves import Move
from tsq_widgets.games.own_bots.own_bot import OwnBot
from tsq_widgets.language.sentences import joined, say
from tsq_widgets.storage.errors import BotError


class Robots:
    """A save names the bots' seats and holds no code, so a pupil's bots are kept here, in their order."""

    def __init__(self, given: Any) -> None:
        """`given` is the board's `bots` setting."""
        self.seats = 1 if callable(given) else list(given) if isinstance(given, Mapping) else given
        functions = [given] if callable(given) else given.values() if isinstance(given, Mapping) else ()
        self._own = [OwnBot(function, "Each of bots") for function in functions]
        self._troubles: dict[int, str] = {}

    @property
    def trouble(self) -> str:
        """What has gone wrong with the pupil's bots in this game, if anything has."""
        return joined(self._troubles.values())

    def start_again(self) -> None:
        self._troubles = {}

    def move(self, game: AnyGame, skill: Skill) -> Move:
        """Returns the next move. Our bot takes over from one that goes wrong, so that the game goes on."""
        at = game.bots.index(game.to_move or "")
        if at < len(self._own) and at not in self._troubles:
            try:
                return self._own[at].move(game)
            except BotError as error:
                # Translators: {player} was played by a pupil's own program. {problem} is whole sentences.
                self._troubles[at] = say(
                    "Our robot has taken over from {player}. {problem}",
                    player=game.to_move,
                    problem=error,
                )
        return game.bot_move(skill)
