"""A question whose answer is an expression: expand, factorise, simplify, or write something in a form."""

import dataclasses
import re

from tsq_widgets.games.times_square.advice.coaching import Hint
from tsq_widgets.language.sentences import say, wording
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
from tsq_widgets.questions.kinds.kind import (
    Keypad,
    LettersKind,
    QuestionSettings,
    giving_away,
    label_for,
    showing,
)
from tsq_widgets.questions.reading.sums import read_sum

_FORM_OF = {"expand": "expanded", "factorise": "factorised", "simplify": "simplest"}
_ASKING_FOR = {
    # Translators: To expand is to multiply out the brackets of an expression, such as 3(a + 2).
    "expanded": wording("Expand {target}."),
    "expand-and-simplify": wording("Expand and simplify {target}."),
    "factorised": wording("Factorise {target}."),
    "simplest": wording("Simplify {target}."),
    "primes": wording("Write {target} as a product of primes."),
}
_FIRST_HINTS = {
    "expanded": say("Multiply every term in a bracket by everything that is outside it."),
    "factorised": say("Look for a factor of every term. Or find two brackets that multiply to make it."),
    "simplest": say("Multiply out any brackets. Then put together the terms that have the same letters."),
    "primes": say("Divide it by 2, 3, 5 or 7, and keep going."),
    "pattern": say("Put small numbers in place of the letters. Do they make too much, or too little?"),
    "any": say("Try it with a number first. Then do the same to the letter."),
}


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
            # Translators: expand, factorise and simplify are the names of settings, and stay as they are.
            raise ValueError(say("It needs one of expand, factorise and simplify, or else an answer."))
        self._form = form = form_called(given.form or (_FORM_OF[verbs[0]] if verbs else None))
        self._target = target = statement(getattr(given, verbs[0] if verbs else "answer"))
        if len(target.sides) > 1:
            # Translators: solve is the name of a setting, and stays as it is.
            raise ValueError(say("It has an =. To ask for its letter, use solve."))
        algebra = Algebra(target.letters)
        value = algebra.value(target.sides[0])
        key = rewritten(
            statement(given.answer).sides[0] if given.answer is not None else target.sides[0], form
        )
        if key is None:
            raise ValueError(
                # Translators: `form` is a setting's value, such as factorised or a² − b².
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
        key = "expand-and-simplify" if (verb, key) == ("expand", "simplest") else key
        return _ASKING_FOR[key](target=target)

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
        first = super().hints() or [Hint(_FIRST_HINTS["any" if self._hidden else name])]
        return [*first, giving_away(self.answer)]


def _has_letters(text: str) -> bool:
    """A short word on its own, as in "yes" or "5 men", is not a product of letters."""
    try:
        return bool(statement(text).letters) and not re.fullmatch(r"(?i)(?:\d+ )?[a-z]{2,}", text)
    except ExpressionError:
        return False
