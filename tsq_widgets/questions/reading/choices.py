"""Find the choices of a multiple choice question, whether they are on its line or below it."""

import re
from typing import NamedTuple

from tsq_widgets.language.sentences import say
from tsq_widgets.maths.errors import ExpressionError
from tsq_widgets.questions.reading.lists import Item
from tsq_widgets.questions.reading.phrases import INSTRUCTION

_LETTERS = "abcdefgh"
_RIGHT = re.compile(r"^[*✓✔] ?|\s?(?:\*+|[✓✔]|\((?:correct|right|answer)\))$", re.IGNORECASE)
_NAMED_ANSWER = re.compile(r"\s+\(?(?:answer|ans|correct)\s*[:=]\s*(.+?)\)?\.?$", re.IGNORECASE)
_LETTERED = re.compile(r"(?:^|[\s,;]+(?:or )?)(\*?)\(?([a-h])[).]\s+", re.IGNORECASE)
_SEPARATOR = re.compile(
    r"\s*[;؛]\s*|،\s+|,\s+(?:or\s+)?|\s+or\s+|(?<=[^\W\d]|\*)\s*/\s+|(?<=[^\W\d])/(?=[^\W\d]|\*)"
)
_IS_A_SUM = re.compile(
    r"[\d?)]\s*[-+x×*÷=^−]\s*[\d?(]|\d / \d|[²√?]|\d%? of|double|half of|squared", re.IGNORECASE
)


class Offered(NamedTuple):
    question: str
    choices: list[str]
    right: str | None  # None if no choice is marked


def joined(items: list[Item]) -> list[Item]:
    """Returns the items, with any choices that have lines of their own put on their question's line."""
    found: list[Item] = []
    at = 0
    while at < len(items):
        item, end = items[at], at + 1
        while end < len(items) and items[end].is_lettered and not item.is_lettered:
            end += 1
        below = [each.text for each in items[at + 1 : end]]
        named = end < len(items) and _NAMED_ANSWER.fullmatch(f" {items[end].text}")
        # "a) 7 x 8" under a heading is a question of its own.
        are_choices = named or any(map(_RIGHT.search, below)) or not any(map(_IS_A_SUM.search, below))
        if 2 <= len(below) <= len(_LETTERS) and are_choices and not INSTRUCTION.fullmatch(item.text):
            asked, bar, hint = item.text.partition("|")
            listed = " ".join(f"{letter}) {each}" for letter, each in zip(_LETTERS, below, strict=False))
            found.append(
                item._replace(text=f"{asked} {listed}{named[0] if named else ''} {bar}{hint}".strip())
            )
            at = end + bool(named)
        else:
            found.append(item)
            at += 1
    return found


def offered_in(line: str) -> Offered | None:
    """Returns None if the line offers no choices. Raises ExpressionError if it marks several as right."""
    named = _NAMED_ANSWER.search(line)
    question, listed = _lettered(line := line[: named.start()] if named else line) or _listed(line)
    if len(listed) < 2:
        return None
    choices = [_RIGHT.sub("", each).strip(" *") for each in listed]
    right = [choice for choice, each in zip(choices, listed, strict=True) if _RIGHT.search(each)]
    if named:
        by_letter = dict(zip(_LETTERS, choices, strict=False)).get(named[1].lower().strip("()"), named[1])
        right.append(next((each for each in choices if each.lower() == named[1].lower()), by_letter))
    if len({*right}) > 1:
        # Translators: A teacher typed a question with choices, and marks the right one with a star.
        raise ExpressionError(say("Put a * beside its one right choice."))
    return Offered(question.strip().rstrip(":"), choices, right[0] if right else None)


def _lettered(line: str) -> tuple[str, list[str]] | None:
    question, *parts = _LETTERED.split(line)
    stars, letters, texts = parts[::3], parts[1::3], parts[2::3]
    if len(texts) < 2 or not _LETTERS.startswith("".join(letters).lower()):
        return None
    return question, [star + text for star, text in zip(stars, texts, strict=True)]


def _listed(line: str) -> tuple[str, list[str]]:
    """Returns the question and what follows it in `Which is odd? 4, 7* or 8` or `7 x 8 [54, 56]`."""
    bracketed = re.fullmatch(r"(.+?)\s+[(\[{]([^()\[\]{}]+)[)\]}]", line)
    found = bracketed or re.fullmatch(r"(.+[?؟:.!])\s+(\S.*?)[.?]?", line)
    return (found[1], [each.strip() for each in _SEPARATOR.split(found[2])]) if found else (line, [])
