"""Rolls the die, and then gives the players a chance to answer with a card."""

from tsq_widgets.games.core.chance import Chance
from tsq_widgets.games.zombies_jr.odds import SIDES
from tsq_widgets.games.zombies_jr.rules import TownRules
from tsq_widgets.games.zombies_jr.table.position import About, Position, TurnStep
from tsq_widgets.language.sentences import say
from tsq_widgets.storage.errors import IllegalMove


def rolled(position: Position, rules: TownRules, face: int | None = None) -> Position:
    task = position.task
    if face is not None and not 1 <= face <= SIDES:
        raise IllegalMove(say("A die shows a number from 1 to 6."))
    if task.about == "fight":
        position, chance = position.drawing(rules.seed)
    else:
        chance = Chance(rules.seed, task.about or "", position.turn)
    position = _showing(position, face or chance.roll(SIDES))
    while "bad_luck" in position.pawns[task.pawn].waiting:
        position = again(position.using(task.pawn, "bad_luck"), rules)
    return position.doing(window(task.about, task.pawn))


def again(position: Position, rules: TownRules) -> Position:
    """Rolls the die again for the Bad Luck card, and returns the position with the new roll."""
    position, chance = position.telling("bad_luck.did", name="bad_luck").drawing(rules.seed)
    return _showing(position, chance.roll(SIDES))


def _showing(position: Position, face: int) -> Position:
    return position.with_task(roll=face).telling(
        f"rolled.{position.task.about}", position.task.pawn, number=face
    )


def window(about: About | None, pawn: int) -> TurnStep:
    return TurnStep("window", pawn, pawn, about)
