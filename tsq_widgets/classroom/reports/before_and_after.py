"""How the pupils who had a focus stood before it, and how they stand after it."""

import datetime
from collections.abc import Mapping, Sequence
from statistics import mean
from typing import NamedTuple

from tsq_widgets.classroom.log.events import TaskSet, Week
from tsq_widgets.classroom.reports.task_results import TIMES, ReportedPupil
from tsq_widgets.classroom.roster.plans import FocusPeriod
from tsq_widgets.classroom.roster.pupil import Pupil
from tsq_widgets.classroom.roster.roster import Roster
from tsq_widgets.classroom.tasks.tasks import Task
from tsq_widgets.classroom.tasks.week import LESSONS
from tsq_widgets.language.sentences import joined, plural, say, short_date
from tsq_widgets.progress.analysis.diary import TaskWork
from tsq_widgets.progress.analysis.summary import Summary

_MOST_MISSED = 4
_HEADS = (
    *(say("Pupil"), say("First check"), say("Last check")),
    # Translators: These head narrow columns, which count the facts that a pupil knew.
    *(say("Known before"), say("Known now")),
    # Translators: "Still missed" heads a list of the facts that a pupil still gets wrong.
    *(say("Days"), say("Homework"), say("Still missed")),
)
_DAY = datetime.timedelta(days=1)


def periods_to_compare(roster: Roster) -> list[FocusPeriod]:
    """Returns each week that was set, and each focus that did not begin with one, the earliest first."""
    last_days: dict[Week, datetime.date] = {}
    for each in roster.tasks:
        if each.week:
            last_days[each.week] = max(each.first_day, last_days.get(each.week, each.first_day))
    bare = [
        Week(each.group, each.focus, each.since)
        for each in roster.plans.periods
        if not any(
            (week.group, week.focus) == (each.group, each.focus)
            and 0 <= (week.first - each.since).days < LESSONS
            for week in last_days
        )
    ]
    starts, found = sorted([*bare, *last_days], key=lambda each: each.first), {}
    for week in starts:
        later = (each.first - _DAY for each in starts if each.group == week.group and each.first > week.first)
        until = min(filter(None, (*later, roster.plans.end_of(week.group, week.first))), default=None)
        # A week keeps its last check, even if the next focus begins that day.
        period = FocusPeriod(
            week.group, week.focus, week.first, until and max(until, last_days.get(week, until))
        )
        found[period.id] = period
    return [*found.values()]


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
        ever: Mapping[str, Summary],
        today: datetime.date,
    ) -> None:
        """`members` have their work in the period. `before` has it up to then and `ever` has all, by id."""
        self.period, self._roster, self._before, self._ever = period, roster, before, ever
        self._last_day = max(min(period.until or today, today), period.since)
        self._facts = {*period.focus.facts}
        sets = sorted((each for each in roster.tasks if self._is_part(each)), key=lambda each: each.first_day)
        checks = [each for each in sets if self._is_a_check(each.task)]
        # Two checks can be compared only if they ask the same tables.
        like_the_first = [each for each in checks[1:] if each.task.name == checks[0].task.name]
        self._checks = (checks[0] if checks else None, like_the_first[-1] if like_the_first else None)
        self._homework = [each for each in sets if each.task.homework and each.first_day <= today]
        lessons = {each.first_day for each in sets if each.week and each.first_day <= today}
        self.outcomes = [
            outcome
            for outcome in map(self._outcome, members)
            if any(outcome.checks)
            or any(
                self._had_it(outcome.member.pupil, day) for day in lessons or (period.since, self._last_day)
            )
        ]

    def _had_it(self, pupil: Pupil, day: datetime.date) -> bool:
        return (
            self._roster.plans.followed_by(pupil, day) == self.period.group and (pupil.joined or day) <= day
        )

    def _is_part(self, set_: TaskSet) -> bool:
        group, focus, since, _ = self.period
        if set_.week:
            return set_.week == Week(group, focus, since)
        is_theirs = set_.groups == (group,) if group else set_.pupils is None
        return is_theirs and set_.first_day.toordinal() in self.period.dates.days

    def _is_a_check(self, task: Task) -> bool:
        """The tables check has no squares, so a focus on them alone is checked by a round of Practice."""
        if tables := self.period.focus.tables:
            return task.kind == "check" and (not task.tables or not {*tables}.isdisjoint(task.tables))
        return (task.kind, task.choice, task.homework) == ("practice", "squares", False)

    def _outcome(self, member: ReportedPupil) -> Outcome:
        """A task counts whenever it was done, since a pupil who was away makes it up later."""
        ever = self._ever.get(member.pupil.id)
        works = {each.task: each for each in ever.tasks} if ever else {}
        first, last = (works.get(each.task.id) if each else None for each in self._checks)
        theirs = [each for each in self._homework if self._roster.is_for(each, member.pupil)]
        done = sum(bool((work := works.get(each.task.id)) and work.done) for each in theirs)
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
        # Translators: {focus} is what the class worked on, such as "Tables of 3 and 4".
        return say("Before and after: {focus}", focus=self.period.focus.name)

    @property
    def subtitle(self) -> str:
        who = self.period.group or self._roster.name or say("The class")
        # Translators: {who} is a class or a group. The other blanks are dates.
        return say(
            "{who}, from {first} to {last}.",
            who=who,
            first=short_date(self.period.since),
            last=short_date(self._last_day),
        )

    @property
    def headlines(self) -> list[str]:
        """Each mean is of the same pupils before and after, so an absence cannot pass for progress."""
        pairs = (each.checks for each in self.outcomes)
        # A first check that was made up at the end of the week is no picture of its start.
        scores = [(a.score, b.score) for a, b in pairs if a and b and (a.done or 0) < (b.done or 0)]
        known = [(a, b) for a, b in (each.known for each in self.outcomes) if a is not None and b is not None]
        lines = [say("Nobody has yet taken a first check and then, on a later day, a last one.")]
        if shares := [(a[0], b[0], a[1]) for a, b in scores if a and b]:
            first, last, asked = (mean(each) for each in zip(*shares, strict=True))
            lines = [
                plural(
                    "1 pupil took both checks, on different days. Their score went from "
                    "{first:.0f} to {last:.0f}, out of {asked}.",
                    "{count} pupils took both checks, on different days. Their mean score "
                    "went from {first:.1f} to {last:.1f}, out of {asked}.",
                    len(shares),
                    first=first,
                    last=last,
                    asked=round(asked),
                )
            ]
        if known:
            first, last = (mean(each) for each in zip(*known, strict=True))
            lines.append(
                plural(
                    "1 pupil had worked here before. They had shown {first:.0f} of the "
                    "{all} facts to be known, and now {last:.0f}.",
                    "{count} pupils had worked here before. On average they had shown "
                    "{first:.1f} of the {all} facts to be known, and now {last:.1f}.",
                    len(known),
                    first=first,
                    last=last,
                    all=len(self._facts),
                )
            )
        return lines

    @property
    def heads(self) -> list[str]:
        return [*_HEADS]

    def cells(self, outcome: Outcome) -> list[str]:
        """Returns the pupil's row, after their name."""
        summary, (done, set_) = outcome.member.summary, outcome.homework
        missed = [f"{a}×{b}" for a, b in summary.having("missed") if (a, b) in self._facts] if summary else []
        return [
            *(
                self._check(outcome.member.pupil, *each)
                for each in zip(outcome.checks, self._checks, strict=True)
            ),
            *("–" if each is None else str(each) for each in outcome.known),
            str(summary.days if summary else 0),
            say("{some} of {all}", some=done, all=set_) if set_ else "",
            joined([*missed[:_MOST_MISSED], *"…" * (len(missed) > _MOST_MISSED)], ", "),
        ]

    def _check(self, pupil: Pupil, work: TaskWork | None, set_: TaskSet | None) -> str:
        if not set_:
            return ""
        if not (work and work.score and work.done):
            # Translators: These two are said of a tables check, for one pupil.
            return say("not taken") if self._roster.is_for(set_, pupil) else say("not set for them")
        is_late = set_.task.day and work.done > set_.task.day.toordinal()
        asides = [
            *[short_date(work.done)] * bool(is_late),
            *[TIMES[work.time]] * (work.time != "usual"),
        ]
        score = say("{some} of {all}", some=work.score[0], all=work.score[1])
        return say("{score} ({aside})", score=score, aside=joined(asides, ", ")) if asides else score

    @property
    def notes(self) -> list[str]:
        lacking = [each.member for each in self.outcomes if each.member.summary and each.member.summary.gaps]
        names = joined((each.name for each in lacking), ", ")
        return [
            say(
                "A fact is known once a pupil has given it unaided on two days, so some "
                "of a rise may be facts that they had not been asked before. A dash "
                "means that there is too little work to say. A check that was taken "
                "late has its day."
            ),
            *[say("Some work has not arrived from {names}.", names=names)] * bool(lacking),
        ]
