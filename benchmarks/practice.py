"""Measures how much of Practice goes to a simulated pupil's weak facts. See docs/reference/figures.md."""

import random

import tsq_widgets as tsq
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.pupil.practice import BeginRound, GiveTimed, NextQuestion, PracticeActivity

FACTS = [(a, b) for a in range(2, 13) for b in range(a, 13)]
WEAK, QUESTIONS = 8, 200
MISSES_WEAK, MISSES_OTHER = 0.5, 0.03
RANDOM_SHARE = WEAK / len(FACTS)


def share_of_weak_facts(pupils: int) -> float:
    asked_weak = 0
    for seed in range(pupils):
        chance = random.Random(seed)
        weak = chance.sample(FACTS, WEAK)
        practice = PracticeActivity(Desk(tsq.Progress()), "facts", seed=seed)
        for _ in range(QUESTIONS):
            if not practice.round.question:
                practice.handle(None, BeginRound("facts"))
            question = practice.round.question
            asked_weak += question.skill.fact in weak
            missed = chance.random() < (MISSES_WEAK if question.skill.fact in weak else MISSES_OTHER)
            practice.handle(None, GiveTimed(str(int(question.answer) + missed), 3))
            practice.handle(None, NextQuestion())
    return asked_weak / (pupils * QUESTIONS)


if __name__ == "__main__":
    share = share_of_weak_facts(100)
    print(f"Weak facts get {share:.0%}, {share / RANDOM_SHARE:.1f} times a random {RANDOM_SHARE:.0%}")
