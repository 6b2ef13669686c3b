"""Lists the moves that answer the current task, and makes them."""

from collections.abc import Iterator

from tsq_widgets.games.core.moves import Move
from tsq_widgets.games.zombies_jr import chores, fights, pawns, rolls, timing
from tsq_widgets.games.zombies_jr.rules import TownRules
from tsq_widgets.games.zombies_jr.table import moves
from tsq_widgets.games.zombies_jr.table.position import Position
from tsq_widgets.games.zombies_jr.table.town import Placing
from tsq_widgets.storage.errors import IllegalMove

# These kinds of move answer each task. Cards are handled in `timing`.
ANSWERS = {
    "tile": ("lay",),
    "stock": ("put", "auto"),
    "puppy": ("put", "auto", "stop"),
    "card": (),
    "roll": ("roll",),
    "window": ("pass", "continue"),
    "walk": ("walk", "stop"),
    "date": ("walk", "stop"),
    "losing": ("pow", "brain", "maths"),
    "puzzle": ("attack", "stop"),
    "shamble": ("move_zombie", "auto", "stop"),
}


def decider(position: Position, rules: TownRules) -> int:
    if position.outcome:
        return position.seat
    return timing.asked(position, rules)[0] if position.task.kind == "window" else position.task.seat


def legal(position: Position, rules: TownRules) -> Iterator[Move]:
    """Yields every legal move except cards. A Zombie's moves are listed one step at a time."""
    task = position.task
    match task.kind:
        case "tile":
            yield from (moves.Lay(*placing) for placing in position.town.placings(task.tile or ""))
        case "stock" | "puppy":
            yield from map(moves.Put, chores.spots(position)[0])
        case "roll":
            yield moves.RollDie()
        case "window":
            yield moves.Continue()
            yield from [moves.Pass()] if len(timing.asked(position, rules)) > 1 else []
        case "walk" | "date":
            yield from map(moves.Walk, pawns.routes(position))
        case "losing":
            obstacles = {
                moves.SpendPows(): fights.why_no_pows(position),
                moves.SpendBrain(): fights.why_no_brain(position),
                moves.TryMaths(): fights.why_no_maths(position, rules),
            }
            yield from (move for move, obstacle in obstacles.items() if not obstacle)
        case "shamble":
            yield from (moves.MoveZombie(*step) for step in rules.zombie_steps(position))
    if "auto" in ANSWERS[task.kind]:
        yield moves.Auto()
    if can_stop(position, rules):
        yield moves.Stop()


def can_stop(position: Position, rules: TownRules) -> bool:
    return "stop" in ANSWERS[position.task.kind] and not rules.why_not_stop(position)


def after(position: Position, move: Move, rules: TownRules) -> Position:
    """Returns the position after a move that answers the current task.

    Attacks and "auto" are handled elsewhere.
    """
    match move:
        case moves.Lay(square, turns):
            return chores.laid(position, Placing(square, turns % 4))
        case moves.Put(square):
            return chores.put(position, square)
        case moves.RollDie(face):
            return rolls.rolled(position, rules, face)
        case moves.Walk(square):
            return pawns.walked(position, square, rules)
        case moves.MoveZombie(square, to):
            return chores.shambled(position, square, to, rules)
        case moves.Pass():
            return position.with_task(passed=(*position.task.passed, decider(position, rules)))
        case moves.SpendPows() | moves.SpendBrain() | moves.TryMaths():
            choices = {"pow": fights.with_pows, "brain": fights.with_brain, "maths": fights.with_maths}
            return choices[move.kind](position, rules)
        case moves.Stop() if obstacle := rules.why_not_stop(position):
            raise IllegalMove(obstacle)
    return position.done()
