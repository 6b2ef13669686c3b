import itertools
from collections import Counter

import pytest

import tsq_widgets as tsq
from benchmarks import practice
from tests.widgets.helpers import ask, message, state
from tsq_widgets.games.core.chance import Chance
from tsq_widgets.progress.journey.schedule import check_questions


def question(widget):
    return state(widget)["round"]["question"]


def give(widget, wrong=False, seconds=2):
    sum_ = question(widget)["sum"]
    ask(widget, "give", text=str(tsq.evaluate(sum_) + wrong), seconds=seconds)
    return sum_


def test_weak_facts_get_three_times_their_share():
    assert practice.share_of_weak_facts(pupils=4) >= 3 * practice.RANDOM_SHARE


@pytest.mark.parametrize("trouble", [{"wrong": True}, {"seconds": 9}])
def test_a_missed_or_slow_fact_comes_back_at_growing_intervals(trouble):
    widget, asked = tsq.Practice(tsq.Progress(pupil="Red"), mode="facts", seed=1), []
    for number in range(100):
        asked.append(sorted(give(widget, **({} if number else trouble)).split(" × ")))
        ask(widget, "next")
        if not question(widget):
            ask(widget, "begin", mode="facts")
    times = [number for number, fact in enumerate(asked) if fact == asked[0]]
    assert [later - earlier for earlier, later in itertools.pairwise(times)] == [3, 6, 12, 24, 48]


def test_a_wrong_answer_is_explained_and_listed_at_the_end():
    widget = tsq.Practice(tsq.Progress(), mode="squares", seed=1)
    side = int(question(widget)["sum"][:-1])
    ask(widget, "give", text="lots")
    assert "as a number" in message(widget)
    ask(widget, "give", text=str(side * 2))
    assert f"not {side} × 2" in message(widget)
    for _ in range(9):
        ask(widget, "next")
        give(widget)
    ask(widget, "next")
    assert (state(widget)["round"]["marks"].count(True), state(widget)["round"]["missed"]) == (
        9,
        [f"{side}² = {side**2}"],
    )


@pytest.mark.parametrize("tables", [[1], [7], [12, 2]])
def test_every_dice_puzzle_has_a_way(tables):
    progress = tsq.Progress()
    widget = tsq.Practice(progress, mode="dice", tables=tables, seed=2)
    while asked := question(widget):
        dice = [die["face"] for die in asked["dice"]]
        assert (max(dice) <= 12, any(asked["target"] % table == 0 for table in tables)) == (
            True,
            True,
        )
        ask(widget, "give", text=str(tsq.solve(dice, asked["target"])))
        ask(widget, "next")
    assert [each.status for each in progress.attempts] == ["hit"] * 5


def test_the_check_has_the_year_4_shape_and_marks_only_at_the_end():
    for seed in range(50):
        questions = check_questions(Chance(seed, "test"))
        tables = Counter(table for table, _ in questions)
        assert len({frozenset(each) for each in questions}) == len(questions) == 25
        assert (min(map(min, questions)), tables[7], tables[10]) == (2, 3, 1)
    progress = tsq.Progress()
    widget = tsq.Practice(progress, mode="check", seed=1)
    ask(widget, "give", text="", seconds=6)
    while question(widget):
        assert (state(widget)["round"]["marks"], state(widget)["feedback"]) == ([], None)
        give(widget)
    assert state(widget)["round"]["marks"] == [False] + [True] * 24
    assert (progress.attempts[0].reason, list(progress.facts.values()).count("missed")) == ("no-answer", 1)


def test_second_factors_in_the_check_keep_to_the_frameworks_limits():
    limits = (
        {2: (0, 2), 10: (0, 2)}
        | dict.fromkeys((3, 4, 5, 11), (1, 3))
        | dict.fromkeys((6, 7, 8, 9, 12), (2, 4))
    )
    for seed in range(200):
        seconds = [second for _, second in check_questions(Chance(seed, "check"))]
        assert all(least <= seconds.count(number) <= most for number, (least, most) in limits.items())


@pytest.mark.parametrize(("mode", "tables"), [("squares", [7]), ("squares", [3, 8]), ("check", [2, 5])])
def test_every_mode_keeps_to_the_tables_chosen(mode, tables):
    practice, asked = tsq.Practice(mode=mode, tables=tables), []
    while question := practice._activity.round.question:
        asked.append(question.skill.fact)
        ask(practice, "next")
    assert {table for fact in asked for table in tables if table in fact} == {*tables}
    assert all({*fact} & {*tables} for fact in asked)


def test_a_round_of_one_square_does_not_repeat_itself():
    practice, asked = tsq.Practice(mode="squares", tables=[7], seed=1), []
    while question := practice._activity.round.question:
        asked.append(str(question.skill))
        ask(practice, "next")
    assert (asked[0], {asked.count(each) for each in asked}) == ("square/7/7", {2})
