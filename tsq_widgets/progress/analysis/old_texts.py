"""Handed-in texts of versions 1 to 3. They held totals and no answers, so they cannot be counted again."""

import datetime
from collections import Counter
from collections.abc import Iterable, Sequence

import msgspec
from msgspec.structs import asdict, astuple, replace

from tsq_widgets.maths.checking.checker import judge
from tsq_widgets.maths.rules import DEFAULT_RULES
from tsq_widgets.progress.analysis import summary
from tsq_widgets.progress.analysis.diary import Dates, Day, TaskWork
from tsq_widgets.progress.analysis.evidence import Slips
from tsq_widgets.progress.analysis.facts import FACTS
from tsq_widgets.progress.analysis.gaps import Gap, joined
from tsq_widgets.progress.analysis.summary import COUNTS, Figures, Summary


class Totals(Figures, frozen=True, array_like=True):
    partial: bool = False  # It had more days, checks or tasks than a text could hold.


def read(content: bytes, version: int) -> Totals:
    """Version 1 counted any miss as a mistake. One example of each is all that can be checked now."""

    def is_evidence(slips: Slips) -> bool:
        verdict = judge(slips.text, None, [] if slips.target is None else [slips.target], DEFAULT_RULES)
        return verdict.mistake == slips.mistake

    totals = msgspec.msgpack.decode(content, type=Totals)
    return replace(totals, mistakes=tuple(filter(is_evidence, totals.mistakes))) if version == 1 else totals


def _within(text: Totals, dates: Dates) -> Summary:
    """Returns what a text says of these dates. What it cannot date is left out."""
    span, last = dates.days, text.last_day.toordinal()
    first = last if text.days == 1 else text.diary[0].day if len(text.diary) == text.days else 1
    is_whole = first in span and last in span
    fields = {name: value for name, value in asdict(text).items() if name != "partial"}
    whole = Summary(
        **fields, gaps=tuple(Gap(first, day, in_totals=True) for day in _undated(text) if first < span.stop)
    )
    if is_whole:
        return whole
    days, outgrown = tuple(day for day in text.diary if day.day < span.stop), last >= span.stop
    return replace(
        whole,
        **summary.totals(days, span),
        last_day=datetime.date.fromordinal(days[-1].day) if days else text.last_day,
        letters="." * len(FACTS) if outgrown else text.letters,
        divisions="" if outgrown else text.divisions,
        mistakes=(),
        diary=days,
        checks=tuple(each for each in text.checks if each.day in span),
        tasks=tuple(each for each in text.tasks if not outgrown or (each.done or last) < span.stop),
        gaps=tuple(gap._replace(in_totals=bool(days) or not outgrown) for gap in whole.gaps),
    )


def _undated(text: Totals) -> list[int]:
    """Returns the last day of which the text may have left something out, if there is one."""
    if not text.diary:
        return [text.last_day.toordinal()]
    lost_days = [text.diary[0].day - 1] * (len(text.diary) < text.days)
    return lost_days or [text.diary[0].day] * text.partial


def combined(texts: Sequence[Totals], of_lines: Summary | None, dates: Dates) -> Summary:
    """Returns a pupil's old texts and the summary of their lines as one. There is at least one of them.

    Copies of one record count once, and other records add up. For each fact the latest record speaks.
    """
    parts = [*(_within(each, dates) for each in texts), *filter(None, [of_lines])]
    if len(parts) == 1:
        return replace(parts[0], ids=parts[0].all_ids)
    separate: list[Summary] = []
    for part in sorted(
        parts, key=lambda part: (part.answers, part.games, part is of_lines, part.span[1]), reverse=True
    ):
        at = next((at for at, each in enumerate(separate) if part.all_origins & each.all_origins), None)
        if at is None:
            separate.append(part)
        else:
            separate[at] = _with_the_days_of(separate[at], part, dates)
    ids = (id_ for part in sorted(parts, key=lambda part: part.span[1]) for id_ in part.all_ids)
    parts = sorted(separate, key=lambda part: (part.last_day, part.span[1]))
    counts: Counter[str] = Counter()
    examples: dict[str, Slips] = {}
    for slips in (each for part in parts for each in part.mistakes):
        counts[slips.mistake] += slips.count
        examples[slips.mistake] = slips
    return replace(
        parts[-1],
        ids=tuple(dict.fromkeys(ids)),
        language_choice=of_lines.language_choice if of_lines else "",
        diary=_diaries_added([part.diary for part in parts]),
        checks=tuple(sorted((each for part in parts for each in part.checks), key=lambda each: each.day)),
        tasks=_best_tries(each for part in parts for each in part.tasks),
        gaps=joined(gap for part in parts for gap in part.gaps),
        span=(min(part.span[0] for part in parts), max(part.span[1] for part in parts)),
        letters=_latest_word(part.letters for part in reversed(parts)),
        divisions=_latest_word(part.divisions for part in reversed(parts)),
        mistakes=tuple(replace(examples[kind], count=count) for kind, count in counts.most_common()),
        **{name: sum(getattr(part, name) for part in parts) for name in ("days", *COUNTS)},
    )


def _latest_word(lettered: Iterable[str]) -> str:
    """From several records of one pupil, the latest first."""
    by_fact = zip(*filter(None, lettered), strict=True)
    return "".join(next((each for each in letters if each in "km"), max(letters)) for letters in by_fact)


def _with_the_days_of(fuller: Summary, copy: Summary, dates: Dates) -> Summary:
    """A copy may have days that the fuller text had no room for, or days on which it went its own way."""
    had = {day.day for day in fuller.diary}
    new = [day for day in copy.diary if day.day not in had and (day.answers or day.games)]
    # The totals of a text that is taken whole already count the days that it had no room for.
    is_whole = fuller.days > sum(day in dates.days for day in had)
    uncounted = (day for day in new if not (is_whole and fuller.lacks(range(day.day, day.day + 1))))
    added, days = (
        summary.totals(uncounted, dates.days),
        sorted((*fuller.diary, *new), key=lambda day: day.day),
    )
    checked = {each.day for each in fuller.checks}
    fills = not copy.gaps and all(
        gap.in_totals and gap.last <= copy.last_day.toordinal() for gap in fuller.gaps
    )
    return replace(
        fuller,
        **{name: getattr(fuller, name) + count for name, count in added.items()},
        last_day=max(fuller.last_day, copy.last_day),
        diary=tuple(days),
        checks=(*(each for each in copy.checks if each.day not in checked), *fuller.checks),
        tasks=_best_tries((*copy.tasks, *fuller.tasks)),
        gaps=() if fills else fuller.gaps,
    )


def _diaries_added(diaries: Sequence[Sequence[Day]]) -> tuple[Day, ...]:
    """Of separate records. Their facts may overlap, so only the most that one of them knows is sure."""
    found: dict[int, Day] = {}
    known = [0] * len(diaries)
    for day, at in sorted(
        ((day, at) for at, each in enumerate(diaries) for day in each), key=lambda pair: pair[0].day
    ):
        known[at] = day.known
        both = (day, found[day.day]) if day.day in found else (day,)
        added = Day(*map(sum, zip(*map(astuple, both), strict=True)))
        found[day.day] = replace(added, day=day.day, known=max(known))
    return tuple(found.values())


def _best_tries(tries: Iterable[TaskWork]) -> tuple[TaskWork, ...]:
    furthest_last = sorted(tries, key=lambda each: (bool(each.done), each.answers, each.skipped))
    return tuple({each.task: each for each in furthest_last}.values())
