"""Writes a shipped notebook, or its teacher's notes, in another language.

The code keeps its English, by which a widget knows its words and a record knows its stars.
"""

import ast
import json
import re
from pathlib import Path
from typing import Any

from tsq_widgets.activities.core import stand_ins
from tsq_widgets.activities.core.desk import Desk
from tsq_widgets.activities.core.menu import Tab
from tsq_widgets.activities.pupil.home import PupilsHome
from tsq_widgets.activities.registry import open_tab
from tsq_widgets.activities.teacher.home import TeachersHome
from tsq_widgets.classroom.reports import lesson_notes
from tsq_widgets.course import catalogue
from tsq_widgets.course.cells import IN_ENGLISH, MIME, PARAGRAPH_GAP, NotebookCell, cells_in
from tsq_widgets.course.originals import originals, piece_of
from tsq_widgets.course.pieces import markdown_in
from tsq_widgets.course.readers_prose import drawn_again
from tsq_widgets.course.widget_calls import IN_A_LESSON, call_in
from tsq_widgets.language.languages import Language, reading
from tsq_widgets.language.prose import plain
from tsq_widgets.language.sentences import shown

_FRONT_PAGES = {"pupils-page": PupilsHome.title, "teachers-page": TeachersHome.title}
_TAKE_A_LANGUAGE = {
    "pictures.show",
    *(f"tsq.{each}" for each in (*IN_A_LESSON, "PupilsPage", "TeachersPage")),
}
# JupyterLab sets every paragraph against the left edge, whichever way it runs.
_AGAINST_THE_RIGHT = '<span style="display:block;text-align:right">{}</span>'
_LINE = re.compile(r"^(\d+\. |- )?(?!#|\$\$)(.+)$", re.MULTILINE)


def translated(shipped: Path, language: Language) -> str:
    with reading(language):
        return _notebook(shipped, language) if shipped.suffix == ".ipynb" else _notes(shipped.stem, language)


def _notes(stem: str, language: Language) -> str:
    lines = shown(lesson_notes.markdown(catalogue.shipped()[stem])).rstrip()
    return _directed([_aligned(lines, language)], language) + "\n"


def _notebook(path: Path, language: Language) -> str:
    content = path.read_bytes()
    notebook = json.loads(content)
    for cell, stored in zip(cells_in(content), notebook["cells"], strict=True):
        if cell.cell_type == "markdown":
            written = [_paragraph(each, language) for each in cell.paragraphs]
            stored["source"] = _directed(written, language)
            stored["metadata"][IN_ENGLISH] = dict(zip(written, cell.paragraphs, strict=True))
            continue
        stored["source"] = _starting_in(cell.text, language)
        for output in stored["outputs"]:
            if html := _output(path.stem, cell, output.get("data", {}), language):
                output["data"]["text/html"] = html
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"


def _paragraph(english: str, language: Language) -> str:
    heading_marks, piece = piece_of(english)
    return _aligned(heading_marks + markdown_in(piece, language), language) if piece.has_words else english


def _aligned(markdown: str, language: Language) -> str:
    if not language.is_right_to_left:
        return markdown
    return _LINE.sub(lambda found: found[0] if found[1] else _AGAINST_THE_RIGHT.format(found[2]), markdown)


def _directed(paragraphs: list[str], language: Language) -> str:
    return PARAGRAPH_GAP.join(
        ['<div dir="rtl">', *paragraphs, "</div>"] if language.is_right_to_left else paragraphs
    )


def _starting_in(code: str, language: Language) -> str:
    """Returns a cell's code with `language=` as the last argument of each widget and row of pictures."""
    calls = (each for each in ast.walk(ast.parse(code)) if isinstance(each, ast.Call))
    lines = code.encode().split(b"\n")  # The parser counts columns in bytes.
    for call in [each for each in calls if ast.unparse(each.func) in _TAKE_A_LANGUAGE]:
        given: list[ast.expr | ast.keyword] = [*call.args, *call.keywords]
        last = given[-1] if given else call
        assert last.end_lineno
        assert last.end_col_offset
        row, column = last.end_lineno - 1, last.end_col_offset - (not given)
        added = f'{", " * bool(given)}language="{language.code}"'.encode()
        lines[row] = lines[row][:column] + added + lines[row][column:]
    return b"\n".join(lines).decode()


def _output(stem: str, cell: NotebookCell, data: dict[str, Any], language: Language) -> str | None:
    """Returns a poster or some pictures afresh. What other code gave stays until the cell is run."""
    if cell.text in originals()[stem].pictures:
        return drawn_again(cell, language)
    if stem in _FRONT_PAGES:
        return stand_ins.stand_in(_FRONT_PAGES[stem])
    if MIME not in data:
        return None
    use = call_in(data[MIME])
    if page_set := use.page_set:
        return stand_ins.of_pages(page_set.pages)
    activity: Any = open_tab(Tab("", use), Desk.unrecorded())
    poster = stand_ins.stand_in(activity.title)
    activity.close()
    return poster + stand_ins.listed(map(plain, activity.opening.goals)) if use.widget == "Lesson" else poster
