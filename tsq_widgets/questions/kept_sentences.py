"""Checking a question's settings leaves only the English of each sentence, so this puts them back."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

import msgspec

from tsq_widgets.language.sentences import Sentence

T = TypeVar("T")


def with_sentences_of(given: object, checked: T) -> T:
    """Returns what was checked, with each sentence that was given in the place of its English."""
    sentences = {each: each for each in _sentences_in(given)}
    restored: T = _restored(checked, sentences) if sentences else checked
    return restored


def _sentences_in(given: object) -> Iterator[str]:
    if isinstance(given, Sentence):
        yield given
    elif isinstance(given, msgspec.Struct):
        yield from _sentences_in(msgspec.structs.astuple(given))
    elif isinstance(given, list | tuple | Mapping):
        for each in given.items() if isinstance(given, Mapping) else given:
            yield from _sentences_in(each)


def _restored(part: Any, sentences: Mapping[str, str]) -> Any:
    if isinstance(part, str):
        return sentences.get(part, part)
    if isinstance(part, msgspec.Struct):
        return msgspec.structs.replace(part, **_restored(msgspec.structs.asdict(part), sentences))
    if isinstance(part, dict):
        return {key: _restored(each, sentences) for key, each in part.items()}
    return type(part)(_restored(each, sentences) for each in part) if type(part) in (list, tuple) else part
