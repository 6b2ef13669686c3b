"""Bots for Times Square. They look only at the table: never at a hidden card, nor at how a roll will fall."""

from tsq_widgets.games.core.moves import Move
from tsq_widgets.games.times_square import attacks
from tsq_widgets.games.times_square.advice import rescues
from tsq_widgets.games.times_square.advice.coaching import best_of
from tsq_widgets.games.times_square.events import rules_now
from tsq_widgets.games.times_square.table.game_settings import Settings
from tsq_widgets.games.times_square.table.moves import Attack, EndTurn
from tsq_widgets.games.times_square.table.position import Position
from tsq_widgets.maths.solving.solver import Solution, easy_hits


def weak(position: Position, settings: Settings) -> Move:
    """Plays like a pupil, by taking an easy hit if there is one, and the best turn only if there is not."""
    spotted = easy_hits(position.faces, position.targets, rules_now(position, settings))
    turn = spotted or best_of(position, position.targets, settings)
    return _attack(turn[0]) if turn else EndTurn()


def strong(position: Position, settings: Settings, cost: int) -> Move:
    if turn := best_of(position, position.targets, settings):
        urgent = [
            zombie.strength
            for at, zombie in enumerate(position.places)
            if zombie and attacks.worth(position, at)
        ]
        saving = best_of(position, urgent, settings)
        return _attack(saving[0] if _gain(saving, settings) == _gain(turn, settings) else turn[0])
    # An Item that is kept is worth a minute, so one is spent only on a turn with no hit.
    for use, _ in rescues.rescues(position, settings):
        if use.kind == "ability" or not position.has_hit:
            return use
    return (None if position.has_hit else rescues.last_resort(position, settings, cost)) or EndTurn()


def _attack(solution: Solution) -> Attack:
    return Attack(str(solution), solution.target)


def _gain(turn: list[Solution], settings: Settings) -> int:
    return len(turn) if settings.gentle else sum(len(solution.dice_used) for solution in turn)
