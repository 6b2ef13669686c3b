"""A record day by day, with its tables checks and its tasks: what a trend is drawn from."""

import datetime
import itertools
from collections.abc import Sequence
from typing import Annotated, NamedTuple

import msgspec

from tsq_widgets.progress.analysis.memory import Memory, Standing, remembered
from tsq_widgets.progress.record.entries import Answer, Count, Fact, Finish, Mark, Short
from tsq_widgets.progress.record.files import Line
from tsq_widgets.storage import settings

SLOWEST_RECALL = 30  # seconds. A pupil who took longer was doing something else
Ordinal = Annotated[int, msgspec.Meta(ge=1, le=datetime.date.max.toordinal())]  # a day


class Dates(NamedTuple):
    """Both ends are included."""

    since: datetime.date | None = None
    until: datetime.date | None = None

    @property
    def days(self) -> range:
        return range(
            (self.since or datetime.date.min).toordinal(), (self.until or datetime.date.max).toordinal() + 1
        )

    def checked(self) -> "Dates":
        if not self.days:
            raise settings.refuse("The last day", f"{self.since} or later", str(self.until))
        return self


ALL_TIME = Dates()


class Day(msgspec.Struct, frozen=True, array_like=True):
    day: Ordinal
    answers: Count
    hits: Count
    hinted: Count
    games: Count
    known: Count  # facts, by its end
    recalls: Count  # products that were asked for, given unaided, and timed
    tenths: Count  # of a second, that those took in all


class Check(msgspec.Struct, frozen=True, array_like=True):
    day: Ordinal
    right: Count
    asked: Count
    all_tables: bool


class TaskWork(msgspec.Struct, frozen=True, array_like=True):
    task: Short  # its id
    done: Ordinal | None
    hits: Count
    answers: Count


def day_by_day(lines: Sequence[Line], answers: Sequence[Answer]) -> tuple[list[Day], dict[Fact, Standing]]:
    """Each day with a line, and how the facts stood after the last. `answers` are those that count."""
    by_day = {day: [*each] for day, each in itertools.groupby(answers, lambda answer: answer.at.date())}
    games = {line.occasion or line.id: line.at.date() for line in reversed(lines) if isinstance(line, Finish)}
    game_days, found = [*games.values()], []
    memories: dict[Fact, Memory] = {}
    for day in sorted({line.at.date() for line in lines}):
        given = by_day.get(day, [])
        remembered(given, lambda answer: [((a, b), how) for a, b, how in answer.facts], memories)
        hits = [each for each in given if each.status == "hit"]
        recalls = [min(each.seconds, SLOWEST_RECALL) for each in hits if each.seconds and _is_recall(each)]
        hinted, known = (
            sum(each.hints > 0 for each in hits),
            sum(each.standing == "known" for each in memories.values()),
        )
        counts = (
            len(given),
            len(hits),
            hinted,
            game_days.count(day),
            known,
            len(recalls),
            round(10 * sum(recalls)),
        )
        found.append(Day(day.toordinal(), *counts))
    return found, {fact: memory.standing for fact, memory in memories.items()}


def _is_recall(hit: Answer) -> bool:
    """A dice puzzle takes thought, so only a plain product says how quick recall is."""
    return hit.dice is None and len(hit.facts) == 1 and hit.facts[0][2] == "supplied" and not hit.together


def checks_in(marks: Sequence[Mark]) -> tuple[Check, ...]:
    return tuple(
        Check(mark.at.toordinal(), *mark.score, all_tables=mark.text == "check")
        for mark in marks
        if mark.what == "round" and mark.score and mark.text.partition("/")[0] == "check"
    )


def tasks_in(marks: Sequence[Mark], answers: Sequence[Answer]) -> tuple[TaskWork, ...]:
    """How well is judged up to when it was first done. A task that is played again keeps that result."""
    done = {mark.task: mark.at for mark in reversed(marks) if mark.what == "done" and mark.task}
    results: dict[str, list[bool]] = {task: [] for task in reversed(done)}
    for answer in answers:
        if answer.task and answer.at <= done.get(answer.task, answer.at):
            results.setdefault(answer.task, []).append(answer.status == "hit")
    found = (
        TaskWork(task, done[task].toordinal() if task in done else None, sum(right), len(right))
        for task, right in results.items()
    )
    return tuple(found)
