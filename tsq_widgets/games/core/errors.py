class IllegalMove(ValueError):
    """A move that the rules do not allow now. The game is as it was."""


class FileError(OSError, ValueError):
    """A file that cannot be opened or written. The message says why."""
