"""Hints in Practice, and the picture that comes before a fact that a pupil keeps missing."""

import tsq_widgets as tsq
from tests.widgets.helpers import ask, state
from tsq_widgets.activities.core.question_help import QuestionHelp
from tsq_widgets.games.core.chance import Chance
from tsq_widgets.questions.generators import question_on
from tsq_widgets.questions.skills import Skill

SEVEN_EIGHTS = Skill("fact", 7, 8)


def help_with(record, skill=SEVEN_EIGHTS):
    return QuestionHelp(question_on(skill, Chance(1, "test")), record)


def answer(record, text, skill=SEVEN_EIGHTS, **how):
    record.record(question_on(skill, Chance(1, "test")).check(text), skill=str(skill), **how)


def test_the_picture_comes_first_after_two_misses_until_it_has_helped():
    record, first = tsq.Progress(pupil="Otter"), []
    for text, hints in [("54", 0), ("63", 0), ("56", 1), ("54", 0), ("56", 1), ("56", 0), ("54", 0)]:
        answer(record, text, hints=hints)
        first.append(help_with(record).taken)
    assert first == [0, 1, 0, 1, 0, 0, 0]


def test_a_second_try_at_one_question_does_not_put_the_picture_away():
    record = tsq.Progress(pupil="Otter")
    for occasion in ("mission/a/1", "mission/b/1"):
        answer(record, "54", occasion=occasion)
        answer(record, "56", occasion=occasion, hints=1)
    assert help_with(record).shown().picture


def test_only_a_pupils_own_misses_of_that_fact_bring_its_picture():
    record, division = tsq.Progress(pupil="Otter"), Skill("division", 7, 8)
    for _ in range(2):
        answer(record, "54", together=True)
        answer(record, "9", division)
    assert (help_with(record).taken, help_with(record, division).taken) == (0, 1)


def test_an_answer_after_the_picture_is_no_evidence_of_knowing_and_the_check_has_none():
    record = tsq.Progress(pupil="Otter")
    for a in range(1, 13):
        for _ in range(2):
            answer(record, "1000", Skill("fact", *sorted((a, 7))))
    assert state(tsq.Practice(record, mode="check", tables=[7]))["round"]["question"]["hint"] is None
    practice = tsq.Practice(record, mode="facts", tables=[7])
    asked = state(practice)["round"]["question"]
    assert asked["hint"]["picture"]
    ask(practice, "give", text=str(tsq.evaluate(asked["sum"])))
    last = record.attempts[-1]
    assert (last.status, last.hints, last.facts[0][2]) == ("hit", 1, "used")


def test_hints_start_from_what_the_record_shows_and_stop_short_of_the_answer(calendar):
    record = tsq.Progress(pupil="Otter")
    for _ in range(2):
        answer(record, "49", Skill("square", 7, 7))
        calendar.next_day()
    helping, texts = help_with(record), []
    for _ in range(3):
        helping.climb()
        texts.append(helping.shown().text.replace("\xa0", " "))
    assert texts[0].endswith("Start from the square 7 × 7 = 49, and add one more 7.")
    assert (texts[1:], helping.taken, helping.shown().is_last) == (["What is 49 + 7?"] * 2, 2, True)
