"""A sequence: find its next term, or the rule for term n."""

import dataclasses
import itertools
import re
from collections.abc import Sequence

import msgspec
import sympy

from tsq_widgets.games.times_square.advice.coaching import Hint
from tsq_widgets.language.sentences import say
from tsq_widgets.maths.algebra.forms import ANY
from tsq_widgets.maths.algebra.polynomials import Algebra
from tsq_widgets.maths.algebra.rewriting import rule_of
from tsq_widgets.maths.algebra.working import Maths, shown, statement
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.checking.with_letters import judge_expression
from tsq_widgets.maths.reading.notation import show
from tsq_widgets.maths.reading.tree import Node
from tsq_widgets.questions.kinds.expression import keys_for
from tsq_widgets.questions.kinds.kind import (
    Keypad,
    LettersKind,
    QuestionSettings,
    giving_away,
    hit,
    label_for,
    showing,
    unreadable,
)
from tsq_widgets.questions.kinds.number import NumberKind, exact_number

# "Add 2" goes from one term to the next. It is true, but it is not what is asked.
_A_STEP = re.compile(
    r"(?i)\s*(?:\+|plus|add(?: on)?|take(?: away)?|subtract|go(?:es)? (?:up|down) (?:by|in))"
    r" ?[\d.]+(?: (?:each|every) time)?"
)
_ITS_NAME = re.compile(r"(?i)\s*(?:(?:the )?nth term|rule|term n|[tuay]\(?n?\)?) ?(?:=|is\b|:)")


def _listed(terms: Sequence[str]) -> str:
    return ", ".join(each.strip().replace("-", "−") for each in terms)


def _next_term(terms: list[sympy.Rational]) -> sympy.Rational | None:
    """Returns None unless the terms follow one of the rules that are taught, or several that agree."""
    found = set()
    if (rule := rule_of(terms)) is not None:
        found.add(rule.subs("n", len(terms) + 1))
    if all(terms) and len(ratios := {b / a for a, b in itertools.pairwise(terms)}) == 1:
        found.add(terms[-1] ** 2 / terms[-2])
        if len(terms) == 3 and ratios == {2}:
            found.add(terms[-1] + 3 * terms[0])  # The steps of 1, 2, 4 may as well be 1, 2 and then 3.
    if len(terms) > 4 and all(a + b == c for a, b, c in zip(terms, terms[1:], terms[2:], strict=False)):
        found.add(terms[-1] + terms[-2])
    return found.pop() if len(found) == 1 else None


class NextTermKind(NumberKind):
    picked_by = ("sequence",)
    takes = ("sequence", "answer", "why", "slips")

    def __init__(self, given: QuestionSettings) -> None:
        typed = given.sequence or ()
        terms, listed = [*map(exact_number, typed)], _listed(typed)
        number = _next_term(terms) if given.answer is None else exact_number(given.answer)
        if number is None:
            raise ValueError(say("I found no one rule for its terms. Give more terms, or give its answer."))
        is_decimal = "." in listed and 10**12 % number.q == 0 and not number.is_Integer
        answer = f"{float(number):.12f}".rstrip("0") if is_decimal else show(number)
        words = (
            # Translators: The terms are the numbers of a sequence, such as 3, 5, 7.
            showing(given.text, listed) if given.text else say("What comes next? {terms}, …", terms=listed)
        )
        hint = given.hint or say("Look at how each term changes into the next.")
        why = given.why or f"{listed}, {answer.replace('-', '−')}"
        super().__init__(
            msgspec.structs.replace(given, text=words, sum=answer, answer=None, hint=hint, why=why)
        )
        self.maths = ["next term", [*map(show, terms)], show(number)]
        keys = "".join(
            key for key in "−/." if key in listed + self.answer or (key == "−" and terms[-1] < terms[0])
        )
        self.controls = Keypad(label_for(f"{listed}, ?"), keys)


class RuleKind(LettersKind):
    picked_by = ("nth_term",)
    takes = ("nth_term", "answer")

    def __init__(self, given: QuestionSettings) -> None:
        super().__init__(given)
        self._terms, listed = [*map(exact_number, given.nth_term or ())], _listed(given.nth_term or ())
        rule = rule_of(self._terms) if given.answer is None else given.answer
        if rule is None:
            raise ValueError(
                say("I found no rule such as 2n + 1 or n² + 3 for its terms. Give more terms, or its answer.")
            )
        self._rule = statement(rule)
        if self._rule.letters not in ("", "n") or self._first_miss(self._rule.sides[0]):
            raise ValueError(
                say(
                    "Its answer, {answer}, does not give its terms when n is 1, 2, 3 and so on.",
                    answer=self._rule,
                )
            )
        self._rule, self.answer = self._rule._replace(letters="n"), str(self._rule)
        self.text = (
            showing(given.text, listed)
            if given.text
            else say("What is the rule for term n? {terms}, …", terms=listed)
        )
        self.maths = ["nth term", [*map(show, self._terms)]]
        # Translators: It labels the box for the nth term of a sequence. Keep the letter n.
        self.controls = Keypad(say("Term n"), keys_for("n", f"{self.answer} {listed}"))

    def _first_miss(self, rule: Node) -> str | None:
        algebra = Algebra("n")
        for place, term in enumerate(self._terms, 1):
            if (made := algebra.at(algebra.value(rule), {"n": place})) != term:
                return say(
                    "Try n = {place}. Your rule makes {made}, but term {place} is {term}.",
                    place=place,
                    made=show(made),
                    term=show(term),
                )
        return None

    def check(self, text: Maths) -> Verdict:
        if isinstance(text, str) and _A_STEP.fullmatch(text[:100]):
            return unreadable(
                text,
                say("That gets from one term to the next. Now write a rule with n, like 10n + 7."),
                "missing-number",
            )
        named = _ITS_NAME.match(text[:100]) if isinstance(text, str) else None
        verdict = judge_expression(
            " " * named.end() + text[named.end() :] if named else text, self._rule, ANY, hidden=True
        )
        verdict = dataclasses.replace(verdict, text=text) if named else verdict
        if verdict.status != "miss" or not verdict.written:
            return verdict
        if why := self._first_miss(verdict.written.node):
            return verdict if verdict.span else dataclasses.replace(verdict, message=why, more="")
        if " = " in verdict.reading or ";" in verdict.reading:
            return verdict
        # Another rule that gives every term which is shown is as right as ours.
        message = hit(verdict.text, shown(verdict.written.node)).message
        return dataclasses.replace(verdict, status="hit", reason=None, message=message, more="")

    def hints(self) -> list[Hint]:
        steps = {b - a for a, b in itertools.pairwise(self._terms)}
        ours = (
            # Translators: A step is the difference between two terms of a sequence.
            say(
                "Each step is {step}, so start with n times {step}. What else do you need?", step=show(*steps)
            )
            if len(steps) == 1
            else say("The steps keep changing. Compare the terms with the square numbers 1, 4, 9, 16.")
        )
        return [*(super().hints() or [Hint(ours)]), giving_away(self.answer)]
