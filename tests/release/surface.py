"""Everything public that a program could have been written against, as plain data."""

import inspect
import re
from functools import partial

import anywidget
import ipywidgets

import tsq_widgets as tsq
from tests.widgets.helpers import state
from tsq_widgets import cli

BOARDS = {
    "invasion": tsq.Invasion,
    "transformation": tsq.Transformation,
    "outnumbered": tsq.Outnumbered,
    **{each: partial(tsq.ZombiesJr, each) for each in ("classic", "team", "cooperative")},
}
JUPYTERS_OWN = {*dir(anywidget.AnyWidget), *dir(ipywidgets.VBox)}


def surface():
    """Returns each public name with its arguments, as `arguments` gives them."""
    found = {f"tsq.{name}": arguments(each) for name in tsq.__all__ if callable(each := getattr(tsq, name))}
    for scenario in BOARDS:  # Each takes keywords of its own.
        for function in (tsq.new_game, tsq.simulate):
            found[f"tsq.{function.__name__}({scenario})"] = arguments(partial(function, scenario))
    for label, thing in _things().items():
        for name in dir(thing):
            if not name.startswith("_") and not (
                isinstance(thing, ipywidgets.Widget) and name in JUPYTERS_OWN
            ):
                member = getattr(thing, name)
                found[f"{label}.{name}"] = arguments(member) if inspect.isroutine(member) else []
    for name, command in cli.main.commands.items():
        found[f"tsq {name}"] = [
            ["KEYWORD_ONLY", flag, each.required] for each in command.params for flag in each.opts
        ]
    return found


def arguments(function):
    """Returns the kind and name of each argument, and whether it is needed.

    In place of `**kwargs` stand the keywords that the function lists when it is given a wrong one.
    """
    if inspect.isclass(function) and issubclass(function, Exception):
        return []
    # A widget class inherits a __new__ that takes anything, which would hide its own arguments.
    parameters = inspect.signature(function.__init__ if inspect.isclass(function) else function).parameters
    found = [
        [each.kind.name, name, each.default is each.empty and each.kind is not each.VAR_POSITIONAL]
        for name, each in parameters.items()
        if name != "self" and each.kind is not each.VAR_KEYWORD
    ]
    if any(each.kind is each.VAR_KEYWORD for each in parameters.values()):
        found += [["KEYWORD_ONLY", name, False] for name in _listed_by(function) if name not in parameters]
    return found


def effect_of(scenario, settings):
    """Returns what a board makes of its settings, which are given as they would be typed in a cell."""
    board = BOARDS[scenario](**{"seed": 1} | eval(f"dict({settings})", {"tsq": tsq}))
    shown = state(board)
    return {
        "code": board.game.code,
        "players": [*board.game.players],
        "bots": [*board.game.bots],
        "options": shown["options"],
        "clock": shown["clock"],
    }


def _listed_by(function):
    try:
        function(no_such_keyword=1)
    except TypeError as error:
        if listed := re.search(r"no_such_keyword.*: ([\w, ]+)\.$", str(error)):
            return listed[1].split(", ")
    return []


def _things():
    progress, attempts = tsq.Progress(), []
    board = tsq.Invasion(deck=[12], progress=progress)
    board.on_attempt(attempts.append)
    board.game.roll([3, 4, 1, 1])
    board.game.attack("3x4")
    widgets = (each for name in tsq.__all__ if _is_widget(each := getattr(tsq, name)))
    return {
        **{kind.__name__: kind(*[["7 x 8"]] * (kind in (tsq.Puzzles, tsq.Steps))) for kind in widgets},
        **{scenario: tsq.new_game(scenario) for scenario in BOARDS},
        "verdict": tsq.check("6x8", [6, 8], 42),
        "pictures": tsq.pictures,
        "solution": tsq.solve([3, 4], 12),
        "rules": tsq.Rules(),
        "move": tsq.new_game("invasion").legal_moves()[0],
        "pawn": tsq.new_game("classic").pawns[0],
        "simulation": tsq.simulate("invasion", games=1, level="adding", progress_bar=False),
        "puzzles": tsq.Lesson().puzzles(),
        "progress": progress,
        "attempt": attempts[0],
        "answer": progress.attempts[0],
        "finish": progress.games[0],
    }


def _is_widget(thing):
    return inspect.isclass(thing) and issubclass(thing, ipywidgets.Widget)
