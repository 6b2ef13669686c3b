"""The figures that the lessons on code state for pupils who cannot run it."""

from statistics import mean

import nbformat
import pytest

import tsq_widgets as tsq
from tsq_widgets.course import catalogue


def test_squaring_helps_as_much_as_the_lesson_says():
    guess, *_, last = catalogue.lesson("why-squaring-helps").pages("prediction")
    dice, targets, no_powers = guess.picture[0].faces, range(1, 51), tsq.Rules(powers=False)
    powered = tsq.reachable(dice, targets)
    assert f"make {len(tsq.reachable(dice, targets, no_powers))} of" in guess.text
    assert f"made {len(powered)} of" in last.text
    assert {*targets} - {*powered} == {*last.picture[0].strengths}
    game = next(part.use for part in catalogue.lesson("why-squaring-helps").parts if part.cell == "game")
    assert tsq.solve(game.settings["dice"], game.settings["target"], no_powers) is None


@pytest.mark.slow
def test_the_change_that_the_lesson_asks_for_beats_our_bot():
    cells = {
        each.id: each.source for each in nbformat.read(catalogue.SHIPPED / "14-write-a-bot.ipynb", 4).cells
    }
    names = {}
    for cell in ("python-1", "python-2", "python-3", "python-4"):
        exec(cells[cell].replace("use_all=False", "use_all=True"), names)
    found = (names["ours"], names["play"](names["hasty_bot"]), names["mine"])
    stated = [row.text.split()[-2] for row in catalogue.lesson("write-a-bot").pages("prediction")[-1].picture]
    assert [str(round(mean(each.turns))) for each in found] == stated == ["13", "12", "9"]
