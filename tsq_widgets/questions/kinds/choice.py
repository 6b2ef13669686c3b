"""A multiple choice question. Its author names the right choice, or its sum picks one."""

from tsq_widgets.language.prose import plain
from tsq_widgets.language.sentences import say
from tsq_widgets.maths.checking.verdict import Verdict
from tsq_widgets.maths.errors import ExpressionError
from tsq_widgets.questions.kinds.kind import Buttons, Kind, QuestionSettings, hit, miss, unreadable
from tsq_widgets.questions.kinds.number import asking, words_and_sum
from tsq_widgets.questions.pictures import pictures
from tsq_widgets.questions.reading.answers import number_given
from tsq_widgets.questions.reading.sums import WrittenSum, read_sum

# A stored question holds only English, and these pairs are offered by us as often as by an author.
_USUAL_PAIRS = ((say("Yes"), say("No")), (say("True"), say("False")))


class ChoiceKind(Kind):
    picked_by = ("choices",)
    takes = ("choices", "replies", "answer", "sum")

    def __init__(self, given: QuestionSettings) -> None:
        super().__init__(given)
        self._choices = choices = _as_sentences(given.choices or ())
        words, written = words_and_sum(given)
        if given.answer is not None and given.answer not in choices:
            raise ValueError(say("Its answer, {answer}, is not one of its choices.", answer=given.answer))
        fitting = [choice for choice in choices if written and _fits(plain(choice), written)]
        # Words such as "What is 7 × 8?" may have choices that are no numbers, such as "Even" and "Odd".
        if written and (fitting or given.sum is not None or given.answer is None):
            if len(fitting) != 1 or given.answer not in (None, fitting[0]):
                raise ValueError(
                    say(
                        "It needs one right choice, which is its answer. Choices that fit {sum}: {count}.",
                        count=len(fitting),
                        sum=written.shown,
                    )
                )
            if written.has_blank and not (words or given.picture):
                self.picture = [pictures.line(written.shown)]
        elif written and written.has_blank:
            words = given.text  # The ? in "Is 1/2 = 5%?" is no missing number.
        self.text = words or (asking(written, given) if written else "")
        self.answer = choices[choices.index(given.answer)] if given.answer else fitting[0]
        self.maths = ["choice", written and written.solved.text, sorted(choices), self.answer]
        self.controls = Buttons(choices)

    @property
    def lines(self) -> list[str]:
        return [self.text, *self._choices]

    def check(self, text: str) -> Verdict:
        if (choice := self._choice_meant(text)) is None:
            return unreadable(text, say("Pick one of the choices."), "not-a-choice")
        reply = (self.given.replies or {}).get(choice, "")
        return hit(choice, reply) if choice == self.answer else miss(choice, reply or self.given.hint)

    def _choice_meant(self, text: str) -> str | None:
        if text in self._choices:
            return self._choices[self._choices.index(text)]
        same = [choice for choice in self._choices if _spelling(plain(choice)) == _spelling(text)]
        same = same or [choice for choice in self._choices if _is_same_number(text, plain(choice))]
        return same[0] if len(same) == 1 else None


def _as_sentences(choices: tuple[str, ...]) -> tuple[str, ...]:
    pair = next((each for each in _USUAL_PAIRS if {*each} == {*choices}), None)
    return tuple(pair[pair.index(each)] for each in choices) if pair else choices


def _spelling(text: str) -> str:
    return "".join(text.casefold().translate(str.maketrans("x*−÷", "××-/")).split()).rstrip(".!")


def _fits(choice: str, written: WrittenSum) -> bool:
    """Returns whether a choice is the sum's answer. It may be a sum itself, as 12/2 is for 2 × 3."""
    try:
        return number_given(choice, written).value in written.solved.answers
    except ExpressionError as error:
        try:
            return error.reason == "not-worked-out" and read_sum(choice).answer in written.solved.answers
        except ExpressionError:
            return False


def _is_same_number(text: str, choice: str) -> bool:
    try:
        written = read_sum(choice)
        return written.is_lone_number and number_given(text, written).value == written.answer
    except ExpressionError:
        return False
