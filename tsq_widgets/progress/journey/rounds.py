"""One round of practice."""

from collections.abc import Collection

from tsq_widgets.games.core.chance import Chance
from tsq_widgets.games.core.levels import TABLES
from tsq_widgets.progress.analysis.facts import DIVISIONS, FACTS, FactKind
from tsq_widgets.progress.journey.schedule import CHECK, Schedule, are_next_door, check_questions
from tsq_widgets.questions.generators import question_on
from tsq_widgets.questions.question import Question
from tsq_widgets.questions.skills import Skill

# Each mode is listed with its number of questions.
MODES = {
    **dict.fromkeys(("adding", "groups", "facts", "divisions", "missing", "squares"), 10),
    **{"dice": 5, "check": sum(CHECK.values())},
}
FEWEST_SQUARES = 4  # With fewer, a round of squares also asks their roots and the facts next to them.


def name_of_round(mode: str, tables: Collection[int]) -> str:
    """Returns a round's name for the record, which lists the tables only if some are left out."""
    return (
        mode if not tables or set(tables) >= CHECK.keys() else f"{mode}/{','.join(map(str, sorted(tables)))}"
    )


def skill_of(question: Question) -> Skill:
    """Returns the skill of a question in a round, all of which come from a generator."""
    assert question.skill
    return question.skill


def _follows(fact: tuple[int, int], asked: list[Question]) -> bool:
    """Returns whether the fact repeats the last question, or could be counted on from it."""
    lasts = (skill_of(each).fact for each in asked[-1:])
    return any(fact == last or are_next_door(fact, last) for last in lasts)


class Round:
    def __init__(self, mode: str, length: int) -> None:
        self.mode, self.length = mode, length
        self.asked: list[Question] = []
        self.marks: list[bool] = []  # Each says whether a question was right at the first try.
        self.question: Question | None = None

    def ask(self, question: Question | None) -> None:
        """Moves on to a question, or ends the round if given None.

        A skipped question is marked as not right.
        """
        self.mark(False)
        self.question = question
        self.asked += [question] if question else []

    def mark(self, right: bool) -> None:
        if len(self.marks) < len(self.asked):
            self.marks.append(right)

    def missed(self) -> list[str]:
        wrong = (question for question, right in zip(self.asked, self.marks, strict=False) if not right)
        return list(dict.fromkeys(question.kind.worked for question in wrong))


class Dealer:
    """Chooses the questions of one mode."""

    def __init__(self, mode: str, tables: tuple[int, ...], chance: Chance) -> None:
        self._mode, self._chance = mode, chance
        self._set = check_questions(chance) if mode == "check" and set(tables) >= CHECK.keys() else []
        self.kind: FactKind = "divisions" if mode in ("divisions", "missing") else "facts"
        if self.kind == "divisions":
            self._facts = [(by, result) for by, result in DIVISIONS if by in tables and result > 1]
        elif mode == "squares":
            self._facts = [(table, table) for table in tables]
        else:
            self._facts = [(a, b) for a, b in FACTS if b in tables or a in tables if a > 1 or 1 in tables]

    def after(self, asked: list[Question], schedule: Schedule) -> Question:
        chance = self._chance
        if self._mode in ("adding", "groups"):
            skills = [each for each in self._counting(len(asked)) if all(each != old.skill for old in asked)]
            mixed = chance.shuffled(skills)
            return question_on(min(mixed, key=lambda each: _follows(each.fact, asked)), chance)
        if self._mode == "squares" and len(self._facts) < FEWEST_SQUARES:
            return self._round_a_square(asked)
        fresh = [fact for fact in self._facts if not _follows(fact, asked)]
        if self._set:
            fact = self._set[len(asked)]
        elif self._mode == "check":  # Two checks can be compared only if neither seeks out what was missed.
            fact = min(
                chance.shuffled(fresh or self._facts), key=[skill_of(each).fact for each in asked].count
            )
        else:
            fact = schedule.choose(fresh or self._facts, chance)
        if self.kind == "divisions":
            forms = ("first", "second") if self._mode == "missing" else ("divide",)
            return question_on(Skill("division", *fact), chance, forms)
        skill = Skill("square" if self._mode == "squares" else "fact", *sorted(fact))
        if self._set:  # The check sets the order of the factors too.
            return question_on(skill, chance, ["product" if fact == skill.fact else "turned"])
        return question_on(skill, chance, ["dice"] if self._mode == "dice" else ())

    def _round_a_square(self, asked: list[Question]) -> Question:
        """Returns a question about one of a few squares, which alone would come up over and over."""
        skills = [
            skill
            for side, _ in self._facts
            for skill in (
                *(Skill(kind, side, side) for kind in ("square", "root", "division")),
                *(Skill("fact", *sorted((side, near))) for near in (side - 1, side + 1) if near in TABLES),
            )
        ]
        before = [*map(skill_of, asked)]
        fresh = [each for each in self._chance.shuffled(skills) if each not in before[-1:]]
        # The squares themselves open the round.
        skill = min(fresh, key=lambda each: (before.count(each), bool(before) or each.kind != "square"))
        return question_on(skill, self._chance)

    def _counting(self, number: int) -> list[Skill]:
        """Returns the counting skills that suit this question's number. They get harder through the round."""
        if self._mode == "groups":
            return [
                Skill("groups", count, size) for count in range(2, 4 + number // 4) for size in (2, 3, 5, 10)
            ]
        if number % 3 == 2:
            return [Skill("bond", a, 10 - a) for a in range(1, 10)]
        return [
            Skill("adding", a, b)
            for a in range(2, 11)
            for b in range(1, a + 1)
            if number + 3 <= a + b <= number + 8
        ]
