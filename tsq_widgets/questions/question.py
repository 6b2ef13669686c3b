"""The one Question, which Practice, missions, lessons, votes and worksheets all ask."""

import functools
import hashlib
import itertools
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

import msgspec

from tsq_widgets.games.times_square.advice.coaching import Hint
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.questions.kinds.choice import ChoiceKind
from tsq_widgets.questions.kinds.dice import DiceKind
from tsq_widgets.questions.kinds.kind import Kind, QuestionSettings
from tsq_widgets.questions.kinds.number import NumberKind
from tsq_widgets.questions.kinds.square import SquareKind
from tsq_widgets.questions.pictures.rows import AnyRow, LineRow, PictureRow
from tsq_widgets.questions.skills import Skill
from tsq_widgets.questions.words import say
from tsq_widgets.storage import settings
from tsq_widgets.storage.conversion import checked
from tsq_widgets.storage.errors import SettingError

MAX_QUESTIONS = 200  # in one set
# A question is of the first kind that one of its settings picks, and otherwise of the last.
KINDS: tuple[type[Kind], ...] = (ChoiceKind, DiceKind, SquareKind, NumberKind)
_OF_EVERY_KIND = ("text", "picture", "hint", "id")


class Question:
    """One thing to ask a pupil: a sum, words with their sum or `answer`, `choices`, `dice` or a `square`.

    It is checked when it is first used, so that a set can say which of its questions is wrong.
    """

    skill: Skill | None = None  # that it practises, if a generator made it

    @settings.strict_keywords
    def __init__(
        self,
        text: str = "",
        sum: str | None = None,
        *,
        answer: float | str | None = None,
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
        id: str | None = None,
    ) -> None:
        given = {name: each for name, each in locals().items() if name != "self" and each is not None}
        if isinstance(picture, PictureRow | str):
            given["picture"] = [picture]
        if answer is not None:
            given["answer"] = str(answer)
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
        question._given = msgspec.to_builtins(given)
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

    def check(self, answer: object) -> Verdict:
        """Returns the verdict that a pupil would get for this answer."""
        return self.kind.check(str(answer))

    def hints(self) -> list[Hint]:
        return self.kind.hints()

    def __str__(self) -> str:
        first, *rest = self.kind.lines
        return "\n".join([first, *(row.text for row in self.picture if isinstance(row, LineRow)), *rest])

    def __repr__(self) -> str:
        """Returns the Python that makes it."""
        given = {name: each for name, each in self._given.items() if each not in ("", ())}
        given["choices"] = given.pop("replies", None) or given.get("choices")
        first = [repr(given.pop(name, "")) for name in ("text", "sum") if given.keys() & {name, "sum"}]
        rest = (f"{name}={each!r}" for name, each in given.items() if each is not None)
        return f"{type(self).__name__}({', '.join([*first, *rest])})"

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and isinstance(other, Question) and self.stored() == other.stored()

    def __hash__(self) -> int:
        return hash(self.id)

    def stored(self) -> dict[str, Any]:
        """Returns its settings as JSON data. They hold its id, so that finding a star solves nothing."""
        return dict(msgspec.to_builtins(self.settings, str_keys=True), id=self.id)

    def numbered(self, number: int) -> Self:
        """Returns it checked, or raises SettingError with its place in its set and what is wrong."""
        try:
            self.kind  # noqa: B018
        except SettingError as error:
            raise SettingError(
                say("bad.numbered", number=number, text=self._name, cause=error.__cause__)
            ) from None
        return self

    @functools.cached_property
    def settings(self) -> QuestionSettings:
        try:
            found: QuestionSettings = checked(say("it"), self._given, QuestionSettings)
        except SettingError as error:
            raise SettingError(say("bad", text=self._name, cause=error)) from error
        return found

    @functools.cached_property
    def kind(self) -> Kind:
        """The rules that ask and mark it. Raises SettingError if it has no one answer."""
        given = self.settings
        kind = next((each for each in KINDS if self._given.keys() & each.picked_by), KINDS[-1])
        try:
            if stray := [name for name in self._given if name not in (*kind.takes, *_OF_EVERY_KIND)]:
                allowed = ", ".join(name for name in kind.takes if name != "replies")
                raise ValueError(say("bad.stray", setting=stray[0], allowed=allowed))
            return kind(given)
        except ValueError as error:
            raise SettingError(say("bad", text=self._name, cause=error)) from error

    @functools.cached_property
    def _id_of_its_maths(self) -> str:
        return hashlib.sha256(msgspec.json.encode([self.kind.maths, self.picture])).hexdigest()[:12]

    @property
    def _name(self) -> str:
        return str(self._given.get("text") or self._given.get("sum") or repr(self))[:60]


class Guess(Question):
    """A choice that is not marked. The last page of its Steps says whether it was the `answer`."""

    @settings.strict_keywords
    def __init__(self, text: str, *picture: AnyRow, choices: Sequence[str], answer: str) -> None:
        super().__init__(text, picture=picture, choices=choices, answer=answer)
