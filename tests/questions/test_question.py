"""A question's id, and the generators that Practice, missions, votes and worksheets share."""

import pytest

import tsq_widgets as tsq
from tests.widgets.helpers import ask, message, state
from tsq_widgets import pictures
from tsq_widgets.games.core.chance import Chance
from tsq_widgets.progress.journey.streets import STREETS
from tsq_widgets.questions.generators import question_on, votes_on_squaring


def test_an_id_comes_from_the_maths_and_not_the_words():
    same = [
        tsq.Question("7x8"),
        tsq.Question("What is 7 times 8?", hint="Double 28."),
        tsq.Question("Hats?", "7 * 8"),
    ]
    assert {each.id for each in same} == {"5ae555385eac"}
    others = ["8 x 7", "7 x ? = 56", "28 x 2"]
    assert len({same[0].id, *(tsq.Question(each).id for each in others)}) == 4
    assert tsq.Question("7 x 8", id="sevens-1").id == "sevens-1"


def test_two_questions_with_the_same_words_have_a_star_each():
    dots = [
        tsq.Question("How many dots?", answer=18, picture=pictures.arrays(each)) for each in ((2, 9), (3, 6))
    ]
    assert dots[0].id != dots[1].id
    for questions in (dots, ["9 x 2", "9 x 2"]):
        record = tsq.Progress(pupil="Otter")
        ask(tsq.Puzzles(questions, progress=record), "give", text="18")
        assert state(tsq.Puzzles(questions, progress=record))["stars"] == [True, False]


def test_only_a_hit_is_true():
    assert [bool(tsq.check(text, target=40)) for text in ("5 x 8", "7 + 3", "5 x")] == [True, False, False]


@pytest.mark.parametrize("text", ["=;56", "=,7x8", "=\n7 x 8", "=", "=;=;"])
def test_an_equals_sign_with_nothing_beside_it_is_answered(text):
    assert tsq.check(text, target=56).message


def test_an_attack_may_name_what_it_counts():
    assert tsq.check("8x6=48 zombies", [8, 6], 48)


def test_each_skill_makes_a_question_that_its_own_answer_hits():
    chance = Chance(1, "test")
    for skill in (skill for street in STREETS for skill in (*street.skills, *street.extras)):
        question = question_on(skill, chance)
        assert (question.skill, question.check(question.answer).status) == (skill, "hit")


def test_a_vote_has_its_answer_among_its_choices():
    assert [(each.answer, len(each.settings.choices)) for each in votes_on_squaring(7)] == [
        ("49", 4),
        ("7", 3),
        ("No", 2),
    ]


@pytest.mark.parametrize(
    ("typed", "status"),
    [("{}.0", "hit"), ("{} zombies", "hit"), ("-{}", "miss"), ("{}0", "miss"), ("{}/0", None)],
)
def test_practice_marks_what_was_typed(typed, status):
    record = tsq.Progress(pupil="Otter")
    practice = tsq.Practice(record, mode="facts", tables=[7], seed=1)
    ask(practice, "give", text=typed.format(answer := practice._activity.round.question.answer))
    assert [each.status for each in record.attempts] == [status] * bool(status)
    assert state(practice)["round"]["answered"] == bool(status)
    assert message(practice).endswith(f"= {answer}") == (status == "hit")
