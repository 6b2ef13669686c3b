"""A file that a board saves to after every move, and resumes from."""

import os
from pathlib import Path

from tsq_widgets import settings
from tsq_widgets.games import catalogue
from tsq_widgets.games.catalogue import AnyGame
from tsq_widgets.games.core.errors import FileError
from tsq_widgets.widgets.words import say, title


def checked_path(given: object) -> Path:
    if not isinstance(given, str | os.PathLike) or not os.fspath(given):
        raise settings.refuse("save_to", "the path of a file", given)
    # Absolute, in case the notebook later changes its folder.
    path = Path(given).expanduser().absolute()
    if not path.parent.is_dir():
        raise FileError(say("no-folder", name=path, folder=path.parent))
    return path


def resumed(path: Path, scenarios: tuple[str, ...]) -> AnyGame | None:
    """A file that is there but will not open is an error, so that it is never written over."""
    return of_scenario(catalogue.load_game(path), scenarios, path.name) if path.exists() else None


def of_scenario(game: AnyGame, scenarios: tuple[str, ...], name: str) -> AnyGame:
    if game.scenario not in scenarios:
        raise FileError(say("other-game", name=name, game=title(game.scenario)))
    return game
