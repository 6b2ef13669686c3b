"""The one place for tasks: the teacher's form, and the list of what is set."""

import datetime
import secrets
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

import msgspec

from tsq_widgets.activities.boards.house_rules import MAX_MINUTES
from tsq_widgets.activities.core import environment, feedback
from tsq_widgets.activities.core.menu import SHELF_HEADINGS
from tsq_widgets.activities.core.protocol import Query, Request, Who
from tsq_widgets.activities.core.tiles import lesson_tabs, lesson_tiles, tile_id
from tsq_widgets.activities.pupil import places
from tsq_widgets.activities.teacher.planning import Planner, PlanningRequest, PlanView
from tsq_widgets.activities.teacher.teachers_activity import PupilToChoose, TeachersActivity, TeachersView
from tsq_widgets.classroom.classroom import Classroom
from tsq_widgets.classroom.log.events import TaskSet
from tsq_widgets.classroom.reports.task_results import ReportedPupil, results_of
from tsq_widgets.classroom.tasks import qr, tasks
from tsq_widgets.classroom.tasks.tasks import Task
from tsq_widgets.course.catalogue import with_those_in
from tsq_widgets.games import catalogue
from tsq_widgets.games.core import codes
from tsq_widgets.games.core.chance import seed_or_new
from tsq_widgets.games.core.levels import FIRST_LEVEL, LEVELS
from tsq_widgets.language.sentences import in_english, say, short_date, shown, wording
from tsq_widgets.progress.record import days
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import SettingError

_MOST_LISTED = 60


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
    to_the_draft: bool = False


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


class GameToSet(msgspec.Struct):
    id: str
    name: str
    title: str
    has_tables: bool


class TaskRow(msgspec.Struct):
    id: str
    name: str
    set_for: str
    start: datetime.date | None
    day: datetime.date | None
    homework: bool
    code: str | None
    done: int
    out_of: int
    pupils: list[str]  # the keys of those whom it was set for one by one


class SetWorkView(TeachersView, kw_only=True):
    plan: PlanView
    tiles: dict[str, dict[str, str]]  # These can be hidden. Each shelf has their names, by id.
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
    needs_sign_in: bool  # This server's own pupils' page would ask a pupil for Jupyter's password.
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
        | PlanningRequest
    )
    title = say("Set work")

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
        self._planner = Planner(room, self._new_seed)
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
            room.choose("form", msgspec.to_builtins(self._form, enc_hook=in_english))

    def _used_seeds(self) -> set[int]:
        sets = (*self.room.roster.tasks, *self.room.roster.withdrawn)
        set_or_drafted = [
            *(each.task for each in sets),
            *(draft.tasks if (draft := self._planner.draft) else ()),
        ]
        return {codes.read(each.choice).seed for each in set_or_drafted if each.kind == "game"}

    def _new_seed(self, besides: Collection[int] = ()) -> int:
        """One that no task has had, so that no pupil's earlier game passes for this one."""
        return secrets.choice(
            [*(set(range(codes.SHORT_SEEDS)) - self._used_seeds() - {*besides})] or [seed_or_new(None)]
        )

    def _take_up_the_form(self) -> None:
        if chosen := self.room.roster.settings.get("form"):
            try:
                form = msgspec.convert(chosen, FormSettings)
                self._show(form if self._seed is None else msgspec.structs.replace(form, seed=self._seed))
            except (SettingError, msgspec.ValidationError) as error:  # A newer version may have set it.
                self.feedback = feedback.refusal(
                    say("The work that this class had set can't be shown. {cause}", cause=error)
                )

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

    def _tiles(self) -> dict[str, dict[str, str]]:
        games, practice = places.games(lambda _: {}), places.practice()
        del practice["progress"]  # Pupils hand in from there.
        lessons = lesson_tiles(with_those_in(self._folder_of_lessons), lesson_tabs)
        shelves = {
            "play": games,
            "lessons": places.named_apart(lessons, games | practice),
            "practice": practice,
        }
        # A key is not put into the reader's language with the rest of a view.
        return {
            shown(SHELF_HEADINGS[shelf]): {id_: tile.name for id_, tile in tiles.items()}
            for shelf, tiles in shelves.items()
        }

    def _lessons_with_tables(self) -> list[str]:
        found = with_those_in(self._folder_of_lessons).lessons
        return [tile_id(stem, lesson) for stem, lesson in found.items() if lesson.takes_any_table]

    def _view(self, who: Who) -> SetWorkView:
        roster, members = self.room.roster, self.room.report().members
        return SetWorkView(
            school_class=self._class_view(),
            plan=self._planner.view(self._today),
            tiles=self._tiles(),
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
            members=self._members(),
            tasks=self._rows(roster.tasks, members),
            withdrawn=self._rows(roster.withdrawn, members),
            today=self._today,
            address=roster.settings.get("address") or environment.pupils_page() or "",
            needs_sign_in=environment.needs_sign_in(),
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
                    task.start,
                    task.day,
                    task.homework,
                    task.code,
                    found.done,
                    len(found.results),
                    [] if set_.groups else chosen,
                )
            )
        return rows

    def _handle(self, who: Who, request: Request) -> object:
        match request:
            case _ if isinstance(request, PlanningRequest):
                self.room.refresh()
                self._say(self._planner.handle(request, self._today))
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
                    self._say(
                        # Translators: name is a task.
                        say(
                            "{name} is withdrawn. Its results are kept, and you can put it back.",
                            name=task.name,
                        )
                        if withdrawn
                        else None
                    )
            case SetAddress(address):
                self.room.choose("address", address.strip() and tasks.checked_address(address))
                self._say()
            case ShareTask(id_, address):
                for each in (each.task for each in self.room.roster.tasks if each.task.id == id_):
                    return SharedTask(link := tasks.link(address, each), qr.code_for(link))
        return super()._handle(who, request)

    def _fill_in(self, form: FormSettings) -> None:
        self._show(form := msgspec.structs.replace(form, table_dice=True))
        self.room.choose("form", msgspec.to_builtins(form, enc_hook=in_english))
        self._say()

    def _deal_again(self) -> None:
        self._seed = None
        self._fill_in(msgspec.structs.replace(self._form, seed=self._new_seed()))

    def _add_to_the_draft(self, asked: Task) -> None:
        if asked.kind == "game" and self._form.seed in self._used_seeds():
            self._deal_again()
        self._planner.add(task := self._task_in(asked))
        # Translators: name is a task. The draft is a week of tasks that are not yet given out.
        self._say(say("{name} is in the draft.", name=task.name))

    def _set(self, request: SetTask) -> None:
        self.room.refresh()
        if request.to_the_draft:
            self._add_to_the_draft(request.task)
            return
        task, roster = self._task_in(request.task), self.room.roster
        if task.day and task.day < self._today:
            raise SettingError(
                # Translators: day is a date.
                say("{day} has passed. Choose today or a later day.", day=short_date(task.day))
            )
        if task.start and task.day and task.day < task.start:
            raise SettingError(say("The task would be due before it starts. Change one of its days."))
        # Translators: name is a task, and set_for is the class, groups or pupils who are given it.
        said = wording("Set for {set_for}: {name}.")
        set_ = next((each for each in roster.tasks if self._repeats(each, task, request)), None)
        if not set_:
            if task.kind == "game" and any(each.task.id == task.id for each in roster.tasks):
                self._deal_again()  # A deal is one task, and the screen then shows the new task's code.
                # Translators: A deal is the order of the cards and dice in one game.
                said = wording("Set for {set_for}: {name}. That deal was set before, so it has a new one.")
                task = msgspec.structs.replace(task, choice=self.code)
            set_ = self.room.set_task(task, request.groups, request.pupils)
            if any(each.task.id == set_.task.id for each in roster.withdrawn):
                self.room.withdraw(set_.task.id, withdrawn=False)
        self._say(said(name=task.name, set_for=results_of(set_, self.room.roster, ()).set_for))

    def _task_in(self, asked: Task) -> Task:
        when: dict[str, Any] = {"start": asked.start, "day": asked.day, "homework": asked.homework}
        if asked.kind == "game":
            return Task(kind="game", choice=self.code, **when)
        if asked.kind == "lesson":
            titles = self._lessons()
            title = titles[settings.one_of("lesson", asked.choice, titles)]
            tables = asked.tables if asked.choice in self._lessons_with_tables() else ()
            return Task(kind="lesson", choice=asked.choice, tables=tables, title=title, **when).checked()
        if asked.kind == "puzzles":
            asked.puzzles(doubts=True)  # It says which line is wrong.
        return msgspec.structs.replace(asked, number=0).checked()

    def _repeats(self, set_: TaskSet, task: Task, request: SetTask) -> bool:
        """A second press gives the same work to the same pupils on the same day, before any has done it."""
        chosen = (
            {each.id for each in self._chosen(request.groups, request.pupils)}
            if request.groups or request.pupils
            else None
        )
        return (
            (msgspec.structs.replace(set_.task, number=0), set_.set_on) == (task, days.now().date())
            and chosen == (None if set_.pupils is None else {*set_.pupils})
            and not results_of(set_, self.room.roster, self.room.report().members).done
        )
