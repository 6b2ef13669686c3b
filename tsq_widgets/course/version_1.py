"""Read what version 1 of a lesson's outputs stored, and the names that records gave its puzzles.

The English here must never change, because those names were made from it.
"""

import contextlib
import re
import zlib
from collections.abc import Iterator
from typing import Any

import msgspec

from tsq_widgets.maths.errors import ExpressionError
from tsq_widgets.maths.solving import missing_numbers
from tsq_widgets.questions.kinds.choice import ChoiceKind
from tsq_widgets.questions.kinds.dice import DiceKind
from tsq_widgets.questions.kinds.number import NumberKind
from tsq_widgets.questions.question import Question
from tsq_widgets.storage.errors import SettingError

PREFIX = "page/"
_MISSING = "What is the missing number?"
_WORDS_THEN_SUM = re.compile(r"(?=.*[^\W\d_]{2})(.{0,500}[^\s=+×÷*/(−-][?.:!])\s+[^=+×÷*/].*")
_RENAMED = {"true": "answer", "right": "answer", "targets": "target"}
_KINDS = {"page": "page", "try": "page", "guess": "guess"}


def migrated(widget: str, given: dict[str, Any]) -> dict[str, Any]:
    """Returns a widget's settings in today's form."""
    if widget in ("Puzzles", "Steps"):
        return given | {"pages": [*map(_page, msgspec.convert(given.get("pages"), list[dict[str, Any]]))]}
    if widget in ("Invasion", "Transformation", "Outnumbered") and {"seed", "tables"} <= given.keys():
        return given | {"table_dice": False}  # With table dice, the seed would give a different game.
    return given


def _page(old: dict[str, Any]) -> dict[str, Any]:
    page = {_RENAMED.get(name, name): each for name, each in old.items()}
    if old.get("kind") == "count":
        page["sum"] = str(page.pop("answer", ""))
    elif old.get("kind") == "work" and old.get("text") in (_MISSING, f"What is {old.get('sum')}?"):
        page["text"] = page.pop("sum", "")
    return page | {"kind": _KINDS.get(str(old.get("kind")), "question")}


def names_of(question: Question, title: str) -> set[str]:
    """Returns each name that a record may have given this puzzle, however its author wrote it."""
    try:
        return {f"{PREFIX}{zlib.crc32(ascii([title, *each]).encode()):08x}" for each in _hashed(question)}
    except SettingError:
        return set()


def _hashed(question: Question) -> Iterator[tuple[object, ...]]:
    """Yields its words, sum, dice, targets and right answer. Each kind of page had only some of these."""
    given, kind = question.settings, question.kind
    if isinstance(kind, DiceKind):
        usual = f"Make {kind.targets[0]} with {'all of ' * bool(given.use_all)}your dice."
        usual = "Share your dice to hit them all." if kind.targets[1:] else usual
        yield given.text or usual, None, kind.dice, kind.targets, None
        return
    sums = {kind.written.solved.text} if isinstance(kind, NumberKind) else set()
    with contextlib.suppress(ExpressionError):
        sums.add(missing_numbers.read(given.sum or given.text).text)
    texts = {given.text, *(_MISSING if "?" in each else f"What is {each}?" for each in sums)}
    if isinstance(kind, ChoiceKind):
        yield from ((text, None, None, None, kind.answer) for text in texts)
    elif isinstance(kind, NumberKind):
        if typed := _WORDS_THEN_SUM.fullmatch(given.text):
            texts.add(typed[1])
        yield from ((text, each, None, None, None) for text in texts for each in sums)
        if kind.written.answer.is_Integer:
            yield given.text, None, None, None, int(kind.written.answer)
    else:
        yield given.text, None, None, None, None
