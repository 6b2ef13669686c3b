"""A shipped lesson's paragraphs and pictures, in the language of whoever reads them."""

import re
from collections.abc import Iterable, Iterator

import msgspec

from tsq_widgets.course.cells import IN_ENGLISH, PARAGRAPH_GAP, NotebookCell
from tsq_widgets.course.originals import Original, originals, piece_of
from tsq_widgets.course.pieces import markdown_in, sentence_for
from tsq_widgets.language import prose
from tsq_widgets.language.languages import ENGLISH, Language, being_read, reading
from tsq_widgets.language.prose import Prose, ProseElement
from tsq_widgets.language.sentences import in_english
from tsq_widgets.questions.pictures import pictures

_LANGUAGE = re.compile(r', language="\w+"')


class OurProse:
    """Those paragraphs and pictures of one notebook that are still as they were shipped."""

    def __init__(self, original: Original | None) -> None:
        self._paragraphs = set(original.paragraphs if original else ())
        self._pictures = original.pictures if original else {}
        self._translations: dict[Language, dict[bytes, Prose]] = {}

    def in_english(self, cell: NotebookCell) -> NotebookCell:
        """Returns a cell as it was before it was translated. What a teacher has changed stays as it is."""
        if cell.cell_type == "code" and (shipped := self._pictures.get(_LANGUAGE.sub("", cell.text))):
            return msgspec.structs.replace(cell, source=shipped.source, outputs=shipped.outputs)
        if cell.cell_type != "markdown" or IN_ENGLISH not in cell.metadata:
            return cell
        # A stranger's metadata must not show pupils words that their teacher cannot see in the notebook.
        english = {
            written: paragraph
            for written, paragraph in msgspec.convert(cell.metadata[IN_ENGLISH], dict[str, str]).items()
            if any(paragraph in each.paragraphs for each in originals().values())
        }
        self._paragraphs.update(english.values())
        source = PARAGRAPH_GAP.join(english.get(each, each) for each in cell.paragraphs)
        return msgspec.structs.replace(cell, source=source)

    def heading(self, text: str) -> str:
        paragraph = f"## {text}"
        return sentence_for(piece_of(paragraph)[1]) if paragraph in self._paragraphs else text

    def translated(self, blocks: Prose, language: Language) -> Prose:
        if language not in self._translations:
            self._translations[language] = {_key(block): told for block, told in self._in(language)}
        found = self._translations[language]
        return [each for block in blocks for each in found.get(_key(block), [block])]

    def _in(self, language: Language) -> Iterator[tuple[ProseElement, Prose]]:
        """Yields each of our blocks in English, with what is shown in its place."""
        for paragraph in self._paragraphs:
            heading_marks, piece = piece_of(paragraph)
            if piece.has_words and not heading_marks:
                (block,) = prose.from_markdown(paragraph, {})
                yield block, prose.from_markdown(markdown_in(piece, language), {})
        for cell in self._pictures.values():
            (block,) = prose.from_output(cell.outputs[0].data)
            yield block, prose.from_output({"text/html": drawn_again(cell, language)})


class LessonProse(list[ProseElement]):
    """It is its English as a list, and `as_read` gives it in the reader's language."""

    def __init__(self, blocks: Iterable[ProseElement], ours: OurProse) -> None:
        super().__init__(blocks)
        self.ours = ours


def as_read(blocks: Prose) -> Prose:
    """Returns prose for a view."""
    language = being_read()
    if language is ENGLISH or not isinstance(blocks, LessonProse):
        return blocks
    return blocks.ours.translated(blocks, language)


def drawn_again(shipped: NotebookCell, language: Language) -> str:
    """Returns the HTML of one of an Original's pictures, whose stored drawings have English captions.

    The code that it runs comes from the package, and never from a teacher's notebook.
    """
    with reading(language):
        return str(eval(shipped.text, {"pictures": pictures})._repr_html_())


def _key(block: ProseElement) -> bytes:
    return msgspec.json.encode(block, enc_hook=in_english)
