"""A record on disk: JSON Lines, only ever appended to."""

import itertools
import json
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

import msgspec
from msgspec.structs import force_setattr

from tsq_widgets.language.sentences import in_english, plural, say
from tsq_widgets.progress.record.entries import VERSION, Answer, Finish, Heading, Mark, Other
from tsq_widgets.storage import disk, logs
from tsq_widgets.storage.errors import FileError
from tsq_widgets.storage.limits import RECORD_MEGABYTES, check_size, check_version

SUFFIX = ".tsq.jsonl"
_OPENINGS = tuple(b'{"kind":"%s","tsq_record"' % kind for kind in (b"answer", b"game", b"mark"))
_REPEATED = ("pupil", "pupil_id", "class_id", "task")
_REPEATED_IN_ANSWERS = (
    *_REPEATED,
    "text",
    "reason",
    "mistake",
    "avoided",
    "dice_used",
    "facts",
    "divisions",
    "skill",
)
_DECODER = msgspec.json.Decoder(Answer | Finish | Mark)

_HEADINGS = msgspec.json.Decoder(Heading)

Line = Answer | Finish | Mark | Other
Read = TypeVar("Read", Line, Heading)


class Contents(NamedTuple, Generic[Read]):
    lines: list[Read]
    damaged: int  # how many lines would not read
    recoded: bool = False  # whether that is because another program changed their encoding
    texts: Sequence[bytes] = ()  # of the lines, as they were written

    def notice(self, name: str) -> str | None:
        return (
            (
                plural(
                    "{name} has 1 line in another encoding, which I left out. Save it as UTF-8.",
                    "{name} has {count} lines in another encoding, which I left out. Save it as UTF-8.",
                    self.damaged,
                    name=name,
                )
                if self.recoded
                else plural(
                    "{name} has 1 cut-off or unreadable line, which was passed over.",
                    "{name} has {count} cut-off or unreadable lines, which were passed over.",
                    self.damaged,
                    name=name,
                )
            )
            if self.damaged
            else None
        )


def encode(lines: Iterable[Line]) -> bytes:
    """In ASCII, so that no editor's choice of encoding can spoil a line."""
    return b"".join((line.source if isinstance(line, Other) else _as_json(line)) + b"\n" for line in lines)


def _as_json(line: Line) -> bytes:
    return json.dumps(msgspec.to_builtins(line, enc_hook=in_english), separators=(",", ":")).encode()


def decode(content: bytes, name: str, *, whole: bool = True) -> Contents[Line]:
    """`whole` is False for the end of a file that is known to be a record."""
    return _decode(content, name, _line, whole)


def share_values(lines: Iterable[Line]) -> None:
    """Makes equal values in these lines one object. A year's record then takes under half the memory."""
    seen: dict[object, object] = {}
    for line in lines:
        for name in _REPEATED_IN_ANSWERS if isinstance(line, Answer) else _REPEATED:
            if value := getattr(line, name):
                force_setattr(line, name, seen.setdefault(value, value))


def headings(content: bytes, name: str) -> Contents[Heading]:
    return _decode(content, name, _HEADINGS.decode, True)


def _decode(content: bytes, name: str, read_line: Callable[[bytes], Read], whole: bool) -> Contents[Read]:
    check_size(len(content), RECORD_MEGABYTES, name)
    content = logs.as_utf8(content) if whole else logs.without_holes(content)
    texts: list[bytes] = [*filter(None, map(bytes.strip, content.splitlines()))]
    lines: list[Read] = []
    bad: list[bytes] = []
    for text in texts:
        try:
            lines.append(read_line(text))
        except (ValueError, RecursionError, msgspec.MsgspecError):
            bad.append(text)
            if whole and not lines and not _is_ours(text) and len(bad) > 100:
                break
    versions = (re.search(rb'"tsq_record": ?(\d{1,9})\b', text) for text in bad)
    check_version(max((int(found[1]) for found in versions if found), default=0), VERSION, name)
    if whole and bad and not lines and not any(map(_is_ours, bad)):
        raise FileError(say("{name} is not a pupil's record from Times Square Widgets.", name=name))
    texts = [*itertools.filterfalse({*bad}.__contains__, texts)] if bad else texts
    return Contents(lines, len(bad), all(text.endswith(b"}") and not text.isascii() for text in bad), texts)


def _line(text: bytes) -> Line:
    try:
        line: Line = _DECODER.decode(text)
    except msgspec.ValidationError:
        fields = json.loads(text)
        if not isinstance(fields, dict) or fields.get("kind") in ("answer", "game", "mark", None):
            raise
        line = msgspec.convert(fields | {"kind": "other", "source": json.dumps(fields).encode()}, Other)
    return line


def _is_ours(text: bytes) -> bool:
    return b'"tsq_record"' in text or any(opening.startswith(text) for opening in _OPENINGS)


def read(path: Path, start: int = 0) -> bytes:
    return disk.read_limited(path, RECORD_MEGABYTES, start)


def file_name(pupil: str) -> str:
    """Safe on any system, whatever the name."""
    plain = re.sub(r"[^\w-]+", "-", pupil).strip("-_")[:40] or "pupil"
    return f"{plain}-results{SUFFIX}"
