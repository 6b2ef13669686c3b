"""Chooses between the possible readings of an answer, always in the pupil's favour."""

from collections.abc import Callable, Sequence

import msgspec

from tsq_widgets.maths.checking.dice_used import match_dice
from tsq_widgets.maths.checking.legality import forbidden, undefined
from tsq_widgets.maths.errors import ExpressionError, first_of, trouble
from tsq_widgets.maths.reading.notation import SIGNS
from tsq_widgets.maths.reading.steps import Reading, other_readings, reading_of, readings
from tsq_widgets.maths.reading.tree import Node
from tsq_widgets.maths.rules import Rules
from tsq_widgets.maths.values.surds import Value, as_int

# These errors can mean that the pupil used a comma, a dot or a space in another country's way.
_FROM_A_CONVENTION = ("missing-number", "missing-sign")


class Candidate(msgspec.Struct):
    """One reading of an answer, with its numbers matched to the dice."""

    reading: Reading
    dice_used: tuple[int, ...] = ()
    illegal: ExpressionError | None = None
    on_target: bool = True
    on_aim: bool = True

    @property
    def value(self) -> Value | None:
        return self.reading.steps[-1].sum.value

    @property
    def sound(self) -> bool:
        """Whether the reading is legal and every result that it states is true."""
        return self.illegal is None and self.reading.wrong_step is None

    @property
    def hits(self) -> bool:
        return self.sound and self.on_target

    def rank(self) -> tuple[int, ...]:
        """Returns a sort key that puts the hit with most dice first, then readings whose sums are true."""
        if self.hits:
            return 0, not self.on_aim, -len(self.dice_used)
        return 1, self.reading.wrong_step is not None, self.illegal is not None


def best_candidate(
    text: str | Node,
    dice: tuple[int, ...] | None,
    targets: Sequence[int],
    rules: Rules,
    aim: int | None = None,
) -> Candidate:
    """Returns the reading that is best for the pupil.

    Raises ExpressionError if the text cannot be read, or if two readings are equally good.
    """

    def tried(reading: Reading) -> Candidate:
        value = as_int(reading.steps[-1].sum.value)
        candidate = Candidate(reading, on_target=not targets or value in targets, on_aim=value == aim)
        try:
            candidate.dice_used, banned_times = match_dice(reading, dice, rules)
        except ExpressionError as error:
            candidate.illegal = error
            return candidate
        troubles = [trouble("operation-off", banned_times, sign=SIGNS["*"])] if banned_times else []
        candidate.illegal = first_of([*troubles, *forbidden(reading, rules), *undefined(reading)])
        return candidate

    return _best(text, tried) if isinstance(text, str) else tried(reading_of(text))


def best_reading(text: str) -> Reading:
    """Returns the best reading of a sum with no dice or Rules. Raises ExpressionError if it has no value."""
    best = _best(text, lambda reading: Candidate(reading, illegal=first_of(undefined(reading))))
    if best.illegal:
        raise best.illegal
    return best.reading


def _best(text: str, tried: Callable[[Reading], Candidate]) -> Candidate:
    try:
        usual = min(map(tried, readings(text)), key=Candidate.rank)
    except ExpressionError as error:
        if error.reason in _FROM_A_CONVENTION and (other := _by_another_convention(text, tried, None)):
            return other
        raise
    return usual if usual.sound else _by_another_convention(text, tried, usual) or usual


def _by_another_convention(
    text: str, tried: Callable[[Reading], Candidate], usual: Candidate | None
) -> Candidate | None:
    """Returns a reading that takes commas, dots or spaces in another way, or None if none is better."""
    legal = sorted(
        (each for each in map(tried, other_readings(text)) if not each.illegal), key=Candidate.rank
    )
    if sound := [each for each in legal if each.sound]:
        if rival := next((each for each in sound if each.value != sound[0].value), None):
            raise trouble("ambiguous.number", None, first=sound[0].reading, second=rival.reading)
        return sound[0]
    if legal and usual and usual.illegal:
        raise trouble("ambiguous.number", None, first=usual.reading, second=legal[0].reading)
    # If the true result is not whole, as in `9÷2=4,6`, the comma can only be a decimal point.
    steps = [each.reading.wrong_step for each in legal]
    if not usual and len(steps) == 1 and steps[0] and as_int(steps[0].sum.value) is None:
        return legal[0]
    return None
