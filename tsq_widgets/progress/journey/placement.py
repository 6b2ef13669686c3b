"""Works out which streets are too easy for a pupil, from how they did on first meeting each question."""

from collections.abc import Iterable

from tsq_widgets.progress.journey.streets import SKILL_NAMED, STREET_OF, STREETS, is_a_test
from tsq_widgets.progress.record.entries import Answer, Mark
from tsq_widgets.progress.record.files import Line
from tsq_widgets.questions.skills import Skill

LATEST = 6  # A street is judged on this many first meetings.
CALLED_BACK_BY = 2  # This many misses among them show that the street is not too easy.


class Placement:
    """Only a first meeting counts, because it alone says how the pupil would do on what they have not met."""

    def __init__(self) -> None:
        self.passed: set[int] = set()  # These are the indexes of the streets that are too easy.
        self._met: set[Skill] = set()
        self._marks: list[list[bool]] = [[] for _ in STREETS]

    def learn(self, lines: Iterable[Line]) -> None:
        for line in lines:
            if isinstance(line, Answer) and is_a_test(line) and not (line.dice or line.together):
                self._meet(line.skill, right=line.status == "hit" and not line.hints)
            elif isinstance(line, Mark) and line.what == "skip":
                self._meet(line.text, right=False)
            elif isinstance(line, Mark) and line.what == "placed":
                # Version 0.2 wrote down where a pupil started. That stands until their misses say otherwise.
                start = next((at for at, street in enumerate(STREETS) if street.id == line.text), 0)
                self.passed.update(at for at in range(start) if self._misses(at) < CALLED_BACK_BY)

    def is_open(self, street: int) -> bool:
        """Returns whether a few more questions could show that the street is too easy."""
        marks = self._marks[street]
        return street not in self.passed and len(marks) < LATEST and self._misses(street) < CALLED_BACK_BY

    def _misses(self, street: int) -> int:
        return self._marks[street][-LATEST:].count(False)

    def _meet(self, name: str | None, *, right: bool) -> None:
        skill = SKILL_NAMED.get(name or "")
        if not skill or skill in self._met or skill not in STREETS[street := STREET_OF[skill]].skills:
            return
        self._met.add(skill)
        self._marks[street].append(right)
        misses = self._misses(street)
        if misses >= CALLED_BACK_BY:
            self.passed.discard(street)
        elif self._marks[street][-LATEST:].count(True) >= 2 + 2 * misses:
            self.passed.add(street)
