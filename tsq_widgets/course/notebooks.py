"""Reads a lesson from its notebook without running it. Each widget's output carries its settings."""

import functools
import json
import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from tsq_widgets.course.lesson import LessonPlan, Opening, ProseSection, WidgetSection
from tsq_widgets.course.widget_calls import (
    GAMES,
    MIME,
    WidgetCall,
    call_in,
    carried,
)
from tsq_widgets.course.words import say as old_say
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
NOTEBOOK_ONLY = "notebook-only"  # A cell with this tag is not shown on the pupils' page, or run on opening.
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


class _Output(msgspec.Struct):
    output_type: str
    data: dict[str, Any] = {}


class _Cell(msgspec.Struct):
    cell_type: str
    source: str | list[str] = ""
    id: str = ""
    metadata: dict[str, Any] = {}
    outputs: list[_Output] = []
    attachments: dict[str, dict[str, Any]] | None = None

    @property
    def is_notebook_only(self) -> bool:
        return NOTEBOOK_ONLY in str(self.metadata.get("tags"))


class _Notebook(msgspec.Struct):
    cells: list[_Cell]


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
        raise FileError(
            say(
                "The lesson {name} can't be shown. {cause}", name=path.name, cause=say("Its file is damaged.")
            )
        ) from error
    except (OSError, ValueError) as error:
        raise FileError(
            say("The lesson {name} can't be shown. {cause}", name=path.name, cause=error)
        ) from error


@functools.lru_cache(maxsize=32)
def _lesson_in(stem: str, content: bytes) -> LessonPlan | None:
    """The result is cached, so that the pupils of a live class share one copy."""
    cells = msgspec.convert(json.loads(content), _Notebook).cells
    widgets = [_widgets_in(cell, number) for number, cell in enumerate(cells, 1)]
    uses = [use for each in widgets for use in each]
    own = [use for use in uses if use.widget in ("Lesson", "Puzzles", "Steps")]
    if not own:
        return None
    if len(uses) > MAX_PARTS:
        raise ValueError(say("The limit is {limit} widgets.", limit=MAX_PARTS))
    sections = [section for passage in _passages(cells, widgets) for section in _sections(passage)]
    sets = [*filter(None, (use.page_set for use in own))]
    opening = next((msgspec.convert(use.settings, Opening) for use in own if use.widget == "Lesson"), None)
    if not opening:
        opening = Opening(title=stem[:60] if sets[0].title == say("Puzzles") else sets[0].title)
    numbered = re.fullmatch(r"(\d{1,3})-(.+)", stem)
    return LessonPlan(
        numbered[2] if numbered else stem, int(numbered[1]) if numbered else None, opening, sections
    )


def _widgets_in(cell: _Cell, number: int) -> list[WidgetCall]:
    """Returns the widgets that a cell shows. Raises ValueError if its pages failed or were never run."""
    if cell.cell_type != "code" or cell.is_notebook_only:
        return []
    source = "".join(cell.source)
    if re.search(r"tsq\.(Puzzles|Steps)\(", source) and any(
        each.output_type == "error" for each in cell.outputs
    ):
        raise ValueError(say("Cell {cell} has an error. Mend it, run it, and save.", cell=number))
    if _SHOWS_PAGES.search(source) and not cell.outputs:
        raise ValueError(say("Cell {cell} has not been run. Run all its cells, and save it.", cell=number))
    return [call_in(output.data[MIME]) for output in cell.outputs if MIME in output.data]


def _passages(cells: list[_Cell], widgets: list[list[WidgetCall]]) -> list[_Passage]:
    """Returns what pupils are shown, split at each heading. `widgets` has those of each cell."""
    passages, room, notes = [_Passage()], MAX_MARKDOWN, _TeachersNotes()
    for cell, uses in zip(cells, widgets, strict=True):
        if cell.is_notebook_only:
            passages[-1].has_hidden_code |= cell.cell_type == "code"
        elif cell.cell_type == "markdown":
            source = "".join(cell.source)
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


def _blocks_of(cell: _Cell) -> Prose:
    lines = "".join(cell.source).split("\n")
    if cell.id == "title":
        lines = [each for each in lines if not get_close_matches(each, _UNTAGGED_INSTRUCTIONS, cutoff=0.7)]
    return prose.from_markdown("\n".join(lines), cell.attachments or {})


def _outputs_of(cell: _Cell, uses: Iterator[WidgetCall]) -> Iterator[ProseElement | _ShownWidget]:
    for output in cell.outputs if cell.cell_type == "code" else ():
        if MIME in output.data:
            yield _ShownWidget(cell.id, next(uses))
        else:
            yield from prose.from_output(output.data)


def _sections(passage: _Passage) -> Iterator[WidgetSection | ProseSection]:
    """Yields a section for each widget, and one for any prose that would push a widget off the screen."""
    heading, blocks = passage.heading, list[ProseElement]()
    for item in passage.content:
        if isinstance(item, ProseElement):
            blocks.append(item)
            continue
        usual = _usual_heading(item.use)
        if not _is_one_line(blocks):
            yield ProseSection(say("Read first") if heading in ("", usual) else heading, blocks)
            heading, blocks = "", []
        yield WidgetSection(item.cell, heading or usual, blocks, item.use)
        heading, blocks = "", []
    if blocks:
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
        return pages.title[:MAX_HEADING]
    return old_say(
        "game"
        if use.widget in GAMES
        else {"Lesson": "learn", "ProgressView": "progress"}.get(use.widget, "explore")
    )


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
    cells = msgspec.convert(json.loads(path.read_bytes()), _Notebook).cells
    return all(re.fullmatch("cell-[123]", cell.id) for cell in cells if "".join(cell.source).strip())
