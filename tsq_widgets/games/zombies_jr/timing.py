"""Who may play which card now, and playing it."""

from tsq_widgets.games.core.errors import IllegalMove
from tsq_widgets.games.zombies_jr import rolls
from tsq_widgets.games.zombies_jr.cards import CARDS
from tsq_widgets.games.zombies_jr.moves import PlayCard
from tsq_widgets.games.zombies_jr.position import Played, Position, Task, Terms, without
from tsq_widgets.games.zombies_jr.words import say


def moment(position: Position) -> str:
    task = position.task
    if task.kind in ("roll", "window"):
        return f"{'before' if task.kind == 'roll' else 'after'} {task.about}"
    return "setting off" if task.kind == "walk" and not task.squares else task.kind


def asked(position: Position, terms: Terms) -> list[int]:
    """Who has still to answer in the window in hand, clockwise from the player whose turn it is."""
    if terms.cooperative:
        return []
    now, seats = moment(position), list(position.in_town)
    # With hidden hands, to leave anyone out would tell what they hold.
    if not terms.hidden_hands:
        pawns = ((seat, position.pawns[seat]) for seat in seats)
        seats = [
            seat
            for seat, pawn in pawns
            if not pawn.has_played and any(now in CARDS[card].moments for card in pawn.hand)
        ]
    return [seat for seat in seats if seat not in position.task.passed]


def why_not(position: Position, seat: int, card: str, terms: Terms) -> str | None:
    pawn = position.pawns[seat]
    if card not in pawn.hand:
        return say("card.not-held", player=pawn.name)
    if terms.cooperative:
        return None if position.task.kind == "card" and position.task.seat == seat else say("card.phase-3")
    if pawn.has_played:
        return say("card.one-a-round")
    if CARDS[card].moments and moment(position) not in CARDS[card].moments:
        return say("card.not-now", when=say(f"{card}.when"))
    return None if targets(position, seat, card, terms) else say(f"{card}.cannot")


def targets(position: Position, seat: int, card: str, terms: Terms) -> list[int]:
    if terms.cooperative:
        return list(position.in_town)
    among = [position.task.pawn] if CARDS[card].on == "moment" else position.in_town
    return [target for target in among if works(position, Played(card, seat, target))]


def works(position: Position, played: Played) -> bool:
    card = CARDS[played.card]
    return (card.on != "another" or played.target != played.seat) and card.can_work(position, played.target)


def plays(position: Position, seat: int, card: str, terms: Terms) -> list[PlayCard]:
    if why_not(position, seat, card, terms):
        return []
    player = position.pawns[seat].name
    if not terms.cooperative and CARDS[card].on == "moment":
        return [PlayCard(player, card)]
    return [
        PlayCard(player, card, position.pawns[each].name) for each in targets(position, seat, card, terms)
    ]


def after(position: Position, move: PlayCard, terms: Terms) -> Position:
    seats = {pawn.name: seat for seat, pawn in enumerate(position.pawns)}
    if move.player not in seats or move.target not in (None, *seats):
        raise IllegalMove(say("card.no-such-player"))
    seat = seats[move.player]
    if obstacle := why_not(position, seat, move.card, terms):
        raise IllegalMove(obstacle)
    allowed = targets(position, seat, move.card, terms)
    target = allowed[0] if move.target is None and len(allowed) == 1 else seats.get(move.target or "")
    if target is None or target not in allowed:
        raise IllegalMove(
            say("card.choose", players=", ".join(position.pawns[each].name for each in allowed))
        )
    position = position.with_pawn(seat, hand=without(position.pawns[seat].hand, move.card), has_played=True)
    position = position.telling(
        "played" if move.target is None or target == seat else "played-on", seat, other=target, name=move.card
    )
    if terms.cooperative or position.task.about == "card":
        position = position.done()
    if not position.played:
        position = position.doing(Task("resolve", seat, seat))
    return position.but(played=(*position.played, Played(move.card, seat, target))).doing(
        rolls.window("card", seat)
    )


def resolved(position: Position, terms: Terms) -> Position:
    """The cards in play take effect, the latest first."""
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
            position = CARDS[played.card].effect(position, played, terms)
        else:
            position = position.discarding(played.card).telling("no-effect")
    return position
