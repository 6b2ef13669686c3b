"""The pupil, the live card, the report, the gradebook and the family's page agree about all work."""

import re

import pytest

import tsq_widgets as tsq
from tests.classroom.helpers import Pupil, gradebook, tool
from tests.widgets.helpers import ask, play, printed, state
from tsq_widgets.activities.live.monitoring import PupilMonitor

SEVENS = {"kind": "puzzles", "title": "Sevens", "questions": "7 x 8\n7 x 9\n7 x 6"}


@pytest.fixture
def otter(calendar):
    return Pupil("Otter")


def given(otter, task):
    """Sets the task, and opens it by its link."""
    ask(form := tool("work"), "set", task=task)
    row = state(form)["tasks"][0]
    link = ask(form, "share", id=row["id"], address="https://school.example/")["link"]
    ask(otter.home, "task", link=link.partition("task=")[2])
    return otter.open_task(row["name"]).opened


def everywhere(otter):
    """Returns the hits and what they are out of, which must agree everywhere, and the tasks' results."""
    card, live = ask(tsq.ProgressView(otter.record), "hand_in"), PupilMonitor().score(otter.record, 0)
    ask(report := tool("report"), "paste", text=otter.text())
    row, page = gradebook(report)["Otter"], state(report)["html"]
    family = " ".join(printed(report, "families")[0][0].split())
    ask(report, "pupil", origin=otter.record.pupil_id)
    own_page = state(report)["html"]
    found = [
        (card["hits"], card["asked"]),
        (live.hits, live.asked),
        (row["Hits"], int(row["Answers"]) + int(row["Skipped"])),
        re.search(r"(\d+)&nbsp;of&nbsp;(\d+)", page).groups(),
        re.search(r"<p>(\d+) of (\d+) right", own_page).groups(),
        (own_page.count("✓ Right"), len(re.findall(r"<td>2 Mar, ", own_page))),
        re.search(r"right (\d+) times? out of (\d+)", family).groups(),
    ]
    (figures,) = {tuple(map(int, each)) for each in found}
    return figures, re.findall("<li><bdi>Otter</bdi>: (.*?)</li>", page)


def test_skips_repeats_and_a_check(otter):
    dice = given(otter, {"kind": "practice", "choice": "dice"})
    for number in range(5):
        question = dice._activity.round.question
        if number < 2:
            ask(dice, "give", text=question.answer)
        elif number == 2:  # A miss that is then given up is one question, and not two.
            ask(dice, "give", text=f"{question.settings.dice[0]} = 999")
        ask(dice, "next")
    assert state(dice)["round"]["marks"] == [True, True, False, False, False]
    assert everywhere(otter) == ((2, 5), ["done on 2 Mar, 2 of 5 right, 2 skipped"])

    check = given(otter, {"kind": "check"})
    ask(check, "give", text="", seconds=6)
    otter.answer_a_round(right=21)
    assert sum(state(check)["round"]["marks"]) == 20
    for text in ("7x8=56", "7x8=56", "what?"):
        otter.record.record(tsq.check(text), occasion="undone-and-made-again")
    figures, results = everywhere(otter)
    assert (figures, results[0]) == ((2 + 20 + 1, 5 + 25 + 1), "done on 2 Mar, 20 of 25 right")


def test_a_skipped_puzzle_counts_once_and_only_until_it_is_answered(otter):
    puzzles = given(otter, SEVENS)
    for forward in (True, False, True, True):
        ask(puzzles, "step", forward=forward)
    ask(puzzles, "give", text="42")
    assert everywhere(otter) == ((1, 3), ["begun, 1 of 3 right, 2 skipped, 1 star"])
    for answer in ("63", "50"):
        ask(puzzles, "step", forward=False)
        ask(puzzles, "give", text=answer)
    assert everywhere(otter) == ((2, 3), ["done on 2 Mar, 2 of 3 right, 2 stars"])
    ask(puzzles, "give", text="56")
    assert state(puzzles)["stars"] == [True] * 3
    assert everywhere(otter) == ((3, 4), ["done on 2 Mar, 2 of 3 right, 3 stars"])


def test_a_game_with_no_answer_is_begun(otter):
    play(board := given(otter, {"kind": "game"}), "roll")
    play(board, "end_turn")
    ask(report := tool("report"), "paste", text=otter.text())
    assert "Otter</bdi>: begun</li>" in state(report)["html"]


def test_a_row_has_every_check(otter, calendar):
    for right in range(20, 25):
        given(otter, {"kind": "check"})
        otter.answer_a_round(right)
        calendar.next_day()
    ask(report := tool("report"), "paste", text=otter.text())
    assert re.findall(r'"check">(\d+) of 25', state(report)["html"]) == ["20", "21", "22", "23", "24"]
