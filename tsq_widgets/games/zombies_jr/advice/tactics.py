"""Lays tiles, walks, fights and moves Zombies as a careful player would, for bots and for "Do it for me"."""

import functools
import heapq
from collections.abc import Callable, Iterable

from tsq_widgets.games.core.moves import Move
from tsq_widgets.games.zombies_jr import chores, fights, pawns
from tsq_widgets.games.zombies_jr.odds import SIDES, WINNING_ROLL
from tsq_widgets.games.zombies_jr.rules import TownRules
from tsq_widgets.games.zombies_jr.table import moves
from tsq_widgets.games.zombies_jr.table.position import Position
from tsq_widgets.games.zombies_jr.table.tiles import HELIPAD
from tsq_widgets.games.zombies_jr.table.town import START, Route, Square, Town, beyond, nearest

FIGHTS_AHEAD = 5
# A careful player walks this many extra steps to avoid a fight, and to fetch a token.
FIGHT_COST, TOKEN_WORTH = 4, 3


def sides(position: Position, rules: TownRules) -> tuple[list[Square], list[Square]]:
    """Returns the squares of the deciding player's team, and the squares of their rivals."""
    team, in_town = rules.team_of(position, position.task.seat), position.in_town.items()
    return [at for each, at in in_town if each in team], [at for each, at in in_town if each not in team]


def lay(position: Position, rules: TownRules) -> Move:
    task, town = position.task, position.town
    ours, theirs = sides(position, rules)

    def steps_to(middle: Square, square: Square) -> int:
        distances = town.distances(square)
        return min(distances[gate] for side in "NESW" if (gate := beyond(middle, side, 2)) in distances)

    def merit(middle: Square) -> float:
        if task.tile != HELIPAD:
            return steps_to(middle, START)  # A compact town keeps every walk short.
        lead = min((steps_to(middle, square) for square in theirs), default=0)
        return sum(steps_to(middle, square) for square in ours) / len(ours) - lead

    return moves.Lay(*min(town.placings(task.tile or ""), key=lambda placing: merit(placing.middle)))


def menace(position: Position, rules: TownRules) -> Callable[[Square], int]:
    """Returns a function that scores a Zombie's square for the deciding player.

    Lower is better, and means near a rival and far from their own team.
    """
    town, (ours, theirs) = position.town, sides(position, rules)
    return lambda square: (
        2 * nearest(town, square, theirs) - min(nearest(town, square, ours), 2 if theirs else 99)
    )


def chore(position: Position, rules: TownRules) -> Move:
    """Returns the move that puts down the next piece, or takes the next step for a Zombie."""
    if position.task.kind == "shamble":
        return rules.best_zombie_step(position)
    spots = chores.spots(position)[0]
    if chores.next_piece(position) == "zombie":
        return moves.Put(min(spots, key=menace(position, rules)))
    # Tokens draw the Zombies, so they are best kept off the road.
    road, ours = position.tiles[-1].road_squares, sides(position, rules)[0]
    return moves.Put(min(spots, key=lambda each: (each in road, nearest(position.town, each, ours))))


@functools.cache
def survival(brains: int, pows: int, fights_left: int = FIGHTS_AHEAD) -> float:
    """Returns the chance of getting through `fights_left` fights by choosing well, with no new tokens."""
    if not brains or not fights_left:
        return float(brains > 0)
    total = (SIDES - WINNING_ROLL + 1) * survival(brains, pows, fights_left - 1)
    for needed in range(1, WINNING_ROLL):
        with_pows = survival(brains, pows - needed, fights_left - 1) if pows >= needed else 0.0
        total += max(with_pows, survival(brains - 1, pows, fights_left))
    return total / SIDES


def spend(position: Position) -> Move:
    pawn = position.pawns[position.task.pawn]
    if fights.why_no_pows(position):
        return moves.SpendBrain()
    with_pows = survival(pawn.brains, pawn.pows - fights.pows_needed(position), FIGHTS_AHEAD - 1)
    return moves.SpendPows() if with_pows >= survival(pawn.brains - 1, pawn.pows) else moves.SpendBrain()


def walk(position: Position, rules: TownRules, *, careful: bool) -> Move:
    """Returns a walk towards the Helipad or, until it is laid, a token.

    A rival's pawn is led the other way.
    """
    task, town = position.task, position.town
    here, zombies = position.in_town[task.pawn], set(position.zombies)
    tokens = {*position.brains, *position.pows}
    fight_cost, token_worth = (FIGHT_COST, TOKEN_WORTH) if careful else (0, 0)
    goals = [town.helipad] if town.helipad else tokens - zombies if careful else tokens
    to_go = _costs_to_go(town, goals or [here], zombies, fight_cost)
    routes = pawns.routes(position)
    if task.pawn not in rules.team_of(position, task.seat):
        worst = max(
            routes,
            key=lambda square: (square != town.helipad, to_go[square] + FIGHT_COST * (square in zombies)),
        )
        return moves.Walk(worst) if to_go[worst] > to_go[here] or worst in zombies else moves.Stop()

    def cost(route: Route) -> float:
        end = route[-1]
        if end == town.helipad:
            return -1000
        found = sum(square in tokens and square not in zombies for square in route[1:])
        return to_go[end] + fight_cost * (end in zombies) - token_worth * found + len(route) / 100

    best = min(routes.values(), key=cost)
    needless = careful and not town.helipad and best[-1] in zombies
    return moves.Walk(best[-1]) if cost(best) < to_go[here] and not needless else moves.Stop()


def _costs_to_go(
    town: Town, goals: Iterable[Square], zombies: set[Square], fight_cost: int
) -> dict[Square, int]:
    costs: dict[Square, int] = {}
    edge = sorted((0, goal) for goal in goals)
    while edge:
        cost, square = heapq.heappop(edge)
        if square not in costs:
            costs[square] = cost
            onward = cost + 1 + fight_cost * (square in zombies)
            for near in town.neighbours[square]:
                if near not in costs:
                    heapq.heappush(edge, (onward, near))
    return costs
