"""Which lines a hand-in text must carry, and which a class has not been sent.

Each text ends with a mark. It holds a checksum of the lines up to then, and how many of them there were.
"""

import bisect
import datetime
import itertools
import zlib
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeGuard

from tsq_widgets.progress.record.entries import Mark, id_of
from tsq_widgets.progress.record.files import Line


class Gap(NamedTuple):
    """Days from which some work may be lacking. They are ordinals, and both ends are included."""

    first: int
    last: int
    in_totals: bool = False  # The totals and the facts have that work, and only its days are not known.

    def touches(self, days: range) -> bool:
        return self.first < days.stop and self.last >= days.start


def is_hand_in(line: Line) -> TypeGuard[Mark]:
    return isinstance(line, Mark) and line.what == "handed-in"


class _Ledger:
    """Counts and checksums the lines up to any time. It leaves out the marks of hand-ins."""

    def __init__(self, lines: Iterable[Line]) -> None:
        ordered = sorted((line for line in lines if not is_hand_in(line)), key=lambda line: line.at)
        self._times = [line.at for line in ordered]
        self._sums = [0, *itertools.accumulate(zlib.crc32(line.id.encode()) for line in ordered)]

    def count(self, until: datetime.datetime) -> int:
        return bisect.bisect_right(self._times, until)

    def checksum(self, until: datetime.datetime) -> str:
        return f"{self._sums[self.count(until)] % 2**32:08x}"


def last_sent(lines: Sequence[Line]) -> datetime.datetime | None:
    """Returns the time of the text that the next one follows on from, or None if it must hold everything.

    A text is passed over if earlier lines have come since, by a merge or from a clock that was put back. So
    is one with nothing after it, so that a pupil who copies twice gets the same work twice.
    """
    ledger, work = _Ledger(lines), sum(not is_hand_in(line) for line in lines)
    marks = (line for line in lines if is_hand_in(line) and not line.task)
    return max(
        (each.at for each in marks if each.text == ledger.checksum(each.at) and ledger.count(each.at) < work),
        default=None,
    )


def account(lines: Sequence[Line], pupil_id: str, now: datetime.datetime) -> dict[str, Any]:
    """Returns the fields of a mark that accounts for the record's lines so far."""
    own = _Ledger(line for line in lines if id_of(line) == pupil_id)
    return {"text": _Ledger(lines).checksum(now), "lines": own.count(now)}


def gaps_in(lines: Sequence[Line]) -> tuple[Gap, ...]:
    """Returns what the marks of a pupil's texts show to be lacking. `lines` are as they were written."""
    marks = sorted(filter(is_hand_in, lines), key=lambda mark: mark.at)
    found: set[Gap] = set()
    for id_ in {*map(id_of, marks)}:
        ledger, short = _Ledger(line for line in lines if id_of(line) == id_), 0
        own = [each for each in marks if id_of(each) == id_]
        for mark in own:
            short_before, short = short, max(mark.lines - ledger.count(mark.at), 0)
            # Lines from a second copy of the record can make up the number, but not the chain of texts.
            follows_a_lost_text = mark.since and all(each.at != mark.since for each in marks)
            if mark.text != ledger.checksum(mark.at) and (short > short_before or follows_a_lost_text):
                last = mark.since or mark.at
                first = max((each.at.toordinal() for each in own if each.at < last), default=1)
                found.add(Gap(min(first, last.toordinal()), last.toordinal()))
    return joined(found)


def joined(gaps: Iterable[Gap]) -> tuple[Gap, ...]:
    """Returns the gaps in order, with any that overlap made into one."""
    found: list[Gap] = []
    for gap in sorted(gaps):
        if found and gap.first <= found[-1].last and gap.in_totals == found[-1].in_totals:
            found[-1] = found[-1]._replace(last=max(gap.last, found[-1].last))
        else:
            found.append(gap)
    return tuple(found)
