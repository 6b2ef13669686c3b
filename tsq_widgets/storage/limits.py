"""Refuses data that is too big, or that is from a newer version than this one."""

from tsq_widgets.storage.errors import FileError
from tsq_widgets.storage.words import say

MEGABYTE = 1_000_000


def check_size(size: int, megabytes: int, name: str) -> None:
    """Raises FileError if `size` bytes are over the limit."""
    if size > megabytes * MEGABYTE:
        raise FileError(say("too-big", name=name, limit=megabytes))


def check_version(found: object, latest: int, name: str) -> None:
    """Raises FileError if `found` is the number of a later format than the `latest` that is known here."""
    if isinstance(found, int) and found > latest:
        raise FileError(say("newer", name=name))
