"""Who has done each task, and how well."""

import dataclasses
import functools
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from tsq_widgets.classroom.log.events import TaskSet
from tsq_widgets.classroom.roster.pupil import Pupil
from tsq_widgets.classroom.roster.roster import Roster
from tsq_widgets.classroom.tasks.tasks import Task
from tsq_widgets.language.sentences import joined, plural, say, short_date
from tsq_widgets.progress.analysis.counting import Tally
from tsq_widgets.progress.analysis.diary import ALL_TIME, TaskWork
from tsq_widgets.progress.analysis.summary import Summary

TIMES = {
    "usual": say("usual time"),
    # Translators: The pupil was given longer for each question of a check.
    "extra": say("extra time"),
    # Translators: The pupil took a check with no time limit.
    "none": say("no clock"),
}


@dataclasses.dataclass(eq=False)
class ReportedPupil:
    """A pupil as a report shows them."""

    pupil: Pupil
    name: str
    picture: int | None  # only if they have a namesake to be told from
    summary: Summary | None  # Its `origin` is the pupil's id.

    @functools.cached_property
    def tasks(self) -> dict[str, TaskWork]:
        return {each.task: each for each in self.summary.tasks} if self.summary else {}


def members_of(
    roster: Roster, summaries: Mapping[str, Summary], *, hidden: bool = False
) -> list[ReportedPupil]:
    """Returns those with work first. Hidden names are not in the order of the alphabet."""
    pupils = sorted(roster.by_name, key=lambda each: (each.id not in summaries, each.id if hidden else ""))
    names = [say("Pupil {number}", number=at) if hidden else each.label for at, each in enumerate(pupils, 1)]
    return [
        ReportedPupil(
            each,
            name,
            None if hidden else roster.picture_of_namesake(each),
            replace(summaries[each.id], pupil=name, origin=each.id) if each.id in summaries else None,
        )
        for each, name in zip(pupils, names, strict=True)
    ]


class Result(NamedTuple):
    member: ReportedPupil
    work: TaskWork | None
    unsure: bool  # Work is lacking from a time when they may have been doing it.

    @property
    def done(self) -> bool:
        return bool(self.work and self.work.done)

    @property
    def outcome(self) -> str:
        if not (work := self.work):
            return (
                say("not known, as some of their work has not arrived") if self.unsure else say("not begun")
            )
        # Translators: These say how far a pupil has got with a task.
        said = [say("done on {day}", day=short_date(work.done)) if work.done else say("begun")]
        tally = Tally(work.hits, work.answers, work.skipped)
        if self.unsure and not work.score:
            return joined([*said, say("but some of their work has not arrived")], ", ")
        right, asked = work.score or (tally.hits, tally.asked)
        said += [say("{right} of {asked} right", right=right, asked=asked)] if asked else []
        if work.skipped and tally.asked == asked:  # Otherwise some may be from a round that was given up.
            said.append(plural("{count} skipped", "{count} skipped", work.skipped))
        said += [TIMES[work.time]] if work.time != "usual" else []
        said += [plural("1 star", "{count} stars", work.stars)] if work.stars else []
        return joined(said, ", ")


class TaskResults(NamedTuple):
    task: Task
    set_for: str
    results: list[Result]

    @property
    def done(self) -> int:
        return sum(each.done for each in self.results)


def results_of(set_: TaskSet, roster: Roster, members: Sequence[ReportedPupil]) -> TaskResults:
    """With any other pupil who was given its code or its link, and had a go."""
    id_, results = set_.task.id, []
    for member in members:
        if (work := member.tasks.get(id_)) or roster.is_for(set_, member.pupil):
            results.append(Result(member, work, _is_unsure(set_, member.summary, work)))
    some = [plural("1 pupil", "{count} pupils", len(set_.pupils))] if set_.pupils and not set_.groups else []
    # Translators: This is whom a task is set for. It follows "for".
    everyone = say("the class") if set_.week else say("everyone")
    return TaskResults(set_.task, joined([*set_.groups, *some], ", ") or everyone, results)


def _is_unsure(set_: TaskSet, summary: Summary | None, work: TaskWork | None) -> bool:
    if not (summary and summary.gaps) or (work and work.sent_whole and work.done):
        return False
    days = range(set_.set_on.toordinal(), work.done + 1 if work and work.done else ALL_TIME.days.stop)
    return any(gap.touches(days) and not (gap.in_totals and work) for gap in summary.gaps)
