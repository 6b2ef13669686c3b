"""The errors that a user's own input can cause. Each message says what is wrong."""

from typing import Any

from tsq_widgets.language.sentences import shown


class SettingError(ValueError, TypeError):
    """A misspelt keyword or an impossible setting."""


class IllegalMove(ValueError):
    """A move that the rules do not allow now. The game is as it was."""


class BotError(ValueError):
    """A pupil's own bot has gone wrong. The message tells them what to change."""

    game: Any = None  # This is the game as it stood.
    found: Any = None  # In a simulation, this has the games that were finished before it, if any were.

    def _render_traceback_(self) -> list[str]:
        """A notebook shows the message alone, because the rest of the traceback is not the pupil's code."""
        return shown(self).splitlines()


class FileError(OSError, ValueError):
    """A file that cannot be opened or written. The message says why."""
