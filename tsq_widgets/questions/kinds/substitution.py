"""An expression to work out, with a number in the place of each letter."""

from collections.abc import Mapping

import msgspec
import sympy

from tsq_widgets.games.times_square.advice.coaching import Hint
from tsq_widgets.language.sentences import joined, say
from tsq_widgets.maths.algebra.explaining import named
from tsq_widgets.maths.algebra.working import filled_in, statement
from tsq_widgets.maths.reading.notation import write
from tsq_widgets.questions.kinds.kind import Keypad, Kind, QuestionSettings, showing
from tsq_widgets.questions.kinds.number import NumberKind, exact_number
from tsq_widgets.questions.reading.answers import GivenNumber


class SubstitutionKind(NumberKind):
    picked_by = ("substitute", "where")
    takes = ("substitute", "where", "answer", "why", "slips")

    @classmethod
    def made(cls, given: QuestionSettings, objects: Mapping[str, sympy.Basic]) -> Kind:
        return cls(msgspec.structs.replace(given, substitute=objects.get("substitute", given.substitute)))

    def __init__(self, given: QuestionSettings) -> None:
        if given.substitute is None or given.where is None:
            raise ValueError(say("It needs an expression, and one number for each of its letters."))
        asked, where = statement(given.substitute), {name.lower(): each for name, each in given.where.items()}
        if len(asked.sides) > 1 or sorted(where) != [*asked.letters]:
            raise ValueError(say("It needs an expression, and one number for each of its letters."))
        numbers = {letter: exact_number(where[letter]) for letter in asked.letters}
        spelt = {letter: each.strip().replace("-", "−") for letter, each in where.items() if "." in each}
        self._sum = write(filled_in(asked.sides[0], numbers, spelt))
        values = named(numbers, spelt)
        # Translators: As in "What is 2a + b when a = 3 and b = 4?"
        words = say("What is {expression} when {numbers}?", expression=asked, numbers=values)
        if given.text:
            is_whole = showing(given.text, str(asked)) == given.text == showing(given.text, values)
            words = given.text if is_whole else joined([given.text, words])
        super().__init__(msgspec.structs.replace(given, text=words, sum=self._sum))
        if self.written.form == "remainder":  # Algebra has no remainders.
            self.written = self.written._replace(form="fraction")
            self.answer = self.written.amount(self.written.answer)
        self.maths = ["substitution", str(asked), named(numbers)]
        # Translators: It labels the box that a pupil types in.
        self.controls = Keypad(say("Answer"), "".join(dict.fromkeys("−" + self._keys())))

    @property
    def _shows_its_sum(self) -> bool:
        """The sum is what the letters stand for, so a slip in it is explained as in any other."""
        return True

    def _reasons(self, given: GivenNumber) -> list[str]:
        return [*filter(None, super()._reasons(given))] or [
            say("With the numbers put in, it is {sum}.", sum=self._sum)
        ]

    def hints(self) -> list[Hint]:
        *first, last = super().hints()
        return [
            *(
                first
                if self.given.hint
                else [Hint(say("With the numbers put in, it is {sum}.", sum=self._sum))]
            ),
            last,
        ]
