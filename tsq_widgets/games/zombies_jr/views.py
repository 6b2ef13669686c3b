"""Builds what a player sees. Every function here is given a position with the hidden things blanked out."""

from collections.abc import Iterable
from typing import Any

import sympy

from tsq_widgets.games.core.saves import Json
from tsq_widgets.games.zombies_jr import chores, decisions, fights, odds, pawns, telling, timing
from tsq_widgets.games.zombies_jr.rules import TownRules
from tsq_widgets.games.zombies_jr.table.card_texts import name_of
from tsq_widgets.games.zombies_jr.table.position import UNSEEN, Position
from tsq_widgets.games.zombies_jr.table.tiles import TILE_NAMES, TILES
from tsq_widgets.games.zombies_jr.table.town import Laid, turned
from tsq_widgets.games.zombies_jr.view_types import (
    CardView,
    DecisionView,
    FightChoice,
    FightMove,
    HeldCard,
    NextTile,
    PawnView,
    PlacingView,
    TileView,
    Trail,
)
from tsq_widgets.language.sentences import plural, say


def table(position: Position, rules: TownRules) -> Json:
    """Returns the fields of a TownView that show the town and the pawns."""
    return {
        "seat": position.seat,
        "hidden_hands": rules.hidden_hands,
        "maths_fights": rules.maths_fights,
        "tiles": tiles(position.tiles),
        "tiles_left": len(position.stack),
        "zombies": position.zombies,
        "brains": position.brains,
        "pows": position.pows,
        "deck_size": len(position.deck),
        "discards": position.discards,
        "pawns": [_pawn(position, seat, rules) for seat in range(len(position.pawns))],
        "trails": [
            Trail(each.seat if each.what == "walked" else None, each.route)
            for each in position.happenings
            if each.route
        ],
    }


def tiles(laid: Iterable[Laid]) -> list[TileView]:
    return [TileView(tile.name, TILE_NAMES[tile.name], tile.middle, tile.roads) for tile in laid]


def _card(name: str, rules: TownRules) -> tuple[str, str, str]:
    return name, name_of(name), rules.what_it_does(name)


def _pawn(position: Position, seat: int, rules: TownRules) -> PawnView:
    pawn, helipad = position.pawns[seat], position.town.helipad

    def held(name: str) -> HeldCard:
        if position.outcome:
            return HeldCard(*_card(name, rules), None, [])
        why_not = timing.why_not(position, seat, name, rules)
        if not why_not and rules.is_idle(position, name):
            return HeldCard(*_card(name, rules), say("It would change nothing just now, so keep it."), [])
        return HeldCard(*_card(name, rules), why_not, timing.plays(position, seat, name, rules))

    return PawnView(
        name=pawn.name,
        square=pawn.square,
        brains=pawn.brains,
        pows=pawn.pows,
        team=rules.team_shown(position, seat),
        steps_to_go=position.town.distances(helipad).get(pawn.square) if helipad and pawn.square else None,
        cards=len(pawn.hand),
        hand=None if UNSEEN in pawn.hand else [held(name) for name in pawn.hand],
        waiting=[CardView(*_card(name, rules)) for name in pawn.waiting],
    )


def decision(position: Position, rules: TownRules, seat: int) -> DecisionView:
    """Returns the question that the player must decide, in words, and all that they may choose."""
    task = position.task
    return DecisionView(
        kind=task.kind,
        about=task.about,
        seat=seat,
        pawn=task.pawn,
        text=telling.question(position, rules, seat),
        doing=telling.doing(position, rules, seat),
        roll=telling.roll_in_play(position),
        left=task.left,
        can_stop=decisions.can_stop(position, rules),
        can_auto="auto" in decisions.ANSWERS[task.kind],
        **_choices(position, rules),
    )


def _choices(position: Position, rules: TownRules) -> dict[str, Any]:
    task = position.task
    match task.kind:
        case "tile":
            name = task.tile or ""
            placings = [
                PlacingView(middle, turns, turned(TILES[name].roads, turns))
                for middle, turns in position.town.placings(name)
            ]
            return {"tile": NextTile(name, TILE_NAMES[name], *TILES[name]), "placings": placings}
        case "stock" | "puppy":
            return {"piece": chores.next_piece(position), "spots": chores.spots(position)[0]}
        case "walk" | "date":
            return {"routes": list(pawns.routes(position).values())}
        case "shamble":
            movers = dict.fromkeys(zombie for zombie, _ in rules.zombie_steps(position))
            return {"shambles": [(zombie, list(rules.zombie_routes(position, zombie))) for zombie in movers]}
        case "puzzle":
            return {"dice": task.dice, "strength": task.strength}
    return (
        {"odds": _odds(position, rules)}
        if task.kind == "losing" or (task.kind, task.about) == ("roll", "fight")
        else {}
    )


def _odds(position: Position, rules: TownRules) -> list[FightChoice]:
    """Returns each choice with its risk of a restart in this fight, and in the next if this costs no more."""
    seat = position.task.pawn
    brains, pows = position.pawns[seat].brains, position.pawns[seat].pows

    def next_fight(brains: int, pows: int) -> sympy.Rational | None:
        """Returns the next fight's risk after taking this square's token, or None if there is no next."""
        square = position.in_town[seat]
        if square == position.town.helipad:
            return None
        return odds.risk(brains + (square in position.brains), pows + (square in position.pows))

    def choice(
        kind: FightMove,
        text: str,
        why_not: str | None,
        now: sympy.Rational | None,
        after: sympy.Rational | None = None,
    ) -> FightChoice:
        exact = [None if why_not or risk is None else (str(risk.p), str(risk.q)) for risk in (now, after)]
        return FightChoice(kind, text, why_not, *exact)

    if position.task.kind == "roll":
        # Translators: This is a button that rolls the die.
        return [choice("roll", say("Roll"), None, odds.risk(brains, pows, fights.bonus(position, seat)))]
    needed = fights.pows_needed(position)
    found = [
        choice(
            "pow",
            plural("Spend {count} POW", "Spend {count} POWs", needed),
            fights.why_no_pows(position),
            sympy.Integer(0),
            next_fight(brains, max(pows - needed, 0)),
        ),
        choice(
            "brain",
            say("Spend a Brain") if brains > 1 else say("Spend your last Brain"),
            fights.why_no_brain(position),
            odds.risk(max(brains - 1, 0), pows),
            next_fight(brains - 1, pows) if brains > 1 else None,
        ),
    ]
    # Translators: In a maths fight, a player beats a Zombie by making its number from dice.
    return found + [choice("maths", say("Try a maths fight"), None, None)] * (
        not fights.why_no_maths(position, rules)
    )
