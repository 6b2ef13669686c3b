"""Who has done each task, and how well."""

from collections.abc import Sequence
from typing import NamedTuple

from tsq_widgets.classroom.log.class_file import Assignment
from tsq_widgets.classroom.log.members import Member
from tsq_widgets.classroom.tasks.tasks import Task
from tsq_widgets.classroom.words import WORDS, say
from tsq_widgets.progress.analysis.diary import TaskWork


class Result(NamedTuple):
    member: Member
    work: TaskWork | None

    @property
    def done(self) -> bool:
        return bool(self.work and self.work.done)

    @property
    def unsure(self) -> bool:
        """A text that left some results out cannot show that this one is not done."""
        return not self.work and bool(self.member.work and self.member.work.parts[0].partial)


class TaskResults(NamedTuple):
    task: Task
    set_for: str
    results: list[Result]

    @property
    def done(self) -> int:
        return sum(each.done for each in self.results)


def results_of(set_: Assignment, members: Sequence[Member]) -> TaskResults:
    """With any other pupil who was given its code or its link, and had a go."""
    id_, results = set_.task.id, []
    for member in members:
        work = (
            next((each for each in member.work.parts[0].tasks if each.task == id_), None)
            if member.work
            else None
        )
        if work or member.has(set_):
            results.append(Result(member, work))
    some = [WORDS.count("task.some", len(set_.pupils))] if set_.pupils else []
    return TaskResults(set_.task, ", ".join([*set_.groups, *some]) or say("task.everyone"), results)
