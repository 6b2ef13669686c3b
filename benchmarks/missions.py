"""Compares daily missions with Practice, for pupils who learn and forget. See docs/reference/figures.md."""

import datetime
import itertools
import math
import random
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from statistics import mean
from typing import NamedTuple
from unittest import mock

import tsq_widgets as tsq
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.pupil.mission_round import MissionRound
from tsq_widgets.activities.pupil.practice import BeginRound, GiveTimed, NextQuestion, PracticeActivity
from tsq_widgets.progress.journey.journey import Journey
from tsq_widgets.progress.journey.mission import LENGTH
from tsq_widgets.progress.journey.streets import SKILL_NAMED, STREET_OF
from tsq_widgets.progress.journey.tutor import EASY_TABLES
from tsq_widgets.progress.record import days
from tsq_widgets.progress.record.entries import Answer
from tsq_widgets.questions.generators import IN_BRACKETS
from tsq_widgets.questions.question import Question
from tsq_widgets.questions.skills import Skill

DAYS, PUPILS = 30, 20
# Each kind of pupil starts by knowing half of the skills in this street.
KINDS = {"weak": 1.0, "middling": 2.8, "strong": 5.5}
SLIPS, LEARNS, HALF_LIFE, STEADIES = 0.04, 0.5, 4.0, 2.5
FIRST_DAY = datetime.datetime(2026, 1, 5, 9, tzinfo=datetime.UTC)


class Pupil:
    """A simulated pupil who learns and forgets.

    With no `edge`, they are right nine times in ten. With an infinite one, they are always right.
    """

    def __init__(self, edge: float | None, seed: int) -> None:
        self._edge, self._chance = edge, random.Random(seed)
        # Each skill has how well it was learnt, its half-life, and the day that it was learnt.
        self._learnt: dict[Skill, tuple[float, float, int]] = {}

    def is_right(self, skill: Skill, day: int) -> bool:
        if self._edge is None:
            return self._chance.random() < 0.9
        if self._edge == math.inf:
            return True
        height = STREET_OF.get(skill, 1) + (skill.a - 1) / 2 * (skill.kind == "puzzle")
        start = 1 / (1 + math.exp(1.5 * (height - self._edge)))
        amount, half_life, then = self._learnt.get(skill, (0, HALF_LIFE, day))
        amount *= 0.5 ** ((day - then) / half_life)
        right = self._chance.random() < (start + (1 - start) * amount) * (1 - SLIPS)
        if skill.kind == "puzzle":  # Each is new, so there is nothing to remember.
            return right
        if right:
            self._learnt[skill] = (1, half_life * (STEADIES if day > then else 1), day)
        else:
            self._learnt[skill] = (amount + (1 - amount) * LEARNS, half_life, day)
        return right


class Day(NamedTuple):
    right: int
    facts: int  # This many facts are known.
    known: int  # This counts the known facts and all other known skills.
    gained: bool


def answer(activity: PracticeActivity, question: Question, right: bool) -> None:
    dice = question.settings.dice
    wrong = str(dice[0] if dice else abs(int(question.answer.split()[0].replace("−", "-"))) + 1)
    activity.handle(None, GiveTimed((question.settings.answer or question.answer) if right else wrong, 3))
    activity.handle(None, NextQuestion())


def term(
    edge: float | None,
    seed: int,
    missions: bool = True,
    length: int = DAYS,
    record: tsq.Progress | None = None,
) -> list[Day]:
    """Simulates a term, and returns each day's results. The boss is left out, as it makes no fact known."""
    pupil, desk, found = Pupil(edge, seed), Desk(record or tsq.Progress()), []
    activity = PracticeActivity(desk, "facts", seed=seed)
    for day in range(length):
        with mock.patch.object(days, "now", lambda day=day: FIRST_DAY + datetime.timedelta(day)):
            before, right = Journey(desk.record.in_order()), 0
            if missions:
                activity.close()
                desk.mark("mission", text="round")
                activity = MissionRound(desk, seed * 100 + day)
            for _ in range(LENGTH):
                if not (activity.round and activity.round.question):
                    activity.handle(None, BeginRound("facts"))
                question = activity.round and activity.round.question
                assert question
                right += (knows := pupil.is_right(question.skill, day))
                answer(activity, question, knows)
            after = Journey(desk.record.in_order())
            gains, facts = after.gains_since(before), sum(each.kind == "fact" for each in after.known)
            found.append(Day(right, facts, len(after.known), any(gains._replace(kept=[]))))
    return found


def always_right(seed: int, length: int = DAYS) -> list[list[Answer]]:
    """Returns each day's answers, for a pupil who is never wrong."""
    term(math.inf, seed, length=length, record=(record := tsq.Progress()))
    return [[*day] for _, day in itertools.groupby(record.attempts, lambda each: each.at.date())]


def tables_met(answers: Iterable[Answer]) -> set[int]:
    """Returns the numbers in the plain products, divisions, squares and roots that were asked."""
    skills = (SKILL_NAMED[each.skill or ""] for each in answers)
    return {n for skill in skills if skill.kind in ("fact", "division", "square", "root") for n in skill.fact}


def _print_always_right(terms: list[list[list[Answer]]]) -> None:
    early = [[*first, *second] for first, second, *_ in terms]
    met = sum(tables_met(each) >= {6, 7, 8, 9} and any("²" in one.text for one in each) for each in early)
    print(f"Always right: {met} of {len(terms)} meet the 6 to 9 tables and a square by day 2")
    later = [[each for day in days for each in day] for _, *days in terms]
    plain = [mean(bool(tables_met([one]) & EASY_TABLES) for one in each) for each in later]
    inside = mean(one.skill == str(IN_BRACKETS) for each in later for one in each)
    print(f"  After day 1, from the 1, 2, 5 and 10 tables: {mean(plain):.1%}, and {max(plain):.1%} at most")
    print(f"  Sums such as (3 + 2) × 7: {inside:.1%}")


def main() -> None:
    with ProcessPoolExecutor(2) as pool:

        def terms(edge: float | None, missions: bool = True, length: int = DAYS) -> list[list[Day]]:
            return list(
                pool.map(term, [edge] * PUPILS, range(PUPILS), [missions] * PUPILS, [length] * PUPILS)
            )

        _print_always_right([*pool.map(always_right, range(PUPILS))])
        steady = terms(None, length=5)
        for day, facts in ((2, 1), (5, 10)):
            counts = [each[day - 1].facts for each in steady]
            print(f"Nine in ten, day {day}: {sum(n >= facts for n in counts)} know {facts}, of {counts}")
        for name, edge in KINDS.items():
            ours, practice = terms(edge), terms(edge, missions=False)
            shares = [mean(day.right for day in each[7:]) / LENGTH for each in ours]
            gained = mean(day.gained for each in ours for day in each)
            print(f"{name}: {mean(shares):.0%}, {min(shares):.0%} to {max(shares):.0%}. Gains {gained:.1%}")
            for label, found in (("missions", ours), ("Practice", practice)):
                facts, known = (
                    mean(getattr(each[-1], field) for each in found) for field in ("facts", "known")
                )
                print(f"  {label}: {facts:.1f} products known, and {known:.0f} facts and skills in all")


if __name__ == "__main__":
    main()
