"""The class report, kept up to date."""

import datetime
from pathlib import Path
from typing import Literal

import msgspec

from tsq_widgets.activities.core import feedback
from tsq_widgets.activities.core.protocol import BinaryFile, Query, Request, Who
from tsq_widgets.activities.teacher.class_register import LinkWork
from tsq_widgets.activities.teacher.copies.opening import merge_pasted
from tsq_widgets.activities.teacher.copies.protocol import ClassQuestion, Destination
from tsq_widgets.activities.teacher.demonstration import Demonstration, demonstration_of
from tsq_widgets.activities.teacher.teachers_activity import FocusToChoose, TeachersActivity, TeachersView
from tsq_widgets.classroom.classroom import Classroom
from tsq_widgets.classroom.reports.report import Report, page_on_a_focus
from tsq_widgets.classroom.reports.task_results import ReportedPupil
from tsq_widgets.classroom.roster.class_list import ListedName
from tsq_widgets.classroom.roster.unsure import UnsureMatch
from tsq_widgets.classroom.tasks.tasks import FACTS_TO_LEARN, Task
from tsq_widgets.course import catalogue
from tsq_widgets.language.sentences import in_english, joined, say
from tsq_widgets.maths.mistakes.examples import EXAMPLES
from tsq_widgets.progress.analysis.counting import counted, on_the_table
from tsq_widgets.progress.analysis.diary import ALL_TIME, Dates
from tsq_widgets.progress.record.entries import Factor
from tsq_widgets.storage.errors import SettingError


class PasteResults(Query, tag="paste"):
    answer = ClassQuestion  # if the teacher must first say whether the work belongs in this class
    text: str
    choice: Destination | None = None


class HideNames(Request, tag="hide"):
    hidden: bool


class Export(Query, tag="export"):
    answer = BinaryFile
    kind: Literal["html", "csv", "xlsx"]


class Narrow(Request, tag="narrow"):
    on_any_view = True
    since: datetime.date | None = None
    until: datetime.date | None = None
    group: str = ""
    table: Factor | None = None


class OpenPupil(Request, tag="pupil"):
    origin: str | None  # None goes back to the class


class Demonstrate(Query, tag="show"):
    answer = Demonstration
    mistake: str


class FollowUp(Request, tag="follow_up"):
    """Sets a task for just the pupils of one finding."""

    mistake: str | None  # None for the facts that stand missed


class OpenFocus(Request, tag="focus"):
    period: str | None  # None goes back to the class


class ReportView(TeachersView, kw_only=True):
    html: str
    count: int
    hidden: bool
    queries: list[UnsureMatch]
    since: datetime.date | None
    until: datetime.date | None
    group: str
    table: int | None
    on_a_pupil: bool
    focuses: list[FocusToChoose]
    focus: str | None  # This is the id of the one whose page is open.


class ReportActivity(TeachersActivity):
    bundle = "class_report"
    requests = (TeachersActivity.requests | PasteResults | HideNames | LinkWork | Export) | (
        Narrow | OpenPupil | Demonstrate | FollowUp | OpenFocus
    )
    title = say("Class report")

    def __init__(
        self,
        room: Classroom,
        pupils: list[ListedName] | None = None,
        *,
        hidden: bool = False,
    ) -> None:
        """`pupils` are more names for this report's list, until the teacher gives another list."""
        super().__init__(room)
        self._pupils, self._hidden = pupils, hidden
        self._dates, self._group = ALL_TIME, ""
        self._origin: str | None = None  # of the pupil whose page is open
        self._table: int | None = None
        self._focus: str | None = None

    @property
    def pupils(self) -> list[ListedName]:
        return super().pupils if self._pupils is None else self._pupils

    def save(self, path: Path) -> None:
        self.room.refresh()
        self.report().write(path)

    def report(self) -> Report:
        """Raises SettingError while the last day is before the first."""
        report = self._with_names()
        return report.without_names() if self._hidden else report

    def _with_names(self) -> Report:
        return self.room.report(self._pupils, self._dates.checked(), self._chosen_group, self._table)

    @property
    def _chosen_group(self) -> str:
        return self._group if self._group in self.room.roster.groups else ""

    def _use_list(self, pupils: list[ListedName]) -> None:
        self._pupils = None
        super()._use_list(pupils)

    def _open_pupil(self, report: Report) -> ReportedPupil | None:
        return next((each for each in report.members if each.summary and each.pupil.id == self._origin), None)

    def _view(self, who: Who) -> ReportView:
        report, shown = self.report() if self._dates.days else None, self._class_view()
        pupil, focuses = self._open_pupil(report) if report else None, self._focuses()
        focus = next((each.id for each in focuses if each.id == self._focus), None)
        return ReportView(
            school_class=msgspec.structs.replace(shown, list_being_read=None, pupils=[])
            if self._hidden
            else shown,
            html=self._on_a_focus(focus) if focus else self._html(report, pupil) if report else "",
            count=len(report.pupils) if report else 0,
            hidden=self._hidden,
            queries=report.queries if report and not pupil else [],
            since=self._dates.since,
            until=self._dates.until,
            group=self._chosen_group,
            table=self._table,
            on_a_pupil=bool(pupil),
            focuses=focuses,
            focus=focus,
        )

    def _on_a_focus(self, id_: str) -> str:
        return page_on_a_focus(self.room.before_and_after(id_, self._today, hidden=self._hidden))

    def _html(self, report: Report, member: ReportedPupil | None) -> str:
        if not member:
            return report.html(page=False)
        work = counted(self.room.files.lines_of(member.pupil))
        work = on_the_table(work, self._table) if self._table else work
        return report.page_of(member, [each for each in work if each.at.toordinal() in self._dates.days])

    def _handle(self, who: Who, request: Request) -> object:
        match request:
            case Export(kind):
                return BinaryFile(f"class.{kind}", self.report().as_file(kind))
            case Demonstrate(mistake) if mistake in EXAMPLES:
                return demonstration_of(mistake)
            case OpenFocus(period):
                self._focus, self._origin, self.feedback = period, None, None
            case HideNames(hidden):
                self._hidden, self.feedback = hidden, None
            case Narrow(since, until, group, table):
                # Dates that cross are kept, since the teacher may be about to change the other one.
                self._dates, self._group, self._table = Dates(since, until), group, table
                self.feedback = (
                    None
                    if self._dates.days
                    else feedback.refusal(say("“From” is after “To”. Change one of them."))
                )
            case OpenPupil(origin):
                self._origin, self.feedback = origin, None
            case FollowUp(mistake):
                self._follow_up(mistake)
            case LinkWork(pupil_id, target):
                self.room.link(pupil_id, target)
                self._say()
            case PasteResults():
                return self._paste(request)
        return super()._handle(who, request)

    def _paste(self, request: PasteResults) -> ClassQuestion | None:
        merged = merge_pasted(self._classes, request.text, request.choice)
        if isinstance(merged, ClassQuestion):
            return merged
        self.room.refresh()
        problems = (
            [say("Some could not be read. Show names, and add them again to see which.")]
            if self._hidden and merged.problems
            else merged.problems
        )
        # Translators: This counts the pieces of pupils' work that were added.
        message = joined([say("Added: {count}.", count=merged.hand_ins), *problems])
        self.feedback = feedback.refusal(message) if problems else feedback.news(message)
        self.changed()
        return None

    def _follow_up(self, mistake: str | None) -> None:
        report = self.report()
        if mistake is None:
            facts = report.facts_to_learn()
            names = {name for each in facts for name in each.pupils}
            questions = "\n".join(
                f"{a} × {b}" for each in facts for a, b in dict.fromkeys([each.fact, each.fact[::-1]])
            )
            task = Task(kind="puzzles", title=in_english(FACTS_TO_LEARN), questions=questions)
        elif lesson := catalogue.treating(mistake):
            names = {name for each in report.topics() if each.mistake == mistake for name, _ in each.pupils}
            task = Task(kind="lesson", choice=lesson.name, title=in_english(lesson.opening.title))
        else:
            return
        if chosen := [each for each in report.members if each.name in names]:
            again = (each for each in report.tasks if msgspec.structs.replace(each.task, number=0) == task)
            if any({*chosen} <= {one.member for one in each.results if not one.done} for each in again):
                # Translators: {name} is a task that these pupils have not yet done.
                raise SettingError(say("They have {name} waiting already.", name=task.name))
            # A name that is only on this report's list has an id that the class does not know.
            known = [next(filter(self.room.roster.find, each.pupil.ids), each.pupil.id) for each in chosen]
            self.room.set_task(task, pupils=known)
            self._say(
                say(
                    "Set for {set_for}: {name}. Its link and QR code are under Set work.",
                    name=task.name,
                    set_for=joined(sorted(names), ", "),
                )
            )
