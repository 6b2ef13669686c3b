"""Matches each number in an answer to one die, or to one earlier step's result."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

import sympy

from tsq_widgets.language.sentences import listed
from tsq_widgets.maths.checking.numbers_needed import MAX_OPTIONS, Needs, NeedsFinder
from tsq_widgets.maths.errors import ExpressionError, Span, trouble
from tsq_widgets.maths.reading.notation import show
from tsq_widgets.maths.reading.steps import Reading
from tsq_widgets.maths.reading.tree import Chain, Negative, Node, Number, fraction_value, numbers, plain_value
from tsq_widgets.maths.rules import Rules
from tsq_widgets.maths.values.surds import Value, is_whole


class DiceUsed(NamedTuple):
    dice_used: tuple[int, ...]
    banned_times: Span | None


class _Unused(NamedTuple):
    dice: tuple[int, ...]  # These are the codes of the dice that are not used yet.
    results: tuple[tuple[int, int], ...]  # Each result that is not used yet is here as (code, step).
    banned_times: Span | None


def match_dice(reading: Reading, dice: tuple[int, ...] | None, rules: Rules) -> DiceUsed:
    """Returns the legal match that uses most dice. Raises ExpressionError if there is no legal match."""
    any_number = [n.value for step in reading.steps for n in numbers(step.sum.node)] if dice is None else []
    finder, leftovers = _leftovers(reading, dice or (), rules, any_number)
    if not leftovers:
        raise _why_no_match(reading, dice or (), rules)
    best = leftovers[0]
    if len(best.results) > 1:
        step = reading.steps[best.results[0][1]]
        raise trouble("unused-step", step.sum.node.span, number=show(step.result))
    faces = {finder.code(sympy.Integer(face)): face for face in dice or ()}
    used = Counter(dice or ()) - Counter(faces[code] for code in best.dice)
    return DiceUsed(tuple(sorted(used.elements())), best.banned_times)


def _leftovers(
    reading: Reading, dice: tuple[int, ...], rules: Rules, unlimited: Collection[Value | None]
) -> tuple[NeedsFinder, list[_Unused]]:
    """Returns each set of dice and results that could be left after the last step, best first."""
    finder = NeedsFinder(pairs=rules.powers, times="*" in rules.operations)
    finder.unlimited = {finder.code(value) for value in unlimited}
    leftovers = [_Unused(tuple(finder.code(sympy.Integer(face)) for face in dice), (), None)]
    for at, step in enumerate(reading.steps):
        finder.available = Counter()
        for unused in leftovers:
            finder.available |= Counter([*unused.dice, *(code for code, _ in unused.results)])
        made = (finder.code(step.result), at)
        taken = (
            _take(unused, needs, made, finder.unlimited)
            for unused in leftovers
            for needs in finder.options(step.sum.node)
        )
        leftovers = sorted({unused for unused in taken if unused}, key=_merit)[:MAX_OPTIONS]
        if not leftovers:
            break
        finder.results.add(step.result)
    return finder, leftovers


def _merit(unused: _Unused) -> tuple[object, ...]:
    return len(unused.results), unused.banned_times or (), len(unused.dice), unused.dice, unused.results


def _take(unused: _Unused, needs: Needs, made: tuple[int, int], unlimited: set[int]) -> _Unused | None:
    """Returns what is left after a step takes the numbers that it needs, or None if one is missing."""
    dice, results = list(unused.dice), list(unused.results)
    for code in needs.numbers:
        # A result has to be used and a die does not, so a result is taken first.
        if result := next((each for each in results if each[0] == code), None):
            results.remove(result)
        elif code in dice:
            dice.remove(code)
        elif code not in unlimited:
            return None
    return _Unused(tuple(dice), (*results, made), unused.banned_times or needs.banned_times)


def _why_no_match(reading: Reading, dice: tuple[int, ...], rules: Rules) -> ExpressionError:
    not_rolled, extras = _unmatched_numbers(reading, dice)
    for number in not_rolled:
        if parts := _joined(number.text, dice):
            return trouble("digits-joined", number.span, number=number.text, dice=listed(parts))
    suspects = {number.value for number in (*not_rolled, *extras)}
    # A repeated number may be the second half of a Power up, so each one is tested alone.
    for number in extras[: len(dice)]:
        if not _leftovers(reading, dice, rules, suspects - {number.value})[1]:
            return _reused(number, dice)
    if not not_rolled:
        return _reused([*extras, *numbers(reading.steps[-1].sum.node)][0], dice)
    number = not_rolled[0]
    if not dice:
        return trouble("not-rolled.no-dice", number.span, number=number.text)
    return trouble("not-rolled", number.span, number=number.text, dice=listed(dice))


def _reused(number: Number, dice: tuple[int, ...]) -> ExpressionError:
    return trouble(
        "die-reused" if number.value in dice else "die-reused.result", number.span, number=number.text
    )


def _unmatched_numbers(reading: Reading, dice: tuple[int, ...]) -> tuple[list[Number], list[Number]]:
    """Returns the numbers that are neither a die nor a result, and those that are used once too often."""
    stock: Counter[Value | None] = Counter(sympy.Integer(face) for face in dice)
    not_rolled: list[Number] = []
    extras: dict[Value | None, Number] = {}
    for step in reading.steps:
        for number in _written(step.sum.node, stock):
            if number.value not in stock:
                not_rolled.append(number)
            elif stock[number.value] == 0:
                extras.setdefault(number.value, number)
            else:
                stock[number.value] -= 1
        stock[step.result] += 1
    return not_rolled, list(extras.values())


def _written(node: Node, known: Collection[Value | None]) -> Iterator[Number]:
    """Yields the numbers in a sum. It takes −3 or 1/2 as one number if an earlier step made it."""
    if isinstance(node, Number):
        yield node
    elif isinstance(node, Negative) and (value := plain_value(node)) is not None and value in known:
        yield Number(value, show(value), node.span)
    elif isinstance(node, Chain):
        links = list(node.links)
        while links:
            link = links.pop(0)
            value = fraction_value(link, links[0]) if links else None
            if value is not None and value in known and not is_whole(value):
                yield Number(value, show(value), (link.node.span[0], links.pop(0).node.span[1]))
            else:
                yield from _written(link.node, known)
    else:
        yield from _written(node.inner, known)


def _joined(digits: str, dice: tuple[int, ...]) -> list[int]:
    """Returns the dice that spell these digits when they are pushed together, or an empty list."""
    for face in set(dice):
        if digits == str(face):
            return [face]
        if digits.startswith(str(face)):
            others = list(dice)
            others.remove(face)
            if rest := _joined(digits[len(str(face)) :], tuple(others)):
                return [face, *rest]
    return []
