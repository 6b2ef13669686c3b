"""Decides who may play which card now, and plays it."""

from tsq_widgets.games.zombies_jr import rolls
from tsq_widgets.games.zombies_jr.cards import CARDS
from tsq_widgets.games.zombies_jr.rules import TownRules
from tsq_widgets.games.zombies_jr.table.moves import PlayCard
from tsq_widgets.games.zombies_jr.table.position import Played, Position, TurnStep, without
from tsq_widgets.language.sentences import joined, say
from tsq_widgets.storage.errors import IllegalMove


def moment(position: Position) -> str:
    task = position.task
    if task.kind in ("roll", "window"):
        return f"{'before' if task.kind == 'roll' else 'after'} {task.about}"
    return "setting off" if task.kind == "walk" and not task.squares else task.kind


def asked(position: Position, rules: TownRules) -> list[int]:
    """Returns the seats that have yet to answer or pass, clockwise from the player whose turn it is."""
    return [seat for seat in rules.may_answer(position) if seat not in position.task.passed]


def why_not(position: Position, seat: int, card: str, rules: TownRules) -> str | None:
    pawn = position.pawns[seat]
    return (
        rules.why_not_card(position, seat, card)
        if card in pawn.hand
        else say("{player} does not have that card.", player=pawn.name)
    )


def works(position: Position, played: Played) -> bool:
    card = CARDS[played.card]
    return (card.on != "another" or played.target != played.seat) and card.can_work(position, played.target)


def plays(position: Position, seat: int, card: str, rules: TownRules) -> list[PlayCard]:
    if why_not(position, seat, card, rules):
        return []
    player = position.pawns[seat].name
    if not rules.asks_for_target(card):
        return [PlayCard(player, card)]
    return [
        PlayCard(player, card, position.pawns[each].name) for each in rules.card_targets(position, seat, card)
    ]


def after(position: Position, move: PlayCard, rules: TownRules) -> Position:
    seats = {pawn.name: seat for seat, pawn in enumerate(position.pawns)}
    if move.player not in seats or move.target not in (None, *seats):
        raise IllegalMove(say("That player is not in this game."))
    seat = seats[move.player]
    if obstacle := why_not(position, seat, move.card, rules):
        raise IllegalMove(obstacle)
    allowed = rules.card_targets(position, seat, move.card)
    target = allowed[0] if move.target is None and len(allowed) == 1 else seats.get(move.target or "")
    if target is None or target not in allowed:
        raise IllegalMove(
            say(
                "Play that card on one of these: {players}.",
                players=joined((position.pawns[each].name for each in allowed), ", "),
            )
        )
    position = position.with_pawn(seat, hand=without(position.pawns[seat].hand, move.card), has_played=True)
    position = position.telling(
        "played" if move.target is None or target == seat else "played-on", seat, other=target, name=move.card
    )
    # The card was asked for, or answers another card.
    if "card" in (position.task.kind, position.task.about):
        position = position.done()
    if not position.played:
        position = position.doing(TurnStep("resolve", seat, seat))
    return position.but(played=(*position.played, Played(move.card, seat, target))).doing(
        rolls.window("card", seat)
    )


def resolved(position: Position, rules: TownRules) -> Position:
    """Applies the cards in play, the latest first, and returns the position."""
    position = position.done()
    if position.task.kind == "window":
        position = position.with_task(passed=())
    while position.played:
        played = position.played[-1]
        position = position.but(played=position.played[:-1])
        tricks = (seat for seat, pawn in enumerate(position.pawns) if "magic_trick" in pawn.waiting)
        if (trick := next(tricks, None)) is not None:
            position = (
                position.using(trick, "magic_trick")
                .discarding(played.card)
                .telling("cancelled", name=played.card)
            )
        elif works(position, played):
            position = rules.card_effect(position, played)
        else:
            position = position.discarding(played.card).telling("no-effect")
    return position
