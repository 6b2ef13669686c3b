"""Follows a pupil's code as it runs, to know which line it is on and to stop a loop that never ends."""

import linecache
import sys
import time
from collections.abc import Callable
from types import FrameType
from typing import Any

from tsq_widgets.language.sentences import as_typed, joined, say

MOST_SECONDS = 5  # A bot may think about one move for this long.


class OutOfTime(BaseException):
    """This is no Exception, so that a bot's own `except Exception` cannot swallow it."""


class Tracer:
    """Follows one call. It needs no thread or signal, which a kernel in a browser would not have."""

    def __init__(self) -> None:
        self._theirs: dict[str, Any] | None = None  # The pupil's functions have these globals.
        self._last_line: tuple[str, int] | None = None
        self._deadline = time.monotonic() + MOST_SECONDS

    @property
    def started(self) -> bool:
        return self._theirs is not None

    @property
    def where(self) -> str:
        """A sentence that quotes the last of the pupil's lines to run."""
        if not self._last_line:
            return ""
        number, code = self._last_line[1], linecache.getline(*self._last_line).strip()[:120].rstrip()
        # Translators: This is a line of a pupil's Python. The line itself follows.
        look = say("Look at line {number}:", number=number)
        return joined([look, as_typed(code)]) if code else look

    def call(self, function: Callable[[Any], object], given: object) -> object:
        before = sys.gettrace()
        sys.settrace(self._entering)
        try:
            return function(given)
        finally:
            sys.settrace(before)

    def _entering(self, frame: FrameType, event: str, _: object) -> Any:
        if self._theirs is None:
            self._theirs = frame.f_globals
        return self._inside if frame.f_globals is self._theirs else None

    def _inside(self, frame: FrameType, event: str, result: object) -> Any:
        # A return is noted too, unless an error is passing through: the line that raised it matters more.
        if event == "line" or (event == "return" and result is not None):
            self._last_line = (frame.f_code.co_filename, frame.f_lineno)
            if time.monotonic() > self._deadline:
                raise OutOfTime
        return self._inside
