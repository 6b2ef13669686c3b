"""Tell a teacher's code of each answer."""

import time
from collections.abc import Callable
from typing import Any

from tsq_widgets import settings
from tsq_widgets.maths.verdict import Verdict
from tsq_widgets.progress.attempt import Attempt
from tsq_widgets.widgets.base import Widget
from tsq_widgets.widgets.words import say

Listener = Callable[[Attempt], object]


class Answered(Widget):
    """A widget that pupils give answers to."""

    def __init__(self, **traits: Any) -> None:
        self._listeners: list[Listener] = []
        self._asked_at = time.monotonic()
        super().__init__(**traits)

    def on_attempt(self, listener: Listener, remove: bool = False) -> None:
        """Call `listener(attempt)` after each answer that a pupil gives, or stop calling it."""
        if not callable(listener):
            raise settings.refuse("listener", "a function that takes an attempt", listener)
        self._listeners = [each for each in self._listeners if each != listener]
        if not remove:
            self._listeners.append(listener)

    def _start_thinking(self) -> None:
        self._asked_at = time.monotonic()

    def _tell_listeners(self, verdict: Verdict, **details: Any) -> None:
        attempt = Attempt(verdict=verdict, seconds=time.monotonic() - self._asked_at, **details)
        for listener in self._listeners:
            try:
                listener(attempt)
            except Exception as error:
                self.log.exception("A listener failed")
                self._feedback = (self._feedback or {}) | {"warning": say("listener", cause=repr(error))}
