"""A sum as a teacher writes it: what pupils are shown, what the checker works out, and its answer's form."""

import functools
import re
from decimal import Decimal
from typing import Literal, NamedTuple

import sympy

from tsq_widgets.language.sentences import say
from tsq_widgets.maths.errors import ExpressionError
from tsq_widgets.maths.reading.characters import VULGAR_FRACTIONS, plain_text
from tsq_widgets.maths.reading.notation import operand, show
from tsq_widgets.maths.solving import missing_numbers
from tsq_widgets.maths.solving.missing_numbers import MAX_LENGTH, SolvedSum
from tsq_widgets.questions.reading import numbers, phrases, units
from tsq_widgets.questions.reading.units import PER_CENT, Amount, Unit

Form = Literal["fraction", "mixed", "decimal", "remainder"]  # of a number that is not whole

BLANK = re.compile(r"[？□☐▢◻⬜]|_+|…+|\.{3,}|\[ *\??\ *\]|\( *\)|\?+")
_NOTHING_ASKED = re.compile(
    r"(?:(?:=|equals?|makes?) *(?:\?(?: *(?:r|rem|remainder) *\?)?)?|(?<=[\w)²%]) *\?) *$", re.IGNORECASE
)
_FRACTION = re.compile(r"(?<![\d/.^√(])(\d+)/(\d+)(?![\d/²^]|\.\d| of)|(?<=\()(\d+)/(\d+)(?= ?[-+x×*÷])")
_SCALE = 7


class WrittenSum(NamedTuple):
    shown: str  # to a pupil
    solved: SolvedSum  # in signs alone, with its answers
    form: Form = "fraction"
    unit: Unit | None = None  # of the answer
    other_units: tuple[Unit, ...] = ()  # that the question mentions
    unit_is_asked_for: bool = False  # as in "3 m = ? cm", where 3 m is no answer
    is_sentence: bool = False  # as "Multiply 7 by 8" is
    thousands_marks: bool = False

    @property
    def answer(self) -> sympy.Rational:
        return self.solved.answers[0]

    @property
    def division(self) -> tuple[int, int] | None:
        """The two numbers of a sum that only divides one whole number by another."""
        found = re.fullmatch(r"(\d+) ÷ (\d+)", self.solved.text)
        return (int(found[1]), int(found[2])) if found else None

    @property
    def has_blank(self) -> bool:
        """Whether pupils see a missing number. `3 m = ? cm` has one, though its sum in signs is only 300."""
        return "?" in self.shown

    @property
    def is_lone_number(self) -> bool:
        return not self.has_blank and bool(
            re.fullmatch(rf"−?(?:{numbers.NUMBER}|\(\d+ ÷ \d+\))", self.solved.text)
        )

    def number(self, value: sympy.Rational, form: Form | None = None) -> str:
        """Returns a value in the form that this sum asks for, with no unit."""
        form, size, comma = form or self.form, abs(value), "," * self.thousands_marks
        if value.is_Integer:
            text = f"{int(size):{comma}}"
        elif form == "remainder" and self.division and value == self.answer:
            text = "{} r {}".format(*divmod(self.division[0], self.division[1]))
        elif form == "decimal" and (places := _decimal_places(value)):
            places = max(places, 2 * bool(self.unit and self.unit.is_currency))
            text = f"{Decimal(size.p) / size.q:{comma}.{places}f}"
        else:
            text = (
                f"{size.p // size.q} {size.p % size.q}/{size.q}"
                if form == "mixed" and size > 1
                else show(size)
            )
        return "−" * bool(value < 0) + text

    def amount(self, value: sympy.Rational, form: Form | None = None) -> str:
        """Returns a value in the form that this sum asks for, with its unit."""
        text = self.number(value, form)
        return "−" * text.startswith("−") + self.unit.form.format(text.lstrip("−")) if self.unit else text

    def filled(self, value: sympy.Rational, form: Form | None = None) -> str:
        """Returns the whole statement, with this value as its answer."""
        if self.is_lone_number:
            return self.amount(value, form)
        if not self.has_blank:
            return f"{self.solved.text if self.is_sentence else self.shown} = {self.amount(value, form)}"
        text = self.number(value, form) if self.unit_is_asked_for else self.amount(value, form)
        return self.shown.replace("?", f"({text})" if value < 0 or "/" in text else text)


@functools.lru_cache(maxsize=1024)
def read_sum(typed: str, words: str = "") -> WrittenSum:
    """Returns the sum, or raises ExpressionError with the reason that it has no one answer.

    `words` are those of a word problem, which may say what unit the answer is in.
    """
    typed = BLANK.sub("?", phrases.without_instruction(typed))
    typed = _NOTHING_ASKED.sub("", typed).strip() if _asks_at_its_end(typed) else typed
    if len(typed) > MAX_LENGTH:
        raise ExpressionError(say("A sum can have at most {limit} characters.", limit=MAX_LENGTH))
    plain = " ".join(plain_text(typed)[0].split())
    text = numbers.respelt(plain)
    amounts = [each for each in units.amounts_in(text) if each.unit != PER_CENT or _is_all_per_cents(text)]
    has_fractions = _has_fractions(text) and bool(words or not re.fullmatch(r"\d+/\d+", plain))
    solved = _solved(text, amounts, has_fractions)
    as_typed = bool(amounts or has_fractions) or text != numbers.words_as_digits(plain) or _has_phrases(text)
    written = WrittenSum(
        _tidied(typed, has_fractions) if as_typed else solved.text,
        solved,
        is_sentence=phrases.is_sentence(_without_units(text, amounts)),
        thousands_marks=numbers.has_thousands_marks(f"{plain} {words}"),
    )
    written = _with_units(written, text, amounts, has_fractions, numbers.respelt(plain_text(words)[0]))
    return written._replace(form=_form_of(written, plain, has_fractions))


def _asks_at_its_end(typed: str) -> bool:
    """Returns whether a closing `= ?` only asks for the result, and is no second side of an equation."""
    found = _NOTHING_ASKED.search(typed)
    if not found or found[0].strip() != "?":
        return bool(found)
    before = typed[: found.start()]
    return "?" in before or not re.search(r"=|(?:[x ]of|x|times|by|plus|minus|and) *$", before, re.IGNORECASE)


def _has_phrases(text: str) -> bool:
    return phrases.in_signs(text).replace(" ", "") != text.replace(" ", "")


def _has_fractions(text: str) -> bool:
    """Returns whether `/` makes fractions here, as in `6 ÷ 1/2`, and does not only divide, as in `54/6`."""
    tight = [(int(top), int(bottom)) for top, bottom in re.findall(r"(?<![\d/.])(\d+)/(\d+)(?![\d/])", text)]
    divides_too = re.search(r"[÷:]| / |divided|shared|\(\d+/\d+\)", text)
    return any(top < bottom or divides_too for top, bottom in tight) or bool({*text} & {*VULGAR_FRACTIONS})


def _is_all_per_cents(text: str) -> bool:
    return bool(re.fullmatch(rf"(?:(?:{numbers.NUMBER}|\?) ?(?:{PER_CENT.spellings})[-+= ]*)+", text))


def _solved(text: str, amounts: list[Amount], has_fractions: bool, scale: int = 1) -> SolvedSum:
    text = _without_units(text, amounts, scale)
    return missing_numbers.read(phrases.in_signs(_FRACTION.sub(r"(\g<0>)", text) if has_fractions else text))


def _working_unit(amounts: list[Amount]) -> Unit | None:
    """Returns the unit that a sum's amounts are converted to: that of its missing number, or the largest."""
    found = [each.unit for each in sorted(amounts, key=lambda each: each.value is not None) if each.unit]
    if len({unit.measure for unit in found}) != 1:
        return None
    has_blank = any(each.value is None for each in amounts)
    return found[0] if has_blank else max(found, key=lambda unit: unit.size)


def _without_units(text: str, amounts: list[Amount], scale: int = 1) -> str:
    unit = _working_unit(amounts)

    def bare(found: re.Match[str]) -> str:
        amount = units.amount_of(found) if found["sign"] or found["unit"] else None
        if amount not in amounts:
            return found[0]
        value = amount.converted(unit) if unit else amount.value
        return "?" if value is None else _as_operand(value * scale)

    return units.AMOUNT.sub(bare, text)


def _as_operand(value: sympy.Rational) -> str:
    places = _decimal_places(value)
    return f"{Decimal(value.p) / value.q:.{places}f}" if places else operand(value)


def _decimal_places(value: sympy.Rational) -> int | None:
    return next((places for places in range(13) if 10**places % value.q == 0), None)


def _with_units(
    written: WrittenSum, text: str, amounts: list[Amount], has_fractions: bool, words: str
) -> WrittenSum:
    in_words = units.amounts_in(words)
    mentioned = tuple(dict.fromkeys(each.unit for each in (*amounts, *in_words) if each.unit))
    written = written._replace(other_units=mentioned)
    if blank := re.search(rf"([£$€]) ?\?|\? ?({units.UNIT})", text):
        return written._replace(unit=units.unit_called(blank[1] or blank[2]), unit_is_asked_for=True)
    if asked := re.search(rf"(?:how many|answer in|what) ({units.UNIT})[^.?!]*[.?!]?$", words):
        return written._replace(unit=units.unit_called(asked[1]), unit_is_asked_for=True)
    has_its_own = bool(amounts)
    if not has_its_own and "how many" not in words:
        # The words give the units: the 1.25 of the sum is the £1.25 of the words.
        # An area is left out, since dividing one may give a length or a smaller area.
        lent = [each for each in in_words if each.unit not in units.OF_AREA_OR_SPACE]
        text = re.sub(numbers.NUMBER, lambda found: _as_in(found[0], lent), text)
        amounts = [each for each in units.amounts_in(text) if each.unit != PER_CENT]
        amounts = amounts if len({each.unit for each in amounts}) == 1 else []
    if not (unit := _working_unit(amounts)):
        return written
    # The answer has the unit if it grows in step with the amounts: £6 ÷ 2 does, and £6 ÷ £2 does not.
    try:
        growth = _solved(text, amounts, has_fractions, _SCALE).answers[0] / (written.answer or 1)
    except ExpressionError:
        return written
    if growth not in (0, 1, _SCALE) and len({each.unit for each in amounts}) > 1:
        raise ExpressionError(
            say("Its answer could be in either of its units. Write it with just one."), "ambiguous"
        )
    # Lengths that are multiplied make an area. A unit from the words is no proof: 4 × 4 may be a perimeter.
    if has_its_own and unit.measure == "length" and (power := {_SCALE**2: "²", _SCALE**3: "³"}.get(growth)):
        return written._replace(unit=units.unit_called(unit.form.format("") + power))
    is_exact = not unit.is_currency or 100 % written.answer.q == 0
    return written._replace(unit=unit) if growth in (0, _SCALE) and is_exact else written


def _as_in(number: str, in_words: list[Amount]) -> str:
    value = missing_numbers.read(number).answers[0] if len(number) < 10 else None
    found = {each.unit for each in in_words if each.value == value and each.unit != PER_CENT}
    return unit.form.format(number) if len(found) == 1 and (unit := found.pop()) else number


def _form_of(written: WrittenSum, plain: str, has_fractions: bool) -> Form:
    if has_fractions and not (written.unit and written.unit.is_currency):
        return "mixed" if numbers.has_mixed_number(plain) else "fraction"
    if written.unit or re.search(r"[.%]|per ?cent|half|halve", f"{written.solved.text} {plain}"):
        return "decimal"
    return "remainder" if written.division and written.answer > 1 else "fraction"


def _tidied(typed: str, has_fractions: bool) -> str:
    """Returns the teacher's own spelling, with a textbook's signs."""
    divide = r"÷|:| / " if has_fractions else r"÷|:|(?<!\d)/|/(?!\d+ of)"
    signs = {r"[*×·]|(?<![a-z])x(?![a-z])": "×", divide: "÷", r"\+": "+", "=": "="}
    signs[r"(?<=[\w)?%²½])\s*[-–−](?![a-z])"] = "−"
    for pattern, sign in signs.items():
        typed = re.sub(rf"\s*(?:{pattern})\s*", f" {sign} ", typed, flags=re.IGNORECASE)
    return " ".join(re.sub(r"\^ ?2\b", "²", re.sub(r"[-–](?=[\d£$€])", "−", typed)).split())
