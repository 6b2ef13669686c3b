"""A record's lines as a text that survives a school's messaging: any case, and broken anywhere by spaces."""

import base64
import datetime
import json
import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec.structs import replace

from tsq_widgets.language.sentences import in_english, plural, say, shown
from tsq_widgets.progress.analysis import counting, old_texts
from tsq_widgets.progress.analysis.old_texts import Totals
from tsq_widgets.progress.record.entries import Other
from tsq_widgets.progress.record.files import Line
from tsq_widgets.storage.errors import FileError
from tsq_widgets.storage.limits import check_version
from tsq_widgets.storage.packing import pack, unpack

VERSION = 4
MAX_CHARACTERS = 1_000_000
_MOST_GROWTH = 100  # Work unpacks to about six times its size.
_GROUP = 40
_EPOCH, _TICK = datetime.datetime(1970, 1, 1, tzinfo=datetime.UTC), datetime.timedelta(microseconds=1)
# 0 and 1 are not in base 32, so neither marker can turn up in between.
_TEXT = re.compile(r"TSQ(\d)0([^0]*?)(0END|(?=TSQ\d0)|(?=0)|$)")

_FieldName = Annotated[str, msgspec.Meta(max_length=30)]


class _Columns(msgspec.Struct, array_like=True):
    """Lines, field by field. That puts like values together, so they pack smaller."""

    names: list[_FieldName] = []
    shapes: list[tuple[int, ...]] = []  # for each line, the places in `names` of the fields that it has
    values: list[list[Any]] = []  # for each name


class HandIns(NamedTuple):
    records: list[bytes]  # the lines of each text, as a record's file has them
    totals: list[Totals]  # of each text from before version 4
    problems: list[str]


def write(lines: Sequence[Line]) -> str:
    """Returns the text that carries these lines, of which there is at least one."""
    content = pack(msgspec.msgpack.encode(_in_columns(lines), enc_hook=in_english))
    letters = base64.b32encode(content).decode().rstrip("=")
    groups = " ".join(letters[at : at + _GROUP] for at in range(0, len(letters), _GROUP))
    lead = plural(
        "{pupil}: 1 answer.",
        "{pupil}: {count} answers.",
        counting.tally(lines).answers,
        pupil=lines[-1].pupil or say("Pupil"),
    )
    if len(text := f"{shown(lead)} TSQ{VERSION}-0 {groups} 0-END") > MAX_CHARACTERS:
        raise FileError(say("That is too much work for a text, so save your file instead."))
    return text


def _in_columns(lines: Sequence[Line]) -> _Columns:
    columns: dict[str, list[Any]] = {}
    shapes, before = [], _EPOCH
    for line in sorted(lines, key=lambda line: line.at):
        if isinstance(line, Other):
            fields: dict[str, Any] = {"source": line.source}
        else:
            fields = msgspec.to_builtins(replace(line, pupil=line.pupil or "Pupil"), enc_hook=in_english)
            fields["id"] = bytes.fromhex(line.id) if re.fullmatch("([0-9a-f]{2})+", line.id) else line.id
            fields |= {"at": (line.at - before) // _TICK, "zone": line.at.strftime("%z")}
            before = line.at
        for name, value in fields.items():
            columns.setdefault(name, []).append(value)
        shapes.append(tuple(map([*columns].index, fields)))
    return _Columns([*columns], shapes, [*columns.values()])


def _from_columns(columns: _Columns) -> Iterator[bytes]:
    values, at = [*map(iter, columns.values)], _EPOCH
    for shape in columns.shapes:
        fields = {columns.names[place]: next(values[place]) for place in shape}
        if "source" in fields:
            yield fields["source"]
            continue
        at += fields["at"] * _TICK
        fields["at"] = at.astimezone(datetime.datetime.strptime(fields.pop("zone"), "%z").tzinfo)
        fields["id"] = fields["id"].hex() if isinstance(fields["id"], bytes) else fields["id"]
        yield json.dumps(msgspec.to_builtins(fields, enc_hook=in_english), separators=(",", ":")).encode()


def is_in(text: str) -> bool:
    """Whether a file holds results as text, and not a record, whose answers could say anything."""
    return "tsq_record" not in text and _TEXT.search(_letters(text[:MAX_CHARACTERS])) is not None


def _letters(text: str) -> str:
    return re.sub(r"[^A-Z0-9]", "", text.upper())


def read(text: str) -> HandIns:
    """Returns every hand-in in a text, which may hold many among other words."""
    if len(text) > MAX_CHARACTERS:
        return HandIns(
            [], [], [say("That text is too long: the limit is {limit} characters.", limit=MAX_CHARACTERS)]
        )
    found = HandIns([], [], [])
    for number, (version, letters, end) in enumerate(_TEXT.findall(_letters(text)), 1):
        try:
            check_version(int(version), VERSION, say("Result number {number} in that text", number=number))
            _add(found, letters if end and int(version) else "", int(version), number)
        except FileError as error:
            found.problems.append(str(error))
    return (
        found
        if any(found)
        else HandIns([], [], [say("I found no results in that text. They start with TSQ.")])
    )


def _add(found: HandIns, letters: str, version: int, number: int) -> None:
    """Raises FileError if the text is damaged."""
    try:
        packed = base64.b32decode(letters + "=" * (-len(letters) % 8))
        content = unpack(packed, _MOST_GROWTH * len(packed), "")
        if version < VERSION:
            found.totals.append(old_texts.read(content, version))
        else:
            lines = _from_columns(msgspec.msgpack.decode(content, type=_Columns))
            found.records.append(b"\n".join([*lines, b""]))
    except (ValueError, TypeError, LookupError, OverflowError, RuntimeError, msgspec.MsgspecError):
        raise FileError(
            say("Results number {number} in that text are cut short or changed.", number=number)
        ) from None
