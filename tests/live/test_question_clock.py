"""A timed question's clock belongs to the question, and what the teacher does is not held against it."""

import pytest


@pytest.fixture
def stoat(arrive):
    pupil = arrive().join("Stoat").start_practice()
    pupil.ask("practice", "begin", mode="check")
    return pupil


def round_of(pupil):
    return pupil["practice"]["round"]


def right_answer(pupil):
    first, second = round_of(pupil)["question"]["sum"].split("×")
    return str(int(first) * int(second))


def test_another_page_finds_the_clock_running(arrive, stoat):
    clock = round_of(stoat)["clock"]
    assert stoat.ask("practice", "clock", clock=clock, start=False) is None
    assert stoat.ask("practice", "clock", clock=clock, start=True) == 0
    assert arrive(stoat.device).ask("practice", "clock", clock=clock, start=True) > 0


def test_an_answer_counts_only_for_its_own_question(stoat):
    first = round_of(stoat)["id"]
    for text in (right_answer(stoat), ""):
        stoat.ask("practice", "give", text=text, to=first)
    assert round_of(stoat)["number"] == 2


@pytest.mark.parametrize("over", [False, True], ids=["during", "after"])
def test_a_page_that_missed_a_pause_has_its_answer_taken_and_not_its_lack_of_one(teacher, stoat, over):
    asked = round_of(stoat)
    late = stoat.message("practice", "give", text="", seconds=6, to=asked["id"], ran_out=asked["clock"])
    right = stoat.message("practice", "give", text=right_answer(stoat), seconds=2, to=asked["id"])
    teacher.order("set", paused=True)
    stoat.until(lambda page: round_of(page)["clock"] is None)
    teacher.order("set", paused=not over)
    stoat.send(late)
    stoat.send(right)
    assert [teacher.row("Stoat")[each] for each in ("hits", "answers")] == [1, 1]


def test_a_question_has_its_whole_time_after_the_class_has_done_something_together(teacher, stoat):
    before = round_of(stoat)
    stoat.ask("practice", "clock", clock=before["clock"], start=True)
    teacher.order("horde", each=1)
    stoat.until(lambda page: "practice" not in page.screens)
    teacher.order("end_exercise")
    after = round_of(stoat.until(lambda page: "practice" in page.screens))
    assert after["id"] == before["id"]
    assert stoat.ask("practice", "clock", clock=after["clock"], start=True) == 0
