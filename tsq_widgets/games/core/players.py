import unicodedata
from collections.abc import Iterable

from tsq_widgets import settings
from tsq_widgets.games.core.words import PLAYER_NAMES

MAX_PLAYERS = len(PLAYER_NAMES)
MAX_NAME = 60


def names(players: object) -> tuple[str, ...]:
    """The players' names in turn order, from a count, one name or several."""
    if isinstance(players, str):
        players = [players]
    if not isinstance(players, Iterable):
        return PLAYER_NAMES[: settings.whole("players", players, 1, MAX_PLAYERS)]
    found = tuple(
        checked_name("Each name in players", each)
        for each, _ in zip(players, range(MAX_PLAYERS + 1), strict=False)
    )
    if not 1 <= len(found) <= MAX_PLAYERS:
        raise settings.refuse("players", f"1 to {MAX_PLAYERS} names, or a count", players)
    if len(set(found)) < len(found):
        raise settings.refuse("players", "names that are all different", players)
    return found


def checked_name(setting: str, given: object) -> str:
    name = " ".join(given.split()) if isinstance(given, str) else ""
    if not 1 <= len(name) <= MAX_NAME or any(unicodedata.category(each) in ("Cc", "Cs") for each in name):
        raise settings.refuse(setting, f"text of 1 to {MAX_NAME} letters", given)
    return name
