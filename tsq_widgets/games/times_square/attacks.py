"""Aim an answer at a Zombie."""

from msgspec.structs import replace

from tsq_widgets.games.core.errors import IllegalMove
from tsq_widgets.games.times_square.moves import Attack
from tsq_widgets.games.times_square.pieces import Zombie
from tsq_widgets.games.times_square.position import Position
from tsq_widgets.games.times_square.words import say
from tsq_widgets.maths.checker import judge
from tsq_widgets.maths.rules import Rules
from tsq_widgets.maths.verdict import Verdict


def after(attack: Attack, position: Position, rules: Rules) -> tuple[Position | None, Verdict]:
    """The position once the Zombie and the dice are gone, or None if the answer does not hit."""
    meant = _meant(attack, position.zombies)
    verdict = judge(attack.text, position.faces, [zombie.strength for zombie in meant], rules)
    if verdict.status != "hit":
        return None, verdict
    zombie = next(each for each in meant if each.strength == verdict.target)
    spent = {at: replace(position.dice[at], used=True) for at in position.dice_for(verdict.dice_used)}
    return position.with_card(zombie.id, None).with_dice(spent), verdict


def _meant(attack: Attack, zombies: list[Zombie]) -> list[Zombie]:
    if attack.card is not None:
        zombies = [zombie for zombie in zombies if zombie.id == attack.card]
        if not zombies:
            raise IllegalMove(say("no-such-card"))
        if attack.target not in (None, zombies[0].strength):
            raise IllegalMove(say("wrong-card", strength=zombies[0].strength, target=attack.target))
    elif attack.target is not None:
        zombies = [zombie for zombie in zombies if zombie.strength == attack.target]
        if not zombies:
            raise IllegalMove(say("no-such-strength", strength=attack.target))
    return zombies
