"""Questions typed one to a line, by a teacher who writes no code."""

import contextlib
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from tsq_widgets.language.sentences import as_typed, say
from tsq_widgets.maths.errors import ExpressionError
from tsq_widgets.maths.reading.labels import without_label
from tsq_widgets.questions.kinds.number import NumberKind
from tsq_widgets.questions.question import MAX_QUESTIONS, Question
from tsq_widgets.questions.reading import choices, exercises, letters, lists, numbers
from tsq_widgets.questions.reading.answers import number_given
from tsq_widgets.questions.reading.phrases import INSTRUCTION
from tsq_widgets.questions.reading.sums import WrittenSum, read_sum
from tsq_widgets.questions.reading.units import UNIT
from tsq_widgets.storage import settings
from tsq_widgets.storage.errors import SettingError

MAX_LINE = 1000
_DICE = re.compile(
    r"(?:can you )?make (\d{1,9}) (?:with|from|using) (all (?:of )?)?(?:the (?:dice|numbers):? )?"
    r"((?:\d{1,9}\b|,|and|\s)+)[.?]?",
    re.IGNORECASE,
)
_SENTENCE_END = re.compile(
    r"(?<=[^\s=+×÷*/(−-])(?:[?.:!]\s+| ?؟\s*|(?<=[^\W\d]{2})(?:[?:](?=[\d£$€(√])| \? (?=[-−]?[\d£$€])))"
)
_HAS_A_NUMBER = re.compile(
    r"\d|how m(?:any|uch)|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|dozen|half)\b"
    r"|teen\b|ty\b",
    re.IGNORECASE,
)
_CHANGES_THE_ANSWER = re.compile(
    r"\b(?:estimate|round(?:ed)?\b(?= |:)(?! the)|nearest|roughly)", re.IGNORECASE
)
_ASKS_FOR_PART = re.compile(
    r"\b(?:need(?:ed)?|full|whole|complete|the remainder|how many (?:\w+ ){0,3}left)\b", re.IGNORECASE
)


class TypedLine(NamedTuple):
    typed: str
    question: Question
    trouble: str | None = None  # why it is no question at all
    doubt: str | None = None  # why it might mean something else

    def checked(self, number: int, *, doubts: bool = True) -> Question:
        """Returns its question, or raises SettingError with its place and what is wrong."""
        if not self.trouble:
            self.question.numbered(number, as_typed(self.typed[:60]))
        if cause := self.trouble or (self.doubt if doubts else None):
            raise SettingError(
                say(
                    "Question {number}, “{text}”: {cause}",
                    number=number,
                    text=as_typed(self.typed[:60]),
                    cause=cause,
                )
            )
        return self.question


def read_questions(text: str) -> list[Question]:
    """Returns the questions in a text, which has one on each line, as the no-code form reads them.

    Raises an error that names the question if one cannot be read, or can be read in two ways.
    """
    if not isinstance(text, str):
        raise settings.refuse("text", "text with one question on each line", text)
    return [line.checked(number) for number, line in enumerate(read_lines(text), 1)]


def question_in(text: str, number: int) -> Question:
    """Returns what a string in a list of questions asks. It is a sum, or else a line of the no-code form."""
    if not _is_sound({"text": text}) and len(lines := read_lines(text)) == 1 and not lines[0].trouble:
        return lines[0].checked(number)
    return Question(text)


def read_lines(text: str) -> list[TypedLine]:
    """Returns what each line asks. A line that only says "Work out:" or the like is passed over."""
    items = letters.under_headings(lists.items_in(text, most=6 * MAX_QUESTIONS + 1))
    items = [each for each in choices.joined(items) if not INSTRUCTION.fullmatch(each.text[:MAX_LINE])]
    if len(items) > MAX_QUESTIONS:
        raise SettingError(say("A set can have {limit} questions, and this has more.", limit=MAX_QUESTIONS))
    return [_read(item) for item in items]


def _read(item: lists.Item) -> TypedLine:
    asked, _, hint = (part.strip() for part in item.text.partition("|"))
    try:
        if len(item.text) > MAX_LINE:
            raise ExpressionError(say("A line can have at most {limit} characters.", limit=MAX_LINE))
        given, doubt = _settings_in(asked)
    except ExpressionError as error:
        return TypedLine(item.typed, Question(), trouble=str(error))
    question = Question(**given, hint=hint)
    return TypedLine(item.typed, question, doubt=item.doubt or doubt or _doubt_about(question))


def _settings_in(asked: str) -> tuple[dict[str, Any], str | None]:
    """Returns the settings of a Question, and any doubt about them. Raises ExpressionError."""
    if dice := _DICE.fullmatch(asked):
        faces = [int(face) for face in re.findall(r"\d+", dice[3])]
        return {"dice": faces, "target": int(dice[1]), "use_all": True if dice[2] else None}, None
    if exercise := exercises.settings_of(asked):
        return exercise, None
    if not (with_letters := letters.asked_for(asked)):
        return _choices_or_sum(asked)
    if not _is_sound(with_letters):
        # The line may only begin like algebra, as "Simplify the fraction 6/8. 3/4" does.
        with contextlib.suppress(ExpressionError):
            if _is_sound((found := _choices_or_sum(asked))[0]):
                return found
    return with_letters, None


def _choices_or_sum(asked: str) -> tuple[dict[str, Any], str | None]:
    if offered := choices.offered_in(asked):
        given = {"choices": offered.choices, "answer": offered.right}
        if offered.right is not None:
            return {"text": offered.question, **given}, None
        try:
            return _words_and_sum(offered.question)[0] | given, None
        except ExpressionError:
            raise ExpressionError(say("Put a * beside its one right choice.")) from None
    return _numbers_or_letters(asked)


def _numbers_or_letters(asked: str) -> tuple[dict[str, Any], str | None]:
    """A letter that could be a unit or a times sign is one if it can be, as in `5m + 2m = 7m`."""
    found = (
        letters.after_words(words, rest) if words else letters.equation_in(rest)
        for words, rest in _splits(asked)
    )
    with_letters = next(filter(None, found), None)
    try:
        given, doubt = _words_and_sum(asked)
    except ExpressionError as error:
        if with_letters is None or error.reason == "wrong-unit":
            raise
        return with_letters, None
    if not (with_letters and _is_sound(with_letters)):
        return given, doubt
    if not _is_sound(given):
        return with_letters, None
    # In "Pens cost p pence. What do 5 cost? 5p", the p of the answer may be either.
    letter = re.fullmatch(r"[\d.]+([a-z])[²³]?", with_letters.get("answer", ""))
    if letter and re.search(rf"(?<![\d'.])(?<!\d )(?<!in )(?<!many )\b{letter[1]}\b", given["text"]):
        return given, say(
            "It can be read in two ways. If {letter} is a unit, write it as a word. "
            "If it stands for a number, put × before it.",
            letter=letter[1],
        )
    return given, doubt or (
        # Translators: Keep “Solve” in English, since it is the word that must be typed.
        say("Its letter may be an unknown, or may not. If it is, begin the line with “Solve”.")
        if "solve" in with_letters
        else None
    )


def _is_sound(given: dict[str, Any]) -> bool:
    try:
        Question(**given).numbered(1)
    except SettingError:
        return False
    return True


def _words_and_sum(asked: str) -> tuple[dict[str, Any], str | None]:
    troubles: list[ExpressionError] = []
    for words, rest in _splits(asked):
        # An answer may say what it counts, as "18 sweets" does.
        if words and (counted := re.search(r"\d ([^\W\d_²³]+)\.?$", rest)) and _is_a_label(counted[1], words):
            rest = rest[: counted.start() + 1]
        try:
            written, given = _sum_and_answer(rest, words)
        except ExpressionError as error:
            troubles.append(error)
            continue
        if not words or INSTRUCTION.fullmatch(words):
            if written.is_lone_number:
                raise ExpressionError(
                    say("I found no sum or answer. End it with one, as in “How many legs has a spider? 8”.")
                )
            return {"text": given.pop("sum"), **given}, None
        if written.is_lone_number:
            return _with_its_answer(words, rest)
        # Words with no numbers cannot stand for their sum, so the pupil is shown it too.
        stands_alone = _HAS_A_NUMBER.search(words) or words.endswith(":")
        return {"text": words if stands_alone else f"{words} {written.shown}", **given}, None
    # The trouble with the last part says most, unless that part is only more words.
    clear = [each for each in troubles if each.reason != "unknown-symbol"]
    if clear:
        raise clear[-1]
    if not re.search(r"\d\s*[-+x×*/÷=]\s*\S", asked):
        raise ExpressionError(
            say("I found no sum or answer. End it with one, as in “How many legs has a spider? 8”.")
        )
    has_words = re.search(r"[^\W\d]{2} .*[^\W\d]{2}|^[^\W\d]{3}", rest)
    raise (
        ExpressionError(
            say(
                "I could not tell its words from its sum. End the words with a full "
                "stop or a question mark, and then give the sum or the answer, as in "
                "“Use a grid to find 23 x 14. 322”."
            )
        )
        if has_words
        else troubles[-1]
    )


def _is_a_label(word: str, words: str) -> bool:
    is_named = re.search(rf"(?i)\b{word}\b", words)
    return bool(is_named) and without_label(f"1 {word}") == "1" and not re.fullmatch(UNIT, word)


def _splits(asked: str) -> Iterator[tuple[str, str]]:
    """Yields each way that the line might be words and then a sum, the fewest words first."""
    yield "", asked
    for end in _SENTENCE_END.finditer(asked):
        if re.search(r"[^\W\d_]{2}", words := asked[: end.end()].strip()):
            yield words, re.sub(r"^\((.*)\)$|^\[(.*)\]$", _unbracketed, asked[end.end() :].strip())


def _unbracketed(found: re.Match[str]) -> str:
    inside = found[1] or found[2] or ""
    return found[0] if {*inside} & {*"()[]"} else inside


def _sum_and_answer(text: str, words: str) -> tuple[WrittenSum, dict[str, Any]]:
    """A line that was copied from a key, such as `7 x 8 = 56`, gives its answer too."""
    text = re.sub(r"(?i)^(?:answer|ans)\s*[:=]?\s+|^=\s*", "", text) if words else text
    sum_, _, answer = text.rpartition("=")
    try:
        return read_sum(text, words), {"sum": text}
    except ExpressionError as error:
        if not (sum_.strip() and answer.strip()) or "?" in text:
            raise
        try:
            written = read_sum(sum_, words)
            number_given(answer, written)
        except ExpressionError as in_the_answer:
            raise (in_the_answer if in_the_answer.reason == "wrong-unit" else error) from None
    return written, {"sum": sum_.strip(), "answer": answer.strip()}


def _with_its_answer(words: str, answer: str) -> tuple[dict[str, Any], str | None]:
    answer = re.sub(r"(?i)^(?:answer|ans)\s*[:=]?\s+|^=\s*", "", answer)
    words = re.sub(r"(?i)\s+(?:answer|ans):$", "", words)
    try:
        written = read_sum(words)
        is_right = number_given(answer, written).value in written.solved.answers
    except ExpressionError:
        is_a_task = words.endswith(":") and not re.search(r"(?i)how|what|which|\bin\b", words)
        doubt = say(
            "It can be read in two ways: {number} may be the answer, or something to work on. "
            "End the words with a question mark, and then give the answer.",
            number=answer,
        )
        return {"text": words, "sum": answer}, doubt if is_a_task else None
    if is_right:
        return {"text": words}, None
    # Translators: {true} is the sum with its true answer, such as "7 × 8 = 56".
    doubt = say(
        "Its answer is given as {answer}, but {true}.", answer=answer, true=written.filled(written.answer)
    )
    return {"text": words, "sum": answer}, doubt


def _in_two_ways(number: str, decimal: str, thousands: str) -> str:
    # Translators: A teacher typed a number such as 1.200. The other blanks are what to type, as 1.2 and 1200.
    return say(
        "“{number}” can be read in two ways. Write {decimal} or {thousands}.",
        number=as_typed(number),
        decimal=as_typed(decimal.rstrip("0").rstrip(".")),
        thousands=thousands,
    )


def _doubt_about(question: Question) -> str | None:
    try:
        kind, given = question.kind, question.settings
    except SettingError:
        return None  # It is refused for that, which says more.
    if not given.choices and re.search(r"(?i)true or false", given.text):
        # Translators: Keep True and False in English, since they are the words that must be typed.
        return say("It can be read in two ways. End it with its answer, which is True or False.")
    if not isinstance(kind, NumberKind):
        return None
    if number := numbers.comma_in_doubt(f"{given.text} {given.sum or ''}"):
        return _in_two_ways(number, number.replace(",", "."), number.replace(",", ""))
    if kind.written.is_lone_number:
        return None
    if found := re.search(r"(?<![\d.,])([1-9]\d{0,2})\.(\d00)\b", given.sum or given.text):
        return _in_two_ways(found[0], found[0], found[1] + found[2])
    if given.sum and re.fullmatch(r"\d+:\d+|\d\d?/\d\d?/\d{4}", given.sum):
        return say(
            "“{sum}” can be read in two ways. If it divides, write it with ÷. If it "
            "is a time, a date or a ratio, offer choices, as in “When? 4:15* or "
            "4:45”.",
            sum=as_typed(given.sum),
        )
    words = given.text if given.sum and given.answer is None else ""
    has_remainder = kind.written.form == "remainder" and not kind.written.answer.is_Integer
    asks_for_both = re.search(r"(?i)\band\b[^.?]*(?:left|remainder)|with (?:a |the )?remainder", words)
    if _CHANGES_THE_ANSWER.search(words) or (
        has_remainder and _ASKS_FOR_PART.search(words) and not asks_for_both
    ):
        return say(
            "It can be read in two ways: its sum makes {answer}, but its words may "
            "ask for something else. End the line with the answer that you want, in "
            "place of the sum.",
            answer=kind.answer,
        )
    return None
