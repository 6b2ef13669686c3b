"""A teacher's form: set tasks for the class, a group or a pupil, and print worksheets."""

import datetime
import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

import msgspec

from tsq_widgets.activities.boards.house_rules import MAX_MINUTES
from tsq_widgets.activities.core import environment, feedback
from tsq_widgets.activities.core.protocol import Query, Request, Who
from tsq_widgets.activities.core.tiles import lesson_tabs, lesson_tiles, tile_id
from tsq_widgets.activities.teacher.teachers_activity import Printing, TeachersActivity, TeachersView
from tsq_widgets.activities.words import say
from tsq_widgets.classroom.classroom import Classroom
from tsq_widgets.classroom.log.events import TaskSet
from tsq_widgets.classroom.printing import worksheets
from tsq_widgets.classroom.reports.task_results import ReportedPupil, results_of
from tsq_widgets.classroom.roster.class_list import ListedName
from tsq_widgets.classroom.roster.pupil import Pupil
from tsq_widgets.classroom.tasks import qr, tasks
from tsq_widgets.classroom.tasks.tasks import Task
from tsq_widgets.classroom.words import short_date
from tsq_widgets.course.catalogue import with_those_in
from tsq_widgets.games import catalogue
from tsq_widgets.games.core import codes
from tsq_widgets.games.core.chance import seed_or_new
from tsq_widgets.games.core.levels import FIRST_LEVEL, LEVELS
from tsq_widgets.progress.record import days
from tsq_widgets.progress.record.entries import Factor
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import SettingError

_MOST_LISTED = 30


class FormSettings(msgspec.Struct, frozen=True):
    """The game that the form shows. The class keeps it as its setting "form"."""

    seed: int
    scenario: str
    level: str
    tables: tuple[int, ...] | None
    hints: bool
    wheels: bool
    minutes: int | None
    table_dice: bool = False  # A form that 0.2 stored has none, so it keeps its code until it is changed.


class FillInGameForm(Request, tag="work"):
    scenario: str = next(iter(catalogue.SCENARIOS))
    level: str = FIRST_LEVEL
    tables: tuple[int, ...] | None = None  # None: the level's own
    hints: bool = True
    wheels: bool = True
    minutes: int | None = None


class NewDeal(Request, tag="deal"):
    pass


class SetTask(Request, tag="set"):
    """A game is the one that the form shows. With no groups or pupils, it is for the whole class."""

    task: Task
    groups: tuple[str, ...] = ()
    pupils: tuple[str, ...] = ()  # keys


class WithdrawTask(Request, tag="withdraw"):
    id: str
    withdrawn: bool = True  # False puts it back


class SetAddress(Request, tag="address"):
    address: str


class SharedTask(msgspec.Struct):
    link: str
    qr: str | None  # the address of a picture


class ShareTask(Query, tag="share"):
    answer = SharedTask
    id: str
    address: str  # of the pupils' page


class Print(Query, tag="print"):
    """With no groups or pupils, it is for the whole class."""

    answer = Printing
    paper: str
    kind: Literal["dice", "facts", "cards"]
    groups: tuple[str, ...] = ()
    pupils: tuple[str, ...] = ()
    tables: tuple[Factor, ...] = ()  # If there are none, they are the game's.
    own_tables: bool = True  # A pupil whose list gave them tables has those instead.


class GameToSet(msgspec.Struct):
    id: str
    name: str
    title: str
    has_tables: bool


class PupilToChoose(msgspec.Struct):
    key: str
    name: str
    picture: int | None  # if they have a namesake
    groups: tuple[str, ...]
    has_tables: bool
    in_class: bool  # They get a worksheet when it is for the whole class.


class TaskRow(msgspec.Struct):
    id: str
    name: str
    set_for: str
    day: datetime.date | None
    code: str | None
    done: int
    out_of: int
    pupils: list[str]  # the keys of those whom it was set for one by one


class SetWorkView(TeachersView, kw_only=True):
    form: FormSettings
    games: list[GameToSet]
    levels: dict[str, tuple[int, ...]]  # the tables of each
    lessons: dict[str, str]  # each tile's title
    lessons_with_tables: list[str]  # These are the tiles of the lessons that take any times table.
    modes: dict[str, str]  # of Practice, each with its name
    members: list[PupilToChoose]
    tasks: list[TaskRow]  # the latest first
    withdrawn: list[TaskRow]
    today: datetime.date
    address: str  # of the pupils' page. If it is empty, the browser knows best
    code: str
    notice: str | None


class SetWorkActivity(TeachersActivity):
    bundle = "set_work"
    requests = (
        TeachersActivity.requests
        | FillInGameForm
        | NewDeal
        | SetTask
        | WithdrawTask
        | SetAddress
        | ShareTask
        | Print
    )
    title = say("set-work")

    def __init__(
        self,
        room: Classroom,
        seed: int | None = None,
        *,
        lessons: Path | None = None,
    ) -> None:
        """A `seed` stands in for that of the game that the class's form has."""
        super().__init__(room)
        self._folder_of_lessons = lessons or environment.lessons()
        self._zone: datetime.tzinfo | None = None
        self._seed = None if seed is None else seed_or_new(seed)
        self._show(
            FormSettings(
                self._new_seed() if self._seed is None else self._seed,
                **msgspec.structs.asdict(FillInGameForm()),
                table_dice=True,
            )
        )
        self._take_up_the_form()
        if "form" not in room.roster.settings:  # Its first code may go on the whiteboard unchanged.
            room.choose("form", msgspec.to_builtins(self._form))

    def set_zone(self, minutes: int) -> None:
        self._zone = datetime.timezone(datetime.timedelta(minutes=minutes))

    @property
    def _today(self) -> datetime.date:
        """By the teacher's browser, since a server may be in another time zone."""
        return (days.now().astimezone(self._zone) if self._zone else days.now()).date()

    def _used_seeds(self) -> set[int]:
        sets = (*self.room.roster.tasks, *self.room.roster.withdrawn)
        return {codes.read(each.task.choice).seed for each in sets if each.task.kind == "game"}

    def _new_seed(self) -> int:
        """One that no task has had, so that no pupil's earlier game passes for this one."""
        return secrets.choice([*(set(range(codes.SHORT_SEEDS)) - self._used_seeds())] or [seed_or_new(None)])

    def _take_up_the_form(self) -> None:
        if chosen := self.room.roster.settings.get("form"):
            try:
                form = msgspec.convert(chosen, FormSettings)
                self._show(form if self._seed is None else msgspec.structs.replace(form, seed=self._seed))
            except (SettingError, msgspec.ValidationError) as error:  # A newer version may have set it.
                self.feedback = feedback.refusal(say("bad-task", cause=error))

    def _class_changed(self) -> None:
        self._take_up_the_form()
        super()._class_changed()

    def _show(self, work: FormSettings) -> None:
        scenario = catalogue.SCENARIOS[settings.one_of("scenario", work.scenario, catalogue.SCENARIOS)]
        settings.one_of("level", work.level, LEVELS)
        has_tables = "tables" in scenario.setting_names
        given: dict[str, Any] = {"tables": work.tables} if has_tables else {"maths_fights": True}
        given |= scenario.for_practice(work.level)
        if has_tables and not work.table_dice:
            given["table_dice"] = False
        game = scenario.new(seed=work.seed, **given)
        fixed = {"hints": int(work.hints), "wheels": int(work.wheels)}
        if work.minutes is not None:
            fixed["minutes"] = settings.whole("minutes", work.minutes, 1, MAX_MINUTES)
        self._form, self.code = work, codes.with_board_settings(game.code, fixed)
        self._notice = game.view().get("notice")

    def _lessons(self) -> dict[str, str]:
        found = with_those_in(self._folder_of_lessons)
        return {id_: tile.name for id_, tile in lesson_tiles(found, lesson_tabs).items()}

    def _lessons_with_tables(self) -> list[str]:
        found = with_those_in(self._folder_of_lessons).lessons
        return [tile_id(stem, lesson) for stem, lesson in found.items() if lesson.takes_any_table]

    def _view(self, who: Who) -> SetWorkView:
        roster, members = self.room.roster, self.room.report().members
        return SetWorkView(
            school_class=self._class_view(),
            form=self._form,
            games=[
                GameToSet(
                    name, game.titles().short_title, game.titles().title, "tables" in game.setting_names
                )
                for name, game in catalogue.SCENARIOS.items()
            ],
            levels={name: level.tables for name, level in LEVELS.items()},
            lessons=self._lessons(),
            lessons_with_tables=self._lessons_with_tables(),
            modes={mode: Task(kind="practice", choice=mode).name for mode in tasks.PRACTICE_MODES},
            members=[
                PupilToChoose(
                    each.id,
                    each.label,
                    roster.picture_of_namesake(each),
                    each.groups,
                    bool(each.tables),
                    each.listed or not roster.has_list,
                )
                for each in roster.by_name
            ],
            tasks=self._rows(roster.tasks, members),
            withdrawn=self._rows(roster.withdrawn, members),
            today=self._today,
            address=roster.settings.get("address") or environment.pupils_page() or "",
            code=self.code,
            notice=self._notice,
        )

    def _rows(self, sets: Sequence[TaskSet], members: Sequence[ReportedPupil]) -> list[TaskRow]:
        rows = []
        for set_ in reversed(sets[-_MOST_LISTED:]):
            task, found = set_.task, results_of(set_, self.room.roster, members)
            chosen = [
                each.pupil.id for each in members if set_.pupils and self.room.roster.is_for(set_, each.pupil)
            ]
            rows.append(
                TaskRow(
                    task.id,
                    task.name,
                    found.set_for,
                    task.day,
                    task.code,
                    found.done,
                    len(found.results),
                    [] if set_.groups else chosen,
                )
            )
        return rows

    def _handle(self, who: Who, request: Request) -> object:
        match request:
            case Print():
                return self._printed(request)
            case FillInGameForm():
                self._fill_in(FormSettings(self._form.seed, **msgspec.structs.asdict(request)))
                if self._form.seed in self._used_seeds():  # Hits made in that task would be repeats in this.
                    self._deal_again()
            case NewDeal():
                self._deal_again()
            case SetTask():
                self._set(request)
            case WithdrawTask(id_, withdrawn):
                roster = self.room.roster
                for task in (each.task for each in (*roster.tasks, *roster.withdrawn) if each.task.id == id_):
                    self.room.withdraw(id_, withdrawn=withdrawn)
                    self._say(say("task.withdrawn", name=task.name) if withdrawn else None)
            case SetAddress(address):
                self.room.choose("address", address.strip() and tasks.checked_address(address))
                self._say()
            case ShareTask(id_, address):
                for each in (each.task for each in self.room.roster.tasks if each.task.id == id_):
                    return SharedTask(link := tasks.link(address, each), qr.code_for(link))
        return super()._handle(who, request)

    def _fill_in(self, form: FormSettings) -> None:
        self._show(form := msgspec.structs.replace(form, table_dice=True))
        self.room.choose("form", msgspec.to_builtins(form))
        self._say()

    def _deal_again(self) -> None:
        self._seed = None
        self._fill_in(msgspec.structs.replace(self._form, seed=self._new_seed()))

    def _set(self, request: SetTask) -> None:
        self.room.refresh()
        task, roster = self._task_in(request.task), self.room.roster
        if task.day and task.day < self._today:
            raise SettingError(say("task.past", day=short_date(task.day)))
        said, set_ = (
            "task.set",
            next((each for each in roster.tasks if self._repeats(each, task, request)), None),
        )
        if not set_:
            if task.kind == "game" and any(each.task.id == task.id for each in roster.tasks):
                self._deal_again()  # A deal is one task, and the screen then shows the new task's code.
                said, task = "task.set.new-deal", msgspec.structs.replace(task, choice=self.code)
            set_ = self.room.set_task(task, request.groups, request.pupils)
            if any(each.task.id == set_.task.id for each in roster.withdrawn):
                self.room.withdraw(set_.task.id, withdrawn=False)
        self._say(say(said, name=task.name, set_for=results_of(set_, self.room.roster, ()).set_for))

    def _task_in(self, asked: Task) -> Task:
        if asked.kind == "game":
            return Task(kind="game", choice=self.code, day=asked.day)
        if asked.kind == "lesson":
            titles = self._lessons()
            title = titles[settings.one_of("lesson", asked.choice, titles)]
            tables = asked.tables if asked.choice in self._lessons_with_tables() else ()
            return Task(
                kind="lesson", choice=asked.choice, tables=tables, title=title, day=asked.day
            ).checked()
        if asked.kind == "puzzles":
            asked.puzzles(doubts=True)  # It says which line is wrong.
        return msgspec.structs.replace(asked, number=0).checked()

    def _repeats(self, set_: TaskSet, task: Task, request: SetTask) -> bool:
        """A second press gives the same work to the same pupils on the same day, before any has done it."""
        chosen = {each.id for each in self._chosen(request)} if request.groups or request.pupils else None
        return (
            (msgspec.structs.replace(set_.task, number=0), set_.set_on) == (task, days.now().date())
            and chosen == (None if set_.pupils is None else {*set_.pupils})
            and not results_of(set_, self.room.roster, self.room.report().members).done
        )

    def _chosen(self, request: SetTask | Print) -> list[Pupil]:
        roster = self.room.roster
        if not (request.groups or request.pupils):
            return [each for each in roster.pupils if each.listed or not roster.has_list]
        return [
            each for each in roster.pupils if each.id in request.pupils or {*each.groups} & {*request.groups}
        ]

    def _printed(self, request: Print) -> Printing:
        self.room.refresh()
        # Tables that come with the request are another task's, so the game's level has no say in them.
        level, pupils = LEVELS["rulebook" if request.tables else self._form.level], self._chosen(request)
        if not pupils and (request.groups or request.pupils) and request.kind != "cards":
            raise SettingError(say("nobody-in-group"))
        job = worksheets.job(
            request.tables or self._form.tables or level.tables,
            self._seed,
            request.paper,
            [ListedName(each.name, each.tables if request.own_tables else ()) for each in pupils],
            level.rules,
            kind=request.kind,
            strongest=level.strongest,
            pictures=[*map(self.room.roster.picture_of_namesake, pupils)],
        )
        return self._print("zombie-cards.pdf" if request.kind == "cards" else "worksheets.pdf", job)
