"""A short cut for the commonest answer: one line of dice and + − × ÷ that hits.

It gives the verdict that the full reading would, or none. A property test holds the two together.
"""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from tsq_widgets.maths.notation import SIGNS
from tsq_widgets.maths.rules import Rules

_SPELT = {"+": "+", "-": "-", "−": "-", "*": "*", "x": "*", "×": "*", "/": "/", "÷": "/"}
_RANKS = {"(": 0, "+": 1, "-": 1, "*": 2, "/": 2}
_DIE = r"[( ]*[1-9][0-9]*[) ]*"
_PLAIN = re.compile(rf"({_DIE}(?:[-+*x×/÷−]{_DIE})+)(?:= *([1-9][0-9]*) *)?")
_TOKENS = re.compile(r"[0-9]+|\S")
_MOST_CHARACTERS = 48  # too few to reach any limit on size or nesting

_Term = tuple[int, int, str]  # top, bottom, and how it is written in a longer sum


class PlainHit(NamedTuple):
    value: int
    dice_used: tuple[int, ...]
    reading: str
    steps: tuple[str, ...]


class _NotPlain(Exception):
    pass


def plain_hit(text: str, dice: Sequence[int], targets: Sequence[int], rules: Rules) -> PlainHit | None:
    if len(text) > _MOST_CHARACTERS or not (found := _PLAIN.fullmatch(text)):
        return None
    sum_, claim = found.groups()
    spare, used, reading = list(dice), [], ""
    terms: list[_Term] = []
    signs, steps = ["("], list[str]()
    try:
        for token in _TOKENS.findall(sum_ + ")"):
            if sign := _SPELT.get(token):
                while _RANKS[signs[-1]] >= _RANKS[sign]:
                    steps.append(_work(signs.pop(), terms, rules))
                signs.append(sign)
                token = f" {SIGNS[sign]} "
            elif token == ")":
                while (sign := signs.pop()) != "(":
                    steps.append(_work(sign, terms, rules))
            elif token == "(":
                signs.append(token)
            else:
                spare.remove(face := int(token))
                used.append(face)
                terms.append((face, 1, token))
            reading += token
    except (_NotPlain, IndexError, ValueError):  # Also a bracket too many, or a number that is not a die.
        return None
    value, bottom, shown = terms[0]
    if signs or bottom != 1 or value < 1 or value not in targets or claim not in (None, shown):
        return None
    return PlainHit(value, tuple(sorted(used)), reading[:-1] + (f" = {claim}" if claim else ""), tuple(steps))


def _work(sign: str, terms: list[_Term], rules: Rules) -> str:
    """Joins the last two terms, and returns that line of working."""
    r, s, right = terms.pop()
    p, q, left = terms[-1]
    if sign == "*":
        top, bottom = p * r, q * s
    elif sign == "/":
        top, bottom = (p * s, q * r) if r > 0 else (-p * s, -q * r)
    else:
        top, bottom = p * s + (r if sign == "+" else -r) * q, q * s
    if not bottom or sign not in rules.operations:
        raise _NotPlain
    if bottom > 1:
        shared = math.gcd(top, bottom)
        top, bottom = top // shared, bottom // shared
    if bottom == 1 and top >= 0:
        shown = written = str(top)
    elif (bottom > 1 and not rules.fractions) or (top < 0 and not rules.negatives):
        raise _NotPlain
    else:
        shown = (f"{top}/{bottom}" if bottom > 1 else str(top)).replace("-", "−")
        written = f"({shown})"
    terms[-1] = (top, bottom, written)
    return f"{left} {SIGNS[sign]} {right} = {shown}"
