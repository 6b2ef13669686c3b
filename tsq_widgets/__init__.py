"""Jupyter widgets that teach times tables and squares through a Zombie dice game."""

import importlib
from typing import TYPE_CHECKING, Any

from tsq_widgets.games.catalogue import bot_move, game_from_code, load_game, new_game
from tsq_widgets.games.core.errors import FileError, IllegalMove
from tsq_widgets.games.simulation import simulate
from tsq_widgets.games.zombies_jr.odds import fight_risk
from tsq_widgets.maths.checker import check, evaluate
from tsq_widgets.maths.hinting import hints
from tsq_widgets.maths.rules import Rules
from tsq_widgets.maths.solver import best_turn, solve
from tsq_widgets.maths.trouble import ExpressionError

if TYPE_CHECKING:
    from tsq_widgets.widgets.challenge import Challenge
    from tsq_widgets.widgets.power_up import PowerUp
    from tsq_widgets.widgets.targeting_wheel import TargetingWheel
    from tsq_widgets.widgets.times_square import Invasion, Outnumbered, Transformation
    from tsq_widgets.widgets.zombies_jr import ZombiesJr

__version__ = "0.1.0"
__all__ = [
    "Challenge",
    "ExpressionError",
    "FileError",
    "IllegalMove",
    "Invasion",
    "Outnumbered",
    "PowerUp",
    "Rules",
    "TargetingWheel",
    "Transformation",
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
    "simulate",
    "solve",
]

# Loaded on first use, so that the games run without Jupyter.
_WIDGETS = {
    "Challenge": "challenge",
    "Invasion": "times_square",
    "Outnumbered": "times_square",
    "PowerUp": "power_up",
    "TargetingWheel": "targeting_wheel",
    "Transformation": "times_square",
    "ZombiesJr": "zombies_jr",
}


def __getattr__(name: str) -> Any:
    if name not in _WIDGETS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.widgets.{_WIDGETS[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
