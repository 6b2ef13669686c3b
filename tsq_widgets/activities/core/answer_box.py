"""The one answer box: it previews a half-built answer, and times, records and reports a finished one."""

import logging
import re
import time
from collections.abc import Callable, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from tsq_widgets.activities.core import feedback
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.core.feedback import Feedback, ShownPicture
from tsq_widgets.activities.core.protocol import Query
from tsq_widgets.activities.core.typed_answers import as_meant
from tsq_widgets.language.sentences import joined, say
from tsq_widgets.maths.checking.checker import judge
from tsq_widgets.maths.checking.verdict import Status, Verdict
from tsq_widgets.maths.reading.notation import show
from tsq_widgets.maths.reading.tokens import MAX_CHARACTERS
from tsq_widgets.maths.rules import Rules
from tsq_widgets.maths.strategies import best_strategy
from tsq_widgets.progress.progress import Progress
from tsq_widgets.progress.record.attempt import Attempt
from tsq_widgets.storage import settings

Listener = Callable[[Attempt], object]
_DANGLING = re.compile(r"[^\d)\]}²]+$")
_log = logging.getLogger(__name__)


class Previewed(msgspec.Struct):
    status: Status
    dice_used: tuple[int, ...]
    value: str | None
    feedback: Feedback


class Preview(Query, tag="preview"):
    answer = Previewed
    text: str


class AnswerBox:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._listeners: list[Listener] = []
        self.start_timing()

    def listen(self, listener: Listener, *, stop: bool = False) -> None:
        if not callable(listener):
            raise settings.refuse("listener", "a function that takes an attempt", listener)
        self._listeners = [each for each in self._listeners if each != listener] + [listener] * (not stop)

    def start_timing(self, seconds_ago: float = 0) -> None:
        self._asked_at = time.monotonic() - seconds_ago

    def preview(self, text: str, dice: tuple[int, ...], rules: Rules) -> Previewed:
        """Returns the value and the dice of a half-built answer. Nothing is changed or recorded."""
        text = as_meant(text)
        verdict = lit = judge(text, dice, [], rules)
        if verdict.status == "unreadable":
            finished = _DANGLING.sub("", text[:MAX_CHARACTERS])
            lit = judge(finished + ")" * (finished.count("(") - finished.count(")")), dice, [], rules)
        # A root that is not whole cannot be given on a keypad.
        value = show(verdict.value) if verdict.value is not None and verdict.value.is_Rational else None
        return Previewed(verdict.status, lit.dice_used, value, feedback.on_answer(verdict))

    def submit(
        self,
        verdict: Verdict,
        told: Feedback | None,
        player: str | None = None,
        people: Sequence[str] = (),
        *,
        unrecorded: bool = True,
        **help_given: Any,
    ) -> Feedback | None:
        """Records the answer and tells the listeners. Returns `told`, with a warning if one of them fails."""
        attempt = Attempt(
            verdict=verdict, player=player, seconds=time.monotonic() - self._asked_at, **help_given
        )
        if told and verdict.missed_fact and (record := self._desk.record_of(player)):
            told = _with_derivation(told, verdict, verdict.missed_fact, record)
        # An ambiguous answer is only asked about, and is not recorded.
        if unrecorded and verdict.reason != "ambiguous":
            self._desk.write(player, people, lambda record, together: _record(record, attempt, together))
        for listener in self._listeners:
            try:
                listener(attempt)
            except Exception as error:
                _log.exception("A listener failed")
                told = feedback.warned(
                    told,
                    # Translators: A listener is a teacher's own code, which is told of each answer.
                    say(
                        "A listener failed, but the game goes on. Show your teacher this: {cause}",
                        cause=repr(error),
                    ),
                )
        self.start_timing()
        return told


def _with_derivation(told: Feedback, verdict: Verdict, fact: tuple[int, int], record: Progress) -> Feedback:
    """Adds to the feedback a way to reach the missed fact from one that this pupil knows."""
    if verdict.mistake not in (None, "table-slip") or verdict.picture is None or max(fact) > 12:
        return told
    way = best_strategy(fact, record.knowledge)
    if verdict.mistake:
        return replace(told, more=joined([verdict.more, way.sentence]))
    return replace(told, more=way.sentence, picture=ShownPicture(way.panel.address, way.panel.facts))


def _record(record: Progress, attempt: Attempt, together: bool) -> None:
    record.record(
        attempt.verdict,
        attempt.seconds,
        attempt.hints,
        wheels=attempt.wheels,
        filled_in=attempt.filled_in,
        together=together,
        occasion=attempt.occasion,
        skill=attempt.skill,
        typed=attempt.typed,
    )
