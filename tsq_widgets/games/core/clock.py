"""Keeps a game's time apart from its position, so that undo does not turn the clock back."""

import math
from time import monotonic


class Clock:
    """A stopwatch. It is read when asked, so it needs no thread."""

    def __init__(self, seconds: float = 0.0, minutes: float | None = None) -> None:
        self.minutes = minutes  # This is the time allowed, or None if there is no limit.
        self._banked = seconds
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def seconds(self) -> float:
        return self._banked + (0.0 if self._since is None else monotonic() - self._since)

    @property
    def run_out(self) -> bool:
        return self.minutes is not None and self.seconds >= self.minutes * 60

    def run(self) -> None:
        if self._since is None:
            self._since = monotonic()

    def pause(self, at: float | None = None) -> None:
        """Stops the clock, and turns it back to the earlier reading `at` if that is given."""
        self._banked, self._since = min(self.seconds, math.inf if at is None else at), None
