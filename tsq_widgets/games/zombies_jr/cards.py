"""Defines the twelve kinds of card: how many there are, when and on whom each is played, and what it does."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from tsq_widgets.games.zombies_jr import rolls
from tsq_widgets.games.zombies_jr.rules import TownRules
from tsq_widgets.games.zombies_jr.table.position import Played, Position, TurnStep, without

DATE_STEPS = 3

# These are moments, as `timing.moment` names them.
_MOVING = ("before move", "after move", "setting off")
_CALM = ("tile", "before move", "setting off", "walk", "shamble")


class Card(NamedTuple):
    copies: int
    # A card with no moments may be played at any time. In Cooperative a card is played in phase 3, and waits.
    moments: tuple[str, ...]
    effect: Callable[[Position, Played, TownRules], Position]
    # With "moment", the card is played on the pawn that the current task is about.
    on: Literal["moment", "anyone", "another"] = "moment"
    steps: Callable[[int], int] | None = None  # This turns a movement roll into the number of steps.
    can_work: Callable[[Position, int], bool] = lambda position, target: True


def wait(position: Position, played: Played, rules: TownRules) -> Position:
    """Lays the card before its target, where it waits for the roll or the turn that it changes."""
    return position.with_pawn(played.target, waiting=(*position.pawns[played.target].waiting, played.card))


def _at_once(
    effect: Callable[[Position, Played, TownRules], Position],
) -> Callable[[Position, Played, TownRules], Position]:
    return lambda position, played, rules: effect(position.discarding(played.card), played, rules)


def _roll_again(position: Position, played: Played, rules: TownRules) -> Position:
    return rolls.again(position.discarding(played.card).done(), rules).doing(position.task)


def _cancel(position: Position, played: Played, rules: TownRules) -> Position:
    *earlier, cancelled = position.played
    position = position.but(played=tuple(earlier)).discarding(played.card, cancelled.card)
    return position.telling("cancelled", name=cancelled.card)


def _bark(position: Position, played: Played, rules: TownRules) -> Position:
    return position.doing(TurnStep("puppy", played.seat, played.seat, left=rules.puppy_zombies))


def _lead_away(position: Position, played: Played, rules: TownRules) -> Position:
    return position.doing(TurnStep("date", played.seat, played.target, left=DATE_STEPS))


def _squash_hands(position: Position, played: Played, rules: TownRules) -> Position:
    for seat, pawn in enumerate(position.pawns):
        position = position.with_pawn(seat, hand=()).discarding(*pawn.hand)
    return position.telling("play_dough.did")


def _take_a_card(position: Position, played: Played, rules: TownRules) -> Position:
    position, chance = position.drawing(rules.seed)
    theirs, mine = position.pawns[played.target].hand, position.pawns[played.seat].hand
    card = theirs[chance.below(len(theirs))]
    position = position.with_pawn(played.target, hand=without(theirs, card)).with_pawn(
        played.seat, hand=(*mine, card)
    )
    return position.telling("playground_bully.did", played.seat, other=played.target)


CARDS = {
    "bad_luck": Card(3, ("after move", "after fight", "after zombies"), _roll_again),
    "barking_puppy": Card(3, _CALM, _at_once(_bark), can_work=lambda position, target: position.supply > 0),
    "big_wheel": Card(3, _MOVING, wait, steps=lambda steps: steps * 2),
    "game_box": Card(2, _MOVING, wait, steps=lambda steps: 0),
    "grandma_rules": Card(2, ("after turn",), wait),
    "magic_trick": Card(3, ("after card",), _cancel),
    "narf_gun": Card(3, ("before fight", "after fight"), wait),
    "play_date": Card(2, _CALM, _at_once(_lead_away), "another"),
    "play_dough": Card(2, _CALM, _at_once(_squash_hands)),
    "playground_bully": Card(
        2,
        _CALM,
        _at_once(_take_a_card),
        "another",
        can_work=lambda position, target: bool(position.pawns[target].hand),
    ),
    "time_out": Card(
        2,
        (),
        wait,
        "anyone",
        can_work=lambda position, target: "time_out" not in position.pawns[target].waiting,
    ),
    "toy_cars": Card(3, _MOVING, wait, steps=lambda steps: (steps + 1) // 2),
}
DECK = [name for name, card in CARDS.items() for _ in range(card.copies)]


def steps_after(waiting: tuple[str, ...], roll: int) -> int:
    """Returns the steps that a roll to move gives, once the cards that wait on the pawn have changed it."""
    for change in filter(None, (CARDS[card].steps for card in waiting)):
        roll = change(roll)
    return roll
