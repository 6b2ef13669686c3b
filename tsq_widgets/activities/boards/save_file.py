"""The file that a board saves to after every move, and resumes from."""

import os
from pathlib import Path

from tsq_widgets.activities.boards import dealing
from tsq_widgets.games import catalogue
from tsq_widgets.games.catalogue import AnyGame
from tsq_widgets.language.sentences import say
from tsq_widgets.storage import settings
from tsq_widgets.storage.disk import read_limited
from tsq_widgets.storage.errors import FileError
from tsq_widgets.storage.limits import SAVE_MEGABYTES


class SaveFile:
    def __init__(self, given: object, scenarios: tuple[str, ...]) -> None:
        if not isinstance(given, str | os.PathLike) or not os.fspath(given):
            raise settings.refuse("save_to", "the path of a file", given)
        # The path is made absolute, in case the notebook later changes its folder.
        self._given = self._path = Path(given).expanduser().absolute()
        if not self._path.parent.is_dir():
            raise FileError(
                # Translators: {name} is a file's path.
                say(
                    "Can't save to {name}: there is no folder {folder}.",
                    name=self._path,
                    folder=self._path.parent,
                )
            )
        self._scenarios = scenarios
        self._seen: bytes | None = None  # The file held this when the board last looked.

    def resume(self) -> AnyGame | None:
        """Returns the saved game, or None if there is no file.

        A file that will not open raises FileError, so that it is never written over.
        """
        game = catalogue.load_game(self._path) if self._path.exists() else None
        self._seen = self._content()
        return game and dealing.one_of(self._scenarios, game, self._path.name)

    def turn_to(self, pupil_id: str | None) -> AnyGame | None:
        """Switches to this pupil's file, and returns the game in it, if there is one.

        The given file belongs to its first pupil. Anyone else has a file beside it.
        """
        self._path = self._given
        game = self.resume()
        if game and game.board.pupil_id not in (None, pupil_id):
            self._path = self._given.with_stem(f"{self._given.stem}-{pupil_id or 'guest'}")
            game = self.resume()
        return game

    @property
    def moved_on(self) -> bool:
        """Whether another board has saved in the file since this one last looked."""
        return self._content() not in (None, self._seen)

    def write(self, game: AnyGame) -> None:
        if self.moved_on:
            raise FileError(
                # Translators: {name} is a file's name. Its game has been played further in another window.
                say("{name} has moved on in another window, so this move is not saved.", name=self._path.name)
            )
        game.save(self._path)
        self._seen = self._content()

    def _content(self) -> bytes | None:
        return read_limited(self._path, SAVE_MEGABYTES) if self._path.is_file() else None
