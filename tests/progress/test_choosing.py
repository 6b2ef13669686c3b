"""Which question a mission asks next."""

import itertools
from collections import Counter
from statistics import mean

import pytest

import tsq_widgets as tsq
from benchmarks import missions
from tests.progress.helpers import answering
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.pupil.mission_round import MissionRound
from tsq_widgets.games.core.chance import Chance
from tsq_widgets.progress.analysis.evidence import slips_in
from tsq_widgets.progress.journey import mission
from tsq_widgets.progress.journey.follow_ups import TELLING
from tsq_widgets.progress.journey.guidance import Guidance
from tsq_widgets.progress.journey.journey import Journey
from tsq_widgets.progress.journey.streets import STREET_OF, STREETS
from tsq_widgets.progress.journey.tutor import EASY_TABLES, Tutor
from tsq_widgets.progress.record.entries import Mark
from tsq_widgets.questions.generators import in_brackets, question_on
from tsq_widgets.questions.skills import Skill

WRONG = "997"


def play(record, reply=lambda question: question.answer, seed=1):
    """Plays one mission's questions, and returns them."""
    record.add(Mark, what="mission", text="round")
    tutor, asked = Tutor(record, Chance(seed, "test"), Guidance()), []
    for number in range(mission.LENGTH):
        so_far = mission.latest(record.in_order(), record.today)
        asked.append(question := tutor.next_question(so_far.asked))
        text = question.settings.answer if question.settings.dice else reply(question)
        record.record(question.check(text), occasion=so_far.occasion(number), skill=str(question.skill))
    return asked


def knowing(streets):
    return lambda question: question.answer if STREET_OF[question.skill] < streets else WRONG


def street(record):
    return Journey(record.in_order()).street


def ask_for(record, *skills, right=True):
    for skill in skills:
        question = question_on(skill, Chance(1, "test"))
        record.record(question.check(question.answer if right else WRONG), skill=str(skill))


def test_each_miss_takes_two_more_right_answers_to_pass_a_street():
    record, facts = tsq.Progress(), STREETS[1].skills
    ask_for(record, *STREETS[0].probes)
    ask_for(record, facts[0], right=False)
    ask_for(record, facts[0], *facts[1:4])
    assert street(record) == 1
    ask_for(record, facts[4])
    assert street(record) == 2


def test_a_lucky_start_is_put_right_and_so_is_an_unlucky_one(calendar):
    lucky, unlucky = tsq.Progress(), tsq.Progress()
    play(lucky)
    play(unlucky, knowing(0))
    assert (street(lucky), street(unlucky)) == (7, 0)
    for day in range(4):
        calendar.next_day()
        play(lucky, knowing(2), day)
        play(unlucky, knowing(4), day)
    assert (street(lucky), street(unlucky)) == (2, 4)


def test_more_missions_on_one_day_stay_within_a_weak_pupils_reach():
    record, pupil = tsq.Progress(), missions.Pupil(0, seed=1)
    for seed in range(4):
        play(record, lambda each: each.answer if pupil.is_right(each.skill, 0) else WRONG, seed)
    assert mean(each.status == "hit" for each in record.attempts[-2 * mission.LENGTH :]) >= 0.7


def test_a_released_placing_stands_until_misses_say_otherwise():
    record = tsq.Progress()
    record.add(Mark, what="placed", text="brackets")
    ask_for(record, Skill("fact", 7, 8), right=False)
    assert street(record) == 6
    ask_for(record, Skill("fact", 6, 7), right=False)
    assert street(record) == 3


def test_a_pupil_who_is_always_right_is_stretched_at_once_and_spared_the_easy_tables():
    first, *later = missions.always_right(seed=1, length=8)
    assert (missions.tables_met(first) >= {6, 7, 8, 9}, any("²" in each.text for each in first)) == (
        True,
        True,
    )
    assert mean(bool(missions.tables_met([each]) & EASY_TABLES) for day in later for each in day) <= 0.1


def test_no_mission_has_more_than_three_facts_from_the_one_times_table():
    missions.term(missions.KINDS["middling"], seed=2, length=10, record=(record := tsq.Progress()))
    ones = Counter(each.at.date() for each in record.attempts if each.skill.startswith("fact/1/"))
    assert max(ones.values()) == 3


@pytest.mark.parametrize("streets", [1, 2, 3, 8])
def test_no_fact_follows_the_one_next_to_it_in_its_table(calendar, streets):
    record = tsq.Progress()
    for day in range(3):
        skills = [each.skill for each in play(record, knowing(streets), day)]
        for one, other in itertools.pairwise(skills):
            assert (
                one.kind != "fact" or other.kind != "fact" or abs(one.a - other.a) + abs(one.b - other.b) > 1
            )
        calendar.next_day()


def test_a_sum_in_brackets_shows_the_fact_that_it_is_for():
    chance = Chance(1, "test")
    for skill in (*STREETS[1].skills, *STREETS[4].skills[:33]):
        question, record = in_brackets(skill, chance), tsq.Progress()
        record.record(question.check(question.answer))
        assert Journey(record.in_order()).memories[skill].streak == 1


@pytest.mark.parametrize("mistake", TELLING)
def test_a_telling_question_is_one_that_the_mistake_would_spoil(mistake):
    for skill, seed in itertools.product(TELLING[mistake], range(3)):
        question, record = question_on(skill, Chance(seed, "test")), tsq.Progress()
        record.record(question.check(question.answer))
        assert mistake in record.attempts[0].avoided


def test_a_slip_is_asked_about_once_on_two_days_and_then_left(calendar):
    record, squares = answering(tsq.Progress(), "5²=10"), []
    for day in range(3):
        asked = play(record, lambda each: WRONG if STREET_OF[each.skill] == 2 else each.answer, day)
        squares.append([at for at, each in enumerate(asked) if each.skill.kind == "square"])
        calendar.next_day()
    assert ([*map(len, squares)], squares[0]) == ([1, 1, 0], [1])
    assert not any(each.needs_help for each in slips_in(record.attempts))


def test_a_misunderstanding_that_a_puzzle_hints_at_is_found_in_one_mission():
    record = tsq.Progress()
    record.record(tsq.check("6²", [6], 12), occasion="challenge/1/1")
    assert slips_in(record.attempts) == ()
    play(record, lambda each: 2 * each.skill.a if each.skill.kind == "square" else knowing(2)(each))
    assert [each.mistake for each in slips_in(record.attempts) if each.needs_help] == ["square-as-double"]


def test_only_the_first_try_at_a_missions_question_is_evidence():
    record = tsq.Progress()
    for text in ("6²=12", "6²=12", "6²=36"):
        record.record(tsq.check(text), occasion="mission/a/1", skill="square/6/6")
    assert [(each.count, each.chances) for each in slips_in(record.attempts)] == [(1, 1)]


def test_a_missions_keypad_has_the_keys_that_an_answer_needs_and_no_others(calendar):
    desk, keys = Desk(tsq.Progress()), set()
    for day in range(3):
        desk.mark("mission", text="round")
        round_ = MissionRound(desk, day)
        while question := round_.round.question:
            needed = "" if question.settings.dice else question.answer.strip("0123456789 ")
            keys.add((needed, round_.view(None).round.question.keys))
            missions.answer(round_, question, right=True)
        round_.close()
        calendar.next_day()
    assert keys == {("", ""), ("r", "r"), ("−", "−")}
