"""Asks the round of questions that starts today's mission."""

from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.pupil.practice import PracticeActivity
from tsq_widgets.activities.words import say
from tsq_widgets.games.core.chance import Chance
from tsq_widgets.progress.journey import mission as missions
from tsq_widgets.progress.journey.rounds import Round, skill_of
from tsq_widgets.progress.journey.tutor import Tutor
from tsq_widgets.questions.generators import question_on
from tsq_widgets.questions.question import Question


class MissionRound(PracticeActivity):
    """A mission's questions. The round carries on from the record, so a reload loses nothing."""

    title = say("mission")

    def __init__(self, desk: Desk, seed: int | None = None) -> None:
        super().__init__(desk, seed=seed)

    def _begin(self, mode: str | None) -> None:
        self._chance = Chance(self._seed, "mission")
        self._mission = missions.latest(self.desk.record.in_order(), self.desk.record.today)
        self.round = self._mission and Round("mission", missions.LENGTH)
        if self.round and self._mission:
            self._tutor = Tutor(self.desk.record, self._chance)
            self.round.asked = [question_on(each.skill, self._chance) for each in self._mission.asked]
            self.round.marks = [each.right for each in self._mission.asked]
        self._next()

    def _next_question(self, round_: Round) -> Question | None:
        round_.mark(False)
        asked = [
            missions.FirstTry(skill_of(each), right)
            for each, right in zip(round_.asked, round_.marks, strict=True)
        ]
        if len(asked) >= round_.length:
            self.desk.mark("mission", text="game")
            return None
        return self._tutor.next_question(asked)

    def _occasion(self, round_: Round) -> str | None:
        return self._mission.occasion(len(round_.asked)) if self._mission else None
