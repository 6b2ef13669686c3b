"""Chooses each question of a mission. docs/teaching/how-questions-are-chosen.md gives the rules."""

from collections import Counter
from collections.abc import Sequence

from tsq_widgets.games.core.chance import Chance
from tsq_widgets.progress.analysis.memory import Memory
from tsq_widgets.progress.journey import mission as missions
from tsq_widgets.progress.journey.follow_ups import doubts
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
# While a pupil is doing well, each place in a mission is for one kind of question.
PLAN = (
    *("easy", "due", "new", "due", "brackets"),
    *("gap", "due", "new", "due", "brackets"),
    *("gap", "due", "new", "due", "puzzle"),
)
_SHUFFLED_AMONG = 22  # A new skill may come this many places early, so that tables are mixed.
_LINES_LOOKED_AT = 400  # This many lines of a record hold the last mission or two.
_DIVIDING = STREET_OF[Skill("division", 2, 2)]


class Tutor:
    """Reads a record once and then follows it, so that choosing does not slow as the record grows."""

    def __init__(self, record: Progress, chance: Chance) -> None:
        self._record, self._chance = record, chance
        lines = record.in_order()
        self._journey, self._read = Journey(lines), len(record.lines)
        self._latest = lines[-_LINES_LOOKED_AT:]
        self._follow_ups = 0
        self._last_asked: list[Skill] = []  # A fact that was asked in brackets is listed as the fact.
        # New skills come roughly easiest first, in an order that is this mission's own.
        self._rank = {
            skill: at + chance.below(_SHUFFLED_AMONG)
            for street in STREETS
            for at, skill in enumerate((*street.skills, *street.extras))
        }
        self._rank |= {skill: -at for street in STREETS for at, skill in enumerate(street.probes[::-1], 1)}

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
        # After a miss the pupil has just been shown how, so a follow-up waits for one other question.
        first = ["follow-up"] if asked and asked[-1].right and self._follow_ups < MOST_FOLLOW_UPS else []
        rest = ["due", "new", "gap", "review", "puzzle", "brackets", "sure", "easy", "any"]
        if not any(marks[-2:]):
            return ["nearly", "easy", "review", "sure", *rest]
        if sum(marks) <= TOO_HARD * LATELY:
            return [*first, "nearly", "again", "easy product", "relearn", "review", "easy", "sure", *rest]
        planned = PLAN[len(asked) % len(PLAN)]
        if planned == "brackets" and not self._is_ready_for_brackets():
            planned = "easy product"
        return [*first, "again", "placing", planned, *rest]

    def _is_ready_for_brackets(self) -> bool:
        missed_on = self._memory(IN_BRACKETS).missed_on
        return self._journey.street >= _DIVIDING and missed_on != self._record.today

    def _memory(self, skill: Skill) -> Memory:
        return self._journey.memories.get(skill) or Memory()

    def _is_easy(self, skill: Skill) -> bool:
        """Returns whether the pupil is past this skill's street, and would be bored by it."""
        is_light = STREET_OF[skill] == 0 or not EASY_TABLES.isdisjoint(_numbers(skill))
        return is_light and STREET_OF[skill] < self._journey.street and not self._memory(skill).missed_on

    def _pools(self, asked: Sequence[FirstTry]) -> dict[str, list[Skill]]:
        """Returns the skills that could be asked for each reason, with the best first."""
        journey, today = self._journey, self._record.today
        here, *later = journey.streets_left
        met = Counter(each.skill for each in asked)
        memories = {skill: self._memory(skill) for skill in STREET_OF if skill.kind != "puzzle"}
        # What was right today can gain nothing more until tomorrow.
        left = [skill for skill, each in memories.items() if skill not in met and each.given_on != today]
        is_easy = {skill for skill in left if self._is_easy(skill)}
        easy = sorted(
            (skill for skill in left if skill in is_easy and skill not in journey.known),
            key=lambda skill: (
                skill.kind != "fact",
                not memories[skill].streak,
                1 in skill.fact,
                -(skill.a + skill.b + self._rank[skill] % 7),
            ),
        )
        left = [skill for skill in left if skill not in is_easy]
        new = sorted((each for each in left if not memories[each].tested_on), key=self._rank.__getitem__)
        reach = later[0] if later else here
        seen = [skill for skill in left if memories[skill].tested_on and STREET_OF[skill] <= reach]
        seen.sort(key=lambda skill: (-memories[skill].overdue(today), self._rank[skill]))
        due = [skill for skill in seen if memories[skill].overdue(today) >= 0]
        nearly = [skill for skill in due if memories[skill].streak and skill not in journey.known]
        missed = sorted((skill for skill in due if not memories[skill].streak), key=STREET_OF.__getitem__)
        # A fact that was never missed needs no review while there is anything else to learn.
        review = sorted((s for s in due if s in journey.known), key=lambda s: not memories[s].missed_on)
        mended = [skill for skill in review if memories[skill].missed_on]
        own = [skill for skill in new if STREET_OF[skill] == here and skill not in TRAPS]
        ahead = [skill for skill in new if STREET_OF[skill] == reach and skill not in TRAPS]
        streets_asked = Counter(STREET_OF[skill] for skill in met)
        telling = [skill for skills in doubts(journey.answers, today) for skill in skills]
        return {
            "follow-up": [
                skill
                for skill in telling
                if (skill not in met or _has_new_numbers(skill))
                and (skill not in TRAPS or STREET_OF[skill] <= here)
            ],
            "again": [
                skill
                for skill, right in asked
                if not right and met[skill] == 1 and STREET_OF[skill] <= here and skill.kind != "puzzle"
            ],
            "placing": own if journey.placement.is_open(here) else [],
            "nearly": nearly,
            "relearn": [skill for skill in missed if STREET_OF[skill] <= here],
            "due": [*missed, *nearly, *mended],
            "review": review,
            "new": own or ahead,
            # These are the harder skills of the streets behind, taken from each street in turn.
            "gap": sorted(
                (skill for skill in reversed(new) if STREET_OF[skill] < here),
                key=lambda skill: (
                    skill not in TRAPS,
                    streets_asked[STREET_OF[skill]] - (skill.kind == "fact"),
                ),
            ),
            "easy": easy,
            "easy product": [skill for skill in easy if skill.kind == "fact"],
            "brackets": [skill for skill in easy if skill.kind in ("fact", "division")]
            * self._is_ready_for_brackets(),
            "puzzle": [Skill("puzzle", journey.rung, 0)]
            * (here >= _DIVIDING and all(skill.kind != "puzzle" for skill in met)),
            "sure": [skill for skill in reversed(seen) if memories[skill].streak],
            "any": sorted(memories, key=lambda skill: (met[skill], abs(STREET_OF[skill] - here))),
        }

    def _suits(self, skill: Skill) -> bool:
        """Returns whether the last questions neither give this one away nor let the pupil count on to it."""
        before = self._last_asked[-APART:]
        if skill in before[-1:] or not _numbers(skill):
            return skill not in before[-1:]
        return all(_numbers(each) != _numbers(skill) for each in before) and not any(
            are_next_door(_numbers(each), _numbers(skill)) for each in before[-1:]
        )


def _has_new_numbers(skill: Skill) -> bool:
    return skill.kind in ("steps", "trap", "puzzle")


def _numbers(skill: Skill) -> list[int]:
    return [] if _has_new_numbers(skill) else sorted(skill.fact)
