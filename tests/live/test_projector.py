"""What the class sees on the wall, and the questions that the teacher puts to it."""

import contextlib
import json

import pytest

from tests.live.pages import PICTURES, Projector
from tests.live.test_teaching import roll_together, showing


def give(pupil, text):
    pupil.until(showing("pages")).ask("pages", "give", text=text)


def test_it_has_no_name_until_the_teacher_chooses_and_never_a_typed_word(server, teacher, projector, arrive):
    roll_together(teacher, stoat := arrive().join("Stoat"), mole := arrive().join("Mole"))
    stoat.ask("challenge", "attack", text="rhubarb")
    mole.ask("challenge", "attack", text="six times two")
    arrive().say("Stoat").tap(PICTURES[::-1]).ask("door", "ask_to_join")
    assert teacher.row("Stoat")["latest"] == {"text": "rhubarb", "status": "unreadable"}
    with contextlib.closing(Projector(server.teachers_page)) as reloaded:
        shown = json.dumps([projector.view(), reloaded.view()])
    assert [word for word in ("Stoat", "Mole", "rhubarb", "six") if word in shown] == []
    teacher.order("set", shows_names=True)
    assert [each["name"] for each in projector.view()["faces"]] == ["Stoat", "Mole"]


def test_it_cannot_do_what_only_the_teachers_page_does(teacher, projector):
    projector.ask("projector", "end")
    projector.ask("projector", "set", shows_names=True)
    assert not teacher.view()["shows_names"]


def test_a_vote_is_shown_in_stages_in_every_window_and_starts_afresh(teacher, projector, arrive):
    stoat = arrive().join("Stoat")
    teacher.vote_on("What is √36?")
    for choice in ("72", "18"):
        stoat.until(showing("pages")).ask("pages", "choose", choice=choice)
    hidden = projector.view()["exercise"]
    assert (hidden["counts"], hidden["answer"]) == ([["6", None], ["18", None], ["72", None]], None)
    assert (len(hidden["picture"]), stoat["pages"]["aside"]) == (len(stoat["pages"]["page"]["picture"]), None)
    teacher.order("show", stage="votes")
    assert projector.view()["exercise"]["counts"] == [["6", 0], ["18", 1], ["72", 0]]
    projector.ask("projector", "show", stage="answer")
    stoat.until(lambda page: page["pages"]["aside"]).ask("pages", "choose", choice="6")
    assert stoat["pages"]["aside"] == "The answer is “6”."
    assert teacher.view()["exercise"]["counts"] == [["6", 0], ["18", 1], ["72", 0]]
    teacher.vote_on("What is √36?")
    assert projector.view()["exercise"] == hidden | {"answered": 0}


def test_the_teachers_own_question_counts_first_tries_and_can_be_asked_twice(teacher, projector, arrive):
    stoat, mole, newt = (arrive().join(name) for name in ("Stoat", "Mole", "Newt"))
    teacher.order("ask", line="7 x 8")
    for pupil, text in ((stoat, "54"), (stoat, "56"), (mole, "54 turnips"), (newt, "fifty-six")):
        give(pupil, text)
    assert (projector.view()["exercise"]["counts"], projector.view()["exercise"]["answered"]) == ([], 3)
    teacher.order("show", stage="answer")
    shown = projector.view()["exercise"]
    assert (shown["counts"], shown["answer"]) == ([["54", 2], ["56", 1]], "56")
    first = stoat.screens["pages"]
    teacher.order("ask", line="7 x 8")
    assert not stoat.until(lambda page: page.screens["pages"] != first)["pages"]["page"]["solved"]


@pytest.mark.parametrize("line", ["rhubarb", "2 3 4 6 twelve", "Make 997 with 1, 1", "", "1 + 1\n2 + 2"])
def test_a_line_that_is_no_question_is_refused_and_the_ways_stay(teacher, arrive, line):
    roll_together(teacher, stoat := arrive().join("Stoat"))
    stoat.ask("challenge", "attack", text="2 x 6")
    teacher.order("ask", line=line)
    told = teacher["live_class"]["feedback"]
    assert (told["tone"], len(teacher.view()["exercise"]["ways"])) == ("refusal", 1)
    assert "must be a list" not in told["message"]
