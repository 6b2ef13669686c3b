"""Chooses each question of a mission. docs/teaching/how-questions-are-chosen.md gives the rules."""

import datetime
from collections import Counter
from collections.abc import Sequence

from tsq_widgets.games.core.chance import Chance
from tsq_widgets.progress.analysis.memory import Memory
from tsq_widgets.progress.journey import mission as missions
from tsq_widgets.progress.journey.follow_ups import doubts
from tsq_widgets.progress.journey.guidance import Guidance
from tsq_widgets.progress.journey.journey import Journey
from tsq_widgets.progress.journey.mission import FirstTry
from tsq_widgets.progress.journey.schedule import are_next_door
from tsq_widgets.progress.journey.streets import STREET_OF, STREETS
from tsq_widgets.progress.progress import Progress
from tsq_widgets.questions.generators import IN_BRACKETS, TRAPS, in_brackets, question_on
from tsq_widgets.questions.question import Question
from tsq_widgets.questions.skills import Skill

EASY_TABLES = frozenset({1, 2, 5, 10})
LATELY, TOO_HARD = 20, 0.8  # A pupil with no more than this share of so many right gets surer ones.
APART = 3  # This many questions come between two on the same numbers.
MOST_FOLLOW_UPS = 3  # in one mission
MOST_ONES = 3  # A mission with more than this from the 1 times table is dull.
# While a pupil is doing well, each place in a mission is for one kind of question.
PLAN = (
    *("warm-up", "due", "new", "due", "brackets"),
    *("gap", "due", "long", "due", "brackets"),
    *("gap", "due", "new", "due", "puzzle"),
)
_SHUFFLED_AMONG = 22  # A new skill may come this many places early, so that tables are mixed.
_LINES_LOOKED_AT = 400  # This many lines of a record hold the last mission or two.
_DIVIDING, _BRACKETS = STREET_OF[Skill("division", 2, 2)], STREET_OF[IN_BRACKETS]


class Tutor:
    """Reads a record once and then follows it, so that choosing does not slow as the record grows."""

    def __init__(self, record: Progress, chance: Chance, guidance: Guidance) -> None:
        self._record, self._chance, self._focus = record, chance, guidance.focus_on(record.today)
        lines = record.in_order()
        self._journey, self._read = Journey(lines, guidance.support.street), len(record.lines)
        self._latest = lines[-_LINES_LOOKED_AT:]
        self._follow_ups = 0
        self._last_asked: list[Skill] = []  # A fact that was asked in brackets is listed as the fact.
        # New skills come roughly easiest first, in an order that is this mission's own.
        self._luck = {skill: chance.below(_SHUFFLED_AMONG) for skill in STREET_OF}
        self._rank = {
            skill: at + self._luck[skill]
            for street in STREETS
            for at, skill in enumerate((*street.skills, *street.extras))
        }
        # The 1 times table is one idea, so its facts are spread through their street.
        self._rank |= {skill: 3 * skill.b + self._luck[skill] for skill in STREETS[1].skills if skill.a == 1}
        # A pupil who finds counting hard needs the very easiest sums first.
        self._rank |= {skill: at + self._luck[skill] // 3 for at, skill in enumerate(STREETS[0].skills)}

    def next_question(self, asked: Sequence[FirstTry]) -> Question:
        """`asked` is this mission so far. Its answers are in the record."""
        lines, self._read = self._record.lines_from(self._read), len(self._record.lines)
        self._journey.learn(lines)
        self._latest += lines
        self._last_asked = self._last_asked or [each.skill for each in asked]
        pools = self._pools(asked)
        offered = [(name, skill) for name in self._order(asked) for skill in pools[name]]
        name, skill = next((each for each in offered if self._suits(each[1])), offered[0])
        self._follow_ups += name == "follow-up"
        self._last_asked.append(skill)
        return (in_brackets if name == "brackets" else question_on)(skill, self._chance)

    def _order(self, asked: Sequence[FirstTry]) -> list[str]:
        """Returns the names of the pools, in the order in which to look in them."""
        marks = [each.right for each in missions.asked_in(self._latest) if each.skill.kind != "puzzle"]
        marks = ([True] * LATELY + marks)[-LATELY:]
        # After a miss the pupil has just been shown how, so a follow-up waits for a right answer.
        first = ["follow-up"] if asked and asked[-1].right and self._follow_ups < MOST_FOLLOW_UPS else []
        rest = ["due", "new", "gap", "review", "sure", "easy", "any"]
        if not any(marks[-2:]):
            return ["nearly", "far behind", "easy", "review", "sure", "done today", *rest]
        if sum(marks) <= TOO_HARD * LATELY:
            safe = ["nearly", "again", "far behind", "warm-up", "relearn", "review", "easy", "sure"]
            return [*first, *["focus"] * (len(asked) % 3 == 1), *safe, "done today", *rest]
        first += ["again", "focus"] * bool(self._focus and len(asked) % 3)
        planned = PLAN[len(asked) % len(PLAN)]
        missed_brackets = self._memory(IN_BRACKETS).missed_on == self._record.today
        if planned == "brackets" and (self._journey.street < _DIVIDING or missed_brackets):
            planned = "warm-up"
        # Trying a new street takes every place but those for what is due, so that each day gains something.
        return [*first, "again", *(("due", "placing") if planned == "due" else ("placing", planned)), *rest]

    def _memory(self, skill: Skill) -> Memory:
        return self._journey.memories.get(skill) or Memory()

    def _pools(self, asked: Sequence[FirstTry]) -> dict[str, list[Skill]]:
        """Returns the skills that could be asked for each reason, with the best first."""
        here, today = self._journey.street, self._record.today
        met = Counter(each.skill for each in asked)
        askable = [skill for skill in STREET_OF if skill.kind != "puzzle"]
        # What was right today can gain nothing more until tomorrow.
        done = {skill for skill in askable if self._memory(skill).given_on == today}
        left = [skill for skill in askable if skill not in met and skill not in done]
        easy = {skill for skill in left if _is_light(skill, here) and not self._memory(skill).missed_on}
        left = [skill for skill in left if skill not in easy]
        is_first_puzzle = all(skill.kind != "puzzle" for skill in met)
        return {
            **self._easy_pools([skill for skill in askable if skill in easy]),
            **self._new_pools([skill for skill in left if not self._memory(skill).tested_on], met),
            **self._seen_pools([skill for skill in left if self._memory(skill).tested_on]),
            "focus": self._focus_pool([skill for skill in askable if skill not in met], here),
            "follow-up": [
                skill
                for skills in doubts(self._journey.answers, today)
                for skill in skills
                if (skill not in met or _has_new_numbers(skill))
                and (skill not in TRAPS or STREET_OF[skill] <= here)
            ],
            "again": [
                skill
                for skill, right in asked[:-2]
                if not right and met[skill] == 1 and STREET_OF[skill] <= here and skill.kind != "puzzle"
            ],
            "puzzle": [Skill("puzzle", self._journey.rung, 0)] * (here >= _DIVIDING and is_first_puzzle),
            "done today": sorted(done - met.keys(), key=lambda skill: (self._luck[skill], skill)),
            "any": sorted(askable, key=lambda skill: (met[skill], abs(STREET_OF[skill] - here))),
        }

    def _focus_pool(self, skills: list[Skill], here: int) -> list[Skill]:
        """What is due comes first, then what is new, and then the rest. Dividing waits for its street."""
        today, known = self._record.today, self._journey.known

        def urgency(skill: Skill) -> tuple[object, ...]:
            memory = self._memory(skill)
            is_due = bool(memory.tested_on) and memory.overdue(today) >= 0 and skill not in known
            is_inverse = skill.kind in ("division", "root")
            return not is_due, memory.tested_on or datetime.date.min, is_inverse, self._luck[skill], skill

        covered = filter(self._focus.covers, skills)
        return sorted((each for each in covered if each.kind != "division" or here >= _DIVIDING), key=urgency)

    def _easy_pools(self, skills: list[Skill]) -> dict[str, list[Skill]]:
        """Easy skills are asked only until they are known: products first, and the 1 times table last."""
        easy = sorted(
            (skill for skill in skills if skill not in self._journey.known),
            key=lambda skill: (
                skill.kind != "fact",
                not self._memory(skill).streak,
                1 in skill.fact,
                -(sum(each for each in skill.fact if each != 10) + self._luck[skill]),
            ),
        )
        tables = [skill for skill in easy if skill.kind in ("fact", "division")]
        return {"easy": easy, "warm-up": [skill for skill in easy if STREET_OF[skill]], "brackets": tables}

    def _new_pools(self, skills: list[Skill], met: Counter[Skill]) -> dict[str, list[Skill]]:
        here, *later = self._journey.streets_left
        new = sorted(skills, key=self._rank.__getitem__)
        own, ahead = (
            [skill for skill in new if STREET_OF[skill] in streets and skill not in TRAPS]
            for streets in ([here], later[:1])
        )
        probes = [skill for skill in STREETS[here].probes if skill in own]
        # The streets behind take turns. Products get an extra turn, and other skills come hardest first.
        turns = Counter(STREET_OF[skill] for skill in met)
        gaps = sorted(
            (skill for skill in new if STREET_OF[skill] < here),
            key=lambda skill: (
                skill not in TRAPS,
                turns[STREET_OF[skill]] - (skill.kind == "fact"),
                self._rank[skill] * (1 if skill.kind == "fact" else -1),
            ),
        )
        long_sums = sorted(
            (skill for skill in STREETS[_BRACKETS].skills if skill not in met and here > _BRACKETS),
            key=lambda skill: (self._memory(skill).tested_on or datetime.date.min, -self._rank[skill]),
        )
        return {
            "placing": [*probes, *own] if self._journey.placement.is_open(here) else [],
            "new": own or ahead,
            "long": long_sums or own or ahead,
            "gap": gaps,
            "far behind": [skill for skill in gaps if STREET_OF[skill] < here - 1 and skill not in TRAPS],
        }

    def _seen_pools(self, skills: list[Skill]) -> dict[str, list[Skill]]:
        known, today, streets = self._journey.known, self._record.today, self._journey.streets_left[:2]
        seen = {skill: self._memory(skill) for skill in skills if STREET_OF[skill] <= streets[-1]}
        by_urgency = sorted(seen, key=lambda skill: (-seen[skill].overdue(today), self._luck[skill]))
        due = [skill for skill in by_urgency if seen[skill].overdue(today) >= 0]
        nearly = [skill for skill in due if seen[skill].streak and skill not in known]
        missed = sorted((skill for skill in due if not seen[skill].streak), key=STREET_OF.__getitem__)
        # A fact that was never missed is reviewed only when there is nothing to learn.
        mended = [skill for skill in due if skill in known and seen[skill].missed_on]
        earlier = [s for s in by_urgency if seen[s].missed_on == today and STREET_OF[s] <= streets[0]]
        return {
            "nearly": nearly,
            "relearn": [skill for skill in missed if STREET_OF[skill] <= streets[0]],
            "due": [*missed, *nearly, *mended, *earlier],
            "review": [*mended, *(skill for skill in due if skill in known)],
            "sure": sorted(
                (skill for skill in by_urgency if seen[skill].streak),
                key=lambda skill: seen[skill].given_on or today,
            ),
        }

    def _suits(self, skill: Skill) -> bool:
        """Returns whether the last questions neither give this one away nor make a run through a table."""
        if _is_a_one(skill) and sum(map(_is_a_one, self._last_asked)) >= MOST_ONES:
            return False
        if not (numbers := _numbers(skill)):
            return skill not in self._last_asked[-1:]
        before = [_numbers(each) for each in self._last_asked[-APART:]]
        is_third_of_a_table = len(before) > 1 and {*numbers} & {*before[-1]} & {*before[-2]}
        is_next_door = before and are_next_door(numbers, before[-1])
        return not (numbers in before or is_next_door or is_third_of_a_table)


def _is_light(skill: Skill, here: int) -> bool:
    """Returns whether a pupil who has reached this street would be bored by the skill."""
    street = STREET_OF[skill]
    return street < here and (street == 0 or not EASY_TABLES.isdisjoint(_numbers(skill)))


def _is_a_one(skill: Skill) -> bool:
    return skill.kind == "fact" and 1 in skill.fact


def _has_new_numbers(skill: Skill) -> bool:
    return skill.kind in ("steps", "trap", "puzzle")


def _numbers(skill: Skill) -> list[int]:
    return [] if _has_new_numbers(skill) else sorted(skill.fact)
