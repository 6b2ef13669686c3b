"""Handles the chores of a turn, which are laying a tile, putting pieces down and moving Zombies."""

from tsq_widgets.games.zombies_jr.rules import Step, TownRules
from tsq_widgets.games.zombies_jr.table.position import Piece, Position, TurnStep
from tsq_widgets.games.zombies_jr.table.tiles import HELIPAD, TILES
from tsq_widgets.games.zombies_jr.table.town import Laid, Placing, Square, turned
from tsq_widgets.language.sentences import say
from tsq_widgets.storage.errors import IllegalMove

# Translators: A square is a place on the town's map.
_ONE_ZOMBIE = say("A square can hold only one Zombie.")
# Translators: A square is a place on the town's map, and a token is a Brain or a POW.
_ONE_TOKEN = say("A square can hold only one token.")
_HELIPAD_FIRST = say("The first Zombie goes in the middle of the Helipad.")
_ROAD_FIRST = say("On a plain road, Zombies start on the road.")
_TOKENS_FIRST = say("Zombies go on squares with tokens first.")


def laid(position: Position, placing: Placing) -> Position:
    task = position.task
    name = task.tile or ""
    if rule := position.town.why_not(name, placing):
        raise IllegalMove(rule)
    tile = TILES[name]
    counts: dict[Piece, int] = {
        "brain": tile.brains,
        "pow": tile.pows,
        "zombie": min(tile.zombies, position.supply),
    }
    pieces = tuple(piece for piece, count in counts.items() for _ in range(count))
    tiles = (*position.tiles, Laid(name, placing.middle, turned(tile.roads, placing.turns)))
    stock = TurnStep("stock", task.seat, task.pawn, pieces=pieces)
    return position.done().but(tiles=tiles).doing(stock).telling("laid", task.seat, name=name)


def next_piece(position: Position) -> Piece:
    return position.task.pieces[0] if position.task.kind == "stock" else "zombie"


def spots(position: Position) -> tuple[list[Square], str]:
    """Returns the squares where the next piece may go, and the rule that forbids the others."""
    tile, tokens = position.tiles[-1], {*position.brains, *position.pows}
    if next_piece(position) != "zombie":
        return [square for square in tile.squares if square not in tokens], _ONE_TOKEN
    anywhere = position.town.neighbours if position.task.kind == "puppy" else tile.squares
    free = [square for square in anywhere if square not in position.zombies and position.supply > 0]
    if position.task.kind == "stock":
        rules = {
            _HELIPAD_FIRST: [tile.middle] if tile.name == HELIPAD else [],
            _ROAD_FIRST: tile.road_squares if TILES[tile.name].plain else [],
            _TOKENS_FIRST: list(tokens),
        }
        for rule, first in rules.items():
            if wanted := [square for square in free if square in first]:
                return wanted, rule
    return free, _ONE_ZOMBIE


def put(position: Position, square: Square) -> Position:
    task, piece = position.task, next_piece(position)
    allowed, rule = spots(position)
    if square not in allowed:
        is_stock = task.kind == "stock"
        if square not in (position.tiles[-1].squares if is_stock else position.town.neighbours):
            rule = (
                say("It has to go on the new tile.") if is_stock else say("That square is not in the town.")
            )
        raise IllegalMove(_ONE_ZOMBIE if piece == "zombie" and square in position.zombies else rule)
    return position.adding(piece, square).with_task(pieces=task.pieces[1:], left=max(task.left - 1, 0))


def free_steps(position: Position) -> list[Step]:
    """Returns each step that would take a Zombie to a square with no Zombie on it."""
    near, taken = position.town.neighbours, set(position.zombies)
    return [(zombie, square) for zombie in position.zombies for square in near[zombie] if square not in taken]


def shambled(position: Position, zombie: Square, square: Square, rules: TownRules) -> Position:
    if zombie not in position.zombies:
        raise IllegalMove(say("There is no Zombie on that square."))
    route = rules.zombie_routes(position, zombie).get(square)
    if route is None:
        taken = square in position.zombies and square != zombie
        raise IllegalMove(_ONE_ZOMBIE if taken else rules.why_not_step(position, zombie, square))
    task = position.task
    moved = (
        position.removing("zombie", zombie)
        .adding("zombie", square)
        .telling("shambled", task.seat, route=route)
    )
    return moved.with_task(left=task.left - len(route) + 1, squares=(*task.squares, square))
