"""Every sentence that a pupil reads about an answer. A key is a reason, or `reason.variant`."""

import re
from collections.abc import Iterable

WORDS = {
    "and": "{first} and {last}",
    "asked.too-long": "A sum can have at most {limit} characters.",
    "asked.blanks": "It has more than one missing number, so it could have several answers.",
    "asked.no-blank": "It leaves nothing to find. Put ? in place of one number.",
    "asked.no-equals": "A missing number needs one =, as in 7 × ? = 42.",
    "asked.several-sums": "It is more than one sum.",
    "asked.no-value": "{sum} has no value that I can work out.",
    "asked.too-deep": "The missing number is under too many powers or roots.",
    "asked.none": "It has no answer.",
    "asked.many": "It has many answers, or none that I can pin down.",
    "asked.several": "It has several answers: {answers}.",
    "asked.not-exact": "Its answer is not a whole number or a fraction.",
    "asked.too-big": "Its answer is too long: the limit is {limit}.",
    "hit": "Hit! You made {value} with your {dice}.",
    "hit.any-numbers": "Hit! That makes {value}.",
    "running-equals": "Both sides of = must match, so here it is one step at a time.",
    "empty": "Make a sum with your dice first.",
    "unknown-symbol": "I don't know “{symbol}”. Try numbers and signs, like + and −.",
    "unknown-symbol.invisible": "There is a mark here that I can't read. Try typing it again.",
    "empty.letters": "Write your answer first.",
    "unknown-symbol.letter": "This question has no “{symbol}”. Use numbers, signs and {letters}.",
    "unknown-symbol.name": "I can't use the symbol “{symbol}”. Each needs its own letter from a to z.",
    "missing-number.before": "I need a number before “{symbol}”.",
    "missing-number.after": "I need a number after “{symbol}”.",
    "missing-sign": "I need a sign between “{left}” and “{right}”.",
    "unmatched-bracket.open": "This bracket opens, but it never closes.",
    "unmatched-bracket.close": "This bracket closes, but it never opened.",
    "unmatched-bracket.odd": "These brackets don't match. Close {opener} with {closer}.",
    "ambiguous": "Do you mean {first} or {second}? Add brackets to show me.",
    "ambiguous.number": "Do you mean {first} or {second}? Write it again to show me.",
    "ambiguous.statement": "That is more than one sum. Give just one.",
    "too-big.letters": "That has too many letters for me. Use {limit} or fewer.",
    "too-big.algebra": "That has too many terms, or too high a power, for me. Try a simpler way.",
    "too-big.letter-power": "I can't use a letter as a power. Try another way.",
    "too-big.letter-root": "Here I can only use a square root if it is a whole number or a fraction.",
    "too-big.text": "That is too long for me. Use {limit} letters and numbers or fewer.",
    "too-big.nesting": "That has too many parts inside each other for me. Try a simpler way.",
    "too-big.number": "That number is too big for me! Try a smaller one.",
    "too-big.roots": "Those square roots are too tangled for me. Try a simpler way.",
    "digits-joined": "Dice can't be stuck together to make {number}. Put a sign between {dice}.",
    "die-reused": "You need another {number} for that. Each die can be used once.",
    "die-reused.result": "You need another {number} for that. Each number you make can be used once.",
    "not-rolled": "You don't have a die showing {number}. You can use {dice}.",
    "not-rolled.no-dice": "You don't have a die showing {number}. All your dice are used.",
    "unused-step": "You made {number}, but your last step doesn't use it. Attack one Zombie at a time.",
    "operation-off": "This game is played without {sign}. Try another way.",
    "operation-off.powers": "This game is played without Power up (squaring) and Power down (square roots).",
    "negative-step": "{sum} goes below zero. In this game, stay at zero or above.",
    "fraction-step": "{sum} is not a whole number. In this game, keep to whole numbers.",
    "only-squares": "Power up means squaring, so the only power you can use is ².",
    "only-squares.not-whole": "A power has to be a whole number.",
    "divide-by-zero": "That divides by 0, and nothing can be shared into 0 groups. Try another way.",
    "negative-root": "{number} has no square root, because it is below zero. Try another way.",
    "read-as": "I read:",
    "hint.none": "I found no way to make {target} with these dice.",
    "hint.hard": "The way that I found is a hard one. Ask for another hint to see it.",
    "hint.die": "You don't need any signs for this one.",
    "hint.+": "You can make {target} by adding.",
    "hint.-": "You can make {target} by taking away.",
    "hint.*": "You can make {target} by multiplying.",
    "hint./": "You can make {target} by dividing.",
    "hint.negative": "Take a bigger number from a smaller one to go below zero.",
    "hint.^": "{target} is a square number. Which number times itself makes it?",
    "hint.√": "Power down (a square root) can make {target}.",
    "hint.table": "{target} is in the {table} times table.",
    "hint.parts": "{target} is {sum}. Can your dice make {made}?",
    "hint.one-die": "One die is enough. Look at each one.",
    "hint.your-die": "You only need your {dice}.",
    "hint.dice": "Use your {dice}.",
    "hint.first-step": "Start with {step}.",
    "strategy.one": "There is just one row of {size}.",
    "strategy.ten": "Ten rows of {size} make {size} tens.",
    "strategy.twice": "Double {size}.",
    "strategy.double": "Start from {first}, and double it.",
    "strategy.halve": "Start from {first}, and halve it.",
    "strategy.one-more": "Start from {first}, and add one more {size}.",
    "strategy.two-more": "Start from {first}, and add two more {size}s.",
    "strategy.one-less": "Start from {first}, and take away one {size}.",
    "strategy.two-less": "Start from {first}, and take away two {size}s.",
    "strategy.square-more": "Start from the square {first}, and add one more {size}.",
    "strategy.square-less": "Start from the square {first}, and take away one {size}.",
}


def say(key: str, **details: object) -> str:
    return WORDS[key].format(**details)


def unbroken(sentence: str) -> str:
    """Returns the sentence with no-break spaces in its sums, so that each sum stays on one line."""
    return re.sub(r"(?<=[\d)²]) ([+−×÷=]) (?=[\d(√−])", "\u00a0\\1\u00a0", sentence)


def listed(things: Iterable[object]) -> str:
    *rest, last = map(str, things)
    return say("and", first=", ".join(rest), last=last) if rest else last
