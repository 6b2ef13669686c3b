"""Gives a board its game, which is new, dealt from a code, or opened from a file."""

from typing import Any

from tsq_widgets.games import catalogue
from tsq_widgets.games.catalogue import AnyGame
from tsq_widgets.games.core import saves
from tsq_widgets.games.core.game import Game
from tsq_widgets.language.sentences import say
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import FileError, SettingError


def first_game(
    game: object, code: str | None, given: dict[str, Any], scenario: str, scenarios: tuple[str, ...]
) -> AnyGame:
    """Returns a board's first game, from whichever it was given: a game, a code, or settings."""
    if game is not None:
        if others := [*given, *(["code"] if code is not None else [])]:
            raise SettingError(f"game has its settings already, so it cannot go with {min(others)}.")
        if not isinstance(game, Game) or game.scenario not in scenarios:
            raise settings.refuse("game", f"a game from new_game({scenario!r}) or load_game", game)
        return game
    if code is None:
        return catalogue.SCENARIOS[scenario].new(**given)
    if others := [name for name in given if name != "players"]:
        raise SettingError(f"code holds the settings already, so it cannot go with {min(others)}.")
    return from_code(code, scenarios, **given)


def from_code(code: str, scenarios: tuple[str, ...], players: Any = None) -> AnyGame:
    game: AnyGame = catalogue.game_from_code(code, players)
    if game.scenario not in scenarios:
        raise SettingError(
            # Translators: {game} is a game's title.
            say(
                "That code is for a different game, {game}. Open that game to use it.",
                game=game.titles().title,
            )
        )
    return game


def from_file(content: bytes, name: str, scenarios: tuple[str, ...]) -> AnyGame:
    return one_of(scenarios, catalogue.from_save(saves.decode(content, name), name), name)


def one_of(scenarios: tuple[str, ...], game: AnyGame, name: str) -> AnyGame:
    if game.scenario not in scenarios:
        raise FileError(
            # Translators: {name} is a file's name, and {game} is a game's title.
            say(
                "{name} holds a different game, {game}, so it can't be played on this board.",
                name=name,
                game=game.titles().title,
            )
        )
    return game
