"""The top of the teacher's week: the focus, a draft of five lessons on it, and what is hidden."""

import contextlib
import datetime
from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from tsq_widgets.activities.core.protocol import Request
from tsq_widgets.classroom.classroom import Classroom
from tsq_widgets.classroom.roster.plans import WHOLE_CLASS
from tsq_widgets.classroom.tasks import week
from tsq_widgets.classroom.tasks.tasks import Task
from tsq_widgets.language.sentences import in_english, joined, plural, say, short_date
from tsq_widgets.progress.journey.guidance import Focus
from tsq_widgets.storage.errors import SettingError

_DRAFT = "draft"  # This setting of the class holds the draft, so it outlasts a reload.
MOST_IN_A_DRAFT = 40


class SetFocus(Request, tag="focus"):
    group: str
    focus: Focus  # An empty one ends the group's focus.
    since: datetime.date | None = None


class DraftWeek(Request, tag="draft"):
    period: str  # This is the id of a focus.


class ChangeDraft(Request, tag="change_draft"):
    at: int
    start: datetime.date | None  # None takes the task out.


class FinishDraft(Request, tag="finish_draft"):
    keep: bool


class HideTile(Request, tag="hide"):
    on_any_view = True
    tile: str
    hidden: bool


PlanningRequest = SetFocus | DraftWeek | ChangeDraft | FinishDraft | HideTile


class Draft(msgspec.Struct, frozen=True):
    group: str
    focus: Focus
    days: list[datetime.date]
    tasks: list[Task]


class DraftedTask(msgspec.Struct):
    name: str
    start: datetime.date | None
    homework: bool


class DraftView(msgspec.Struct):
    group: str
    days: list[datetime.date]
    tasks: list[DraftedTask]


class FocusRow(msgspec.Struct):
    id: str
    group: str
    focus: Focus
    name: str
    since: datetime.date
    has_week: bool


class PlanView(msgspec.Struct):
    focuses: list[FocusRow]  # These are in force, or still to come.
    draft: DraftView | None
    hidden: list[str]


class Planner:
    def __init__(self, room: Classroom, new_seed: Callable[[set[int]], int]) -> None:
        """`new_seed` returns a seed that no task has had, and that is none of those given."""
        self._room, self._new_seed = room, new_seed

    @property
    def draft(self) -> Draft | None:
        with contextlib.suppress(msgspec.ValidationError):
            found = msgspec.convert(self._room.roster.settings.get(_DRAFT), Draft)
            return found if found.group in (WHOLE_CLASS, *self._room.roster.groups) else None
        return None

    def _keep(self, draft: Draft | None) -> None:
        if draft:
            in_order = sorted(draft.tasks, key=lambda each: (each.start, each.homework))
            draft = replace(draft, tasks=in_order)
        self._room.choose(_DRAFT, msgspec.json.decode(msgspec.json.encode(draft, enc_hook=in_english)))

    def view(self, today: datetime.date) -> PlanView:
        roster, draft = self._room.roster, self.draft
        drafted = [DraftedTask(each.name, each.start, each.homework) for each in draft.tasks] if draft else []
        return PlanView(
            [
                FocusRow(
                    each.id,
                    each.group,
                    each.focus,
                    each.focus.name,
                    each.since,
                    any(
                        (one.week.group, one.week.focus) == (each.group, each.focus)
                        for one in roster.tasks
                        if one.week and one.first_day >= max(each.since, today)
                    ),
                )
                for each in roster.plans.periods
                if (each.until or today) >= today
            ],
            DraftView(draft.group, draft.days, drafted) if draft else None,
            roster.hidden,
        )

    def add(self, task: Task) -> None:
        """Puts a task from the form into the draft."""
        if not (draft := self.draft):
            # Translators: A draft is a week of tasks that are not yet given out. To set it is to give it out.
            raise SettingError(say("That draft has been set or thrown away."))
        if len(draft.tasks) >= MOST_IN_A_DRAFT:
            raise SettingError(
                plural("A draft can have 1 task.", "A draft can have {count} tasks.", MOST_IN_A_DRAFT)
            )
        self._keep(replace(draft, tasks=[*draft.tasks, _on(task, task.start or draft.days[0])]))

    def handle(self, request: Request, today: datetime.date) -> str | None:
        """Returns what to tell the teacher."""
        room, draft = self._room, self.draft
        match request:
            case SetFocus(group, focus, since):
                return self._set_focus(group, focus, since or today, today)
            case HideTile(tile, hidden):
                room.hide(tile, hidden=hidden)
            case DraftWeek(id_):
                self._draft(id_, today)
            case ChangeDraft(at, start) if draft and 0 <= at < len(draft.tasks):
                moved = [_on(draft.tasks[at], start)] if start else []
                self._keep(replace(draft, tasks=[*draft.tasks[:at], *draft.tasks[at + 1 :], *moved]))
            case FinishDraft(keep=True) if draft:
                return self._finish(draft, today)
            case FinishDraft():
                self._keep(None)
        return None

    def _set_focus(self, group: str, focus: Focus, since: datetime.date, today: datetime.date) -> str | None:
        if since < today:
            raise SettingError(say("{day} has passed. Choose today or a later day.", day=short_date(since)))
        withdrawn, draft = self._room.set_focus(group, focus, since), self.draft
        if draft and draft.group == group and draft.focus != focus and since <= draft.days[0]:
            self._keep(None)
        return (
            # Translators: The focus is the times tables that a week is about.
            plural(
                "1 task that was drafted on the old focus is withdrawn.",
                "{count} tasks that were drafted on the old focus are withdrawn.",
                withdrawn,
            )
            if withdrawn
            else None
        )

    def _draft(self, id_: str, today: datetime.date) -> None:
        period, seeds = self._room.focus_period(id_), set[int]()
        for _ in range(week.LESSONS):
            seeds.add(self._new_seed(seeds))
        first = max(period.since, today)
        tasks = week.draft(period.focus, first, iter(seeds))
        self._keep(Draft(period.group, period.focus, week.school_days(first, week.LESSONS), tasks))

    def _finish(self, draft: Draft, today: datetime.date) -> str:
        if late := next((each.day for each in draft.tasks if each.day and each.day < today), None):
            raise SettingError(say("{day} has passed. Move or remove its tasks first.", day=short_date(late)))
        replaced = self._room.set_week(draft.tasks, draft.group, draft.focus)
        self._keep(None)
        said = plural(
            "The week is set, with 1 task. It appears on its own day.",
            "The week is set, with {count} tasks. Each appears on its own day.",
            len(draft.tasks),
        )
        withdrawn = plural(
            "1 task that was set for those days is withdrawn.",
            "{count} tasks that were set for those days are withdrawn.",
            replaced,
        )
        return joined((said, withdrawn)) if replaced else said


def _on(task: Task, day: datetime.date) -> Task:
    """Returns the task for a day. Homework is due on the next school day."""
    due = week.school_days(day + datetime.timedelta(days=1), 1)[0] if task.homework else day
    return replace(task, start=day, day=due)
