"""Finds the questions that would tell a pupil's misunderstanding from a slip."""

import datetime
from collections.abc import Iterator, Sequence

from tsq_widgets.progress.analysis.evidence import LATEST_ANSWERS
from tsq_widgets.progress.analysis.memory import fresh
from tsq_widgets.progress.record.entries import Answer
from tsq_widgets.questions.generators import BELOW_ZERO, LEFT_OVER, TAKE_THEN_ADD
from tsq_widgets.questions.skills import Skill

MOST_A_DAY = 3  # After a mistake has shown so often in one day's missions, asking again would only nag.
# Doubling 2 squares it, and half of an odd square is not whole, so those would show nothing.
_SQUARES = tuple(Skill("square", side, side) for side in (3, 4, 6, 7, 8, 9))
_ROOTS = tuple(Skill("root", side, side) for side in (4, 6, 8, 10))
# Each misunderstanding is listed with easy questions to which it gives a wrong answer of its own.
TELLING: dict[str, tuple[Skill, ...]] = {
    **dict.fromkeys(("square-as-double", "power-as-added", "power-as-digit", "power-left-out"), _SQUARES),
    **dict.fromkeys(("root-as-half", "root-as-square", "root-as-double"), _ROOTS),
    "square-as-root": (Skill("square", 4, 4), Skill("square", 9, 9)),
    "adding-first": (Skill("steps", 0, 0),),
    "brackets-ignored": (Skill("steps", 1, 0),),
    "left-to-right": (Skill("steps", 2, 0),),
    "add-before-subtract": (TAKE_THEN_ADD,),
    "remainder": (LEFT_OVER,),
    "swapped": (BELOW_ZERO,),
    "counting-slip": tuple(Skill("adding", a, b) for a, b in ((5, 3), (4, 3), (9, 3), (8, 5), (7, 6))),
    "one-and-zero": tuple(Skill("fact", 1, b) for b in (6, 7, 8, 9)),
}


def doubts(answers: Sequence[Answer], today: datetime.date) -> Iterator[tuple[Skill, ...]]:
    """Yields the telling questions for each misunderstanding that is in doubt today, the latest first.

    A doubt ends when the pupil has avoided the mistake on two days. Once is not enough, because the feedback
    may only just have shown them how.
    """
    avoided_on: dict[str, set[datetime.date]] = {}
    shown_today: list[str] = []
    for answer in fresh(each for each in answers[-LATEST_ANSWERS:] if not each.together):
        # A try at a puzzle is not evidence of a mistake, but its reason is enough to ask about.
        if answer.status == "miss" and (kind := answer.mistake or answer.reason or "") in TELLING:
            avoided_on.pop(kind, None)
            avoided_on[kind] = set()
            shown_today += [kind] * (answer.at.date() == today and not answer.dice)
        for kind in avoided_on.keys() & answer.avoided if not answer.dice else ():
            avoided_on[kind].add(answer.at.date())
    for kind, days in reversed(avoided_on.items()):
        if len(days) < 2 and today not in days and shown_today.count(kind) < MOST_A_DAY:
            yield TELLING[kind]
