"""A question whose answer is an expression: expand, factorise, simplify, or write something in a form."""

import dataclasses
import re

from tsq_widgets.games.times_square.advice.coaching import Hint
from tsq_widgets.language.sentences import say
from tsq_widgets.maths.algebra.forms import form_called
from tsq_widgets.maths.algebra.polynomials import Algebra, as_number
from tsq_widgets.maths.algebra.rewriting import rewritten
from tsq_widgets.maths.algebra.working import Maths, statement
from tsq_widgets.maths.checking.checker import judge
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.checking.with_letters import in_form, judge_expression
from tsq_widgets.maths.errors import ExpressionError
from tsq_widgets.maths.reading.notation import show
from tsq_widgets.maths.rules import DEFAULT_RULES
from tsq_widgets.questions.kinds.kind import Keypad, LettersKind, QuestionSettings, label_for, showing
from tsq_widgets.questions.reading.sums import read_sum
from tsq_widgets.questions.words import say as old_say

_FORM_OF = {"expand": "expanded", "factorise": "factorised", "simplify": "simplest"}


def keys_for(letters: str, shown: str) -> str:
    """Returns the letters and the signs of algebra, with any others that the `shown` maths calls for."""
    extras = {"×": "×", "/": "[/÷]", ".": r"\.", "√": "√", "^": "[⁰¹³⁴-⁹]"}
    return f"{letters}+−()²" + "".join(key for key, sign in extras.items() if re.search(sign, shown)) + "="


class ExpressionKind(LettersKind):
    picked_by = (*_FORM_OF, "form")
    takes = (*_FORM_OF, "form", "answer")

    @classmethod
    def picks(cls, given: QuestionSettings) -> bool:
        """An answer with letters picks it too, unless they are a unit, as in "5 m"."""
        if super().picks(given) or given.answer is None or given.sum is not None:
            return super().picks(given)
        try:
            read_sum(given.answer, given.text)
        except ExpressionError as error:
            return error.reason != "too-big" and _has_letters(given.answer)
        return False

    def __init__(self, given: QuestionSettings) -> None:
        super().__init__(given)
        verbs = [each for each in _FORM_OF if getattr(given, each) is not None]
        if len(verbs) > 1 or not (verbs or given.answer is not None):
            raise ValueError(say("It needs one of expand, factorise and simplify, or else an answer."))
        self._form = form = form_called(given.form or (_FORM_OF[verbs[0]] if verbs else None))
        self._target = target = statement(getattr(given, verbs[0] if verbs else "answer"))
        if len(target.sides) > 1:
            raise ValueError(say("It has an =. To ask for its letter, use solve."))
        algebra = Algebra(target.letters)
        value = algebra.value(target.sides[0])
        key = rewritten(
            statement(given.answer).sides[0] if given.answer is not None else target.sides[0], form
        )
        if key is None:
            raise ValueError(
                say(
                    "I found no way to write {target} as {form}. Give an answer that is in that form.",
                    target=target,
                    form=form.name,
                )
            )
        self.answer, number = key, None if target.letters else as_number(value)
        self._number = int(number) if number is not None and number.is_Integer else None
        self._hidden = not verbs and bool(given.text) and self._number is None
        if not (verbs or self._hidden) and key == str(target):
            # The author gave it in its form, so the pupil starts from its value.
            self._target = target = statement(algebra.in_sympy(value, {}))._replace(letters=target.letters)
        self._confirm(given.answer if verbs and given.answer is not None else key)
        self.text = self._asking(verbs[0] if verbs else None)
        # Whether the pupil sees the expression depends on the words, so the id must not.
        self.maths = [
            "expression",
            str(statement(getattr(given, verbs[0] if verbs else "answer"))),
            form.name,
        ]
        signs = f"{target} {key} {'' if target.letters else '×'}"
        self.controls = Keypad(
            "?" if self._hidden else label_for(str(target)), keys_for(target.letters, signs)
        )

    def _asking(self, verb: str | None) -> str:
        words, target, form = self.given.text, str(self._target), self._form
        if words:
            return words if self._hidden else showing(words, target)
        if form.pattern:
            return say("Write {target} in the form {pattern}.", target=target, pattern=form.name)
        if form.name == "any":
            raise ValueError(say("It needs words that ask for its answer."))
        key = "primes" if form.name == "factorised" and self._number else form.name
        return old_say("expand-and-simplify" if (verb, key) == ("expand", "simplest") else key, target=target)

    def check(self, text: Maths) -> Verdict:
        if self._number is None:
            return judge_expression(text, self._target, self._form, hidden=self._hidden)
        verdict = in_form(judge(text, None, [self._number], DEFAULT_RULES), self._form)
        if verdict:
            return dataclasses.replace(
                verdict,
                message=say(
                    "Yes! {sum} makes {value}.",
                    sum=verdict.reading.split(" = ")[0],
                    value=show(verdict.value),
                ),
            )
        if (
            verdict.status != "miss"
            or verdict.reason == "wrong-form"
            or any(each.wrong_claim for each in verdict.worked)
        ):
            return verdict
        # A pupil who tries some numbers is exploring, and shows no mistake.
        message = say(
            "That makes {value}, and you need {target}. Try other numbers.",
            value=show(verdict.worked[-1].sum.value),
            target=self._target,
        )
        return dataclasses.replace(
            verdict,
            message=message,
            more="",
            reason="off-target",
            mistake=None,
            missed_fact=None,
            picture=None,
            correction=None,
            span=None,
        )

    def hints(self) -> list[Hint]:
        name = "pattern" if self._form.pattern else "primes" if self._number else self._form.name
        first = super().hints() or [Hint(old_say("hint.any" if self._hidden else f"hint.{name}"))]
        return [*first, Hint(say("It is {answer}. {why}", answer=self.answer, why="").strip())]


def _has_letters(text: str) -> bool:
    """A short word on its own, as in "yes" or "5 men", is not a product of letters."""
    try:
        return bool(statement(text).letters) and not re.fullmatch(r"(?i)(?:\d+ )?[a-z]{2,}", text)
    except ExpressionError:
        return False
