"""Drafts five lessons on a focus, with homework between them and a check at each end."""

import datetime
from collections.abc import Iterator

from msgspec.structs import replace

from tsq_widgets.classroom.tasks.tasks import Task
from tsq_widgets.course import catalogue
from tsq_widgets.games.catalogue import SCENARIOS
from tsq_widgets.games.core import codes
from tsq_widgets.games.core.levels import TABLES
from tsq_widgets.language.sentences import in_english
from tsq_widgets.progress.journey.guidance import Focus

LESSONS = 5
_FRIDAY = 4
_MINUTES = 15  # A game ends after this long, so that it fits in a lesson.
_ANY_TABLE, _SQUARING, _DIVIDING = "any-times-table", "power-up-and-down", "sharing-and-grouping"


def school_days(first: datetime.date, count: int) -> list[datetime.date]:
    """Returns so many days from Monday to Friday, from this one on."""
    days = (first + datetime.timedelta(days=later) for later in range(2 * count + 2))
    return [day for day in days if day.weekday() <= _FRIDAY][:count]


def draft(focus: Focus, first: datetime.date, seeds: Iterator[int]) -> list[Task]:
    """Returns the week's tasks, in the order in which to do them. Each game takes one of `seeds`."""
    check = Task(kind="check", tables=focus.tables) if focus.tables else _practice("squares", focus)
    taught = [*_lessons(focus)]
    games = ("", "invasion", "transformation", "invasion", "outnumbered")
    rounds = [*["facts", "missing", "divisions"] * bool(focus.tables), *["squares"] * focus.squares]
    days, tasks = school_days(first, LESSONS), []
    for at, day in enumerate(days):
        # A check opens its lesson, so that no game can crowd it out. Teaching fills the first four days.
        in_class = [
            *[check] * (at in (0, LESSONS - 1)),
            *(taught[at :: LESSONS - 1] or [Task(kind="missions")] if at < LESSONS - 1 else []),
            *([_game(games[at], focus, next(seeds))] if games[at] else []),
        ]
        tasks += [replace(each, start=day, day=day) for each in in_class]
        if at < LESSONS - 1:
            homework = _practice(rounds[at % len(rounds)], focus)
            tasks.append(replace(homework, start=day, day=days[at + 1], homework=True))
    return tasks


def _lessons(focus: Focus) -> Iterator[Task]:
    for table in focus.tables:
        if table > 1:
            yield _lesson(_ANY_TABLE, table)
    if focus.squares:
        yield _lesson(_SQUARING)
    elif len(focus.tables) < LESSONS - 1:
        yield _lesson(_DIVIDING)


def _lesson(name: str, *table: int) -> Task:
    title = in_english(catalogue.lesson(name).opening.title)
    return Task(kind="lesson", choice=name, tables=table, title=title)


def _practice(mode: str, focus: Focus) -> Task:
    return Task(kind="practice", choice=mode, tables=() if mode == "squares" else focus.tables)


def _game(scenario: str, focus: Focus, seed: int) -> Task:
    level = "squares" if focus.squares else "tables"
    game = SCENARIOS[scenario].new(seed=seed, level=level, tables=focus.tables or tuple(TABLES[1:]))
    return Task(
        kind="game",
        choice=codes.with_board_settings(game.code, {"hints": 1, "wheels": 1, "minutes": _MINUTES}),
    )
