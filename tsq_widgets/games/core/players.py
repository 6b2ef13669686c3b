"""Checks the names of a game's players."""

from collections.abc import Iterable

from tsq_widgets.games.core.words import PLAYER_NAMES
from tsq_widgets.storage import settings

MAX_PLAYERS = len(PLAYER_NAMES)


def names(players: object) -> tuple[str, ...]:
    """Returns the players' names in turn order, given a count, one name or several names."""
    if isinstance(players, str):
        players = [players]
    if not isinstance(players, Iterable):
        return PLAYER_NAMES[: settings.whole("players", players, 1, MAX_PLAYERS)]
    found = tuple(
        settings.checked_name("Each name in players", each)
        for each, _ in zip(players, range(MAX_PLAYERS + 1), strict=False)
    )
    if not 1 <= len(found) <= MAX_PLAYERS:
        raise settings.refuse("players", f"1 to {MAX_PLAYERS} names, or a count", players)
    if len(set(found)) < len(found):
        raise settings.refuse("players", "names that are all different", players)
    return found
