"""The kinds of page in a lesson, as a notebook stores them. A sum's answer is worked out, not stored."""

import functools
import zlib
from typing import Annotated

import msgspec
from msgspec import Meta

from tsq_widgets.course.trials import Outcomes
from tsq_widgets.course.words import say
from tsq_widgets.games.zombies_jr.table.town import Square
from tsq_widgets.maths.reading.notation import show
from tsq_widgets.maths.rules import Rules
from tsq_widgets.maths.solving import missing_numbers
from tsq_widgets.maths.solving.missing_numbers import LARGEST_ANSWER, Asked
from tsq_widgets.maths.solving.solver import Solution, most_hits, solve
from tsq_widgets.maths.words import listed
from tsq_widgets.questions.pictures import rows
from tsq_widgets.questions.pictures.rows import AnyRow, Faces, Spot, Strengths

MAX_PAGES, MAX_WORDS = 200, 400
ShortText = Annotated[str, Meta(max_length=MAX_WORDS)]
Choice = Annotated[str, Meta(min_length=1, max_length=60)]
Choices = Annotated[tuple[Choice, ...], Meta(min_length=2, max_length=5)]
Whole = Annotated[int, Meta(ge=-LARGEST_ANSWER, le=LARGEST_ANSWER)]

_read = functools.lru_cache(maxsize=2 * MAX_PAGES)(missing_numbers.read)


class Page(msgspec.Struct, frozen=True, kw_only=True, tag_field="kind", tag=str.lower, omit_defaults=True):
    """Something to look at. The other kinds ask for something too."""

    text: ShortText
    picture: Annotated[list[AnyRow], Meta(max_length=6)] = []

    @property
    def sums(self) -> list[str]:
        return [row.text for row in self.picture if isinstance(row, rows.Line)]

    @property
    def wording(self) -> str:
        """All that it asks, for a list with no pictures."""
        return self.text

    @property
    def answer(self) -> str | None:
        """Raises ValueError, which says why, if it should have one and has none."""
        return None

    def key(self, title: str) -> str:
        """For the record. A star outlasts a change of hint or of place, but not of what is asked."""
        asked = [
            title,
            self.text,
            *(getattr(self, name, None) for name in ("sum", "dice", "targets", "right")),
        ]
        return f"page/{zlib.crc32(ascii(asked).encode()):08x}"


class Guess(Page, frozen=True, kw_only=True):
    """No guess is marked. The pages after it find out."""

    choices: Choices
    true: Choice

    @property
    def answer(self) -> str:
        return _among(self.true, self.choices)


class Try(Page, frozen=True, kw_only=True):
    trial: Outcomes
    exact: bool = False  # whether the exact odds are drawn beside the tally

    @property
    def answer(self) -> str:
        return ", ".join(
            f"{name}: {odds}" for name, odds in zip(self.trial.results, self.trial.odds(), strict=True)
        )


class Puzzle(Page, frozen=True, kw_only=True):
    """A page that wins a star."""

    hint: ShortText = ""


class Choose(Puzzle, frozen=True, kw_only=True):
    choices: Choices
    replies: dict[Choice, ShortText] = {}  # Jupyter sorts a saved mapping, so this cannot give their order.
    right: Choice

    @property
    def answer(self) -> str:
        return _among(self.right, self.choices)


class Count(Puzzle, frozen=True, kw_only=True):
    right: Whole
    label: Choice = say("answer")  # of the keypad
    why: ShortText = ""
    slips: dict[Whole, ShortText] = {}  # likely wrong answers, and what each shows

    @property
    def answer(self) -> str:
        return str(self.right).replace("-", "−")


class Work(Puzzle, frozen=True, kw_only=True):
    """A sum or a missing number, whose wrong answers the checker explains."""

    sum: ShortText
    label: Choice | None = None  # of the keypad, if the pupil must find the sum in the words
    why: ShortText = ""
    slips: dict[Whole, ShortText] = {}

    @property
    def asked(self) -> Asked:
        return _read(self.sum)

    @property
    def wording(self) -> str:
        return self.sum if self.asked.has_blank and not self.label else self.text

    @property
    def answer(self) -> str:
        return show(self.asked.answers[0])


class Find(Puzzle, frozen=True, kw_only=True):
    square: Spot

    @property
    def answer(self) -> str:
        return written(self.square)


class Attack(Puzzle, frozen=True, kw_only=True):
    dice: Faces
    targets: Annotated[Strengths, Meta(min_length=1)]
    powers: bool = False  # whether it has their keys. A pupil who knows them may type them anyway
    use_all: bool = False

    def ways(self, dice: tuple[int, ...], targets: tuple[int, ...]) -> list[Solution]:
        """One for each target, on separate dice and with no powers if it can. Empty if any is left."""
        tried = (self.ways_under(Rules(powers=powers), dice, targets) for powers in (False, True))
        return next((ways for ways in tried if len(ways) == len(targets)), [])

    def ways_under(self, rules: Rules, dice: tuple[int, ...], targets: tuple[int, ...]) -> list[Solution]:
        if self.use_all:
            return [*filter(None, [solve(dice, targets[0], rules, use_all=True)])]
        return most_hits(dice, targets, rules)

    @property
    def answer(self) -> str:
        if len({*self.targets}) < len(self.targets) or (self.use_all and len(self.targets) > 1):
            raise ValueError(say("bad.targets"))
        if not (ways := self.ways(self.dice, self.targets)):
            key = "bad.no-way.all" if self.use_all else "bad.no-way"
            raise ValueError(say(key, targets=listed(self.targets), dice=listed(self.dice)))
        return ", ".join(f"{way} = {way.target}" for way in ways)


AnyPage = Page | Guess | Try | Choose | Count | Work | Find | Attack


def _among(answer: str, choices: tuple[str, ...]) -> str:
    if answer not in choices:
        raise ValueError(say("bad.choice", answer=answer))
    return answer


def written(square: Square) -> str:
    return "({}, {})".format(*square).replace("-", "−")
