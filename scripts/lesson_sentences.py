"""Finds what a person reads in the shipped notebooks, for the catalogues."""

from collections.abc import Iterator

from tsq_widgets.course.cells import cells_in
from tsq_widgets.course.originals import FOLDER, originals, piece_of
from tsq_widgets.course.pieces import Piece, with_blanks

_MARKDOWN = "Keep the Markdown's marks, and whatever is in `code`, in $LaTeX$ or in a link's address."
_FOR_THE_TEACHER = "This is in the teacher's notes."
_NOTES = {
    "title": "This is the title of a lesson, or of some of its pages.",
    "topic": "This says on a lesson's tile what it is about.",
    "goals": "This is something that the pupil will learn.",
    "heading": "This is a lesson's heading, and may name a tab. Keep it short.",
    "minutes": "This is a part of a lesson, in the teacher's timings.",
    "choices": "This is one of a question's choices. It must differ from the others.",
    "replies": "This is said after the pupil picks a choice.",
    "slips": "This is said after one particular wrong answer.",
    "hint": "This is a puzzle's hint.",
    "why": "This says why an answer is right.",
    "label": "This stands beside the box for an answer, and says what is being counted.",
    "results": "This is one result of rolling dice, in a tally. Keep it short.",
    "talk": "This tells the teacher what a good answer to the lesson's last question has in it.",
    **dict.fromkeys(("aim", "questions", "mistakes", "easier", "harder"), _FOR_THE_TEACHER),
}


def lesson_sentences() -> Iterator[tuple[str, str, list[str], str | None]]:
    """Yields the file, the English, the notes and the context of each."""
    for stem in originals():
        for piece in _pieces(stem):
            if piece.has_words and not with_blanks(piece.text):
                notes = [_NOTES.get(piece.role), _MARKDOWN * any(each in piece.text for each in "*`$[")]
                yield f"lessons/{stem}.ipynb", piece.key, [*filter(None, notes)], piece.context


def _pieces(stem: str) -> Iterator[Piece]:
    for cell in cells_in((FOLDER / f"{stem}.ipynb").read_bytes()):
        yield from (piece_of(each)[1] for each in cell.paragraphs)
    for words in originals()[stem].widgets:
        yield from words.values()
