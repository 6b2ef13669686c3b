"""Runs the five phases of a turn, and all that happens by itself between one decision and the next."""

from collections.abc import Callable

from tsq_widgets.games.zombies_jr import chores, fights, pawns, rolls, timing
from tsq_widgets.games.zombies_jr.cards import CARDS
from tsq_widgets.games.zombies_jr.rules import TownRules
from tsq_widgets.games.zombies_jr.table.position import Kind, Position, TurnStep


def begun(position: Position, seat: int, rules: TownRules) -> Position:
    """Begins this player's turn or, if it is skipped, the next player's."""
    while seat not in position.in_town or "time_out" in position.pawns[seat].waiting:
        if seat in position.in_town:
            position = position.using(seat, "time_out").with_pawn(seat, has_played=False)
            position = position.telling("time_out.did", seat, name="time_out")
        seat = (seat + 1) % len(position.pawns)
    position = position.but(turn=position.turn + 1, seat=seat, draws=0, tasks=()).with_pawn(
        seat, has_played=False
    )
    return position.doing(
        TurnStep("tile", seat, seat),
        TurnStep("meet", seat, seat),
        TurnStep("draw", seat, seat),
        TurnStep("roll", seat, seat, "move"),
        TurnStep("roll", seat, seat, "zombies"),
        rolls.window("turn", seat),
        TurnStep("next", seat, seat),
    )


def settled(position: Position, rules: TownRules) -> Position:
    while not position.outcome and (following := by_itself(position, rules)):
        position = following
    return position


def by_itself(position: Position, rules: TownRules) -> Position | None:
    """Does as much of the current task as needs no decision. Returns None if a player must decide."""
    return _BY_ITSELF[position.task.kind](position, rules)


def drawn(position: Position, seat: int, count: int, rules: TownRules) -> Position:
    for _ in range(count):
        if not position.deck:
            position, chance = position.drawing(rules.seed)
            position = position.but(deck=tuple(chance.shuffled(position.discards)), discards=())
        hand = (*position.pawns[seat].hand, *position.deck[:1])
        position = position.with_pawn(seat, hand=hand).but(deck=position.deck[1:])
    return position


def _tile(position: Position, rules: TownRules) -> Position | None:
    if position.task.tile:
        return None
    if not position.stack:
        return position.done()
    name, position = position.stack[0], position.but(stack=position.stack[1:])
    if position.town.placings(name):
        return position.with_task(tile=name)
    return position.but(set_aside=(*position.set_aside, name)).telling("set-aside", name=name)


def _put(position: Position, rules: TownRules) -> Position | None:
    task = position.task
    return None if (task.pieces or task.left) and chores.spots(position)[0] else position.done()


def _fight_first(position: Position) -> Position | None:
    seat = position.task.pawn
    return position.doing(pawns.fight(seat)) if position.in_town[seat] in position.zombies else None


def _meet(position: Position, rules: TownRules) -> Position:
    return _fight_first(position) or position.done()


def _draw(position: Position, rules: TownRules) -> Position:
    return rules.draw_phase(position.done(), position.task.seat)


def _card(position: Position, rules: TownRules) -> Position | None:
    return None if position.pawns[position.task.seat].hand else position.done()


def _roll(position: Position, rules: TownRules) -> Position | None:
    task = position.task
    if task.roll is not None:
        if task.about == "fight":
            return fights.settled(position, rules)
        kind: Kind = "walk" if task.about == "move" else "shamble"
        return position.done().doing(TurnStep(kind, task.seat, task.pawn, roll=task.roll, left=task.roll))
    if task.about == "zombies":
        return rolls.rolled(position, rules) if position.zombies else position.done()
    if task.about == "move" and "game_box" in position.pawns[task.pawn].waiting:
        return (
            position.done().using(task.pawn, "game_box").telling("game_box.did", task.pawn, name="game_box")
        )
    return _fight_first(position) if task.about == "move" else None


def _window(position: Position, rules: TownRules) -> Position | None:
    return None if timing.asked(position, rules) else position.done()


def _walk(position: Position, rules: TownRules) -> Position | None:
    task = position.task
    for card in position.pawns[task.pawn].waiting if task.kind == "walk" and not task.squares else ():
        if change := CARDS[card].steps:
            steps = change(task.left)
            changed = position.using(task.pawn, card).with_task(left=steps)
            return changed.telling(f"{card}.did", task.pawn, name=card, number=steps)
    return _fight_first(position) if task.left else position.done()


def _shamble(position: Position, rules: TownRules) -> Position | None:
    return None if position.task.left and rules.zombie_steps(position) else position.done()


def _next(position: Position, rules: TownRules) -> Position:
    seat = position.seat
    for card in position.pawns[seat].waiting:
        if rules.lapses(card):
            position = position.using(seat, card)
    if "grandma_rules" in position.pawns[seat].waiting:
        again = position.using(seat, "grandma_rules").telling("grandma_rules.did", seat, name="grandma_rules")
        return begun(again, seat, rules)
    return begun(position, (seat + 1) % len(position.pawns), rules)


_BY_ITSELF: dict[Kind, Callable[[Position, TownRules], Position | None]] = {
    "tile": _tile,
    "stock": _put,
    "puppy": _put,
    "meet": _meet,
    "draw": _draw,
    "card": _card,
    "roll": _roll,
    "window": _window,
    "resolve": timing.resolved,
    "walk": _walk,
    "date": _walk,
    "losing": lambda position, rules: None,
    "puzzle": lambda position, rules: None,
    "shamble": _shamble,
    "next": _next,
}
