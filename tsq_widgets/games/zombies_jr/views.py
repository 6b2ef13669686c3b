"""What a player sees. Every function here is given a position with the hidden things blanked out."""

from typing import Any

import sympy

from tsq_widgets.games.core.game import News
from tsq_widgets.games.core.saves import Json
from tsq_widgets.games.zombies_jr import chores, decisions, fights, odds, pawns, timing
from tsq_widgets.games.zombies_jr.position import UNSEEN, Happening, Position, Terms
from tsq_widgets.games.zombies_jr.tiles import TILES
from tsq_widgets.games.zombies_jr.town import turned
from tsq_widgets.games.zombies_jr.words import counted, name_of, say, sentence


def table(position: Position, terms: Terms) -> Json:
    return {
        "turn": position.turn,
        "seat": position.seat,
        "hidden_hands": terms.hidden_hands,
        "maths_fights": terms.maths_fights,
        "tiles": [
            {"id": tile.name, "name": say(tile.name), "middle": tile.middle, "roads": tile.roads}
            for tile in position.tiles
        ],
        "tiles_left": len(position.stack),
        "zombies": position.zombies,
        "brains": position.brains,
        "pows": position.pows,
        "deck_size": len(position.deck),
        "discards": position.discards,
        "pawns": [_pawn(position, seat, terms) for seat in range(len(position.pawns))],
        "trails": [
            {"seat": each.seat if each.what == "walked" else None, "route": each.route}
            for each in position.happenings
            if each.route
        ],
    }


def _card(name: str, terms: Terms) -> Json:
    together = f"{name}.together" if terms.cooperative else ""
    return {"id": name, "name": say(name), "does": sentence(together) or say(f"{name}.does")}


def _pawn(position: Position, seat: int, terms: Terms) -> Json:
    pawn, helipad = position.pawns[seat], position.town.helipad

    def held(name: str) -> Json:
        if position.outcome:
            return _card(name, terms) | {"why_not": None, "plays": []}
        plays = [play.to_json() for play in timing.plays(position, seat, name, terms)]
        return _card(name, terms) | {"why_not": timing.why_not(position, seat, name, terms), "plays": plays}

    return {
        "name": pawn.name,
        "square": pawn.square,
        "brains": pawn.brains,
        "pows": pawn.pows,
        "team": position.team_of(seat, terms)[0] if terms.teams else None,
        "steps_to_go": position.town.distances(helipad).get(pawn.square) if helipad and pawn.square else None,
        "cards": len(pawn.hand),
        "hand": None if UNSEEN in pawn.hand else [held(name) for name in pawn.hand],
        "waiting": [_card(name, terms) for name in pawn.waiting],
    }


def decision(position: Position, terms: Terms, seat: int) -> Json:
    """What is to be decided, in words, and all that may be chosen."""
    task = position.task
    piece = chores.next_piece(position)
    key = f"ask.{task.kind}" + {
        "roll": f".{task.about}",
        "window": f".{task.about}",
        "stock": f".{piece}",
    }.get(task.kind, "")
    under = (
        position.tasks[-2] if task.kind == "window" and task.about in ("move", "fight", "zombies") else task
    )
    words = {
        "player": position.pawns[seat].name,
        "other": position.pawns[task.pawn].name,
        "tile": name_of(task.tile or ""),
        "steps": counted(task.left, "step"),
        "zombies": counted(task.left, "Zombie"),
        "roll": under.roll,
        "strength": task.strength,
    }
    return {
        "kind": task.kind,
        "about": task.about,
        "seat": seat,
        "pawn": task.pawn,
        "text": (terms.cooperative and sentence(f"{key}.together", **words)) or say(key, **words),
        "roll": under.roll,
        "left": task.left,
        "can_stop": decisions.can_stop(position, terms),
        "can_auto": "auto" in decisions.ANSWERS[task.kind],
    } | _choices(position, terms)


def _choices(position: Position, terms: Terms) -> dict[str, Any]:
    task = position.task
    match task.kind:
        case "tile":
            name = task.tile or ""
            placings = [
                {"square": middle, "turns": turns, "roads": turned(TILES[name].roads, turns)}
                for middle, turns in position.town.placings(name)
            ]
            return {"tile": {"id": name, "name": say(name), **TILES[name]._asdict()}, "placings": placings}
        case "stock" | "puppy":
            return {"piece": chores.next_piece(position), "spots": chores.spots(position)[0]}
        case "walk" | "date":
            return {"routes": list(pawns.routes(position).values())}
        case "shamble":
            movers = dict.fromkeys(zombie for zombie, _ in chores.steps(position, terms))
            return {
                "shambles": [[zombie, list(chores.shambles(position, zombie, terms))] for zombie in movers]
            }
        case "puzzle":
            return {"dice": task.dice, "strength": task.strength}
    return (
        {"odds": _odds(position, terms)}
        if task.kind == "losing" or (task.kind, task.about) == ("roll", "fight")
        else {}
    )


def _odds(position: Position, terms: Terms) -> list[Json]:
    """For each choice: the risk of a restart in this fight and, if it is won at no more cost, in the next."""
    seat = position.task.pawn
    brains, pows = position.pawns[seat].brains, position.pawns[seat].pows

    def choice(
        kind: str,
        text: str,
        why_not: str | None,
        now: sympy.Rational | None,
        after: sympy.Rational | None = None,
    ) -> Json:
        risks = {"now": now, "next": after}
        exact = {
            name: None if why_not or risk is None else [str(risk.p), str(risk.q)]
            for name, risk in risks.items()
        }
        return {"kind": kind, "text": text, "why_not": why_not} | exact

    if position.task.kind == "roll":
        return [
            choice("roll", say("choice.roll"), None, odds.risk(brains, pows, fights.bonus(position, seat)))
        ]
    needed = fights.pows_needed(position)
    found = [
        choice(
            "pow",
            say("choice.pow", pows=counted(needed, "POW")),
            fights.why_no_pows(position),
            sympy.Integer(0),
            odds.risk(brains, max(pows - needed, 0)),
        ),
        choice(
            "brain",
            say("choice.brain" if brains > 1 else "choice.last-brain"),
            fights.why_no_brain(position),
            odds.risk(max(brains - 1, 0), pows),
            odds.risk(brains - 1, pows) if brains > 1 else None,
        ),
    ]
    return found + [choice("maths", say("choice.maths"), None, None)] * (
        not fights.why_no_maths(position, terms)
    )


def news(position: Position) -> list[News]:
    told = [_told(position, each) for each in position.happenings]
    # The Zombies' steps are drawn on the map, so one line does for all of them.
    return [each for at, each in enumerate(told) if each.text != say("shambled") or each not in told[:at]]


def _told(position: Position, happening: Happening) -> News:
    names = dict(enumerate(pawn.name for pawn in position.pawns))
    number = happening.number or 0
    text = sentence(
        happening.what,
        player=names.get(happening.seat),
        other=names.get(happening.other),
        name=name_of(happening.name or ""),
        number=number,
        steps=counted(number, "step"),
        pows=counted(number, "POW"),
    )
    art = {"brain": "brain", "spent-brain": "brain", "pow": "pow", "spent-pows": "pow", "escaped": "helipad"}
    if happening.what.startswith("rolled"):
        return News(text, f"die-{number}")
    return News(text, happening.name or art.get(happening.what))
