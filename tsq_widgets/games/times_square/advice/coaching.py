"""Makes hints for the table as it stands, and finds a better turn than the one played."""

from collections.abc import Sequence
from typing import NamedTuple

from tsq_widgets.art.drawing import Drawing
from tsq_widgets.games.times_square import attacks
from tsq_widgets.games.times_square.advice import rescues
from tsq_widgets.games.times_square.events import rules_now
from tsq_widgets.games.times_square.helps import Help
from tsq_widgets.games.times_square.table.card_texts import name_of
from tsq_widgets.games.times_square.table.game_settings import Settings
from tsq_widgets.games.times_square.table.moves import Use
from tsq_widgets.games.times_square.table.position import Position
from tsq_widgets.language.sentences import joined, say, wording
from tsq_widgets.maths.solving import hinting
from tsq_widgets.maths.solving.solver import Solution, best_turn, easiest, most_hits

# A Zombie that the pupil has picked keeps the hint if its way has no more steps than this.
EASY_STEPS = 2
# These are listed by what the card is used on, and whether the player chooses a new number.
_USES = {
    # Translators: {card} is an Item's or a Hero's bare name, such as Spanner or Baker. It cannot change.
    ("turn", False): wording("Use the {card}."),
    # Translators: {card} is an Item's or a Hero's bare name, such as Spanner or Baker. It cannot change.
    ("dice", False): wording("Use the {card} to roll again."),
    # Translators: {card} is an Item's or a Hero's bare name, which cannot change. {number} is on a die.
    ("die", False): wording("Use the {card} on your {number}."),
    # Translators: {card} is an Item's or a Hero's bare name, which cannot change. {number} is on a die.
    ("die", True): wording("Use the {card} on your {number}, to make {to}."),
    # Translators: {card} is an Item's or a Hero's bare name, which cannot change. {to} is a new number.
    ("zombie", True): wording("Use the {card} on Zombie {number}, to make it {to}."),
}


class Hint(NamedTuple):
    text: str
    card: int | None = None  # This is the id of the Zombie to go for.
    dice: tuple[int, ...] = ()  # These are the ids of the dice to use.
    help: str | None = None  # This names the Item or Hero to use.
    picture: Drawing | None = None


def easiest_hit(
    position: Position, settings: Settings, picked: int | None = None
) -> tuple[Solution, int] | None:
    """Returns the easiest solution with the id of the card that it hits, or None if nothing can be hit."""
    rules = rules_now(position, settings)
    mine = [zombie.strength for zombie in position.zombies if zombie.id == picked]
    way = easiest(position.faces, mine, rules)
    if way and picked is not None and len(hinting.operations(way)) <= EASY_STEPS and hinting.can_follow(way):
        return way, picked
    if not (way := hinting.to_hint_at(position.faces, position.targets, rules)):
        return None
    equal = [zombie.id for zombie in position.zombies if zombie.strength == way.target]
    return way, max(
        equal, key=lambda card: (card == picked, attacks.worth(position, position.place_of(card)))
    )


def ladder(position: Position, settings: Settings, cost: int, picked: int | None) -> list[Hint]:
    if hit := easiest_hit(position, settings, picked):
        way, card = hit
        first, *middle, last = hinting.rungs_of(way, position.faces)
        texts = [
            # Translators: {target} is the Zombie's number, and {hint} is a whole sentence.
            say("Try Zombie {target}. {hint}", target=way.target, hint=first.text),
            *(rung.text for rung in middle),
        ]
        # Translators: {way} is a sum.
        texts.append(say("Here is one way: {way}", way=last.text))
        rungs = zip(texts, (first, *middle, last), strict=True)
        warning = (
            []
            if hinting.can_follow(way)
            else [Hint(say("I found only a hard way. You can end your turn, or press Hint to see it."))]
        )
        return warning + [Hint(text, card, tuple(position.dice_for(rung.dice))) for text, rung in rungs]
    use, is_hard = _kindest_rescue(position, settings)
    use = use or rescues.last_resort(position, settings, cost)
    if use is None or not position.unused:
        return [
            Hint(
                say("I found no hit with these dice. End your turn.")
                if position.unused
                else say("You used every die! End your turn.")
            )
        ]
    help_ = Help.of(use)
    if is_hard:
        # Translators: {card} is an Item's or a Hero's bare name, such as Spanner or Baker. It cannot change.
        offer = wording("I found no hit with these dice. The {card} could help, but the way is hard.")
    else:
        # Translators: {card} is an Item's or a Hero's bare name, such as Spanner or Baker. It cannot change.
        offer = wording("I found no hit with these dice, but the {card} could help.")
    return [
        Hint(offer(card=name_of(help_.card)), help=help_.card),
        Hint(_how_to_use(use, position), use.card, use.dice, help_.card),
    ]


def _kindest_rescue(position: Position, settings: Settings) -> tuple[Use | None, bool]:
    """Returns the use of a card that leaves the shortest solution, and whether that is a hard one.

    It takes the first card that gives a hit which a child can follow, if any does.
    """
    rules = rules_now(position, settings)
    found: list[tuple[bool, int, Use]] = []
    for use, after in rescues.rescues(position, settings):
        if any(not is_hard and Help.of(use) != Help.of(earlier) for is_hard, _, earlier in found):
            break
        if way := easiest(after.faces, after.targets, rules):
            found.append((not hinting.can_follow(way), len(way.text), use))
    is_hard, _, kindest = min(found, key=lambda each: each[:2], default=(False, 0, None))
    return kindest, is_hard


def _how_to_use(use: Use, position: Position) -> str:
    help_ = Help.of(use)
    zombie = next((each.strength for each in position.zombies if each.id == use.card), None)
    number = position.dice[use.dice[0]].face if use.dice else zombie
    how = _USES[help_.effect.on, bool(use.to)](card=name_of(help_.doer), number=number, to=use.to)
    if not (help_.item and help_.hero):
        return how
    # Translators: {hero} is a Hero's bare name, such as Baker. It cannot change for case or gender.
    return joined([say("Call the {hero} on the Walkie Talkie.", hero=name_of(help_.hero)), how])


def best_of(position: Position, targets: Sequence[int], settings: Settings) -> list[Solution]:
    return (most_hits if settings.gentle else best_turn)(
        position.faces, targets, rules_now(position, settings)
    )


def better_turn(rolled: Position, ended: Position, settings: Settings) -> list[Solution]:
    """Returns the best turn on the dice as they fell if it beats the one played, or else an empty list."""
    best, hits = best_of(rolled, rolled.targets, settings), ended.hits - rolled.hits
    left = len(rolled.dice) - sum(len(way.dice_used) for way in best)
    dice_saved = 0 if settings.gentle else sum(at < len(rolled.dice) for at in ended.unused) - left
    return best if (dice_saved, len(best) - hits) > (0, 0) and best else []
