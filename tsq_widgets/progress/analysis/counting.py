"""What counts as work. Every figure for a pupil, a teacher or a family is counted here."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from tsq_widgets.progress.analysis.memory import fresh
from tsq_widgets.progress.record.entries import Answer, Finish, Mark
from tsq_widgets.progress.record.files import Line

_NOT_WORK = ("name", "picture", "language", "task", "handed-in", "table")


class Tally(NamedTuple):
    hits: int
    answers: int
    skipped: int

    @property
    def asked(self) -> int:
        """What the hits are out of, wherever they are shown."""
        return self.answers + self.skipped


def is_work(line: Line) -> bool:
    """Returns whether the line makes its day one of play, and its task one that is begun."""
    return line.what not in _NOT_WORK if isinstance(line, Mark) else isinstance(line, Answer | Finish)


def counted(lines: Sequence[Line]) -> list[Answer | Mark]:
    """Returns the answers that count, and the marks of the skips that count, in the order given.

    An answer counts unless it could not be read, or is a hit that was only made again. Running out of time
    is an answer that missed. A skip counts once, and only if its question has no answer. In a mission, only
    the first try at each question counts.
    """
    firsts = first_tries(lines)
    lines = [line for line in lines if firsts.get(line.occasion or "", line) is line]
    answers = [*fresh(line for line in lines if isinstance(line, Answer) and line.status != "unreadable")]
    kept = {each.id for each in answers}
    # The occasion of an answer to a puzzle begins with the puzzle's own, which has two parts.
    met: set[tuple[str | None, str | None]] = {
        (each.task, occasion)
        for each in answers
        if each.occasion
        for occasion in (each.occasion, "/".join(each.occasion.split("/")[:2]))
    }
    found: list[Answer | Mark] = []
    for line in lines:
        if isinstance(line, Answer) and line.id in kept:
            found.append(line)
        elif isinstance(line, Mark) and line.what == "skip":
            if not ((line.task, line.occasion) in met if line.occasion else _gives_up(line, found[-1:])):
                found.append(line)
            met.add((line.task, line.occasion))
    return found


def on_the_table(work: Iterable[Answer | Mark], table: int) -> list[Answer | Mark]:
    """Returns the work that shows a product or a division in one times table, without its other facts."""
    found: list[Answer | Mark] = []
    for each in work:
        if isinstance(each, Mark):
            found += [each] * (table in (each.fact or ()))
            continue
        facts = tuple(one for one in each.facts if table in one[:2])
        divisions = tuple(one for one in each.divisions if table in one[:2])
        if facts or divisions:
            found.append(replace(each, facts=facts, divisions=divisions))
    return found


def first_tries(lines: Iterable[Line]) -> dict[str, Answer | Mark]:
    """Returns the first answer to each question of a mission, or else its skip, by its occasion."""
    firsts: dict[str, Answer | Mark] = {}
    for line in lines:
        if (line.occasion or "").startswith("mission/") and (
            (isinstance(line, Answer) and line.status in ("hit", "miss"))
            or (isinstance(line, Mark) and line.what == "skip")
        ):
            firsts.setdefault(line.occasion or "", line)
    return firsts


def _gives_up(skip: Mark, before: Iterable[Answer | Mark]) -> bool:
    """A dice puzzle in Practice stays open after a miss, so the pupil leaves it by skipping."""
    return any(
        isinstance(each, Answer) and each.dice and each.status != "hit" and each.skill == skip.text
        for each in before
    )


def tally_of(work: Sequence[Answer | Mark]) -> Tally:
    """Adds up some of what `counted` has returned."""
    statuses = [each.status for each in work if isinstance(each, Answer)]
    return Tally(statuses.count("hit"), len(statuses), len(work) - len(statuses))


def tally(lines: Sequence[Line]) -> Tally:
    return tally_of(counted(lines))
