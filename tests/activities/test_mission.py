"""The mission as a game: its tries, stars, goal, run and boss, all of which come from the record."""

import datetime

import pytest

import tsq_widgets as tsq
from benchmarks import missions
from tests.widgets.helpers import ask, state
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.core.protocol import AskForHint
from tsq_widgets.activities.live.monitoring import PupilMonitor
from tsq_widgets.activities.pupil.mission_round import FaceTheBoss, LetGo, MissionRound, MoveOn, PlayAgain
from tsq_widgets.activities.pupil.practice import GiveTimed, NextQuestion
from tsq_widgets.games.core.levels import LEVELS
from tsq_widgets.progress.analysis.counting import tally
from tsq_widgets.progress.journey import boss
from tsq_widgets.progress.journey.journey import Journey
from tsq_widgets.progress.journey.streets import STREETS
from tsq_widgets.progress.record import days
from tsq_widgets.progress.record.entries import Answer


@pytest.fixture
def record(calendar, tmp_path):
    return tsq.Progress(tmp_path / "otter.tsq.jsonl", pupil="Otter")


def begin(record):
    (desk := Desk(record)).mark("mission", text="round")
    return MissionRound(desk, seed=1)


def reopened(record):
    """As a reload or a second tab would find it."""
    return MissionRound(Desk(tsq.Progress(record.path)), seed=1)


def shown(mission):
    return mission.view(None).mission


def give(mission, right=True, seconds=3):
    question = mission.round.question
    wrong = str(question.settings.dice[0]) if question.settings.dice else "987"
    mission.handle(
        None, GiveTimed((question.settings.answer or question.answer) if right else wrong, seconds)
    )


def play(mission, missed=(), seconds=3):
    """Plays to the end. The questions with these numbers are right only at the second try."""
    while not shown(mission).gains:
        if not mission.round.question:
            mission.handle(None, FaceTheBoss())
        if len(shown(mission).outcomes) + 1 in missed:
            give(mission, right=False)
        give(mission, seconds=seconds)
        mission.handle(None, NextQuestion())
    return shown(mission)


def test_a_miss_is_a_step_and_the_third_lets_the_zombie_get_away(record):
    mission, steps = begin(record), []
    mission.handle(None, GiveTimed("banana"))
    for _ in range(3):
        steps.append((shown(mission).misses, shown(mission).worked))
        give(mission, right=False)
    assert steps == [(0, None), (1, None), (2, None)]
    assert (shown(mission).outcomes, shown(mission).worked) == (["away"], mission.round.question.kind.worked)
    give(mission)
    assert shown(mission).outcomes == shown(reopened(record)).outcomes == ["away"]


def test_a_hint_is_still_help_after_a_reload_and_in_a_second_tab(record):
    first = begin(record)
    opened_before = reopened(record)
    first.handle(None, AskForHint())
    hint = first.view(None).round.question.hint
    assert hint
    assert reopened(record).view(None).round.question.hint == hint
    give(opened_before)
    opened_before.handle(None, NextQuestion())
    give(opened_before)
    assert [each.hints for each in tsq.Progress(record.path).lines if isinstance(each, Answer)] == [1, 0]


def test_a_timer_that_fires_twice_skips_no_zombie(record):
    give(mission := begin(record))
    for _ in range(2):
        mission.handle(None, MoveOn())
    assert (shown(mission).outcomes, shown(mission).worked) == (["star"], None)


def test_a_second_try_saves_the_zombie_but_is_never_knowing(record, calendar):
    for _ in range(3):
        end = play(begin(record), missed=range(1, 19))
        calendar.next_day()
    assert (end.outcomes, end.best) == (["saved"] * 18, 0)
    assert [each.days for each in Journey(record.in_order()).memories.values() if each.days] == []


def test_the_pupil_the_live_card_and_the_report_count_the_same(record, tmp_path):
    mission = begin(record)
    mission.handle(None, LetGo())
    mission.handle(None, NextQuestion())
    give(mission, right=False)
    mission.handle(None, NextQuestion())
    outcomes = play(mission, missed=(5, 17)).outcomes
    assert (outcomes.count("star"), len(outcomes)) == (14, 18)
    for counted in (tally(record.lines), PupilMonitor().score(record, since=0)):
        assert (counted.hits, counted.asked) == (14, 18)
    assert "14&nbsp;of&nbsp;18" in tsq.Classroom(tmp_path).report().html()


@pytest.mark.parametrize("kind", ["fact", "steps", "puzzle"])
def test_a_reload_after_a_miss_finds_the_same_question_and_score(record, kind):
    play(begin(record))  # The next mission then has long sums and dice.
    mission, kinds = begin(record), []
    while not shown(mission).gains:
        if not mission.round.question:
            mission.handle(None, FaceTheBoss())
        skill = mission.round.question.skill
        if shown(mission).stage == "boss" or (skill.kind == kind and not kinds):
            give(mission, right=False)
            again, question = reopened(record), mission.round.question
            assert shown(again) == shown(mission)
            assert again.round.question.check(question.settings.answer or question.answer)
            kinds.append(skill.kind if shown(mission).stage == "round" else "shield")
        give(mission)
        mission.handle(None, NextQuestion())
    assert kinds == [kind, *["shield"] * 3]
    assert shown(reopened(record)) == shown(mission)


def test_a_second_tab_follows_the_first_and_its_stale_answer_is_dropped(record):
    first, second = begin(record), reopened(record)
    stale = GiveTimed(second.round.question.answer, to=second.view(None).round.id)
    missions.answer(first, first.round.question, right=True)
    second.handle(None, stale)
    assert (shown(second).outcomes, len(second.desk.record.attempts)) == (["star"], 1)


def test_the_goal_follows_the_pupil_and_the_run_outlasts_the_night(record, calendar):
    ends = []
    for missed in (range(1, 9), (), (2,), (1, 2, 3, 4, 18)):
        ends.append(play(begin(record), missed))
        calendar.next_day()
    assert [each.goal for each in ends] == [12, 10, 14, 15]
    assert [(each.run, each.best) for each in ends] == [(10, 10), (28, 28), (16, 29), (0, 29)]
    last = shown(begin(record))
    assert (last.finished_before, last.cups_before, last.goal) == (4, 2, 16)


def test_only_a_race_has_a_clock_and_only_saving_everyone_sets_a_time(record):
    mission = begin(record)
    assert play(mission).race is None
    mission.handle(None, PlayAgain(race=True))
    mission.handle(None, NextQuestion())
    play(mission, seconds=1)
    mission.handle(None, PlayAgain(race=True))
    before = len(record.attempts)
    race = play(mission, missed=(1,), seconds=4).race
    assert (race.seconds, race.best) == (
        4 * (sum(not each.dice for each in record.attempts[before:]) - 1),
        None,
    )
    mission.handle(None, PlayAgain(race=True))
    assert (shown(reopened(record)).race.best, shown(mission).race.seconds) == (race.seconds, 0)


@pytest.mark.parametrize(("minutes", "standing"), [(10, "begun"), (9 * 60, "new")])
def test_a_mission_goes_on_past_midnight_but_not_into_the_morning(calendar, monkeypatch, minutes, standing):
    late = days.now().replace(hour=23, minute=55)
    monkeypatch.setattr(days, "now", lambda: late)
    ask(home := (page := tsq.PupilsPage()).children[0], "name", pupil="Otter")
    ask(home, "go", tile="mission")
    missions.answer(mission := page.children[1]._activity, mission.round.question, right=True)
    monkeypatch.setattr(days, "now", lambda: late + datetime.timedelta(minutes=minutes))
    assert state(tsq.PupilsPage().children[0])["city"]["mission"] == standing
    assert play(mission).outcomes == ["star"] * 18


@pytest.mark.parametrize("street", STREETS, ids=lambda each: each.id)
def test_every_shield_can_be_broken_with_the_keys_that_the_street_has(street):
    for seed in range(4):
        met = street.skills[seed::4][:15]
        for shield in (boss.shield(number, met, street, seed) for number in range(boss.SHIELDS)):
            (target,), dice = shield.settings.target, shield.settings.dice
            assert tsq.solve(dice, target, LEVELS[street.level].rules)
            assert target not in dice
