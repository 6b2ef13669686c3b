"""Works out which of a pupil's tasks are waiting, what each opens, and when one is done."""

import contextlib
import datetime
from collections.abc import Sequence

import msgspec

from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.core.menu import HomeTile, Tab
from tsq_widgets.activities.core.tiles import game_tile
from tsq_widgets.activities.pupil.places import unlike
from tsq_widgets.classroom.tasks import task_files, tasks
from tsq_widgets.classroom.tasks.tasks import Task
from tsq_widgets.course.widget_calls import WidgetCall
from tsq_widgets.games.catalogue import scenario_of
from tsq_widgets.games.core import codes
from tsq_widgets.language.sentences import say
from tsq_widgets.progress.journey.rounds import name_of_round
from tsq_widgets.progress.record.entries import Answer, Finish, Mark
from tsq_widgets.progress.record.files import Line
from tsq_widgets.storage.errors import FileError, SettingError

_ART = {
    "lesson": "library",
    "puzzles": "parcel",
    "practice": "spanner",
    "missions": "pow",
    "check": "alarm_clock",
}


class TaskTile(msgspec.Struct):
    id: str
    name: str
    art: int | str
    day: datetime.date | None
    homework: bool
    done: bool
    due: bool  # It is not done, and it is not for a later day.


class Tasks:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def _marks(self, what: str) -> list[Mark]:
        return [line for line in self._desk.record.lines if isinstance(line, Mark) and line.what == what]

    def all(self, *, early: bool = False) -> dict[str, Task]:
        """Returns the tasks by id, both those that came as links or codes and those in the class's folder.

        One whose first day is still to come is left out, unless it is begun or `early` is given.
        """
        record, found = self._desk.record, []
        for mark in self._marks("task"):
            with contextlib.suppress(FileError):  # A newer version may have stored the link.
                found.append(tasks.unpacked(mark.link))
        if record.folder and record.pupil:
            found += task_files.tasks_of(record.folder, record.pupil_id)
        today, begun = record.today, {mark.task for mark in self._marks("begun")}
        by_id = {task.id: task for task in found}
        return {
            id_: task
            for id_, task in by_id.items()
            if early or (task.start or today) <= today or id_ in begun
        }

    def take(self, task: Task) -> None:
        if task.id not in self.all(early=True):
            self._desk.for_task(task.id).mark("task", link=tasks.packed(task))

    def begin(self, task: Task) -> None:
        """A game can go on for many turns with no answer, so the record says that it was opened."""
        if all(mark.task != task.id for mark in self._marks("begun")):
            self._desk.for_task(task.id).mark("begun")

    def waiting(self) -> list[Task]:
        """Returns the unfinished tasks: today's, then late ones with the latest first, then those to come."""
        done, today = {mark.task for mark in self._marks("done")}, self._desk.record.today
        left = [task for id_, task in self.all().items() if id_ not in done]
        # The tasks of a planned day are in the order in which to do them. Of any others, the newest is first.
        left = [*(each for each in reversed(left) if not each.start), *(each for each in left if each.start)]
        return sorted(left, key=lambda task: ((task.day or today) > today, abs((task.day or today) - today)))

    def shown(self) -> list[TaskTile]:
        """Returns the tasks' tiles. A task that is done keeps its tick for the rest of the day."""
        today = {mark.task for mark in self._marks("done") if mark.at.date() == self._desk.record.today}
        listed = [*self.waiting(), *(task for id_, task in self.all().items() if id_ in today)]
        tiles: dict[str, TaskTile] = {}
        for task in listed:
            name, done = unlike(task.name, tiles), task.id in today
            due = not done and (task.day is None or task.day <= self._desk.record.today)
            art = _ART.get(task.kind) or scenario_of(task.choice).art
            tiles[name] = TaskTile(task.id, name, art, task.day, task.homework, done, due)
        return [*tiles.values()]

    def is_done(self, task: Task) -> bool:
        return task.id in {mark.task for mark in self._marks("done")}

    def mark_if_done(self, task: Task, tabs: Sequence[Tab]) -> bool:
        """Marks a task as done if the record shows that it is, and returns whether it was marked just now."""
        id_ = task.id
        lines = [line for line in self._desk.record.lines if line.task == id_]
        marks = [line for line in lines if isinstance(line, Mark)]
        if just_done := all(mark.what != "done" for mark in marks) and _is_done(task, tabs, lines, marks):
            self._desk.for_task(id_).mark("done")
        return just_done


def _is_done(task: Task, tabs: Sequence[Tab], lines: Sequence[Line], marks: Sequence[Mark]) -> bool:
    match task.kind:
        case "game":
            deal = f"{scenario_of(task.choice).scenario}/{codes.read(task.choice).seed}/"
            ends = [
                *(line for line in lines if isinstance(line, Finish)),
                *(each for each in marks if each.what == "time-up"),
            ]
            return any((line.occasion or "").startswith(deal) for line in ends)
        case "missions":
            return sum((mark.what, mark.text) == ("mission", "done") for mark in marks) >= task.count
        case "practice" | "check":
            wanted = ("round", name_of_round(task.choice or task.kind, task.tables))
            return any((mark.what, mark.text) == wanted for mark in marks)
    tried = {line.occasion for line in lines if isinstance(line, Answer)}
    sets = filter(None, (tab.use.page_set for tab in tabs if tab.use and tab.use.widget == "Puzzles"))
    return all(each.named_in(tried) == each.puzzles.keys() for each in (one.furthest(tried) for one in sets))


def tile_for(task: Task, lessons: dict[str, HomeTile]) -> HomeTile:
    """Returns the tile that opens a task. Missions have none, because the home page runs them itself."""
    if task.kind == "game":
        tabs = game_tile(scenario_of(task.choice), lambda: {"code": task.choice}).tabs()
    elif task.kind == "lesson":
        if task.choice not in lessons:
            raise SettingError(
                say("The lesson {name} is not on this computer. Tell your teacher.", name=task.name)
            )
        tabs = lessons[task.choice].tabs()
        if task.tables:
            tabs = [tab._replace(use=tab.use and tab.use.for_table(task.tables[0])) for tab in tabs]
    elif task.kind == "puzzles":
        tabs = [Tab(task.name, WidgetCall("Puzzles", task.puzzles().stored()))]
    else:
        tabs = [
            Tab(
                task.name,
                WidgetCall("Practice", {"mode": task.choice or task.kind, "tables": task.tables or None}),
            )
        ]
    return HomeTile(task.name, "", "pow", lambda: [tab._replace(task=task.id) for tab in tabs])
