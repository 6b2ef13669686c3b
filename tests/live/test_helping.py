"""What a teacher does for one pupil, or for a few, from their own desk."""

import json

import pytest

import tsq_widgets as tsq
from tests.live.test_teaching import roll_together, showing
from tsq_widgets.activities.live.class_questions import from_a_miss, sum_missed
from tsq_widgets.classroom.tasks.tasks import Task
from tsq_widgets.progress.record.entries import Answer


def answers_of(folder, name):
    (pupil,) = (each for each in tsq.Classroom(folder).pupils if each.name == name)
    return [each for each in pupil.progress.lines if isinstance(each, Answer)]


def test_a_watched_screen_follows_the_pupil_in_silence_and_takes_no_move(teacher, arrive):
    stoat = arrive().join("Stoat").start_practice()
    teacher.watch("Stoat").ask("practice", "give", text="1", seconds=1)
    assert teacher.row("Stoat")["answers"] == 0
    stoat.answer("4321")
    seen = teacher.until(lambda page: page["practice"]["round"]["answered"])["practice"]
    assert (seen["feedback"], seen["desk"]["sound"]) == (stoat["practice"]["feedback"], False)
    assert stoat["practice"]["desk"]["sound"]
    teacher.order("watch", seat=None)
    assert "practice" not in teacher.screens


def test_a_hint_from_the_teacher_counts_as_a_hint(teacher, arrive, tmp_path):
    stoat = arrive().join("Stoat").start_practice()
    teacher.watch("Stoat").order("send_hint")
    assert teacher["live_class"]["feedback"]["message"] == "Stoat has a hint on their screen."
    stoat.until(lambda page: page["practice"]["round"]["question"]["hint"]).answer()
    assert [each.hints for each in answers_of(tmp_path, "Stoat")] == [1]


@pytest.mark.parametrize("tile", [None, "game/classic", "progress"])
def test_where_there_is_no_hint_only_the_teacher_is_told(teacher, arrive, tile):
    (stoat := arrive().join("Stoat")).ask("home", "go", tile=tile)
    teacher.watch("Stoat").order("send_hint")
    assert "no further hint" in teacher["live_class"]["feedback"]["message"]
    assert arrive(stoat.device)[[*stoat.screens][-1]]["feedback"] is None


def test_an_easier_question_leads_to_the_missed_fact_and_then_gives_the_screen_back(teacher, arrive):
    roll_together(teacher, stoat := arrive().join("Stoat"))
    stoat.ask("challenge", "attack", text="6 x 4 = 22")
    teacher.watch("Stoat").order("send_easier")
    page = stoat.until(showing("pages"))["pages"]["page"]
    assert (page["text"], len(page["picture"])) == ("What is 5 × 4?", 1)
    stoat.ask("pages", "give", text="20")
    assert stoat["pages"]["page"]["solved"]
    assert stoat.until(showing("challenge"))["challenge"]["feedback"]["tone"] == "miss"


def test_a_miss_goes_to_the_class_with_no_name_unless_it_is_no_longer_the_latest(teacher, projector, arrive):
    roll_together(teacher, stoat := arrive().join("Stoat"), mole := arrive().join("Mole"))
    for text in ("3² = 6", "six squared = 12"):
        stoat.ask("challenge", "attack", text=text)
    teacher.watch("Stoat").order("share_miss", miss="3² = 6")
    assert (teacher.view()["exercise"]["kind"], teacher.view()["watched"]["miss"]) == ("ways", "6² = 12")
    teacher.order("share_miss", miss="6² = 12")
    assert mole.until(showing("pages"))["pages"]["page"]["text"] == "Someone got 12 for 6². What do you get?"
    assert projector.view()["exercise"]["why"] is None
    teacher.order("show", stage="answer")
    shown = projector.view()
    assert (shown["exercise"]["answer"], bool(shown["exercise"]["why"])) == ("36", True)
    assert "Stoat" not in json.dumps(shown)


@pytest.mark.parametrize(
    ("text", "missed", "right"),
    [
        ("2 + 6 x 8", ("2 + 6 × 8", "64"), "50"),
        ("6 x 8 = 50, 50 + 2", ("6 × 8", "50"), "48"),
        ("2 + 6", None, None),
        ("rhubarb", None, None),
    ],
)
def test_only_a_miss_that_gets_a_sum_wrong_can_be_shared(text, missed, right):
    verdict = tsq.check(text, dice=[2, 6, 8], target=64)
    assert sum_missed(verdict) == missed
    if missed:
        (asked := from_a_miss(verdict)).show("answer")
        assert asked.view(projected=True).answer == right


def test_a_few_pupils_are_sent_to_a_task_and_the_rest_carry_on(teacher, arrive, tmp_path):
    roll_together(teacher, stoat := arrive().join("Stoat"), mole := arrive().join("Mole"))
    task = Task(kind="puzzles", title="Sevens", questions="7 x 8")
    task = tsq.Classroom(tmp_path).set_task(task, pupils=[teacher.row("Mole")["id"]]).task
    assert [tile for tile, name in teacher.view()["tasks"] if name.endswith("Sevens")] == [f"task/{task.id}"]
    teacher.order("send", tile=f"task/{task.id}", seats=[teacher.row("Stoat")["id"]])
    stoat.until(showing("pages")).ask("pages", "give", text="56")
    mole.ask("challenge", "attack", text="2 x 6")
    assert [each.task for name in ("Stoat", "Mole") for each in answers_of(tmp_path, name)] == [task.id, None]
