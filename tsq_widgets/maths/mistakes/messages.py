"""What a pupil is told about each kind of mistake with numbers. algebra/ has those with letters."""

from typing import NamedTuple

from tsq_widgets.language.sentences import Wording, wording


class Message(NamedTuple):
    headline: Wording
    more: Wording  # If the kind of mistake is `offered`, this offers an answer that hits.


MESSAGES = {
    "square-as-double": Message(
        # Translators: `written` is such as 6², and `inner` is its 6.
        wording("{written} means {inner} × {inner}, not {inner} × 2."),
        # Translators: Power up is the game's name for squaring. `part` is the value of `written`.
        wording("Maybe you doubled, but Power up is squaring: {written} makes {part}."),
    ),
    "power-as-added": Message(
        # Translators: The small 2 is the exponent in `written`, such as 5².
        wording("The small 2 in {written} means {inner} × {inner}, not {inner} + 2."),
        wording("Maybe you added it on, but {written} makes {part}."),
    ),
    "power-as-digit": Message(
        wording("The small 2 in {written} is not a digit: it means {inner} × {inner}."),
        # Translators: `meant` is such as 52, for 5².
        wording("Maybe you read it as {meant}, but {written} makes {part}."),
    ),
    "square-as-root": Message(
        wording("{written} is a Power up: it means {inner} × {inner}."),
        wording("Maybe you found the square root, but {written} makes {part}."),
    ),
    "root-as-half": Message(
        # Translators: `written` is such as √16, and `inner_part` is its 16.
        wording("{written} asks which number times itself makes {inner_part}."),
        # Translators: Power down is the game's name for the square root. `meant_part` is the wrong result.
        wording("Maybe you halved, but Power down is the square root, and that is not {meant_part}."),
    ),
    "root-as-square": Message(
        # Translators: The square is made of `inner_part` dots. `written` is such as √16.
        wording("{written} goes from a square of {inner_part} back to its side."),
        wording("Maybe you squared, but Power down is the square root: {written} makes {part}."),
    ),
    "root-as-double": Message(
        # Translators: The square is made of `inner_part` dots. `written` is such as √16.
        wording("{written} is the side of a square of {inner_part}, so it is not double."),
        wording("Maybe you doubled, but Power down is the square root: {written} makes {part}."),
    ),
    "root-twice": Message(
        wording("{written} is one Power down, not two: it makes {part}."),
        wording("Maybe you took the root twice. Check by squaring: {part} × {part} = {inner_part}."),
    ),
    "power-left-out": Message(
        wording("{written} is not the same as {inner}: it makes {part}."),
        wording("Maybe you missed the sign. ² means squaring, and √ means the square root."),
    ),
    "square-of-sum": Message(
        # Translators: The blanks are calculations, such as 3² + 4² and (3 + 4)².
        wording("{written} and {meant} look alike, but they are not the same."),
        # Translators: `correction` is a calculation that would be right.
        wording("Maybe you meant {correction}."),
    ),
    "root-of-sum": Message(
        # Translators: Here a sum is an addition, as in √(9 + 16).
        wording("{written} and {meant} look alike, but one is the root of the whole sum."),
        wording("Maybe you meant {correction}."),
    ),
    "add-before-subtract": Message(
        wording("Maybe you added first, but + and − go in order, from left to right."),
        wording("To add first, use brackets: {correction}."),
    ),
    "multiply-before-divide": Message(
        wording("Maybe you multiplied first, but × and ÷ go in order, from left to right."),
        wording("To multiply first, use brackets: {correction}."),
    ),
    "left-to-right": Message(
        # Translators: `written` is the part of a calculation that is worked out first.
        wording("Maybe you went from left to right, but {written} comes first."),
        wording("Brackets say what you meant: {correction}."),
    ),
    "adding-first": Message(
        wording("Maybe you did {meant} first, but {written} comes first."),
        wording("Brackets say what you meant: {correction}."),
    ),
    "brackets-ignored": Message(
        wording("Brackets mean that {written} comes first."),
        wording("Maybe you meant it without them: {correction}."),
    ),
    "missing-brackets": Message(
        wording("So close, but you may need one pair of brackets."),
        wording("Try {correction}."),
    ),
    "swapped": Message(
        wording("Order matters here: {written} is not the same as {meant}."),
        wording("Maybe you meant {correction}."),
    ),
    "wrong-sign": Message(
        # Translators: The blanks are signs, such as × and +.
        wording("Check your signs: maybe you were thinking of {meant}, not {written}."),
        wording("Try {correction}."),
    ),
    "table-slip": Message(
        # Translators: `written` is a product, and `part` is its value.
        wording("So close: {written} makes {part}."),
        # Translators: Next door means one row away, as 6 × 7 is from 6 × 8.
        wording("Maybe you thought of {meant} = {meant_part}, next door in the times table."),
    ),
    "division-slip": Message(
        wording("So close: {sum} makes {value}, because {b} × {value} = {a}."),
        # Translators: `wanted` is the pupil's wrong result.
        wording("Maybe you thought of {b} × {wanted}, next door in the times table."),
    ),
    "remainder": Message(
        # Translators: It means that a ÷ b leaves a remainder.
        wording("{a} does not share equally by {b}."),
        wording("Some are left over, so {sum} is not exactly {wanted}."),
    ),
    "one-and-zero": Message(
        wording("Take care with 1 and 0: {sum} makes {value}."),
        wording("× 1 and ÷ 1 change nothing. A number divided by itself makes 1."),
    ),
    "part-multiplied": Message(
        # Translators: Times is a verb here, and means multiply.
        wording("Times both the tens and the ones: {sum} makes {value}."),
        # Translators: `wanted` is the pupil's wrong result. Times means multiply.
        wording("Maybe a part got lost on the way to {wanted}. Times each part, and add."),
    ),
    "place-value": Message(
        wording("You have the right digits, but count the zeros: {sum} makes {value}."),
        wording("{wanted} is ten times too big or too small."),
    ),
    "counting-slip": Message(
        # Translators: `sum` is a calculation, and `wanted` is the pupil's wrong result.
        wording("So close: {sum} makes {value}, not {wanted}."),
        # Translators: One out means wrong by one. The jumps are along a number line.
        wording("Maybe your count was one out. Start at {a}, and count the jumps."),
    ),
    "smaller-from-larger": Message(
        # Translators: To exchange a ten is to borrow, in a subtraction.
        wording("There are not enough ones to take away, so exchange a ten: {sum} makes {value}."),
        wording("Maybe you took the smaller digit from the larger one, and got {wanted}."),
    ),
    "tens-slip": Message(
        wording("Your ones are right, but check the tens: {sum} makes {value}."),
        wording("Maybe a ten got lost, or was counted twice, on the way to {wanted}."),
    ),
    "digits-reversed": Message(
        wording("You have the right digits, the wrong way round: {sum} makes {value}."),
        wording("The tens are written first, so {value} is not the same as {wanted}."),
    ),
}
