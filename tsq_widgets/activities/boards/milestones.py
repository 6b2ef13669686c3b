"""Writes how a game ended in a pupil's record, and identifies each hit so that it counts once."""

import zlib

from tsq_widgets.games.catalogue import AnyGame
from tsq_widgets.language.sentences import plural, say
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.progress.progress import Progress
from tsq_widgets.progress.record.entries import Finish


def _turn_of_last_move(game: AnyGame) -> int:
    return game.rewound(len(game.history) - 1).turn


def deal_of(game: AnyGame) -> str:
    """Returns an id for the deal.

    It includes the settings, because one seed deals differently at each level.
    """
    return f"{game.scenario}/{game.seed}/{zlib.crc32(game.code.encode()):x}"


def occasion(game: AnyGame, verdict: Verdict) -> str | None:
    """Returns an id for a hit, which is the same if the hit is undone and made again. A miss has None."""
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
        setup=game.setup,
        together=len(game.players) > 1,
        occasion=deal_of(game),
    )


def best_in_words(game: AnyGame, record: Progress) -> str | None:
    """Tells a pupil the fewest turns in which they have won a game like this, if they have won one."""
    alike = [each for each in record.games if each.setup == game.setup]
    if not (wins := [each.turns for each in alike if each.outcome == "won"]):
        return None
    best, just_won = min(wins), alike[-1].outcome == "won" and alike[-1].occasion == deal_of(game)
    if game.outcome and just_won and wins[:-1] and best < min(wins[:-1]):
        # Translators: {old} is a number of turns. Fewer is better.
        return plural(
            "A new best! You won in {count} turn. Your old best was {old}.",
            "A new best! You won in {count} turns. Your old best was {old}.",
            best,
            old=min(wins[:-1]),
        )
    if best == 1:
        return say("Your best is a win in 1 turn. Nobody can beat that!")
    return plural(
        "Your best is a win in {count} turn. Can you beat it?",
        "Your best is a win in {count} turns. Can you beat it?",
        best,
    )
