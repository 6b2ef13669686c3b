"""What a record shows of how well each fact or skill is remembered, and when it is due again."""

import datetime
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, TypeVar

import msgspec

from tsq_widgets.progress.record.entries import Answer, How

Standing = Literal["known", "used", "missed"]
Key = TypeVar("Key")
# Days until it is asked again, by how many days running it has been right.
GAPS = (1, 1, 4, 9, 20, 45)


class Memory(msgspec.Struct):
    days: int = 0  # on which it was given unaided
    streak: int = 0  # of those, since it was last missed
    given_on: datetime.date | None = None
    missed_on: datetime.date | None = None

    @property
    def standing(self) -> Standing:
        return "missed" if self.missed_on and not self.streak else "known" if self.days > 1 else "used"

    @property
    def tested_on(self) -> datetime.date | None:
        return self.given_on if self.streak else self.missed_on

    def overdue(self, today: datetime.date) -> int:
        """In days. Below 0 until it is due."""
        return (today - self.tested_on).days - GAPS[min(self.streak, len(GAPS) - 1)] if self.tested_on else 0

    def learn(self, how: How, day: datetime.date) -> None:
        """A miss shows the right answer, so giving it later that day is no evidence, and the miss stands."""
        if how == "missed":
            self.missed_on, self.streak = day, 0
        elif how == "supplied" and day not in (self.missed_on, self.given_on):
            self.days, self.streak, self.given_on = self.days + 1, self.streak + 1, day


def fresh(answers: Iterable[Answer]) -> Iterator[Answer]:
    """Without a hit that was undone and made again, or a second try at a mission's plain question."""
    hit, missed = set(), set()
    for answer in answers:
        if occasion := answer.occasion:
            if (occasion, answer.skill) in missed or (answer.status == "hit" and occasion in hit):
                continue
            if answer.status == "hit":
                hit.add(occasion)
            elif answer.status == "miss" and not answer.dice and occasion.startswith("mission/"):
                missed.add((occasion, answer.skill))
        yield answer


def remembered(
    answers: Iterable[Answer],
    shown: Callable[[Answer], Iterable[tuple[Key, How]]],
    so_far: dict[Key, Memory] | None = None,
) -> dict[Key, Memory]:
    """For each thing met, from answers in order of time. It adds to `so_far`, if that is given."""
    found = {} if so_far is None else so_far
    for answer in fresh(answers):
        for key, how in shown(answer):
            if key not in found:
                found[key] = Memory()
            if not answer.together:
                found[key].learn(how, answer.at.date())
    return found
