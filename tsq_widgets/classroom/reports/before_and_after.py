"""How the pupils who had a focus stood before it, and how they stand after it."""

import datetime
from collections.abc import Mapping, Sequence
from statistics import mean
from typing import NamedTuple

from tsq_widgets.classroom.log.events import TaskSet
from tsq_widgets.classroom.reports.task_results import ReportedPupil
from tsq_widgets.classroom.roster.plans import FocusPeriod
from tsq_widgets.classroom.roster.roster import Roster
from tsq_widgets.classroom.tasks.tasks import Task
from tsq_widgets.classroom.words import WORDS, say, short_date
from tsq_widgets.progress.analysis.diary import TaskWork
from tsq_widgets.progress.analysis.summary import Summary

_MOST_MISSED = 4
_COLUMNS = ("pupil", "first", "last", "before", "now", "days", "homework", "missed")


class Outcome(NamedTuple):
    """One pupil's week. A figure that the work does not give is None."""

    member: ReportedPupil
    checks: tuple[TaskWork | None, TaskWork | None]
    known: tuple[int | None, int | None]
    homework: tuple[int, int]  # done, and set


class BeforeAndAfter:
    def __init__(
        self,
        period: FocusPeriod,
        roster: Roster,
        members: Sequence[ReportedPupil],
        before: Mapping[str, Summary],
        today: datetime.date,
    ) -> None:
        """`members` have their work in the period, and `before` has it up to the day before, by id."""
        self.period, self._roster, self._before = period, roster, before
        self._last_day = max(min(period.until or today, today), period.since)
        self._facts = {*period.focus.facts}
        sets = sorted((each for each in roster.tasks if self._is_part(each)), key=_first_day)
        checks = [each.task for each in sets if self._is_a_check(each.task)]
        # Two checks can be compared only if they ask the same tables.
        like_the_first = [each for each in checks[1:] if each.name == checks[0].name]
        self._checks = (checks[0] if checks else None, like_the_first[-1] if like_the_first else None)
        self._homework = [each for each in sets if each.task.homework and _first_day(each) <= today]
        self.outcomes = [
            self._outcome(each)
            for each in members
            if roster.plans.followed_by(each.pupil, self._last_day) == period.group
            and (each.pupil.joined or period.since) <= self._last_day
        ]

    def _is_part(self, set_: TaskSet) -> bool:
        group = self.period.group
        is_theirs = set_.follows == group or (
            set_.follows is None and (set_.groups == (group,) if group else set_.pupils is None)
        )
        return is_theirs and _first_day(set_).toordinal() in self.period.dates.days

    def _is_a_check(self, task: Task) -> bool:
        """The tables check has no squares, so a focus on them alone is checked by a round of Practice."""
        if self.period.focus.tables:
            return task.kind == "check"
        return (task.kind, task.choice, task.homework) == ("practice", "squares", False)

    def _outcome(self, member: ReportedPupil) -> Outcome:
        first, last = (member.tasks.get(task.id) if task else None for task in self._checks)
        theirs = [each for each in self._homework if self._roster.is_for(each, member.pupil)]
        done = sum(bool((work := member.tasks.get(each.task.id)) and work.done) for each in theirs)
        return Outcome(
            member,
            (first if first and first.score else None, last if last and last.score else None),
            (self._known(self._before.get(member.pupil.id)), self._known(member.summary)),
            (done, len(theirs)),
        )

    def _known(self, summary: Summary | None) -> int | None:
        if not (summary and summary.diary) or summary.lacks_history:
            return None
        return len(self._facts.intersection(summary.having("known")))

    @property
    def title(self) -> str:
        return say("focus.title", focus=self.period.focus.name)

    @property
    def subtitle(self) -> str:
        who = self.period.group or self._roster.name or say("focus.class")
        return say(
            "focus.days", who=who, first=short_date(self.period.since), last=short_date(self._last_day)
        )

    @property
    def headlines(self) -> list[str]:
        """Each mean is of the same pupils before and after, so an absence cannot pass for progress."""
        pairs = (each.checks for each in self.outcomes)
        # A first check that was made up at the end of the week is no picture of its start.
        scores = [(a.score, b.score) for a, b in pairs if a and b and (a.done or 0) < (b.done or 0)]
        known = [(a, b) for a, b in (each.known for each in self.outcomes) if a is not None and b is not None]
        lines = [say("focus.no-pair")]
        if shares := [(a[0], b[0], a[1]) for a, b in scores if a and b]:
            first, last, asked = (mean(each) for each in zip(*shares, strict=True))
            lines = [WORDS.count("focus.checks", len(shares), first=first, last=last, asked=round(asked))]
        if known:
            first, last = (mean(each) for each in zip(*known, strict=True))
            lines.append(WORDS.count("focus.known", len(known), first=first, last=last, all=len(self._facts)))
        return lines

    @property
    def heads(self) -> list[str]:
        return [say(f"focus.column.{name}", all=len(self._facts)) for name in _COLUMNS]

    def cells(self, outcome: Outcome) -> list[str]:
        """Returns the pupil's row, after their name."""
        summary, (done, set_) = outcome.member.summary, outcome.homework
        missed = [f"{a}×{b}" for a, b in summary.having("missed") if (a, b) in self._facts] if summary else []
        return [
            *(_check(work, task) for work, task in zip(outcome.checks, self._checks, strict=True)),
            *(say("focus.unknown") if each is None else str(each) for each in outcome.known),
            str(summary.days if summary else 0),
            say("focus.of", some=done, all=set_) if set_ else "",
            ", ".join([*missed[:_MOST_MISSED], *"…" * (len(missed) > _MOST_MISSED)]),
        ]

    @property
    def notes(self) -> list[str]:
        lacking = [each.member for each in self.outcomes if each.member.summary and each.member.summary.gaps]
        names = ", ".join(each.name for each in lacking)
        return [say("focus.note"), *[say("focus.lacking", names=names)] * bool(lacking)]


def _first_day(set_: TaskSet) -> datetime.date:
    return set_.task.start or set_.set_on


def _check(work: TaskWork | None, task: Task | None) -> str:
    if not (task and work and work.score and work.done):
        return say("focus.not-taken") if task else ""
    is_late = task.day and work.done > task.day.toordinal()
    asides = [*[short_date(work.done)] * bool(is_late), *[say(f"time.{work.time}")] * (work.time != "usual")]
    score = say("focus.of", some=work.score[0], all=work.score[1])
    return say("focus.aside", score=score, aside=", ".join(asides)) if asides else score
