"""Finds the Items and abilities that would give the players a hit, for bots and for hints."""

from collections.abc import Iterable, Iterator

from tsq_widgets.games.core.chance import Chance
from tsq_widgets.games.times_square import helps
from tsq_widgets.games.times_square.effects import Using
from tsq_widgets.games.times_square.events import rules_now
from tsq_widgets.games.times_square.helps import Help
from tsq_widgets.games.times_square.table.game_settings import Settings
from tsq_widgets.games.times_square.table.moves import Use
from tsq_widgets.games.times_square.table.position import Position
from tsq_widgets.maths.solving.solver import can_hit


def sure_uses(
    among: Iterable[Help], position: Position, settings: Settings
) -> Iterator[tuple[Use, Position]]:
    """Yields each use that leaves nothing to chance, with the position that it would lead to."""
    unrolled = Chance(0, "never drawn")
    for help_ in among:
        for use in helps.uses(help_, position, settings):
            if not (effect := Help.of(use).effect).by_chance:
                yield use, effect.apply(Using(use, position, settings, unrolled))


def rescues(position: Position, settings: Settings) -> Iterator[tuple[Use, Position]]:
    """Yields each use of a card that is sure to make a hit possible, for dice that can hit nothing now."""
    rules = rules_now(position, settings)
    for use, after in sure_uses(helps.at_hand(position), position, settings):
        changed = after.targets if after.faces != position.faces else {*after.targets} - {*position.targets}
        if can_hit(after.faces, changed, rules):
            yield use, after


def last_resort(position: Position, settings: Settings, cost: int) -> Use | None:
    """Returns an Item's use that rolls again or keeps the Zombies out, for a turn with no sure hit."""
    items = [help_ for help_ in helps.at_hand(position) if help_.item]
    wanted = [each for each in items if each.effect.by_chance]
    wanted += [each for each in items if each.effect.on == "turn" and cost]
    return next((use for help_ in wanted for use in helps.uses(help_, position, settings)[-1:]), None)
