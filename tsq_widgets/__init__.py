"""Jupyter widgets that teach times tables and squares through a Zombie dice game."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tsq_widgets.classroom.printing.worksheets import worksheet
    from tsq_widgets.classroom.roster.class_list import read_class_list
    from tsq_widgets.course.writing import Guess, Page, Question, Trial, Turn
    from tsq_widgets.games.catalogue import bot_move, game_from_code, load_game, new_game
    from tsq_widgets.games.simulation import simulate
    from tsq_widgets.games.zombies_jr.odds import fight_risk
    from tsq_widgets.maths.checking.checker import check, evaluate
    from tsq_widgets.maths.errors import ExpressionError
    from tsq_widgets.maths.rules import Rules
    from tsq_widgets.maths.solving.hinting import hints
    from tsq_widgets.maths.solving.solver import best_turn, solve
    from tsq_widgets.progress.progress import Progress
    from tsq_widgets.questions.pictures import pictures
    from tsq_widgets.storage.errors import FileError, IllegalMove
    from tsq_widgets.widgets.boards import Invasion, Outnumbered, Transformation, ZombiesJr
    from tsq_widgets.widgets.demonstrations import PowerUp, TargetingWheel
    from tsq_widgets.widgets.front_pages import PupilsPage, TeachersPage
    from tsq_widgets.widgets.lesson import Lesson, Puzzles, Steps
    from tsq_widgets.widgets.pupils_tools import Challenge, Practice, ProgressView
    from tsq_widgets.widgets.teachers_tools import ClassReport, LiveClass, SetWork

__version__ = "0.3.0"
__all__ = [
    "Challenge",
    "ClassReport",
    "ExpressionError",
    "FileError",
    "Guess",
    "IllegalMove",
    "Invasion",
    "Lesson",
    "LiveClass",
    "Outnumbered",
    "Page",
    "PowerUp",
    "Practice",
    "Progress",
    "ProgressView",
    "PupilsPage",
    "Puzzles",
    "Question",
    "Rules",
    "SetWork",
    "Steps",
    "TargetingWheel",
    "TeachersPage",
    "Transformation",
    "Trial",
    "Turn",
    "ZombiesJr",
    "best_turn",
    "bot_move",
    "check",
    "evaluate",
    "fight_risk",
    "game_from_code",
    "hints",
    "load_game",
    "new_game",
    "pictures",
    "read_class_list",
    "simulate",
    "solve",
    "worksheet",
]

# Each is loaded on first use. Every Jupyter server imports this package, in case of a live class.
_MODULES = {
    "games.catalogue": ("bot_move", "game_from_code", "load_game", "new_game"),
    "storage.errors": ("FileError", "IllegalMove"),
    "games.simulation": ("simulate",),
    "games.zombies_jr.odds": ("fight_risk",),
    "maths.checking.checker": ("check", "evaluate"),
    "maths.errors": ("ExpressionError",),
    "maths.rules": ("Rules",),
    "maths.solving.hinting": ("hints",),
    "maths.solving.solver": ("best_turn", "solve"),
    "progress.progress": ("Progress",),
    "course.writing": ("Guess", "Page", "Question", "Trial", "Turn"),
    "classroom.roster.class_list": ("read_class_list",),
    "classroom.printing.worksheets": ("worksheet",),
    "widgets.boards": ("Invasion", "Outnumbered", "Transformation", "ZombiesJr"),
    "widgets.demonstrations": ("PowerUp", "TargetingWheel"),
    "widgets.front_pages": ("PupilsPage", "TeachersPage"),
    "widgets.lesson": ("Lesson", "Puzzles", "Steps"),
    "widgets.pupils_tools": ("Challenge", "Practice", "ProgressView"),
    "widgets.teachers_tools": ("ClassReport", "LiveClass", "SetWork"),
}


def __getattr__(name: str) -> Any:
    if name == "pictures":
        return importlib.import_module(f"{__name__}.questions.pictures.pictures")
    for module, names in _MODULES.items():
        if name in names:
            return globals().setdefault(name, getattr(importlib.import_module(f"{__name__}.{module}"), name))
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
