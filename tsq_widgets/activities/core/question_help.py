"""The help with one question of a round: its hints, and whether the first is shown before it is asked for."""

import msgspec

from tsq_widgets.activities.core.hint_ladder import HintLadder
from tsq_widgets.games.times_square.advice.coaching import Hint
from tsq_widgets.language.sentences import for_each_language, shown, unbroken
from tsq_widgets.progress.progress import Progress
from tsq_widgets.progress.record.entries import Answer
from tsq_widgets.questions.pictures.rows import ShownRow, for_a_view
from tsq_widgets.questions.question import Question
from tsq_widgets.questions.skills import Skill

MISSES_BEFORE_A_PICTURE = 2
_LINES_LOOKED_AT = 2000  # This is about a term's work, and a miss from before it says little about today.


class ShownHint(msgspec.Struct):
    text: str
    picture: ShownRow | None
    dice: tuple[int, ...]  # These are the places of the dice that it points at.
    is_last: bool


class QuestionHelp:
    """Pass `taken` to the record as an answer's hints, so that a helped answer is not taken for knowing."""

    def __init__(self, question: Question, record: Progress) -> None:
        self._question, self._record, self._ladder = question, record, HintLadder()
        if question.skill and not question.settings.dice and _keeps_missing(record, question.skill):
            self.climb()

    @property
    def taken(self) -> int:
        return self._ladder.taken

    @property
    def reached(self) -> Hint | None:
        return self._ladder.reached

    def climb(self) -> None:
        self._ladder.climb(self._all_but_the_answer)

    def shown(self) -> ShownHint | None:
        if not (hint := self.reached):
            return None
        return ShownHint(
            with_whole_sums(hint.text), picture_of(hint), hint.dice, is_last=hint is self._ladder.rungs[-1]
        )

    def _all_but_the_answer(self) -> list[Hint]:
        return self._question.kind.hints_for(self._record.knowledge)[:-1]


def with_whole_sums(sentence: str) -> str:
    """Returns the sentence so that, in any language, no sum is split across two lines."""
    return for_each_language(lambda language: unbroken(shown(sentence, language)))


def picture_of(hint: Hint) -> ShownRow | None:
    return for_a_view("hint", hint.picture) if hint.picture else None


def _keeps_missing(record: Progress, skill: Skill) -> bool:
    """Returns whether the pupil missed this fact last time, and twice since they last gave it with no help.

    A right answer with the picture puts it away, so that the pupil then has a chance to show that they know.
    """
    if skill.kind not in ("fact", "square", "root", "division"):
        return False
    misses, is_last_missed, missed_at = 0, False, None
    for answer in record.lines_from(max(len(record.lines) - _LINES_LOOKED_AT, 0)):
        if not isinstance(answer, Answer) or answer.together or not (how := _shows(answer, skill)):
            continue
        if how == "missed":
            misses, is_last_missed, missed_at = misses + 1, True, answer.occasion
        elif not (missed_at and answer.occasion == missed_at):  # A second try follows the feedback on a miss.
            misses, is_last_missed = misses if answer.hints else 0, False
    return is_last_missed and misses >= MISSES_BEFORE_A_PICTURE


def _shows(answer: Answer, skill: Skill) -> str | None:
    """Returns "missed" or "given" if the answer was to this fact, and otherwise None."""
    if answer.skill == str(skill) and not answer.dice and answer.status in ("hit", "miss"):
        return "given" if answer.status == "hit" else "missed"
    if skill.kind == "root" or (answer.divisions and skill.kind != "division"):
        return None
    shown = answer.divisions if skill.kind == "division" else answer.facts
    fact = skill.fact if skill.kind == "division" else (min(skill.fact), max(skill.fact))
    return "missed" if (*fact, "missed") in shown else "given" if (*fact, "supplied") in shown else None
