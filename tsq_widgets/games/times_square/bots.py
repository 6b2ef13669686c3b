"""Bots for Times Square. They look only at the table: never at the deck, nor at how a roll will fall."""

from collections.abc import Iterator

from tsq_widgets.games.core.chance import Chance
from tsq_widgets.games.core.game import Skill
from tsq_widgets.games.core.moves import Move
from tsq_widgets.games.times_square import items
from tsq_widgets.games.times_square.levels import Settings
from tsq_widgets.games.times_square.moves import Attack, EndTurn, Roll, UseItem
from tsq_widgets.games.times_square.position import Position
from tsq_widgets.maths.solver import Solution, best_turn, easy_hits


def choose(position: Position, settings: Settings, skill: Skill) -> Move:
    if not position.dice:
        return Roll()
    has_hit = len(position.unused) < len(position.dice)
    if skill == "weak":
        turn = easy_hits(position.faces, position.targets, settings.rules)
        if not turn and not has_hit:
            turn = _best(position, settings)
    else:
        turn = _best(position, settings)
    if turn:
        return Attack(str(turn[0]), turn[0].target)
    if skill == "strong" and not has_hit:
        return next(_rescues(position, settings), EndTurn())
    return EndTurn()


def _best(position: Position, settings: Settings) -> list[Solution]:
    return best_turn(position.faces, position.targets, settings.rules)


def _rescues(position: Position, settings: Settings) -> Iterator[UseItem]:
    """An unused Item is worth a minute, so one is spent only on a turn with no hit."""
    last_resorts = []
    for name in position.unspent:
        item, uses = items.ITEMS[name], items.uses(name, position, settings)
        if item.by_chance or item.on == "turn":
            last_resorts += uses[-1:]
            continue
        for use in uses:
            after = item.effect(items.Use(use, position, settings, Chance(0, "unused")))
            if any(settings.reach.on_roll(after.faces, target) for target in after.targets):
                yield use
    yield from sorted(last_resorts, key=lambda use: not items.ITEMS[use.item].by_chance)
