"""Chooses the questions of today's mission, and the game that follows. The record holds its whole state."""

import datetime
import zlib
from collections import Counter
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from tsq_widgets.games.core.chance import Chance
from tsq_widgets.games.core.levels import LEVELS
from tsq_widgets.games.times_square.table.game_settings import DEFAULT_SIDES, GENTLE_DICE, RAREST_HIT
from tsq_widgets.maths.solving.reach import reach
from tsq_widgets.progress.analysis.memory import Memory
from tsq_widgets.progress.journey.journey import Journey
from tsq_widgets.progress.journey.streets import STREET_OF, STREETS
from tsq_widgets.progress.record.entries import Answer, Finish, Mark
from tsq_widgets.progress.record.files import Line
from tsq_widgets.questions.generators import RUNG_SIDES
from tsq_widgets.questions.skills import Skill

LENGTH, ZOMBIES, MOST_PUZZLES = 15, 4, 3
LATELY = 20  # This many recent questions show how hard the missions are for a pupil.
TOO_HARD, TOO_EASY, FAR_TOO_EASY = 0.8, 0.85, 0.9  # Each is a share of the recent questions that were right.
Stage = Literal["round", "game", "done"]
_STRETCHED_FROM = 4  # From this street on, a run of hits brings a dice puzzle.
_BY_NAME = {str(skill): skill for skill in STREET_OF}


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
            if isinstance(line, Answer) and line.skill in _BY_NAME and line.status in ("hit", "miss"):
                firsts.setdefault(line.occasion, FirstTry(_BY_NAME[line.skill], line.status == "hit"))
            elif isinstance(line, Mark) and line.text in _BY_NAME:
                firsts.setdefault(line.occasion, FirstTry(_BY_NAME[line.text], right=False))
    return list(firsts.values())


def has_won_its_game(mission: Mission, lines: Sequence[Line]) -> bool:
    seed = f"/{_seed(mission)}/"
    return any(isinstance(line, Finish) and seed in (line.occasion or "") for line in lines[mission.start :])


def placing(asked: Sequence[FirstTry]) -> Skill | int:
    """Returns a newcomer's next placing question, or the index of the street where they should start.

    They start in the first street whose placing questions they all missed.
    """
    right = dict(reversed(asked))
    for at, street in enumerate(STREETS):
        if not any(map(right.get, street.probes)):
            return next((probe for probe in street.probes if probe not in right), at)
    return len(STREETS) - 1


def next_skill(
    journey: Journey, asked: Sequence[FirstTry], lately: Sequence[FirstTry], today: datetime.date
) -> Skill:
    """Returns the skill to ask next, leaning to sure ones after a run of misses and new ones after hits."""
    met = Counter(each.skill for each in asked)
    enough_puzzles = sum(each.skill.kind == "puzzle" for each in asked) >= MOST_PUZZLES
    memories = {
        skill: journey.memories.get(skill) or Memory()
        for skill in STREET_OF
        if skill not in met and not (skill.kind == "puzzle" and (enough_puzzles or skill.a > journey.rung))
    }
    here = journey.street
    new = [skill for skill, each in memories.items() if not each.tested_on]
    in_reach = {
        skill: each for skill, each in memories.items() if each.tested_on and STREET_OF[skill] <= here + 1
    }
    by_urgency = sorted(in_reach, key=lambda skill: -in_reach[skill].overdue(today))
    due = [skill for skill in by_urgency if in_reach[skill].overdue(today) >= 0]
    pools = {
        "nearly": [skill for skill in due if in_reach[skill].streak and skill not in journey.known],
        "review": [skill for skill in due if skill in journey.known],
        "missed": sorted((skill for skill in due if not in_reach[skill].streak), key=STREET_OF.__getitem__),
        "behind": [skill for skill in new if 0 < STREET_OF[skill] < here]
        + [s for s in new if STREET_OF[s] < here],
        "new": [skill for skill in new if here <= STREET_OF[skill]],
        "sure": [skill for skill in reversed(by_urgency) if in_reach[skill].streak],
        "again": [
            skill for skill, right in asked[:-2] if not right and met[skill] == 1 and skill.kind != "puzzle"
        ],
        "stretch": [
            skill for skill in reversed(memories) if skill.kind == "puzzle" and here >= _STRETCHED_FROM
        ],
        "hardest": [skill for skill in reversed(new) if here <= STREET_OF[skill] <= here + 2],
        "any": [*memories],
    }
    recent = [True] * LATELY + [each.right for each in lately]
    share, turn = sum(recent[-LATELY:]) / LATELY, len(asked) % 3
    if share < TOO_HARD or not any(recent[-2:]):
        order = ["nearly", "review", "sure", "behind"]
    elif share > TOO_EASY and turn == 2:
        order = ["stretch", "new", "missed"]
    elif share > FAR_TOO_EASY and turn == 1:
        order = ["hardest", "stretch", "missed"]
    else:
        order = [
            *(["nearly"], ["nearly", "again", "missed"], ["again", "review"])[turn],
            "behind",
            "missed",
            "new",
        ]
    return next(pools[name][0] for name in (*order, *pools) if pools[name])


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
