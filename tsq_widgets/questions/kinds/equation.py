"""An equation to solve for its one letter, in one line or in several."""

from tsq_widgets.games.times_square.advice.coaching import Hint
from tsq_widgets.language.sentences import say
from tsq_widgets.maths.algebra.equations import Equation
from tsq_widgets.maths.algebra.working import Maths, statement
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.checking.with_letters import judge_solution
from tsq_widgets.maths.reading.notation import show
from tsq_widgets.questions.kinds.kind import (
    Keypad,
    LettersKind,
    QuestionSettings,
    giving_away,
    label_for,
    showing,
)


class EquationKind(LettersKind):
    picked_by = ("solve",)
    takes = ("solve", "answer")

    def __init__(self, given: QuestionSettings) -> None:
        super().__init__(given)
        self._equation = equation = Equation(statement(given.solve))
        shown = str(equation.statement)
        self.text = showing(given.text, shown) if given.text else say("Solve {equation}.", equation=shown)
        self.answer = f"{equation.letter} = {show(equation.answers[0])}"
        self.maths = ["equation", shown]
        extras = "." * ("." in shown or "/" in self.answer) + "²" * ("²" in shown)
        self.controls = Keypad(label_for(shown), f"{equation.letter}=+−/{extras};")
        if given.answer is not None:
            self._confirm(given.answer)

    def check(self, text: Maths) -> Verdict:
        return judge_solution(text, self._equation)

    def hints(self) -> list[Hint]:
        first = super().hints() or [
            Hint(
                say(
                    "Undo what was done to {letter}, the last thing first. Do the same to both sides.",
                    letter=self._equation.letter,
                )
            )
        ]
        return [*first, giving_away(self.answer)]
