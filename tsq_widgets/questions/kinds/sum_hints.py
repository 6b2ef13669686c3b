"""The hints for a sum. Those for a times-table fact follow the strategy that suits the pupil."""

from tsq_widgets.games.times_square.advice.coaching import Hint
from tsq_widgets.language.sentences import counting, joined, say, wording
from tsq_widgets.maths.checking.checker import judge
from tsq_widgets.maths.mistakes.explaining import fact_in
from tsq_widgets.maths.reading.notation import write_sum
from tsq_widgets.maths.rules import DEFAULT_RULES
from tsq_widgets.maths.strategies import Fact, Knowledge, Strategy, best_strategy
from tsq_widgets.questions.pictures.rows import SplitArrayRow
from tsq_widgets.questions.reading.sums import WrittenSum

_MOST_COUNTED = 10  # A child can count on or back this far.
_COUNTING = {
    # Translators: To count on 3 from 8 is to say 9, 10, 11.
    "+": counting("Start at {start}, and count on {count}.", "Start at {start}, and count on {count}."),
    "-": counting("Start at {start}, and count back {count}.", "Start at {start}, and count back {count}."),
}
_TO_THE_ROWS = {
    # Translators: As in "5 × 7 = 35. How many more 7s get you to 42?" The rows are rows of dots.
    "more": wording("{first}. How many more {size}s get you to {product}? Add those rows on."),
    # Translators: As in "10 × 7 = 70. How many 7s come off to leave 63?"
    "less": wording("{first}. How many {size}s come off to leave {product}? Take those rows away."),
    # Translators: As in "2 × 7 = 14. Double 14 is 28".
    "double": wording("{first}. Double {start} is {product}, so double the rows."),
    # Translators: As in "10 × 7 = 70. Half of 70 is 35".
    "halve": wording("{first}. Half of {start} is {product}, so halve the rows."),
}


def hints_for(written: WrittenSum, knowledge: Knowledge, *, may_turn: bool) -> list[Hint]:
    """Returns the hints that lead towards the answer. None of them gives it."""
    solved = written.solved
    if solved.has_blank and not solved.backwards:
        return [Hint(say("Try a number. Does it make too much, or too little?"))]
    if written.has_blank and not solved.has_blank:
        return [Hint(say("How many of the smaller unit make one of the larger unit?"))]
    # Nothing is worked for a sum that dice could not make, such as 3^3.
    worked = judge(solved.backwards or solved.text, None, [], DEFAULT_RULES).worked
    steps = worked[0].sum.working if worked else []
    backwards = (
        [Hint(say("Work backwards. What is {sum}?", sum=solved.backwards))] if solved.backwards else []
    )
    if steps and (fact := fact_in(worked[0].sum)):
        match steps[0].sign:
            case "/":
                return _for_a_division(*fact, knowledge)
            case "√":
                return _for_a_root(fact[0])
            case sign:
                way = best_strategy(fact, knowledge, may_turn=may_turn)
                return [*backwards, *_for_a_product(fact, way, is_a_square=sign == "^")]
    if backwards:
        return backwards
    if written.division and written.answer > 1:
        return [
            Hint(
                say(
                    "How many groups of {size} fit into {total}?",
                    total=written.division[0],
                    size=written.division[1],
                )
            )
        ]
    if len(steps) > 1 and steps[0].sign != "negative" and solved.text == written.shown:
        return [Hint(say("Do one step at a time. Start with {sum}.", sum=write_sum(steps[0])))]
    if steps and steps[0].sign in ("+", "-") and all(each.isdigit() for each in solved.text.split()[::2]):
        small, big = sorted(map(int, solved.text.split()[::2]))
        if 0 < small <= _MOST_COUNTED and written.answer > 0:
            return [Hint(_COUNTING[steps[0].sign](start=big, count=small))]
    return [Hint(say("Do one step at a time."))]


def _for_a_product(fact: Fact, way: Strategy, *, is_a_square: bool) -> list[Hint]:
    picture = SplitArrayRow(way.rows, way.size, way.start, "product").drawing()
    opening = []
    if is_a_square:
        opening = [say("{size}² means {size} × {size}.", size=way.size)]
    elif way.rows != fact[0]:
        # Translators: To turn a product round is to swap its two numbers.
        opening = [say("Turn it round to {rows} × {size}.", rows=way.rows, size=way.size)]
    texts = [joined([*opening, way.sentence])]
    texts += [say("What is {sum}?", sum=way.last_step)] if way.last_step else []
    return [Hint(text, picture=picture) for text in texts]


def _for_a_division(size: int, rows: int, knowledge: Knowledge) -> list[Hint]:
    """The array is built up from rows that the pupil knows, until it has as many dots as are divided."""
    way, total = best_strategy((rows, size), knowledge, may_turn=False), rows * size
    # Translators: Each row has `size` dots.
    question = say("How many rows of {size} make {product}?", size=size, product=total)
    if way.start in (1, rows):
        return [Hint(question, picture=SplitArrayRow(rows, size, rows, "rows").drawing())]
    picture = SplitArrayRow(rows, size, way.start, "rows").drawing()
    change = way.name if way.name in ("double", "halve") else "more" if rows > way.start else "less"
    step = _TO_THE_ROWS[change](first=way.first_sum, size=size, product=total, start=way.start * size)
    return [Hint(question, picture=picture), Hint(step, picture=picture)]


def _for_a_root(side: int) -> list[Hint]:
    picture = SplitArrayRow(side, side, side, "side").drawing()
    near = min((each for each in (5, 10) if each != side), key=lambda each: abs(each - side))
    compared = (
        say(
            "{side} × {side} is only {square}. Try a number bigger than {side}.",
            side=near,
            square=near * near,
        )
        if near < side
        else say(
            "{side} × {side} is {square}: too many. Try a number smaller than {side}.",
            side=near,
            square=near * near,
        )
    )
    return [
        Hint(text, picture=picture)
        for text in (say("Which number times itself makes {product}?", product=side * side), compared)
    ]
