"""Write the pages of a worked turn."""

from collections.abc import Sequence

from tsq_widgets.course.pages import Page
from tsq_widgets.games.times_square.table.pieces import places_of
from tsq_widgets.language.sentences import say
from tsq_widgets.maths.checking.checker import check
from tsq_widgets.questions.pictures import pictures
from tsq_widgets.questions.pictures.rows import AnyRow
from tsq_widgets.storage.errors import SettingError
from tsq_widgets.storage.settings import strict_keywords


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
        if not verdict:
            raise SettingError(
                say("A worked turn has {sum}, which does not hit. {cause}", sum=sum_, cause=verdict.message)
            )
        return verdict.dice_used
