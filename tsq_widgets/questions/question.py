"""The one Question, which Practice, missions, lessons, votes and worksheets all ask."""

import functools
import hashlib
import itertools
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

import msgspec
import sympy

from tsq_widgets.games.times_square.advice.coaching import Hint
from tsq_widgets.language.languages import ENGLISH, Language
from tsq_widgets.language.prose import plain
from tsq_widgets.language.sentences import in_english, say
from tsq_widgets.maths.algebra.working import Maths, statement
from tsq_widgets.maths.checking.in_a_language import form_meant, language_called, told_in
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.errors import ExpressionError
from tsq_widgets.maths.reading.common_form import common_form
from tsq_widgets.questions import in_a_cell
from tsq_widgets.questions.kept_sentences import with_sentences_of
from tsq_widgets.questions.kinds.choice import ChoiceKind
from tsq_widgets.questions.kinds.dice import DiceKind
from tsq_widgets.questions.kinds.equation import EquationKind
from tsq_widgets.questions.kinds.expression import ExpressionKind
from tsq_widgets.questions.kinds.kind import Buttons, DiceTray, Kind, QuestionSettings
from tsq_widgets.questions.kinds.number import NumberKind
from tsq_widgets.questions.kinds.pairs import PairsKind
from tsq_widgets.questions.kinds.sequence import NextTermKind, RuleKind
from tsq_widgets.questions.kinds.square import SquareKind
from tsq_widgets.questions.kinds.substitution import SubstitutionKind
from tsq_widgets.questions.pictures.rows import AnyRow, LineRow, PictureRow
from tsq_widgets.questions.reading.shown_choices import choice_shown_as
from tsq_widgets.questions.skills import Skill
from tsq_widgets.storage import settings
from tsq_widgets.storage.conversion import checked
from tsq_widgets.storage.errors import SettingError

MAX_QUESTIONS = 200  # in one set
# A question is of the first kind that one of its settings picks, and otherwise of the last.
KINDS: tuple[type[Kind], ...] = (
    ChoiceKind,
    DiceKind,
    SquareKind,
    EquationKind,
    PairsKind,
    SubstitutionKind,
    NextTermKind,
    RuleKind,
    ExpressionKind,
    NumberKind,
)
_OF_EVERY_KIND = ("text", "picture", "hint", "id")
_MATHS = ("sum", "answer", "form", "expand", "factorise", "simplify", "solve", "pairs", "substitute")


def _written(name: str, given: object) -> str:
    """Returns a setting as the text that is shown and stored."""
    try:
        return str(statement(given) if isinstance(given, sympy.Basic) else given)
    except ExpressionError as error:
        raise SettingError(say("“{text}”: {cause}", text=name, cause=error)) from None


class Question:
    """One thing to ask a pupil: a sum, words with their sum or `answer`, `choices`, `dice` or a `square`.

    With letters, it may `expand`, `factorise`, `simplify`, `solve` or `substitute`, or ask for `pairs`, the
    next term of a `sequence`, its `nth_term`, or an answer in a `form`. Maths may be text or SymPy.

    It is checked when it is first used, so that a set can say which of its questions is wrong.
    """

    skill: Skill | None = None  # that it practises, if a generator made it
    _objects: Mapping[str, sympy.Basic] = {}  # These are the settings that were given in SymPy.

    @settings.strict_keywords
    def __init__(
        self,
        text: str = "",
        sum: Maths | None = None,
        *,
        answer: float | Maths | None = None,
        hint: str = "",
        picture: AnyRow | Sequence[AnyRow] = (),
        why: str | None = None,
        slips: Mapping[int, str] | None = None,
        label: str | None = None,
        choices: Iterable[float | str] | Mapping[str, str] | None = None,
        dice: Sequence[int] | None = None,
        target: int | Sequence[int] | None = None,
        use_all: bool | None = None,
        powers: bool | None = None,
        square: tuple[int, int] | None = None,
        form: Maths | None = None,
        expand: Maths | None = None,
        factorise: Maths | None = None,
        simplify: Maths | None = None,
        solve: Maths | None = None,
        pairs: Maths | None = None,
        how_many: int | None = None,
        substitute: Maths | None = None,
        where: Mapping[Maths, float | Maths] | None = None,
        sequence: Iterable[float | Maths] | None = None,
        nth_term: Iterable[float | Maths] | None = None,
        id: str | None = None,
    ) -> None:
        given = {name: each for name, each in locals().items() if name != "self" and each is not None}
        if isinstance(picture, PictureRow | str):
            given["picture"] = [picture]
        self._objects = {
            name: each for name, each in given.items() if name in _MATHS and isinstance(each, sympy.Basic)
        }
        given |= {name: _written(name, each) for name, each in self._objects.items()}
        if answer is not None:
            given["answer"] = str(given["answer"])
        if isinstance(answer, sympy.Basic) and answer.free_symbols and self._objects.keys() == {"answer"}:
            # This keeps 5m as algebra once it is stored, where it could be read as metres.
            given |= {} if given.keys() & {*_MATHS[2:], "choices", "nth_term"} else {"form": "any"}
        if isinstance(where, Mapping):
            given["where"] = {str(name): _written("where", each) for name, each in where.items()}
        for name, terms in (("sequence", sequence), ("nth_term", nth_term)):
            if isinstance(terms, Iterable) and not isinstance(terms, str):
                given[name] = [_written(name, each) for each in itertools.islice(terms, 100)]
        if target is not None and not isinstance(target, Iterable):
            given["target"] = [target]
        if isinstance(choices, Iterable) and not isinstance(choices, str):
            given["choices"] = [*dict.fromkeys(map(str, itertools.islice(choices, 100)))]
        if isinstance(choices, Mapping):
            given["replies"] = {str(choice): reply for choice, reply in choices.items()}
        self._given = given

    @classmethod
    def from_settings(cls, given: QuestionSettings) -> Self:
        question = cls.__new__(cls)
        question._given = msgspec.to_builtins(given, enc_hook=in_english)
        return question

    @property
    def id(self) -> str:
        """A lasting name. Unless its author gave one, it comes from its maths, choices and picture."""
        return self.settings.id or self._id_of_its_maths

    @property
    def text(self) -> str:
        """The sentence that asks it."""
        return self.kind.text

    @property
    def answer(self) -> str:
        """One right answer, as a key prints it."""
        return self.kind.answer

    @property
    def picture(self) -> list[AnyRow]:
        return self.kind.picture

    def check(self, answer: object, *, language: str | None = None) -> Verdict:
        """Returns the verdict that a pupil would get for this answer.

        With a `language`, such as "es", the answer may be written as it is there, and the verdict is in it.
        """
        if language is not None:
            own = language_called(language)
            return told_in(
                self.check(self.meaning_of(answer, [own]) if isinstance(answer, str) else answer), own
            )
        return (
            self.kind.check_sympy(answer) if isinstance(answer, sympy.Basic) else self.kind.check(str(answer))
        )

    def meaning_of(self, text: str, languages: Sequence[Language]) -> str:
        """Returns what was typed or tapped in one of these languages, in a form that needs none."""
        if all(each is ENGLISH for each in languages):
            return text
        match self.kind.controls:
            case DiceTray():
                return common_form(text, languages)
            case Buttons(choices) if choice := choice_shown_as(text, choices, languages):
                return choice
        return form_meant(text, languages, self.kind.check)

    def hints(self) -> list[Hint]:
        return self.kind.hints()

    def __str__(self) -> str:
        first, *rest = map(plain, self.kind.lines)
        return "\n".join([first, *(str(row) for row in self.picture if isinstance(row, LineRow)), *rest])

    def __repr__(self) -> str:
        """Returns the Python that makes it."""
        given = {name: each for name, each in self._given.items() if each not in ("", ())}
        given["choices"] = given.pop("replies", None) or given.get("choices")
        first = [repr(given.pop(name, "")) for name in ("text", "sum") if given.keys() & {name, "sum"}]
        rest = (f"{name}={each!r}" for name, each in given.items() if each is not None)
        return f"{type(self).__name__}({', '.join([*first, *rest])})"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """A notebook stores this in place of the repr, which can hold the answer."""
        printer.text(f"<{type(self).__name__}: {'; '.join(str(self).splitlines())}>")

    def _repr_html_(self) -> str:
        return in_a_cell.as_html(self.kind)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and isinstance(other, Question) and self.stored() == other.stored()

    def __hash__(self) -> int:
        return hash(self.id)

    def stored(self) -> dict[str, Any]:
        """Returns its settings as JSON data. They hold its id, so that finding a star solves nothing."""
        return dict(msgspec.to_builtins(self.settings, str_keys=True, enc_hook=in_english), id=self.id)

    def numbered(self, number: int, typed: str | None = None) -> Self:
        """Returns it checked, or raises SettingError with its place in its set and what is wrong."""
        try:
            self.kind  # noqa: B018
        except SettingError as error:
            raise SettingError(
                say(
                    "Question {number}, “{text}”: {cause}",
                    number=number,
                    text=typed or self._name,
                    cause=error.__cause__,
                )
            ) from None
        return self

    @functools.cached_property
    def settings(self) -> QuestionSettings:
        try:
            # Translators: "It" is a question, and begins "It has a setting that can't be used".
            found: QuestionSettings = checked(say("It"), self._given, QuestionSettings)
        except SettingError as error:
            raise SettingError(say("“{text}”: {cause}", text=self._name, cause=error)) from error
        return with_sentences_of(self._given, found)

    @functools.cached_property
    def kind(self) -> Kind:
        """The rules that ask and mark it. Raises SettingError if it has no one answer."""
        given = self.settings
        kind = next((each for each in KINDS if each.picks(given)), KINDS[-1])
        try:
            if stray := [name for name in self._given if name not in (*kind.takes, *_OF_EVERY_KIND)]:
                allowed = ", ".join(name for name in kind.takes if name != "replies")
                raise ValueError(
                    # Translators: The blanks hold the names of settings in Python, which stay in English.
                    say(
                        "This kind of question has no {setting}. It takes: {allowed}.",
                        setting=stray[0],
                        allowed=allowed,
                    )
                )
            return kind.made(given, self._objects)
        except ValueError as error:
            raise SettingError(say("“{text}”: {cause}", text=self._name, cause=error)) from error

    @functools.cached_property
    def _id_of_its_maths(self) -> str:
        return hashlib.sha256(
            msgspec.json.encode([self.kind.maths, self.picture], enc_hook=in_english)
        ).hexdigest()[:12]

    @property
    def _name(self) -> str:
        named = (self._given.get(each) for each in ("text", *_MATHS) if each not in ("answer", "form"))
        return str(next(filter(None, named), None) or repr(self))[:60]


class Guess(Question):
    """A choice that is not marked. The last page of its Steps says whether it was the `answer`."""

    @settings.strict_keywords
    def __init__(self, text: str, *picture: AnyRow, choices: Sequence[str], answer: str) -> None:
        super().__init__(text, picture=picture, choices=choices, answer=answer)
