"""The errors that a user's own input can cause. Each message says what is wrong."""


class SettingError(ValueError, TypeError):
    """A misspelt keyword or an impossible setting."""


class IllegalMove(ValueError):
    """A move that the rules do not allow now. The game is as it was."""


class FileError(OSError, ValueError):
    """A file that cannot be opened or written. The message says why."""
