"""Checks the short code that a pupil with no camera types, and keeps it from being guessed at speed."""

import secrets
import time

from tsq_widgets.games.core import codes

_BURST, _WRONG_A_SECOND = 60, 1


class ShortCodes:
    """A whole school may share one address, so wrong codes are counted for the whole server."""

    def __init__(self) -> None:
        self._allowance, self._at = float(_BURST), time.monotonic()

    @property
    def is_resting(self) -> bool:
        """Whether there have been too many wrong codes. No code is then looked at, not even the right one."""
        now = time.monotonic()
        self._allowance, self._at = min(self._allowance + (now - self._at) * _WRONG_A_SECOND, _BURST), now
        return self._allowance < 1

    def fits(self, typed: str, code: str | None) -> bool:
        if code and secrets.compare_digest(codes.letters_of(typed[:40]).encode(), code.encode()):
            return True
        self._allowance -= 1
        return False
