"""Mark a pupil's stored answers to a set of puzzles afresh. What a record says of them is not trusted."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tsq_widgets.course.page_sets import PageSet
from tsq_widgets.maths.checking.checker import judge
from tsq_widgets.maths.rules import DEFAULT_RULES
from tsq_widgets.progress.record.entries import Answer
from tsq_widgets.progress.record.files import Line
from tsq_widgets.questions.kinds.kind import DiceTray
from tsq_widgets.questions.question import Question


class QuestionMark(NamedTuple):
    right: bool = False  # in the end, as a star is won
    misses: int = 0  # before that
    hinted: bool = False
    last: str = ""  # the answer that was right, or else the latest


def lines_about(page_set: PageSet, lines: Iterable[Line]) -> list[Line]:
    return [line for line in lines if line.occasion and page_set.names_for(line.occasion)]


def marks_for(page_set: PageSet, lines: Iterable[Line]) -> list[QuestionMark]:
    """Returns a mark for each puzzle, from one pupil's lines."""
    given: dict[str, list[Answer]] = {name: [] for name in page_set.puzzles}
    once = {line.id: line for line in lines if line.occasion and isinstance(line, Answer)}
    for answer in sorted(once.values(), key=lambda each: (each.at, each.id)):
        for name in page_set.names_for(answer.occasion):
            given[name].append(answer)
    return [_mark(question, given[name]) for name, question in page_set.puzzles.items()]


def _mark(question: Question, answers: Sequence[Answer]) -> QuestionMark:
    mark, sharing = QuestionMark(), _SharedDice.of(question) if answers else None
    for answer in answers:
        text = answer.typed or answer.text
        status = sharing.attack(text) if sharing else question.check(text).status
        right = status == "hit" and not (sharing and sharing.targets)
        mark = QuestionMark(
            right, mark.misses + (status in ("miss", "illegal")), mark.hinted or answer.hints > 0, text
        )
        if right:
            break
    return mark


class _SharedDice:
    """Follows a puzzle with several Zombies, which takes a hit on each with separate dice."""

    def __init__(self, tray: DiceTray) -> None:
        self._tray, self._dice, self.targets = tray, tray.dice, tray.targets

    @classmethod
    def of(cls, question: Question) -> "_SharedDice | None":
        controls = question.kind.controls
        return cls(controls) if isinstance(controls, DiceTray) and len(controls.targets) > 1 else None

    def attack(self, text: str) -> str:
        # A pupil starts again after a reload, or when the dice that are left cannot hit the rest.
        for dice, targets in ((self._dice, self.targets), (self._tray.dice, self._tray.targets)):
            if dice and (verdict := judge(text, dice, targets, DEFAULT_RULES)):
                self._dice = tuple((Counter(dice) - Counter(verdict.dice_used)).elements())
                self.targets = tuple(each for each in targets if each != verdict.target)
                break
        return verdict.status
