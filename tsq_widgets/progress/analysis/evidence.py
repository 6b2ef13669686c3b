"""What a pupil's answers show of a misunderstanding, and when that is enough to tell a teacher.

docs/reference/mistakes.md gives the rule.
"""

import functools
import math
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from tsq_widgets.maths.checking.checker import judge
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.errors import ExpressionError
from tsq_widgets.maths.mistakes.suspects import avoided
from tsq_widgets.maths.reading.notation import write
from tsq_widgets.maths.reading.tokens import TokenKind, tokenize
from tsq_widgets.maths.rules import DEFAULT_RULES
from tsq_widgets.progress.analysis.memory import fresh
from tsq_widgets.progress.record.entries import Answer, Count, Short, Target
from tsq_widgets.progress.record.files import Line

LATEST_ANSWERS = 200
LATEST_CHANCES = 10
PUT_RIGHT_BY = 3  # right answers in a row
LEAST_SLIP_RATE = 0.05
BY_CHANCE = 0.01
EXAMPLE_LENGTH = 40
_OLD_HITS_READ = 50  # Reading every old hit again would make a report slow.


class Shown(NamedTuple):
    """The fields of an Answer that are evidence about mistakes."""

    mistake: str | None
    mistake_in: str | None
    avoided: tuple[str, ...]


class Slips(msgspec.Struct, frozen=True, array_like=True):
    """One kind of mistake in one pupil's work."""

    mistake: Short
    count: Count
    text: Short  # of the latest answer that showed it
    target: Target | None
    lately: Count = 0  # how many of the latest `chances` showed it
    chances: Count = 0
    needs_help: bool = False


def shown_by(verdict: Verdict, *, helped: bool) -> Shown:
    """A step counts as right if its result was written down, or if it is what hit the Zombie."""
    spoilt = next((step for step in verdict.worked if step.wrong_claim), None)
    sums = [
        step.sum
        for step in verdict.worked
        if (step.claims or verdict.status == "hit") and not step.wrong_claim
    ]
    codes = {} if helped else dict.fromkeys(code for sum_ in sums for code in avoided(sum_))
    codes |= dict.fromkeys(() if helped else verdict.avoided)
    codes.pop(verdict.mistake or "", None)
    where = (
        write((spoilt or verdict.worked[-1]).sum.node)[:100] if verdict.mistake and verdict.worked else None
    )
    if verdict.mistake and verdict.written:
        where = verdict.reading[:100]
    return Shown(verdict.mistake, where, tuple(codes))


def migrated(lines: Iterable[Line]) -> list[Line]:
    """Returns the lines in today's form. They are for reading: a record is written back as it was.

    Format 1 named a cause for any miss, even where the text shows that the pupil was right. A try at an open
    puzzle is stored with the checker's guess at its cause, which is no evidence.
    """
    return [_as_evidence(line) if isinstance(line, Answer) else line for line in lines]


def _as_evidence(answer: Answer) -> Answer:
    if answer.tsq_record == 1:
        answer = _from_format_1(answer)
    return _cleared(answer, Shown(None, None, answer.avoided)) if is_exploring(answer) else answer


def is_exploring(answer: Answer) -> bool:
    """Returns whether the pupil tried a sum to see what it makes, and said nothing false.

    In a game they aim at a Zombie, which is a claim. Even so, a longer sum can be a fact away from its
    Zombie by chance.
    """
    if answer.status not in ("miss", "illegal") or not answer.dice:
        return False
    in_a_puzzle = bool(answer.occasion or answer.skill)  # A miss in a game has neither.
    if answer.status == "illegal" or (answer.reason == "off-target" and not answer.mistake):
        return in_a_puzzle
    if not (in_a_puzzle or answer.reason == "table-slip") or re.search(r"= *\d+ *$", answer.text):
        return False
    steps = _read_again(answer.text, answer.dice, answer.target, answer.hints > 0)[0].worked
    is_long = bool(steps) and len(steps[-1].sum.working) > 1
    return (in_a_puzzle or is_long) and not any(step.wrong_claim for step in steps)


def _from_format_1(answer: Answer, *, hits_too: bool = False) -> Answer:
    if answer.tsq_record > 1 or answer.status not in (("miss", "hit") if hits_too else ("miss",)):
        return answer
    verdict, shown = _read_again(answer.text, answer.dice, answer.target, answer.hints > 0)
    if verdict.status == "hit" and answer.reason != "no-answer":
        return _cleared(answer, shown)
    if any(step.wrong_claim for step in verdict.worked):
        return replace(answer, **shown._asdict())
    if verdict.worked and verdict.worked[-1].claims:
        return replace(_cleared(answer, shown), reason=verdict.reason)
    # Its target may have been the game's guess, so it is given no cause that it did not have.
    return replace(answer, **shown._asdict()) if shown.mistake == answer.reason else answer


def _cleared(answer: Answer, shown: Shown) -> Answer:
    facts = tuple((a, b, "used" if how == "missed" else how) for a, b, how in answer.facts)
    return replace(answer, facts=facts, **shown._asdict())


@functools.lru_cache(maxsize=4096)
def _read_again(
    text: str, dice: tuple[int, ...] | None, target: int | None, helped: bool
) -> tuple[Verdict, Shown]:
    verdict = judge(text, dice and dice[:8], [] if target is None else [target], DEFAULT_RULES)
    return verdict, shown_by(verdict, helped=helped)


def slips_in(answers: Sequence[Answer]) -> tuple[Slips, ...]:
    """Those that need help come first, and then the commonest. `answers` are in order of time."""
    own = [answer for answer in fresh(answers) if not answer.together]
    kinds = dict.fromkeys(answer.mistake for answer in own if answer.mistake)
    if kinds:  # Only a mistake makes it worth finding which old hits avoided one.
        own[-_OLD_HITS_READ:] = [_from_format_1(each, hits_too=True) for each in own[-_OLD_HITS_READ:]]
    wrong = sum(each.mistake is not None or each.reason == "wrong-result" for each in own)
    found = (_slips(kind, own, wrong) for kind in kinds)
    return tuple(sorted(found, key=lambda slips: (not slips.needs_help, -slips.count)))


def _slips(kind: str, answers: list[Answer], wrong: int) -> Slips:
    shown = [answer for answer in answers if answer.mistake == kind]
    latest = answers[-LATEST_ANSWERS:]
    chances = [
        answer
        for before, answer in zip([None, *latest], latest, strict=False)
        if answer.mistake == kind or (kind in answer.avoided and not _is_retry(answer, before, kind))
    ][-LATEST_CHANCES:]
    lately = [answer for answer in chances if answer.mistake == kind]
    numbers = {tuple(sorted(re.findall(r"\d+", answer.mistake_in or ""))) for answer in lately}
    # How often this pupil is wrong in other ways is how often a slip might look like this mistake.
    slip_rate = max((wrong - len(shown)) / len(answers), LEAST_SLIP_RATE)
    needs_help = (
        len(numbers) > 1
        and any(answer.mistake == kind for answer in chances[-PUT_RIGHT_BY:])
        and _at_least(len(lately), len(chances), slip_rate) < BY_CHANCE
    )
    text, target = shown[-1].text[:EXAMPLE_LENGTH], shown[-1].target
    return Slips(kind, len(shown), text, target, len(lately), len(chances), needs_help)


def _is_retry(answer: Answer, before: Answer | None, kind: str) -> bool:
    """The feedback on a mistake shows the right result, so giving it straight back proves nothing."""
    if before is None or before.mistake != kind:
        return False
    return _numbers(answer) >= {*re.findall(r"\d+", before.mistake_in or "")}


def _numbers(answer: Answer) -> set[str]:
    """Returns the answer's numbers in digits, however the pupil wrote them."""
    try:
        return {token.text for token in tokenize(answer.text) if token.kind is TokenKind.NUMBER}
    except ExpressionError:
        return set()


def _at_least(count: int, tries: int, rate: float) -> float:
    """The chance of so many slips in so many tries."""
    return sum(math.comb(tries, n) * rate**n * (1 - rate) ** (tries - n) for n in range(count, tries + 1))
