"""Asks the round of questions that starts today's mission."""

from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.pupil.practice import PracticeActivity
from tsq_widgets.activities.words import say
from tsq_widgets.games.core.chance import Chance
from tsq_widgets.progress.journey import mission as missions
from tsq_widgets.progress.journey.journey import Journey
from tsq_widgets.progress.journey.rounds import Round, skill_of
from tsq_widgets.progress.journey.streets import STREETS
from tsq_widgets.questions.generators import question_on
from tsq_widgets.questions.question import Question

_LINES_LOOKED_AT = 400  # This many lines of a record hold the last mission or two.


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
            # What was known when the round began is enough to choose by, so a long record is read only once.
            self._journey = Journey(self.desk.record.in_order())
            self.round.asked = [question_on(each.skill, self._chance) for each in self._mission.asked]
            self.round.marks = [each.right for each in self._mission.asked]
        self._next()

    def _next_question(self, round_: Round) -> Question | None:
        record, journey = self.desk.record, self._journey
        round_.mark(False)
        asked = [
            missions.FirstTry(skill_of(each), right)
            for each, right in zip(round_.asked, round_.marks, strict=True)
        ]
        if journey.placed is None:
            if not isinstance(placed := missions.placing(asked), int):
                return question_on(placed, self._chance)
            journey.placed = placed
            self.desk.mark("placed", text=STREETS[placed].id)
        if len(asked) >= round_.length:
            self.desk.mark("mission", text="game")
            return None
        lately = missions.asked_in(record.lines[-_LINES_LOOKED_AT:])
        return question_on(missions.next_skill(journey, asked, lately, record.today), self._chance)

    def _occasion(self, round_: Round) -> str | None:
        return self._mission.occasion(len(round_.asked)) if self._mission else None
