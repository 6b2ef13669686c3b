"""Compresses data, and unpacks it up to a limit. The checksum at its end shows any damage."""

import zlib

from tsq_widgets.language.sentences import say
from tsq_widgets.storage.errors import FileError
from tsq_widgets.storage.limits import MEGABYTE

_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


def pack(content: bytes) -> bytes:
    """Returns the content as a zlib stream."""
    return zlib.compress(content, 9)


def unpack(packed: bytes, most_bytes: int, name: str) -> bytes:
    """Returns what one whole zlib or gzip stream holds. Raises FileError if it is damaged or too big."""
    inflater = zlib.decompressobj(_ZLIB_OR_GZIP)
    try:
        content = inflater.decompress(packed, most_bytes + 1)
    except zlib.error as error:
        raise FileError(
            say("{name} is damaged, so it can't be opened: it is cut off or jumbled.", name=name)
        ) from error
    if len(content) > most_bytes:
        limit = f"{most_bytes / MEGABYTE:g}"
        raise FileError(say("{name} is too big: the limit is {limit} MB.", name=name, limit=limit))
    if not inflater.eof or inflater.unused_data:
        raise FileError(say("{name} is damaged, so it can't be opened: it is cut off or jumbled.", name=name))
    return content
