"""A grid of pupils by question, for each set of puzzles that notebooks were handed in for."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tsq_widgets.classroom.reports.task_results import ReportedPupil
from tsq_widgets.course.marks import QuestionMark
from tsq_widgets.course.page_sets import PageSet
from tsq_widgets.language.prose import plain
from tsq_widgets.language.sentences import plural, say


class MarkedSet(NamedTuple):
    page_set: PageSet
    marks: Mapping[str, Sequence[QuestionMark]]  # by id, for each pupil who has answered any


class GridRow(NamedTuple):
    member: ReportedPupil
    marks: Sequence[QuestionMark]  # none if the pupil has answered none

    @property
    def right(self) -> int:
        return sum(each.right for each in self.marks)


class QuestionGrid(NamedTuple):
    title: str
    questions: list[str]
    rows: list[GridRow]

    def right_at(self, place: int) -> int:
        return sum(row.marks[place].right for row in self.rows if row.marks)


def grid_of(marked: MarkedSet, members: Sequence[ReportedPupil]) -> QuestionGrid:
    questions = [plain(each.kind.wording) for each in marked.page_set.puzzles.values()]
    rows = [GridRow(member, marked.marks.get(member.pupil.id, ())) for member in members]
    return QuestionGrid(marked.page_set.title, questions, rows)


def in_words(mark: QuestionMark) -> str:
    if not mark.right:
        return say("Not right") if mark.last else say("No answer")
    said = (
        plural("Right after 1 miss", "Right after {count} misses", mark.misses)
        if mark.misses
        else say("Right")
    )
    return say("{mark}, with a hint", mark=said) if mark.hinted else said
