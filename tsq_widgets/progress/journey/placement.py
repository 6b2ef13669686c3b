"""Works out which streets are too easy for a pupil, from how they did on first meeting each question."""

from collections.abc import Iterable

from tsq_widgets.progress.journey.streets import SKILL_NAMED, STREET_OF, STREETS, is_a_test
from tsq_widgets.progress.record.entries import Answer, Mark
from tsq_widgets.progress.record.files import Line
from tsq_widgets.questions.skills import Skill

LATEST = 9  # A street is judged on this many first meetings.
TOO_MANY = 2  # So many misses show that a street is not too easy, if they are over a third of those.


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
                self.passed.update(at for at in range(start) if not self._is_hard(at))

    def is_open(self, street: int) -> bool:
        """Returns whether a few more questions could show that the street is too easy."""
        return street not in self.passed and self._marks[street].count(False) < TOO_MANY

    def _is_hard(self, street: int) -> bool:
        marks = self._marks[street][-LATEST:]
        return marks.count(False) >= TOO_MANY and 3 * marks.count(False) > len(marks)

    def _meet(self, name: str | None, *, right: bool) -> None:
        skill = SKILL_NAMED.get(name or "")
        if not skill or skill in self._met or skill not in STREETS[street := STREET_OF[skill]].skills:
            return
        self._met.add(skill)
        self._marks[street].append(right)
        marks = self._marks[street][-LATEST:]
        if self._is_hard(street):
            self.passed.discard(street)
        elif marks.count(True) >= 2 + 2 * marks.count(False):  # Each miss takes two more right answers.
            self.passed.add(street)
