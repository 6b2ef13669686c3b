"""Checks the names of a game's players."""

from collections.abc import Iterable

from tsq_widgets.games.core.words import PLAYER_NAMES
from tsq_widgets.storage import settings
from tsq_widgets.storage.names import from_file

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


def from_save(stored: tuple[str, ...]) -> dict[str, str]:
    """Maps a save's names to tidy ones. If two then look alike, each gets its seat's number."""
    tidy = [from_file(each) for each in stored[: MAX_PLAYERS + 1]]
    if len(set(tidy)) < len(set(stored)) == len(stored):
        tidy = [f"{name[: settings.MAX_NAME - 2]} {seat}" for seat, name in enumerate(tidy, 1)]
    return dict(zip(stored, names(tidy), strict=True))
