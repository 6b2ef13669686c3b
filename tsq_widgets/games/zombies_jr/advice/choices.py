"""Finds out whether a player has a real choice, so that a board need not wait for one who has none."""

import functools

from tsq_widgets.games.zombies_jr import chores, timing
from tsq_widgets.games.zombies_jr.cards import CARDS
from tsq_widgets.games.zombies_jr.rules import TownRules
from tsq_widgets.games.zombies_jr.table.position import Position
from tsq_widgets.games.zombies_jr.table.town import Square

MOST_TRIED = 200  # A crowd of Zombies that are equally near can step in millions of ways.


def has_an_answer(position: Position, seat: int, rules: TownRules) -> bool:
    """Returns whether this player holds a card that would do something now, and cannot wait."""
    now = timing.moment(position)
    # Whoever is about to walk has to decide anyway, and can play the card then.
    soon = "setting off" if now == "after move" and seat == position.task.pawn else None
    return any(
        now in CARDS[card].moments
        and soon not in CARDS[card].moments
        and not timing.why_not(position, seat, card, rules)
        and not rules.is_idle(position, card)
        for card in position.pawns[seat].hand
    )


def is_forced(position: Position, rules: TownRules) -> bool:
    """Returns whether the task is a chore that ends in the same way however it is done."""
    task = position.task
    if task.kind == "stock":
        # Zombies fill some squares before others, so each step may open squares that were not on offer.
        while position.task.pieces and (spots := chores.spots(position)[0]):
            if len(spots) > position.task.pieces.count(chores.next_piece(position)):
                return False
            position = chores.put(position, spots[0])
        return True
    return task.kind == "shamble" and rules.zombies_hunt and len(_hunts(position, rules) or ()) == 1


def hunters(position: Position, rules: TownRules) -> set[int]:
    """Returns the numbers of Zombies that may yet step closer, which can depend on how a tie is settled."""
    hunts, left = _hunts(position, rules), position.task.left
    return {left - unused for _, unused in hunts} if hunts else set(range(1, left + 1))


@functools.lru_cache(maxsize=16)
def _hunts(position: Position, rules: TownRules) -> set[tuple[tuple[Square, ...], int]] | None:
    """Returns each way that the Zombies can end up, with the steps left, or None if there are too many."""
    endings, to_try = set(), [position]
    seen: set[object] = set()
    while to_try and len(seen) <= MOST_TRIED:
        now = to_try.pop()
        steps = rules.zombie_steps(now) if now.task.left else []
        if not steps:
            endings.add((now.zombies, now.task.left))
        for step in steps:
            following = chores.shambled(now, *step, rules)
            if (key := (following.zombies, frozenset(following.task.squares))) not in seen:
                seen.add(key)
                to_try.append(following)
    return None if to_try else endings
