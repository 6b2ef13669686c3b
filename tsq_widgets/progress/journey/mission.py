"""Finds how far today's mission has got. The record holds its whole state."""

import datetime
import zlib
from collections.abc import Sequence
from typing import Literal, NamedTuple

from tsq_widgets.progress.journey.streets import SKILL_NAMED
from tsq_widgets.progress.record import days
from tsq_widgets.progress.record.entries import Answer, Mark
from tsq_widgets.progress.record.files import Line
from tsq_widgets.questions.skills import Skill

LENGTH = 15
Stage = Literal["round", "game", "done"]  # The game is the fight with the boss.
_PUT_DOWN_FOR = datetime.timedelta(hours=1)  # After so long, yesterday's unfinished mission is over.


class FirstTry(NamedTuple):
    skill: Skill
    right: bool  # Only the first try counts.


class Mission(NamedTuple):
    id: str
    start: int  # This is the index of the mission's first line in the record.
    stage: Stage
    asked: list[FirstTry]

    @property
    def seed(self) -> int:
        return zlib.crc32(self.id.encode())

    def occasion(self, number: int) -> str:
        """Returns the name of a question in the record. The boss's shields follow the round's questions."""
        return f"mission/{self.id}/{number}"


def latest(lines: Sequence[Line], today: datetime.date) -> Mission | None:
    """Returns the last mission that was played today, or that is still being played as the day changes."""
    for start in range(len(lines) - 1, -1, -1):
        if (today - (line := lines[start]).at.date()).days > 1:
            break
        if isinstance(line, Mark) and (line.what, line.text) == ("mission", "round"):
            marks = [each for each in lines[start:] if isinstance(each, Mark) and each.what == "mission"]
            own = [each for each in lines[start:] if (each.occasion or "").startswith(f"mission/{line.id}/")]
            stages, played = {each.text for each in marks}, max(each.at for each in (*marks, *own))
            stage: Stage = "done" if "done" in stages else "game" if "game" in stages else "round"
            if played.date() == today or (stage != "done" and days.now() - played < _PUT_DOWN_FOR):
                return Mission(line.id, start, stage, asked_in(own))
            break
    return None


def asked_in(lines: Sequence[Line]) -> list[FirstTry]:
    """Returns the first try at each mission question in these lines.

    A skipped question counts as not right.
    """
    firsts: dict[str, FirstTry] = {}
    for line in lines:
        if line.occasion and line.occasion.startswith("mission/"):
            if isinstance(line, Answer) and line.skill in SKILL_NAMED and line.status in ("hit", "miss"):
                firsts.setdefault(line.occasion, FirstTry(SKILL_NAMED[line.skill], line.status == "hit"))
            elif isinstance(line, Mark) and line.text in SKILL_NAMED:
                firsts.setdefault(line.occasion, FirstTry(SKILL_NAMED[line.text], right=False))
    return list(firsts.values())
