"""Works out where a pupil has got to: the streets that they have cleared, their album and their badges."""

import datetime
import re
from collections.abc import Sequence
from typing import NamedTuple

from tsq_widgets.games.core.levels import TABLES, strengths_in
from tsq_widgets.progress.analysis import techniques
from tsq_widgets.progress.analysis.evidence import is_exploring
from tsq_widgets.progress.analysis.facts import FACTS
from tsq_widgets.progress.analysis.memory import Memory, remembered
from tsq_widgets.progress.journey.placement import Placement
from tsq_widgets.progress.journey.streets import CLEARED_AT, STREETS, skills_in
from tsq_widgets.progress.record.entries import Answer, Fact, Finish
from tsq_widgets.progress.record.files import Line
from tsq_widgets.questions.generators import TOP_RUNG, TRAPS
from tsq_widgets.questions.skills import Skill

ALBUM = {strength: [(a, b) for a, b in FACTS if a * b == strength] for strength in strengths_in(TABLES)}
BADGES = (
    "hit",
    "every-die",
    "power-up",
    "power-down",
    "brackets",
    "three-ways",
    "put-right",
    "win",
    "ten-facts",
)


class Gains(NamedTuple):
    streets: list[str]
    people: list[int]  # These are the Strengths of the Zombies.
    badges: list[str]
    known: list[Skill]
    begun: list[Skill]  # These were right for the first time, or the first since a miss.
    kept: list[Skill]  # These were known already, and were right again.


class Journey:
    def __init__(self, lines: Sequence[Line], street: str | None = None) -> None:
        """Takes the lines of a record, in order of time. `street` is the id of one that the teacher chose."""
        self._chosen = next((at for at, each in enumerate(STREETS) if each.id == street), None)
        self._lines: list[Line] = []
        self.answers: list[Answer] = []
        self.memories: dict[Skill, Memory] = {}
        self.known: set[Skill] = set()
        self.placement = Placement()
        self.learn(lines)

    def learn(self, lines: Sequence[Line]) -> None:
        """Takes lines that follow those that it has."""
        answers = [line for line in lines if isinstance(line, Answer)]
        self._lines += lines
        self.answers += answers
        remembered(answers, skills_in, self.memories)
        self.known = {skill for skill, memory in self.memories.items() if memory.standing == "known"}
        self.placement.learn(lines)

    def known_in(self, street: int) -> int:
        return len(self.known.intersection(STREETS[street].skills))

    def is_cleared(self, street: int) -> bool:
        return self.known_in(street) >= CLEARED_AT * len(STREETS[street].skills)

    @property
    def street(self) -> int:
        """The index of the street that the pupil is working in."""
        return self.streets_left[0]

    @property
    def streets_left(self) -> list[int]:
        """The indexes of the streets that are neither cleared nor too easy. The last is always left."""
        *others, last = range(len(STREETS))
        left = [*(at for at in others if at not in self.placement.passed and not self.is_cleared(at)), last]
        return left if self._chosen is None else [self._chosen, *(at for at in left if at > self._chosen)]

    @property
    def rung(self) -> int:
        """The pupil's rung on the puzzle ladder, one above the highest that they hit with no hint."""
        climbed = (
            skill.a for skill, memory in self.memories.items() if skill.kind == "puzzle" and memory.days
        )
        return min(max(climbed, default=0) + 1, TOP_RUNG)

    def still_needed(self, strength: int) -> list[Fact]:
        return [fact for fact in ALBUM[strength] if Skill("fact", *fact) not in self.known]

    @property
    def people(self) -> list[int]:
        """The Strengths of the Zombies whose every fact is known."""
        return [strength for strength in ALBUM if not self.still_needed(strength)]

    def stars_for(self, scenario: str) -> int:
        """Returns a scenario's stars: one for finishing it, one for winning it, and one for winning three
        deals.
        """
        games = [line for line in self._lines if isinstance(line, Finish) and line.scenario == scenario]
        wins = len({each.occasion or each.id for each in games if each.outcome == "won"})
        return bool(games) + (wins > 0) + (wins >= 3)

    @property
    def badges(self) -> list[str]:
        hits = [each for each in self.answers if each.status == "hit" and each.dice and not each.together]
        used = {technique for each in hits for technique in techniques.of_hit(each)}
        last_hit = hits[-1].at.date() if hits else datetime.date.min
        earned = {
            "hit": bool(hits),
            "power-up": "power-up" in used,
            "power-down": "power-down" in used,
            "brackets": "brackets" in used,
            "every-die": any(len(each.dice_used) >= 4 for each in hits),
            "three-ways": any(re.fullmatch(r"challenge/.*/2", each.occasion or "") for each in hits),
            "put-right": any(memory.missed_on and memory.streak for memory in self.memories.values())
            or any(is_exploring(each) and each.at.date() < last_hit for each in self.answers),
            "win": any(isinstance(line, Finish) and line.outcome == "won" for line in self._lines),
            "ten-facts": sum(skill.kind == "fact" for skill in self.known) >= 10,
        }
        return [name for name in BADGES if earned[name]]

    def gains_since(self, before: "Journey") -> Gains:
        days = {skill: memory.days for skill, memory in before.memories.items()}
        right = [
            skill
            for skill, each in self.memories.items()
            if each.streak and each.days > days.get(skill, 0) and skill not in TRAPS
        ]
        had = {*before.people, *before.badges}
        return Gains(
            [each.id for at, each in enumerate(STREETS) if self.is_cleared(at) and not before.is_cleared(at)],
            [each for each in self.people if each not in had],
            [each for each in self.badges if each not in had],
            [each for each in right if each in self.known - before.known],
            [each for each in right if each not in self.known],
            [each for each in right if each in self.known & before.known],
        )
