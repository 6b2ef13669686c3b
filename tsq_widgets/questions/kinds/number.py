"""A question whose answer is a number: a sum, a missing number, a word problem, or something to count."""

import dataclasses
import re
from typing import ClassVar

import sympy

from tsq_widgets.games.times_square.advice.coaching import Hint
from tsq_widgets.language.prose import plain
from tsq_widgets.language.sentences import joined, plural, say
from tsq_widgets.maths.checking.checker import evaluate
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.errors import ExpressionError
from tsq_widgets.maths.solving.missing_numbers import LARGEST_ANSWER
from tsq_widgets.maths.strategies import NOTHING_KNOWN, Knowledge
from tsq_widgets.questions.kinds import facts, sum_hints
from tsq_widgets.questions.kinds.kind import (
    Keypad,
    Kind,
    QuestionSettings,
    giving_away,
    hit,
    miss,
    unreadable,
)
from tsq_widgets.questions.reading import forms
from tsq_widgets.questions.reading.answers import GivenNumber, number_given
from tsq_widgets.questions.reading.phrases import INSTRUCTION
from tsq_widgets.questions.reading.sums import WrittenSum, read_sum

_LONGEST_LABEL = 16  # in letters. A longer phrase would crowd the keypad.
_REMAINDER = re.compile(r"(\d+) r (\d+)$")
_IN_ANOTHER_FORM = {
    "digits": say("That is the number! Now write it in digits."),
    "decimal": say("That is equal! Now write it as a decimal."),
    "mixed": say("That is equal! Now write it as a mixed number."),
    "improper": say("That is equal! Now write it as an improper fraction."),
    "fraction": say("That is equal! Now write it as a fraction."),
    "per-cent": say("That is equal! Now write it as a percentage."),
    "simplest": say("That is equal! Now write it as a fraction in its simplest form."),
}


def words_and_sum(given: QuestionSettings) -> tuple[str, WrittenSum | None]:
    """Returns a question's own words, which may be none, and its sum if it has one."""
    if given.sum is not None:
        # "Work out:" asks nothing by itself, so the pupil is asked the sum.
        words = "" if INSTRUCTION.fullmatch(given.text.strip()) and not given.picture else given.text
        return words, read_sum(plain(given.sum), plain(words))
    try:
        return "", read_sum(plain(given.text))
    except ExpressionError:
        if given.answer is None:
            raise
        return given.text, None


def asking(written: WrittenSum, given: QuestionSettings) -> str:
    """Returns the sentence that asks for a sum which has no words of its own."""
    if given.sum is None and plain(given.text) != given.text:
        return given.text  # Its author has typeset it.
    if written.is_sentence:
        ending = "?" if written.shown.lower().startswith("how") else "."
        return written.shown[0].upper() + written.shown[1:] + ending
    if written.has_blank:
        return say("What is the missing number?")
    # Translators: The sum is any calculation, such as 7 × 8.
    return say("What is {sum}?", sum=written.shown[0].lower() + written.shown[1:])


def exact_number(text: str) -> sympy.Rational:
    """Returns a number that an author gave. Raises ValueError unless it is whole, a decimal or a fraction."""
    if not (number := evaluate(text)).is_Rational or max(abs(number.p), number.q) > LARGEST_ANSWER:
        raise ValueError(
            say("{number} is too long, or is not a whole number, a decimal or a fraction.", number=text)
        )
    return number


class NumberKind(Kind):
    picked_by: ClassVar[tuple[str, ...]] = ()
    takes: ClassVar[tuple[str, ...]] = ("sum", "answer", "why", "slips", "label")

    def __init__(self, given: QuestionSettings) -> None:
        super().__init__(given)
        words, written = words_and_sum(given)
        self.written = written = written or read_sum(given.answer or "", words)
        if _leads_to_its_sum(words, written):
            words = joined([words.rstrip() if words[-1].isspace() else words, written.shown])
        self._words = words
        self.hides_sum = bool(words) and (written.is_lone_number or not words.endswith(written.shown))
        self.text, self.maths = words or asking(written, given), ["number", written.solved.text]
        self.answer = _shown_back(written.amount(written.answer))
        if given.answer is not None and not self._is_right(number_given(given.answer, written, words)):
            raise ValueError(
                # Translators: `true` is a calculation with its result, such as 7 × 8 = 56.
                say("Its answer is given as {answer}, but {true}.", answer=given.answer, true=self.worked)
            )
        is_long = re.search("[a-z]{2}", written.shown) and len(written.shown) > _LONGEST_LABEL
        is_asked_in_words = self.hides_sum or written.is_sentence or (is_long and not written.has_blank)
        label = plain(given.label or "") or (say("Answer") if is_asked_in_words else written.shown)
        self.bare_sum = None if words or written.is_sentence else written.shown
        self.controls = Keypad(label, self._keys())

    @property
    def wording(self) -> str:
        return self.written.shown if self.written.has_blank and not self._words else self.text

    @property
    def lines(self) -> list[str]:
        return [*dict.fromkeys([self.text, self.wording])]

    @property
    def worked(self) -> str:
        return _shown_back(self.written.filled(self.written.answer))

    @property
    def numbers_in_its_story(self) -> list[str]:
        return sorted(set(re.findall(r"\d+", plain(self._words)))) if self.written.is_lone_number else []

    def check(self, text: str) -> Verdict:
        written = self.written
        try:
            given = number_given(text, written, self._words)
        except ExpressionError as error:
            return unreadable(text, str(error), error.reason)
        if self._is_right(given):
            # Words that the author's own answer does not obey are about something else.
            unmeant = forms.lacking(self._words, self.answer)
            if lacks := [each for each in forms.lacking(self._words, given.spelt) if each not in unmeant]:
                return unreadable(text, _IN_ANOTHER_FORM[lacks[0]], "wrong-form")
            # A division may be answered in several forms, and is shown back in the one that was given.
            shown = written.filled(given.value, given.form if written.form == "remainder" else None)
            verdict = hit(text, self.given.why or _shown_back(shown))
        elif self._is_rounded(given):
            return unreadable(
                text,
                (
                    say("That is very close! Can you give it exactly, with a remainder?")
                    if "r" in self.answer
                    else say("That is very close! Can you give it exactly, as a fraction?")
                ),
                "rounded",
            )
        else:
            verdict = miss(text, *self._reasons(given))
        verdict = dataclasses.replace(
            verdict, value=given.value, reading=_shown_back(written.amount(given.value, given.form))
        )
        return self._with_evidence(verdict, given)

    def hints(self) -> list[Hint]:
        return self.hints_for(NOTHING_KNOWN)

    def hints_for(self, knowledge: Knowledge) -> list[Hint]:
        written, own = self.written, super().hints()
        if not (own or written.is_lone_number):
            # A hint must not turn round the groups that the question's own picture shows.
            own = sum_hints.hints_for(written, knowledge, may_turn=not self.picture)
            if self.hides_sum:
                own = [
                    # Translators: The sum is the calculation that a word problem needs.
                    Hint(say("Think about {sum}.", sum=written.shown)),
                    *(each for each in own if each.picture),
                ]
        return [*own, giving_away(self.answer, self.given.why)]

    @property
    def _shows_its_sum(self) -> bool:
        return not self.hides_sum and self.written.shown == self.written.solved.text

    def _is_right(self, given: GivenNumber) -> bool:
        return given.value in self.written.solved.answers and not self._leaves_a_whole_group(given)

    def _leaves_a_whole_group(self, given: GivenNumber) -> bool:
        return bool(self.written.division and (given.left_over or 0) >= self.written.division[1])

    def _is_rounded(self, given: GivenNumber) -> bool:
        """Returns whether it is the start of an answer whose decimal never ends, as 4.17 is for 25 ÷ 6."""
        answer = self.written.answer
        places = next((each for each in range(1, 20) if 10**each % given.value.q == 0), 0)
        is_decimal = given.form == "decimal" and not given.value.is_Integer
        return is_decimal and 10**20 % answer.q != 0 and bool(abs(given.value - answer) * 10**places < 1)

    def _slip(self, given: GivenNumber) -> str | None:
        return (self.given.slips or {}).get(int(given.value)) if given.value.is_Integer else None

    def _reasons(self, given: GivenNumber) -> list[str]:
        written, advice = self.written, self._slip(given) or self.given.hint
        if written.solved.has_blank and not self.hides_sum:
            return [facts.why_unequal(written, given.value), advice]
        if written.division and given.left_over is not None:
            total, size = written.division
            if self._leaves_a_whole_group(given):
                return [
                    plural(
                        "Your {count} left over can make another group of {size}.",
                        "Your {count} left over can make another group of {size}.",
                        given.left_over,
                        size=size,
                    )
                ]
            if (whole := int(given.value)) == total // size:
                return [
                    # Translators: As in "3 groups of 4 use 12", for a division with a remainder.
                    plural(
                        "1 group of {size} uses {used}. How many are left over?",
                        "{count} groups of {size} use {used}. How many are left over?",
                        whole,
                        size=size,
                        used=whole * size,
                    )
                ]
        return [advice]

    def _with_evidence(self, verdict: Verdict, given: GivenNumber) -> Verdict:
        """Returns the verdict with the facts that it shows, and the checker's explanation if it has one."""
        written = self.written
        # A miss may come from the words or from the way that the sum is written, so it blames no fact.
        is_plain = self._shows_its_sum and given.left_over is None
        if written.is_lone_number or not (verdict or is_plain):
            return verdict
        found = facts.evidence_in(written, given.value)
        if not verdict and found.picture and given.value.is_Integer and not self._slip(given):
            return found
        return dataclasses.replace(
            found,
            status=verdict.status,
            reason=None if verdict else found.reason or "wrong-result",
            message=verdict.message,
            more=verdict.more,
            value=verdict.value,
            reading=verdict.reading,
            steps=(),
            span=None,
            picture=None,
        )

    def _keys(self) -> str:
        """Returns the keys that the sum or its answer calls for, beside the digits."""
        written = self.written
        shown = self.answer + ("" if self.hides_sum else f" {written.shown}")
        needs_a_remainder = " r " in self.answer or (written.division and "÷" in shown)
        return (
            "−" * ("−" in shown)
            + "/" * ("/" in shown)
            + "." * ("." in shown or written.form == "decimal")
            + "r" * bool(needs_a_remainder and written.form == "remainder")
        )


def _shown_back(answer: str) -> str:
    """Returns an answer, or a sum that ends in one, with any remainder as its reader writes it."""
    if not (found := _REMAINDER.search(answer)):
        return answer
    # Translators: This is a division's result and its remainder, as in 7 ÷ 2 = 3 r 1. Keep it short.
    result = say("{whole} r {left_over}", whole=found[1], left_over=found[2])
    return joined([answer[: found.start()], result], "")


def _leads_to_its_sum(words: str, written: WrittenSum) -> bool:
    """Returns whether the words stop short, as "Use a grid to work out" does, so that the sum must follow."""
    stops_short = re.search(r"(?i)(?::|\b(?:work out|calculate|find|solve|what is))\s*$", words)
    return bool(stops_short) and not written.is_lone_number
