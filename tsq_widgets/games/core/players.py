"""Checks the names of a game's players, and has names for those who give none."""

from collections.abc import Iterable

from tsq_widgets.language.sentences import in_english, say_as, shown
from tsq_widgets.storage import settings
from tsq_widgets.storage.names import from_file, tidy

SUGGESTED_NAMES = (
    # Translators: This is a name for the player with the red pawn. Use one word, unlike the other five.
    say_as("player", "Red"),
    # Translators: This is a name for the player with the blue pawn. Use one word, unlike the other five.
    say_as("player", "Blue"),
    # Translators: This is a name for the player with the green pawn. Use one word, unlike the other five.
    say_as("player", "Green"),
    # Translators: This is a name for the player with the yellow pawn. Use one word, unlike the other five.
    say_as("player", "Yellow"),
    # Translators: This is a name for the player with the purple pawn. Use one word, unlike the other five.
    say_as("player", "Purple"),
    # Translators: This is a name for the player with the orange pawn. Use one word, unlike the other five.
    say_as("player", "Orange"),
)
PLAYER_NAMES = tuple(map(in_english, SUGGESTED_NAMES))
MAX_PLAYERS = len(PLAYER_NAMES)


def as_a_name(suggested: str) -> str:
    """Returns the name as if the reader had typed it.

    A browser compares names and sends them back, so a player's name is never translated after this.
    """
    return tidy(shown(suggested))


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
    tidied = [from_file(each) for each in stored[: MAX_PLAYERS + 1]]
    if len(set(tidied)) < len(set(stored)) == len(stored):
        tidied = [f"{name[: settings.MAX_NAME - 2]} {seat}" for seat, name in enumerate(tidied, 1)]
    return dict(zip(stored, names(tidied), strict=True))
