"""A false language, which is longer than English and runs from right to left.

Its letters are Hebrew, so any Latin word that is shown in it has missed the catalogue.
"""

import contextlib
import dataclasses
import functools
import json
import re
from unittest import mock

import msgspec

from scripts import catalogues
from tsq_widgets.language import languages

CODE = "he"  # Babel and browsers then give it dates with no Latin letters.
_LETTERS = str.maketrans("abcdefghijklmnopqrstuvwxyz", "אבגדהוזחטיכלמנסעפצקרשתךםןף")
# Blanks, code, LaTeX and the addresses of links stay as they are, and so do the letters of algebra.
_WORD = re.compile(r"\{[^{}]*\}|`[^`]*`|\$[^$]*\$|\]\([^)]*\)|<[^>]*>|([A-Za-z][A-Za-z']+)")


def falsified(english):
    """Returns the sentence with each word a quarter longer."""

    def word(found):
        letters = (found[1] or "").lower().replace("'", "").translate(_LETTERS)
        return letters + letters[: len(letters) // 4] or found[0]

    return _WORD.sub(word, english)


def english_in(text, allowed=()):
    """Returns the Latin words of three letters or more, apart from those in the `allowed` texts."""
    known = {word for each in allowed for word in re.findall("[A-Za-z]+", each)}
    return sorted({*re.findall("[A-Za-z]{3,}", text)} - known)


@functools.cache
def _built():
    catalogue = catalogues.template()
    catalogue.locale = CODE
    for message in (each for each in catalogue if each.id):
        is_plural = message.pluralizable
        message.string = tuple(map(falsified, message.id)) if is_plural else falsified(message.id)
    built = dataclasses.replace(catalogues.built(catalogue), plurals=(1, 0, *[1] * (languages.PLURALS - 2)))
    return {CODE: msgspec.json.encode(built), "names": json.dumps(languages.names() | {CODE: "שקר"}).encode()}


@contextlib.contextmanager
def shipped():
    """Makes it one of the languages for a while, and yields it."""
    files, real = _built(), languages._built
    try:
        with mock.patch.object(languages, "_built", lambda name: files.get(name) or real(name)):
            languages.names.cache_clear()
            yield languages.language_of(CODE)
    finally:
        languages.names.cache_clear()
        languages.language_of.cache_clear()
