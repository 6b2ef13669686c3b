"""The English of the shipped notebooks, by which a copy of one is known and its words are translated.

Words count as ours only where they stand in such a copy, so a teacher's own "Yes" stays as it was typed.
"""

import functools
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec

from tsq_widgets.course.cells import MIME, NotebookCell, cells_in
from tsq_widgets.course.pieces import Piece, sentence_for
from tsq_widgets.language.sentences import Sentence

_PACKAGE = Path(__file__).parents[1]
# A wheel has the lessons inside the package, and a checkout has them beside it.
FOLDER = _PACKAGE / "lessons" if (_PACKAGE / "lessons").is_dir() else _PACKAGE.parent / "lessons"
_WITH_WORDS = (
    "title", "topic", "goals", "aim", "minutes", "questions", "mistakes", "easier", "harder", "talk",
    "text", "hint", "why", "slips", "label", "choices", "replies", "answer", "results",
)  # fmt: skip
_WITH_SETTINGS = ("notes", "pages", "picture", "trial")
_TELLING = ("text", "goals", "aim")  # Two authors seldom write the same one of these under the same title.
_HEADING = re.compile("(#+ )?(.*)", re.DOTALL)

OurWords = Mapping[str, Piece]  # These are one widget's pieces, by their English.
SettingsT = TypeVar("SettingsT")


class Original(NamedTuple):
    paragraphs: frozenset[str]
    pictures: dict[str, NotebookCell]  # These are the cells that only show pictures, by their code.
    widgets: list[OurWords]


@functools.cache
def originals() -> dict[str, Original]:
    """Returns them by the names of their files."""
    return {path.stem: _original(cells_in(path.read_bytes())) for path in sorted(FOLDER.glob("*.ipynb"))}


def _original(cells: list[NotebookCell]) -> Original:
    calls = [each.data[MIME]["settings"] for cell in cells for each in cell.outputs if MIME in each.data]
    tables = [each for call in calls if "pages" in call for each in call.get("tables", {}).values()]
    return Original(
        frozenset(each for cell in cells for each in cell.paragraphs),
        {cell.text: cell for cell in cells if cell.text.startswith("pictures.show(")},
        [
            {piece.text: piece for piece in pieces_in(each) if piece.has_words}
            for each in (*calls, *tables)
            if "title" in each
        ],
    )


def piece_of(paragraph: str) -> tuple[str, Piece]:
    """Returns the marks that make it a heading, if it has any, and the rest of it."""
    found = _HEADING.fullmatch(paragraph)
    assert found
    return found[1] or "", Piece(found[2], "heading" if found[1] else "paragraph")


def pieces_in(settings: object, role: str = "") -> Iterator[Piece]:
    """Yields what a person reads in some settings, which are structs or a notebook's JSON."""
    if isinstance(settings, msgspec.Struct):
        settings = msgspec.structs.asdict(settings)
    if isinstance(settings, str):
        yield Piece(settings, role)
    elif isinstance(settings, Mapping) and role not in _WITH_WORDS:
        for name, each in settings.items():
            # An answer with words is one of the choices.
            if each and name != "answer" and name in (*_WITH_WORDS, *_WITH_SETTINGS):
                yield from pieces_in(each, name)
    elif isinstance(settings, Iterable):
        is_by_key = isinstance(settings, Mapping) and role != "minutes"
        for each in settings.values() if is_by_key else settings:  # type: ignore[attr-defined]
            yield from pieces_in(each, role)


def copied_from(title: str, settings: object) -> OurWords:
    """Returns the words of the shipped widget that this is a copy of, or none if it is somebody's own.

    A copy has most of those words, or else the same title and one of the same pages or goals.
    """
    given = {title, *(piece.text for piece in pieces_in(settings))}

    def likeness(words: OurWords) -> int:
        shared = given & words.keys()
        roles = {words[each].role for each in shared}
        is_a_copy = 2 * len(shared) > max(len(words), 2) or (
            title in shared and not roles.isdisjoint(_TELLING)
        )
        return len(shared) * is_a_copy

    best = max((each for one in originals().values() for each in one.widgets), key=likeness, default={})
    return best if likeness(best) else {}


def original_of(stem: str, opening_words: OurWords) -> Original | None:
    """Returns the notebook that has this name, or whose Lesson has these words."""
    by_words = (each for each in originals().values() if opening_words in each.widgets)
    return originals().get(stem) or next(by_words, None)


def needs_marking(settings: object, words: OurWords) -> bool:
    return any(text in words and not isinstance(text, Sentence) for text, _ in pieces_in(settings))


def marked(settings: SettingsT, words: OurWords) -> SettingsT:
    """Returns equal settings, in which each of our pieces is a sentence."""
    found: SettingsT = _marked(settings, words, "") if words else settings
    return found


def _marked(given: Any, words: OurWords, role: str) -> Any:
    if isinstance(given, str):
        return sentence_for(words[given]) if given in words else given
    if isinstance(given, msgspec.Struct):
        names = (each for each in given.__struct_fields__ if each in (*_WITH_WORDS, *_WITH_SETTINGS))
        return msgspec.structs.replace(
            given, **{each: _marked(getattr(given, each), words, each) for each in names}
        )
    if isinstance(given, dict) and role == "minutes":
        return {_marked(heading, words, role): minutes for heading, minutes in given.items()}
    if isinstance(given, dict):
        return {key: _marked(each, words, role) for key, each in given.items()}
    if isinstance(given, tuple | list):
        return type(given)(_marked(each, words, role) for each in given)
    return given
