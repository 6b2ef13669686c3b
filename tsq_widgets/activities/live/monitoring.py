"""How one pupil is getting on in this lesson, for the teacher's live view."""

import time

import msgspec

from tsq_widgets.maths.checking.verdict import Status, Verdict
from tsq_widgets.maths.mistakes.advice import name_of
from tsq_widgets.progress.analysis.counting import Tally, counted, tally_of
from tsq_widgets.progress.progress import Progress
from tsq_widgets.progress.record.attempt import Attempt
from tsq_widgets.progress.record.files import Line

STUCK_AFTER = 3  # answers in a row that did not hit, or two that show the same mistake
QUIET_SECONDS = 120
_MOST_LETTERS = 60


class LatestAnswer(msgspec.Struct):
    text: str
    status: Status


class Stuck(msgspec.Struct):
    seconds: int
    tries: int  # 0 if they have only gone quiet
    mistake: str | None  # that the latest of those may show


class PupilMonitor:
    def __init__(self) -> None:
        self._counted = (0, Tally(0, 0, 0))  # with the number of lines that it is from
        self._earlier: dict[str, list[Line]] = {}  # These are from before the lesson, by what they were in.
        self._in_the_lesson: list[Line] = []
        self.last_verdict: Verdict | None = None
        self.start_again()

    def start_again(self) -> None:
        self._misses: list[str | None] = []  # in a row, each with any mistake that it shows
        self._missing_since = self._moved_at = time.monotonic()

    def moved(self) -> None:
        self._moved_at = time.monotonic()

    def heard(self, attempt: Attempt) -> None:
        verdict = self.last_verdict = attempt.verdict
        if verdict.status == "hit" or not self._misses:
            self.start_again()
        if verdict.status != "hit":
            # A try at an open puzzle shows a mistake only if it states something false.
            is_a_try = verdict.dice and (attempt.occasion or attempt.skill)
            is_false = any(step.wrong_claim for step in verdict.worked)
            self._misses.append(None if is_a_try and not is_false else verdict.mistake)

    def score(self, record: Progress, since: float) -> Tally:
        """Returns the pupil's work since a time. It comes from their record, by the report's own rule."""
        if new := record.lines[self._counted[0] :]:
            for line in new:
                if line.at.timestamp() >= since:
                    self._in_the_lesson.append(line)
                elif line.occasion:
                    self._earlier.setdefault(_whole_of(line), []).append(line)
            # Only an earlier line in the same game or puzzle can make one of these a repeat.
            wholes = dict.fromkeys(map(_whole_of, self._in_the_lesson))
            lines = [
                *(each for whole in wholes for each in self._earlier.get(whole, ())),
                *self._in_the_lesson,
            ]
            work = [each for each in counted(lines) if each.at.timestamp() >= since]
            self._counted = (self._counted[0] + len(new), tally_of(work))
        return self._counted[1]

    def latest(self) -> LatestAnswer | None:
        if (verdict := self.last_verdict) is None:
            return None
        text = verdict.reading or verdict.text  # A slice would leave a choice in English.
        return LatestAnswer(text if len(text) <= _MOST_LETTERS else text[:_MOST_LETTERS], verdict.status)

    def stuck(self, *, expected_to_move: bool) -> Stuck | None:
        now, named = time.monotonic(), [*filter(None, self._misses)]
        if len(self._misses) >= STUCK_AFTER or len({*named}) < len(named):
            return Stuck(
                int(now - self._missing_since), len(self._misses), name_of(named[-1]) if named else None
            )
        quiet = expected_to_move and now - self._moved_at >= QUIET_SECONDS
        return Stuck(int(now - self._moved_at), 0, None) if quiet else None


def _whole_of(line: Line) -> str:
    """Returns the game, mission or puzzle that a line was in."""
    return "/".join((line.occasion or "").split("/")[:2])
