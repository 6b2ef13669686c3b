"""Finds how far today's mission has got, and chooses its game. The record holds its whole state."""

import datetime
import zlib
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from tsq_widgets.games.core.chance import Chance
from tsq_widgets.games.core.levels import LEVELS
from tsq_widgets.games.times_square.table.game_settings import DEFAULT_SIDES, GENTLE_DICE, RAREST_HIT
from tsq_widgets.maths.solving.reach import reach
from tsq_widgets.progress.journey.journey import Journey
from tsq_widgets.progress.journey.streets import SKILL_NAMED, STREETS
from tsq_widgets.progress.record.entries import Answer, Finish, Mark
from tsq_widgets.progress.record.files import Line
from tsq_widgets.questions.generators import RUNG_SIDES
from tsq_widgets.questions.skills import Skill

LENGTH, ZOMBIES = 15, 4
Stage = Literal["round", "game", "done"]


class FirstTry(NamedTuple):
    skill: Skill
    right: bool  # Only the first try counts.


class Mission(NamedTuple):
    id: str
    start: int  # This is the index of the mission's first line in the record.
    stage: Stage
    asked: list[FirstTry]

    def occasion(self, number: int) -> str:
        return f"mission/{self.id}/{number}"


def latest(lines: Sequence[Line], today: datetime.date) -> Mission | None:
    """Returns the last mission that was begun today, or None."""
    for start in range(len(lines) - 1, -1, -1):
        if (line := lines[start]).at.date() != today:
            break
        if isinstance(line, Mark) and (line.what, line.text) == ("mission", "round"):
            stages = [
                each.text for each in lines[start:] if isinstance(each, Mark) and each.what == "mission"
            ]
            stage: Stage = "done" if "done" in stages else "game" if "game" in stages else "round"
            return Mission(line.id, start, stage, asked_in(lines[start:]))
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


def has_won_its_game(mission: Mission, lines: Sequence[Line]) -> bool:
    seed = f"/{_seed(mission)}/"
    return any(isinstance(line, Finish) and seed in (line.occasion or "") for line in lines[mission.start :])


def _seed(mission: Mission) -> int:
    return zlib.crc32(mission.id.encode())


def game_for(mission: Mission, journey: Journey) -> dict[str, Any]:
    """Returns the settings of a short Invasion whose Zombies are the round's answers, missed ones first."""
    level = LEVELS[name := STREETS[journey.street].level]
    sides = DEFAULT_SIDES if name == "adding" else RUNG_SIDES
    made = [
        skill.a + skill.b if skill.kind in ("adding", "bond") else skill.a * skill.b
        for skill, _ in sorted(mission.asked, key=lambda each: each.right)
    ]
    spare = Chance(_seed(mission), "mission").shuffled(level.strengths)
    can_hit = reach(sides, level.rules, GENTLE_DICE)
    deck = (
        each
        for each in dict.fromkeys([*made, *spare])
        if 3 < each <= level.strongest and can_hit.often(each, RAREST_HIT)
    )
    return {
        "seed": _seed(mission),
        "level": name,
        "sides": sides,
        "gentle": True,
        "deck": [*deck][:ZOMBIES],
        "clock": False,
    }
