"""Facts known, accuracy and recall speed over time, for one pupil or for several."""

import datetime
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tsq_widgets.language.sentences import say
from tsq_widgets.progress.analysis.diary import Dates, Day
from tsq_widgets.progress.analysis.summary import Summary

MOST_DAYS = 21  # Over more days of play than this, a point is a week.
_NAMES = {
    "known": say("Facts known"),
    "accuracy": say("Answers right"),
    "recall": say("Time to recall a fact"),
}


class Point(NamedTuple):
    day: datetime.date  # of a week, its Monday
    value: float
    out_of: int  # the answers or the pupils behind it


class Trend(NamedTuple):
    kind: str
    weekly: bool
    points: list[Point]

    @property
    def name(self) -> str:
        return _NAMES[self.kind]

    def shown(self, point: Point) -> str:
        if self.kind == "accuracy":
            return f"{point.value:.0%}"
        number = f"{point.value:.1f}".removesuffix(".0")
        # Translators: The s is short for seconds.
        return say("{seconds} s", seconds=number) if self.kind == "recall" else number

    def places(self, width: int, height: int) -> list[tuple[int, int]]:
        """On a chart that starts from 0."""
        start, days = self.points[0].day, (self.points[-1].day - self.points[0].day).days
        top = 1 if self.kind == "accuracy" else max(point.value for point in self.points) or 1
        return [
            (round(width * ((day - start).days / days if days else 0.5)), round(height * (1 - value / top)))
            for day, value, _ in self.points
        ]


def trends_of(pupils: Sequence[Summary], dates: Dates) -> list[Trend]:
    """Facts known is the mean for those who had begun. The others pool everyone's answers.

    A point is left out if it needs work that has not arrived, so each point that is drawn is exact.
    """
    span = dates.days
    played = {day.day for pupil in pupils for day in pupil.diary if day.day in span}
    weekly = len(played) > MOST_DAYS
    periods: dict[int, list[tuple[int, Day]]] = {}
    known: dict[int, int] = {}
    for at, pupil in enumerate(pupils):
        for day in pupil.diary:
            if day.day in span:
                periods.setdefault(day.day - (day.day - 1) % 7 * weekly, []).append((at, day))
            else:
                known[at] = day.known
    gaps = [gap for pupil in pupils for gap in pupil.gaps]
    found = [Trend(kind, weekly, []) for kind in ("known", "accuracy", "recall")]
    for start, days in sorted(periods.items()):
        known |= {at: day.known for at, day in days}
        period = range(max(start, span.start), min(start + (7 if weekly else 1), span.stop))
        if any(gap.touches(period) for gap in gaps):
            continue
        lacks_history = any(gap.first < start and not gap.in_totals for gap in gaps)

        def total(count: Callable[[Day], int], days: list[tuple[int, Day]] = days) -> int:
            return sum(count(day) for _, day in days)

        shares = (
            (sum(known.values()), 0 if lacks_history else len(known)),
            (total(lambda day: day.hits), total(lambda day: day.asked)),
            (total(lambda day: day.tenths) / 10, total(lambda day: day.recalls)),
        )
        for trend, (amount, out_of) in zip(found, shares, strict=True):
            if out_of:
                trend.points.append(Point(datetime.date.fromordinal(start), amount / out_of, out_of))
    return [trend for trend in found if trend.points]
