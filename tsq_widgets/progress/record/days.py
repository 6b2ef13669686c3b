"""Put a record's lines in order, on the pupil's own days."""

import datetime
import operator
from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from tsq_widgets.progress.record.entries import Entry

LineT = TypeVar("LineT", bound=Entry)
_CLOCKS_DIFFER_BY = datetime.timedelta(hours=12)
_EARLIEST = datetime.datetime(2, 1, 1, tzinfo=datetime.UTC)  # Before it, a change of zone would overflow.


def now() -> datetime.datetime:
    return datetime.datetime.now().astimezone()


def dated(lines: Iterable[LineT]) -> list[LineT]:
    """Oldest first, and all in the time zone of the latest, so that a change of zone makes no new day.

    A line from a clock that was wrong, and is dated in the future, counts as the oldest.
    """
    ordered = sorted(lines, key=operator.attrgetter("at"))
    limit, real = now() + _CLOCKS_DIFFER_BY, len(ordered)
    while real and ordered[real - 1].at > limit:
        real -= 1
    if not real:
        return ordered
    ordered = [*(replace(line, at=ordered[0].at) for line in ordered[real:]), *ordered[:real]]
    zone = ordered[-1].at.tzinfo
    return [
        line if line.at.tzinfo == zone else replace(line, at=max(line.at, _EARLIEST).astimezone(zone))
        for line in ordered
    ]
