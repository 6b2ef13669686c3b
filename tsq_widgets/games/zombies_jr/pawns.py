"""Walks a pawn, picks up what it finds, and lets it escape."""

from tsq_widgets.games.zombies_jr.rules import TownRules
from tsq_widgets.games.zombies_jr.table.position import Position, TurnStep
from tsq_widgets.games.zombies_jr.table.town import Route, Square, middle_of
from tsq_widgets.language.sentences import plural, say
from tsq_widgets.storage.errors import IllegalMove


def routes(position: Position) -> dict[Square, Route]:
    """Returns a route to each square that the pawn can reach now.

    A Zombie or the Helipad's middle ends one.
    """
    task, town = position.task, position.town
    ends = {*position.zombies, *filter(None, [town.helipad])}
    return town.routes(
        position.in_town[task.pawn], task.left, ends=ends, prizes={*position.brains, *position.pows}
    )


def walked(position: Position, square: Square, rules: TownRules) -> Position:
    task = position.task
    route = routes(position).get(square)
    if route is None:
        in_the_way = say("You would have to stop on the way. Go to the Zombie or the helicopter first.")
        raise IllegalMove(why_not_there(position, position.in_town[task.pawn], square, in_the_way))
    position = position.with_task(left=task.left - len(route) + 1, squares=(*task.squares, square))
    position = position.telling("walked", task.pawn, number=len(route) - 1, route=route)
    for step in route[1:]:
        position = arrived(position.with_pawn(task.pawn, square=step), task.pawn, rules)
    return position.doing(fight(task.pawn)) if square in position.zombies else position


def why_not_there(position: Position, start: Square, square: Square, in_the_way: str) -> str:
    steps, left = position.town.distances(start).get(square), position.task.left
    if not steps:
        return say("That square is not in the town.") if steps is None else say("Pick a different square.")
    if steps <= left:
        return in_the_way
    across, up = abs(square[0] - start[0]), abs(square[1] - start[1])
    if across + up <= left and middle_of(square) != middle_of(start):
        return plural(
            "You can only cross between tiles at an arrow, so that is {count} step away.",
            "You can only cross between tiles at an arrow, so that is {count} steps away.",
            steps,
        )
    if max(across, up) <= left < across + up:
        return plural(
            "There are no diagonal steps, so that is {count} step away.",
            "There are no diagonal steps, so that is {count} steps away.",
            steps,
        )
    # Translators: {left} is the number of steps that the player has.
    return plural(
        "That is {count} step away, and you have {left}.",
        "That is {count} steps away, and you have {left}.",
        steps,
        left=left,
    )


def fight(seat: int, tried: bool = False) -> TurnStep:
    return TurnStep("roll", seat, seat, "fight", tried=tried)


def arrived(position: Position, seat: int, rules: TownRules) -> Position:
    """Picks up the tokens on the pawn's square, or lets it escape, unless a Zombie is still there."""
    pawn, square = position.pawns[seat], position.in_town[seat]
    if square in position.zombies:
        return position
    if square in position.brains:
        position = (
            position.removing("brain", square).with_pawn(seat, brains=pawn.brains + 1).telling("brain", seat)
        )
    if square in position.pows:
        position = position.removing("pow", square).with_pawn(seat, pows=pawn.pows + 1).telling("pow", seat)
    return _escaped(position, seat, rules) if square == position.town.helipad else position


def _escaped(position: Position, seat: int, rules: TownRules) -> Position:
    pawn, team = position.pawns[seat], rules.team_of(position, seat)
    position = position.with_pawn(seat, square=None, hand=(), waiting=()).discarding(
        *pawn.hand, *pawn.waiting
    )
    position = position.telling("escaped", seat)
    if not any(each in position.in_town for each in team):
        return position.but(outcome="won", winners=tuple(team), tasks=())
    return position.but(
        tasks=tuple(task for task in position.tasks if task.pawn != seat or outlasts_escape(task))
    )


def outlasts_escape(task: TurnStep) -> bool:
    """Returns whether a task is still done after its player escapes, as moving the Zombies is."""
    return task.kind in ("next", "shamble") or task.about == "zombies"
