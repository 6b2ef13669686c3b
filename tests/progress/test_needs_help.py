import json

import pytest

import tsq_widgets as tsq
from benchmarks import simulated_class
from tests.progress.helpers import answering
from tests.widgets.helpers import ask, state
from tsq_widgets.activities.live.monitoring import PupilMonitor
from tsq_widgets.progress.analysis.evidence import slips_in
from tsq_widgets.progress.record.attempt import Attempt

DOUBLED = ["6²=12", "5²=10", "7²=14"]
SQUARED = ["3²=9", "8²=64", "9²=81", "4²=16"]
WRONG = [f"7x{times}=1" for times in range(3, 12)]


def needs(progress):
    return [slips.mistake for slips in slips_in(progress.attempts) if slips.needs_help]


@pytest.mark.parametrize(
    ("answers", "needed"),
    [
        (DOUBLED[:1], False),
        (DOUBLED[:2], True),
        (["6²=12", "6^2 = 12", "6²=12"], False),  # the same numbers
        ([*SQUARED, *SQUARED, *DOUBLED[:2]], False),  # no more often than a slip
        ([*WRONG, *DOUBLED[:2]], False),  # no more often than this pupil's other slips
        ([*DOUBLED, *SQUARED[:2]], True),
        ([*DOUBLED, *DOUBLED, *SQUARED[:3]], False),  # put right
        ([*DOUBLED, "3+4=7", "5+4=9", "2x6=12", "2²=4"], True),  # none of these tested it
        (
            ["6²=12", "6²=36", "5²=10", "5²=25", "7²=14", "7²=49", *SQUARED[:2]],
            True,
        ),  # copied from the feedback
        (
            [
                "6²=12",
                "six squared is 36",
                "5²=10",
                "five squared is 25",
                "7²=14",
                "seven squared is 49",
                *SQUARED[:2],
            ],
            True,
        ),
    ],
)
def test_help_is_needed_for_a_habit_that_has_not_been_put_right(answers, needed):
    assert needs(answering(tsq.Progress(), *answers)) == ["square-as-double"] * needed


def test_a_hint_puts_nothing_right_and_shared_work_shows_nothing():
    assert needs(answering(answering(tsq.Progress(), *DOUBLED), *SQUARED, hints=2)) == ["square-as-double"]
    assert needs(answering(tsq.Progress(), *DOUBLED, together=True)) == []


def test_simulated_pupils_are_told_apart():
    pupils = [
        simulated_class.Pupil(1, "square-as-double"),
        simulated_class.Pupil(2, slips=0.2),
        simulated_class.Pupil(3),
    ]
    assert [simulated_class.needs_help_with(each) for each in pupils] == [
        {"square-as-double"},
        set(),
        set(),
    ]


def test_a_released_line_is_not_counted_where_its_text_shows_that_the_pupil_was_right(tmp_path):
    def line(number, side, text):
        at, facts = f"2026-03-02T09:00:0{number}Z", [[side, side, "missed"]]
        known = {
            "kind": "answer",
            "tsq_record": 1,
            "id": str(number),
            "pupil": "Otter",
            "at": at,
            "facts": facts,
        }
        miss = {
            "text": text,
            "dice": [side],
            "target": side * 2,
            "status": "miss",
            "reason": "square-as-double",
        }
        return json.dumps(known | miss) + "\n"

    path = tmp_path / "otter.tsq.jsonl"
    path.write_text(before := line(1, 6, "6² = 36") + line(2, 5, "5² = 25") + line(3, 7, "7² = 14"))
    progress = tsq.Progress(path)
    assert [each.mistake for each in progress.attempts] == [None, None, "square-as-double"]
    assert (progress.facts, needs(progress)) == ({(6, 6): "used", (5, 5): "used", (7, 7): "missed"}, [])
    assert "Doubling for squaring:" not in state(tsq.ClassReport(tmp_path))["html"]
    assert path.read_text() == before


def test_a_wrongly_recalled_fact_is_a_fact_to_learn_from_one_that_the_pupil_knows(calendar, tmp_path):
    progress = tsq.Progress(tmp_path / "otter.tsq.jsonl", "Otter")
    for _ in range(2):
        answering(progress, "7x8=56")
        calendar.next_day()
    challenge = tsq.Challenge([7, 9], 63, progress=progress)
    ask(challenge, "attack", text="7x9=64")
    assert state(challenge)["feedback"]["more"] == "Start from 8 × 7 = 56, and add one more 7."
    page = state(tsq.ClassReport(tmp_path))["html"]
    assert "<b>7×9</b> (Otter). Start from 8 × 7 = 56, and add one more 7." in page
    assert "Nobody keeps making the same mistake" in page


def test_an_answer_that_is_asked_about_is_not_recorded():
    challenge = tsq.Challenge([6, 4], 24, progress=(progress := tsq.Progress()))
    ask(challenge, "attack", text="6.4=25")
    assert (state(challenge)["feedback"]["message"][:11], progress.attempts) == ("Do you mean", ())


def test_exploring_is_no_evidence_but_a_false_result_is(tmp_path):
    strong, weak = (tsq.Progress(tmp_path / f"{name}.tsq.jsonl", name) for name in ("Otter", "Wren"))
    challenge = tsq.Challenge([6, 4, 5, 3], 24, progress=strong)
    for text in ["6²-4²", "5x4", "6x3", "6x5", "5²", "6x6", "6+4", "5x3+4", "4²", "6x3+5", "6x4"]:
        ask(challenge, "attack", text=text)
    answering(weak, "2x3=6", *WRONG[:5])
    page = state(tsq.ClassReport(tmp_path))["html"].partition("With what?")[0].partition("Who needs me?")[2]
    assert ("Otter" in page, "Wren" in page, "1 of" in page) == (False, True, True)
    assert ("missed" in strong.facts.values(), slips_in(strong.attempts)) == (False, ())
    ask(challenge, "attack", text="6x5=24")
    assert strong.facts[5, 6] == "missed"


def test_a_longer_sum_in_a_game_blames_no_fact_by_chance():
    progress = tsq.Progress()
    progress.record(tsq.check("6²-4²", [6, 4], 24))
    progress.record(tsq.check("7x8", [7, 8], 63))
    assert [fact for fact, standing in progress.facts.items() if standing == "missed"] == [(7, 8)]


@pytest.mark.parametrize(("text", "is_named"), [("6²", False), ("6²=12", True)])
def test_the_live_class_names_no_mistake_for_a_try(text, is_named):
    monitor, verdict = PupilMonitor(), tsq.check(text, [6], 12)
    for _ in range(3):
        monitor.heard(Attempt(player=None, verdict=verdict, seconds=1, occasion="challenge/1/1"))
    assert bool(monitor.stuck(expected_to_move=True).mistake) is is_named
