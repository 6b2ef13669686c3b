"""Gives the faces of the two table dice, which make most rolls offer a product from the chosen tables.

The faces follow the Zombies on the table. The players see them before the roll, and each is equally likely.
"""

from tsq_widgets.games.core.levels import TABLES
from tsq_widgets.games.times_square.events import EVENTS
from tsq_widgets.games.times_square.table.game_settings import Settings
from tsq_widgets.games.times_square.table.position import Position

# With more tables on the first die, the two dice would belong together on under half of all rolls.
_TABLES_AT_ONCE = 2


def faces(position: Position, settings: Settings) -> tuple[tuple[int, ...], ...]:
    """Returns the faces of each table die for the next roll, or nothing if that roll has ordinary dice.

    The first die has the chosen tables with most Zombies. The second has what those Zombies multiply them by.
    """
    if not settings.table_dice or any(EVENTS[name].bans == "*" for name in position.coming):
        return ()
    targets = set(position.targets)
    partners = {
        table: [times for times in TABLES if table * times in targets] for table in settings.every_table
    }
    crowded = sorted(filter(partners.get, partners), key=lambda table: (-len(partners[table]), -table))
    if not (tables := crowded[:_TABLES_AT_ONCE]):
        return ()
    return tuple(sorted(tables)), tuple(sorted({times for table in tables for times in partners[table]}))
