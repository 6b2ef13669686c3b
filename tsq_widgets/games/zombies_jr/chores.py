"""Laying a tile, putting pieces down and moving Zombies: where each may go, and doing it."""

from tsq_widgets.games.core.errors import IllegalMove
from tsq_widgets.games.zombies_jr.pawns import why_not_there
from tsq_widgets.games.zombies_jr.position import Piece, Position, Task, Terms
from tsq_widgets.games.zombies_jr.tiles import HELIPAD, TILES
from tsq_widgets.games.zombies_jr.town import Laid, Placing, Route, Square, nearest, turned
from tsq_widgets.games.zombies_jr.words import say


def laid(position: Position, placing: Placing) -> Position:
    task = position.task
    name = task.tile or ""
    if rule := position.town.why_not(name, placing):
        raise IllegalMove(say(rule))
    tile = TILES[name]
    counts: dict[Piece, int] = {
        "brain": tile.brains,
        "pow": tile.pows,
        "zombie": min(tile.zombies, position.supply),
    }
    pieces = tuple(piece for piece, count in counts.items() for _ in range(count))
    tiles = (*position.tiles, Laid(name, placing.middle, turned(tile.roads, placing.turns)))
    stock = Task("stock", task.seat, task.pawn, pieces=pieces)
    return position.done().but(tiles=tiles).doing(stock).telling("laid", task.seat, name=name)


def next_piece(position: Position) -> Piece:
    return position.task.pieces[0] if position.task.kind == "stock" else "zombie"


def spots(position: Position) -> tuple[list[Square], str]:
    """Where the next piece may go, and the key of the rule that keeps it from the other free squares."""
    tile, tokens = position.tiles[-1], {*position.brains, *position.pows}
    if next_piece(position) != "zombie":
        return [square for square in tile.squares if square not in tokens], "put.one-token"
    anywhere = position.town.neighbours if position.task.kind == "puppy" else tile.squares
    free = [square for square in anywhere if square not in position.zombies and position.supply > 0]
    if position.task.kind == "stock":
        rules = {
            "put.helipad": [tile.middle] if tile.name == HELIPAD else [],
            "put.road": tile.road_squares if TILES[tile.name].plain else [],
            "put.tokens-first": list(tokens),
        }
        for rule, first in rules.items():
            if wanted := [square for square in free if square in first]:
                return wanted, rule
    return free, "put.one-zombie"


def put(position: Position, square: Square) -> Position:
    task, piece = position.task, next_piece(position)
    allowed, rule = spots(position)
    if square not in allowed:
        if square not in (position.tiles[-1].squares if task.kind == "stock" else position.town.neighbours):
            rule = "put.new-tile" if task.kind == "stock" else "walk.off-town"
        raise IllegalMove(say("put.one-zombie" if piece == "zombie" and square in position.zombies else rule))
    return position.adding(piece, square).with_task(pieces=task.pieces[1:], left=max(task.left - 1, 0))


def steps(position: Position, terms: Terms) -> list[tuple[Square, Square]]:
    """Each single step that a Zombie may take now."""
    town, taken = position.town, set(position.zombies)
    free = [
        (zombie, near) for zombie in position.zombies for near in town.neighbours[zombie] if near not in taken
    ]
    if not terms.cooperative:
        return free
    fields = [town.distances(square) for square in position.in_town.values()]
    closer = [
        (far, zombie, near)
        for zombie, near in free
        if zombie not in position.task.squares
        and min(field[near] for field in fields) < (far := min(field[zombie] for field in fields))
    ]
    least = min((far for far, _, _ in closer), default=0)
    return [(zombie, near) for far, zombie, near in closer if far == least]


def shambles(position: Position, zombie: Square, terms: Terms) -> dict[Square, Route]:
    """Where one Zombie may go, and how."""
    if terms.cooperative:
        return {near: (zombie, near) for start, near in steps(position, terms) if start == zombie}
    taken = set(position.zombies)
    routes = position.town.routes(zombie, position.task.left, ends=taken)
    return {square: route for square, route in routes.items() if square not in taken}


def shambled(position: Position, zombie: Square, square: Square, terms: Terms) -> Position:
    if zombie not in position.zombies:
        raise IllegalMove(say("shamble.none"))
    route = shambles(position, zombie, terms).get(square)
    if route is None:
        raise IllegalMove(_why_not_shamble(position, zombie, square, terms))
    task = position.task
    moved = (
        position.removing("zombie", zombie)
        .adding("zombie", square)
        .telling("shambled", task.seat, route=route)
    )
    return moved.with_task(left=task.left - len(route) + 1, squares=(*task.squares, square))


def _why_not_shamble(position: Position, zombie: Square, square: Square, terms: Terms) -> str:
    town, pawns = position.town, position.in_town.values()
    if square in position.zombies and square != zombie:
        return say("put.one-zombie")
    if not terms.cooperative:
        return why_not_there(position, zombie, square, "shamble.blocked")
    if zombie in position.task.squares or square not in town.neighbours[zombie]:
        return say("shamble.one-step")
    return say(
        "shamble.nearest" if nearest(town, square, pawns) < nearest(town, zombie, pawns) else "shamble.closer"
    )
