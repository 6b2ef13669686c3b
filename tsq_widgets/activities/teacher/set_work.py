"""A teacher's form: set tasks for the class, a group or a pupil, and print worksheets."""

import datetime
import secrets
from pathlib import Path
from typing import Any, Literal

import msgspec

from tsq_widgets.activities.boards.house_rules import MAX_MINUTES
from tsq_widgets.activities.core import environment, feedback
from tsq_widgets.activities.core.protocol import Query, Request, Who
from tsq_widgets.activities.core.tiles import lesson_tabs, lesson_tiles
from tsq_widgets.activities.teacher.teachers_activity import Printing, TeachersActivity, TeachersView
from tsq_widgets.activities.words import say
from tsq_widgets.classroom.classroom import Classroom
from tsq_widgets.classroom.printing import worksheets
from tsq_widgets.classroom.reports.task_results import results_of
from tsq_widgets.classroom.tasks import qr, tasks
from tsq_widgets.classroom.tasks.tasks import Task
from tsq_widgets.course.catalogue import with_those_in
from tsq_widgets.games import catalogue
from tsq_widgets.games.core import codes
from tsq_widgets.games.core.chance import seed_or_new
from tsq_widgets.games.core.levels import FIRST_LEVEL, LEVELS
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import SettingError

_MOST_LISTED = 30


class Form(msgspec.Struct, frozen=True):
    """The game that the form shows. The class keeps it as its setting "form"."""

    seed: int
    scenario: str
    level: str
    tables: tuple[int, ...] | None
    hints: bool
    wheels: bool
    minutes: int | None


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
    answer = Printing
    paper: str
    kind: Literal["dice", "facts", "cards"]


class GameToSet(msgspec.Struct):
    id: str
    name: str
    title: str
    has_tables: bool


class TaskRow(msgspec.Struct):
    id: str
    name: str
    set_for: str
    day: datetime.date | None
    code: str | None
    done: int
    out_of: int


class SetWorkView(TeachersView, kw_only=True):
    form: Form
    games: list[GameToSet]
    levels: dict[str, tuple[int, ...]]  # the tables of each
    lessons: dict[str, str]  # each tile's title
    modes: dict[str, str]  # of Practice, each with its name
    members: list[tuple[str, str]]  # each key, with its pupil's name
    tasks: list[TaskRow]  # the latest first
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
        backs_up: bool = True,
        lessons: Path | None = None,
    ) -> None:
        """A `seed` stands in for that of the game that the class's form has."""
        super().__init__(room, backs_up=backs_up)
        self._folder_of_lessons = lessons or environment.lessons()
        self._seed = None if seed is None else seed_or_new(seed)
        self._show(
            Form(
                self._new_seed() if self._seed is None else self._seed,
                **msgspec.structs.asdict(FillInGameForm()),
            )
        )
        self._take_up_the_form()
        if "form" not in room.roster.settings:  # Its first code may go on the whiteboard unchanged.
            room.choose("form", msgspec.to_builtins(self._form))

    def _new_seed(self) -> int:
        """One that no task has had, so that no pupil's earlier game passes for this one."""
        used = {
            codes.read(each.task.choice).seed
            for each in (*self.room.roster.tasks, *self.room.roster.withdrawn)
            if each.task.kind == "game"
        }
        return secrets.choice([*(set(range(codes.SHORT_SEEDS)) - used)] or [seed_or_new(None)])

    def _take_up_the_form(self) -> None:
        if chosen := self.room.roster.settings.get("form"):
            try:
                form = msgspec.convert(chosen, Form)
                self._show(form if self._seed is None else msgspec.structs.replace(form, seed=self._seed))
            except (SettingError, msgspec.ValidationError) as error:  # A newer version may have set it.
                self.feedback = feedback.refusal(say("bad-task", cause=error))

    def _class_changed(self) -> None:
        self._take_up_the_form()
        super()._class_changed()

    def _show(self, work: Form) -> None:
        scenario = catalogue.SCENARIOS[settings.one_of("scenario", work.scenario, catalogue.SCENARIOS)]
        settings.one_of("level", work.level, LEVELS)
        has_tables = "tables" in scenario.setting_names
        given: dict[str, Any] = {"tables": work.tables} if has_tables else {"maths_fights": True}
        if work.tables and max(work.tables) > 6 and has_tables:
            given["sides"] = (12, 12, 6, 6)  # So that 7 and 8 can fall together.
        game = scenario.new(seed=work.seed, level=work.level, **given)
        fixed = {"hints": int(work.hints), "wheels": int(work.wheels)}
        if work.minutes is not None:
            fixed["minutes"] = settings.whole("minutes", work.minutes, 1, MAX_MINUTES)
        self._form, self.code = work, codes.with_board_settings(game.code, fixed)
        self._notice = game.view().get("notice")

    def _lessons(self) -> dict[str, str]:
        found = with_those_in(self._folder_of_lessons)
        return {id_: tile.name for id_, tile in lesson_tiles(found, lesson_tabs).items()}

    def _view(self, who: Who) -> SetWorkView:
        roster, members = self.room.roster, self.room.report().members
        results = (
            results_of(each, roster, members) for each in self.room.roster.tasks[: -_MOST_LISTED - 1 : -1]
        )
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
            modes={mode: Task(kind="practice", choice=mode).name for mode in tasks.PRACTICE_MODES},
            members=[(each.pupil.id, each.name) for each in members],
            tasks=[
                TaskRow(
                    each.task.id,
                    each.task.name,
                    each.set_for,
                    each.task.day,
                    each.task.code,
                    each.done,
                    len(each.results),
                )
                for each in results
            ],
            address=roster.settings.get("address") or environment.pupils_page() or "",
            code=self.code,
            notice=self._notice,
        )

    def _handle(self, who: Who, request: Request) -> object:
        match request:
            case Print():
                return self._printed(request)
            case FillInGameForm():
                self._fill_in(Form(self._form.seed, **msgspec.structs.asdict(request)))
            case NewDeal():
                self._deal_again()
            case SetTask():
                self._set(request)
            case WithdrawTask(id_):
                self.room.withdraw(id_)
                self._say()
            case SetAddress(address):
                self.room.choose("address", address.strip() and tasks.checked_address(address))
                self._say()
            case ShareTask(id_, address):
                for each in (each.task for each in self.room.roster.tasks if each.task.id == id_):
                    return SharedTask(link := tasks.link(address, each), qr.code_for(link))
        return super()._handle(who, request)

    def _fill_in(self, form: Form) -> None:
        self._show(form)
        self.room.choose("form", msgspec.to_builtins(form))
        self._say()

    def _deal_again(self) -> None:
        self._seed = None
        self._fill_in(msgspec.structs.replace(self._form, seed=self._new_seed()))

    def _set(self, request: SetTask) -> None:
        task = request.task
        if task.kind == "game":
            self.room.refresh()
            if any(
                each.task.id == self.code for each in self.room.roster.tasks
            ):  # Another window has just set this deal.
                self._deal_again()
            task = Task(kind="game", choice=self.code, day=task.day)
        elif task.kind == "lesson":
            titles = self._lessons()
            task = Task(
                kind="lesson",
                choice=task.choice,
                title=titles[settings.one_of("lesson", task.choice, titles)],
                day=task.day,
            )
        elif task.kind == "puzzles":
            task.puzzles(doubts=True)  # It says which line is wrong.
        set_ = self.room.set_task(task.checked(), request.groups, request.pupils)
        if task.kind == "game":
            self._deal_again()
        self._say(say("task.set", name=task.name, set_for=results_of(set_, self.room.roster, ()).set_for))

    def _printed(self, request: Print) -> Printing:
        level = LEVELS[self._form.level]
        tables = self._form.tables or level.tables
        job = worksheets.job(
            tables,
            self._seed,
            request.paper,
            self.pupils,
            level.rules,
            kind=request.kind,
            strongest=level.strongest,
        )
        return self._print("zombie-cards.pdf" if request.kind == "cards" else "worksheets.pdf", job)
