"""Chooses what to practise next.

Missed and slow facts come back, after a longer gap each time they are right.
"""

from collections.abc import Iterable, Sequence

from tsq_widgets.games.core.chance import Chance
from tsq_widgets.progress.analysis.facts import FactKind
from tsq_widgets.progress.record.entries import Answer, Fact

SLOW_SECONDS = 6
GAPS = (3, 6, 12, 24, 48)  # The gaps are counted in answers. After the last, a fact is like any other.
IN_A_ROW = 2  # After this many tricky facts, an ordinary one gives the pupil a rest.
# This many of the Year 4 check's 25 questions come from each table, which is within the check's own limits.
CHECK = {2: 1, 3: 2, 4: 2, 5: 2, 6: 3, 7: 3, 8: 3, 9: 3, 10: 1, 11: 2, 12: 3}


class Schedule:
    """Learns from answers as they come, so that choosing does not slow as a record grows."""

    def __init__(self, kind: FactKind = "facts") -> None:
        self._kind = kind
        self._count = 0
        self._last: dict[Fact, int] = {}
        self._tricky: dict[Fact, int] = {}  # Each tricky fact has its index in GAPS.
        self._run = 0

    def learn(self, answers: Iterable[Answer]) -> None:
        for answer in answers:
            self._count += 1
            for a, b, how in () if answer.together else getattr(answer, self._kind):
                fact = (a, b)
                # A dice puzzle takes thought, so only a plain question can be slow.
                slow = answer.dice is None and (answer.seconds or 0) > SLOW_SECONDS
                if how == "missed" or slow:
                    self._tricky[fact] = 0
                elif how == "supplied" and fact in self._tricky and self._overdue(fact) >= 0:
                    self._tricky[fact] += 1
                    if self._tricky[fact] == len(GAPS):
                        del self._tricky[fact]
                elif fact in self._tricky and self._overdue(fact) < 0:
                    continue
                self._last[fact] = self._count

    def skipped(self, fact: Fact) -> None:
        self._tricky[fact], self._last[fact] = 0, self._count

    def _overdue(self, fact: Fact) -> int:
        return self._count - self._last[fact] - GAPS[self._tricky[fact]]

    def choose(self, among: Sequence[Fact], chance: Chance) -> Fact:
        due = [fact for fact in among if fact in self._tricky and self._overdue(fact) >= -1]
        if due and self._run < IN_A_ROW:
            self._run += 1
            return min(due, key=lambda fact: (self._tricky[fact], self._last[fact]))
        self._run = 0
        ordinary = chance.shuffled([fact for fact in among if fact not in self._tricky] or among)
        return min(ordinary, key=lambda fact: self._last.get(fact, 0))


def are_next_door(one: Sequence[int], other: Sequence[int]) -> bool:
    """Returns whether two pairs of numbers follow in counting order, as in 3 × 4 and 3 × 5, or 4² and 5²."""
    if not (one and other):
        return False
    (a, b), (c, d) = sorted(one), sorted(other)
    return abs(a - c) + abs(b - d) == 1 or (a == b and c == d and abs(a - c) == 1)


def check_questions(chance: Chance) -> list[tuple[int, int]]:
    """Returns the 25 questions of a Year 4 check.

    Each number comes second as often as first, and no fact comes twice, either way round.
    """
    firsts = [table for table, count in CHECK.items() for _ in range(count)]
    while True:
        questions = list(zip(firsts, chance.shuffled(firsts), strict=True))
        if len({frozenset(each) for each in questions}) == len(questions):
            return chance.shuffled(questions)
