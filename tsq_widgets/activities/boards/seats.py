"""Decides who sits where at a board, and which of them are bots."""

from collections.abc import Iterable, Sequence

from tsq_widgets.games.catalogue import SCENARIOS, AnyGame
from tsq_widgets.games.core.players import MAX_PLAYERS, PLAYER_NAMES, SUGGESTED_NAMES, as_a_name
from tsq_widgets.language.sentences import say
from tsq_widgets.pupils.identity import same_name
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


def _usual_names() -> list[str]:
    """Returns each seat's usual name, in the reader's language."""
    return [*map(as_a_name, SUGGESTED_NAMES)]


def is_usual(name: str, seat: int) -> bool:
    return name in (PLAYER_NAMES[seat], as_a_name(SUGGESTED_NAMES[seat]))


def give_usual_names(game: AnyGame) -> None:
    """Puts the names of a game whose seats nobody has named into the reader's language."""
    game.rename(dict(zip(PLAYER_NAMES, _usual_names(), strict=True)))


def seat_names(typed: Sequence[str], others: Sequence[str] = ()) -> list[str]:
    """Returns the players' names. An empty box gets its seat's usual name, unless someone has typed that."""
    typed = [" ".join(name.split()) for name in typed[:MAX_PLAYERS]]
    usual = _usual_names()
    spare = [name for name in usual if name not in typed]
    names = [
        name or spare.pop(spare.index(usual[seat]) if usual[seat] in spare else -1)
        for seat, name in enumerate(typed)
    ]
    if len({*names, *others}) < len(names) + len(others):
        raise SettingError(say("Two players have the same name. Change one of them."))
    return [*names, *others]


def _peoples_seats(game: AnyGame) -> list[int]:
    return [seat for seat, name in enumerate(game.players) if name not in game.bots]


def first_seat(game: AnyGame) -> int | None:
    """Returns the first seat that is not a bot's."""
    return next(iter(_peoples_seats(game)), None)


def seat_called(game: AnyGame, pupil: str) -> int | None:
    """Returns the seat of the person who has the pupil's name, or else has it in another spelling."""
    alike = [seat for seat in _peoples_seats(game) if same_name(game.players[seat]) == same_name(pupil)]
    return min(alike, key=lambda seat: game.players[seat] != pupil, default=None)


def owners_seat(game: AnyGame) -> int | None:
    """Returns the seat of the pupil whose game it is, if the game says which that is."""
    return game.board.seat if game.board.seat in _peoples_seats(game) else None


def seat_in_a_save(game: AnyGame, pupil: str, pupil_id: str | None) -> int | None:
    """Returns the seat of a pupil who has opened this game, or None if no seat is theirs."""
    owner, owners, named = game.board.pupil_id, owners_seat(game), seat_called(game, pupil)
    # Anyone but the owner is one of the players at another computer, or else takes over from the owner.
    choices = [owners, named] if owner in (None, pupil_id) else [named, owners, first_seat(game)]
    return next((seat for seat in choices if seat is not None), None)


def name_seat(game: AnyGame, seat: int | None, pupil: str) -> None:
    """Gives the seat the pupil's name. Any other player who had that name gets a spare one."""
    if seat is not None:
        others = {*game.players[:seat], *game.players[seat + 1 :], pupil}
        spare = next((name for name in _usual_names() if name not in others), pupil)
        game.rename({pupil: spare} | {game.players[seat]: pupil})


def moves_to_undo(game: AnyGame) -> int:
    """Returns how many moves must be undone to take back a person's last move, or 0 if there is none."""
    movers = (game.mover(move, position) for move, position in reversed(game.history))
    return next((count for count, name in enumerate(movers, 1) if name not in game.bots), 0)
