"""What has been worked out from a class's records, so that it opens quickly. It can always be deleted."""

import contextlib
from pathlib import Path

import msgspec

import tsq_widgets
from tsq_widgets.classroom.log.class_log import PRIVATE
from tsq_widgets.classroom.log.records import IndexedRecord
from tsq_widgets.course.marks import QuestionMark
from tsq_widgets.language.sentences import in_english
from tsq_widgets.progress.analysis.summary import Summary
from tsq_widgets.storage import disk
from tsq_widgets.storage.limits import RECORD_MEGABYTES

NAME = ".tsq-cache"


class Cache(msgspec.Struct):
    version: str  # of the package, whose rules made the summaries
    index: dict[str, IndexedRecord] = {}
    summaries: dict[str, tuple[str, Summary]] = {}  # by id, each with a digest of what it was made from
    marks: dict[str, tuple[str, dict[str, list[QuestionMark]]]] = {}  # the same, for each set of puzzles
    merged: dict[str, tuple[int, ...]] = {}  # the stamp of each class file in the folder that has been merged


def read(folder: Path) -> Cache:
    with contextlib.suppress(OSError, msgspec.MsgspecError, ValueError):
        found = msgspec.msgpack.decode(disk.read_limited(folder / NAME, RECORD_MEGABYTES), type=Cache)
        if found.version == tsq_widgets.__version__:
            # A problem was stored in English, so its record is read again to say it in any language.
            found.index = {name: each for name, each in found.index.items() if not each.problems}
            return found
    return Cache(tsq_widgets.__version__)


def write(folder: Path, cache: Cache) -> None:
    try:
        disk.write_whole(folder / NAME, msgspec.msgpack.encode(cache, enc_hook=in_english), PRIVATE)
    except OSError:
        with contextlib.suppress(OSError):  # The old one may name a pupil who has been erased.
            (folder / NAME).unlink()
