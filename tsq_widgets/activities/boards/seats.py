"""Decides who sits where at a board, and which of them are bots."""

from collections.abc import Iterable, Sequence

from tsq_widgets.activities.words import say
from tsq_widgets.games.catalogue import SCENARIOS, AnyGame
from tsq_widgets.games.core.players import MAX_PLAYERS
from tsq_widgets.games.core.words import PLAYER_NAMES
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import SettingError


def bot_names(given: object, players: tuple[str, ...]) -> tuple[str, ...]:
    """Returns the names of the bots, given their names or a count of the last seats."""
    if isinstance(given, str):
        given = [given]
    if isinstance(given, Iterable):
        return tuple(settings.one_of("Each of bots", name, players) for name in given)
    return players[len(players) - settings.whole("bots", given, 0, len(players)) :]


def seats_for(bots: int, scenario: str) -> int:
    """Returns the fewest seats that the scenario allows for these bots and one person."""
    least = 1 + settings.whole("bots", bots, 0, MAX_PLAYERS - 1)
    return next(count for count in SCENARIOS[scenario].player_counts if count >= least)


def seat_names(typed: Sequence[str], others: Sequence[str] = ()) -> list[str]:
    """Returns the players' names. An empty box gets its seat's usual name, unless someone has typed that."""
    typed = [" ".join(name.split()) for name in typed[:MAX_PLAYERS]]
    spare = [name for name in PLAYER_NAMES if name not in typed]
    names = [
        name or spare.pop(spare.index(PLAYER_NAMES[seat]) if PLAYER_NAMES[seat] in spare else -1)
        for seat, name in enumerate(typed)
    ]
    if len({*names, *others}) < len(names) + len(others):
        raise SettingError(say("same-names"))
    return [*names, *others]


def seat_first(game: AnyGame, pupil: str) -> None:
    """Gives the pupil's name to the first person. A player who already had that name swaps with them."""
    if old := next((name for name in game.players if name not in game.bots), None):
        game.rename({old: pupil, pupil: old})


def moves_to_undo(game: AnyGame) -> int:
    """Returns how many moves must be undone to take back a person's last move, or 0 if there is none."""
    movers = (game.mover(move, position) for move, position in reversed(game.history))
    return next((count for count, name in enumerate(movers, 1) if name not in game.bots), 0)
