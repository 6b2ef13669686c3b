"""What a record keeps of a game: the occasion of each hit, and how it ended."""

import zlib

from tsq_widgets.games.catalogue import AnyGame
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.progress.progress import Progress
from tsq_widgets.progress.record.entries import Finish


def _turn_of_last_move(game: AnyGame) -> int:
    return game.rewound(len(game.history) - 1).turn


def deal_of(game: AnyGame) -> str:
    """One seed deals different games at different levels."""
    return f"{game.scenario}/{game.seed}/{zlib.crc32(game.code.encode()):x}"


def occasion(game: AnyGame, verdict: Verdict) -> str | None:
    """The same for a hit that is undone and made again, and for no other."""
    if verdict.status != "hit":
        return None
    return f"{deal_of(game)}/{_turn_of_last_move(game)}/{verdict.target}/{len(verdict.dice or ())}"


def record_the_end(game: AnyGame, player: str, record: Progress, _together: bool) -> None:
    left = int(game.clock.seconds) - game.bonus_seconds if game.clock and game.clock.seconds else None
    record.add(
        Finish,
        scenario=game.scenario,
        level=game.level,
        outcome="won" if player in game.winners else "lost",
        turns=_turn_of_last_move(game),
        seconds=left and max(left, 0),
        spare=max(-(left or 0), 0),
        together=len(game.players) > 1,
        occasion=deal_of(game),
    )
