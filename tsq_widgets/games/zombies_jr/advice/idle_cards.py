"""Finds cards that the rules allow but that would change nothing, so that a child is not offered them."""

from tsq_widgets.games.zombies_jr import fights
from tsq_widgets.games.zombies_jr.cards import CARDS, steps_after
from tsq_widgets.games.zombies_jr.odds import WINNING_ROLL
from tsq_widgets.games.zombies_jr.table.position import Position


def is_idle(position: Position, card: str) -> bool:
    """Returns whether a card would change nothing for the pawn that the current task is about."""
    task = position.task
    waiting = position.pawns[task.pawn].waiting
    roll = position.tasks[-2].roll if task.kind == "window" and task.about in ("move", "fight") else None
    if change := CARDS[card].steps:
        steps = task.left if task.kind == "walk" else roll
        steps = steps and steps_after(waiting, steps)
        return "game_box" in waiting or (steps is not None and change(steps) == steps)
    if card == "narf_gun":
        return (roll or 1) + fights.bonus(position, task.pawn) >= WINNING_ROLL
    if card == "play_dough":
        return sum(len(pawn.hand) for pawn in position.pawns) == 1
    return card == "grandma_rules" and task.pawn not in position.in_town
