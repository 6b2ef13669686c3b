"""Files that are one JSON object with a `format` and a `version`, as saves and class files are."""

import contextlib
import json
from collections.abc import Iterator
from typing import Any

import msgspec

from tsq_widgets.language.sentences import in_english, say
from tsq_widgets.storage.errors import FileError
from tsq_widgets.storage.limits import check_size, check_version

_BEFORE_THE_JSON = b"\xef\xbb\xbf\xff\xfe \r\n\t"  # byte-order marks and spaces


def encode(document: msgspec.Struct) -> str:
    """Returns the file's text. It is ASCII, so that no editor's choice of encoding can change a name."""
    return json.dumps(msgspec.to_builtins(document, enc_hook=in_english), separators=(",", ":")) + "\n"


def decode(content: bytes, name: str, *, format_: str, latest: int, megabytes: int) -> dict[str, Any] | None:
    """Returns the file's fields, or None if it is some other kind of file.

    Raises FileError if it is too big, empty, cut off, or from a version after `latest`.
    """
    check_size(len(content), megabytes, name)
    if not content.strip():
        # Translators: name is a file.
        raise FileError(say("{name} is empty, so it is damaged or is the wrong file.", name=name))
    try:
        found = json.loads(content)  # It tells UTF-8 from UTF-16, with or without a byte-order mark.
    except (ValueError, RecursionError):
        start = content[:200].replace(b"\0", b"").lstrip(_BEFORE_THE_JSON)
        if format_.encode() in start or f'{{"format":"{format_}'.encode().startswith(start):
            raise FileError(
                say("{name} is damaged, so it can't be opened: it is cut off or jumbled.", name=name)
            ) from None
        return None
    if not isinstance(found, dict) or found.get("format") != format_:
        return None
    check_version(found.get("version"), latest, name)
    if found.get("version") not in range(1, latest + 1):
        raise FileError(say("{name} is damaged, so it can't be opened: it has no format version.", name=name))
    return found


@contextlib.contextmanager
def as_damage(name: str) -> Iterator[None]:
    """Turns an error in making sense of a file's fields into a FileError that names the file."""
    try:
        yield
    except (ValueError, msgspec.ValidationError, RecursionError) as error:
        cause = ascii(str(error)[:200].rstrip("."))[1:-1]
        raise FileError(
            # Translators: name is a file, and cause is a technical reason in English.
            say("{name} is damaged, so it can't be opened: {cause}.", name=name, cause=cause)
        ) from error
