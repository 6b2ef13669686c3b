"""Reads a lesson from its notebook without running it. Each widget's output carries its settings."""

import functools
import json
import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

import msgspec

from tsq_widgets.course import originals
from tsq_widgets.course.cells import MIME, NotebookCell, cells_in
from tsq_widgets.course.lesson import LessonPlan, Opening, ProseSection, WidgetSection
from tsq_widgets.course.page_sets import PUZZLES
from tsq_widgets.course.readers_prose import LessonProse, OurProse
from tsq_widgets.course.widget_calls import GAMES, WidgetCall, call_in, carried
from tsq_widgets.language import prose
from tsq_widgets.language.prose import Prose, ProseElement
from tsq_widgets.language.sentences import say
from tsq_widgets.storage.disk import read_limited
from tsq_widgets.storage.errors import FileError
from tsq_widgets.storage.limits import NOTEBOOK_MEGABYTES

MAX_PARTS = 40
MAX_MARKDOWN = 100_000  # The characters of Markdown that are read from one notebook.
MAX_HEADING = 30
MAX_LEAD = 90  # This many characters fit on one line above a board, on a laptop.
KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
_SHOWS_PAGES = re.compile(r"^tsq\.(Puzzles|Steps)\(", re.MULTILINE)
_NOTES_HEADING = re.compile(
    r"\bteach(?:ers?|ing)\b|^(?:my |lesson |the )?(?:notes?|answers?|solutions?|plan)\W*$"
    r"|answer key|mark scheme|^(?:answers|solutions)\b",
    re.IGNORECASE,
)
_NOTES_PARAGRAPH = re.compile(
    r"\W*(?:(?:notes? )?(?:to|for) (?:the )?(?:teachers?|self)|teach(?:er['’]?s?['’]?|ing)(?: notes?)?"
    r"|answers?|answer key|solutions?) ?:",
    re.IGNORECASE,
)
# The first template had these lines for the teacher in a cell with no tag, and so do lessons made from it.
_UNTAGGED_INSTRUCTIONS = (
    "1. Choose **File**, then **Save Notebook As**, and give it a new name in this folder.",
    "2. Change the words and the questions below.",
    "3. Choose **Run**, then **Run All Cells**, and save. It is now a tile on the pupils' page.",
    "Each `##` heading names a tab there, and the sentence under it is shown above the tab. "
    "To fold a cell away from pupils, click the bar to its left.",
)


class _ShownWidget(NamedTuple):
    cell: str
    use: WidgetCall


class _Passage(msgspec.Struct):
    """All that stands between one heading of a notebook and the next."""

    heading: str = ""
    content: list[ProseElement | _ShownWidget] = []
    has_hidden_code: bool = False
    has_shown_output: bool = False


class _TeachersNotes:
    """Follows a notebook's blocks, and picks out those that say that they are notes or answers."""

    heading: str | None = None  # the tag of the heading of the notes that it is in

    def include(self, block: ProseElement) -> bool:
        text = prose.text_of([block])
        if block.tag in prose.HEADINGS and not (self.heading and block.tag > self.heading):
            self.heading = block.tag if _NOTES_HEADING.search(text) else None
        return bool(self.heading or _NOTES_PARAGRAPH.match(text))


def read(path: Path) -> LessonPlan | None:
    """Returns the notebook's lesson, or None if it holds no lesson. Raises FileError if it is broken."""
    content = read_limited(path, NOTEBOOK_MEGABYTES)
    try:
        return _lesson_in(path.stem, content)
    except (json.JSONDecodeError, UnicodeError, msgspec.ValidationError, RecursionError) as error:
        raise _not_shown(path, say("Its file is damaged.")) from error
    except (OSError, ValueError) as error:
        raise _not_shown(path, error) from error


def _not_shown(path: Path, cause: object) -> FileError:
    # Translators: {name} is a file's name, and {cause} is a whole sentence.
    return FileError(say("The lesson {name} can't be shown. {cause}", name=path.name, cause=cause))


@functools.lru_cache(maxsize=32)
def _lesson_in(stem: str, content: bytes) -> LessonPlan | None:
    """The result is cached, so that the pupils of a live class share one copy."""
    cells = cells_in(content)
    widgets = [_widgets_in(cell, number) for number, cell in enumerate(cells, 1)]
    uses = [use for each in widgets for use in each]
    own = [use for use in uses if use.widget in ("Lesson", "Puzzles", "Steps")]
    if not own:
        return None
    if len(uses) > MAX_PARTS:
        # Translators: A widget is one activity in a lesson's notebook.
        raise ValueError(say("The limit is {limit} widgets.", limit=MAX_PARTS))
    sets = [*filter(None, (use.page_set for use in own))]
    opening = next((msgspec.convert(use.settings, Opening) for use in own if use.widget == "Lesson"), None)
    words = originals.copied_from(opening.title, opening) if opening else {}
    ours = OurProse(originals.original_of(stem, words))
    passages = _passages([*map(ours.in_english, cells)], widgets)
    sections = [section for passage in passages for section in _sections(passage, ours)]
    if not opening:
        opening = Opening(title=stem[:60] if sets[0].title == PUZZLES else sets[0].title)
    numbered = re.fullmatch(r"(\d{1,3})-(.+)", stem)
    return LessonPlan(
        numbered[2] if numbered else stem,
        int(numbered[1]) if numbered else None,
        originals.marked(opening, words),
        sections,
    )


def _widgets_in(cell: NotebookCell, number: int) -> list[WidgetCall]:
    """Returns the widgets that a cell shows. Raises ValueError if its pages failed or were never run."""
    if cell.cell_type != "code" or cell.is_notebook_only:
        return []
    source = cell.text
    if re.search(r"tsq\.(Puzzles|Steps)\(", source) and any(
        each.output_type == "error" for each in cell.outputs
    ):
        raise ValueError(say("Cell {cell} has an error. Mend it, run it, and save.", cell=number))
    if _SHOWS_PAGES.search(source) and not cell.outputs:
        raise ValueError(say("Cell {cell} has not been run. Run all its cells, and save it.", cell=number))
    return [call_in(output.data[MIME]) for output in cell.outputs if MIME in output.data]


def _passages(cells: list[NotebookCell], widgets: list[list[WidgetCall]]) -> list[_Passage]:
    """Returns what pupils are shown, split at each heading. `widgets` has those of each cell."""
    passages, room, notes = [_Passage()], MAX_MARKDOWN, _TeachersNotes()
    for cell, uses in zip(cells, widgets, strict=True):
        if cell.is_notebook_only:
            passages[-1].has_hidden_code |= cell.cell_type == "code"
        elif cell.cell_type == "markdown":
            source = cell.text
            fits = len(source) <= room
            room -= len(source) * fits
            for block in (
                _blocks_of(cell)
                if fits
                else [ProseElement("p", [say("There is more to read here, in the lesson's notebook.")])]
            ):
                if notes.include(block):
                    continue
                if block.tag not in prose.HEADINGS:
                    passages[-1].content.append(block)
                elif block.tag != "h1" or passages[1:]:  # The title is on the lesson's tile.
                    passages.append(_Passage(prose.text_of([block])[:MAX_HEADING]))
        else:
            shown = list(_outputs_of(cell, iter(uses)))
            shown = [each for each in shown if isinstance(each, _ShownWidget) or not notes.heading]
            passages[-1].content += shown
            passages[-1].has_shown_output |= bool(shown)
    # Words under a heading whose only code is hidden, such as "Try it in Python", are about that code.
    return [each for each in passages if each.has_shown_output or not each.has_hidden_code]


def _blocks_of(cell: NotebookCell) -> Prose:
    lines = cell.text.split("\n")
    if cell.id == "title":
        lines = [each for each in lines if not get_close_matches(each, _UNTAGGED_INSTRUCTIONS, cutoff=0.7)]
    return prose.from_markdown("\n".join(lines), cell.attachments or {})


def _outputs_of(cell: NotebookCell, uses: Iterator[WidgetCall]) -> Iterator[ProseElement | _ShownWidget]:
    for output in cell.outputs if cell.cell_type == "code" else ():
        if MIME in output.data:
            yield _ShownWidget(cell.id, next(uses))
        else:
            yield from prose.from_output(output.data)


def _sections(passage: _Passage, ours: OurProse) -> Iterator[WidgetSection | ProseSection]:
    """Yields a section for each widget, and one for any prose that would push a widget off the screen."""
    heading, blocks = ours.heading(passage.heading), LessonProse((), ours)
    for item in passage.content:
        if isinstance(item, ProseElement):
            blocks.append(item)
            continue
        usual = _usual_heading(item.use)
        if not _is_one_line(blocks):
            # Translators: This names a lesson's tab of text, which comes before an activity.
            yield ProseSection(say("Read first") if heading in ("", usual) else heading, blocks)
            heading, blocks = "", LessonProse((), ours)
        yield WidgetSection(item.cell, heading or usual, blocks, item.use)
        heading, blocks = "", LessonProse((), ours)
    if blocks:
        # Translators: This names a lesson's tab of text. It tells the pupil to read.
        yield ProseSection(heading or say("Read"), blocks)


def _is_one_line(blocks: Prose) -> bool:
    return not blocks or (
        [block.tag for block in blocks] == ["p"]
        and len(prose.text_of(blocks)) <= MAX_LEAD
        and not any(isinstance(node, ProseElement) and node.tag == "br" for node in blocks[0].children)
        and not prose.images_in(blocks)
    )


def _usual_heading(use: WidgetCall) -> str:
    if pages := use.page_set:
        return pages.title if len(pages.title) <= MAX_HEADING else pages.title[:MAX_HEADING]
    if use.widget in GAMES:
        return say("Play")
    # Translators: This names one of a lesson's tabs.
    return {"Lesson": say("Learn"), "ProgressView": say("Progress")}.get(use.widget, say("Explore"))


def written(cells: list[tuple[str, WidgetCall | None, str]]) -> str:
    """Returns a notebook of folded cells. Each is given as its source, its widget and the widget's HTML."""
    stored = [
        {
            "cell_type": "code",
            "id": f"cell-{number}",
            "metadata": {"jupyter": {"source_hidden": True}},
            "source": source,
            "execution_count": None,
            "outputs": [
                {
                    "output_type": "display_data",
                    "metadata": {},
                    "data": {MIME: carried(use), "text/html": html},
                }
            ]
            if use
            else [],
        }
        for number, (source, use, html) in enumerate(cells, 1)
    ]
    whole = {"nbformat": 4, "nbformat_minor": 5, "metadata": {"kernelspec": KERNEL}, "cells": stored}
    return json.dumps(whole, indent=1) + "\n"


def is_from_the_form(path: Path) -> bool:
    """Returns whether a lesson's notebook has only the cells that `written` gave it."""
    cells = cells_in(path.read_bytes())
    return all(re.fullmatch("cell-[123]", cell.id) for cell in cells if cell.text.strip())
