"""Which times-table facts an answer shows, and what that says of whether they are known."""

from collections.abc import Collection, Iterable, Iterator
from typing import Literal

from tsq_widgets.games.core.levels import TABLES
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.mistakes.explaining import fact_of
from tsq_widgets.maths.reading.steps import Step
from tsq_widgets.maths.reading.tree import plain_value
from tsq_widgets.progress.analysis.memory import Memory, Standing, remembered
from tsq_widgets.progress.record.entries import Answer, Fact, How

FACTS = [(a, b) for a in TABLES for b in TABLES if a <= b]
DIVISIONS = [(a, b) for a in TABLES for b in TABLES]  # 56 ÷ 7 and 7 × ? = 56 are both (7, 8)
FactKind = Literal["facts", "divisions"]  # the field of an Answer


def shown_by(verdict: Verdict, *, helped: bool, wheels: Collection[int]) -> tuple[tuple[int, int, How], ...]:
    """A product is supplied only if the pupil wrote it down: a Zombie's Strength is there to be read."""
    found: dict[Fact, How] = {}
    for step in verdict.worked:
        for fact, how in _in_step(step):
            unaided = not helped and fact[0] * fact[1] not in wheels
            if found.get(fact, "used") == "used":
                found[fact] = "used" if how == "supplied" and not unaided else how
    if slip := _in_order(verdict.missed_fact):
        found[slip] = "missed"
    return tuple((a, b, how) for (a, b), how in found.items())


def _in_step(step: Step) -> Iterator[tuple[Fact, How]]:
    """The verdict says which fact a wrong step missed, since in a longer sum the slip may be anywhere."""
    working = [] if step.wrong_claim else step.sum.working
    stated = any(plain_value(claim.node) is not None for claim in step.claims)
    for operation in working:
        if fact := _in_order(fact_of(operation.sign, (*operation.operands, operation.result))):
            yield (
                fact,
                "supplied" if stated and operation is working[-1] and operation.sign in "*^" else "used",
            )


def divisions_in(
    verdict: Verdict, *, helped: bool, wheels: Collection[int]
) -> tuple[tuple[int, int, How], ...]:
    """One is missed only where it is a step of its own, with a wrong result stated."""
    found: dict[Fact, How] = {}
    for step in verdict.worked:
        working, stated = step.sum.working, any(plain_value(claim.node) is not None for claim in step.claims)
        for operation in (each for each in working if each.sign == "/"):
            if not (fact := fact_of("/", (*operation.operands, operation.result))):
                continue
            if step.wrong_claim:
                found |= {fact: "missed"} if len(working) == 1 and verdict.missed_fact else {}
            elif stated and operation is working[-1] and not helped and fact[0] * fact[1] not in wheels:
                found[fact] = "supplied"
            else:
                found.setdefault(fact, "used")
    return tuple((a, b, how) for (a, b), how in found.items())


def _in_order(factors: tuple[int, int] | None) -> Fact | None:
    return (min(factors), max(factors)) if factors and all(each in TABLES for each in factors) else None


def learn(
    answers: Iterable[Answer], memories: dict[Fact, Memory], kind: FactKind = "facts"
) -> dict[Fact, Memory]:
    """Adds to the memories what these answers show, and returns them. The answers are in order of time."""
    return remembered(
        answers, lambda answer: [((a, b), how) for a, b, how in getattr(answer, kind)], memories
    )


def standings(answers: Iterable[Answer], kind: FactKind = "facts") -> dict[Fact, Standing]:
    """For each fact met, from answers in order of time."""
    return {fact: memory.standing for fact, memory in learn(answers, {}, kind).items()}
