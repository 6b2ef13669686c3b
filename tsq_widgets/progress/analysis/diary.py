"""A record day by day, with its tables checks and its tasks: what a trend is drawn from."""

import datetime
import itertools
from collections.abc import Collection, Sequence
from typing import Annotated, NamedTuple

import msgspec

from tsq_widgets.progress.analysis.counting import is_work, tally_of
from tsq_widgets.progress.analysis.evidence import is_exploring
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
    skipped: Count = 0
    explored: Count = 0  # of the answers, those that were only tries at an open puzzle

    @property
    def asked(self) -> int:
        return self.answers + self.skipped


class Check(msgspec.Struct, frozen=True, array_like=True):
    day: Ordinal
    right: Count
    asked: Count
    all_tables: bool
    time: Short = "usual"  # that it allowed


class TaskWork(msgspec.Struct, frozen=True, array_like=True):
    task: Short  # its id
    done: Ordinal | None
    hits: Count
    answers: Count
    skipped: Count = 0
    score: tuple[Count, Count] | None = None  # of the round that did it, as its pupil was told
    stars: Count = 0
    sent_whole: bool = False  # in a text of its own
    time: Short = "usual"  # that the round of its score allowed


def day_by_day(
    lines: Sequence[Line], work: Sequence[Answer | Mark]
) -> tuple[list[Day], dict[Fact, Standing]]:
    """Returns each day of play, and how the facts stood after the last. `work` is what counts."""
    by_day = {day: [*each] for day, each in itertools.groupby(work, lambda line: line.at.date())}
    games = {line.occasion or line.id: line.at.date() for line in reversed(lines) if isinstance(line, Finish)}
    game_days, found = [*games.values()], []
    memories: dict[Fact, Memory] = {}
    for day in sorted({line.at.date() for line in lines if is_work(line)}):
        given, tally = (
            [each for each in by_day.get(day, []) if isinstance(each, Answer)],
            tally_of(by_day.get(day, [])),
        )
        remembered(given, lambda answer: [((a, b), how) for a, b, how in answer.facts], memories)
        hits = [each for each in given if each.status == "hit"]
        recalls = [min(each.seconds, SLOWEST_RECALL) for each in hits if each.seconds and _is_recall(each)]
        found.append(
            Day(
                day.toordinal(),
                **tally._asdict(),
                hinted=sum(each.hints > 0 for each in hits),
                games=game_days.count(day),
                known=sum(each.standing == "known" for each in memories.values()),
                recalls=len(recalls),
                tenths=round(10 * sum(recalls)),
                explored=sum(map(is_exploring, given)),
            )
        )
    return found, {fact: memory.standing for fact, memory in memories.items()}


def _is_recall(hit: Answer) -> bool:
    """A dice puzzle takes thought, so only a plain product says how quick recall is."""
    return hit.dice is None and len(hit.facts) == 1 and hit.facts[0][2] == "supplied" and not hit.together


def checks_in(marks: Sequence[Mark]) -> tuple[Check, ...]:
    return tuple(
        Check(mark.at.toordinal(), *mark.score, all_tables=mark.text == "check", time=mark.time)
        for mark in marks
        if mark.what == "round" and mark.score and mark.text.partition("/")[0] == "check"
    )


def tasks_in(lines: Sequence[Line], work: Sequence[Answer | Mark]) -> tuple[TaskWork, ...]:
    """Returns each task that is begun. `work` is what counts of the lines."""
    by_task: dict[str, list[Line]] = {}
    for line in lines:
        if line.task:
            by_task.setdefault(line.task, []).append(line)
    counts = {each.id for each in work if each.task}
    return tuple(_task_work(task, its, counts) for task, its in by_task.items() if any(map(is_work, its)))


def _task_work(task: str, lines: Sequence[Line], counts: Collection[str]) -> TaskWork:
    """Answers are counted up to when it was first done, so playing it again does not change them."""
    marks = [line for line in lines if isinstance(line, Mark)]
    done = next((mark.at for mark in marks if mark.what == "done"), None)
    so_far = [line for line in lines if isinstance(line, Answer | Mark) and line.at <= (done or line.at)]
    rounds = [line for line in so_far if done and isinstance(line, Mark) and line.score]
    return TaskWork(
        task,
        done.toordinal() if done else None,
        **tally_of([line for line in so_far if line.id in counts])._asdict(),
        score=rounds[-1].score if rounds else None,
        time=rounds[-1].time if rounds else "usual",
        stars=len({mark.occasion for mark in marks if mark.what == "star"}),
        sent_whole=any(mark.what == "handed-in" for mark in marks),
    )
