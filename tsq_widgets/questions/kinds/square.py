"""A question that is answered by tapping a square of the town."""

import re

from tsq_widgets.language.sentences import say
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.reading.characters import plain_text
from tsq_widgets.questions.kinds.kind import Kind, QuestionSettings, TownSquares, hit, miss, unreadable
from tsq_widgets.questions.pictures import pictures

_PAIR = re.compile(r" *\(? *(-?\d{1,3}) *[,; ] *(-?\d{1,3}) *\)? *")


def coordinates(square: tuple[int, int]) -> str:
    return "({}, {})".format(*square).replace("-", "−")


class SquareKind(Kind):
    picked_by = ("square",)
    takes = ("square",)

    def __init__(self, given: QuestionSettings) -> None:
        super().__init__(given)
        assert given.square
        self.picture = given.picture or [pictures.town()]
        self.answer = coordinates(given.square)
        # Translators: The square is a place on a map, such as (4, 2).
        self.text = given.text or say("Tap {square}.", square=self.answer)
        self.maths = ["square", given.square]
        self.controls = TownSquares(given.square)

    def check(self, text: str) -> Verdict:
        if not (found := _PAIR.fullmatch(plain_text(text[:40])[0])):
            # Translators: The square is a place on a map.
            return unreadable(text, say("Give a square as two numbers, like (4, 2)."), "missing-number")
        square = coordinates((int(found[1]), int(found[2])))
        # Translators: The square is a place on a map, such as (4, 2).
        named = say("That square is {square}.", square=square)
        return hit(square, named) if square == self.answer else miss(square, named, self.given.hint)
