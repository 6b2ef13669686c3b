"""Write a file whole, or not at all."""

import contextlib
import os
import secrets
from pathlib import Path

from tsq_widgets.storage.errors import FileError
from tsq_widgets.storage.words import say

FilePath = str | os.PathLike[str]


def write_whole(path: Path, content: bytes, mode: int | None = None) -> None:
    """The old file stays whole until the new one is."""
    temporary = path.parent / f".tsq-{secrets.token_hex(6)}.tmp"
    try:
        with temporary.open("xb") as file:
            if mode is not None:
                temporary.chmod(mode)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    except OSError as error:
        with contextlib.suppress(OSError):
            temporary.unlink()
        raise FileError(say("unwritable", name=path, cause=error.strerror)) from error
