"""Decides when a board's clock runs, and when its time is up."""

import msgspec

from tsq_widgets.games.catalogue import AnyGame


class ClockView(msgspec.Struct):
    seconds: float
    running: bool
    minutes: float | None
    held: bool  # The teacher has stopped it, so the board and a half-built answer stay as they are.


def keep_time(game: AnyGame, *, rolled: bool = False) -> None:
    """Starts the clock at the first roll, and stops it at the end of the game or of the last turn allowed."""
    if not (clock := game.clock):
        return
    if game.outcome or (clock.run_out and game.between_turns):
        clock.pause()
    elif clock.seconds or rolled:
        clock.run()


def time_is_up(game: AnyGame) -> bool:
    clock = game.clock
    return bool(clock and clock.run_out and not clock.running and game.between_turns and not game.outcome)


def clock_view(game: AnyGame, *, held: bool = False) -> ClockView | None:
    return ClockView(clock.seconds, clock.running, clock.minutes, held) if (clock := game.clock) else None
