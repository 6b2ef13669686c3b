"""A record on disk: JSON Lines, only ever appended to."""

import codecs
import json
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import msgspec

from tsq_widgets.progress.record.entries import VERSION, Answer, Finish, Mark, Other
from tsq_widgets.progress.words import WORDS, say
from tsq_widgets.storage import disk
from tsq_widgets.storage.errors import FileError
from tsq_widgets.storage.limits import MEGABYTE, RECORD_MEGABYTES, check_size, check_version

SUFFIX = ".tsq.jsonl"
_OPENINGS = tuple(b'{"kind":"%s","tsq_record"' % kind for kind in (b"answer", b"game", b"mark"))
_DECODER = msgspec.json.Decoder(Answer | Finish | Mark)

Line = Answer | Finish | Mark | Other


class Contents(NamedTuple):
    lines: list[Line]
    damaged: int  # how many lines would not read
    recoded: bool = False  # whether that is because another program changed their encoding

    def notice(self, name: str) -> str | None:
        return (
            WORDS.count("not-utf-8" if self.recoded else "torn", self.damaged, name=name)
            if self.damaged
            else None
        )


def encode(lines: Iterable[Line]) -> bytes:
    """In ASCII, so that no editor's choice of encoding can spoil a line."""
    return b"".join((line.source if isinstance(line, Other) else _as_json(line)) + b"\n" for line in lines)


def _as_json(line: Line) -> bytes:
    return json.dumps(msgspec.to_builtins(line), separators=(",", ":")).encode()


def decode(content: bytes, name: str, *, whole: bool = True) -> Contents:
    """`whole` is False for the end of a file that is known to be a record."""
    check_size(len(content), RECORD_MEGABYTES, name)
    content = _without_holes(content)
    content = _as_utf8(content) if whole else content
    lines, bad = [], []
    for text in filter(None, map(bytes.strip, content.splitlines())):
        try:
            lines.append(_line(text))
        except (ValueError, RecursionError, msgspec.MsgspecError):
            bad.append(text)
            if whole and not lines and not _is_ours(text) and len(bad) > 100:
                break
    versions = (re.search(rb'"tsq_record": ?(\d{1,9})\b', text) for text in bad)
    check_version(max((int(found[1]) for found in versions if found), default=0), VERSION, name)
    if whole and bad and not lines and not any(map(_is_ours, bad)):
        raise FileError(say("foreign", name=name))
    return Contents(lines, len(bad), all(text.endswith(b"}") and not text.isascii() for text in bad))


def _line(text: bytes) -> Line:
    try:
        line: Line = _DECODER.decode(text)
    except msgspec.ValidationError:
        fields = json.loads(text)
        if not isinstance(fields, dict) or fields.get("kind") in ("answer", "game", "mark", None):
            raise
        line = msgspec.convert(fields | {"kind": "other", "source": json.dumps(fields).encode()}, Other)
    return line


def _without_holes(content: bytes) -> bytes:
    """A failing disk leaves runs of zeros, which would pass for UTF-32 or spoil the next whole line."""
    return re.sub(rb"\0{8,}", b"?\n", content) if b"\0" * 8 in content else content


def _is_ours(text: bytes) -> bool:
    return b'"tsq_record"' in text or any(opening.startswith(text) for opening in _OPENINGS)


def _as_utf8(content: bytes) -> bytes:
    """Notepad may have saved it again as UTF-16, or with a byte-order mark."""
    encoding = json.detect_encoding(content)
    return content if encoding == "utf-8" else content.decode(encoding, "replace").encode()


def read(path: Path, start: int = 0) -> bytes:
    return disk.read_limited(path, RECORD_MEGABYTES, start)


def append(path: Path, lines: Iterable[Line]) -> None:
    try:
        with disk.locked(path):
            _keep_to_utf8(path)
            with path.open("a+b") as file:
                size = file.seek(0, os.SEEK_END)
                file.seek(max(size - 1, 0))
                torn = file.read(1) not in (b"", b"\n")
                content = b"\n" * torn + encode(lines)
                if size + len(content) > RECORD_MEGABYTES * MEGABYTE:
                    raise OSError(0, say("full", limit=RECORD_MEGABYTES))
                file.write(content)
    except OSError as error:
        cause = say("locked") if isinstance(error, TimeoutError) else error.strerror or str(error).rstrip(".")
        raise FileError(say("unwritable", name=path, cause=cause)) from error


def _keep_to_utf8(path: Path) -> None:
    with path.open("a+b") as file:
        file.seek(0)
        start = _without_holes(file.read(16))
    if json.detect_encoding(start.removeprefix(codecs.BOM_UTF8)) != "utf-8":
        disk.write_whole(path, _as_utf8(read(path)))


def file_name(pupil: str) -> str:
    """Safe on any system, whatever the name."""
    plain = re.sub(r"[^\w-]+", "-", pupil).strip("-_")[:40] or "pupil"
    return f"{plain}-results{SUFFIX}"
