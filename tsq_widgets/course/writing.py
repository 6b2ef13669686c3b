"""What a teacher writes in a lesson's cells, and the pages that it makes."""

import itertools
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from tsq_widgets.course import pages
from tsq_widgets.course.pages import MAX_PAGES, AnyPage
from tsq_widgets.course.trials import MOST_DICE, Outcomes, every_fall
from tsq_widgets.course.words import say
from tsq_widgets.games.times_square.table.pieces import places_of
from tsq_widgets.maths.checking.checker import check, evaluate
from tsq_widgets.maths.errors import ExpressionError
from tsq_widgets.maths.rules import Rules
from tsq_widgets.maths.solving import missing_numbers
from tsq_widgets.questions.pictures import pictures
from tsq_widgets.questions.pictures.rows import AnyRow, Row
from tsq_widgets.storage import settings
from tsq_widgets.storage.conversion import checked
from tsq_widgets.storage.errors import SettingError
from tsq_widgets.storage.settings import strict_keywords

Picture = AnyRow | Sequence[AnyRow]


class Page:
    """Something to look at: a sentence, and any pictures."""

    def __init__(self, text: str, *picture: AnyRow) -> None:
        self.text, self.picture = text, list(picture)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.text!r})"

    def _made(self) -> AnyPage:
        return pages.Page(text=self.text, picture=self.picture)


class Guess(Page):
    """No guess is marked. The last page of its Steps says whether it was the `answer`."""

    @strict_keywords
    def __init__(self, text: str, *picture: AnyRow, choices: Sequence[str], answer: str) -> None:
        super().__init__(text, *picture)
        self.choices, self.answer = choices, answer

    def _made(self) -> AnyPage:
        choices = tuple(_as_choices(self.choices))
        return pages.Guess(text=self.text, picture=self.picture, choices=choices, true=str(self.answer))


class Trial(Page):
    """Dice to roll many times, with a tally. Each roll counts for the first of `results` that it fits.

    `results` maps a name to a function of the faces. With `exact`, the true odds are drawn beside the tally.
    With `stop_early`, a die that could not change the result is not rolled.
    """

    @strict_keywords
    def __init__(
        self,
        text: str,
        *,
        dice: int,
        results: Mapping[str, Callable[..., object]],
        otherwise: str = say("other"),
        exact: bool = False,
        stop_early: bool = False,
    ) -> None:
        super().__init__(text)
        if not (isinstance(results, Mapping) and results and all(map(callable, results.values()))):
            raise settings.refuse("results", "names, each mapped to a function of the faces", results)
        fits = [*results.values(), lambda *faces: True]
        falls = every_fall(settings.whole("dice", dice, 1, MOST_DICE))
        table = tuple(next(at for at, fit in enumerate(fits) if fit(*faces)) for faces in falls)
        self._outcomes, self._exact = Outcomes((*results, otherwise), dice, table, stop_early), exact

    def _made(self) -> AnyPage:
        return pages.Try(text=self.text, trial=self._outcomes, exact=self._exact)


class Question(Page):
    """One puzzle, which is checked when it is put in a Puzzles. See docs/writing/notebook-lessons.md."""

    @strict_keywords
    def __init__(
        self,
        text: str = "",
        sum: str | None = None,
        *,
        answer: int | str | None = None,
        hint: str = "",
        picture: Picture = (),
        why: str | None = None,
        slips: Mapping[int, str] | None = None,
        label: str | None = None,
        choices: Sequence[int | str] | Mapping[str, str] | None = None,
        dice: Sequence[int] | None = None,
        target: int | Sequence[int] | None = None,
        use_all: bool | None = None,
        powers: bool | None = None,
        square: tuple[int, int] | None = None,
    ) -> None:
        given = {name: each for name, each in locals().items() if name in _OF_SOME_KINDS and each is not None}
        super().__init__(text, *([picture] if isinstance(picture, Row | str) else picture))
        self._hint, self._given = hint, given

    def _made(self) -> AnyPage:
        if not isinstance(self.text, str) or not isinstance(self._given.get("sum", ""), str):
            raise SettingError(say("bad.text"))
        make, allowed = next(kind for name, kind in _KINDS.items() if name in self._given or not name)
        if stray := [name for name in self._given if name not in allowed]:
            raise SettingError(say("bad.stray", setting=stray[0], allowed=", ".join(allowed)))
        return make({"text": self.text, "picture": self.picture, "hint": self._hint}, **self._given)


def _as_choices(choices: Any) -> list[str]:
    if isinstance(choices, str) or not isinstance(choices, Iterable):
        raise settings.refuse("choices", "a list", choices)
    return [str(each) for each in itertools.islice(choices, 100)]


def _choose(page: dict[str, Any], choices: Any, answer: object = None, sum: str | None = None) -> AnyPage:
    listed = tuple(dict.fromkeys(_as_choices(choices)))
    replies = {str(each): said for each, said in choices.items()} if isinstance(choices, Mapping) else {}
    page.update(choices=listed, replies=replies)
    if sum is None and answer is not None and not _is_a_sum(page["text"]):
        return pages.Choose(**page, right=str(answer))
    asked = missing_numbers.read(page["text"] if sum is None else sum)
    right = [choice for choice in listed if evaluate(choice) in asked.answers]
    if len(right) != 1 or (answer is not None and str(answer) != right[0]):
        raise SettingError(say("bad.choices", count=len(right), sum=asked.text))
    text = page["text"] if sum is not None and page["text"] else _wording(asked)
    shown = page["picture"] or ([pictures.line(asked.text)] if asked.has_blank and sum is None else [])
    page.update(text=text, picture=shown)
    return pages.Choose(**page, right=right[0])


def _attack(page: dict[str, Any], dice: Any = None, target: Any = None, **more: Any) -> AnyPage:
    if dice is None or target is None:
        raise SettingError(say("bad.dice"))
    targets: Any = target if isinstance(target, Iterable) else [target]
    made: pages.Attack = checked(
        say("it"), pages.Attack(**page, dice=dice, targets=targets, **more), pages.Attack
    )
    usual = "make-all" if len(made.targets) > 1 else "make.every-die" if made.use_all else "make"
    # A puzzle that needs Power up must have its key.
    needs_powers = len(made.ways_under(Rules(powers=False), made.dice, made.targets)) < len(made.targets)
    return replace(
        made, text=made.text or say(usual, target=made.targets[0]), powers=made.powers or needs_powers
    )


def _find(page: dict[str, Any], square: tuple[int, int]) -> AnyPage:
    page.update(picture=page["picture"] or [pictures.town()])
    return pages.Find(**page, square=square)


def _number(page: dict[str, Any], sum: str | None = None, answer: Any = None, **more: Any) -> AnyPage:
    if sum is None and answer is not None and not _is_a_sum(page["text"]):
        return pages.Count(**page, right=answer, **more)
    asked = missing_numbers.read(page["text"] if sum is None else sum)
    if answer is not None and evaluate(str(answer)) not in asked.answers:
        raise SettingError(say("bad.answer", answer=answer, true=asked.filled(asked.answers[0])))
    if sum is None or not page["text"]:
        page.update(text=_wording(asked))
    else:
        more.setdefault("label", say("answer"))
    return pages.Work(**page, sum=asked.text, **more)


def _is_a_sum(text: str) -> bool:
    try:
        return bool(missing_numbers.read(text))
    except ExpressionError:
        return False


def _wording(asked: missing_numbers.Asked) -> str:
    return say("what-is-missing" if asked.has_blank else "what-is", sum=asked.text)


# The setting that marks each kind of question, how it is made, and all that it takes.
_ATTACK = (_attack, ("dice", "target", "use_all", "powers"))
_KINDS: dict[str, tuple[Callable[..., AnyPage], tuple[str, ...]]] = {
    "choices": (_choose, ("choices", "answer", "sum")),
    "dice": _ATTACK,
    "target": _ATTACK,
    "square": (_find, ("square",)),
    "": (_number, ("sum", "answer", "why", "slips", "label")),
}
_OF_SOME_KINDS = {name for _, allowed in _KINDS.values() for name in allowed}


class Turn:
    """Writes the pages of a worked turn. The checker follows it, and refuses a step that is not true."""

    @strict_keywords
    def __init__(self, zombies: Sequence[int], dice: Sequence[int]) -> None:
        self._zombies, self._dice = tuple(zombies), tuple(dice)
        self._hit: tuple[int, ...] = ()
        self._used: tuple[int, ...] = ()

    @strict_keywords
    def look(self, text: str, *more: AnyRow, lit: Sequence[int] = ()) -> Page:
        """`lit` are the faces of the dice to light up."""
        places = places_of(tuple(lit), self._dice, self._used)
        dice = pictures.dice(*self._dice, lit=places, used=self._used)
        return Page(text, pictures.zombies(*self._zombies, hit=self._hit), dice, *more)

    def step(self, text: str, sum: str) -> Page:
        return self.look(text, pictures.worked(sum), lit=self._checked(sum, None))

    def hit(self, text: str, sum: str, zombie: int) -> Page:
        faces = self._checked(sum, zombie)
        self._hit += (zombie,)
        page = self.look(text, pictures.worked(sum), lit=faces)
        self._used += places_of(faces, self._dice, self._used)
        return page

    def _checked(self, sum_: str, zombie: int | None) -> tuple[int, ...]:
        verdict = check(sum_, [face for at, face in enumerate(self._dice) if at not in self._used], zombie)
        if verdict.status != "hit":
            raise SettingError(say("bad.turn", sum=sum_, cause=verdict.message))
        return verdict.dice_used


def pages_of(given: object, setting: str) -> list[AnyPage]:
    """Raises SettingError, which says which one is wrong and why."""
    listed = isinstance(given, Iterable) and not isinstance(given, str | Mapping)
    items = list(itertools.islice(given, MAX_PAGES + 1)) if listed else []  # type: ignore[call-overload]
    if not 0 < len(items) <= MAX_PAGES:
        raise settings.refuse(setting, f"a list of 1 to {MAX_PAGES} {setting}", given)
    return [page_of(item, number) for number, item in enumerate(items, 1)]


def page_of(item: object, number: int) -> AnyPage:
    """`item` may also be a page as a notebook stores it."""
    written = Question(item) if isinstance(item, str) else item
    try:
        if not isinstance(written, Page | pages.Page):
            raise SettingError(say("bad.item"))
        page: AnyPage = checked(say("it"), written._made() if isinstance(written, Page) else written, AnyPage)
        page.answer  # noqa: B018
    except ValueError as error:
        named = getattr(written, "text", None) or getattr(written, "_given", item)
        raise SettingError(say("bad.question", number=number, text=str(named)[:60], cause=error)) from None
    return page
