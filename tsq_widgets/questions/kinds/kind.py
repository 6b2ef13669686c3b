"""What every kind of question is given, and what it must supply."""

import abc
from collections.abc import Mapping
from typing import Annotated, ClassVar, NamedTuple

import msgspec
import sympy
from msgspec import Meta

from tsq_widgets.games.times_square.advice.coaching import Hint
from tsq_widgets.language.sentences import joined, say
from tsq_widgets.maths.algebra.working import Maths, statement
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.errors import ExpressionError
from tsq_widgets.maths.solving.missing_numbers import LARGEST_ANSWER
from tsq_widgets.maths.strategies import Knowledge
from tsq_widgets.questions.pictures.rows import AnyRow, DiceFaces, Spot, Strengths

MAX_WORDS = 400
_LONGEST_LABEL = 20
ShortText = Annotated[str, Meta(max_length=MAX_WORDS)]
Caption = Annotated[str, Meta(min_length=1, max_length=60)]
Whole = Annotated[int, Meta(ge=-LARGEST_ANSWER, le=LARGEST_ANSWER)]
Terms = Annotated[tuple[Caption, ...], Meta(min_length=3, max_length=10)]
Pictures = Annotated[list[AnyRow], Meta(max_length=6)]


class QuestionSettings(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a question's author wrote, within its limits. A notebook stores exactly this."""

    text: ShortText = ""
    picture: Pictures = []
    hint: ShortText = ""
    id: Annotated[str, Meta(pattern=r"^[\w.-]{1,24}\Z")] | None = None
    # Each kind takes only some of the rest.
    sum: ShortText | None = None
    answer: ShortText | None = None
    why: ShortText | None = None
    slips: dict[Whole, ShortText] | None = None
    label: Caption | None = None
    choices: Annotated[tuple[Caption, ...], Meta(min_length=2, max_length=5)] | None = None
    replies: dict[Caption, ShortText] | None = None  # Jupyter sorts a saved mapping, so this gives no order.
    dice: DiceFaces | None = None
    target: Annotated[Strengths, Meta(min_length=1)] | None = None
    use_all: bool | None = None
    powers: bool | None = None
    square: Spot | None = None
    form: ShortText | None = None
    expand: ShortText | None = None
    factorise: ShortText | None = None
    simplify: ShortText | None = None
    solve: ShortText | None = None
    pairs: ShortText | None = None
    how_many: Annotated[int, Meta(ge=1, le=6)] | None = None
    substitute: ShortText | None = None
    where: Annotated[dict[Caption, Caption], Meta(min_length=1, max_length=6)] | None = None
    sequence: Terms | None = None
    nth_term: Terms | None = None


class Keypad(NamedTuple):
    label: str
    keys: str  # those that it has beside its digits


class Buttons(NamedTuple):
    choices: tuple[str, ...]


class DiceTray(NamedTuple):
    dice: tuple[int, ...]
    targets: tuple[int, ...]
    powers: bool  # whether it has their keys. A pupil who knows them may type them anyway.


class TownSquares(NamedTuple):
    right: tuple[int, int]


# What a pupil answers with. A new kind that uses one of these needs no new front end.
Controls = Keypad | Buttons | DiceTray | TownSquares


class Kind(abc.ABC):
    """The rules of one kind of question. Making one raises ValueError if the question has no one answer."""

    picked_by: ClassVar[tuple[str, ...]]  # Any of these settings makes a question this kind.
    takes: ClassVar[tuple[str, ...]]  # besides text, picture, hint and id

    text: str  # the sentence that asks it
    answer: str  # one right answer, as a key would print it
    maths: list[object]  # all that its id comes from, apart from its picture
    controls: Controls
    bare_sum: str | None = None  # the sum, where that asks the whole question with no words

    def __init__(self, given: QuestionSettings) -> None:
        self.given = given
        self.picture = given.picture

    @classmethod
    def picks(cls, given: QuestionSettings) -> bool:
        return any(getattr(given, name) is not None for name in cls.picked_by)

    @classmethod
    def made(cls, given: QuestionSettings, objects: Mapping[str, sympy.Basic]) -> "Kind":
        """`objects` are the settings that were given in SymPy. `given` has them as a textbook writes them."""
        return cls(given)

    @property
    def wording(self) -> str:
        """What it asks, on one line of a list or a key."""
        return self.text

    @property
    def lines(self) -> list[str]:
        """All of the text that a pupil is shown."""
        return [self.text]

    @property
    def worked(self) -> str:
        """The question with its answer, to show once a pupil has had their go."""
        return self.answer

    @abc.abstractmethod
    def check(self, text: str) -> Verdict: ...

    def check_sympy(self, answer: sympy.Basic) -> Verdict:
        """A kind that marks how an answer is spelt takes the object as a textbook would write it."""
        try:
            return self.check(str(statement(answer)))
        except ExpressionError as error:
            return unreadable("", str(error), error.reason)

    @property
    def numbers_in_its_story(self) -> list[str]:
        """The numbers in the words of a question whose only maths is its answer."""
        return []

    def hints(self) -> list[Hint]:
        """Returns the rungs of its hint ladder, the gentlest first."""
        return [Hint(self.given.hint)] if self.given.hint else []

    def hints_for(self, knowledge: Knowledge) -> list[Hint]:
        """Returns its hints for one pupil. Some kinds can start from the facts that they know."""
        return self.hints()


class LettersKind(Kind):
    """A kind of question that takes SymPy objects as they are, from its author and as answers."""

    @classmethod
    def made(cls, given: QuestionSettings, objects: Mapping[str, sympy.Basic]) -> Kind:
        return cls(msgspec.structs.replace(given, **objects))

    @abc.abstractmethod
    def check(self, text: Maths) -> Verdict: ...

    def check_sympy(self, answer: sympy.Basic) -> Verdict:
        return self.check(answer)

    def _confirm(self, answer: Maths) -> None:
        """Raises ValueError unless the answer that an author gave is right."""
        if not (verdict := self.check(answer)):
            raise does_not_hit(verdict.text, verdict.message)


def does_not_hit(answer: str, cause: str) -> ValueError:
    """Returns the error for an author whose own answer is wrong."""
    return ValueError(
        joined(filter(None, [say("Its answer, {answer}, does not hit.", answer=answer), cause]))
    )


def label_for(maths: str) -> str:
    """Returns the label of a keypad with letters, which is only its box if the maths would crowd it."""
    return maths if len(maths) <= _LONGEST_LABEL else "?"


def showing(words: str, maths: str) -> str:
    """Returns an author's words, followed by the maths unless they already have it, even in LaTeX."""
    spelling = str.maketrans({"²": "^2", "³": "^3", "−": "-", "*": None, " ": None, "{": None, "}": None})
    return words if maths.translate(spelling) in words.lower().translate(spelling) else joined([words, maths])


def giving_away(answer: str, why: str | None = None) -> Hint:
    """Returns the last hint of a ladder."""
    return Hint(joined(filter(None, [say("It is {answer}.", answer=answer), why])))


def hit(text: str, why: str) -> Verdict:
    # Translators: It tells a pupil that their answer is right.
    message = joined(filter(None, [say("Yes!"), why]))
    return Verdict(text=text, dice=None, target=None, status="hit", message=message)


def miss(text: str, *reasons: str | None) -> Verdict:
    more = joined(filter(None, reasons))
    # Translators: It tells a pupil, kindly, that their answer is wrong.
    message = joined([say("Not yet."), more or say("Have another go.")])
    return Verdict(text=text, dice=None, target=None, status="miss", message=message, more=more)


def unreadable(text: str, message: str, reason: str) -> Verdict:
    return Verdict(text=text, dice=None, target=None, status="unreadable", reason=reason, message=message)
