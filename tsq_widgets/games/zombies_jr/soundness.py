"""Checks that a saved position holds together well enough to be shown and played on. It runs no move."""

from tsq_widgets.games.zombies_jr import pawns, timing
from tsq_widgets.games.zombies_jr.cards import CARDS
from tsq_widgets.games.zombies_jr.decisions import ANSWERS
from tsq_widgets.games.zombies_jr.rules import TownRules
from tsq_widgets.games.zombies_jr.table.position import Position, TurnStep
from tsq_widgets.games.zombies_jr.table.tiles import TILES
from tsq_widgets.games.zombies_jr.table.town import START


def verify(position: Position, players: tuple[str, ...], rules: TownRules) -> None:
    if tuple(pawn.name for pawn in position.pawns) != players:
        raise ValueError("its pawns are not its players")
    tiles = [
        *(tile.name for tile in position.tiles),
        *position.stack,
        *(task.tile for task in position.tasks if task.tile),
    ]
    if not set(tiles) <= set(TILES) or len(tiles) > len(TILES):
        raise ValueError("it has a tile that is not in the game")
    town = position.town
    if START not in town.neighbours or len(town.distances(START)) != 9 * len(position.tiles):
        raise ValueError("its tiles do not join")
    pieces = (position.zombies, position.brains + position.pows)
    if any(len(set(squares)) < len(squares) for squares in pieces):
        raise ValueError("it has two pieces on one square")
    if not {*pieces[0], *pieces[1], *position.in_town.values()} <= town.neighbours.keys():
        raise ValueError("it has a piece outside the town")
    held = (card for pawn in position.pawns for card in (*pawn.hand, *pawn.waiting))
    if not {*held, *position.deck, *position.discards, *(each.card for each in position.played)} <= set(
        CARDS
    ):
        raise ValueError("it has a card that is not in the game")
    seats = [
        position.seat,
        *position.winners,
        *(seat for each in position.played for seat in (each.seat, each.target)),
    ]
    if any(seat >= len(players) for seat in seats):
        raise ValueError("it names a seat that is not there")
    if not position.outcome and not _can_go_on(position, rules):
        raise ValueError("its turn cannot go on")


def _can_go_on(position: Position, rules: TownRules) -> bool:
    tasks = position.tasks
    if len(tasks) < 2 or tasks[0].kind != "next" or position.task.kind not in ANSWERS:
        return False
    if not all(_is_whole(position, task, under) for task, under in zip(tasks[1:], tasks, strict=False)):
        return False
    task = position.task
    return {
        "window": lambda: bool(timing.asked(position, rules)),
        "tile": lambda: task.tile is not None,
        "stock": lambda: bool(task.pieces),
        "card": lambda: any(
            timing.plays(position, task.seat, card, rules) for card in position.pawns[task.seat].hand
        ),
    }.get(task.kind, lambda: task.kind not in ("walk", "date", "shamble", "puppy") or task.left > 0)()


def _is_whole(position: Position, task: TurnStep, under: TurnStep) -> bool:
    square = position.in_town.get(task.pawn)
    if max(task.pawn, task.seat) >= len(position.pawns):
        return False
    if (square is None or task.seat not in position.in_town) and not pawns.outlasts_escape(task):
        return False
    if task.kind == "losing" or task.about == "fight":
        return square in position.zombies and (task.kind != "window" or under.roll is not None)
    if task.kind == "window":
        return task.about == "turn" or under.kind == ("resolve" if task.about == "card" else "roll")
    if task.kind == "puzzle":
        return under.kind == "losing" and task.strength > 0
    return task.kind != "roll" or task.about in ("move", "zombies")
