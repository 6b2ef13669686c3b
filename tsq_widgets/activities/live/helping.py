"""What a teacher can send to one pupil from their own desk: a hint, or an easier question."""

import typing

from tsq_widgets.activities.core.activity import Activity
from tsq_widgets.activities.core.protocol import AskForHint
from tsq_widgets.activities.lessons.part import LessonPart
from tsq_widgets.activities.live.class_questions import afresh
from tsq_widgets.activities.live.seat import Seat
from tsq_widgets.course.page_sets import PageSet
from tsq_widgets.games.core.chance import Chance, seed_or_new
from tsq_widgets.games.core.levels import TABLES
from tsq_widgets.language.sentences import say
from tsq_widgets.maths.strategies import best_strategy
from tsq_widgets.progress.journey.streets import STREETS
from tsq_widgets.questions.generators import question_on
from tsq_widgets.questions.pictures import pictures
from tsq_widgets.questions.question import Question


def give_a_hint(screen: Activity) -> bool:
    """Climbs a rung for the pupil, and returns whether there was one. It counts as any hint does."""
    if AskForHint not in typing.get_args(screen.requests):
        return False
    before, told = screen.view(None), screen.feedback
    screen.handle(None, AskForHint())
    after = screen.view(None)
    if after.feedback and after.feedback.tone == "refusal":  # The pupil did not ask, so is not refused.
        screen.take_back_feedback(told)
        return False
    after.revision = before.revision
    return after != before


def give_an_easier_question(seat: Seat) -> Question:
    """Puts one question over whatever the pupil is doing, and returns it."""
    question = _easier_for(seat)
    seat.step_aside(LessonPart(seat.desk, PageSet(say("From your teacher"), [afresh(question)])))
    return question


def _easier_for(seat: Seat) -> Question:
    """Returns the fact that leads to the one that they missed, or else a question from the street before."""
    verdict = seat.monitor.last_verdict
    if verdict is not None and (fact := verdict.missed_fact) and all(each in TABLES for each in fact):
        way = best_strategy(fact, seat.record.knowledge)
        rows = way.start if 1 < way.start < way.rows or way.start == 10 != way.rows else way.rows
        return Question(f"{rows} × {way.size}", picture=pictures.arrays((rows, way.size)))
    chance = Chance(seed_or_new(None), "easier")
    skills = STREETS[max(seat.home.street - 1, 0)].skills
    return question_on(chance.shuffled(skills[: len(skills) // 2])[0], chance)
