"""Works out a mission's stars and goal, and the pupil's run and best, from their record."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from tsq_widgets.progress.analysis.counting import first_tries
from tsq_widgets.progress.journey.mission import LENGTH
from tsq_widgets.progress.record.entries import Answer, Mark
from tsq_widgets.progress.record.files import Line

STEPS = 3  # A Zombie gets away at this miss.
FIRST_GOAL, LOWEST_GOAL, HIGHEST_GOAL = 12, 9, 17  # These are out of 18 stars.
_GOAL_FOLLOWS = 3  # The goal is the mean of this many of the pupil's last missions.
# A star is for being right at the first try. A Zombie that was saved at a later try gives none.
Outcome = Literal["star", "saved", "away"]


class Meeting(NamedTuple):
    """How far the pupil has got with one question."""

    misses: int = 0
    outcome: Outcome | None = None


class Run(NamedTuple):
    """Stars in a row. A run carries on from one mission to the next."""

    length: int = 0
    best: int = 0

    def after(self, stars: Iterable[bool]) -> "Run":
        length, best = self
        for star in stars:
            length = length + 1 if star else 0
            best = max(best, length)
        return Run(length, best)


class Past(NamedTuple):
    """What a pupil brings to their next mission."""

    run: Run
    finished: int  # Each of these missions has left a gift in the street.
    cups: int  # This many of them reached their goal.
    goal: int
    best_time: float | None  # This is of the races in which no Zombie got away.


def meeting(lines: Iterable[Line], occasion: str) -> Meeting:
    misses = 0
    for line in (each for each in lines if each.occasion == occasion):
        if isinstance(line, Answer) and line.status == "hit":
            return Meeting(misses, "saved" if misses else "star")
        misses += isinstance(line, Answer) and line.status == "miss"
        if misses == STEPS or (isinstance(line, Mark) and line.what == "skip"):
            return Meeting(misses, "away")
    return Meeting(misses)


def past(lines: Sequence[Line]) -> Past:
    """Takes the lines of a record, in order of time."""
    tries = {
        occasion: isinstance(line, Answer) and line.status == "hit"
        for occasion, line in first_tries(lines).items()
    }
    stars = Counter(occasion.split("/")[1] for occasion, star in tries.items() if star)
    scores: list[int] = []
    times: list[float] = []
    cups, start = 0, None
    for at, line in enumerate(lines):
        if not (isinstance(line, Mark) and line.what == "mission"):
            continue
        if line.text == "round":
            start = at
        elif line.text == "done" and start is not None:
            id_, own, start = lines[start].id, lines[start:at], None
            cups += stars[id_] >= _goal(scores)
            scores.append(stars[id_])
            if is_a_race(own) and _saved_everyone(own, id_):
                times.append(seconds_taken(own, id_))
    return Past(Run().after(tries.values()), len(scores), cups, _goal(scores), min(times, default=None))


def is_a_race(own: Iterable[Line]) -> bool:
    """Takes the lines that were written during one mission."""
    return any(isinstance(line, Mark) and (line.what, line.text) == ("mission", "race") for line in own)


def seconds_taken(lines: Iterable[Line], mission: str) -> float:
    """Returns the time spent on a mission's sums. Dice puzzles take thought, so they are not timed."""
    # Each try is timed from when its question was asked, so the last holds the whole time.
    last = {
        line.occasion: line.seconds or 0
        for line in lines
        if isinstance(line, Answer)
        and not line.dice
        and (line.occasion or "").startswith(f"mission/{mission}/")
    }
    return round(sum(last.values()), 1)


def _saved_everyone(own: Iterable[Line], mission: str) -> bool:
    hits = {line.occasion for line in own if isinstance(line, Answer) and line.status == "hit"}
    return all(f"mission/{mission}/{number + 1}" in hits for number in range(LENGTH))


def _goal(scores: Sequence[int]) -> int:
    """Returns a goal that the pupil will often reach, and sometimes miss."""
    lately = scores[-_GOAL_FOLLOWS:] or [FIRST_GOAL]
    return min(max(sum(lately) // len(lately), LOWEST_GOAL), HIGHEST_GOAL)
