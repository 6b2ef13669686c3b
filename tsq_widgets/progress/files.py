"""A record on disk: JSON Lines, only ever appended to."""

import codecs
import contextlib
import json
import os
import re
import secrets
import sys
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from tsq_widgets.games.core.errors import FileError
from tsq_widgets.progress.entries import VERSION, Answer, Finish
from tsq_widgets.progress.words import say

SUFFIX = ".tsq.jsonl"
MAX_MEGABYTES = 50
MAX_BYTES = MAX_MEGABYTES * 1_000_000
_LOCK_SECONDS = 5
_OPENING = b'{"kind":"answer","tsq_record"', b'{"kind":"game","tsq_record"'
_DECODER = msgspec.json.Decoder(Answer | Finish)

Line = Answer | Finish


class Contents(NamedTuple):
    lines: list[Line]
    damaged: int  # how many lines would not read


def encode(lines: Iterable[Line]) -> bytes:
    return b"".join(msgspec.json.encode(line) + b"\n" for line in lines)


def decode(content: bytes, name: str, *, whole: bool = True) -> Contents:
    """`whole` is False for the end of a file that is known to be a record."""
    if len(content) > MAX_BYTES:
        raise FileError(say("too-big", name=name, limit=MAX_MEGABYTES))
    content = _as_utf8(content) if whole else content
    lines, bad = [], []
    for text in filter(None, map(bytes.strip, content.splitlines())):
        try:
            lines.append(_DECODER.decode(text))
        except (ValueError, RecursionError, msgspec.MsgspecError):
            bad.append(text)
            if whole and not lines and not _is_ours(text) and len(bad) > 100:
                break
    versions = (re.search(rb'"tsq_record": ?(\d{1,9})\b', text) for text in bad)
    if any(found and int(found[1]) > VERSION for found in versions):
        raise FileError(say("newer", name=name))
    if whole and bad and not lines and not any(map(_is_ours, bad)):
        raise FileError(say("foreign", name=name))
    return Contents(lines, len(bad))


def _is_ours(text: bytes) -> bool:
    return b'"tsq_record"' in text or any(opening.startswith(text) for opening in _OPENING)


def _as_utf8(content: bytes) -> bytes:
    """Notepad may have saved it again as UTF-16, or with a byte-order mark."""
    encoding = json.detect_encoding(content)
    return content if encoding == "utf-8" else content.decode(encoding, "replace").encode()


def read(path: Path, start: int = 0) -> bytes:
    try:
        with path.open("rb") as file:
            if os.fstat(file.fileno()).st_size > MAX_BYTES:
                raise FileError(say("too-big", name=path.name, limit=MAX_MEGABYTES))
            file.seek(start)
            return file.read(MAX_BYTES + 1)
    except FileError:
        raise
    except OSError as error:
        raise FileError(say("unreadable", name=path.name, cause=error.strerror)) from error


def append(path: Path, lines: Iterable[Line]) -> None:
    try:
        with _locked(path):
            _keep_to_utf8(path)
            with path.open("a+b") as file:
                size = file.seek(0, os.SEEK_END)
                file.seek(max(size - 1, 0))
                torn = file.read(1) not in (b"", b"\n")
                content = b"\n" * torn + encode(lines)
                if size + len(content) > MAX_BYTES:
                    raise OSError(0, say("too-big", name="it", limit=MAX_MEGABYTES).rstrip("."))
                file.write(content)
    except OSError as error:
        cause = say("locked") if isinstance(error, TimeoutError) else error.strerror
        raise FileError(say("unwritable", name=path, cause=cause)) from error


@contextlib.contextmanager
def _locked(path: Path) -> Iterator[None]:
    """On a network drive, two appends at once can write over each other."""
    if sys.platform == "emscripten":  # A browser has no real locks, and a closed tab would leave one behind.
        yield
        return
    import filelock  # It loads asyncio, which nothing else needs.

    path.parent.stat()  # filelock would make a missing folder, and so hide a drive that has gone.
    with filelock.FileLock(path.with_name(f".{path.name}.lock"), timeout=_LOCK_SECONDS):
        yield


def _keep_to_utf8(path: Path) -> None:
    with path.open("a+b") as file:
        file.seek(0)
        start = file.read(4)
    if json.detect_encoding(start.removeprefix(codecs.BOM_UTF8)) != "utf-8":
        temporary = path.with_name(f".tsq-{secrets.token_hex(6)}.tmp")
        temporary.write_bytes(_as_utf8(path.read_bytes()))
        temporary.replace(path)


def file_name(pupil: str) -> str:
    """Safe on any system, whatever the name."""
    plain = re.sub(r"[^\w-]+", "-", pupil).strip("-_")[:40] or "pupil"
    return f"{plain}-results{SUFFIX}"


def own_file_name(pupil: str) -> str:
    """Different even for names that differ only in what a file name cannot hold."""
    return file_name(f"{pupil[:30]} {zlib.crc32(pupil.encode()):08x}")
