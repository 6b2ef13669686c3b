"""Who has done each task, and how well."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from tsq_widgets.classroom.log.events import TaskSet
from tsq_widgets.classroom.roster.pupil import Pupil
from tsq_widgets.classroom.roster.roster import Roster
from tsq_widgets.classroom.tasks.tasks import Task
from tsq_widgets.classroom.words import WORDS, say
from tsq_widgets.progress.analysis.diary import TaskWork
from tsq_widgets.progress.analysis.summary import Summary


class Member(NamedTuple):
    """A pupil as a report shows them."""

    pupil: Pupil
    name: str
    summary: Summary | None  # Its `origin` is the pupil's id.


def members_of(roster: Roster, summaries: Mapping[str, Summary], *, hidden: bool = False) -> list[Member]:
    """Returns those with work first. Hidden names are not in the order of the alphabet."""
    pupils = sorted(roster.by_name, key=lambda each: (each.id not in summaries, each.id if hidden else ""))
    names = [say("hidden.pupil", number=at) if hidden else each.label for at, each in enumerate(pupils, 1)]
    return [
        Member(
            each,
            name,
            replace(summaries[each.id], pupil=name, origin=each.id) if each.id in summaries else None,
        )
        for each, name in zip(pupils, names, strict=True)
    ]


class Result(NamedTuple):
    member: Member
    work: TaskWork | None

    @property
    def done(self) -> bool:
        return bool(self.work and self.work.done)

    @property
    def unsure(self) -> bool:
        """A text that left some results out cannot show that this one is not done."""
        return not self.work and bool(self.member.summary and self.member.summary.partial)


class TaskResults(NamedTuple):
    task: Task
    set_for: str
    results: list[Result]

    @property
    def done(self) -> int:
        return sum(each.done for each in self.results)


def results_of(set_: TaskSet, roster: Roster, members: Sequence[Member]) -> TaskResults:
    """With any other pupil who was given its code or its link, and had a go."""
    id_, results = set_.task.id, []
    for member in members:
        work = (
            next((each for each in member.summary.tasks if each.task == id_), None)
            if member.summary
            else None
        )
        if work or roster.is_for(set_, member.pupil):
            results.append(Result(member, work))
    some = [WORDS.count("task.some", len(set_.pupils))] if set_.pupils and not set_.groups else []
    return TaskResults(set_.task, ", ".join([*set_.groups, *some]) or say("task.everyone"), results)
